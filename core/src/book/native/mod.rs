//! NativeBook 4: a base of compressed blocks with its comments, and then a log of edits.

mod block;
mod header;
mod log;
mod read;
mod write;

pub use read::{Reader, Walk};
pub use write::Builder;

use super::Losses;
use super::format::Description;

pub(super) const DESCRIPTION: Description = Description {
    name: "NativeBook",
    extension: "book",
    allows_repeats: false,
    max_move_number: 0,
    lacks: Losses::REPLIES
        .union(Losses::COUNTS)
        .union(Losses::SPECIAL_MOVES)
        .union(Losses::ANNOTATIONS),
};

pub const MAGIC: &[u8; 8] = b"RSSHGBK4";
const BLOCK_ROW: usize = 56;
const COMMENT_ROW: usize = 32;
