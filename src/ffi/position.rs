//! The plain position state
//!
//! It can hold any diagram, playable or not, and needs no handle.

use super::boundary::layout;
use crate::support::Status;
use crate::types::{Hand, MAX_MOVE_NUMBER, Piece, Position};

/// A position as plain data.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct rsshogi_position_state {
    /// The piece on each square.
    pub squares: [u8; 81],
    /// The side to move.
    pub turn: u8,
    /// Counts by colour and kind: `hands[RSSHOGI_WHITE][RSSHOGI_GOLD]`. `hands[c][0]` is 0.
    pub hands: [[u8; 8]; 2],
    /// Written as 0 and never read.
    pub padding: [u8; 2],
    /// The number of the next ply, up to INT32_MAX. 0 is read as 1.
    pub move_number: u32,
}
layout!(rsshogi_position_state, 104, squares: 0, turn: 81, hands: 82, padding: 98, move_number: 100);

impl From<&Position> for rsshogi_position_state {
    #[inline]
    fn from(position: &Position) -> Self {
        Self {
            squares: position.squares.bytes(0),
            turn: position.turn as u8,
            hands: position.hands.map(|hand| hand.bits().to_le_bytes()),
            padding: [0; 2],
            move_number: position.move_number,
        }
    }
}

impl TryFrom<&rsshogi_position_state> for Position {
    type Error = Status;

    fn try_from(state: &rsshogi_position_state) -> Result<Self, Status> {
        if state.move_number > MAX_MOVE_NUMBER {
            return Err(Status::MoveNumber);
        }
        if state.hands.iter().any(|hand| hand[0] != 0) {
            return Err(Status::Argument);
        }
        let mut position = Self {
            hands: state.hands.map(|hand| Hand::from_bits(u64::from_le_bytes(hand))),
            turn: i32::from(state.turn).try_into()?,
            move_number: state.move_number.max(1),
            ..Self::EMPTY
        };
        for (cell, &piece) in position.squares.0.iter_mut().zip(&state.squares) {
            *cell = Piece::try_from(i32::from(piece))?;
        }
        Ok(position)
    }
}
