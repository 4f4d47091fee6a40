//! Checks, pins, the squares a king may not enter, and whether it is mated.
//!
//! A missing king is `Square::NONE`, which nothing attacks.

use super::lines::{Line, Parts};
use super::{Placement, attacks};
use crate::support::const_for;
use crate::types::{Bitboard, Color, Hand, Kind, Piece, Square};

/// For a king's square: from where a Black lance, a White lance, a bishop and a rook could attack
/// one of its neighbours.
static NEAR_SLIDERS: [[Bitboard; 4]; Square::TABLE] = {
    let reversed = [
        Piece::new(Color::White, Kind::LANCE),
        Piece::new(Color::Black, Kind::LANCE),
        Piece::new(Color::Black, Kind::BISHOP),
        Piece::new(Color::Black, Kind::ROOK),
    ];
    let mut table = [[Bitboard::EMPTY; 4]; Square::TABLE];
    const_for!(king in 0..Square::COUNT => {
        const_for!(slider in 0..4 => {
            let around = attacks::neighbours(Square::at(king));
            table[king][slider] = attacks::reach_of_all(reversed[slider], around);
        });
    });
    table
};

impl Placement {
    /// The enemy sliders that check the king of `us`, and our pieces that they pin.
    #[inline(always)]
    pub(super) fn slider_threats(&self, us: Color, king: Square) -> Bitboard {
        let mut threats = Bitboard::EMPTY;
        for sniper in self.snipers(!us, king) {
            let blockers = attacks::between(king, sniper) & self.occupied();
            let pinned = (blockers & self.of_color(us)).only_if(!blockers.several());
            threats |= pinned | Bitboard::of(sniper).only_if(blockers.is_empty());
        }
        threats
    }

    /// The pieces that check the king of `us`, and our pinned pieces. Colour tells them apart.
    #[inline(always)]
    pub(super) fn threats(&self, us: Color, king: Square) -> Bitboard {
        self.step_attackers(!us, king) | self.slider_threats(us, king)
    }

    /// The pieces of `us` that alone stand between one of our sliders and the enemy `king`.
    #[inline(always)]
    pub(super) fn discoverers(&self, us: Color, king: Square) -> Bitboard {
        let alone = |sniper| {
            let blockers = attacks::between(king, sniper) & self.occupied();
            blockers.only_if(!blockers.several())
        };
        let mut snipers = self.snipers(us, king).into_iter();
        let mut found = alone(snipers.next_or_none());
        for sniper in snipers {
            found |= alone(sniper);
        }
        found & self.of_color(us)
    }

    /// Every square that `color` attacks by a step or jump, all pieces at once.
    #[inline(always)]
    pub(super) fn step_attacks(&self, color: Color) -> Bitboard {
        self.step_attacks_of(color, self.of_color(color))
    }

    /// The same for some of its pieces.
    #[inline(always)]
    pub(super) fn step_attacks_of(&self, color: Color, pieces: Bitboard) -> Bitboard {
        let of = |kind| self.moving_as(kind) & pieces;
        let kings = self.king_like() & pieces;
        let (golds, silvers) = (of(Kind::GOLD) | kings, of(Kind::SILVER));
        let (pawns, knights) = (of(Kind::PAWN), of(Kind::KNIGHT));
        let straight = (pawns | silvers | golds).forward(color) | golds.forward(!color);
        let ahead = (silvers | golds | knights.forward(color)).forward(color);
        straight | (ahead | golds | (silvers | kings).forward(!color)).beside()
    }

    /// The sliders of `color` whose lines touch a neighbour of `king`.
    #[inline(always)]
    pub(super) fn sliders_near(&self, color: Color, king: Square) -> Bitboard {
        let near = &NEAR_SLIDERS[king.index()];
        let lances = near[color as usize] & self.moving_as(Kind::LANCE);
        (lances | (near[2] & self.bishops()) | (near[3] & self.rooks())) & self.of_color(color)
    }

    /// The squares to which the king of `us` can step safely.
    #[inline(always)]
    pub(super) fn king_moves(&self, us: Color, king: Square) -> Bitboard {
        // The king does not shelter the square behind it.
        let occupied = Parts::of(self.occupied().without(king));
        let mut barred = self.of_color(us) | self.step_attacks(!us);
        for slider in self.sliders_near(!us, king) {
            // A lance is a rook that keeps only the squares ahead.
            let ahead = attacks::reach(Piece::new(!us, Kind::LANCE), slider);
            let kept = ahead | Bitboard::ALL.only_if(!self.moving_as(Kind::LANCE).has(slider));
            barred |= Line::attacks(slider, self.bishops().has(slider), occupied) & kept;
        }
        attacks::neighbours(king).except(barred)
    }

    /// Whether `us`, holding `hand`, is in check with no legal reply.
    #[inline(always)]
    pub(super) fn is_mated(&self, us: Color, king: Square, hand: Hand) -> bool {
        let threats = self.threats(us, king);
        let checkers = threats & self.of_color(!us);
        if checkers.is_empty() {
            return false;
        }
        if !checkers.several() {
            let gap = attacks::between(king, checkers.first());
            let defenders = self.of_color(us).except(threats).without(king);
            for square in checkers | gap {
                if (self.attackers(us, square, self.occupied()) & defenders).any() {
                    return false;
                }
            }
            if gap.any() && self.can_drop_into(us, hand, gap) {
                return false;
            }
        }
        self.king_moves(us, king).is_empty()
    }

    fn can_drop_into(&self, us: Color, hand: Hand, gap: Bitboard) -> bool {
        hand.held().any(|kind| {
            let mut squares = (self.drop_squares(us, kind) & gap).into_iter();
            squares.any(|to| kind != Kind::PAWN || !self.pawn_drop_mates(us, to))
        })
    }

    /// Whether a pawn of `us` dropped on `to` would mate.
    #[inline(always)]
    pub(super) fn pawn_drop_mates(&self, us: Color, to: Square) -> bool {
        let pawn = Piece::new(us, Kind::PAWN);
        let king = attacks::steps(pawn, to) & self.pieces(!us, Kind::KING);
        // The king takes an unguarded pawn, which settles nearly every case.
        king.any()
            && self.attackers(us, to, self.occupied()).any()
            && self.is_mated_by_drop(pawn, to, king.first())
    }

    #[inline(never)]
    fn is_mated_by_drop(&self, pawn: Piece, to: Square, king: Square) -> bool {
        let mut after = *self;
        after.toggle(Square::NONE, pawn, to, pawn, Piece::NONE);
        // Nothing can be dropped between a pawn and the king, so the hand does not matter.
        after.is_mated(!pawn.color(), king, Hand::EMPTY)
    }
}
