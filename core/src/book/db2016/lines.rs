//! The lines of a file, from any offset on.

use crate::book::MAX_TEXT;
use crate::book::storage::{Storage, Window};
use crate::support::lines::{Place, first_line};
use crate::support::text::without_bom;
use crate::support::{Error, Result, Status};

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
    pub fn fetch(&mut self, storage: &Storage, offset: u64, length: usize) -> Result<()> {
        self.window.from(storage, offset, length).map(drop)
    }

    /// Goes to the first line that begins at or after `offset`.
    pub fn jump(&mut self, storage: &Storage, offset: u64) -> Result<()> {
        self.next = Place::at(offset.saturating_sub(1));
        if offset > 0 {
            self.next(storage)?;
        }
        Ok(())
    }

    #[inline]
    pub fn next<'a>(&'a mut self, storage: &'a Storage) -> Result<Option<(Place, Line<'a>)>> {
        let place = self.next;
        let left = storage.length().saturating_sub(place.offset);
        if left == 0 {
            return Ok(None);
        }
        let mut wanted = 1;
        let (length, next) = loop {
            let bytes = self.window.from(storage, place.offset, wanted)?;
            let found = first_line(bytes, bytes.len() as u64 == left);
            if found.map_or(bytes.len() - 1, |(length, _)| length) > MAX_TEXT + "# ".len() {
                // The next line cannot be found in bounded time.
                self.next.offset = storage.length();
                let cause = format!("a line has more than {MAX_TEXT} bytes");
                return Err(place.mark(Error::new(Status::Limit, cause)));
            }
            if let Some(found) = found {
                break found;
            }
            wanted = 2 * bytes.len();
        };
        let line = if place.line == 0 { 0 } else { place.line.wrapping_add(1) };
        self.next = Place { line, ..place.plus(next) };
        Ok(Some((place, Line::of(&self.window.from(storage, place.offset, length)?[..length]))))
    }

    /// Shows `read` the next `sfen` line.
    #[inline]
    pub fn next_position<T>(
        &mut self,
        storage: &Storage,
        read: impl FnOnce(Place, &[u8]) -> Result<T>,
    ) -> Result<Option<T>> {
        while let Some((place, line)) = self.next(storage)? {
            if let Line::Position(text) = line {
                return read(place, text).map(Some);
            }
        }
        Ok(None)
    }
}
