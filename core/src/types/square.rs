//! The 81 squares: `9 * (file - 1) + (rank - 1)`.

use std::fmt;
use std::hint::select_unpredictable;

use super::Color;
use crate::support::{Below, numbered};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Square(Below<128>);

impl Square {
    pub const COUNT: usize = 81;
    /// Tables by square have this many rows, so that [`index`](Self::index) needs no bounds check.
    pub(crate) const TABLE: usize = 128;
    /// Stands for a missing king in hot code. Its table rows are empty.
    pub const NONE: Self = Self::from_bits(81);

    /// `file` and `rank` count from 1, as in notation.
    #[inline(always)]
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        match (file, rank) {
            (1..=9, 1..=9) => Some(Self::from_bits(9 * (file - 1) + rank - 1)),
            _ => None,
        }
    }

    #[inline(always)]
    const fn from_bits(bits: u8) -> Self {
        Self(Below::new(bits))
    }

    /// For an index known to be a square's.
    #[inline(always)]
    pub const fn at(index: usize) -> Self {
        Self::from_bits(index as u8)
    }

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::at)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0.get() as usize
    }

    /// From 1 to 9.
    #[inline(always)]
    pub const fn file(self) -> u8 {
        self.0.get() / 9 + 1
    }

    /// From 1 to 9.
    #[inline(always)]
    pub(crate) const fn rank(self) -> u8 {
        self.0.get() % 9 + 1
    }

    /// The square `files` and `ranks` away, if it is on the board.
    pub const fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        Self::new(self.file().wrapping_add_signed(files), self.rank().wrapping_add_signed(ranks))
    }

    /// Turned half a circle.
    #[inline(always)]
    pub(crate) const fn rotated(self) -> Self {
        Self::from_bits(80u8.wrapping_sub(self.0.get()))
    }

    /// With left and right swapped.
    #[inline(always)]
    pub(crate) const fn mirrored(self) -> Self {
        Self::from_bits(9 * (9 - self.file()) + self.rank() - 1)
    }

    /// Rotated for White, so that forward is always towards rank 1.
    #[inline(always)]
    pub(crate) fn seen_by(self, color: Color) -> Self {
        select_unpredictable(color.is_white(), self.rotated(), self)
    }

    /// The rank counted from the far edge of `color`: 1 to 3 are its promotion zone.
    #[inline(always)]
    pub(crate) const fn relative_rank(self, color: Color) -> u8 {
        if color.is_white() { 10 - self.rank() } else { self.rank() }
    }

    #[inline(always)]
    pub(crate) const fn in_far_zone(self, color: Color) -> bool {
        self.relative_rank(color) <= 3
    }
}

numbered!(Square, |number| matches!(number, 0..=80).then(|| Self::from_bits(number as u8)));

/// As USI writes it: `7g`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.file(), char::from(b'a' + self.rank() - 1))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
