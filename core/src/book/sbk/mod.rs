//! ShogiGUI's SBK: one protobuf message of states, which moves link. Only a root has its position.

mod links;
mod messages;
mod read;
mod write;

pub use messages::Analysis;
pub use read::{Reader, begins};
pub use write::Builder;

use super::Losses;
use super::format::Description;

pub(super) const DESCRIPTION: Description = Description {
    name: "SBK",
    extension: "sbk",
    allows_repeats: true,
    max_move_number: 0,
    lacks: Losses::REPLIES.union(Losses::SPECIAL_MOVES).union(Losses::SCORES).union(Losses::DEPTHS),
};
