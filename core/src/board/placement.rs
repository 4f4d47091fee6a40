//! Where the pieces stand, as bitboards. It holds any diagram.

use super::{attacks, planes};
use crate::support::cpu::{Cpu, Portable};
use crate::types::{Bitboard, Color, Kind, Mailbox, Piece, Square};

/// Kinds that move alike share a bitboard. Group 0 absorbs the updates for "no piece".
const GROUP_OF: [u8; Kind::TABLE] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 7, 7, 7, 7, 9, 10, 0];
const GROUPS: usize = 11;

#[derive(Clone, Copy)]
pub struct Placement {
    by_color: [Bitboard; 2],
    by_group: [Bitboard; GROUPS],
}

impl Placement {
    #[inline(always)]
    pub fn of(mailbox: &Mailbox) -> Self {
        Self::of_on(Portable, mailbox)
    }

    #[inline(always)]
    pub(super) fn of_on(cpu: impl Cpu, mailbox: &Mailbox) -> Self {
        let [one, two, four, eight, white] = planes::of(cpu, mailbox);
        let (one_only, two_only, both) = (one.except(two), two.except(one), one & two);
        let low = one | two;
        let (bishops, rooks) = (four & one_only, four & two_only);
        let minors = low.except(four) | four.except(low);
        let unpromoted_minors = minors.except(eight);
        Self {
            by_color: [(low | four | eight).except(white), white],
            by_group: [
                Bitboard::EMPTY,
                unpromoted_minors & one_only,
                unpromoted_minors & two_only,
                unpromoted_minors & both,
                unpromoted_minors & four,
                bishops.except(eight),
                rooks.except(eight),
                (four & both) | (minors & eight),
                eight.except(low | four),
                bishops & eight,
                rooks & eight,
            ],
        }
    }

    /// Plays a move, or takes the same move back. `from` is `Square::NONE` for a drop.
    #[inline(always)]
    pub fn toggle(&mut self, from: Square, before: Piece, to: Square, after: Piece, taken: Piece) {
        let (us, from, to) = (after.color(), Bitboard::of(from), Bitboard::of(to));
        self.by_color[us] ^= from | to;
        self.by_color[!us] ^= to.only_if(!taken.is_none());
        self.by_group[group(before.kind())] ^= from;
        self.by_group[group(after.kind())] ^= to;
        self.by_group[group(taken.kind())] ^= to;
    }

    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    #[inline(always)]
    pub fn of_color(&self, color: Color) -> Bitboard {
        self.by_color[color]
    }

    /// The pieces of both colours that move as `kind` does: golds include promoted minor pieces.
    #[inline(always)]
    pub fn moving_as(&self, kind: Kind) -> Bitboard {
        self.by_group[group(kind)]
    }

    #[inline(always)]
    pub fn pieces(&self, color: Color, kind: Kind) -> Bitboard {
        self.of_color(color) & self.moving_as(kind)
    }

    /// Bishops and horses.
    #[inline(always)]
    pub fn bishops(&self) -> Bitboard {
        self.moving_as(Kind::BISHOP) | self.moving_as(Kind::HORSE)
    }

    /// Rooks and dragons.
    #[inline(always)]
    pub fn rooks(&self) -> Bitboard {
        self.moving_as(Kind::ROOK) | self.moving_as(Kind::DRAGON)
    }

    #[inline(always)]
    pub fn sliders(&self) -> Bitboard {
        self.moving_as(Kind::LANCE) | self.bishops() | self.rooks()
    }

    /// What attacks all its neighbours: kings, horses and dragons.
    #[inline(always)]
    pub fn king_like(&self) -> Bitboard {
        self.moving_as(Kind::KING) | self.moving_as(Kind::HORSE) | self.moving_as(Kind::DRAGON)
    }

    /// The pieces of `color` that attack `square` by a step or jump.
    #[inline(always)]
    pub fn step_attackers(&self, color: Color, square: Square) -> Bitboard {
        // A piece attacks a square if the other side's like piece there would attack it.
        let origins = attacks::reach_by_kind(!color, square);
        let mut found = origins[Kind::KING.index()] & self.king_like();
        for kind in [Kind::PAWN, Kind::KNIGHT, Kind::SILVER, Kind::GOLD] {
            found |= origins[kind.index()] & self.moving_as(kind);
        }
        found & self.of_color(color)
    }

    /// The sliders of `color` that would attack `square` on an empty board.
    #[inline(always)]
    pub fn snipers(&self, color: Color, square: Square) -> Bitboard {
        let origins = attacks::reach_by_kind(!color, square);
        let lances = origins[Kind::LANCE.index()] & self.moving_as(Kind::LANCE);
        let bishops = origins[Kind::BISHOP.index()] & self.bishops();
        let rooks = origins[Kind::ROOK.index()] & self.rooks();
        (lances | bishops | rooks) & self.of_color(color)
    }

    /// The pieces of `color` that attack `square` when `occupied` blocks the sliders.
    #[inline(always)]
    pub fn attackers(&self, color: Color, square: Square, occupied: Bitboard) -> Bitboard {
        let mut found = self.step_attackers(color, square);
        for sniper in self.snipers(color, square) {
            let open = (attacks::between(square, sniper) & occupied).is_empty();
            found |= Bitboard::of(sniper).only_if(open);
        }
        found
    }

    /// The empty squares on which `color` may drop `kind`, king safety and pawn-drop mate aside.
    #[inline(always)]
    pub fn drop_squares(&self, color: Color, kind: Kind) -> Bitboard {
        let pawn_files = self.pieces(color, Kind::PAWN).whole_files().only_if(kind == Kind::PAWN);
        !(self.occupied() | Bitboard::last_ranks(color, kind.dead_ranks()) | pawn_files)
    }
}

#[inline(always)]
fn group(kind: Kind) -> usize {
    GROUP_OF[kind.index()].into()
}
