//! Why a call failed. `build.rs` turns this list into the `RSSHOGI_ERROR_*` constants.

use std::collections::TryReserveError;
use std::ffi::CStr;

macro_rules! statuses {
    ($($name:ident = $code:literal: $message:literal,)*) => {
        /// A cause of failure, with no detail and so no allocation.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, thiserror::Error)]
        #[error("{}", self.message().to_string_lossy())]
        #[repr(i32)]
        pub enum Status {
            $($name = $code,)*
        }

        impl Status {
            pub fn from_code(code: i32) -> Option<Self> {
                match code {
                    $($code => Some(Self::$name),)*
                    _ => None,
                }
            }

            pub fn message(self) -> &'static CStr {
                match self {
                    $(Self::$name => $message,)*
                }
            }
        }
    };
}

// Codes are only ever appended.
statuses! {
    Internal = -1: c"a bug in rsshogi; please report it",
    Null = -2: c"a required pointer is NULL",
    Argument = -3: c"an argument is out of range",
    Flags = -4: c"an unknown flag is set",
    BufferTooSmall = -5: c"the buffer is too small",
    OutOfMemory = -6: c"out of memory",
    Limit = -7: c"a stated limit is exceeded",
    Io = -8: c"reading or writing failed",
    Encoding = -9: c"the text does not fit its character encoding",
    Syntax = -10: c"the text is malformed",
    MalformedMove = -11: c"the value is not a move",
    SpecialMove = -12: c"the value is none, null, resign, win or end, not a move on the board",
    MoveMismatch = -13: c"the pieces that the move names are not those on the board",
    NoSuchPiece = -14: c"the side to move has no piece on the origin square",
    NotInHand = -15: c"the side to move has no such piece in hand",
    Unreachable = -16: c"the piece cannot reach the destination",
    Occupied = -17: c"the destination is occupied",
    CannotPromote = -18: c"the piece cannot promote with this move",
    DeadPiece = -19: c"a piece could never move again",
    TwoPawns = -20: c"two pawns of one side are on one file",
    PawnDropMate = -21: c"mate by dropping a pawn is forbidden",
    KingInCheck = -22: c"the mover's king is left in check",
    AmbiguousMove = -23: c"more than one move fits the text",
    NoHistory = -24: c"there is no move to take back",
    TooManyPieces = -25: c"there are more pieces of a kind than a set has",
    TwoKings = -26: c"one side has two kings",
    WaitingSideInCheck = -27: c"the side not to move is in check",
    MissingKing = -28: c"a king is missing",
    PackedKingSquare = -29: c"a packed position has a king square above 80",
    PackedKingsOverlap = -30: c"a packed position has both kings on one square",
    PackedOverrun = -31: c"a code of a packed position runs past its 256 bits",
    PackedCode = -32: c"a packed position has an unassigned code",
    PackedMaterial = -33: c"the pieces of a packed position do not add up to a set",
    Score = -34: c"the score does not fit the format",
    Result = -35: c"the game result is undecided or out of range",
    MoveNumber = -36: c"the move number is out of range",
    Truncated = -37: c"the data is cut short",
    Corrupt = -38: c"the data is damaged",
    UnknownFormat = -39: c"the format or its version is not recognised",
    WrongFormat = -40: c"the data is in another format than the one named",
    Unrepresentable = -41: c"the target format cannot hold the data",
    Unsorted = -42: c"the file is not sorted",
    NotFound = -43: c"there is no such item",
    NotShogi = -44: c"the position is not one of standard shogi",
    State = -45: c"the call does not fit the state of the handle",
    NotCanonical = -46: c"the text is not the one spelling that its format allows",
    Overfull = -47: c"there are more pieces than squares",
}

impl From<TryReserveError> for Status {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}
