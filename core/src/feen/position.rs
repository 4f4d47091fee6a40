//! The position. Every edit keeps it one that FEEN can write.

use std::cmp::Reverse;

use super::{Shape, Token};
use crate::support::Status;
use crate::support::fallible::{copy_of, with_room};
use crate::types::Color;

/// An item of a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub piece: Token,
    pub count: u32,
}

impl Held {
    pub(super) fn order(self) -> impl Ord {
        (Reverse(self.count), self.piece.hand_order())
    }
}

/// Black stands for the first side, and White for the second.
#[derive(Debug)]
pub struct Feen {
    shape: Shape,
    squares: Vec<Token>,
    /// In canonical order.
    hands: [Vec<Held>; 2],
    /// On the board and in the hands. Never more than there are squares.
    piece_count: usize,
    /// Upper-case letters.
    styles: [u8; 2],
    pub turn: Color,
}

impl Feen {
    /// An empty board, with the style S for both sides and the first to move.
    pub fn new(shape: Shape) -> Result<Self, Status> {
        let mut squares = with_room(shape.square_count())?;
        squares.resize(shape.square_count(), Token::NONE);
        let (hands, styles) = (Default::default(), [b'S'; 2]);
        Ok(Self { shape, squares, hands, piece_count: 0, styles, turn: Color::Black })
    }

    pub fn try_clone(&self) -> Result<Self, Status> {
        let (shape, squares) = (Shape(copy_of(self.shape.ranks())?), copy_of(&self.squares)?);
        let hands = [copy_of(&self.hands[0])?, copy_of(&self.hands[1])?];
        Ok(Self { shape, squares, hands, ..*self })
    }

    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    pub fn squares(&self) -> &[Token] {
        &self.squares
    }

    pub fn piece_count(&self) -> usize {
        self.piece_count
    }

    pub fn set_piece(&mut self, square: usize, piece: Token) -> Result<(), Status> {
        let old = self.squares.get(square).ok_or(Status::Argument)?;
        self.recount((!old.is_none()).into(), (!piece.is_none()).into())?;
        self.squares[square] = piece;
        Ok(())
    }

    /// Where the side's pieces marked `^` stand.
    pub fn terminal_squares(&self, side: Color) -> impl Iterator<Item = u32> + Clone {
        let is_terminal = move |piece: &Token| piece.has(Token::TERMINAL) && piece.side() == side;
        (0..).zip(&self.squares).filter(move |(_, piece)| is_terminal(piece)).map(|(at, _)| at)
    }

    pub fn hand(&self, side: Color) -> &[Held] {
        &self.hands[side]
    }

    pub fn hand_count(&self, side: Color, piece: Token) -> u32 {
        self.hands[side].iter().find(|held| held.piece == piece).map_or(0, |held| held.count)
    }

    pub fn set_hand_count(&mut self, side: Color, piece: Token, count: u32) -> Result<(), Status> {
        if piece.is_none() {
            return Err(Status::Argument);
        }
        self.hands[side].try_reserve(1)?;
        self.recount(self.hand_count(side, piece), count)?;
        let (hand, held) = (&mut self.hands[side], Held { piece, count });
        hand.retain(|other| other.piece != piece);
        if count > 0 {
            hand.insert(hand.partition_point(|other| other.order() < held.order()), held);
        }
        Ok(())
    }

    fn recount(&mut self, removed: u32, added: u32) -> Result<(), Status> {
        let count = (self.piece_count - removed as usize).saturating_add(added as usize);
        if count > self.squares.len() {
            return Err(Status::Overfull);
        }
        self.piece_count = count;
        Ok(())
    }

    /// In the side's own case.
    pub fn style(&self, side: Color) -> u8 {
        Token::new(side, self.styles[side], 0).bits() as u8
    }

    /// `letter` may be of either case.
    pub fn set_style(&mut self, side: Color, letter: u8) -> Result<(), Status> {
        if !letter.is_ascii_alphabetic() {
            return Err(Status::Argument);
        }
        self.styles[side] = letter.to_ascii_uppercase();
        Ok(())
    }
}
