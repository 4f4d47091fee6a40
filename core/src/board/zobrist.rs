//! Zobrist keys. Users store the hashes, so the seed and the order of drawing never change.

use crate::support::const_for;
use crate::support::mixing::draw;
use crate::types::{Color, Kind, Piece, Position, Square};

struct Tables {
    /// 0 for no piece and for `Square::NONE`. A spare cache line keeps the rows off each other's sets.
    pieces: [[u64; Piece::TABLE + 8]; Square::TABLE],
    /// Added once for each piece held. 0 for no kind.
    hands: [[u64; 8]; 2],
    white_to_move: u64,
}

static TABLES: Tables = {
    let mut state = u64::from_le_bytes(*b"rsshogi\0");
    let (mut pieces, mut hands) = ([[0; _]; Square::TABLE], [[0; 8]; 2]);
    const_for!(square in 0..Square::COUNT => {
        const_for!(piece in 1..Piece::TABLE => { pieces[square][piece] = draw(&mut state) });
    });
    const_for!(color in 0..2 => {
        const_for!(kind in 1..8 => { hands[color][kind] = draw(&mut state) });
    });
    Tables { pieces, hands, white_to_move: draw(&mut state) }
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Keys {
    /// The pieces on the board and the side to move.
    pub board: u64,
    /// Both hands.
    pub hands: u64,
}

impl Keys {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let mut keys = Self { board: TABLES.white_to_move * position.turn as u64, hands: 0 };
        // A file at a time, so that the compiler unrolls it and does not gather.
        for file in 0..9 {
            for square in 9 * file..9 * file + 9 {
                keys.board ^= TABLES.pieces[square][position.squares.0[square].index()];
            }
        }
        for color in Color::ALL {
            for kind in Kind::IN_HAND {
                let count = u64::from(position.hands[color].count(kind));
                keys.hands = keys.hands.wrapping_add(hand_key(color, kind).wrapping_mul(count));
            }
        }
        keys
    }

    #[inline(always)]
    pub fn hash(self) -> u64 {
        self.board ^ self.hands
    }

    #[inline(always)]
    pub(super) fn after_pass(self) -> Self {
        Self { board: self.board ^ TABLES.white_to_move, ..self }
    }

    #[inline(always)]
    pub fn after(self, change: &super::Change) -> Self {
        let moved = piece_key(change.from, change.before) ^ piece_key(change.to, change.after);
        let us = change.after.color();
        let gained = hand_key(us, change.captured.kind());
        Self {
            board: self.after_pass().board ^ moved ^ piece_key(change.to, change.captured),
            hands: self.hands.wrapping_add(gained).wrapping_sub(hand_key(us, change.dropped)),
        }
    }
}

#[inline(always)]
pub(super) fn piece_key(square: Square, piece: Piece) -> u64 {
    TABLES.pieces[square.index()][piece.index()]
}

#[inline(always)]
fn hand_key(color: Color, kind: Kind) -> u64 {
    TABLES.hands[color][kind.in_hand().index()]
}
