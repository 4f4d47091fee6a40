//! Kinds of piece, and pieces: a kind with a colour.

use std::fmt;

use super::Color;
use crate::support::{Below, Status, numbered};

const PROMOTED: u8 = 8;
const WHITE: u8 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Kind(u8);

impl Kind {
    /// The kind of an empty square.
    pub const NONE: Self = Self(0);
    pub const PAWN: Self = Self(1);
    pub const LANCE: Self = Self(2);
    pub const KNIGHT: Self = Self(3);
    pub const SILVER: Self = Self(4);
    pub const BISHOP: Self = Self(5);
    pub const ROOK: Self = Self(6);
    pub const GOLD: Self = Self(7);
    pub const KING: Self = Self(8);
    pub const PROMOTED_PAWN: Self = Self(9);
    pub const PROMOTED_LANCE: Self = Self(10);
    pub const PROMOTED_KNIGHT: Self = Self(11);
    pub const PROMOTED_SILVER: Self = Self(12);
    pub const HORSE: Self = Self(13);
    pub const DRAGON: Self = Self(14);

    /// Tables by kind have this many rows.
    pub(crate) const TABLE: usize = 16;

    /// The kinds a hand can hold, in hand-slot order. Reversed, it is the order of SFEN.
    pub const IN_HAND: [Self; 7] =
        [Self::PAWN, Self::LANCE, Self::KNIGHT, Self::SILVER, Self::GOLD, Self::BISHOP, Self::ROOK];

    /// For an index known to be a kind's, or 0.
    #[inline(always)]
    pub const fn at(index: usize) -> Self {
        debug_assert!(index < Self::TABLE);
        Self(index as u8)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::TABLE
    }

    #[inline(always)]
    pub(crate) const fn can_promote(self) -> bool {
        matches!(self.0, 1..=6)
    }

    #[inline(always)]
    pub(crate) const fn is_promoted(self) -> bool {
        self.0 > Self::KING.0
    }

    #[inline(always)]
    pub(crate) const fn fits_hand(self) -> bool {
        matches!(self.0, 1..=7)
    }

    /// Lances, bishops, rooks, horses and dragons.
    #[inline(always)]
    pub(crate) const fn slides(self) -> bool {
        0b0110_0000_0110_0100 >> self.index() & 1 != 0
    }

    /// For a kind that slides: whether it is a bishop or a horse, which have the odd numbers.
    #[inline(always)]
    pub const fn slides_diagonally(self) -> bool {
        self.0 % 2 == 1
    }

    /// Refuses a kind that no hand can hold.
    #[inline(always)]
    pub const fn for_hand(self) -> Result<Self, Status> {
        if self.fits_hand() { Ok(self) } else { Err(Status::Argument) }
    }

    /// Unchanged if it cannot promote.
    #[inline(always)]
    pub const fn promoted(self) -> Self {
        if self.can_promote() { Self(self.0 + PROMOTED) } else { self }
    }

    /// Unchanged if it is not promoted.
    #[inline(always)]
    pub(crate) const fn unpromoted(self) -> Self {
        if self.is_promoted() { Self(self.0 - PROMOTED) } else { self }
    }

    /// What its captor gets: the unpromoted kind, or `NONE` for a king.
    #[inline(always)]
    pub(crate) const fn in_hand(self) -> Self {
        Self(self.0 % PROMOTED)
    }

    /// How many last ranks the kind could never leave.
    #[inline(always)]
    pub(crate) const fn dead_ranks(self) -> u8 {
        // Two bits for each kind: 1 for a pawn and a lance, 2 for a knight.
        (0b10_01_01_00u32 >> (2 * self.index()) & 0b11) as u8
    }

    /// The upper-case letter of the unpromoted kind in SFEN and USI.
    #[inline]
    pub(crate) const fn letter(self) -> u8 {
        b" PLNSBRGKPLNSBR "[self.index()]
    }

    #[inline]
    pub(crate) fn from_letter(letter: u8) -> Option<Self> {
        (1..=Self::KING.0).map(Self).find(|kind| kind.letter() == letter)
    }
}

numbered!(Kind, |number| matches!(number, 1..=14).then_some(Self(number as u8)));

/// The English name, for messages.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const NAMES: [&str; 9] =
            ["nothing", "pawn", "lance", "knight", "silver", "bishop", "rook", "gold", "king"];
        match *self {
            Self::HORSE => f.write_str("horse"),
            Self::DRAGON => f.write_str("dragon"),
            kind if kind.is_promoted() => write!(f, "promoted {}", kind.unpromoted()),
            kind => f.write_str(NAMES[kind.index()]),
        }
    }
}

/// `kind + 16 * colour`, or 0 for an empty square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Piece(Below<32>);

impl Piece {
    pub const NONE: Self = Self::from_bits(0);
    /// Tables by piece have this many rows.
    pub(crate) const TABLE: usize = 32;

    #[inline(always)]
    const fn from_bits(bits: u8) -> Self {
        Self(Below::new(bits))
    }

    #[inline(always)]
    pub const fn new(color: Color, kind: Kind) -> Self {
        Self::from_bits(kind.0 + WHITE * color as u8)
    }

    /// For an index known to be a piece's, or 0.
    #[inline(always)]
    pub const fn at(index: usize) -> Self {
        Self::from_bits(index as u8)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.bits() as usize
    }

    #[inline(always)]
    pub const fn bits(self) -> u8 {
        self.0.get()
    }

    #[inline(always)]
    pub(crate) const fn is_none(self) -> bool {
        self.bits() == 0
    }

    #[inline(always)]
    pub const fn kind(self) -> Kind {
        Kind(self.bits() % WHITE)
    }

    /// Black for an empty square.
    #[inline(always)]
    pub const fn color(self) -> Color {
        Color::white_if(self.bits() & WHITE != 0)
    }

    #[inline(always)]
    pub(crate) const fn belongs_to(self, color: Color) -> bool {
        self.bits().wrapping_sub(WHITE * color as u8 + 1) < WHITE - 1
    }

    /// For a piece that can promote whenever `promote` is set.
    #[inline(always)]
    pub(crate) const fn promoted_if(self, promote: bool) -> Self {
        Self::from_bits(self.bits() | (PROMOTED * promote as u8))
    }

    /// For tables that hold a colour, a kind and a promotion apart.
    #[inline(always)]
    pub(crate) const fn with_bits_of(self, other: Self) -> Self {
        Self::from_bits(self.bits() | other.bits())
    }

    /// For a piece that is promoted whenever `demote` is set.
    #[inline(always)]
    pub(crate) const fn demoted_if(self, demote: bool) -> Self {
        Self::from_bits(self.bits() & !(PROMOTED * demote as u8))
    }

    /// The same kind for the other side, for a real piece.
    #[inline(always)]
    pub(crate) const fn opposite(self) -> Self {
        Self::from_bits(self.bits() ^ WHITE)
    }

    /// The same kind for the other side. An empty square stays empty.
    #[inline(always)]
    pub(crate) const fn flipped(self) -> Self {
        if self.is_none() { self } else { self.opposite() }
    }
}

// Accepts 0, the empty square.
numbered!(Piece, |number| matches!(number, 0..=14 | 17..=30).then(|| Self::at(number as usize)));

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.color(), self.kind())
    }
}
