//! FEEN: a position of any two-player board game, with no rules.

mod drawing;
mod piece;
mod position;
mod read;
mod shape;
pub mod shogi;
mod write;

pub use drawing::Drawing;
pub use piece::Token;
pub use position::{Feen, Held};
pub use read::{Hands, MAX_BYTES, parse, parse_from};
pub use shape::{MAX_DIMENSIONS, MAX_SQUARES, Rank, Shape};
