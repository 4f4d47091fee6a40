//! One line, as a command and its fields.

use super::vocabulary::{Command, Field, Shape};
use crate::notation::sfen;
use crate::support::fallible::with_room;
use crate::support::text::copy_text;
use crate::support::{Error, Result, Status};
use crate::types::{Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Number(i64),
    Text(String),
    Moves(Vec<Move>),
}

#[derive(Clone, Debug)]
pub struct Message {
    command: Command,
    values: [Option<Value>; Field::ALL.len()],
}

impl Message {
    pub fn new(command: Command) -> Self {
        let mut message = Self { command, values: [const { None }; _] };
        if command == Command::Position {
            message.put(Field::Sfen, Value::Text(sfen::write(&Position::INITIAL).to_string()));
            message.put(Field::Moves, Value::Moves(Vec::new()));
        }
        message
    }

    pub fn command(&self) -> Command {
        self.command
    }

    pub fn has(&self, field: Field) -> bool {
        self.get(field).is_some()
    }

    pub fn number(&self, field: Field) -> Result<Option<i64>, Status> {
        match self.get(field) {
            Some(&Value::Number(number)) => Ok(Some(number)),
            None if matches!(field.shape(), Shape::Number | Shape::Flag) => Ok(None),
            _ => Err(Status::Argument),
        }
    }

    /// Empty if it is absent.
    pub fn text(&self, field: Field) -> Result<&str, Status> {
        match self.get(field) {
            Some(Value::Text(text)) => Ok(text),
            None if field.shape() == Shape::Text => Ok(""),
            _ => Err(Status::Argument),
        }
    }

    /// Empty if it is absent.
    pub fn moves(&self, field: Field) -> Result<&[Move], Status> {
        match self.get(field) {
            Some(Value::Moves(moves)) => Ok(moves),
            None if matches!(field.shape(), Shape::Move | Shape::Moves) => Ok(&[]),
            _ => Err(Status::Argument),
        }
    }

    /// A flag is set by 1 and removed by 0.
    pub fn set_number(&mut self, field: Field, number: i64) -> Result<(), Status> {
        let is_flag = field.shape() == Shape::Flag;
        self.accept(field, field.shape() == Shape::Number || (is_flag && matches!(number, 0 | 1)))?;
        let is_cleared = is_flag && number == 0;
        self.values[field as usize] = (!is_cleared).then_some(Value::Number(number));
        Ok(())
    }

    pub fn set_text(&mut self, field: Field, text: &str) -> Result<()> {
        self.accept(field, field.shape() == Shape::Text)?;
        if field == Field::Sfen {
            let tidy = sfen::write(&sfen::parse(text.as_bytes())?);
            return self.put_text(field, tidy.as_str());
        }
        self.put_text(field, text)
    }

    pub fn set_moves(&mut self, field: Field, moves: &[u16]) -> Result<(), Status> {
        let is_one_move = field.shape() == Shape::Move && moves.len() == 1;
        self.accept(field, field.shape() == Shape::Moves || is_one_move)?;
        let mut checked = with_room(moves.len())?;
        for &mv in moves {
            checked.push(mv.try_into()?);
        }
        self.put(field, Value::Moves(checked));
        Ok(())
    }

    fn accept(&self, field: Field, fits_shape: bool) -> Result<(), Status> {
        let fits = fits_shape && self.command.fields().contains(&field);
        if fits { Ok(()) } else { Err(Status::Argument) }
    }

    pub(super) fn get(&self, field: Field) -> Option<&Value> {
        self.values[field as usize].as_ref()
    }

    pub(super) fn put(&mut self, field: Field, value: Value) {
        self.values[field as usize] = Some(value);
    }

    pub(super) fn remove(&mut self, field: Field) {
        self.values[field as usize] = None;
    }

    pub(super) fn put_text(&mut self, field: Field, text: &str) -> Result<(), Error> {
        self.put(field, Value::Text(copy_text(text)?));
        Ok(())
    }
}
