//! The plain position state. It can hold any diagram, playable or not.

use std::hint::select_unpredictable;
use std::ops::{Index, IndexMut};

use super::{AperyMove32, Color, Hand, Kind, Move, Move32, Piece, Square};
use crate::support::{Status, const_for};

pub const MAX_MOVE_NUMBER: u32 = i32::MAX as u32;

/// The piece on each square. The cells past the 81 squares are empty padding for wide loads.
#[derive(Clone, Copy, Debug, Eq, Hash)]
#[allow(clippy::derived_hash_with_manual_eq)]
#[repr(C, align(16))]
pub struct Mailbox(pub [Piece; Square::TABLE]);

impl PartialEq for Mailbox {
    /// With no early exit, so that it takes a few vector instructions.
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(true, |same, (own, other)| same & (own == other))
    }
}

impl Mailbox {
    pub const EMPTY: Self = Self([Piece::NONE; Square::TABLE]);

    /// The 81 squares.
    #[inline(always)]
    pub(crate) fn pieces(&self) -> &[Piece] {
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
#[repr(C)]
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
    pub(crate) fn same_as(&self, other: &Self) -> bool {
        (self.turn, self.hands) == (other.turn, other.hands) && self.squares == other.squares
    }

    /// The first king of `color`.
    pub fn king(&self, color: Color) -> Option<Square> {
        let king = Piece::new(color, Kind::KING);
        self.squares.pieces().iter().position(|&piece| piece == king).map(Square::at)
    }

    /// The king of `color`, if it has exactly one.
    #[inline]
    pub(crate) fn only_king(&self, color: Color) -> Result<Square, Status> {
        // Sums with no early exit, which the compiler does sixteen squares at a time.
        let (king, mut count, mut square) = (Piece::new(color, Kind::KING), 0u8, 0u8);
        for index in 0..96u8 {
            let is_king = u8::from(self.squares.0[usize::from(index)] == king);
            (count, square) = (count + is_king, square | (index * is_king));
        }
        match count {
            0 => Err(Status::MissingKing),
            1 => Ok(Square::at(square.into())),
            _ => Err(Status::TwoKings),
        }
    }

    /// The same game with the sides swapped: turned half a circle, colours, hands and turn exchanged.
    pub(crate) fn flipped(&self) -> Self {
        let mut squares = Mailbox::EMPTY;
        for square in Square::all() {
            squares[square.rotated()] = self.squares[square].flipped();
        }
        let [black, white] = self.hands;
        Self { squares, hands: [white, black], turn: !self.turn, ..*self }
    }

    /// With left and right swapped.
    pub(crate) fn mirrored(&self) -> Self {
        let mut squares = Mailbox::EMPTY;
        for square in Square::all() {
            squares[square.mirrored()] = self.squares[square];
        }
        Self { squares, ..*self }
    }

    /// The pieces of a set that are neither on the board nor in a hand, kings aside.
    #[inline]
    pub(crate) fn boxed(&self) -> Result<Hand, Status> {
        static ONE: [Hand; Piece::TABLE] = {
            let mut table = [Hand::EMPTY; Piece::TABLE];
            const_for!(piece in 0..Piece::TABLE => { table[piece] = Hand::one(Piece::at(piece).kind()) });
            table
        };
        let pieces = self.squares.pieces().iter();
        self.boxed_with(pieces.fold(Hand::EMPTY, |sum, piece| sum.plus(ONE[piece.index()])))
    }

    /// [`boxed`](Self::boxed) for a caller that has counted the pieces on the board.
    #[inline]
    pub(crate) fn boxed_with(&self, on_board: Hand) -> Result<Hand, Status> {
        [on_board, self.hands[0], self.hands[1]].into_iter().try_fold(
            Hand::FULL_SET,
            |left, used| {
                if left.covers(used) { Ok(left.minus(used)) } else { Err(Status::TooManyPieces) }
            },
        )
    }

    /// A sentence for each kind of which there are more than a set has.
    pub(crate) fn surplus(&self) -> impl Iterator<Item = String> {
        Kind::IN_HAND.into_iter().filter_map(|kind| {
            let on_board =
                self.squares.pieces().iter().filter(|piece| piece.kind().in_hand() == kind);
            let held: usize = self.hands.iter().map(|hand| usize::from(hand.count(kind))).sum();
            let (count, limit) = (on_board.count() + held, Hand::FULL_SET.count(kind));
            (count > limit.into()).then(|| format!("{count} {kind}s, but a set has {limit}"))
        })
    }

    /// The piece that `mv` drops, or whatever stands on its origin.
    #[inline(always)]
    pub(crate) fn moving_piece(&self, mv: Move) -> Piece {
        let dropped = Piece::new(self.turn, mv.dropped());
        select_unpredictable(mv.is_drop(), dropped, self.squares[mv.from()])
    }

    /// Adds the piece to a move of the side to move, asking only that the piece be there and, if it
    /// promotes, be a kind that can. Special values pass through.
    #[inline(always)]
    pub fn widen(&self, mv: Move) -> Result<Move32, Status> {
        let piece = self.moving_piece(mv);
        if mv.is_special() {
            Ok(Move32::new(mv, Piece::NONE))
        } else if mv.is_drop() & !self.hands[self.turn].has(mv.dropped()) {
            Err(Status::NotInHand)
        } else if !piece.belongs_to(self.turn) {
            Err(Status::NoSuchPiece)
        } else if mv.is_promotion() & !piece.kind().can_promote() {
            Err(Status::CannotPromote)
        } else {
            Ok(self.widen_legal(mv))
        }
    }

    /// [`widen`](Self::widen) into Apery's form.
    #[inline(always)]
    pub fn widen_to_apery(&self, mv: Move) -> Result<AperyMove32, Status> {
        if mv.is_special() {
            return Ok(AperyMove32::new(mv.to_apery(), Kind::NONE, Kind::NONE));
        }
        self.widen(mv)?;
        self.captured_by(mv)?;
        Ok(self.widen_legal_to_apery(mv))
    }

    #[inline(always)]
    pub fn widen_legal(&self, mv: Move) -> Move32 {
        Move32::new(mv, self.moving_piece(mv).promoted_if(mv.is_promotion()))
    }

    #[inline(always)]
    pub fn widen_legal_to_apery(&self, mv: Move) -> AperyMove32 {
        let kind_on = |square| self.squares[square].kind();
        AperyMove32::new(mv.to_apery(), kind_on(mv.origin()), kind_on(mv.to()))
    }

    /// The 16-bit form of a move that names the piece which is really there.
    #[inline]
    pub fn narrow(&self, wide: Move32) -> Result<Move, Status> {
        let mv = wide.narrow();
        if self.widen(mv)? == wide { Ok(mv) } else { Err(Status::MoveMismatch) }
    }

    /// [`narrow`](Self::narrow) from Apery's form.
    #[inline]
    pub fn narrow_from_apery(&self, wide: AperyMove32) -> Result<Move, Status> {
        let mv = wide.narrow().to_move();
        if self.widen_to_apery(mv)? == wide { Ok(mv) } else { Err(Status::MoveMismatch) }
    }

    #[inline(always)]
    fn captured_by(&self, mv: Move) -> Result<Piece, Status> {
        let piece = self.squares[mv.to()];
        let is_blocked = piece.belongs_to(self.turn) | (mv.is_drop() & !piece.is_none());
        if is_blocked { Err(Status::Occupied) } else { Ok(piece) }
    }

    /// Carries out a move that may break the rules, as a record's may, or a pass. It refuses only
    /// what cannot be done with the pieces at all, and then changes nothing.
    pub fn force(&mut self, mv: Move) -> Result<Move32, Status> {
        if self.move_number >= MAX_MOVE_NUMBER {
            return Err(Status::MoveNumber);
        }
        let wide = self.widen(mv)?;
        if mv != Move::NULL {
            self.shift(mv.playable()?, wide.piece_after())?;
        }
        self.turn = !self.turn;
        self.move_number += 1;
        Ok(wide)
    }

    /// A king that is taken goes to no hand.
    fn shift(&mut self, mv: Move, after: Piece) -> Result<(), Status> {
        let captured = self.captured_by(mv)?;
        let hand = &mut self.hands[self.turn];
        if mv.is_drop() {
            *hand = hand.minus(Hand::one(mv.dropped()));
        } else {
            let count = hand.count(captured.kind()).checked_add(1).ok_or(Status::TooManyPieces)?;
            hand.set(captured.kind(), count);
            self.squares[mv.from()] = Piece::NONE;
        }
        self.squares[mv.to()] = after;
        Ok(())
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::INITIAL
    }
}
