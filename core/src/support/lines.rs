//! The lines of a text, whichever of LF, CRLF and CR ends them.

use super::Error;

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1, or 0 in a binary file and after a jump.
    pub line: u32,
    pub offset: u64,
}

impl Place {
    pub const START: Self = Self { line: 1, offset: 0 };

    pub fn at(offset: u64) -> Self {
        Self { line: 0, offset }
    }

    /// So many bytes further on the same line.
    #[inline(always)]
    pub(crate) fn plus(self, bytes: usize) -> Self {
        Self { offset: self.offset + bytes as u64, ..self }
    }

    /// Puts this place on `error`.
    #[cold]
    pub fn mark(self, error: Error) -> Error {
        match self.line {
            0 => error.context(format_args!("byte {}", self.offset)),
            line => error.context(format_args!("line {line}")).at_line(line),
        }
        .at_offset(self.offset)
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
    pub(crate) fn place(&self) -> Place {
        self.next
    }

    /// Goes to a place that `place` gave for the same text.
    pub(crate) fn seek(&mut self, place: Place) {
        self.next = place;
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (Place, &'a str);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let place = self.next;
        let rest = self.text.get(place.offset as usize..).filter(|rest| !rest.is_empty())?;
        let (length, next) = first_line(rest.as_bytes(), true)?;
        self.next = Place { line: place.line + 1, ..place.plus(next) };
        Some((place, &rest[..length]))
    }
}

/// The length of the first line, without its ending and with it. It is `None` if bytes yet to come
/// could change that, which `is_all` rules out.
#[inline(always)]
pub(crate) fn first_line(bytes: &[u8], is_all: bool) -> Option<(usize, usize)> {
    let length = line_length(bytes);
    match bytes[length..] {
        [b'\r', b'\n', ..] => Some((length, length + 2)),
        [] | [b'\r'] => is_all.then_some((length, bytes.len())),
        _ => Some((length, length + 1)),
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
pub(crate) fn trim_start(text: &str) -> &str {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_ending_ends_a_line() {
        let lines = Lines::new("a\r\nsecond line\r\rb\tcdefghi\nlast");
        let found: Vec<_> = lines.map(|(place, text)| (place.line, place.offset, text)).collect();
        let later = [(3, 15, ""), (4, 16, "b\tcdefghi"), (5, 26, "last")];
        assert_eq!(found, [&[(1, 0, "a"), (2, 3, "second line")][..], &later].concat());
    }

    #[test]
    fn a_last_cr_waits_for_the_byte_after_it() {
        assert_eq!(first_line(b"ab\r", false), None);
        assert_eq!(first_line(b"ab\r", true), Some((2, 3)));
        assert_eq!(first_line(b"ab\n", false), Some((2, 3)));
    }
}
