//! Whether one move is legal.

use super::{Board, attacks};
use crate::support::Status;
use crate::types::{Bitboard, Kind, Move, Move32, Piece, Square};

impl Board {
    /// Widens a legal move, or names the rule it breaks.
    #[inline(always)]
    pub fn check_move(&self, mv: Move) -> Result<Move32, Status> {
        let wide = self.position.widen(mv.playable()?)?;
        if mv.is_drop() {
            self.check_drop(wide.piece_after(), mv.to())?;
        } else {
            self.check_board_move(wide)?;
        }
        Ok(wide)
    }

    /// [`check_move`](Self::check_move) that lets none, resign and win through, as a best move may be.
    #[inline]
    pub fn check_best_move(&self, mv: Move) -> Result<(), Status> {
        match mv {
            Move::NONE | Move::RESIGN | Move::WIN => Ok(()),
            _ => self.check_move(mv).map(drop),
        }
    }

    #[inline(always)]
    fn check_drop(&self, piece: Piece, to: Square) -> Result<(), Status> {
        let (us, is_pawn) = (self.turn(), piece.kind() == Kind::PAWN);
        let pawn_files = self.placement.pieces(us, Kind::PAWN).whole_files();
        if !self.piece_at(to).is_none() {
            Err(Status::Occupied)
        } else if Bitboard::dead_for(piece).has(to) {
            Err(Status::DeadPiece)
        } else if is_pawn & pawn_files.has(to) {
            Err(Status::TwoPawns)
        } else if !self.check_answers().has(to) {
            Err(Status::KingInCheck)
        } else if is_pawn & (to == self.pawn_check_square())
            && self.placement.pawn_drop_mates(us, to)
        {
            Err(Status::PawnDropMate)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn check_board_move(&self, wide: Move32) -> Result<(), Status> {
        let (us, mv) = (self.turn(), wide.narrow());
        let (from, to) = (mv.from(), mv.to());
        let blockers = attacks::between(from, to) & self.placement.occupied();
        let in_zone = (Bitboard::of(from).with(to) & Bitboard::far_zone(us)).any();
        if !attacks::reach(wide.piece_before(), from).has(to) | blockers.any() {
            Err(Status::Unreachable)
        } else if self.piece_at(to).belongs_to(us) {
            Err(Status::Occupied)
        } else if mv.is_promotion() & !in_zone {
            Err(Status::CannotPromote)
        } else if Bitboard::dead_for(wide.piece_after()).has(to) {
            Err(Status::DeadPiece)
        } else if !self.keeps_king_safe(from, to) {
            Err(Status::KingInCheck)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    pub(super) fn keeps_king_safe(&self, from: Square, to: Square) -> bool {
        let (us, king) = (self.turn(), self.kings[self.turn()]);
        if from == king {
            let occupied = self.placement.occupied().without(king);
            return self.placement.attackers(!us, to, occupied).is_empty();
        }
        (self.check_answers() & self.pin_line(from)).has(to)
    }

    /// Where a piece other than the king must land: anywhere, or in check on or before the checker.
    #[inline(always)]
    pub fn check_answers(&self) -> Bitboard {
        let checkers = self.checkers();
        if checkers.is_empty() {
            return Bitboard::ALL;
        }
        let gap = attacks::between(self.kings[self.turn()], checkers.first());
        (checkers | gap).only_if(!checkers.several())
    }

    /// Where the mover's piece on `from` may go without uncovering its king.
    #[inline(always)]
    pub(super) fn pin_line(&self, from: Square) -> Bitboard {
        if self.threats.has(from) {
            attacks::ray(self.kings[self.turn()], from)
        } else {
            Bitboard::ALL
        }
    }

    /// The square on which a pawn would give check, or `Square::NONE`.
    #[inline(always)]
    pub(super) fn pawn_check_square(&self) -> Square {
        let them = !self.turn();
        attacks::steps(Piece::new(them, Kind::PAWN), self.kings[them]).first()
    }
}
