//! Positions as CSA states them: `PI`, the ranks `P1` to `P9`, and pieces placed by `P+` and `P-`.

use super::bod::give_rest;
use super::csa_move::{kind_name, parse_kind};
use crate::support::lines::{Lines, trim_end, trim_start};
use crate::support::text::quote;
use crate::support::{Error, Result, Status};
use crate::types::{Color, Handicap, Kind, Piece, Position, Square};

pub(crate) const SIGNS: [char; 2] = ['+', '-'];

const ALL_RANKS: u16 = 0b11_1111_1110;

#[inline(always)]
pub(crate) fn color_of_sign(sign: u8) -> Option<Color> {
    matches!(sign, b'+' | b'-').then_some(Color::white_if(sign == b'-'))
}

/// All nine ranks, the hands and the turn.
pub fn write(position: &Position) -> String {
    let mut text = String::new();
    for rank in 1..=9 {
        text.extend(['P', char::from(b'0' + rank)]);
        for square in (1..=9).rev().filter_map(|file| Square::new(file, rank)) {
            match position.squares[square] {
                Piece::NONE => text += " * ",
                piece => {
                    text.push(SIGNS[piece.color()]);
                    text += kind_name(piece.kind());
                }
            }
        }
        text.push('\n');
    }
    for color in Color::ALL.into_iter().filter(|&color| !position.hands[color].is_empty()) {
        text.extend(['P', SIGNS[color]]);
        for kind in Kind::IN_HAND.into_iter().rev() {
            text +=
                &format!("00{}", kind_name(kind)).repeat(position.hands[color].count(kind).into());
        }
        text.push('\n');
    }
    text.extend([SIGNS[position.turn], '\n']);
    text
}

/// As `write`, but with `PI` for the even game and the usual handicaps.
pub(crate) fn write_short(position: &Position) -> String {
    if Handicap::of(position).is_none() {
        return write(position);
    }
    let mut text = String::from("PI");
    for square in Square::all().rev().filter(|&square| position.squares[square].is_none()) {
        let removed = Position::INITIAL.squares[square];
        if !removed.is_none() {
            text += &format!("{}{}{}", square.file(), square.rank(), kind_name(removed.kind()));
        }
    }
    text.extend(['\n', SIGNS[position.turn], '\n']);
    text
}

/// Reads the position in `text`, passing over the lines that are no part of one.
pub fn parse(text: &str) -> Result<Position> {
    let mut diagram = Diagram::default();
    let mut last = None;
    for (place, line) in Lines::new(text).filter(|(_, line)| !line.starts_with(['N', '$'])) {
        let code = line.split('\'').next().unwrap_or_default();
        for statement in code.split(',').map(|statement| trim_end(trim_start(statement))) {
            if let [sign] = statement.as_bytes() {
                diagram.turn = color_of_sign(*sign).or(diagram.turn);
            } else if Diagram::takes(statement) {
                diagram.add(statement).map_err(|error| place.mark(error))?;
                last = Some(place);
            }
        }
    }
    let Some(last) = last else {
        return Err(Error::new(Status::Syntax, "there is no position: no line starts with 'P'"));
    };
    diagram.finish().map_err(|error| last.mark(error))
}

/// The position statements read so far.
#[derive(Default)]
pub struct Diagram {
    position: Option<Position>,
    /// A bit for each rank stated.
    ranks: u16,
    holds_rest: Option<Color>,
    pub turn: Option<Color>,
}

impl Diagram {
    pub(crate) fn takes(statement: &str) -> bool {
        matches!(statement.as_bytes(), [b'P' | b'p', b'I' | b'i' | b'+' | b'-' | b'0'..=b'9', ..])
    }

    /// For a statement that it `takes`.
    pub fn add(&mut self, statement: &str) -> Result<()> {
        let rest = &statement.as_bytes()[2..];
        match statement.as_bytes()[1] {
            b'I' | b'i' => self.add_even(rest),
            b'+' => self.add_pieces(Color::Black, rest),
            b'-' => self.add_pieces(Color::White, rest),
            digit => self.add_rank(digit - b'0', rest),
        }
        .map_err(|error| error.context(quote(statement)))
    }

    fn add_even(&mut self, removed: &[u8]) -> Result<()> {
        let position = self.position.get_or_insert(Position::EMPTY);
        position.squares = Position::INITIAL.squares;
        for entry in removed.chunks(4) {
            let (Some(square), kind) = placed_piece(entry)? else {
                return Err(syntax("only pieces on the board can be taken off"));
            };
            if position.squares[square].kind() != kind {
                return Err(Error::new(Status::MoveMismatch, format!("no {kind} is on {square}")));
            }
            position.squares[square] = Piece::NONE;
        }
        Ok(())
    }

    fn add_pieces(&mut self, color: Color, entries: &[u8]) -> Result<()> {
        for entry in entries.chunks(4) {
            let position = self.position.get_or_insert(Position::EMPTY);
            if entry.eq_ignore_ascii_case(b"00AL") {
                self.holds_rest.get_or_insert(color);
                continue;
            }
            match placed_piece(entry)? {
                (Some(square), kind) => {
                    let (piece, cell) = (Piece::new(color, kind), &mut position.squares[square]);
                    if !cell.is_none() && *cell != piece {
                        return Err(Error::new(Status::Occupied, format!("{square} is occupied")));
                    }
                    *cell = piece;
                }
                (None, kind) if kind.fits_hand() => {
                    let hand = &mut position.hands[color];
                    hand.set(kind, hand.count(kind).checked_add(1).ok_or(Status::TooManyPieces)?);
                }
                (None, kind) => return Err(syntax(&format!("a hand cannot hold a {kind}"))),
            }
        }
        Ok(())
    }

    /// Reads cells as tokens, since editors squeeze, trim and replace the spaces of a rank.
    fn add_rank(&mut self, rank: u8, mut cells: &[u8]) -> Result<()> {
        if rank == 0 || self.ranks & 1 << rank != 0 {
            return Err(syntax("the ranks are P1 to P9, once each"));
        }
        self.ranks |= 1 << rank;
        let position = self.position.get_or_insert(Position::EMPTY);
        let malformed = || syntax("a rank needs 9 cells, each '*' or a sign and a piece");
        for square in (1..=9).rev().filter_map(|file| Square::new(file, rank)) {
            if let [b' ', b'*', b' ', rest @ ..] = cells {
                (position.squares[square], cells) = (Piece::NONE, rest);
                continue;
            }
            (position.squares[square], cells) = match cells.trim_ascii_start() {
                [b'*', rest @ ..] => (Piece::NONE, rest),
                [sign @ (b'+' | b'-'), first, second, rest @ ..] => {
                    let kind = kind_in_any_case([*first, *second]).ok_or_else(malformed)?;
                    (Piece::new(Color::white_if(*sign == b'-'), kind), rest)
                }
                _ => return Err(malformed()),
            };
        }
        if matches!(cells.trim_ascii(), b"" | b".") { Ok(()) } else { Err(malformed()) }
    }

    /// The position; the even game if nothing was stated.
    pub fn finish(&self) -> Result<Position> {
        if self.ranks != 0 && self.ranks != ALL_RANKS {
            let missing = (ALL_RANKS & !self.ranks).trailing_zeros();
            return Err(syntax(&format!("the rank P{missing} is missing")));
        }
        let mut position = self.position.unwrap_or(Position::INITIAL);
        if let Some(color) = self.holds_rest {
            give_rest(&mut position, color);
        }
        position.turn = self.turn.unwrap_or_else(|| {
            let white_first = Position { turn: Color::White, ..position };
            Color::white_if(Handicap::of(&white_first).is_some())
        });
        Ok(position)
    }
}

#[inline(always)]
pub(crate) fn kind_in_any_case(name: [u8; 2]) -> Option<Kind> {
    parse_kind(&name).or_else(|| parse_kind(&name.map(|letter| letter.to_ascii_uppercase())))
}

/// `63FU`, or `00FU` for the hand.
fn placed_piece(entry: &[u8]) -> Result<(Option<Square>, Kind)> {
    let read = || {
        let &[file, rank, first, second] = entry else { return None };
        let square = Square::new(file.wrapping_sub(b'0'), rank.wrapping_sub(b'0'));
        (square.is_some() || entry.starts_with(b"00")).then_some(())?;
        Some((square, kind_in_any_case([first, second])?))
    };
    read().ok_or_else(|| syntax(&format!("{} is not a square and a piece", quote(entry))))
}

fn syntax(cause: &str) -> Error {
    Error::new(Status::Syntax, cause)
}
