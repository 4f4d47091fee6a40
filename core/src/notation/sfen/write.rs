//! Writing SFEN, with no branch on the pieces.

use std::fmt;
use std::hint::select_unpredictable;

/// More than any SFEN takes.
pub const MAX_TEXT: usize = 256;

use crate::support::const_for;
use crate::types::{Color, Kind, Piece, Position};

/// An SFEN on the stack. The longest diagram takes 241 bytes, so a `u8` indexes it unchecked.
pub struct SfenText {
    bytes: [u8; MAX_TEXT + 8],
    len: u8,
}

/// Up to three bytes of text, and their count in the fourth.
type Short = [u8; 4];

static PIECES: [Short; Piece::TABLE] = {
    let mut table = [[0; 4]; Piece::TABLE];
    const_for!(index in 1..Piece::TABLE => {
        let piece = Piece::at(index);
        let letter = piece.kind().letter();
        let letter = if piece.color().is_white() { letter.to_ascii_lowercase() } else { letter };
        table[index] = if piece.kind().is_promoted() { [b'+', letter, 0, 2] } else { [letter, 0, 0, 1] };
    });
    table
};

/// Stands for the slash after a rank. It is the number of no piece.
const SLASH: usize = 16;

/// By the empty squares before it, and by piece: their digit and its text. An empty square has none.
static CELLS: [[Short; Piece::TABLE]; 10] = {
    let mut table = [PIECES; 10];
    table[0][SLASH] = [b'/', 0, 0, 1];
    const_for!(run in 1..10 => {
        const_for!(cell in 1..Piece::TABLE => {
            let [first, second, _, len] = table[0][cell];
            table[run][cell] = [b'0' + run as u8, first, second, len + 1];
        });
    });
    table
};

/// A count in hand. None is written for 0 and 1.
static COUNTS: [Short; 256] = {
    let mut table = [[0; 4]; 256];
    const_for!(count in 2..256usize => {
        let (mut left, digits) = (count, count.ilog10() as usize + 1);
        const_for!(place in 0..digits => {
            table[count][digits - 1 - place] = b'0' + (left % 10) as u8;
            left /= 10;
        });
        table[count][3] = digits as u8;
    });
    table
};

#[inline]
pub fn write(position: &Position) -> SfenText {
    let mut bytes = [0; _];
    let mut put = |at: u8, text: Short| bytes[usize::from(at)..][..4].copy_from_slice(&text);
    let mut len = 0u8;

    for rank in 0..9 {
        // The run of empty squares, as the start of its row in the table.
        let (cells, mut run) = (CELLS.as_flattened(), 0);
        for file in (0..9).rev() {
            let piece = position.squares.0[9 * file + rank];
            put(len, cells[run + piece.index()]);
            len += cells[run + piece.index()][3];
            run = select_unpredictable(piece.is_none(), run + Piece::TABLE, 0);
        }
        put(len, cells[run + SLASH]);
        len += cells[run + SLASH][3];
    }
    put(len - 1, [b' ', b"bw"[position.turn], b' ', b'-']);
    len += 2;

    if position.hands.iter().all(|hand| hand.is_empty()) {
        len += 1;
    } else {
        for color in Color::ALL {
            for kind in Kind::IN_HAND.into_iter().rev() {
                let count = position.hands[color].count(kind);
                put(len, COUNTS[usize::from(count)]);
                len += COUNTS[usize::from(count)][3];
                put(len, PIECES[Piece::new(color, kind).index()]);
                len += u8::from(count != 0);
            }
        }
    }
    put(len, *b"    ");
    let mut number = itoa::Buffer::new();
    for digit in number.format(position.move_number).bytes() {
        len += 1;
        bytes[usize::from(len)] = digit;
    }
    SfenText { bytes, len: len + 1 }
}

impl SfenText {
    pub fn as_str(&self) -> &str {
        str::from_utf8(self.as_ref()).expect("SFEN is ASCII")
    }

    /// Without the move number, as books compare positions.
    pub fn without_number(&self) -> &str {
        self.as_str().trim_end_matches(|c: char| c.is_ascii_digit()).trim_end()
    }
}

impl AsRef<[u8]> for SfenText {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        &self.bytes[..self.len.into()]
    }
}

impl fmt::Display for SfenText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
