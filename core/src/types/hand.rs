//! A count for each unpromoted kind.

use super::Kind;
use crate::support::Status;

const TOP_BITS: u64 = 0x8080_8080_8080_8080;
const COMPACT_SHIFTS: [u32; 8] = [0, 0, 8, 12, 16, 20, 24, 28];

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

    /// Every bit of these kinds' counts.
    pub const fn mask(kinds: &[Kind]) -> Self {
        match kinds {
            [] => Self::EMPTY,
            [kind, rest @ ..] => Self((Self::one(*kind).0 * 0xff) | Self::mask(rest).0),
        }
    }

    /// Whether it has a piece of a kind in a [`mask`](Self::mask).
    #[inline(always)]
    pub const fn has_any(self, mask: Self) -> bool {
        self.0 & mask.0 != 0
    }

    #[inline]
    pub fn set(&mut self, kind: Kind, count: u8) {
        self.0 = self.without(kind).0 | (Self::one(kind).0 * u64::from(count));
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

    /// The larger count of each kind. The counts are below 128.
    #[inline(always)]
    pub const fn union(self, other: Self) -> Self {
        self.except(other).plus(other)
    }

    /// [`minus`](Self::minus) that stops at none of a kind. The counts are below 128.
    #[inline(always)]
    pub const fn except(self, other: Self) -> Self {
        let difference = (self.0 | TOP_BITS) - other.0;
        let enough = difference & TOP_BITS;
        Self(difference & (enough - (enough >> 7)))
    }

    /// Its pieces of the kinds that `other` lacks. The counts are below 128.
    #[inline(always)]
    pub const fn outside(self, other: Self) -> Self {
        let held = other.0.wrapping_add(!TOP_BITS) & TOP_BITS;
        Self(self.0 & !(held - (held >> 7)))
    }

    /// Whether it has at least as many of every kind as `other`. Its own counts are below 128.
    #[inline(always)]
    pub const fn covers(self, other: Self) -> bool {
        (self.0 | TOP_BITS).wrapping_sub(other.0) & !other.0 & TOP_BITS == TOP_BITS
    }

    #[inline(always)]
    pub const fn without(self, kind: Kind) -> Self {
        Self(self.0 & !(Self::one(kind).0 * 0xff))
    }

    /// In 31 bits: pawns in the low byte, and each other kind in the four bits from `4 * kind`.
    #[inline]
    pub fn compact(self) -> u32 {
        let place = |kind: Kind| u32::from(self.count(kind)) << COMPACT_SHIFTS[kind.index()];
        Kind::IN_HAND.into_iter().map(place).sum()
    }

    #[inline]
    pub fn from_compact(bits: u32) -> Result<Self, Status> {
        let counts = std::array::from_fn(|kind| {
            (bits >> COMPACT_SHIFTS[kind]) as u8
                & if kind == Kind::PAWN.index() { 0xff } else { 0xf }
        });
        let hand = Self::from_bits(u64::from_le_bytes(counts));
        if Self::FULL_SET.covers(hand) { Ok(hand) } else { Err(Status::Argument) }
    }

    /// The kinds held, in the order of their numbers. The counts are below 128.
    #[inline(always)]
    pub fn held(self) -> impl Iterator<Item = Kind> {
        let mut marks = self.0.wrapping_add(!TOP_BITS) & TOP_BITS;
        std::iter::from_fn(move || {
            let kind = (marks != 0).then(|| Kind::at(marks.trailing_zeros() as usize / 8));
            marks &= marks.wrapping_sub(1);
            kind
        })
    }
}
