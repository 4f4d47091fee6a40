//! Files, ranks and diagonals as 9-bit masks.
//!
//! A square's *place* on its rank is its file, and on any other line its rank. Two multiplications
//! gather a line's bits of a bitboard into a mask by place, so sliders need only small tables.

use std::hint::select_unpredictable;

use crate::support::{Below, const_for};
use crate::types::{Bitboard, Color, Square};

/// A bitboard is gathered in two parts, split here, to leave room for the products.
const SPLIT: u32 = 45;
/// The products put place 0 on this bit.
const GATHERED: u32 = 64 - 9;
pub const MASKS: usize = 512;

/// A bitboard made ready for gathering.
#[derive(Clone, Copy)]
pub struct Parts([u64; 2]);

impl Parts {
    #[inline(always)]
    pub fn of(set: Bitboard) -> Self {
        Self([set.word_from(0), set.word_from(SPLIT)])
    }
}

/// One of the four lines through a square. It fills one cache line.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Line {
    pub squares: Bitboard,
    masks: [u64; 2],
    multipliers: [u64; 2],
    /// The square's own place.
    own: Below<16>,
    /// The square at each place is `start + place * stride`, wrapping.
    pub start: u16,
    pub stride: u16,
    /// By colour: the places to which a move from the square may promote.
    pub promoting: [u16; 2],
}

/// By square: its file and rank, and its two diagonals. The lines of `Square::NONE` are empty.
static LINES: [[[Line; 2]; 2]; Square::TABLE] = {
    const STEPS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];
    let mut table = [[[Line::EMPTY; 2]; 2]; Square::TABLE];
    const_for!(square in 0..Square::COUNT => {
        const_for!(axis in 0..4 => {
            table[square][axis / 2][axis % 2] = Line::through(Square::at(square), STEPS[axis]);
        });
    });
    table
};

/// By a slider's place and the occupied places: those that it attacks.
static REACH: [[u16; MASKS]; 16] = {
    let mut table = [[0; MASKS]; _];
    const_for!(place in 0..9usize => {
        const_for!(stops in 0..MASKS => {
            let (mut low, mut high) = (place.saturating_sub(1), place + 1);
            while low > 0 && stops >> low & 1 == 0 {
                low -= 1;
            }
            while high < 8 && stops >> high & 1 == 0 {
                high += 1;
            }
            table[place][stops] = ((2 << high) - (1 << low)) & !(1 << place) & 0x1ff;
        });
    });
    table
};

/// A mask as whole ranks, and as whole files.
static SPREAD: [[Bitboard; MASKS]; 2] = {
    let mut table = [[Bitboard::EMPTY; MASKS]; 2];
    let rank_1 = Bitboard::ALL.bits() / 0x1ff;
    const_for!(mask in 1..MASKS => {
        let others = table[1][mask & (mask - 1)].bits();
        table[0][mask] = Bitboard::from_bits(rank_1 * mask as u128);
        table[1][mask] = Bitboard::from_bits(others | 0x1ff << (9 * mask.trailing_zeros()));
    });
    table
};

impl Line {
    const EMPTY: Self = Self {
        squares: Bitboard::EMPTY,
        masks: [0; 2],
        multipliers: [0; 2],
        own: Below::new(0),
        start: 0,
        stride: 0,
        promoting: [0; 2],
    };

    const fn through(origin: Square, (files, ranks): (i8, i8)) -> Self {
        let own = if ranks == 0 { origin.file() } else { origin.rank() } as i8 - 1;
        let stride = 9 * files as i16 + ranks as i16;
        let start = origin.index() as i16 - own as i16 * stride;
        let mut line = Self {
            own: Below::new(own as u8),
            start: start as u16,
            stride: stride as u16,
            ..Self::EMPTY
        };
        const_for!(place in 0..9i8 => {
            let away = place - own;
            let Some(square) = origin.offset(away * files, away * ranks) else { continue };
            let (part, bit) = (square.index() / SPLIT as usize, square.index() as u32 % SPLIT);
            line.squares = Bitboard::from_bits(line.squares.bits() | 1 << square.index());
            line.masks[part] |= 1 << bit;
            line.multipliers[part] |= 1 << (GATHERED + place as u32 - bit);
            line.promoting[0] |= ((origin.rank() <= 3 || square.rank() <= 3) as u16) << place;
            line.promoting[1] |= ((origin.rank() >= 7 || square.rank() >= 7) as u16) << place;
        });
        line
    }

    /// The two diagonals through a square, or else its file and its rank.
    #[inline(always)]
    pub const fn pair(square: Square, diagonal: bool) -> &'static [Self; 2] {
        &LINES[square.index()][diagonal as usize]
    }

    /// The places of this line that are in `set`.
    #[inline(always)]
    pub fn gather(&self, set: Parts) -> usize {
        let part = |at: usize| (set.0[at] & self.masks[at]).wrapping_mul(self.multipliers[at]);
        ((part(0) | part(1)) >> GATHERED) as usize
    }

    /// The places that a slider on the square attacks.
    #[inline(always)]
    pub fn reach(&self, occupied: Parts) -> usize {
        REACH[usize::from(self.own.get())][self.gather(occupied)].into()
    }

    /// On the file through `square`: the places ahead of it for `color`, and maybe its own.
    #[inline(always)]
    pub fn ahead_of(&self, square: Square, color: Color) -> usize {
        let above = (1 << (square.index() as u16 - self.start)) - 1;
        select_unpredictable(color.is_white(), !above, above)
    }

    /// The squares that a slider attacks along both lines of a [`pair`](Self::pair).
    #[inline(always)]
    pub fn attacks(square: Square, diagonal: bool, occupied: Parts) -> Bitboard {
        let [first, second] = Self::pair(square, diagonal);
        let along = |line: &Self, is_rank| {
            SPREAD[usize::from(is_rank)][line.reach(occupied) % MASKS] & line.squares
        };
        along(first, false) | along(second, !diagonal)
    }
}
