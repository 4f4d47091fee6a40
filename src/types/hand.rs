//! A count for each unpromoted kind.

use super::Kind;

const TOP_BITS: u64 = 0x8080_8080_8080_8080;

/// One byte a kind, at the kind's number. The byte of `Kind::NONE` is always 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Hand(u64);

impl Hand {
    pub const EMPTY: Self = Self(0);
    /// Every piece of a set but the kings.
    pub const FULL_SET: Self = Self(u64::from_le_bytes([0, 18, 4, 4, 4, 2, 2, 4]));

    /// One piece of `kind`, as its captor holds it. Empty for a king or `Kind::NONE`.
    #[inline(always)]
    pub const fn one(kind: Kind) -> Self {
        Self((1 << (8 * kind.in_hand().index())) & !0xff)
    }

    #[inline(always)]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits & !0xff)
    }

    #[inline(always)]
    pub const fn bits(self) -> u64 {
        self.0
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub const fn count(self, kind: Kind) -> u8 {
        (self.0 >> (8 * kind.in_hand().index())) as u8
    }

    #[inline(always)]
    pub const fn has(self, kind: Kind) -> bool {
        self.count(kind) != 0
    }

    #[inline]
    pub fn set(&mut self, kind: Kind, count: u8) {
        let one = Self::one(kind).0;
        self.0 = (self.0 & !(one * 0xff)) | (one * u64::from(count));
    }

    /// For counts whose sums stay below 256.
    #[inline(always)]
    pub const fn plus(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    /// For an `other` that `self` covers.
    #[inline(always)]
    pub const fn minus(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }

    /// Whether it has at least as many of every kind as `other`. Its own counts are below 128.
    #[inline(always)]
    pub const fn covers(self, other: Self) -> bool {
        (self.0 | TOP_BITS).wrapping_sub(other.0) & !other.0 & TOP_BITS == TOP_BITS
    }

    /// A bit for each kind held, at the kind's number. The counts are below 128.
    #[inline(always)]
    pub const fn kinds(self) -> u8 {
        const GATHER_TOP_BITS: u64 = 0x0002_0408_1020_4081;
        let held = self.0.wrapping_add(!TOP_BITS) & TOP_BITS;
        (held.wrapping_mul(GATHER_TOP_BITS) >> 56) as u8
    }
}
