//! The two 32-byte forms.

use std::fmt::Debug;

use super::tables::{self, Tables};
use super::{decode, encode, transcode};
use crate::board::{Board, Faults, validate};
use crate::support::{Error, Status};
use crate::types::{Color, MAX_MOVE_NUMBER, Position, Square};

/// YaneuraOu's packed position.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackedSfen {
    /// A stream of 256 bits.
    pub bytes: [u8; 32],
}

/// The HuffmanCodedPos of Apery, cshogi and dlshogi. It is a distinct type because the wrong decoder
/// often succeeds, with another position.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hcp {
    /// A stream of 256 bits.
    pub bytes: [u8; 32],
}

/// What the two forms share. Neither holds a move number, and both need both kings.
pub trait Block: Copy + Debug + Default + Eq + Send + Sync {
    type Other: Block<Other = Self>;
    const NAME: &'static str;

    fn tables() -> &'static Tables;
    fn from_bytes(bytes: [u8; 32]) -> Self;
    fn bytes(&self) -> &[u8; 32];
    fn bytes_mut(&mut self) -> &mut [u8; 32];

    fn encode(position: &Position) -> Result<Self, Status> {
        let kings = [position.only_king(Color::Black)?, position.only_king(Color::White)?];
        Ok(Self::from_bytes(encode::encode(Self::tables(), position, kings, position.boxed()?)))
    }

    /// `kings` is `board.both_kings()`. It is asked for first so that no `Result` need carry the block.
    #[inline(always)]
    fn of_board(board: &Board, kings: [Square; 2]) -> Self {
        Self::from_bytes(encode::encode(Self::tables(), board.position(), kings, board.boxed()))
    }

    /// Checks the stream, not the rules. The move number is 1.
    #[inline]
    fn decode(&self) -> Result<Position, Status> {
        let mut position = Position::EMPTY;
        self.decode_into(&mut position)?;
        Ok(position)
    }

    /// As `decode`, but the move number stays.
    #[inline]
    fn decode_into(&self, position: &mut Position) -> Result<(), Status> {
        decode::decode(Self::tables(), self.bytes(), position)?;
        Ok(())
    }

    /// Checks the stream and the rules. A `move_number` of 0 is read as 1.
    #[inline]
    fn load(&self, board: &mut Board, move_number: u32) -> Result<(), Status> {
        if move_number > MAX_MOVE_NUMBER {
            return Err(Status::MoveNumber);
        }
        let mut position = Position { move_number: move_number.max(1), ..Position::EMPTY };
        let boxed = decode::decode(Self::tables(), self.bytes(), &mut position)?;
        board.set_counted(&position, boxed)
    }

    /// [`decode`](Self::decode), with the place and the detail in the error.
    #[inline(always)]
    fn decode_explained(&self) -> Result<Position, Error> {
        self.decode().map_err(|status| self.explain(status))
    }

    /// Adds the place and the detail to a status that came from reading this block.
    #[cold]
    fn explain(&self, status: Status) -> Error {
        let mut position = Position::EMPTY;
        match decode::decode(Self::tables(), self.bytes(), &mut position) {
            Err(fault) => Error::from(fault.status)
                .context(format_args!("{}, bit {}", Self::NAME, fault.bit))
                .at_offset(u64::from(fault.bit / 8).min(31)),
            Ok(_) if validate::faults(&position).check() == Err(status) => {
                validate::explain(&position, Faults::NONE)
            }
            Ok(_) => status.into(),
        }
    }

    /// The checks of [`decode`](Self::decode) alone.
    #[inline(always)]
    fn check(&self) -> Result<(), Status> {
        if transcode::is_sound(Self::tables(), self.bytes()) {
            Ok(())
        } else {
            self.decode().map(drop)
        }
    }

    /// Writes the same position in the other form, with the checks of [`decode`](Self::decode).
    #[inline(always)]
    fn transcode(&self, other: &mut Self::Other) -> Result<(), Status> {
        let done = transcode::transcode(Self::tables(), self.bytes(), other.bytes_mut());
        if done { Ok(()) } else { self.reencode(other) }
    }

    #[cold]
    #[inline(never)]
    fn reencode(&self, other: &mut Self::Other) -> Result<(), Status> {
        Self::Other::encode(&self.decode()?).map(|block| *other = block)
    }

    #[inline(always)]
    fn turn(&self) -> Color {
        Color::white_if(self.bytes()[0] & 1 != 0)
    }
}

macro_rules! block {
    ($type:ident, $other:ident, $name:literal, $tables:ident) => {
        impl Block for $type {
            type Other = $other;
            const NAME: &'static str = $name;

            #[inline(always)]
            fn tables() -> &'static Tables {
                &tables::$tables
            }

            #[inline(always)]
            fn from_bytes(bytes: [u8; 32]) -> Self {
                Self { bytes }
            }

            #[inline(always)]
            fn bytes(&self) -> &[u8; 32] {
                &self.bytes
            }

            #[inline(always)]
            fn bytes_mut(&mut self) -> &mut [u8; 32] {
                &mut self.bytes
            }
        }
    };
}

block!(PackedSfen, Hcp, "PackedSfen", PACKED_SFEN);
block!(Hcp, PackedSfen, "HCP", HCP);
