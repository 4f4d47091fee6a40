//! Drops.

use super::empty_squares::EmptySquares;
use super::rows::{self, Steps, Windows};
use super::sink::Sink;
use crate::board::lines::{Line, Parts};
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

    /// The drops within `open`, a set of empty squares, that attack the enemy `king`. Each kind is
    /// written whether or not it is held, and then counted or not.
    #[inline(always)]
    pub(super) fn add_checking_drops(&self, sink: &mut Sink, king: Square, open: Bitboard) {
        let (us, windows) = (self.turn(), Windows::of(open));
        let held = |kind| usize::from(self.hand(us).has(kind)).wrapping_neg();
        let pawn = self.pawn_drop_targets(open & attacks::steps(Piece::new(!us, Kind::PAWN), king));
        sink.add_if(Move::drop(Kind::PAWN, pawn.first()), pawn.any());
        // A piece checks from where the other side's like piece could go from the king's square.
        for kind in [Kind::KNIGHT, Kind::SILVER, Kind::GOLD] {
            let steps = Steps::of(Piece::new(!us, kind), king);
            let mask =
                windows.mask(steps) & usize::from(steps.plain | steps.promoting) & held(kind);
            let corner = steps.base.wrapping_sub((king.index() as u16) << Move::ORIGIN_SHIFT);
            sink.add(
                &rows::window_squares(mask, false).0,
                corner.wrapping_add(base(kind)),
                rows::count(mask),
            );
        }
        let (occupied, open) = (Parts::of(self.placement.occupied()), Parts::of(open));
        let ([file, rank], [diagonal, other]) = (Line::pair(king, false), Line::pair(king, true));
        let add = |sink: &mut Sink, kind, line: &Line, places: usize| {
            let mask = line.reach(occupied) & line.gather(open) & places & held(kind);
            let first = base(kind).wrapping_add(line.start);
            sink.add(&rows::places(mask).times(line.stride).0, first, rows::count(mask));
        };
        add(sink, Kind::LANCE, file, file.ahead_of(king, !us));
        add(sink, Kind::ROOK, file, usize::MAX);
        add(sink, Kind::ROOK, rank, usize::MAX);
        add(sink, Kind::BISHOP, diagonal, usize::MAX);
        add(sink, Kind::BISHOP, other, usize::MAX);
    }
}
