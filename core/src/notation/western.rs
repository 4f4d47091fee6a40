//! Western notation: `P-7f`, `Bx2b+`, `S-2c=`, `G6i-5h`, `P*5e`, and a diagram in letters.

use std::fmt::{self, Display, Write};

use super::japanese::reaching;
use crate::board::{Board, Placement};
use crate::support::text::quote;
use crate::support::{Error, Result, Status};
use crate::types::{Bitboard, Color, Hand, Kind, Move, Move32, Piece, Position, Square};

/// `P`, or `+P` if it is promoted.
pub(crate) fn letters(kind: Kind) -> String {
    format!("{}{}", if kind.is_promoted() { "+" } else { "" }, char::from(kind.letter()))
}

/// `R`, `2G` and so on, the strongest first.
pub(crate) fn held(hand: Hand) -> Vec<String> {
    let kinds = b"RBGSNLP".iter().filter_map(|&letter| Kind::from_letter(letter));
    let item = |kind| match hand.count(kind) {
        0 => None,
        1 => Some(letters(kind)),
        count => Some(format!("{count}{}", letters(kind))),
    };
    kinds.filter_map(item).collect()
}

/// For a move about to be played in `position`. As in KI2, a pinned piece counts as a rival.
pub fn write(position: &Position, wide: Move32) -> String {
    let (mv, piece) = (wide.narrow(), wide.piece_before());
    let (name, to, color) = (letters(piece.kind()), mv.to(), piece.color());
    if mv.is_drop() {
        return format!("{name}*{to}");
    }
    let from = mv.from();
    let able = reaching(position, &Placement::of(&position.squares), piece, to);
    let origin = if able.has(from) && !able.several() { String::new() } else { from.to_string() };
    let way = if position.squares[to].is_none() { '-' } else { 'x' };
    let could = piece.kind().can_promote() && (from.in_far_zone(color) || to.in_far_zone(color));
    let promotion = match mv.is_promotion() {
        true => "+",
        false if could => "=",
        false => "",
    };
    format!("{name}{origin}{way}{to}{promotion}")
}

struct Written {
    kind: Kind,
    from: Option<Square>,
    /// `-`, `x` or `*`.
    way: u8,
    to: Square,
    promotes: bool,
}

/// Takes a square from the start of `text`. Its rank is a letter or a digit.
fn square(text: &mut &[u8]) -> Option<Square> {
    let (&[file, rank], rest) = text.split_first_chunk()?;
    let zero = if rank.is_ascii_digit() { b'0' } else { b'a' - 1 };
    Square::new(file.wrapping_sub(b'0'), rank.wrapping_sub(zero)).inspect(|_| *text = rest)
}

impl Written {
    /// `text` is in lower case.
    fn scan(text: &[u8]) -> Option<Self> {
        let promoted = text.strip_prefix(b"+");
        let (letter, mut rest) = promoted.unwrap_or(text).split_first()?;
        let mut kind = Kind::from_letter(letter.to_ascii_uppercase())?;
        if promoted.is_some() {
            kind = kind.can_promote().then(|| kind.promoted())?;
        }
        let from = square(&mut rest);
        let (&way, mut rest) = rest.split_first()?;
        let (way, to) = (if way == b'\'' { b'*' } else { way }, square(&mut rest)?);
        let is_whole = match way {
            b'*' => from.is_none() && rest.is_empty() && kind.fits_hand(),
            b'-' | b'x' => from != Some(to) && matches!(rest, b"" | b"+" | b"="),
            _ => false,
        };
        is_whole.then_some(Self { kind, from, way, to, promotes: rest == b"+" })
    }

    fn resolve(&self, board: &Board) -> Result<Move> {
        let &Self { kind, from, way, to, promotes } = self;
        if way == b'*' {
            return Ok(Move::drop(kind, to));
        }
        let (position, piece) = (board.position(), Piece::new(board.turn(), kind));
        if way == b'x' && position.squares[to].is_none() {
            return Err(Error::new(Status::MoveMismatch, format!("nothing stands on {to}")));
        }
        let moving = |from| Move::normal(from, to, promotes);
        let origins = match from {
            Some(from) if position.squares[from] == piece => Bitboard::EMPTY.with(from),
            Some(from) => {
                return Err(Error::new(Status::MoveMismatch, format!("no {piece} is on {from}")));
            }
            None => reaching(position, board.placement(), piece, to),
        };
        let mut legal = origins.into_iter().filter(|&from| board.check_move(moving(from)).is_ok());
        match (legal.next().or(origins.into_iter().next()), legal.next()) {
            (Some(from), None) => Ok(moving(from)),
            (Some(one), Some(other)) => {
                let cause =
                    format!("ambiguous move: the {piece} on {one} or {other} can reach {to}");
                Err(Error::new(Status::AmbiguousMove, cause))
            }
            (None, _) => Err(Error::new(Status::Unreachable, format!("no {piece} can reach {to}"))),
        }
    }
}

/// The legal move that the whole of `text` names, in either letter case.
pub fn parse(text: &str, board: &Board) -> Result<Move> {
    const LONGEST: usize = "+B8hx2b+".len();
    let word = Some(text.trim()).filter(|word| word.len() <= LONGEST);
    let Some(written) = word.and_then(|word| Written::scan(word.to_ascii_lowercase().as_bytes()))
    else {
        return Err(Error::new(Status::Syntax, format!("{} is not a move", quote(text))));
    };
    let checked = |mv| Ok(board.check_move(mv).map(|_| mv)?);
    written.resolve(board).and_then(checked).map_err(|error| error.context(text.trim()))
}

/// A position with SFEN's letters: capitals for Black.
pub struct Diagram<'a>(pub &'a Position);

impl Diagram<'_> {
    fn hand(&self, f: &mut fmt::Formatter, color: Color) -> fmt::Result {
        let held = held(self.0.hands[color]).join(" ");
        writeln!(f, "{color} in hand: {}", if held.is_empty() { "nothing" } else { &held })
    }
}

impl Display for Diagram<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const EDGE: &str = "+---------------------------+";
        self.hand(f, Color::White)?;
        writeln!(f, "  9  8  7  6  5  4  3  2  1\n{EDGE}")?;
        for (rank, label) in (1..=9).zip('a'..) {
            f.write_char('|')?;
            for square in (1..=9).rev().filter_map(|file| Square::new(file, rank)) {
                let name = match self.0.squares[square] {
                    Piece::NONE => ".".into(),
                    piece if piece.color() == Color::Black => letters(piece.kind()),
                    piece => letters(piece.kind()).to_ascii_lowercase(),
                };
                write!(f, "{name:>2} ")?;
            }
            writeln!(f, "|{label}")?;
        }
        writeln!(f, "{EDGE}")?;
        self.hand(f, Color::Black)?;
        writeln!(f, "{} to move", self.0.turn)
    }
}
