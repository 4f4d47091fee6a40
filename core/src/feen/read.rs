//! Reading FEEN, field by field from the left.

use std::fmt::Display;

use super::shape::too_many;
use super::{Feen, Held, MAX_DIMENSIONS, MAX_SQUARES, Rank, Shape, Token};
use crate::support::fallible::TryPush;
use crate::support::text::quote;
use crate::support::{Error, Result, Status};
use crate::types::Color;

/// More than the longest text of a board of [`MAX_SQUARES`].
pub const MAX_BYTES: usize = 8 << 20;

/// What to do about hands that are out of order or repeat a piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hands {
    Refuse,
    Repair,
}

pub fn parse(text: &[u8], policy: Hands) -> Result<Feen> {
    parse_from(text, 0, policy)
}

/// For a text that starts at byte `start` of its line, which errors count from.
pub fn parse_from(text: &[u8], start: usize, policy: Hands) -> Result<Feen> {
    const FIELDS: &str = "a FEEN has three fields, with one space between them";
    let line = Field { rest: text, end: start + text.len() };
    if text.len() > MAX_BYTES {
        let cause = format!("a FEEN has at most {MAX_BYTES} bytes");
        return Err(place(start + MAX_BYTES, Error::new(Status::Limit, cause)));
    }
    if let Some(offset) = text.iter().position(|byte| !byte.is_ascii()) {
        return Err(syntax(start + offset, "a FEEN is all ASCII"));
    }
    if let Some(offset) = memchr::memchr(b'\t', text) {
        return Err(syntax(start + offset, format_args!("{FIELDS}, not a tab")));
    }
    // With only two spaces, a field between them is empty, which its own rule names.
    let has_spare_space = memchr::memchr_iter(b' ', text).nth(2).is_some();
    if let Some(offset) = memchr::memmem::find(text, b"  ").filter(|_| has_spare_space) {
        return Err(syntax(start + offset + 1, FIELDS));
    }
    let [board, hands, styles] = line.split(b' ', FIELDS)?;
    // The board is measured first, so that the limits are checked before its squares are allocated.
    let mut feen = Feen::new(read_shape(board)?)?;
    walk_board(board, |square, piece| Ok(feen.set_piece(square, piece)?), |_| Ok(()))?;

    let [first, second] = hands.split(b'/', "the hands field has exactly one slash")?;
    let items = [read_hand(first, policy)?, read_hand(second, policy)?];
    read_styles(styles, &mut feen)?;
    for (side, items) in Color::ALL.into_iter().zip(items) {
        for (offset, Held { piece, count }) in items {
            feen.set_hand_count(side, piece, count).map_err(|status| {
                let cause = format!("more pieces than the {} squares", feen.squares().len());
                place(offset, Error::new(status, cause))
            })?;
        }
    }
    Ok(feen)
}

fn place(offset: usize, error: Error) -> Error {
    error.context(format_args!("byte {offset}")).at_offset(offset as u64)
}

fn syntax(offset: usize, cause: impl Display) -> Error {
    place(offset, Error::new(Status::Syntax, cause))
}

/// What is left of a part of the text.
#[derive(Clone, Copy)]
struct Field<'a> {
    rest: &'a [u8],
    /// The offset of its end in the whole text.
    end: usize,
}

impl<'a> Field<'a> {
    fn offset(&self) -> usize {
        self.end - self.rest.len()
    }

    /// Exactly `N` parts, or else `rule` as the error.
    fn split<const N: usize>(mut self, separator: u8, rule: &str) -> Result<[Self; N]> {
        let mut parts = [self; N];
        for (index, part) in parts.iter_mut().enumerate() {
            *part = Self { rest: self.take_while(|byte| byte != separator), end: self.offset() };
            let offset = self.offset();
            if self.rest.split_off_first().is_some() != (index + 1 < N) {
                return Err(syntax(offset, rule));
            }
        }
        Ok(parts)
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let length = self.rest.iter().take_while(|&&byte| wanted(byte)).count();
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    /// A number, if one is next. A huge one is read as `u32::MAX`, which passes every limit.
    fn number(&mut self, least: u32, rule: &str) -> Result<Option<u32>> {
        let (offset, digits) = (self.offset(), self.take_while(|byte| byte.is_ascii_digit()));
        let append =
            |sum: u32, digit: &u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
        match (digits, digits.iter().fold(0, append)) {
            ([], _) => Ok(None),
            ([b'1'..=b'9', ..], value) if value >= least => Ok(Some(value)),
            _ => Err(syntax(offset, format_args!("{}: {rule}", quote(digits)))),
        }
    }

    fn piece(&mut self) -> Result<Token> {
        Token::take(&mut self.rest).ok_or_else(|| {
            let found = self.rest.get(..1).map_or("the end of the field".into(), quote);
            syntax(self.offset(), format_args!("expected a piece letter, found {found}"))
        })
    }
}

/// Shows each piece with its square, and each rank. Both come in writing order.
fn walk_board(
    mut field: Field,
    mut on_piece: impl FnMut(usize, Token) -> Result<()>,
    mut on_rank: impl FnMut(Rank) -> Result<()>,
) -> Result<()> {
    let mut squares = 0u32;
    while !field.rest.is_empty() {
        let start = squares;
        while field.rest.first().is_some_and(|&byte| byte != b'/') {
            let offset = field.offset();
            let run = field.number(1, "a run of empty squares cannot start with 0")?;
            if run.is_none() {
                on_piece(squares as usize, field.piece()?)?;
            }
            squares = squares.saturating_add(run.unwrap_or(1));
            if squares as usize > MAX_SQUARES {
                return Err(place(offset, too_many("squares", MAX_SQUARES)));
            }
        }
        let (offset, slashes) = (field.offset(), field.take_while(|byte| byte == b'/').len());
        if slashes > 0 && (squares == 0 || field.rest.is_empty()) {
            return Err(syntax(offset, "the board cannot begin or end with a slash"));
        }
        if slashes >= MAX_DIMENSIONS {
            return Err(place(offset, too_many("dimensions", MAX_DIMENSIONS)));
        }
        on_rank(Rank { start, length: squares - start, slashes: slashes as u32 })?;
    }
    Ok(())
}

fn read_shape(field: Field) -> Result<Shape> {
    let mut shape = Shape(Vec::new());
    let add = |rank| Ok(shape.0.try_push(rank)?);
    walk_board(field, |_, _| Ok(()), add)?;
    if shape.0.is_empty() {
        return Err(syntax(field.offset(), "the board is empty"));
    }
    let Some((rank, slashes)) = shape.incoherence() else { return Ok(shape) };
    let text = field.rest;
    let mut starts =
        (0..text.len()).filter(|&at| text[at] != b'/' && (at == 0 || text[at - 1] == b'/'));
    let separator = "/".repeat(slashes as usize);
    let cause = format!("a part set off by '{separator}/' must itself be divided by '{separator}'");
    Err(syntax(field.offset() + starts.nth(rank).unwrap_or(0), cause))
}

/// Each piece once, with its whole count and the offset where it first stands.
fn read_hand(mut field: Field, policy: Hands) -> Result<Vec<(usize, Held)>> {
    let (mut items, mut previous) = (Vec::<(usize, Held)>::new(), None::<Held>);
    let (mut repeat, mut disorder) = (None, None);
    while !field.rest.is_empty() {
        let offset = field.offset();
        let count = field.number(2, "a count in hand is 2 or more, with no leading 0")?;
        let held = Held { count: count.unwrap_or(1), piece: field.piece()? };
        match items.iter_mut().find(|(_, other)| other.piece == held.piece) {
            Some((_, other)) => {
                other.count = other.count.saturating_add(held.count);
                repeat.get_or_insert((offset, held.piece, "stands twice in one hand"));
            }
            None => items.try_push((offset, held))?,
        }
        if previous.replace(held).is_some_and(|previous| previous.order() > held.order()) {
            let cause = "is out of order: a hand goes by count, largest first, then by letter, \
                         then upper case first, then by marks";
            disorder.get_or_insert((offset, held.piece, cause));
        }
    }
    match repeat.or(disorder) {
        Some((offset, piece, cause)) if policy == Hands::Refuse => {
            Err(place(offset, Error::new(Status::NotCanonical, format_args!("{piece} {cause}"))))
        }
        _ => Ok(items),
    }
}

fn read_styles(field: Field, feen: &mut Feen) -> Result<()> {
    let letter = |field: Field| match field.rest {
        &[letter] if letter.is_ascii_alphabetic() => Ok(letter),
        text => {
            Err(syntax(field.offset(), format_args!("a style is one letter, not {}", quote(text))))
        }
    };
    let [left, right] = field.split(b'/', "the style field has exactly one slash")?;
    let (mover, waiter) = (letter(left)?, letter(right)?);
    if mover.is_ascii_lowercase() == waiter.is_ascii_lowercase() {
        let rule = "one style is in upper case and the other in lower case";
        return Err(syntax(right.offset(), rule));
    }
    feen.turn = Color::white_if(mover.is_ascii_lowercase());
    feen.set_style(feen.turn, mover)?;
    Ok(feen.set_style(!feen.turn, waiter)?)
}
