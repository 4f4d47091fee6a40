//! One move in USI: `7g7f`, `8h2b+`, `P*5e`.

use std::io::{Cursor, Write};

use crate::support::text::quote;
use crate::support::{Error, Status};
use crate::types::{Kind, Move, Square};

/// Also reads the words for the special values.
#[inline]
pub fn parse(text: &[u8]) -> Result<Move, Status> {
    let mv = match text {
        b"none" | b"(none)" => Some(Move::NONE),
        b"null" | b"pass" | b"0000" => Some(Move::NULL),
        _ if text == super::japanese::PASS.as_bytes() => Some(Move::NULL),
        b"resign" => Some(Move::RESIGN),
        b"win" => Some(Move::WIN),
        b"end" => Some(Move::END),
        &[letter, b'*', file, rank] => {
            let kind = Kind::from_letter(letter).filter(|kind| kind.fits_hand());
            kind.zip(square(file, rank)).map(|(kind, to)| Move::drop(kind, to))
        }
        &[from_file, from_rank, file, rank] | &[from_file, from_rank, file, rank, b'+'] => {
            let squares = square(from_file, from_rank).zip(square(file, rank));
            let squares = squares.filter(|(from, to)| from != to);
            squares.map(|(from, to)| Move::normal(from, to, text.len() == 5))
        }
        _ => None,
    };
    mv.ok_or(Status::Syntax)
}

/// [`parse`], with an error that quotes the text.
pub fn parse_explained(text: &[u8]) -> Result<Move, Error> {
    parse(text)
        .map_err(|status| Error::new(status, format_args!("{} is not a USI move", quote(text))))
}

/// A move's text on the stack, so that printing a line of moves allocates nothing.
pub fn write(mv: Move) -> impl AsRef<[u8]> {
    struct Text(Cursor<[u8; 8]>);
    impl AsRef<[u8]> for Text {
        fn as_ref(&self) -> &[u8] {
            &self.0.get_ref()[..self.0.position() as usize]
        }
    }
    let mut text = Cursor::default();
    write!(text, "{mv}").expect("no move takes more than six bytes");
    Text(text)
}

/// Whether a word starts as a board move or a drop does, and so cannot be a number.
#[inline]
pub(crate) fn is_shaped_like_move(text: &[u8]) -> bool {
    matches!(text, [b'1'..=b'9', b'a'..=b'i', _, _, ..] | [_, b'*', _, _, ..])
}

#[inline]
fn square(file: u8, rank: u8) -> Option<Square> {
    Square::new(file.wrapping_sub(b'0'), rank.wrapping_sub(b'a' - 1))
}
