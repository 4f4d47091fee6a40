//! Splitting a line into words.

/// The words of a line, each with its byte offset. Any run of ASCII white space separates two.
#[derive(Clone)]
pub struct Tokens<'a> {
    line: &'a [u8],
    offset: usize,
}

impl<'a> Tokens<'a> {
    /// The words from byte `offset` on.
    #[inline]
    pub fn new(line: &'a [u8], offset: usize) -> Self {
        Self { line, offset }
    }

    /// What is left, from the next word on, and its offset.
    #[inline]
    pub(crate) fn rest(&self) -> (usize, &'a [u8]) {
        let rest = self.line[self.offset..].trim_ascii_start();
        (self.line.len() - rest.len(), rest)
    }

    pub(crate) fn peek(&self) -> Option<&'a [u8]> {
        self.clone().next().map(|(_, word)| word)
    }

    /// Takes the next word if it is `word`.
    #[inline]
    pub(crate) fn skip_word(&mut self, word: &str) -> bool {
        let (start, rest) = self.rest();
        let after = rest.strip_prefix(word.as_bytes());
        let found = after.is_some_and(|after| after.first().is_none_or(u8::is_ascii_whitespace));
        if found {
            self.offset = start + word.len();
        }
        found
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (usize, &'a [u8]);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let (start, rest) = self.rest();
        let length = rest.iter().position(u8::is_ascii_whitespace).unwrap_or(rest.len());
        self.offset = start + length;
        (length > 0).then(|| (start, &rest[..length]))
    }
}
