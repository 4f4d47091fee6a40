//! Whether one move gives check. A search asks this of every move, so two lookups settle most.

use std::mem::MaybeUninit;

use super::{Board, attacks};
use crate::support::cpu::{Cpu, Portable, tiered};
use crate::support::{const_for, rarely};
use crate::types::{Bitboard, Kind, Move, Piece, Square};

/// In [`AIMS`], in the place of "no piece": pieces could stand between the square and the king.
const DISTANT: u32 = 1;
/// In the place of another piece that does not exist: a slider could be behind the square.
const SHIELDS: u32 = 1 << 15;

/// By the king's square and another: a bit for each piece that attacks it from there on an empty board.
static AIMS: [[u32; Square::TABLE]; Square::TABLE] = {
    let mut table = [[0; Square::TABLE]; Square::TABLE];
    const_for!(king in 0..Square::COUNT => {
        const_for!(piece in 0..Piece::TABLE => {
            let mut origins = attacks::reach(Piece::at(piece).opposite(), Square::at(king)).bits();
            while origins != 0 {
                table[king][origins.trailing_zeros() as usize] |= 1 << piece;
                origins &= origins - 1;
            }
        });
        const_for!(square in 0..Square::COUNT => {
            let (at, other) = (Square::at(king), Square::at(square));
            let is_distant = attacks::ray(at, other).bits() & attacks::ray(other, at).bits() != 0;
            let shields = attacks::beyond(at, other).any();
            table[king][square] |= (DISTANT * is_distant as u32) | (SHIELDS * shields as u32);
        });
    });
    table
};

/// What settles, once for a position, which of its moves give check.
pub struct CheckSquares {
    /// The enemy king, or `Square::NONE`.
    pub king: Square,
    /// The mover's pieces that uncover a check by leaving the line to that king.
    pub discoverers: Bitboard,
    /// Where its pieces can slide, along files and ranks and along diagonals, if that came for free.
    pub(super) slid_to: Option<[Bitboard; 2]>,
    origins: &'static [Bitboard; Kind::TABLE],
    seen: Bitboard,
}

/// Square `n` is bit `n` of a set's two words.
type Listed = [MaybeUninit<[u64; 2]>; Kind::TABLE + 1];

tiered! {
    up_to Avx512;
    fn list(cpu: impl Cpu, board: &Board, sets: &mut Listed) {
        // Only with the wider shifts do the fills beat the tables here, where nothing else needs them.
        let checks = match cpu.avx512() {
            Some(cpu) => CheckSquares::of(cpu, board),
            None => CheckSquares::of(Portable, board),
        };
        let words = |set: Bitboard| MaybeUninit::new(set.words().shifted(-1).get());
        let of = |kind| words(checks.of_kind(kind));
        let (none, gold) = (words(Bitboard::EMPTY), of(Kind::GOLD));
        *sets = [
            none, of(Kind::PAWN), of(Kind::LANCE), of(Kind::KNIGHT), of(Kind::SILVER), of(Kind::BISHOP),
            of(Kind::ROOK), gold, none, gold, gold, gold, gold, of(Kind::HORSE), of(Kind::DRAGON), none,
            words(checks.discoverers),
        ];
    }
}

impl CheckSquares {
    #[inline(always)]
    pub fn of(_cpu: impl Cpu, board: &Board) -> Self {
        let (us, placement) = (board.turn(), board.placement());
        let (king, occupied) = (board.kings[!us], placement.occupied());
        let origins = attacks::reach_by_kind(!us, king);
        let jumps = origins[Kind::KNIGHT.index()];
        #[cfg(target_arch = "x86_64")]
        {
            use super::slides::Slides;
            let sight = Slides::of_queens(_cpu, Bitboard::of(king), occupied);
            if let Some((sight, slides)) = sight.zip(Slides::of(_cpu, placement, us, occupied)) {
                let discoverers = sight.meeting(slides).all() & placement.of_color(us);
                let slid_to = Some([slides.straight(), slides.diagonal()]);
                return Self { king, discoverers, slid_to, origins, seen: sight.all() | jumps };
            }
        }
        let (discoverers, seen) =
            (placement.discoverers(us, king), attacks::in_sight(king, occupied));
        Self { king, discoverers, slid_to: None, origins, seen: seen | jumps }
    }

    /// Writes [`of_kind`](Self::of_kind) for every kind, and then the discoverers.
    #[inline(always)]
    pub fn listed(board: &Board, sets: &mut Listed) {
        list(board, sets)
    }

    /// From where the mover's `kind` attacks the king: it would on an empty board, and the king sees it.
    #[inline(always)]
    pub fn of_kind(&self, kind: Kind) -> Bitboard {
        self.origins[kind.index()] & self.seen
    }
}

impl Board {
    /// For a legal move.
    #[inline(always)]
    pub fn gives_check(&self, mv: Move) -> bool {
        let aims = &AIMS[self.kings[!self.turn()].index()];
        let (from, after) = self.mover(mv);
        let target = aims[mv.to().index()];
        let aimed = target >> after.bits() & 1;
        if (aimed & target & DISTANT) | (aims[from.index()] & SHIELDS) == 0 {
            return aimed != 0;
        }
        rarely(self).opens_line_to_king(from, mv.to(), aimed != 0)
    }

    /// As `extern "C"` it cannot unwind, so that an export can end by jumping to it.
    #[inline(never)]
    extern "C" fn opens_line_to_king(&self, from: Square, to: Square, is_aimed: bool) -> bool {
        let (us, king) = (self.turn(), self.kings[!self.turn()]);
        let occupied = self.placement.occupied().without(from) | Bitboard::of(to);
        let is_open = |square| (attacks::between(king, square) & occupied).is_empty();
        let behind = self.placement.snipers(us, king) & attacks::beyond(king, from);
        (is_aimed & is_open(to)) | behind.into_iter().any(is_open)
    }
}
