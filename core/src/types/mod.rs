//! The vocabulary of shogi: plain values that need no board.

mod apery;
mod bitboard;
mod color;
mod ending;
mod hand;
mod handicap;
mod moves;
mod piece;
mod position;
mod square;

pub use apery::{AperyMove, AperyMove32};
pub use bitboard::Bitboard;
pub use color::{Color, GameResult};
pub use ending::Ending;
pub use hand::Hand;
pub use handicap::Handicap;
pub use moves::{Move, Move32};
pub use piece::{Kind, Piece};
pub use position::{MAX_MOVE_NUMBER, Mailbox, Position};
pub use square::Square;
