//! One game's JSON text: where it ends, and where in the file each part of it is.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::too_deep;
use crate::record::MAX_JKF_DEPTH;
use crate::support::lines::{Lines, Place, trim_end, trim_start};
use crate::support::{Error, Result, Status};

#[derive(Clone, Copy)]
pub struct Json<'a> {
    text: &'a str,
    start: Place,
    /// The first bracket nested deeper than the deepest variation needs.
    overflow: Option<usize>,
}

impl<'a> Json<'a> {
    /// The object at `start` if another follows it, as in joined files, and else all the rest.
    pub fn at(file: &'a str, start: Place) -> Self {
        // The file, `moves` and an entry; three more for each variation; a move and its square.
        const MAX_BRACKETS: u32 = 3 + 3 * MAX_JKF_DEPTH + 2;
        let text = &file[start.offset as usize..];
        let (mut depth, mut in_string, mut escaped, mut overflow) = (0u32, false, false, None);
        for (offset, byte) in text.bytes().enumerate() {
            match byte {
                _ if std::mem::take(&mut escaped) => {}
                b'\\' => escaped = true,
                b'"' => in_string = !in_string,
                b'[' | b'{' if !in_string => {
                    depth += 1;
                    overflow = overflow.or((depth > MAX_BRACKETS).then_some(offset));
                }
                b']' | b'}' if !in_string => {
                    depth = depth.saturating_sub(1);
                    if depth == 0 && trim_start(&text[offset + 1..]).starts_with('{') {
                        return Self { text: &text[..=offset], start, overflow };
                    }
                }
                _ => {}
            }
        }
        Self { text, start, overflow }
    }

    /// Where the next game begins. The last needs no line.
    pub fn end(self, file: &str) -> Place {
        match self.start.plus(self.text.len()) {
            end if end.offset == file.len() as u64 => end,
            _ => self.place_at(self.text.len()),
        }
    }

    pub fn whole<T: Deserialize<'a>>(self) -> Result<T> {
        match self.overflow {
            Some(offset) => Err(self.place_at(offset).mark(too_deep())),
            None => self.part(trim_end(trim_start(self.text))),
        }
    }

    /// Parses a slice of the text. An error has its place.
    pub fn part<T: Deserialize<'a>>(self, part: &'a str) -> Result<T> {
        serde_json::from_str(part).map_err(|cause| {
            let lines = part.split_inclusive('\n').take(cause.line().saturating_sub(1));
            let within = lines.map(str::len).sum::<usize>() + cause.column().saturating_sub(1);
            self.place_at(self.offset_of(part) + within).mark(malformed(&cause))
        })
    }

    pub fn place_of(self, member: &RawValue) -> Place {
        self.place_at(self.offset_of(member.get()))
    }

    fn offset_of(self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn place_at(self, offset: usize) -> Place {
        let later =
            Lines::new(self.text).skip(1).take_while(|(place, _)| place.offset <= offset as u64);
        Place { line: self.start.line + later.count() as u32, ..self.start.plus(offset) }
    }
}

/// Parses a member. An error has no place.
pub fn member<'a, T: Deserialize<'a>>(raw: &'a RawValue) -> Result<T> {
    serde_json::from_str(raw.get()).map_err(|cause| malformed(&cause))
}

fn malformed(cause: &serde_json::Error) -> Error {
    let cause = cause.to_string();
    match cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause) {
        cause if cause == Status::OutOfMemory.to_string() => Status::OutOfMemory.into(),
        cause => Error::new(Status::Syntax, format!("not JKF: {cause}")),
    }
}
