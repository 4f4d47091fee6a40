//! The classes with few moves: evasions, recaptures and checks.

use super::pieces::PieceMoves;
use super::sink::Sink;
use crate::board::{Board, attacks};
use crate::support::const_for;
use crate::types::{Bitboard, Color, Kind, Move, Piece, Square};

/// By the enemy king's square and a stepper: from where it could give check in one move.
static CHECK_ORIGINS: [[[Bitboard; 4]; 2]; Square::TABLE] = {
    let mut table = [[[Bitboard::EMPTY; 4]; 2]; Square::TABLE];
    const_for!(king in 0..Square::COUNT => {
        const_for!(us in 0..2 => {
            let (them, at) = (Color::white_if(us == 0), Square::at(king));
            const_for!(stepper in 0..STEPPERS.len() => {
                let reversed = Piece::new(them, STEPPERS[stepper]);
                let promoted = Piece::new(them, STEPPERS[stepper].promoted());
                let checks = attacks::steps(reversed, at).bits() | attacks::steps(promoted, at).bits();
                table[king][us][stepper] = attacks::reach_of_all(reversed, Bitboard::from_bits(checks));
            });
        });
    });
    table
};
const STEPPERS: [Kind; 4] = [Kind::PAWN, Kind::KNIGHT, Kind::SILVER, Kind::GOLD];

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

    #[inline(always)]
    pub(super) fn add_checks(&self, sink: &mut Sink, prune: bool) {
        let (us, placement) = (self.turn(), &self.placement);
        let Some(king) = self.king(!us) else { return };
        let (ours, occupied) = (placement.of_color(us), placement.occupied());
        // A piece checks from a square that it attacks on an empty board and that the king sees.
        let jumps = attacks::steps(Piece::new(!us, Kind::KNIGHT), king);
        let in_sight = attacks::in_sight(king, occupied) | jumps;
        let checks = |kind: Kind| attacks::reach(Piece::new(!us, kind), king) & in_sight;

        let discoverers = placement.discoverers(us, king);
        let answers = self.check_answers();
        for from in self.would_be_checkers(king) | discoverers {
            let piece = self.piece_at(from);
            let targets = if piece.kind() == Kind::KING {
                placement.king_moves(us, from)
            } else {
                attacks::of(piece, from, occupied).except(ours) & answers & self.pin_line(from)
            };
            let uncovering = (!attacks::ray(king, from)).only_if(discoverers.has(from));
            let (plain, promoting) = endings(piece, from, prune);
            let plain = targets & plain & (checks(piece.kind()) | uncovering);
            let promoting = targets & promoting & (checks(piece.kind().promoted()) | uncovering);
            for to in plain | promoting {
                sink.add_if(Move::normal(from, to, false), plain.has(to));
                sink.add_if(Move::normal(from, to, true), promoting.has(to));
            }
        }
        self.add_checking_drops(sink, king, answers.except(occupied));
    }

    /// Our pieces that may be able to attack the enemy `king` after one move.
    #[inline(always)]
    pub(in crate::board) fn would_be_checkers(&self, king: Square) -> Bitboard {
        let (us, placement) = (self.turn(), &self.placement);
        let mut movers = placement.moving_as(Kind::LANCE) & attacks::beside_file(king);
        movers |= placement.bishops() | placement.rooks();
        for (&kind, &origins) in STEPPERS.iter().zip(&CHECK_ORIGINS[king.index()][us]) {
            movers |= placement.moving_as(kind) & origins;
        }
        movers & placement.of_color(us)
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
