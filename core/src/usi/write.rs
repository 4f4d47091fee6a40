//! Writing a line.

use std::fmt::{self, Write};

use super::message::{Message, Value};
use super::read::MAX_LINE;
use super::vocabulary::{Command, EMPTY, Field, Shape};
use crate::notation::{sfen, usi_position};
use crate::support::{Error, Result, Status};

impl Message {
    /// The line, with no line end. It is refused unless it reads back as this same message, so that
    /// no text can pass for a field or a second line.
    pub fn write(&self) -> Result<String> {
        let mut line = Line { text: String::new(), failure: Status::Limit };
        if self.command() == Command::Position {
            let start = sfen::parse(self.text(Field::Sfen)?.as_bytes())?;
            line.text = usi_position::write(&start, self.moves(Field::Moves)?.iter().copied())?;
        } else {
            self.write_fields(&mut line).map_err(|_| line.failure)?;
        }
        let read_back = Self::parse_text(&line.text)?;
        let changed = Field::ALL.into_iter().find(|&field| read_back.get(field) != self.get(field));
        match changed {
            Some(field) => {
                let message = format!("the field {field:?} would not read back as it was given");
                Err(Error::new(Status::Unrepresentable, message))
            }
            None => Ok(line.text),
        }
    }

    fn write_fields(&self, line: &mut Line) -> fmt::Result {
        line.word(self.command().word())?;
        for &field in self.command().fields() {
            if let Some(value) = self.get(field) {
                self.write_field(line, field, value)?;
            }
        }
        Ok(())
    }

    fn write_field(&self, line: &mut Line, field: Field, value: &Value) -> fmt::Result {
        let sign = |number: i64| if number < 0 { "-" } else { "+" };
        match (field, value) {
            (Field::ScoreCp, Value::Number(score)) => write!(line, " score cp {score}"),
            (Field::ScoreMate, _) if self.has(Field::MateSign) => Ok(()),
            (Field::ScoreMate, Value::Number(plies)) => write!(line, " score mate {plies}"),
            (Field::MateSign, &Value::Number(number)) => {
                let zero = if self.has(Field::ScoreMate) { "0" } else { "" };
                write!(line, " score mate {}{zero}", sign(number))
            }
            (Field::Mate, Value::Number(i64::MAX)) => line.word("mate infinite"),
            (Field::Default, &Value::Number(number)) if self.text(Field::Type) == Ok("check") => {
                write!(line, " default {}", number != 0)
            }
            (Field::CurrLineCpu, Value::Number(cpu)) => write!(line, " currline {cpu}"),
            (Field::Choices, Value::Text(choices)) => {
                choices.split('\n').try_for_each(|choice| write!(line, " var {}", spelled(choice)))
            }
            (Field::Value | Field::DefaultText, Value::Text(text)) => {
                write!(line, " {} {}", field.word(), spelled(text))
            }
            (_, value) => {
                let is_named = match field {
                    Field::String => self.command() != Command::Unknown,
                    Field::CurrLine => !self.has(Field::CurrLineCpu),
                    _ => !matches!(field, Field::BestMove | Field::Moves | Field::Result),
                };
                if is_named {
                    line.word(field.word())?;
                }
                match value {
                    Value::Number(_) if field.shape() == Shape::Flag => Ok(()),
                    Value::Number(number) => write!(line, " {number}"),
                    Value::Text(text) => line.word(text),
                    Value::Moves(moves) => moves.iter().try_for_each(|mv| write!(line, " {mv}")),
                }
            }
        }
    }
}

fn spelled(text: &str) -> &str {
    if text.is_empty() { EMPTY } else { text }
}

/// Text that fails rather than grow past the limit, or past the memory there is.
struct Line {
    text: String,
    /// Why a write would have failed.
    failure: Status,
}

impl Line {
    fn word(&mut self, word: &str) -> fmt::Result {
        let space = if self.text.is_empty() || word.is_empty() { "" } else { " " };
        write!(self, "{space}{word}")
    }
}

impl Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.text.len() + text.len() > MAX_LINE {
            return Err(fmt::Error);
        }
        if let Err(cause) = self.text.try_reserve(text.len()) {
            self.failure = cause.into();
            return Err(fmt::Error);
        }
        self.text.write_str(text)
    }
}
