//! sbinpack's order of the legal moves.

use std::hint::select_unpredictable;

use crate::board::Board;
use crate::support::const_for;
use crate::types::{Color, Kind, Move, Position, Square};

/// Gold comes before bishop and rook.
const KIND_ORDER: [u8; Kind::TABLE] = [0, 1, 2, 3, 4, 6, 7, 5, 8, 9, 10, 11, 12, 13, 14, 15];

/// By rank as the mover sees it, then from the middle file outwards.
static SQUARE_ORDER: [[u8; Square::TABLE]; 2] = {
    const FILE_ORDER: [u8; 9] = [7, 5, 3, 1, 0, 2, 4, 6, 8];
    let mut table = [[0; Square::TABLE]; 2];
    const_for!(index in 0..Square::COUNT => {
        let square = Square::at(index);
        let order = 9 * (square.rank() - 1) + FILE_ORDER[square.file() as usize - 1];
        table[Color::Black as usize][index] = order;
        table[Color::White as usize][square.rotated().index()] = order;
    });
    table
};

#[inline(always)]
fn key(position: &Position, mv: Move) -> u32 {
    let order = &SQUARE_ORDER[position.turn];
    // A drop's origin field depends only on its kind, so it cannot change the order.
    let kind = select_unpredictable(mv.is_drop(), mv.dropped(), position.squares[mv.from()].kind());
    u32::from(mv.is_drop()) << 22
        | u32::from(!position.squares[mv.to()].is_none()) << 21
        | u32::from(mv.is_promotion()) << 20
        | u32::from(KIND_ORDER[kind.index()]) << 16
        | u32::from(order[mv.to().index()]) << 8
        | u32::from(order[mv.from().index()])
}

/// The place of a legal move.
pub fn index_of(board: &Board, mv: Move) -> usize {
    let position = board.position();
    let own = key(position, mv);
    board.legal_moves().iter().filter(|&&other| key(position, other) < own).count()
}

/// The legal move at `index`, or else how many there are. `scratch` only saves allocations.
pub fn move_at(board: &Board, index: usize, scratch: &mut Vec<u64>) -> Result<Move, usize> {
    let keyed = |&mv: &Move| u64::from(key(board.position(), mv)) << 16 | u64::from(mv.bits());
    scratch.clear();
    scratch.extend(board.legal_moves().iter().map(keyed));
    if index >= scratch.len() {
        return Err(scratch.len());
    }
    Ok(Move::from_bits(*scratch.select_nth_unstable(index).1 as u16))
}
