//! Lines of the USI protocol, in both directions.

mod message;
mod read;
mod vocabulary;
mod write;

pub use message::Message;
pub use read::MAX_LINE;
pub use vocabulary::{Command, Field};
