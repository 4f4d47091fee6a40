//! Standard shogi to and from FEEN. Black is the first side.

use std::fmt::Display;

use super::{Feen, Held, Shape, Token};
use crate::support::{Error, Result, Status};
use crate::types::{Color, Kind, Piece, Position, Square};

/// Each square with its number in FEEN: ranks a to i, each from file 9 to 1.
fn squares() -> impl Iterator<Item = (usize, Square)> {
    let index = |square: Square| usize::from(9 * square.rank() - square.file());
    Square::all().map(move |square| (index(square), square))
}

fn token_of(piece: Piece) -> Token {
    let marks = match piece.kind() {
        Kind::NONE => return Token::NONE,
        Kind::KING => Token::TERMINAL,
        kind if kind.is_promoted() => Token::ENHANCED,
        _ => 0,
    };
    Token::new(piece.color(), piece.kind().letter(), marks)
}

fn piece_of(token: Token) -> Option<Piece> {
    let kind = match (Kind::from_letter(token.letter())?, token.marks()) {
        // The jewelled king is sometimes marked as derived.
        (Kind::KING, marks) if marks & !(Token::TERMINAL | Token::DERIVED) == 0 => Kind::KING,
        (kind, Token::ENHANCED) if kind.can_promote() => kind.promoted(),
        (kind, 0) => kind,
        _ => return None,
    };
    Some(Piece::new(token.side(), kind))
}

/// Refuses what no shogi set can show.
fn check_set(position: &Position) -> Result<()> {
    let has_two_kings = |&color: &Color| position.only_king(color) == Err(Status::TwoKings);
    if let Some(color) = Color::ALL.into_iter().find(has_two_kings) {
        return Err(Error::new(Status::TwoKings, format_args!("{color} has more than one king")));
    }
    let surplus = position.surplus().next();
    surplus.map_or(Ok(()), |cause| Err(Error::new(Status::TooManyPieces, cause)))
}

pub fn from_position(position: &Position) -> Result<Feen> {
    check_set(position)?;
    let mut feen = Feen::new(Shape::regular(&[9, 9])?)?;
    feen.turn = position.turn;
    for (index, square) in squares() {
        feen.set_piece(index, token_of(position.squares[square]))?;
    }
    for color in Color::ALL {
        let hand = position.hands[color];
        for kind in hand.held() {
            feen.set_hand_count(color, token_of(Piece::new(color, kind)), hand.count(kind).into())?;
        }
    }
    Ok(feen)
}

fn not_shogi(cause: impl Display) -> Error {
    Error::new(Status::NotShogi, cause).context("not standard shogi")
}

/// The move number is 1.
pub fn to_position(feen: &Feen) -> Result<Position> {
    if feen.shape().axes().is_none_or(|axes| axes != [9, 9]) {
        return Err(not_shogi(format_args!("the board is {}, not 9x9", feen.shape().name())));
    }
    let [first, second] = Color::ALL.map(|side| char::from(feen.style(side)));
    if !matches!((first, second), ('S', 's') | ('J', 'j')) {
        return Err(not_shogi(format!("the styles are {first} and {second}, not both S or J")));
    }
    let mut position = Position { turn: feen.turn, ..Position::EMPTY };
    for (index, square) in squares().filter(|&(index, _)| !feen.squares()[index].is_none()) {
        let token = feen.squares()[index];
        position.squares[square] = piece_of(token)
            .ok_or_else(|| not_shogi(format_args!("{token} on {square} is no shogi piece")))?;
    }
    for color in Color::ALL {
        for &Held { piece: token, count } in feen.hand(color) {
            let piece = piece_of(token)
                .filter(|piece| piece.belongs_to(color) && piece.kind().fits_hand())
                .ok_or_else(|| not_shogi(format_args!("{color} cannot hold {token} in hand")))?;
            // There are no more pieces than the 81 squares.
            position.hands[color].set(piece.kind(), count as u8);
        }
    }
    check_set(&position).map(|()| position)
}
