//! The piece that a legal move leaves on its destination.

use std::mem::MaybeUninit;

use super::Board;
use crate::support::const_for;
use crate::types::{Color, Kind, Move, Move32, Piece, Square};

/// By a move's flags and origin field: its origin, and what it adds to the piece there. That is the
/// promotion, or for a drop the whole kind.
static SOURCES: [(Square, Piece); 512] = {
    let mut table = [(Square::NONE, Piece::NONE); 512];
    const_for!(upper in 0..512u16 => {
        let mv = Move::from_bits(upper << Move::ORIGIN_SHIFT);
        table[upper as usize] = match mv.is_drop() {
            true => (Square::NONE, Piece::new(Color::Black, mv.dropped())),
            false => (mv.from(), Piece::NONE.promoted_if(mv.is_promotion())),
        };
    });
    table
};

impl Board {
    /// The origin of a legal move, `Square::NONE` for a drop, and its piece after it.
    #[inline(always)]
    pub(super) fn mover(&self, mv: Move) -> (Square, Piece) {
        let (from, added) = SOURCES[usize::from(mv.bits() >> Move::ORIGIN_SHIFT)];
        let piece = self.piece_at(from).with_bits_of(added);
        (from, piece.with_bits_of(Piece::new(self.turn(), Kind::NONE)))
    }

    /// Writes each of some legal moves with its piece.
    #[inline]
    pub fn widen_all(&self, moves: &[Move], out: &mut [MaybeUninit<Move32>]) {
        for (slot, &mv) in out.iter_mut().zip(moves) {
            slot.write(Move32::new(mv, self.mover(mv).1));
        }
    }
}
