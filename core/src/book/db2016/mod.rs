//! YaneuraOu's DB2016: a text of `sfen` lines, sorted, each followed by its moves.

mod lines;
mod move_line;
mod parse;
mod read;
mod write;

pub use lines::Place;
pub use read::{Reader, Walk};
pub use write::Builder;

const NAME: &str = "YANEURAOU-DB2016";
const VERSION: &str = "1.00";
