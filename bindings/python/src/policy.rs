//! The labels of a policy head.

use pyo3::prelude::*;
use rsshogi_core::support::Status;
use rsshogi_core::training::label;

use crate::board::Board;
use crate::error::{Context, Result, numbered};
use crate::moves::{Given, Move};

/// One of 2,187: the direction times 81 plus the destination, as the mover sees them.
#[pyfunction]
pub fn move_label(mv: Given, turn: i32) -> Result<u16> {
    label::of_move(mv.narrow(), numbered("colour", turn)?).at(mv.narrow())
}

/// One of the 1,496 labels that a move can have.
#[pyfunction]
pub fn compact_move_label(mv: Given, turn: i32) -> Result<u16> {
    label::numbered(mv.narrow(), numbered("colour", turn)?, true).at(mv.narrow())
}

/// `None` for a label that no move has.
#[pyfunction]
pub fn move_label_to_compact(label: usize) -> Result<Option<u16>> {
    (label < label::LABELS).then(|| label::to_compact(label).ok()).ok_or(Status::Argument).at(label)
}

#[pyfunction]
pub fn compact_move_label_to_move_label(compact: usize) -> Result<u16> {
    label::from_compact(compact).at(compact)
}

/// The legal move that has the label.
#[pyfunction]
pub fn label_to_move(py: Python, board: &Board, label: usize) -> Result<Move> {
    label::to_move(&*board.0.read(py)?, label).map(Move).at(format_args!("label {label}"))
}
