//! The moves that a piece has on an empty board, in the order that every tier lists them.
//!
//! A group of candidates is sixteen words: the plain moves to eight squares, and then the promotions
//! to the same. A stepper has one group and a slider two, and a mask says which of them are moves.

use crate::board::attacks;
use crate::board::lines::Line;
use crate::board::movegen::rows::{Steps, WINDOW_OFFSETS};
use crate::support::const_for;
use crate::types::{Bitboard, Kind, Move, Piece, Square};

/// By whether non-promotions are pruned, by piece and by square.
type Table<T> = [[[T; Square::TABLE]; Piece::TABLE]; 2];

/// What to add to [`STEP_GROUP`], and the mask.
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct Stepper(pub [u16; 2]);

/// A window without its centre, twice over for two steppers.
pub static STEP_GROUP: [u16; 32] = {
    let mut words = [0; _];
    const_for!(lane in 0..32 => {
        words[lane] = WINDOW_OFFSETS[lane % 8 + lane % 8 / 4] | promotion(lane);
    });
    words
};

/// Each candidate's bit in the mask of its group.
pub static MASK_BITS: [u16; 32] = {
    let mut words = [0; _];
    const_for!(lane in 0..32 => { words[lane] = 1 << (lane % 16) });
    words
};

/// What turns the plain moves of two lines, each there twice, into two groups.
pub static PROMOTIONS: [u16; 32] = {
    let mut words = [0; _];
    const_for!(lane in 0..32 => { words[lane] = promotion(lane) });
    words
};

const fn promotion(lane: usize) -> u16 {
    if lane % 16 < 8 { 0 } else { Move::PROMOTION }
}

/// Two lines through a square. It fills one cache line.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Slides {
    /// The plain moves along each. Off the board, they end on `Square::NONE`.
    pub moves: [u16; 16],
    /// For each candidate, those of its line whose destinations it passes over.
    pub passed: [u8; 32],
}

static STEPPERS: Table<Stepper> = {
    let mut table = [[[Stepper([0; 2]); _]; _]; _];
    const_for!(at in 0..2 * Piece::TABLE * Square::COUNT => {
        let (prune, piece, from) = case(at);
        let base = Steps::of(piece, from).base;
        let mut moves = [0; 8];
        const_for!(lane in 0..8 => { moves[lane] = STEP_GROUP[lane].wrapping_add(base) });
        let mask = group_mask(piece, from, &moves, attacks::steps(piece, from), prune);
        table[prune as usize][piece.index()][from.index()] = Stepper([base, mask]);
    });
    table
};

static SLIDES: [[Slides; 2]; Square::TABLE] = {
    let mut table = [[Slides { moves: [Square::NONE.index() as u16; _], passed: [0; _] }; 2]; _];
    const_for!(from in 0..Square::COUNT => {
        const_for!(axis in 0..4 => {
            let line = &Line::pair(Square::at(from), axis >= 2)[axis % 2];
            table[from][axis / 2].add_line(axis % 2, Square::at(from), line);
        });
    });
    table
};

static SLIDE_MASKS: Table<u32> = {
    let mut table = [[[0; _]; _]; _];
    const_for!(at in 0..2 * Piece::TABLE * Square::COUNT => {
        let (prune, piece, from) = case(at);
        if !piece.kind().slides() {
            continue;
        }
        let lines = Slides::of(piece, from).moves.as_chunks().0;
        const_for!(half in 0..2 => {
            let mask = group_mask(piece, from, &lines[half], attacks::reach(piece, from), prune);
            table[prune as usize][piece.index()][from.index()] |= (mask as u32) << (16 * half);
        });
    });
    table
};

/// Counts through the entries of a [`Table`].
const fn case(at: usize) -> (bool, Piece, Square) {
    (at % 2 == 1, Piece::at(at / 2 % Piece::TABLE), Square::at(at / 2 / Piece::TABLE))
}

/// The candidates that `piece` may play, of those that end on `reach`.
const fn group_mask(
    piece: Piece,
    from: Square,
    moves: &[u16; 8],
    reach: Bitboard,
    prune: bool,
) -> u16 {
    let (kind, color, reach, mut mask) = (piece.kind(), piece.color(), reach.bits(), 0);
    const_for!(lane in 0..8 => {
        let to = Move::from_bits(moves[lane]).to();
        if reach >> to.index() & 1 == 0 {
            continue;
        }
        let promotes = kind.can_promote() && (from.in_far_zone(color) || to.in_far_zone(color));
        let pruned = match kind {
            Kind::PAWN | Kind::BISHOP | Kind::ROOK => prune && promotes,
            Kind::LANCE => prune && to.relative_rank(color) == 2,
            _ => false,
        };
        let plain = to.relative_rank(color) > kind.dead_ranks() && !pruned;
        mask |= (plain as u16) << lane | (promotes as u16) << (8 + lane);
    });
    mask
}

impl Stepper {
    #[inline(always)]
    pub fn of(piece: Piece, from: Square, prune: bool) -> &'static Self {
        &STEPPERS[usize::from(prune)][piece.index()][from.index()]
    }
}

impl Slides {
    #[inline(always)]
    pub const fn of(slider: Piece, from: Square) -> &'static Self {
        &SLIDES[from.index()][slider.kind().slides_diagonally() as usize]
    }

    #[inline(always)]
    pub fn mask(slider: Piece, from: Square, prune: bool) -> u32 {
        SLIDE_MASKS[usize::from(prune)][slider.index()][from.index()]
    }

    const fn add_line(&mut self, half: usize, from: Square, line: &Line) {
        let (squares, mut lane, mut before) = (line.squares.bits(), 0, 0);
        const_for!(place in 0..9u16 => {
            let to = line.start.wrapping_add(line.stride.wrapping_mul(place)) as usize;
            if to == from.index() {
                before = lane;
            } else if to < Square::COUNT && squares >> to & 1 != 0 {
                self.moves[8 * half + lane] = Move::normal(from, Square::at(to), false).bits();
                lane += 1;
            }
        });
        const_for!(lane in 0..8 => {
            let (low, high) = if lane < before { (lane + 1, before) } else { (before, lane) };
            let passed = ((1u16 << high) - (1 << low)) as u8;
            (self.passed[16 * half + lane], self.passed[16 * half + 8 + lane]) = (passed, passed);
        });
    }
}
