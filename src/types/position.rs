//! The plain position state. It can hold any diagram, playable or not.

use std::ops::{Index, IndexMut};

use super::{Color, Hand, Kind, Move, Move32, Piece, Square};
use crate::support::Status;

pub const MAX_MOVE_NUMBER: u32 = i32::MAX as u32;

/// The piece on each square. The cells past the 81 squares are empty padding for wide loads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct Mailbox(pub [Piece; Square::TABLE]);

impl Mailbox {
    pub const EMPTY: Self = Self([Piece::NONE; Square::TABLE]);

    /// The 81 squares.
    #[inline(always)]
    pub fn pieces(&self) -> &[Piece] {
        &self.0[..Square::COUNT]
    }

    /// `N` piece numbers from square `start` on.
    #[inline(always)]
    pub fn bytes<const N: usize>(&self, start: usize) -> [u8; N] {
        let cells = &self.0[start..start + N];
        std::array::from_fn(|index| cells[index].bits())
    }
}

impl Index<Square> for Mailbox {
    type Output = Piece;

    #[inline(always)]
    fn index(&self, square: Square) -> &Piece {
        &self.0[square.index()]
    }
}

impl IndexMut<Square> for Mailbox {
    #[inline(always)]
    fn index_mut(&mut self, square: Square) -> &mut Piece {
        &mut self.0[square.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub squares: Mailbox,
    pub hands: [Hand; 2],
    pub turn: Color,
    /// The number of the next ply, from 1 to [`MAX_MOVE_NUMBER`].
    pub move_number: u32,
}

impl Position {
    pub const EMPTY: Self = Self {
        squares: Mailbox::EMPTY,
        hands: [Hand::EMPTY; 2],
        turn: Color::Black,
        move_number: 1,
    };

    /// Whether the two are equal but for the move number.
    pub fn same_as(&self, other: &Self) -> bool {
        (self.turn, self.hands) == (other.turn, other.hands) && self.squares == other.squares
    }

    /// The first king of `color`.
    pub fn king(&self, color: Color) -> Option<Square> {
        let king = Piece::new(color, Kind::KING);
        self.squares.pieces().iter().position(|&piece| piece == king).map(Square::at)
    }

    /// The same game with the sides swapped: turned half a circle, colours, hands and turn exchanged.
    pub fn flipped(&self) -> Self {
        let mut squares = Mailbox::EMPTY;
        for square in Square::all() {
            squares[square.rotated()] = self.squares[square].flipped();
        }
        let [black, white] = self.hands;
        Self { squares, hands: [white, black], turn: !self.turn, ..*self }
    }

    /// With left and right swapped.
    pub fn mirrored(&self) -> Self {
        let mut squares = Mailbox::EMPTY;
        for square in Square::all() {
            squares[square.mirrored()] = self.squares[square];
        }
        Self { squares, ..*self }
    }

    /// Adds the piece to a move of the side to move, asking only that the piece be there and, if it
    /// promotes, be a kind that can. Special values pass through.
    #[inline]
    pub fn widen(&self, mv: Move) -> Result<Move32, Status> {
        if mv.is_special() {
            return Ok(Move32::new(mv, Piece::NONE));
        }
        if mv.is_drop() {
            let piece = Piece::new(self.turn, mv.dropped());
            let held = self.hands[self.turn].has(mv.dropped());
            return if held { Ok(Move32::new(mv, piece)) } else { Err(Status::NotInHand) };
        }
        let piece = self.squares[mv.from()];
        if !piece.belongs_to(self.turn) {
            return Err(Status::NoSuchPiece);
        }
        if mv.is_promotion() & !piece.kind().can_promote() {
            return Err(Status::CannotPromote);
        }
        Ok(Move32::new(mv, piece.promoted_if(mv.is_promotion())))
    }

    /// Carries out a move that may break the rules, as a record's last move may. It refuses only
    /// what cannot be done with the pieces at all, and then changes nothing.
    pub fn force(&mut self, mv: Move) -> Result<Move32, Status> {
        let wide = self.widen(mv.playable()?)?;
        let (us, captured) = (self.turn, self.squares[mv.to()]);
        if captured.belongs_to(us) || (mv.is_drop() && !captured.is_none()) {
            return Err(Status::Occupied);
        }
        if self.move_number >= MAX_MOVE_NUMBER {
            return Err(Status::MoveNumber);
        }
        let hand = &mut self.hands[us];
        if mv.is_drop() {
            *hand = hand.minus(Hand::one(mv.dropped()));
        } else {
            let count = hand.count(captured.kind()).checked_add(1).ok_or(Status::TooManyPieces)?;
            hand.set(captured.kind(), count);
            self.squares[mv.from()] = Piece::NONE;
        }
        self.squares[mv.to()] = wide.piece_after();
        self.turn = !us;
        self.move_number += 1;
        Ok(wide)
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::INITIAL
    }
}
