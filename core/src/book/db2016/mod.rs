//! YaneuraOu's DB2016: a text of `sfen` lines, sorted, each followed by its moves.

mod lines;
mod move_line;
mod parse;
mod read;
mod write;

pub use lines::Lines;
pub use read::Reader;
pub use write::Builder;

use super::Losses;
use super::format::Description;

pub(super) const DESCRIPTION: Description = Description {
    name: "DB2016",
    extension: "db",
    allows_repeats: true,
    max_move_number: u32::MAX,
    lacks: Losses::SCORE_KINDS.union(Losses::ANNOTATIONS),
};

const NAME: &str = "YANEURAOU-DB2016";
const VERSION: &str = "1.00";
