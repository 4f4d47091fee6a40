//! Moves in Apery's two encodings, which cshogi and dlshogi use. Values are well-formed.

use std::hint::select_unpredictable;

use super::{Kind, Move};
use crate::support::Status;

const PROMOTION: u16 = 1 << 14;
/// A drop's origin field is 80 plus the kind.
const DROP_ORIGIN: u16 = 80 << Move::ORIGIN_SHIFT;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct AperyMove(u16);

impl AperyMove {
    #[inline(always)]
    pub const fn bits(self) -> u16 {
        self.0
    }

    #[inline(always)]
    pub fn to_move(self) -> Move {
        let fields = self.0 & (PROMOTION - 1);
        let is_drop = fields > DROP_ORIGIN + Move::FIELD;
        let drop = fields.wrapping_add(Move::DROP - DROP_ORIGIN);
        Move::from_bits(select_unpredictable(is_drop, drop, fields) | (self.0 & PROMOTION) << 1)
    }
}

impl Move {
    #[inline(always)]
    pub fn to_apery(self) -> AperyMove {
        let fields = self.bits() & (Self::DROP - 1);
        let origin = select_unpredictable(self.is_drop(), DROP_ORIGIN, 0);
        AperyMove((fields + origin) | (self.bits() & Self::PROMOTION) >> 1)
    }

    /// Checks and converts the bits of an `AperyMove`.
    #[inline(always)]
    pub fn from_apery(bits: u16) -> Result<Self, Status> {
        AperyMove::try_from(bits).map(AperyMove::to_move)
    }
}

impl TryFrom<u16> for AperyMove {
    type Error = Status;

    #[inline(always)]
    fn try_from(bits: u16) -> Result<Self, Status> {
        if bits >= 2 * PROMOTION {
            return Err(Status::MalformedMove);
        }
        Move::try_from(Self(bits).to_move().bits()).map(|_| Self(bits))
    }
}

/// An [`AperyMove`] with the kind before the move (none for a drop) and the kind captured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct AperyMove32(u32);

impl AperyMove32 {
    #[inline(always)]
    pub const fn new(mv: AperyMove, moved: Kind, captured: Kind) -> Self {
        Self(mv.0 as u32 | (moved.index() << 16 | captured.index() << 20) as u32)
    }

    #[inline(always)]
    pub const fn bits(self) -> u32 {
        self.0
    }

    #[inline(always)]
    pub const fn narrow(self) -> AperyMove {
        AperyMove(self.0 as u16)
    }

    pub const fn moved(self) -> Kind {
        Kind::at((self.0 >> 16) as usize % Kind::TABLE)
    }

    pub const fn captured(self) -> Kind {
        Kind::at((self.0 >> 20) as usize % Kind::TABLE)
    }
}

impl TryFrom<u32> for AperyMove32 {
    type Error = Status;

    #[inline]
    fn try_from(bits: u32) -> Result<Self, Status> {
        let (wide, mv) = (Self(bits), Move::from_apery(bits as u16)?);
        let fits = if mv.is_special() || mv.is_drop() {
            bits >> 16 == 0
        } else {
            bits >> 24 == 0
                && (Kind::PAWN..=Kind::DRAGON).contains(&wide.moved())
                && wide.captured() <= Kind::DRAGON
                && (wide.moved().can_promote() || !mv.is_promotion())
        };
        if fits { Ok(wide) } else { Err(Status::MalformedMove) }
    }
}
