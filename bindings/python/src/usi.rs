//! USI lines as a command and a dictionary of fields, all named in lower case.

use std::fmt::Debug;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use rsshogi_core::support::{Status, text::quote};
use rsshogi_core::usi::{Command, Field, Message};

use crate::error::{Context, Result};
use crate::moves::{Given, Move};

fn name(item: impl Debug) -> String {
    format!("{item:?}").to_lowercase()
}

fn named<T: Debug + Copy>(all: &[T], wanted: &str) -> Result<T> {
    all.iter().copied().find(|item| name(item) == wanted).ok_or(Status::NotFound).at(quote(wanted))
}

/// A flag is the number 1, and a field of moves is a list.
#[pyfunction]
pub fn parse_usi<'py>(py: Python<'py>, line: &str) -> Result<(String, Bound<'py, PyDict>)> {
    let (message, fields) = (Message::parse(line.as_bytes())?, PyDict::new(py));
    for field in Field::ALL.into_iter().filter(|&field| message.has(field)) {
        if let Ok(number) = message.number(field) {
            fields.set_item(name(field), number)?;
        } else if let Ok(text) = message.text(field) {
            fields.set_item(name(field), text)?;
        } else {
            fields.set_item(
                name(field),
                message.moves(field)?.iter().copied().map(Move).collect::<Vec<_>>(),
            )?;
        }
    }
    Ok((name(message.command()), fields))
}

#[pyfunction]
pub fn write_usi(command: &str, fields: &Bound<PyDict>) -> Result<String> {
    let mut message = Message::new(named(&Command::ALL, command)?);
    for (key, value) in fields.copy()? {
        let key: String = key.extract()?;
        let field = named(&Field::ALL, &key)?;
        if message.number(field).is_ok() {
            message.set_number(field, value.extract()?).at(key)?;
        } else if message.text(field).is_ok() {
            message.set_text(field, value.extract()?).at(key)?;
        } else {
            let moves: Vec<_> =
                value.extract::<Vec<Given>>()?.iter().map(|mv| mv.narrow().bits()).collect();
            message.set_moves(field, &moves).at(key)?;
        }
    }
    Ok(message.write()?)
}
