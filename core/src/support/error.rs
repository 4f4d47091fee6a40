//! A failure with its place and cause.

use std::collections::TryReserveError;
use std::fmt::{self, Display, Write};
use std::io;

use super::{Escaped, Status};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Boxed, so that a `Result` stays small. Hot paths return a bare [`Status`] instead.
///
/// The message is one line, with no control characters. An error with no room for its detail is
/// `Status::OutOfMemory`. The array is because only a `Vec` can be allocated without aborting.
///
/// ```
/// use rsshogi_core::support::{Error, Status};
///
/// let error = Error::new(Status::Corrupt, "no\nmove").context("ply 27").context("game.kif");
/// assert_eq!(error.message(), r"game.kif: ply 27: no\nmove");
/// ```
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub struct Error(Option<Box<[Detail; 1]>>);

#[derive(Debug)]
struct Detail {
    status: Status,
    line: u32,
    offset: u64,
    item: u64,
    message: String,
    io_kind: Option<io::ErrorKind>,
}

fn try_format(text: impl Display) -> Option<String> {
    struct Growing(String);
    impl Write for Growing {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            self.0.try_reserve(piece.len()).map(|()| self.0.push_str(piece)).or(Err(fmt::Error))
        }
    }
    let mut out = Growing(String::new());
    write!(out, "{text}").ok().map(|()| out.0)
}

impl Error {
    #[cold]
    pub fn new(status: Status, message: impl Display) -> Self {
        Self(try_format(Escaped::line(message)).and_then(|message| {
            let mut detail = Vec::new();
            detail.try_reserve_exact(1).ok()?;
            detail.push(Detail { status, line: 0, offset: 0, item: 0, message, io_kind: None });
            detail.try_into().ok()
        }))
    }

    fn detail(&self) -> Option<&Detail> {
        self.0.as_deref().map(|[detail]| detail)
    }

    fn with(mut self, change: impl FnOnce(&mut Detail)) -> Self {
        if let Some([detail]) = self.0.as_deref_mut() {
            change(detail);
        }
        self
    }

    /// Sets the line, counted from 1.
    pub fn at_line(self, line: u32) -> Self {
        self.with(|detail| detail.line = line)
    }

    /// Sets the byte offset into the input.
    pub fn at_offset(self, offset: u64) -> Self {
        self.with(|detail| detail.offset = offset)
    }

    /// Sets the ply or record, counted from 1.
    pub fn at_item(self, item: u64) -> Self {
        self.with(|detail| detail.item = item)
    }

    /// Puts `place: ` before the message.
    #[cold]
    pub fn context(self, place: impl Display) -> Self {
        match try_format(format_args!("{}: {}", Escaped::line(place), self.message())) {
            Some(message) => self.with(|detail| detail.message = message),
            None => Self(None),
        }
    }

    pub fn status(&self) -> Status {
        self.detail().map_or(Status::OutOfMemory, |detail| detail.status)
    }

    pub fn line(&self) -> u32 {
        self.detail().map_or(0, |detail| detail.line)
    }

    pub fn offset(&self) -> u64 {
        self.detail().map_or(0, |detail| detail.offset)
    }

    pub fn item(&self) -> u64 {
        self.detail().map_or(0, |detail| detail.item)
    }

    pub fn message(&self) -> &str {
        self.detail().map_or("out of memory", |detail| &detail.message)
    }

    /// Whether it is about the data, and not about the machine or the request.
    pub fn is_skippable(&self) -> bool {
        use Status::*;
        !matches!(self.status(), Io | OutOfMemory | Internal | Flags)
    }

    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.detail()?.io_kind
    }
}

impl Clone for Error {
    fn clone(&self) -> Self {
        let Some(&Detail { status, line, offset, item, io_kind, .. }) = self.detail() else {
            return Self(None);
        };
        let copy = Self::new(status, self.message()).with(|detail| detail.io_kind = io_kind);
        copy.at_line(line).at_offset(offset).at_item(item)
    }
}

impl From<Status> for Error {
    #[cold]
    fn from(status: Status) -> Self {
        Self::new(status, status)
    }
}

impl From<TryReserveError> for Error {
    fn from(error: TryReserveError) -> Self {
        Status::from(error).into()
    }
}

impl From<io::Error> for Error {
    fn from(source: io::Error) -> Self {
        let source = match source.downcast() {
            Ok(own) => return own,
            Err(source) => source,
        };
        let kind = source.kind();
        let status =
            if kind == io::ErrorKind::OutOfMemory { Status::OutOfMemory } else { Status::Io };
        Self::new(status, &source).with(|detail| detail.io_kind = Some(kind))
    }
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        error.status()
    }
}
