//! The board field of an SFEN, read by table with no branch on what its bytes are.
//!
//! A *cell* is a square, or a place in the mailbox's padding that stands for a rank's slash. Cells
//! wrap at 128, and each byte steps through them by a fixed amount.

use crate::support::const_for;
use crate::types::{Color, Hand, Kind, Mailbox, Piece, Square};

// A byte's word has its piece in the lowest five bits, and then its classes. A cell bars some of
// those, so one test checks a byte.
const SLASH: u32 = 1 << 5;
const NOT_SLASH: u32 = 1 << 6;
const UNPROMOTABLE: u32 = 1 << 7;
const FOREIGN: u32 = 1 << 8;
/// Shifted left by the width of a run of empty squares.
const WIDE: u32 = 1 << 9;
/// The top of the word is for the next byte: a `+` promotes it, and bars what cannot be promoted.
const NEXT_SHIFT: u32 = 24;

/// One sum holds the material, as a [`Hand`] without its empty byte, and above that the cell.
const CELL_SHIFT: u32 = 57;
/// To the next square of a rank.
const ACROSS: u64 = 9u64.wrapping_neg() << CELL_SHIFT;
/// From a slash to the start of the next rank.
const DOWN: u64 = 82 << CELL_SHIFT;
const FIRST_CELL: usize = 72;
/// The slash of rank 1. Those of the other ranks follow it, and that of rank 9 is the end.
const FIRST_SLASH: usize = Square::TABLE - 9;

/// Columns, not rows of structs, so that they are indexed with no arithmetic.
struct Tables {
    words: [u32; 256],
    gains: [u64; 256],
    bars: [u32; Square::TABLE],
}

static TABLES: Tables = {
    let (mut words, mut gains) = ([FOREIGN; 256], [0; 256]);
    let plain = NOT_SLASH | UNPROMOTABLE;
    let promotion = Piece::NONE.promoted_if(true).bits() as u32;
    (words[b'/' as usize], gains[b'/' as usize]) = (SLASH | UNPROMOTABLE, DOWN);
    words[b'+' as usize] = plain | (promotion | UNPROMOTABLE) << NEXT_SHIFT;
    const_for!(width in 1..10 => {
        let digit = b'0' as usize + width;
        (words[digit], gains[digit]) = (plain | WIDE << width, ACROSS.wrapping_mul(width as u64));
    });
    const_for!(index in 0..2 * Kind::KING.index() => {
        let (color, kind) = (Color::ALL[index % 2], Kind::at(index / 2 + 1));
        let letter = if color.is_white() { kind.letter().to_ascii_lowercase() } else { kind.letter() };
        let class = if kind.can_promote() { NOT_SLASH } else { plain };
        words[letter as usize] = class | Piece::new(color, kind).bits() as u32;
        gains[letter as usize] = ACROSS | Hand::one(kind).bits() >> 8;
    });

    let mut bars = [u32::MAX; Square::TABLE];
    const_for!(square in 0..Square::COUNT => {
        let too_wide = (WIDE << 10) - (WIDE << (Square::at(square).file() + 1));
        bars[square] = FOREIGN | SLASH | too_wide;
    });
    const_for!(rank in 0..8 => { bars[FIRST_SLASH + rank] = FOREIGN | NOT_SLASH });
    Tables { words, gains, bars }
};

/// The piece of a letter, or none.
#[inline(always)]
pub fn piece_of(byte: u8) -> Piece {
    Piece::at(TABLES.words[usize::from(byte)] as usize % Piece::TABLE)
}

pub fn is_foreign(byte: u8) -> bool {
    TABLES.words[usize::from(byte)] == FOREIGN
}

/// How far a board has been read.
#[derive(Clone, Copy)]
pub struct Progress {
    sum: u64,
    pub is_after_plus: bool,
    /// The bytes that fitted.
    pub length: usize,
}

impl Progress {
    /// Fills `squares` up to the first byte that does not fit.
    #[inline(always)]
    pub fn read(text: &[u8], squares: &mut Mailbox) -> Self {
        let (mut sum, mut carried) = ((FIRST_CELL as u64) << CELL_SHIFT, 0);
        let stop = text.iter().position(|&byte| {
            let (word, cell) = (TABLES.words[usize::from(byte)], (sum >> CELL_SHIFT) as usize);
            if word & (TABLES.bars[cell] | carried) != 0 {
                return true;
            }
            squares.0[cell] = Piece::at((word | carried) as usize % Piece::TABLE);
            (sum, carried) =
                (sum.wrapping_add(TABLES.gains[usize::from(byte)]), word >> NEXT_SHIFT);
            false
        });
        Self { sum, is_after_plus: carried != 0, length: stop.unwrap_or(text.len()) }
    }

    /// The rank, from 1, and how many of its squares are filled.
    #[inline(always)]
    pub fn place(self) -> (usize, usize) {
        match (self.sum >> CELL_SHIFT) as usize {
            slash @ FIRST_SLASH.. => (slash - FIRST_SLASH + 1, 9),
            square => (square % 9 + 1, 8 - square / 9),
        }
    }

    #[inline(always)]
    pub fn material(self) -> Hand {
        Hand::from_bits(self.sum << 8)
    }
}
