//! SFEN.

mod cells;
mod read;
mod write;

pub use read::{load, parse, parse_start};
pub use write::{MAX_TEXT, SfenText, write};
