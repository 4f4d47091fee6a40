//! Reading a line.

use std::fmt::Display;

use super::message::{Message, Value};
use super::vocabulary::{Command, EMPTY, Field, Shape};
use crate::notation::{Tokens, sfen, usi_move, usi_position};
use crate::support::fallible::{TryPush, collect};
use crate::support::text::{decode, quote};
use crate::support::{Error, Result, Status};
use crate::types::Move;

/// In bytes. A game of 100,000 plies takes about 500,000.
pub const MAX_LINE: usize = 16 << 20;

const KINDS: [&str; 6] = ["check", "spin", "combo", "button", "string", "filename"];

impl Message {
    /// A line that starts with no known command is `Unknown`, since engines print banners.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > MAX_LINE {
            let cause = format_args!("a line is limited to {MAX_LINE} bytes");
            return Err(Error::new(Status::Limit, cause));
        }
        // Windows engines write names and paths in CP932.
        Self::parse_text(&decode(bytes, None)?.text)
    }

    pub(super) fn parse_text(line: &str) -> Result<Self> {
        let line = line.trim_ascii_end();
        let mut words = Tokens::new(line.as_bytes(), 0);
        let (start, rest) = words.rest();
        if let Some(at) = rest.iter().position(|byte| b"\r\n".contains(byte)) {
            let error = Error::new(Status::Syntax, "the text holds more than one line");
            return Err(error.at_offset((start + at) as u64));
        }
        let command =
            Command::ALL.into_iter().skip(1).find(|command| words.skip_word(command.word()));
        let mut reader =
            Reader { line, words, message: Self::new(command.unwrap_or(Command::Unknown)) };
        reader.read()?;
        Ok(reader.message)
    }
}

struct Reader<'a> {
    line: &'a str,
    words: Tokens<'a>,
    message: Message,
}

impl<'a> Reader<'a> {
    fn read(&mut self) -> Result<()> {
        match self.message.command() {
            Command::Unknown => self.rest_into(Field::String),
            Command::Go | Command::PonderHit | Command::Info => self.keyword_fields(),
            Command::Position => self.position(),
            Command::SetOption => self.set_option(),
            Command::Option => self.option(),
            Command::Id => match self.choice("id", &["name", "author"])? {
                "name" => self.rest_into(Field::Name),
                _ => self.rest_into(Field::Author),
            },
            // cshogi sends no result.
            Command::GameOver if self.words.peek().is_none() => Ok(()),
            Command::GameOver => {
                let result = self.choice("gameover result", &["win", "lose", "draw"])?;
                self.message.put_text(Field::Result, result)
            }
            Command::BestMove => self.best_move(),
            Command::Checkmate => self.checkmate(),
            Command::Usi
            | Command::IsReady
            | Command::UsiNewGame
            | Command::Stop
            | Command::Quit
            | Command::UsiOk
            | Command::ReadyOk => Ok(()),
        }
    }

    /// Fields in any order. Unknown words are skipped.
    fn keyword_fields(&mut self) -> Result<()> {
        while let Some((_, word)) = self.words.next() {
            match self.field_named(word) {
                None => {}
                Some(Field::ScoreCp) => self.score()?,
                Some(Field::String) => self.rest_into(Field::String)?,
                Some(Field::Pv) => self.pv()?,
                Some(Field::Mate) => {
                    let is_bare =
                        self.words.peek().is_none_or(|next| self.field_named(next).is_some());
                    let time = if self.words.skip_word("infinite") || is_bare {
                        i64::MAX
                    } else {
                        self.number("mate")?
                    };
                    self.message.put(Field::Mate, Value::Number(time));
                }
                Some(field) => self.value(field)?,
            }
        }
        Ok(())
    }

    fn field_named(&self, word: &[u8]) -> Option<Field> {
        let mut fields = self.message.command().fields().iter().copied();
        fields.find(|field| field.word().as_bytes() == word)
    }

    fn value(&mut self, field: Field) -> Result<()> {
        if field == Field::CurrLine && self.words.peek().is_some_and(|cpu| integer(cpu).is_some()) {
            self.value(Field::CurrLineCpu)?;
        }
        let value = match field.shape() {
            Shape::Flag => Value::Number(1),
            Shape::Number => Value::Number(self.number(field.word())?),
            Shape::Move => Value::Moves(vec![self.expect(field.word(), "a move", any_move)?]),
            Shape::Moves => Value::Moves(self.moves()?),
            Shape::Text => return self.rest_into(field),
        };
        self.message.put(field, value);
        Ok(())
    }

    fn score(&mut self) -> Result<()> {
        for earlier in [Field::ScoreCp, Field::ScoreMate, Field::MateSign] {
            self.message.remove(earlier);
        }
        if self.choice("score", &["cp", "mate"])? == "cp" {
            let score = self.number("score cp")?;
            self.message.put(Field::ScoreCp, Value::Number(score));
            return Ok(());
        }
        let sign = match self.words.peek() {
            Some([b'+', ..]) => Some(1),
            Some([b'-', ..]) => Some(-1),
            _ => None,
        };
        let mut plies = 0;
        if !self.words.skip_word("+") && !self.words.skip_word("-") {
            plies = self.number("score mate")?;
            self.message.put(Field::ScoreMate, Value::Number(plies));
        }
        if let Some(sign) = sign.filter(|_| plies == 0) {
            self.message.put(Field::MateSign, Value::Number(sign));
        }
        Ok(())
    }

    fn pv(&mut self) -> Result<()> {
        self.value(Field::Pv)?;
        self.message.remove(Field::PvTail);
        let tail = self.text_until(|reader, word| reader.field_named(word).is_some());
        if tail.is_empty() { Ok(()) } else { self.message.put_text(Field::PvTail, tail) }
    }

    fn position(&mut self) -> Result<()> {
        let board = usi_position::parse(self.line.as_bytes())?;
        let moves = collect(board.moves().map(|mv| mv.narrow()))?;
        self.message.put(Field::Moves, Value::Moves(moves));
        self.message.put_text(Field::Sfen, sfen::write(&board.start()).as_str())
    }

    /// The name may hold the word `end` too, so it runs to the first that has a fitting word after it.
    fn option_name(&mut self, end: &str, fits: impl Fn(Option<&[u8]>) -> bool) -> Result<()> {
        self.choice("option name", &["name"])?;
        let (start, end) = (self.words.clone(), end.as_bytes());
        let mut name = self.text_until(|reader, word| word == end && fits(reader.second_word()));
        if name.is_empty() || self.words.peek().is_none() {
            self.words = start;
            name = self.text_until(|_, word| word == end);
        }
        match name {
            "" => Err(self.error("option name", "a name")),
            name => self.message.put_text(Field::Name, name),
        }
    }

    fn set_option(&mut self) -> Result<()> {
        let is_named_value = self.second_word() == Some(b"value");
        self.option_name("value", |next| !is_named_value || next != Some(b"value"))?;
        if self.words.skip_word("value") {
            let value = or_empty(self.text_until(|_, _| false));
            self.message.put_text(Field::Value, value)?;
        }
        Ok(())
    }

    fn option(&mut self) -> Result<()> {
        self.option_name("type", |next| KINDS.iter().any(|kind| next == Some(kind.as_bytes())))?;
        self.choice("option type", &["type"])?;
        let kind = self.choice("option type", &KINDS)?;
        self.message.put_text(Field::Type, kind)?;
        let mut choices = None::<String>;
        while let Some((_, word)) = self.words.next() {
            match (kind, word) {
                ("spin", b"default") => self.value(Field::Default)?,
                ("spin", b"min") => self.value(Field::Min)?,
                ("spin", b"max") => self.value(Field::Max)?,
                ("check", b"default") => {
                    let is_on = self.choice("default", &["true", "false"])? == "true";
                    self.message.put(Field::Default, Value::Number(is_on.into()));
                }
                ("combo", b"var") => {
                    let choice = self.combo_value(!self.message.has(Field::DefaultText));
                    let separator = if choices.is_some() { "\n" } else { "" };
                    let choices = choices.get_or_insert_default();
                    choices.try_reserve(choice.len() + 1)?;
                    choices.extend([separator, choice]);
                }
                ("combo", b"default") => {
                    let text = self.combo_value(false);
                    self.message.put_text(Field::DefaultText, text)?;
                }
                ("string" | "filename", b"default") => {
                    let text = or_empty(self.text_until(|_, _| false));
                    self.message.put_text(Field::DefaultText, text)?;
                }
                _ => {}
            }
        }
        if let Some(choices) = choices {
            self.message.put(Field::Choices, Value::Text(choices));
        }
        Ok(())
    }

    /// A value may be a keyword itself: `default default var default var var`.
    fn combo_value(&mut self, default_may_follow: bool) -> &'a str {
        let start = self.words.rest().0;
        or_empty(self.text_until(|reader, word| {
            let (is_first, next) = (reader.words.rest().0 == start, reader.second_word());
            match word {
                b"var" if is_first => !matches!(next, None | Some(b"var" | b"default")),
                b"var" => true,
                b"default" => default_may_follow && !is_first,
                _ => false,
            }
        }))
    }

    fn second_word(&self) -> Option<&'a [u8]> {
        self.words.clone().nth(1).map(|(_, word)| word)
    }

    fn best_move(&mut self) -> Result<()> {
        self.value(Field::BestMove)?;
        if self.words.skip_word("ponder")
            && let Some(reply) = self.words.peek().and_then(board_move)
        {
            self.message.put(Field::PonderMove, Value::Moves(vec![reply]));
        }
        Ok(())
    }

    fn checkmate(&mut self) -> Result<()> {
        let results = ["nomate", "timeout", "notimplemented"];
        if let Some(result) = results.into_iter().find(|result| self.words.skip_word(result)) {
            return self.message.put_text(Field::Result, result);
        }
        let moves = self.moves()?;
        if moves.is_empty() || self.words.peek().is_some() {
            return Err(self.error("checkmate", "a move"));
        }
        self.message.put(Field::Moves, Value::Moves(moves));
        Ok(())
    }

    /// Up to the first word that is no move.
    fn moves(&mut self) -> Result<Vec<Move>> {
        let mut moves = Vec::new();
        while let Some(mv) = self.words.peek().and_then(board_move) {
            moves.try_push(mv)?;
            self.words.next();
        }
        Ok(moves)
    }

    /// The words before the first that `ends` accepts, with the spaces between them.
    fn text_until(&mut self, ends: impl Fn(&Self, &[u8]) -> bool) -> &'a str {
        let start = self.words.rest().0;
        while self.words.peek().is_some_and(|word| !ends(self, word)) {
            self.words.next();
        }
        self.line[start..self.words.rest().0].trim_ascii_end()
    }

    fn rest_into(&mut self, field: Field) -> Result<()> {
        let text = self.text_until(|_, _| false);
        self.message.put_text(field, text)
    }

    fn number(&mut self, field: &str) -> Result<i64> {
        self.expect(field, "a 64-bit integer", integer)
    }

    fn choice(&mut self, field: &str, choices: &[&'static str]) -> Result<&'static str> {
        let found = choices.iter().copied().find(|choice| self.words.skip_word(choice));
        found.ok_or_else(|| self.error(field, format_args!("'{}'", choices.join("' or '"))))
    }

    fn expect<T>(&mut self, field: &str, what: &str, parse: fn(&[u8]) -> Option<T>) -> Result<T> {
        let value = self.words.peek().and_then(parse).ok_or_else(|| self.error(field, what))?;
        self.words.next();
        Ok(value)
    }

    fn error(&self, field: &str, expected: impl Display) -> Error {
        let message = match self.words.peek() {
            Some(word) => format!("{field}: expected {expected}, not {}", quote(word)),
            None => format!("{field}: {expected} is missing"),
        };
        Error::new(Status::Syntax, message).at_offset(self.words.rest().0 as u64)
    }
}

fn integer(word: &[u8]) -> Option<i64> {
    str::from_utf8(word).ok()?.parse().ok()
}

/// A move, or resign, win, none or a pass.
fn any_move(word: &[u8]) -> Option<Move> {
    usi_move::parse(word).ok().filter(|&mv| mv != Move::END)
}

fn board_move(word: &[u8]) -> Option<Move> {
    usi_move::parse(word).and_then(Move::playable).ok()
}

fn or_empty(text: &str) -> &str {
    if text == EMPTY { "" } else { text }
}
