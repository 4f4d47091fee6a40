//! The lines of a file, from any offset on.

use crate::book::MAX_TEXT;
use crate::book::source::{Source, Window, at_byte};
use crate::support::text::without_bom;
use crate::support::{Error, Result, Status};

/// Where a line begins.
#[derive(Clone, Copy)]
pub struct Place {
    pub offset: u64,
    /// From 1, or 0 after a jump into the file.
    pub line: u32,
}

impl Place {
    pub const START: Self = Self { offset: 0, line: 1 };

    pub fn at(offset: u64) -> Self {
        Self { offset, line: 0 }
    }

    #[cold]
    pub fn mark(self, error: Error) -> Error {
        match self.line {
            0 => at_byte(self.offset, error),
            line => error.context(format_args!("line {line}")).at_line(line).at_offset(self.offset),
        }
    }
}

/// Each text is trimmed, and without the marker of its kind. A move keeps the blanks at its end,
/// which may stand for empty fields.
pub enum Line<'a> {
    Blank,
    Comment(&'a [u8]),
    Position(&'a [u8]),
    Move(&'a [u8]),
}

impl<'a> Line<'a> {
    #[inline]
    fn of(text: &'a [u8]) -> Self {
        let whole = without_bom(text).trim_ascii_start();
        let text = whole.trim_ascii_end();
        match text.split_first_chunk::<5>() {
            Some(([word @ .., b' ' | b'\t'], sfen)) if word.eq_ignore_ascii_case(b"sfen") => {
                Self::Position(sfen)
            }
            _ if text.is_empty() => Self::Blank,
            _ => comment(text).map_or(Self::Move(whole), Self::Comment),
        }
    }
}

/// The text after `#` or `//`.
#[inline]
pub fn comment(text: &[u8]) -> Option<&[u8]> {
    text.strip_prefix(b"#").or_else(|| text.strip_prefix(b"//")).map(<[u8]>::trim_ascii_start)
}

pub struct Lines {
    window: Window,
    pub next: Place,
}

impl Lines {
    pub fn new(next: Place, ahead: usize) -> Self {
        Self { window: Window::new(ahead), next }
    }

    /// Reads bytes that will soon be wanted.
    pub fn fetch(&mut self, source: &Source, offset: u64, length: usize) -> Result<()> {
        self.window.from(source, offset, length).map(drop)
    }

    /// Goes to the first line that begins at or after `offset`.
    pub fn jump(&mut self, source: &Source, offset: u64) -> Result<()> {
        self.next = Place::at(offset.saturating_sub(1));
        if offset > 0 {
            self.next(source)?;
        }
        Ok(())
    }

    #[inline]
    pub fn next<'a>(&'a mut self, source: &'a Source) -> Result<Option<(Place, Line<'a>)>> {
        let place = self.next;
        let left = source.length().saturating_sub(place.offset);
        if left == 0 {
            return Ok(None);
        }
        let mut wanted = 1;
        let (length, ending) = loop {
            let bytes = self.window.from(source, place.offset, wanted)?;
            let length = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
            if length > MAX_TEXT + "# ".len() {
                // The next line cannot be found in bounded time.
                self.next.offset = source.length();
                let cause = format!("a line has more than {MAX_TEXT} bytes");
                return Err(place.mark(Error::new(Status::Limit, cause)));
            }
            // The byte after a CR is needed too.
            if length + 1 < bytes.len() || bytes.len() as u64 == left {
                break (length, if bytes[length..].starts_with(b"\r\n") { 2 } else { 1 });
            }
            wanted = 2 * bytes.len();
        };
        let line = if place.line == 0 { 0 } else { place.line.wrapping_add(1) };
        self.next = Place { offset: place.offset + length as u64 + ending, line };
        Ok(Some((place, Line::of(&self.window.from(source, place.offset, length)?[..length]))))
    }

    /// Shows `read` the next `sfen` line.
    #[inline]
    pub fn next_position<T>(
        &mut self,
        source: &Source,
        read: impl FnOnce(Place, &[u8]) -> Result<T>,
    ) -> Result<Option<T>> {
        while let Some((place, line)) = self.next(source)? {
            if let Line::Position(text) = line {
                return read(place, text).map(Some);
            }
        }
        Ok(None)
    }
}
