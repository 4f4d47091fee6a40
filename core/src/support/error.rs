//! A failure with its place and cause.

use std::collections::TryReserveError;
use std::fmt::Display;
use std::io;

use super::Status;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Boxed, so that a `Result` stays small. Hot paths return a bare [`Status`] instead.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Detail>);

#[derive(Debug)]
struct Detail {
    status: Status,
    line: u32,
    offset: u64,
    item: u64,
    message: String,
    io_kind: Option<io::ErrorKind>,
}

impl Error {
    #[cold]
    pub fn new(status: Status, message: impl Display) -> Self {
        let message = message.to_string();
        Self(Box::new(Detail { status, line: 0, offset: 0, item: 0, message, io_kind: None }))
    }

    /// Sets the line, counted from 1.
    pub fn at_line(mut self, line: u32) -> Self {
        self.0.line = line;
        self
    }

    /// Sets the byte offset into the input.
    pub fn at_offset(mut self, offset: u64) -> Self {
        self.0.offset = offset;
        self
    }

    /// Moves the offset, for an error from a slice that begins `start` bytes into the input.
    pub fn offset_by(mut self, start: u64) -> Self {
        self.0.offset += start;
        self
    }

    /// Sets the ply or record, counted from 1.
    pub fn at_item(mut self, item: u64) -> Self {
        self.0.item = item;
        self
    }

    /// Puts `place: ` before the message.
    pub fn context(mut self, place: impl Display) -> Self {
        self.0.message = format!("{place}: {}", self.0.message);
        self
    }

    pub fn status(&self) -> Status {
        self.0.status
    }

    pub fn line(&self) -> u32 {
        self.0.line
    }

    pub fn offset(&self) -> u64 {
        self.0.offset
    }

    pub fn item(&self) -> u64 {
        self.0.item
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_kind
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
        let mut error = Self::new(Status::Io, &source);
        error.0.io_kind = Some(source.kind());
        error
    }
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        error.status()
    }
}
