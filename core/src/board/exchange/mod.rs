//! Static exchange evaluation: a move, and then captures on its destination, cheapest piece first,
//! with either side free to stop. Pins and later promotions are ignored; a king captures only what is
//! unguarded.

#[cfg(target_arch = "x86_64")]
mod rays;

use std::hint::select_unpredictable;

use super::Board;
use crate::support::cpu::tiered;
use crate::types::{Bitboard, Color, Kind, Move, Piece, Square};

/// What losing each kind costs. The entries of the king and of no piece are not read.
pub type PieceValues = [i32; Kind::TABLE];

pub const DEFAULT_PIECE_VALUES: PieceValues =
    [0, 100, 300, 400, 500, 800, 1000, 600, 0, 600, 600, 600, 600, 1100, 1300, 0];

/// More than any exchange can win back.
const KING_VALUE: i64 = 1 << 40;

/// For a piece that is there.
#[inline(always)]
fn value(values: &PieceValues, kind: Kind) -> i64 {
    select_unpredictable(kind == Kind::KING, KING_VALUE, values[kind.index()].into())
}

/// What `mv` gains by its capture and its promotion, and the value of the piece it puts at stake.
#[inline(always)]
fn opening(board: &Board, mv: Move, values: &PieceValues) -> (i64, i64) {
    let listed = |piece: Piece| i64::from(values[piece.kind().index()]);
    let (before, captured) = (board.position().moving_piece(mv), board.piece_at(mv.to()));
    let after = before.promoted_if(mv.is_promotion());
    let promotion = listed(after) - listed(before);
    let capture = select_unpredictable(captured.is_none(), 0, listed(captured));
    (capture + promotion, value(values, after.kind()))
}

/// The captures on a square.
struct Exchange<'a> {
    board: &'a Board,
    values: &'a PieceValues,
    square: Square,
    /// The pieces that have not left for it.
    staying: Bitboard,
}

impl<'a> Exchange<'a> {
    #[inline(always)]
    fn after(board: &'a Board, mv: Move, values: &'a PieceValues) -> Self {
        let staying = board.placement().occupied().without(mv.origin());
        Self { board, values, square: mv.to(), staying }
    }

    /// Plays the cheapest capture of `side`, from the lowest square of equals, and returns the value
    /// of the piece that made it.
    #[inline(always)]
    fn capture(&mut self, side: Color) -> Option<i64> {
        let mut best = i64::MAX;
        for from in self.board.placement().attackers(side, self.square, self.staying) & self.staying
        {
            let kind = self.board.piece_at(from).kind();
            best = best.min(value(self.values, kind) << 7 | from.index() as i64);
        }
        self.staying = self.staying.without(Square::at(best as usize));
        (best != i64::MAX).then_some(best >> 7)
    }
}

tiered! {
    up_to Avx512;
    fn reaches(_cpu: impl Cpu, board: &Board, mv: Move, threshold: i32, values: &PieceValues) -> bool {
        let (gain, at_stake) = opening(board, mv, values);
        // How far the mover is above the threshold if the captures stop now.
        let surplus = gain - i64::from(threshold);
        if (surplus < 0) | (surplus >= at_stake) {
            return surplus >= 0;
        }
        // Nearly always the piece is unguarded or has one enemy at most, in no predictable order.
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = _cpu.avx2() {
            let round = rays::FirstRound::of(cpu, _cpu.avx512(), &board.position().squares, board.turn(), mv.origin(), mv.to());
            if round.enemies * u32::from(round.is_guarded) < 2 {
                let pays = surplus + value(values, round.enemy) >= at_stake;
                return (round.enemies == 0) | (round.is_guarded & (round.is_blocked | pays));
            }
        }
        holds(board, mv, values, surplus, at_stake)
    }
}

tiered! {
    /// Whether a `surplus` that is less than the piece `at_stake` outlasts the captures.
    fn holds(board: &Board, mv: Move, values: &PieceValues, surplus: i64, at_stake: i64) -> bool {
        let (us, mut exchange) = (board.turn(), Exchange::after(board, mv, values));
        let (mut surplus, mut ours) = (surplus, at_stake);
        loop {
            let Some(theirs) = exchange.capture(!us) else { return true };
            surplus += theirs - ours;
            if surplus < 0 {
                return false;
            }
            let Some(next) = exchange.capture(us) else { return false };
            if surplus >= next {
                return true;
            }
            ours = next;
        }
    }
}

impl Board {
    /// Whether the mover gains at least `threshold` by the exchange that a legal `mv` starts.
    #[inline(always)]
    pub fn exchange_reaches(&self, mv: Move, threshold: i32, values: &PieceValues) -> bool {
        reaches(self, mv, threshold, values)
    }

    /// What the mover gains by that exchange.
    pub fn exchange_value(&self, mv: Move, values: &PieceValues) -> i64 {
        let (mut gain, mut at_stake) = opening(self, mv, values);
        let (us, mut exchange) = (self.turn(), Exchange::after(self, mv, values));
        // Each side can stop before its turn, which bounds the result from its own side.
        let (mut least, mut most, mut side) = (i64::MIN, i64::MAX, !us);
        loop {
            let now = gain.clamp(least, most);
            let Some(next) = exchange.capture(side) else { return now };
            if side == us {
                (least, gain) = (now, gain + at_stake);
            } else {
                (most, gain) = (now, gain - at_stake);
            }
            (at_stake, side) = (next, !side);
        }
    }
}
