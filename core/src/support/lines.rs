//! The lines of a text, whichever of LF, CRLF and CR ends them.

use super::Error;

/// Where a line begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1.
    pub line: u32,
    pub offset: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, offset: 0 };

    /// Puts this place on `error`.
    #[cold]
    pub fn mark(self, error: Error) -> Error {
        error
            .context(format_args!("line {}", self.line))
            .at_line(self.line)
            .at_offset(self.offset as u64)
    }
}

#[derive(Clone)]
pub struct Lines<'a> {
    text: &'a str,
    next: Place,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, next: Place::START }
    }

    /// Where the next line begins.
    #[inline]
    pub fn place(&self) -> Place {
        self.next
    }

    /// Goes to a place that `place` gave for the same text.
    pub fn seek(&mut self, place: Place) {
        self.next = place;
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (Place, &'a str);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let place = self.next;
        let rest = self.text.get(place.offset..).filter(|rest| !rest.is_empty())?;
        let bytes = rest.as_bytes();
        let length = line_length(bytes);
        let ending = if bytes[length..].starts_with(b"\r\n") { 2 } else { 1 };
        self.next = Place { line: place.line + 1, offset: place.offset + length + ending };
        Some((place, &rest[..length]))
    }
}

#[inline(always)]
fn line_length(bytes: &[u8]) -> usize {
    const ONES: u64 = u64::MAX / 0xff;
    // Most lines of a CSA file end within one word, before a vector search has started.
    if let Some(&word) = bytes.first_chunk() {
        let word = u64::from_le_bytes(word);
        let controls = word.wrapping_sub(ONES * 0x0e) & !word & (ONES * 0x80);
        let first = controls.trailing_zeros() as usize / 8;
        if matches!(bytes.get(first), Some(b'\n' | b'\r')) {
            return first;
        }
    }
    memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len())
}

/// Without ASCII spaces and control characters at its end.
#[inline(always)]
pub fn trim_end(text: &str) -> &str {
    &text[..text.bytes().rposition(|byte| byte > b' ').map_or(0, |last| last + 1)]
}

/// Without spaces, narrow or wide, at its start. Joined files leave byte order marks there too, and
/// web pages characters of no width.
#[inline(always)]
pub fn trim_start(text: &str) -> &str {
    let text = &text[text.bytes().position(|byte| byte > b' ').unwrap_or(text.len())..];
    match text.as_bytes() {
        [0xe3, 0x80, 0x80, ..] | [0xc2, 0xa0, ..] | [0xef, 0xbb, 0xbf, ..] => trim_wide(text),
        [0xe2, 0x80 | 0x81, ..] => trim_wide(text),
        _ => text,
    }
}

#[cold]
fn trim_wide(text: &str) -> &str {
    let is_unseen = |c| matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    text.trim_start_matches(|c: char| c <= ' ' || c.is_whitespace() || is_unseen(c))
}
