//! Whether one move gives check. A search asks this of every move, so two lookups settle most.

use super::{Board, attacks};
use crate::support::const_for;
use crate::types::{Bitboard, Color, Kind, Move, Piece, Square};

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
    /// For a legal move.
    #[inline(always)]
    pub fn gives_check(&self, mv: Move) -> bool {
        let (us, aims) = (self.turn(), &AIMS[self.kings[!self.turn()].index()]);
        let (from, added) = SOURCES[usize::from(mv.bits() >> Move::ORIGIN_SHIFT)];
        let after =
            self.piece_at(from).with_bits_of(added).with_bits_of(Piece::new(us, Kind::NONE));
        let target = aims[mv.to().index()];
        let aimed = target >> after.bits() & 1;
        if (aimed & target & DISTANT) | (aims[from.index()] & SHIELDS) == 0 {
            return aimed != 0;
        }
        self.opens_line_to_king(from, mv.to(), aimed != 0)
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
