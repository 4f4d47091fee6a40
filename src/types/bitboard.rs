//! Sets of squares.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::{Color, Piece, Square};
use crate::support::const_for;

const ALL: u128 = (1 << Square::COUNT) - 1;
const FILE_1: u128 = 0x1ff;
const RANK_1: u128 = ALL / FILE_1;
const RANK_9: u128 = RANK_1 << 8;

/// Bit `n` is square `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Bitboard(u128);

static SINGLE: [Bitboard; Square::TABLE] = {
    let mut table = [Bitboard::EMPTY; Square::TABLE];
    const_for!(index in 0..Square::COUNT => { table[index] = Bitboard(1 << index) });
    table
};

impl Bitboard {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(ALL);

    #[inline(always)]
    pub const fn from_bits(bits: u128) -> Self {
        Self(bits & ALL)
    }

    #[inline(always)]
    pub const fn bits(self) -> u128 {
        self.0
    }

    /// Empty for `Square::NONE`.
    #[inline(always)]
    pub const fn of(square: Square) -> Self {
        SINGLE[square.index()]
    }

    /// The `count` ranks farthest from `color`, up to three.
    #[inline(always)]
    pub const fn last_ranks(color: Color, count: u8) -> Self {
        static RANKS: [[u128; 4]; 2] = [
            [0, RANK_1, RANK_1 * 0b11, RANK_1 * 0b111],
            [0, RANK_9, (RANK_1 * 0b11) << 7, (RANK_1 * 0b111) << 6],
        ];
        Self(RANKS[color as usize][count as usize % 4])
    }

    /// Where `piece` could never move again.
    #[inline(always)]
    pub const fn dead_for(piece: Piece) -> Self {
        Self::last_ranks(piece.color(), piece.kind().dead_ranks())
    }

    /// Where `color` promotes.
    #[inline(always)]
    pub const fn far_zone(color: Color) -> Self {
        Self::last_ranks(color, 3)
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    pub const fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline(always)]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    #[inline(always)]
    pub const fn has(self, square: Square) -> bool {
        self.0 & Self::of(square).0 != 0
    }

    #[inline(always)]
    pub const fn with(self, square: Square) -> Self {
        Self(self.0 | Self::of(square).0)
    }

    #[inline(always)]
    pub const fn without(self, square: Square) -> Self {
        self.except(Self::of(square))
    }

    #[inline(always)]
    pub const fn except(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Itself if `keep` is set, else empty, with no branch.
    #[inline(always)]
    pub fn only_if(self, keep: bool) -> Self {
        select_unpredictable(keep, self, Self::EMPTY)
    }

    /// The lowest square, or `Square::NONE`.
    #[inline(always)]
    pub fn first(self) -> Square {
        let (low, high) = (self.0 as u64, (self.0 >> 64) as u64 | 1 << (Square::COUNT - 64));
        let (word, base) = select_unpredictable(low != 0, (low, 0), (high, 64));
        Square::at(word.trailing_zeros() as usize + base)
    }

    /// Every square moved one rank towards rank 1.
    #[inline(always)]
    pub const fn up(self) -> Self {
        Self((self.0 & !RANK_1) >> 1)
    }

    /// Every square moved one rank towards rank 9.
    #[inline(always)]
    pub const fn down(self) -> Self {
        Self((self.0 & !RANK_9) << 1)
    }

    /// Every square moved one rank forward for `color`.
    #[inline(always)]
    pub fn forward(self, color: Color) -> Self {
        select_unpredictable(color.is_white(), self.down(), self.up())
    }

    /// The squares to the left and to the right of every square.
    #[inline(always)]
    pub const fn beside(self) -> Self {
        Self::from_bits(self.0 << 9 | self.0 >> 9)
    }

    /// All of each file that has a square in the set.
    #[inline(always)]
    pub const fn whole_files(self) -> Self {
        // Adding 0xff to a file's first eight ranks carries into the ninth unless they are empty.
        const EIGHT_RANKS: u128 = ALL & !RANK_9;
        let marks = (((self.0 & EIGHT_RANKS) + EIGHT_RANKS) | self.0) & RANK_9;
        Self((marks << 1) - (marks >> 8))
    }

    /// All of each file that has two squares in the set.
    #[inline(always)]
    pub const fn doubled_files(self) -> Self {
        // Clears the lowest square of each file. Rank 9 is set first, to stop the borrow.
        Self(((self.0 | RANK_9) - RANK_1) & self.0).whole_files()
    }
}

/// The squares of a set, in rising order.
#[derive(Clone)]
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0.is_empty() {
            return None;
        }
        let square = self.0.first();
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl Not for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0 ^ ALL)
    }
}

macro_rules! operator {
    ($trait:ident::$method:ident, $assign_trait:ident::$assign:ident) => {
        impl $trait for Bitboard {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assign_trait for Bitboard {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    };
}

operator!(BitAnd::bitand, BitAndAssign::bitand_assign);
operator!(BitOr::bitor, BitOrAssign::bitor_assign);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign);
