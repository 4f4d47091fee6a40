//! Drops.

use super::empty_squares::EmptySquares;
use super::rows;
use super::sink::Sink;
use crate::board::{Board, attacks};
use crate::support::cpu::tiered;
use crate::types::{Bitboard, Kind, Move, Piece, Square};

/// The drop of `kind` on square 0, to which a square is added.
#[inline(always)]
pub fn base(kind: Kind) -> u16 {
    Move::drop(kind, Square::at(0)).bits()
}

tiered! {
    /// Pawns on `pawn_targets`, and every other kind in hand wherever it may go.
    pub fn add_drops(board: &Board, sink: &mut Sink, pawn_targets: &Bitboard) {
        let (us, mut empty) = (board.turn(), EmptySquares::NONE);
        // Listed before the pawn drops, so that its stores are done when it is read.
        empty.list(us, !board.placement.occupied());
        rows::for_each_file(*pawn_targets, |squares, count| {
            sink.add(&squares.0, base(Kind::PAWN), count);
        });
        empty.add_drops(sink, board.hand(us).without(Kind::PAWN));
    }
}

impl Board {
    /// The squares of `within` on which the mover may drop a pawn; none if it holds none.
    #[inline(always)]
    pub(super) fn pawn_drop_targets(&self, within: Bitboard) -> Bitboard {
        let us = self.turn();
        let targets = self.placement.drop_squares(us, Kind::PAWN) & within;
        let targets = targets.only_if(self.hand(us).has(Kind::PAWN));
        // Only the square in front of the enemy king can mate, so at most one drop is tested.
        let check = targets & attacks::steps(Piece::new(!us, Kind::PAWN), self.kings[!us]);
        if check.any() && self.placement.pawn_drop_mates(us, check.first()) {
            return targets.except(check);
        }
        targets
    }
}
