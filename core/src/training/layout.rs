//! The two fixed-size training records, as C and the files lay them out.

use crate::packed::{Hcp, PackedSfen};

/// YaneuraOu's PackedSfenValue, 40 bytes. A .psv or .bin file is an array of these.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Psv {
    /// The position before the move.
    pub position: PackedSfen,
    /// For the side to move.
    pub score: i16,
    /// A Move16, or 0 for none.
    pub best: u16,
    /// The move number, or 0 if it is not known.
    pub game_ply: u16,
    /// 1 if the side to move won, -1 if it lost, 0 for a draw. Not an rsshogi_game_result.
    pub mover_result: i8,
    /// 0 in a new record. Some tools keep a flag here, so a record keeps it within its own format.
    pub padding: u8,
}

/// dlshogi's HuffmanCodedPosAndEval, 38 bytes. A .hcpe file is an array of these.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hcpe {
    /// The position before the move.
    pub position: Hcp,
    /// For the side to move.
    pub score: i16,
    /// An AperyMove, or 0 for none.
    pub best: u16,
    /// Bits 0-1: 0 draw, 1 Black won, 2 White won. Some writers keep flags in the higher bits.
    pub game_result: u8,
    /// 0 in a new record. Some tools keep a flag here, so a record keeps it within its own format.
    pub padding: u8,
}
