//! The Huffman codes of the two formats.
//!
//! The stream is the turn, the two king squares, a code for each other square, and then one for
//! each piece in Black's hand, White's hand and the box. It always fills 256 bits exactly.

use crate::types::{Kind, Piece, Square};

pub const HEADER_BITS: u32 = 15;
pub const STREAM_BITS: u32 = 256;
/// The squares that have a code: all but the kings'.
pub const CODED_SQUARES: usize = Square::COUNT - 2;
/// Black's hand, White's hand and the box.
pub const OWNERS: usize = 3;
pub const BOX: usize = 2;

/// For each kind in hand-slot order: its code on the board, in hand and in the box. The leftmost
/// character is written first; `p` is 1 for a promoted piece and `c` for a White one.
pub struct Codes(pub [[&'static str; 3]; 7]);

pub const PACKED_SFEN: Codes = Codes([
    ["10pc", "00c", "010"],
    ["1100pc", "1000c", "10010"],
    ["1101pc", "1010c", "10110"],
    ["1110pc", "1100c", "11010"],
    ["11110c", "1110c", "11011"],
    ["111110pc", "111100c", "1111010"],
    ["111111pc", "111110c", "1111110"],
]);

pub const HCP: Codes = Codes([
    ["10cp", "00c", "010"],
    ["1100cp", "1000c", "10010"],
    ["1110cp", "1100c", "11010"],
    ["1101cp", "1010c", "10110"],
    ["11110c", "1110c", "10111"],
    ["111110cp", "111110c", "1111000"],
    ["111111cp", "111111c", "1111010"],
]);

/// Lowest bit first.
#[derive(Clone, Copy)]
pub struct Code {
    pub bits: u32,
    pub len: u32,
}

impl Code {
    pub const NONE: Self = Self { bits: 0, len: 0 };

    const fn parse(pattern: &str, promoted: bool, white: bool) -> Self {
        let mut code = Self::NONE;
        while (code.len as usize) < pattern.len() {
            let bit = match pattern.as_bytes()[code.len as usize] {
                b'p' => promoted,
                b'c' => white,
                digit => digit == b'1',
            };
            code = Self { bits: code.bits | (bit as u32) << code.len, len: code.len + 1 };
        }
        code
    }
}

impl Codes {
    /// An empty square is a 0 bit. Kings, and numbers that are no piece, take no bits.
    pub const fn on_board(&self, piece: Piece) -> Code {
        const SLOTS: [usize; 8] = [0, 0, 1, 2, 3, 5, 6, 4];
        let kind = piece.kind();
        if piece.is_none() {
            return Code { bits: 0, len: 1 };
        }
        if kind.in_hand().index() == 0 || kind.index() > Kind::DRAGON.index() {
            return Code::NONE;
        }
        let pattern = self.0[SLOTS[kind.in_hand().index()]][0];
        Code::parse(pattern, kind.is_promoted(), piece.color().is_white())
    }

    /// The kinds whose codes on the board start with 1101 and with 1110.
    pub const fn middle_kinds(&self) -> [Kind; 2] {
        match self.0[2][0].as_bytes() {
            [_, _, b'0', ..] => [Kind::KNIGHT, Kind::SILVER],
            _ => [Kind::SILVER, Kind::KNIGHT],
        }
    }

    pub const fn off_board(&self, owner: usize, slot: usize) -> Code {
        Code::parse(self.0[slot][if owner == BOX { 2 } else { 1 }], false, owner == 1)
    }
}
