//! How a subcommand fails, and the exit status of each way.

use std::fmt::Display;
use std::io::ErrorKind;

use rsshogi_core::support::{Error, Status};

use crate::progress::say;

pub type Outcome<T = ()> = Result<T, Failure>;

pub enum Failure {
    Usage(String),
    /// Bad data or an I/O failure. The message begins with the file's name.
    Data(Error),
    /// Bad data that has been described already.
    Reported,
}

/// Whoever read our output has seen enough.
pub fn is_closed_pipe(error: &Error) -> bool {
    error.io_kind() == Some(ErrorKind::BrokenPipe)
}

impl Failure {
    pub fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }

    pub fn report(self) -> u8 {
        match self {
            Self::Data(error) if is_closed_pipe(&error) => return 0,
            Self::Usage(message) => {
                say(format_args!("error: {message}"));
                return 2;
            }
            Self::Data(error) => say(format_args!("error: {error}")),
            Self::Reported => {}
        }
        1
    }
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(cause: E) -> Self {
        match cause.into() {
            error if error.status() == Status::Flags => Self::usage(error),
            error => Self::Data(error),
        }
    }
}
