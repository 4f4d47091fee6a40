//! Moves in YaneuraOu's two encodings. A value of either type is well-formed, not necessarily legal.

use std::fmt;
use std::hint::select_unpredictable;

use super::{Kind, Piece, Square};
use crate::support::{Status, const_for, rarely};

/// Move16: a board move, a drop, or a special value.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Move(u16);

impl Move {
    pub const NONE: Self = Self(0);
    pub const NULL: Self = Self(0x0081);
    pub const RESIGN: Self = Self(0x0102);
    pub const WIN: Self = Self(0x0183);
    pub const END: Self = Self(0x0204);

    pub const FIELD: u16 = 0x7f;
    pub const ORIGIN_SHIFT: u32 = 7;
    pub const DROP: u16 = 1 << 14;
    pub const PROMOTION: u16 = 1 << 15;
    /// A square times this is the move from it to itself.
    pub const STAY: u16 = (1 << Self::ORIGIN_SHIFT) + 1;

    /// For two different squares.
    #[inline(always)]
    pub const fn normal(from: Square, to: Square, promote: bool) -> Self {
        let squares = (from.index() << Self::ORIGIN_SHIFT | to.index()) as u16;
        Self(squares | (Self::PROMOTION * promote as u16))
    }

    /// For a kind that fits a hand.
    #[inline(always)]
    pub const fn drop(kind: Kind, to: Square) -> Self {
        Self((kind.index() << Self::ORIGIN_SHIFT | to.index()) as u16 | Self::DROP)
    }

    /// For bits known to be well-formed; `try_from` checks.
    #[inline(always)]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline(always)]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// Whether it is one of the five named values. These have no squares.
    #[inline(always)]
    pub const fn is_special(self) -> bool {
        self.0 >> Self::ORIGIN_SHIFT == self.0 & Self::FIELD
    }

    #[inline(always)]
    pub const fn is_drop(self) -> bool {
        self.0 & Self::DROP != 0
    }

    #[inline(always)]
    pub const fn is_promotion(self) -> bool {
        self.0 & Self::PROMOTION != 0
    }

    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::at((self.0 & Self::FIELD) as usize)
    }

    /// The destination, unless it is a special value.
    #[inline(always)]
    pub fn target(self) -> Option<Square> {
        (!self.is_special()).then(|| self.to())
    }

    /// The origin of a board move.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::at(self.origin_field())
    }

    /// The origin of any move: `Square::NONE` for a drop.
    #[inline(always)]
    pub fn origin(self) -> Square {
        select_unpredictable(self.is_drop(), Square::NONE, self.from())
    }

    /// The kind of a drop.
    #[inline(always)]
    pub const fn dropped(self) -> Kind {
        Kind::at(self.origin_field() % 8)
    }

    #[inline(always)]
    const fn origin_field(self) -> usize {
        (self.0 >> Self::ORIGIN_SHIFT & Self::FIELD) as usize
    }

    /// The same move with its squares mapped. Special values stay as they are.
    #[inline]
    pub fn map_squares(self, map: impl Fn(Square) -> Square) -> Self {
        if self.is_special() {
            self
        } else if self.is_drop() {
            Self::drop(self.dropped(), map(self.to()))
        } else {
            Self::normal(map(self.from()), map(self.to()), self.is_promotion())
        }
    }

    /// Refuses the special values.
    #[inline(always)]
    pub const fn playable(self) -> Result<Self, Status> {
        if self.is_special() { Err(Status::SpecialMove) } else { Ok(self) }
    }

    /// Refuses malformed bits too, in the same test.
    #[inline(always)]
    pub fn playable_from(bits: u16) -> Result<Self, Status> {
        // By table, since drops and board moves come in no predictable order.
        let [limit, barred] = DESTINATIONS[usize::from(bits >> Self::ORIGIN_SHIFT)];
        let to = (bits & Self::FIELD) as u8;
        if to < limit && to != barred {
            return Ok(Self(bits));
        }
        let is_named = Self(bits).is_special() && bits <= Self::END.0;
        Err(rarely(if is_named { Status::SpecialMove } else { Status::MalformedMove }))
    }
}

/// By a move's flags and origin field: the number of destinations, and the one that is barred.
static DESTINATIONS: [[u8; 2]; 512] = {
    const ANY: u8 = Square::COUNT as u8;
    let mut table = [[0; 2]; 512];
    const_for!(upper in 0..512u16 => {
        let mv = Move(upper << Move::ORIGIN_SHIFT);
        let origin = mv.origin_field() as u8;
        table[upper as usize] = match (mv.is_drop(), mv.is_promotion(), origin) {
            (true, false, 1..=7) => [ANY, ANY],
            (false, _, 0..ANY) => [ANY, origin],
            _ => [0, 0],
        };
    });
    table
};

impl TryFrom<u16> for Move {
    type Error = Status;

    #[inline(always)]
    fn try_from(bits: u16) -> Result<Self, Status> {
        match Self::playable_from(bits) {
            Err(Status::SpecialMove) => Ok(Self(bits)),
            checked => checked,
        }
    }
}

/// As USI writes it.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NONE => f.write_str("none"),
            Self::NULL => f.write_str("null"),
            Self::RESIGN => f.write_str("resign"),
            Self::WIN => f.write_str("win"),
            Self::END => f.write_str("end"),
            mv if mv.is_drop() => write!(f, "{}*{}", char::from(mv.dropped().letter()), mv.to()),
            mv if mv.is_promotion() => write!(f, "{}{}+", mv.from(), mv.to()),
            mv => write!(f, "{}{}", mv.from(), mv.to()),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A [`Move`] with the piece as it stands after it. Special values have no piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Move32(u32);

impl Move32 {
    #[inline(always)]
    pub const fn new(mv: Move, after: Piece) -> Self {
        Self(mv.0 as u32 | (after.index() as u32) << 16)
    }

    #[inline(always)]
    pub const fn bits(self) -> u32 {
        self.0
    }

    #[inline(always)]
    pub const fn narrow(self) -> Move {
        Move(self.0 as u16)
    }

    #[inline(always)]
    pub const fn piece_after(self) -> Piece {
        Piece::at((self.0 >> 16) as usize)
    }

    #[inline(always)]
    pub const fn piece_before(self) -> Piece {
        self.piece_after().demoted_if(self.narrow().is_promotion())
    }
}

impl TryFrom<u32> for Move32 {
    type Error = Status;

    #[inline]
    fn try_from(bits: u32) -> Result<Self, Status> {
        let mv = Move::try_from(bits as u16)?;
        let piece = Piece::try_from((bits >> 16) as i32).map_err(|_| Status::MalformedMove)?;
        let fits = if mv.is_special() {
            piece.is_none()
        } else if mv.is_drop() {
            piece.kind() == mv.dropped()
        } else {
            !piece.is_none() && (piece.kind().is_promoted() || !mv.is_promotion())
        };
        if fits { Ok(Self(bits)) } else { Err(Status::MalformedMove) }
    }
}
