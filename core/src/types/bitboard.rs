//! Sets of squares.

use std::fmt;
use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::{Color, Piece, Square};
use crate::support::{Words, const_for};

const ALL: u128 = (1 << Square::COUNT) - 1;
const RANK_1: u128 = ALL / 0x1ff;
const RANK_9: u128 = RANK_1 << 8;

/// Square `n` is bit `n + 1`, so that no file straddles the two words: seven fill the first.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Bitboard(Words);

static SINGLE: [Bitboard; Square::TABLE] = {
    let mut table = [Bitboard::EMPTY; Square::TABLE];
    const_for!(index in 0..Square::COUNT => { table[index] = Bitboard::from_bits(1 << index) });
    table
};

const fn words(bits: u128) -> Words {
    Words::new([(bits << 1) as u64, (bits >> 63) as u64])
}

impl Bitboard {
    pub const EMPTY: Self = Self::from_bits(0);
    pub const ALL: Self = Self::from_bits(ALL);

    /// Bit `n` is square `n`.
    #[inline(always)]
    pub const fn from_bits(bits: u128) -> Self {
        Self(words(bits & ALL))
    }

    /// Bit `n` is square `n`.
    #[inline(always)]
    pub const fn bits(self) -> u128 {
        let [low, high] = self.0.get();
        (high as u128) << 63 | (low >> 1) as u128
    }

    /// As stored: square `n` is bit `n + 1`.
    #[inline(always)]
    pub const fn words(self) -> Words {
        self.0
    }

    /// For words with no bit outside the board.
    #[inline(always)]
    pub const fn from_words(words: Words) -> Self {
        Self(words)
    }

    /// From square `first` on, as many as fit a word.
    #[inline(always)]
    pub const fn word_from(self, first: u32) -> u64 {
        let [low, high] = self.0.get();
        (((high as u128) << 64 | low as u128) >> (first + 1)) as u64
    }

    /// From one file, counted from 0, to the end of its word: the seventh file or the ninth.
    #[inline(always)]
    pub const fn files_from(self, file: u16) -> u64 {
        let bit = 9 * file + 1;
        self.0.get()[bit as usize / 64] >> (bit % 64)
    }

    /// Empty for `Square::NONE`.
    #[inline(always)]
    pub const fn of(square: Square) -> Self {
        SINGLE[square.index()]
    }

    /// The `count` ranks farthest from `color`, up to four.
    #[inline(always)]
    pub const fn last_ranks(color: Color, count: u8) -> Self {
        static RANKS: [[Bitboard; 8]; 2] = {
            let mut table = [[Bitboard::EMPTY; 8]; 2];
            const_for!(count in 0..5 => {
                let ranks = RANK_1 * ((1 << count) - 1);
                table[0][count] = Bitboard::from_bits(ranks);
                table[1][count] = Bitboard::from_bits(ranks << (9 - count));
            });
            table
        };
        RANKS[color as usize][count as usize % 8]
    }

    /// Where `piece` could never move again.
    #[inline(always)]
    pub const fn dead_for(piece: Piece) -> Self {
        static DEAD: [Bitboard; Piece::TABLE] = {
            let mut table = [Bitboard::EMPTY; Piece::TABLE];
            const_for!(index in 0..Piece::TABLE => {
                let piece = Piece::at(index);
                table[index] = Bitboard::last_ranks(piece.color(), piece.kind().dead_ranks());
            });
            table
        };
        DEAD[piece.index()]
    }

    /// Where `color` promotes.
    #[inline(always)]
    pub const fn far_zone(color: Color) -> Self {
        Self::last_ranks(color, 3)
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0.is_zero()
    }

    #[inline(always)]
    pub const fn any(self) -> bool {
        !self.is_empty()
    }

    #[inline(always)]
    pub const fn several(self) -> bool {
        let [low, high] = self.0.get();
        let bits = (high as u128) << 64 | low as u128;
        bits & bits.wrapping_sub(1) != 0
    }

    #[inline(always)]
    pub const fn count(self) -> u32 {
        let [low, high] = self.0.get();
        low.count_ones() + high.count_ones()
    }

    #[inline(always)]
    pub fn has(self, square: Square) -> bool {
        (self & Self::of(square)).any()
    }

    #[inline(always)]
    pub fn with(self, square: Square) -> Self {
        self | Self::of(square)
    }

    #[inline(always)]
    pub fn without(self, square: Square) -> Self {
        self.except(Self::of(square))
    }

    #[inline(always)]
    pub fn except(self, other: Self) -> Self {
        Self(self.0.and_not(other.0))
    }

    /// Itself if `keep` is set, else empty, with no branch.
    #[inline(always)]
    pub fn only_if(self, keep: bool) -> Self {
        static MASKS: [Bitboard; 2] = [Bitboard::EMPTY, Bitboard::ALL];
        self & MASKS[usize::from(keep)]
    }

    /// The lowest square, or `Square::NONE`.
    #[inline(always)]
    pub fn first(self) -> Square {
        let [low, high] = self.0.get();
        lowest(low, high | 1 << (Square::COUNT + 1 - 64))
    }

    /// The highest square of a set that is not empty.
    #[inline(always)]
    pub fn last(self) -> Square {
        let [low, high] = self.0.get();
        let bits = u128::from(high) << 64 | u128::from(low);
        Square::at(126usize.wrapping_sub(bits.leading_zeros() as usize))
    }

    /// Every square moved one rank forward for `color`.
    #[inline(always)]
    pub fn forward(self, color: Color) -> Self {
        // Both shifts are made, and the colour's masks keep one.
        static KEPT: [[Words; 2]; 2] =
            [[words(ALL & !RANK_9), words(0)], [words(0), words(ALL & !RANK_1)]];
        let [up, down] = KEPT[color];
        Self(self.0.right::<1>().and(up).or(self.0.left::<1>().and(down)))
    }

    /// The squares to the left and to the right of every square.
    #[inline(always)]
    pub fn beside(self) -> Self {
        const FILE: u128 = 0x1ff;
        let within = self.0.left::<9>().or(self.0.right::<9>());
        // Files 7 and 8 touch across the words.
        let seventh = self.0.and(const { words(FILE << 54) }).right::<55>();
        let eighth = self.0.and(const { words(FILE << 63) }).left::<55>();
        Self(within.or(seventh.or(eighth).swapped())) & Self::ALL
    }

    /// All of each file that has a square in the set.
    #[inline(always)]
    pub fn whole_files(self) -> Self {
        // Adding 0xff to a file's first eight ranks carries into the ninth unless they are empty.
        let eight_ranks = const { words(ALL & !RANK_9) };
        let marks = self.0.and(eight_ranks).plus(eight_ranks).or(self.0).and_not(eight_ranks);
        Self(marks.left::<1>().minus(marks.right::<8>()))
    }

    /// The files on which, going forward for `color`, the next of `occupied` after one of these
    /// squares is one of `targets`. Both sets are within `occupied`.
    #[inline(always)]
    pub fn facing(self, color: Color, targets: Self, occupied: Self) -> Self {
        let swap = (targets ^ self).only_if(color.is_white());
        let (upper, lower) = (targets ^ swap, self ^ swap);
        (upper.next_on_files(occupied) & lower).whole_files()
    }

    /// For each square, the next square of `occupied` down its file, towards rank 9.
    #[inline(always)]
    fn next_on_files(self, occupied: Self) -> Self {
        // A carry runs through the empty squares. Rank 9 stops it.
        let eight_ranks = const { words(ALL & !RANK_9) };
        let starts = self.0.and(eight_ranks).left::<1>();
        Self(starts.plus(eight_ranks.and_not(occupied.0))) & occupied
    }

    /// All but the first square of each file.
    #[inline(always)]
    pub fn doubled(self) -> Self {
        // Rank 9 is set first, to stop the borrow.
        self & Self(self.0.or(const { words(RANK_9) }).minus(const { words(RANK_1) }))
    }
}

#[inline(always)]
fn lowest(low: u64, high: u64) -> Square {
    let bit = select_unpredictable(low != 0, low.trailing_zeros(), 64 + high.trailing_zeros());
    Square::at((bit as usize).wrapping_sub(1))
}

/// The squares of a set, in rising order.
#[derive(Clone)]
pub struct Squares(u128);

impl Squares {
    /// `Square::NONE` at the end, with no branch. Doing the first rounds of a short loop so, whether or
    /// not there is a square, spares most boards a misprediction.
    #[inline(always)]
    pub fn next_or_none(&mut self) -> Square {
        let square = lowest(self.0 as u64, (self.0 >> 64) as u64 | 1 << (Square::COUNT + 1 - 64));
        self.0 &= self.0.wrapping_sub(1);
        square
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = lowest(self.0 as u64, (self.0 >> 64) as u64);
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        let [low, high] = self.0.get();
        Squares(u128::from(high) << 64 | u128::from(low))
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl Not for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

macro_rules! operator {
    ($trait:ident::$method:ident, $assign_trait:ident::$assign:ident, $words:ident) => {
        impl $trait for Bitboard {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$words(other.0))
            }
        }

        impl $assign_trait for Bitboard {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                self.0 = self.0.$words(other.0);
            }
        }
    };
}

operator!(BitAnd::bitand, BitAndAssign::bitand_assign, and);
operator!(BitOr::bitor, BitOrAssign::bitor_assign, or);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, xor);
