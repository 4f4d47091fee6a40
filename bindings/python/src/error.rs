//! The core's errors as Python's exceptions.

use std::fmt::Display;
use std::io;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use rsshogi_core::support::{Error, Status};

pub type Result<T> = std::result::Result<T, Failure>;

/// Boxed, so that the results of the quick calls stay in registers.
pub struct Failure(Box<PyErr>);

impl From<Failure> for PyErr {
    #[cold]
    fn from(failure: Failure) -> Self {
        *failure.0
    }
}

impl From<PyErr> for Failure {
    #[cold]
    fn from(error: PyErr) -> Self {
        Self(Box::new(error))
    }
}

impl From<Error> for Failure {
    #[cold]
    fn from(error: Error) -> Self {
        let message = error.message().to_owned();
        Self::from(match (error.status(), error.io_kind()) {
            (Status::OutOfMemory, _) => PyMemoryError::new_err(message),
            (Status::Io, kind) => {
                io::Error::new(kind.unwrap_or(io::ErrorKind::Other), message).into()
            }
            (status, _) => Python::attach(|py| {
                let details =
                    (message, format!("{status:?}"), error.line(), error.offset(), error.item());
                let made = crate::class!(py, "ShogiError").and_then(|class| class.call1(details));
                made.map_or_else(|other| other, PyErr::from_value)
            }),
        })
    }
}

impl From<Status> for Failure {
    #[cold]
    fn from(status: Status) -> Self {
        Error::from(status).into()
    }
}

pub trait Context<T> {
    /// Puts `place` before the cause.
    fn at(self, place: impl Display) -> Result<T>;
}

impl<T, E: Into<Error>> Context<T> for std::result::Result<T, E> {
    #[inline(always)]
    fn at(self, place: impl Display) -> Result<T> {
        self.map_err(|error| error.into().context(place).into())
    }
}

#[cold]
pub fn refuse<T>(status: Status, message: impl Display) -> Result<T> {
    Err(Error::new(status, message).into())
}

/// A colour, square, piece or the like from its number.
#[inline(always)]
pub fn numbered<T: TryFrom<i32>>(what: &str, number: i32) -> Result<T> {
    T::try_from(number)
        .or_else(|_| refuse(Status::Argument, format_args!("{number} is not a {what}")))
}
