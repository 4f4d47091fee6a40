//! Tables that turn a 9-bit mask of destinations into a row of moves.

use super::sink::Row;
use crate::board::attacks;
use crate::board::lines::MASKS;
use crate::support::{Below, const_for};
use crate::types::{Bitboard, Kind, Move, Piece, Square};

/// For each mask, `values` at its first eight bits.
const fn rows(values: [u16; 9], flag: u16) -> [Row; MASKS] {
    let mut table = [Row([0; 8]); MASKS];
    const_for!(mask in 0..MASKS => {
        let (mut left, mut lane) = (mask, 0);
        while left != 0 && lane < 8 {
            table[mask].0[lane] = values[left.trailing_zeros() as usize] | flag;
            (left, lane) = (left & (left - 1), lane + 1);
        }
    });
    table
}

/// The squares of a window, counted from its lowest corner.
pub const WINDOW_OFFSETS: [u16; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];
const WINDOW_CENTRE: usize = 10;

static PLACES: [Row; MASKS] = rows([0, 1, 2, 3, 4, 5, 6, 7, 8], 0);
static WINDOW_SQUARES: [[Row; MASKS]; 2] =
    [rows(WINDOW_OFFSETS, 0), rows(WINDOW_OFFSETS, Move::PROMOTION)];
static COUNTS: [Below<16>; MASKS] = {
    let mut table = [Below::new(0); MASKS];
    const_for!(mask in 0..MASKS => { table[mask] = Below::new(mask.count_ones() as u8) });
    table
};

/// The places on a line that are in `mask`.
#[inline(always)]
pub fn places(mask: usize) -> Row {
    PLACES[mask % MASKS]
}

/// The offsets in a window that are in `mask`.
#[inline(always)]
pub fn window_squares(mask: usize, promoting: bool) -> Row {
    WINDOW_SQUARES[usize::from(promoting)][mask % MASKS]
}

/// From a table, since the portable tier has no instruction for it.
#[inline(always)]
pub fn count(mask: usize) -> usize {
    COUNTS[mask % MASKS].get().into()
}

/// Calls `add` with the squares of `set` on each file, and their count. No file is full.
#[inline(always)]
pub fn for_each_file(set: Bitboard, mut add: impl FnMut(Row, usize)) {
    for file in 0..9 {
        let mask = set.files_from(file) as usize;
        add(places(mask).plus(9 * file), count(mask));
    }
}

/// The steps of one piece on one square, as masks of a 3x3 window. A knight's window is centred on
/// the square ahead of it.
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Steps {
    pub plain: u16,
    pub promoting: u16,
    /// A move is this plus the window offset of its destination.
    pub base: u16,
    second_word: bool,
    shift: u8,
}

/// A set of targets in two overlapping words, so that any window is one shift away.
#[derive(Clone, Copy)]
pub struct Windows([u64; 2]);

/// The first centre whose window is read from the second word.
const SECOND_WORD: usize = 44;

impl Windows {
    #[inline(always)]
    pub fn of(targets: Bitboard) -> Self {
        let second = targets.word_from((SECOND_WORD - WINDOW_CENTRE) as u32);
        Self([targets.word_from(0) << WINDOW_CENTRE, second])
    }

    /// The targets in the window of `steps`.
    #[inline(always)]
    pub fn mask(&self, steps: &Steps) -> usize {
        const THREE_BY_THREE: u32 = 0b111 | 0b111 << 9 | 0b111 << 18;
        // Lines the three columns up at the top of 32 bits.
        const GATHER: u32 = 1 << 23 | 1 << 17 | 1 << 11;
        let window = self.0[usize::from(steps.second_word)].wrapping_shr(steps.shift.into());
        ((window as u32 & THREE_BY_THREE).wrapping_mul(GATHER) >> 23) as usize
    }
}

/// By piece first, so that the rows in use fill their cache lines.
static STEPS: [[Steps; Square::TABLE]; Piece::TABLE] = {
    let none = Steps { plain: 0, promoting: 0, base: 0, second_word: false, shift: 0 };
    let mut table = [[none; Square::TABLE]; Piece::TABLE];
    const_for!(from in 0..Square::COUNT => {
        const_for!(piece in 0..Piece::TABLE => {
            if attacks::steps(Piece::at(piece), Square::at(from)).any() {
                table[piece][from] = Steps::new(Piece::at(piece), Square::at(from));
            }
        });
    });
    table
};

impl Steps {
    #[inline(always)]
    pub const fn of(piece: Piece, from: Square) -> &'static Self {
        &STEPS[piece.index()][from.index()]
    }

    const fn new(piece: Piece, from: Square) -> Self {
        let (color, mut centre) = (piece.color(), from.index());
        if matches!(piece.kind(), Kind::KNIGHT) {
            centre = if color.is_white() { centre + 1 } else { centre - 1 };
        }
        let targets = attacks::steps(piece, from).bits();
        let zone = if from.in_far_zone(color) { Bitboard::ALL } else { Bitboard::far_zone(color) };
        let promoting = if piece.kind().can_promote() { targets & zone.bits() } else { 0 };
        let origin = (from.index() << Move::ORIGIN_SHIFT) + centre;
        Self {
            plain: window_mask(targets & !Bitboard::dead_for(piece).bits(), centre),
            promoting: window_mask(promoting, centre),
            base: origin.wrapping_sub(WINDOW_CENTRE) as u16,
            second_word: centre >= SECOND_WORD,
            shift: (centre % SECOND_WORD) as u8,
        }
    }
}

const fn window_mask(targets: u128, centre: usize) -> u16 {
    let window = targets << WINDOW_CENTRE >> centre;
    ((window & 0o7) | (window >> 6 & 0o70) | (window >> 12 & 0o700)) as u16
}
