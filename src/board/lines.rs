//! Files, ranks and diagonals as 9-bit masks.
//!
//! A square's *place* on its rank is its file, and on any other line its rank. Two multiplications
//! gather a line's bits of a bitboard into a mask by place, so sliders need only small tables.

use crate::support::const_for;
use crate::types::{Bitboard, Square};

/// A bitboard is gathered in two parts, split here, to leave room for the products.
const SPLIT: u32 = 45;
/// The products put place 0 on this bit.
const GATHERED: u32 = 64 - 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    File,
    Rank,
    Diagonal,
    AntiDiagonal,
}

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Line {
    squares: Bitboard,
    masks: [u64; 2],
    multipliers: [u64; 2],
    /// The square at each place is `start + place * stride`, wrapping.
    pub start: u16,
    pub stride: u16,
}

/// A line, and the place of one square on it.
#[derive(Clone, Copy)]
pub struct Crossing {
    line: u8,
    place: u8,
}

/// Line 0 is empty, for `Square::NONE`; 9 files, 9 ranks and twice 17 diagonals follow.
const LINE_SLOTS: usize = 64;

static CROSSINGS: [[Crossing; 4]; Square::TABLE] = {
    let mut table = [[Crossing { line: 0, place: 0 }; 4]; Square::TABLE];
    const_for!(square in 0..Square::COUNT => {
        let (file, rank) = (square as u8 / 9, square as u8 % 9);
        table[square] = [
            Crossing { line: 1 + file, place: rank },
            Crossing { line: 10 + rank, place: file },
            Crossing { line: 19 + 8 + file - rank, place: rank },
            Crossing { line: 36 + file + rank, place: rank },
        ];
    });
    table
};

static LINES: [Line; LINE_SLOTS] = {
    const STRIDES: [i16; 4] = [1, 9, 10, -8];
    let empty =
        Line { squares: Bitboard::EMPTY, masks: [0; 2], multipliers: [0; 2], start: 0, stride: 0 };
    let mut table = [empty; LINE_SLOTS];
    const_for!(square in 0..Square::COUNT => {
        const_for!(axis in 0..4 => {
            let Crossing { line, place } = CROSSINGS[square][axis];
            let line = &mut table[line as usize];
            let (part, bit) = (square / SPLIT as usize, square as u32 % SPLIT);
            line.squares = line.squares.with(Square::at(square));
            line.masks[part] |= 1 << bit;
            line.multipliers[part] |= 1 << (GATHERED + place as u32 - bit);
            line.stride = STRIDES[axis] as u16;
            line.start = (square as i16 - place as i16 * STRIDES[axis]) as u16;
        });
    });
    table
};

/// By a slider's place and the occupancy of the inner seven: the places it attacks.
static REACH: [[u16; 128]; 16] = {
    let mut table = [[0; 128]; 16];
    const_for!(place in 0..9usize => {
        const_for!(inner in 0..128usize => {
            let (stops, mut low, mut high) = (inner << 1, place.saturating_sub(1), place + 1);
            while low > 0 && stops >> low & 1 == 0 {
                low -= 1;
            }
            while high < 8 && stops >> high & 1 == 0 {
                high += 1;
            }
            table[place][inner] = ((2 << high) - (1 << low)) & !(1 << place) & 0x1ff;
        });
    });
    table
};

/// A mask as whole ranks, and as whole files.
static SPREAD: [[Bitboard; 512]; 2] = {
    let mut table = [[Bitboard::EMPTY; 512]; 2];
    let rank_1 = Bitboard::ALL.bits() / 0x1ff;
    const_for!(mask in 1..512usize => {
        let others = table[1][mask & (mask - 1)].bits();
        table[0][mask] = Bitboard::from_bits(rank_1 * mask as u128);
        table[1][mask] = Bitboard::from_bits(others | 0x1ff << (9 * mask.trailing_zeros()));
    });
    table
};

impl Line {
    /// The places of this line that are in `set`.
    #[inline(always)]
    pub fn gather(&self, set: Bitboard) -> usize {
        let (low, high) = (set.bits() as u64, (set.bits() >> SPLIT) as u64);
        let low = (low & self.masks[0]).wrapping_mul(self.multipliers[0]);
        let high = (high & self.masks[1]).wrapping_mul(self.multipliers[1]);
        ((low | high) >> GATHERED) as usize
    }
}

impl Crossing {
    #[inline(always)]
    pub fn of(square: Square, axis: Axis) -> Self {
        CROSSINGS[square.index()][axis as usize]
    }

    /// The two lines of a bishop, or else of a rook, with no branch.
    #[inline(always)]
    pub fn pair(square: Square, diagonal: bool) -> [Self; 2] {
        CROSSINGS[square.index()].as_chunks().0[usize::from(diagonal)]
    }

    #[inline(always)]
    pub fn line(self) -> &'static Line {
        &LINES[usize::from(self.line) % LINE_SLOTS]
    }

    /// The places that a slider here attacks.
    #[inline(always)]
    pub fn reach(self, occupied: Bitboard) -> usize {
        REACH[usize::from(self.place) % 16][(self.line().gather(occupied) >> 1) % 128].into()
    }

    /// The squares that a slider here attacks. `is_rank` tells whether the line is a rank.
    #[inline(always)]
    pub fn attacks(self, is_rank: bool, occupied: Bitboard) -> Bitboard {
        SPREAD[usize::from(is_rank)][self.reach(occupied) % 512] & self.line().squares
    }
}
