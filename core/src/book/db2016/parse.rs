//! The text of one entry.

use super::lines::{Line, Lines};
use super::move_line::Spacing;
use crate::book::storage::Storage;
use crate::book::{Entry, MAX_TEXT};
use crate::notation::sfen;
use crate::support::lines::Place;
use crate::support::text;
use crate::support::{Error, Result, Status};

impl Lines {
    /// After an error it goes on at the next `sfen` line.
    pub fn next_entry(
        &mut self,
        storage: &Storage,
        comments: bool,
    ) -> Result<Option<(Place, Entry)>> {
        let mut next =
            self.next_position(storage, |place, text| Ok((place, heading(place, text)?)))?;
        if let Some((_, entry)) = &mut next {
            body(entry, self, storage, comments)?;
        }
        Ok(next)
    }
}

/// An `sfen` line as an entry with no moves.
pub fn heading(place: Place, text: &[u8]) -> Result<Entry> {
    let position = sfen::parse(text).map_err(|error| place.mark(error))?;
    // No other field ends in a digit.
    let is_numbered =
        text.iter().rev().take_while(|byte| byte.is_ascii_digit()).any(|&digit| digit != b'0');
    Ok(Entry::new(position, if is_numbered { position.move_number } else { 0 }))
}

/// Reads the lines that follow a heading, up to the next.
pub fn body(entry: &mut Entry, lines: &mut Lines, storage: &Storage, comments: bool) -> Result<()> {
    let (start, mut spacing) = (lines.next, Spacing::default());
    read_body(entry, lines, storage, comments, &mut spacing)?;
    if spacing.is_mistaken() {
        (lines.next, spacing) = (start, Spacing::PADDED);
        entry.moves.clear();
        read_body(entry, lines, storage, comments, &mut spacing)?;
    }
    Ok(())
}

fn read_body(
    entry: &mut Entry,
    lines: &mut Lines,
    storage: &Storage,
    comments: bool,
    spacing: &mut Spacing,
) -> Result<()> {
    let mut comment = Comment::default();
    while let Some((place, line)) = lines.next(storage)? {
        let remark = match line {
            Line::Blank => None,
            Line::Comment(text) => Some(text),
            Line::Move(text) => {
                comment.attach(entry)?;
                let (line, remark) = spacing.read(text).map_err(|error| place.mark(error))?;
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
            let cause = format!("a comment has more than {MAX_TEXT} bytes");
            return Err(Error::new(Status::Limit, cause));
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
            *target = text::into_string(text::decode(&self.0, None)?.text)?;
            self.0.clear();
        }
        Ok(())
    }
}
