//! The classes with few moves: evasions and recaptures.

use super::pieces::PieceMoves;
use super::sink::Sink;
use crate::board::Board;
use crate::types::{Bitboard, Kind, Move, Piece, Square};

impl Board {
    /// The replies to check that end on `targets`.
    #[inline(always)]
    pub(super) fn add_evasions(&self, sink: &mut Sink, targets: Bitboard, prune: bool) {
        let (us, king) = (self.turn(), self.kings[self.turn()]);
        PieceMoves::add_king(sink, king, self.placement.king_moves(us, king) & targets);
        // A pinned piece can neither block nor capture a checker on another line.
        let defenders = self.placement.of_color(us).except(self.threats).without(king);
        let answers = self.check_answers() & targets;
        for to in answers {
            for from in self.placement.attackers(us, to, self.placement.occupied()) & defenders {
                self.add_move(sink, from, to, prune);
            }
        }
        let gap = answers.except(self.placement.occupied());
        if gap.any() {
            add_drops(sink, Kind::PAWN, self.pawn_drop_targets(gap));
            for kind in self.hand(us).without(Kind::PAWN).held() {
                add_drops(sink, kind, gap.except(Bitboard::dead_for(Piece::new(us, kind))));
            }
        }
    }

    #[inline(always)]
    pub(super) fn add_recaptures(&self, sink: &mut Sink, to: Square, prune: bool) {
        let us = self.turn();
        if self.piece_at(to).belongs_to(!us) {
            for from in self.placement.attackers(us, to, self.placement.occupied()) {
                if self.keeps_king_safe(from, to) {
                    self.add_move(sink, from, to, prune);
                }
            }
        }
    }

    /// A move that the piece on `from` can make, with and without promotion as the rules allow.
    #[inline(always)]
    fn add_move(&self, sink: &mut Sink, from: Square, to: Square, prune: bool) {
        let (plain, promoting) = endings(self.piece_at(from), from, prune);
        sink.add_if(Move::normal(from, to, false), plain.has(to));
        sink.add_if(Move::normal(from, to, true), promoting.has(to));
    }
}

#[inline(always)]
fn add_drops(sink: &mut Sink, kind: Kind, targets: Bitboard) {
    for to in targets {
        sink.add_if(Move::drop(kind, to), true);
    }
}

/// Where a move of `piece` from `from` may end unpromoted, and where promoted.
#[inline(always)]
pub fn endings(piece: Piece, from: Square, prune: bool) -> (Bitboard, Bitboard) {
    let (us, kind) = (piece.color(), piece.kind());
    let zone = Bitboard::far_zone(us);
    let promoting = (zone | Bitboard::ALL.only_if(zone.has(from))).only_if(kind.can_promote());
    let mut barred = Bitboard::dead_for(piece);
    if prune {
        barred |= promoting.only_if(matches!(kind, Kind::PAWN | Kind::BISHOP | Kind::ROOK));
        barred |= Bitboard::last_ranks(us, 2).only_if(kind == Kind::LANCE);
    }
    (!barred, promoting)
}
