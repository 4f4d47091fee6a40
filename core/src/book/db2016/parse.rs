//! The text of one entry.

use std::str::FromStr;

use super::lines::{self, Line, Lines, Place};
use crate::book::source::Source;
use crate::book::{BookMove, Entry, MAX_TEXT, Score};
use crate::notation::Tokens;
use crate::notation::{sfen, usi_move};
use crate::support::text::{self, quote};
use crate::support::{Error, Result, Status};
use crate::types::Move;

/// An `sfen` line as an entry with no moves.
pub fn heading(place: Place, text: &[u8]) -> Result<Entry> {
    let position = sfen::parse(text).map_err(|error| place.mark(error))?;
    // No other field ends in a digit.
    let is_numbered =
        text.iter().rev().take_while(|byte| byte.is_ascii_digit()).any(|&digit| digit != b'0');
    Ok(Entry::new(position, if is_numbered { position.move_number } else { 0 }))
}

/// Reads the lines that follow a heading, up to the next.
pub fn body(entry: &mut Entry, lines: &mut Lines, source: &Source, comments: bool) -> Result<()> {
    let mut comment = Comment::default();
    while let Some((place, line)) = lines.next(source)? {
        let remark = match line {
            Line::Blank => None,
            Line::Comment(text) => Some(text),
            Line::Move(text) => {
                comment.attach(entry)?;
                let (line, remark) = move_line(text).map_err(|error| place.mark(error))?;
                entry.push(line).map_err(|error| place.mark(error))?;
                remark
            }
            Line::Position(_) => {
                lines.next = place;
                break;
            }
        };
        if let Some(text) = remark.filter(|_| comments) {
            comment.add(text).map_err(|error| place.mark(error))?;
        }
    }
    comment.attach(entry)?;
    Ok(())
}

/// The lines of a comment so far, each with its LF.
#[derive(Default)]
struct Comment(Vec<u8>);

impl Comment {
    fn add(&mut self, line: &[u8]) -> Result<()> {
        if self.0.len() + line.len() > MAX_TEXT {
            return Err(Error::new(
                Status::Limit,
                format!("a comment has more than {MAX_TEXT} bytes"),
            ));
        }
        self.0.try_reserve(line.len() + 1)?;
        self.0.extend(line.iter().chain(b"\n"));
        Ok(())
    }

    /// Gives it to the latest move, or else to the position.
    fn attach(&mut self, entry: &mut Entry) -> Result<(), Status> {
        if self.0.pop().is_some() {
            let target =
                entry.moves.last_mut().map_or(&mut entry.comment, |line| &mut line.comment);
            *target = text::decode(&self.0, None)?.into_string()?;
            self.0.clear();
        }
        Ok(())
    }
}

/// Also returns the comment at the end of the line.
fn move_line(text: &[u8]) -> Result<(BookMove, Option<&[u8]>)> {
    let mut words = Tokens::new(text, 0);
    words.skip_word("move");
    let is_bare = words.peek().is_none_or(|word| lines::comment(word).is_some());
    if is_bare {
        return Err(Error::new(Status::Syntax, "the move is missing"));
    }
    let mut field = || match lines::comment(words.rest().1) {
        Some(_) => None,
        None => {
            words.next().map(|(_, word)| word).filter(|word| !word.eq_ignore_ascii_case(b"none"))
        }
    };
    let line = BookMove {
        mv: field().map_or(Ok(Move::NONE), book_move)?,
        reply: field().map_or(Ok(Move::NONE), book_move)?,
        score: number(field(), "score")?.map_or(Score::Unknown, Score::exact),
        depth: number(field(), "depth")?,
        count: number(field(), "count")?,
        comment: String::new(),
    };
    let rest = words.rest().1;
    Ok((line, (!rest.is_empty()).then(|| lines::comment(rest).unwrap_or(rest))))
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
