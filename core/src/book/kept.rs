//! Positions for the formats that store none, and are walked.

use crate::packed::{Block, PackedSfen};
use crate::support::{Status, mixing};
use crate::types::Position;

/// In a quarter of the room, unless it cannot be packed. It has no move number.
pub(super) enum Kept {
    Packed(PackedSfen),
    Whole(Box<Position>),
}

impl Kept {
    pub fn new(position: &Position) -> Self {
        let whole = |_| Self::Whole(Box::new(Position { move_number: 1, ..*position }));
        PackedSfen::encode(position).map_or_else(whole, Self::Packed)
    }

    pub fn position(&self) -> Result<Position, Status> {
        match self {
            Self::Packed(packed) => packed.decode(),
            Self::Whole(position) => Ok(**position),
        }
    }
}

/// Of all but the move number. It is wide enough to stand for the position.
pub(super) fn hash(position: &Position) -> u128 {
    let squares = position.squares.bytes::<88>(0);
    let words = squares.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
    let words = words.chain(position.hands.map(|hand| hand.bits()));
    let [high, low] = [0, 2].map(|seed| mixing::hash(seed + position.turn as u64, words.clone()));
    u128::from(high) << 64 | u128::from(low)
}
