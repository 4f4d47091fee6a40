//! Keys of parts of a position, which engines' correction histories are indexed by. The board does
//! not keep them, so they cost only those who ask. Like the hash, they never change.

use super::zobrist::piece_key;
use super::{Board, Change};
use crate::support::Status;
use crate::types::{Kind, Piece, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PartialKeys {
    /// The unpromoted pawns on the board.
    pub pawns: u64,
    /// The lances, knights, silvers and golds on the board, and all that move as a gold.
    pub minor_pieces: u64,
    /// By colour: its pieces on the board but the unpromoted pawns.
    pub non_pawns: [u64; 2],
    /// How many of each piece are on the board, wherever they stand.
    pub material: u64,
}

impl PartialKeys {
    pub fn of(board: &Board) -> Self {
        let mut keys = Self::default();
        for square in board.placement().occupied() {
            keys.count(square, board.piece_at(square), 1);
        }
        keys
    }

    /// From the keys of the position before it.
    #[inline]
    pub fn after_last_move(mut self, board: &Board) -> Result<Self, Status> {
        if let Some(Change { from, to, before, after, captured, .. }) = board.last_change()? {
            self.count(from, before, -i64::from(from != Square::NONE));
            self.count(to, captured, -1);
            self.count(to, after, 1);
        }
        Ok(self)
    }

    /// Adds a piece or takes it away. No piece, and `Square::NONE`, have the key 0.
    #[inline(always)]
    fn count(&mut self, square: Square, piece: Piece, times: i64) {
        const MINOR: u16 = 0b0001_1110_1001_1100;
        let (key, kind) = (piece_key(square, piece), piece.kind());
        let pawn = key * u64::from(kind == Kind::PAWN);
        self.pawns ^= pawn;
        self.minor_pieces ^= key * u64::from(MINOR >> kind.index() & 1);
        self.non_pawns[piece.color()] ^= key ^ pawn;
        let each = piece_key(Square::at(0), piece);
        self.material = self.material.wrapping_add(each.wrapping_mul(times as u64));
    }
}
