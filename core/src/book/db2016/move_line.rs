//! A move line: the move, the reply, the score, the depth and the count.

use std::str::FromStr;

use super::lines::comment;
use crate::book::{BookMove, Score};
use crate::notation::{Tokens, usi_move};
use crate::support::text::quote;
use crate::support::{Error, Result, Status};
use crate::types::Move;

/// The move, and the comment at the end of its line.
pub type Read<'a> = (BookMove, Option<&'a [u8]>);

/// What the lines of an entry have shown of how its writer uses spaces.
///
/// ShogiHome 1.20 leaves an absent field empty between single spaces, and so always has five. Others
/// pad their columns with spaces, and may leave out the last fields. A line can fit both by chance,
/// and the entry's other lines then decide.
#[derive(Default)]
pub struct Spacing {
    has_empty_fields: bool,
    has_short_lines: bool,
}

impl Spacing {
    pub const PADDED: Self = Self { has_empty_fields: false, has_short_lines: true };

    /// Whether what was taken for empty fields has turned out to be padding.
    pub fn is_mistaken(&self) -> bool {
        self.has_empty_fields && self.has_short_lines
    }

    pub fn read<'a>(&mut self, text: &'a [u8]) -> Result<Read<'a>> {
        let padded = by_words(text.trim_ascii_end());
        if self.has_short_lines || padded.as_ref().is_ok_and(|(line, _)| line.count.is_some()) {
            return padded;
        }
        match by_places(text) {
            Some((read, has_empty_fields)) => {
                self.has_empty_fields |= has_empty_fields;
                Ok(read)
            }
            None => padded.inspect(|_| self.has_short_lines = true),
        }
    }
}

fn by_words(text: &[u8]) -> Result<Read<'_>> {
    let mut words = Tokens::new(text, 0);
    words.skip_word("move");
    if words.peek().is_none_or(|word| comment(word).is_some()) {
        return Err(Error::new(Status::Syntax, "the move is missing"));
    }
    let line = from_fields(|| match comment(words.rest().1) {
        Some(_) => None,
        None => words.next().map(|(_, word)| word),
    })?;
    let rest = words.rest().1;
    Ok((line, (!rest.is_empty()).then(|| comment(rest).unwrap_or(rest))))
}

/// For a line of exactly five fields between single spaces. Also tells if any is empty.
fn by_places(text: &[u8]) -> Option<(Read<'_>, bool)> {
    let mut parts = text.splitn(6, |&byte| byte == b' ');
    let fields = [parts.next()?, parts.next()?, parts.next()?, parts.next()?, parts.next()?];
    let remark = match parts.next() {
        Some(rest) => Some(comment(rest.trim_ascii_end())?),
        None => None,
    };
    let mut each = fields.into_iter();
    let line = from_fields(|| each.next().filter(|field| !field.is_empty())).ok()?;
    Some(((line, remark), fields.iter().any(|field| field.is_empty())))
}

fn from_fields<'a>(mut next: impl FnMut() -> Option<&'a [u8]>) -> Result<BookMove> {
    let mut field = || next().filter(|word| !word.eq_ignore_ascii_case(b"none"));
    Ok(BookMove {
        mark: 0,
        mv: field().map_or(Ok(Move::NONE), book_move)?,
        reply: field().map_or(Ok(Move::NONE), book_move)?,
        score: number(field(), "score")?.map_or(Score::Unknown, Score::exact),
        depth: number(field(), "depth")?,
        count: number(field(), "count")?,
        comment: String::new(),
    })
}

fn book_move(word: &[u8]) -> Result<Move> {
    match usi_move::parse(word) {
        Ok(mv) if !matches!(mv, Move::NULL | Move::END) => Ok(mv),
        _ if word.eq_ignore_ascii_case(b"resign") => Ok(Move::RESIGN),
        _ => Err(Error::new(Status::Syntax, format_args!("{} is not a USI move", quote(word)))),
    }
}

fn number<T: FromStr>(word: Option<&[u8]>, name: &str) -> Result<Option<T>> {
    let parse = |word| {
        let value = str::from_utf8(word).ok().and_then(|word| word.parse().ok());
        value.ok_or_else(|| Error::new(Status::Syntax, format!("{} is not a {name}", quote(word))))
    };
    word.map(parse).transpose()
}
