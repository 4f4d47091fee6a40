//! `Node`: a place in a record's tree.

use pyo3::prelude::*;
use rsshogi_core::record::{self, Drawing, Editor, Entry, NodeId};
use rsshogi_core::support::Status;
use rsshogi_core::types::Ending;

use super::Record;
use crate::board::Board;
use crate::error::{Context, Result, numbered};
use crate::moves::{Given, Move32};
use crate::position::PositionState;

/// The start, a move or an ending. Changing it changes its record.
#[pyclass(module = "librsshogi", frozen)]
pub struct Node {
    pub record: Py<Record>,
    pub id: NodeId,
}

pub fn ending(py: Python, entry: Entry) -> PyResult<Option<Bound<PyAny>>> {
    let Entry::Ending(ending) = entry else { return Ok(None) };
    crate::class!(py, "Ending")?.call1((ending as u8,)).map(Some)
}

impl Node {
    fn read<T>(&self, py: Python, read: impl FnOnce(&record::Record) -> T) -> Result<T> {
        self.view(py, |editor| read(&editor.record))
    }

    fn view<T>(&self, py: Python, view: impl FnOnce(&Editor) -> T) -> Result<T> {
        let editor = &self.record.try_borrow(py).map_err(PyErr::from)?.0;
        editor.record.check(self.id as i32).at("the node was removed")?;
        Ok(view(editor))
    }

    fn edit<T>(&self, py: Python, edit: impl FnOnce(&mut Editor) -> Result<T>) -> Result<T> {
        self.read(py, |_| ())?;
        edit(&mut self.record.try_borrow_mut(py).map_err(PyErr::from)?.0)
    }

    fn other(&self, py: Python, id: NodeId) -> Self {
        Self { record: self.record.clone_ref(py), id }
    }
}

#[pymethods]
impl Node {
    #[getter]
    fn r#move(&self, py: Python) -> Result<Option<Move32>> {
        self.read(py, |record| record.node(self.id).played().map(Move32))
    }

    /// The rule that the move breaks, if it breaks one.
    #[getter]
    fn foul(&self, py: Python) -> Result<Option<String>> {
        let entry = self.read(py, |record| record.node(self.id).entry)?;
        Ok(if let Entry::Foul(_, rule) = entry { Some(rule.to_string()) } else { None })
    }

    #[getter]
    fn ending<'py>(&self, py: Python<'py>) -> Result<Option<Bound<'py, PyAny>>> {
        Ok(ending(py, self.read(py, |record| record.node(self.id).entry)?)?)
    }

    #[getter]
    fn parent(&self, py: Python) -> Result<Option<Self>> {
        let parent = self.read(py, |record| record.node(self.id).parent)?;
        Ok((parent != self.id).then(|| self.other(py, parent)))
    }

    /// The line that goes on, then its variations.
    #[getter]
    fn children(&self, py: Python) -> Result<Vec<Self>> {
        self.read(py, |record| record.children(self.id).map(|id| self.other(py, id)).collect())
    }

    #[getter]
    fn comment(&self, py: Python) -> Result<String> {
        self.read(py, |record| record.notes(self.id).comment().to_owned())
    }

    #[setter]
    fn set_comment(&self, py: Python, text: &str) -> PyResult<()> {
        Ok(self.edit(py, |editor| Ok(editor.record.notes_mut(self.id)?.set_comment(text)?))?)
    }

    /// From Black's side.
    #[getter]
    fn score(&self, py: Python) -> Result<Option<i32>> {
        self.read(py, |record| record.notes(self.id).evaluation().map(|found| found.score()))
    }

    #[setter]
    fn set_score(&self, py: Python, score: Option<i32>) -> PyResult<()> {
        Ok(self.edit(py, |editor| Ok(editor.record.notes_mut(self.id)?.set_search(score, "")?))?)
    }

    /// An analyser's score of the position after the move, from Black's side.
    #[getter]
    fn analysis(&self, py: Python) -> Result<Option<i32>> {
        self.read(py, |record| record.notes(self.id).analysis())
    }

    #[setter]
    fn set_analysis(&self, py: Python, score: Option<i32>) -> PyResult<()> {
        Ok(self.edit(py, |editor| Ok(editor.record.notes_mut(self.id)?.set_analysis(score)?))?)
    }

    #[getter]
    fn time_ms(&self, py: Python) -> Result<Option<u32>> {
        self.read(py, |record| record.node(self.id).milliseconds())
    }

    #[setter]
    fn set_time_ms(&self, py: Python, time: Option<u32>) -> PyResult<()> {
        let place = "a time is for a move or an ending, and below 2**32 - 1 ms";
        Ok(self.edit(py, |editor| editor.set_time(self.id, time).at(place))?)
    }

    /// The board here, with the moves that led to it.
    fn board(&self, py: Python) -> Result<Board> {
        Ok(self.read(py, |record| record.board(self.id))??.into())
    }

    /// The position here, even after a foul. A step from the last node asked for replays nothing.
    fn position(&self, py: Python) -> Result<PositionState> {
        Ok(PositionState(self.view(py, |editor| editor.position(self.id))??))
    }

    /// The move, foul or ending.
    fn to_text(&self, py: Python, notation: i32) -> Result<String> {
        let notation = numbered("notation", notation)?;
        Ok(self.view(py, |editor| editor.text(self.id, notation))??)
    }

    /// `viewer` is the side at the bottom. The caption is the ply and the move.
    #[pyo3(signature = (viewer=0, *, western=false, caption=false))]
    fn to_svg(&self, py: Python, viewer: i32, western: bool, caption: bool) -> Result<String> {
        let drawing = Drawing { viewer: numbered("colour", viewer)?, western, caption };
        Ok(self.view(py, |editor| editor.draw(self.id, drawing))??)
    }

    /// The child that plays a move, which is added if there is none.
    fn follow(&self, py: Python, r#move: Given) -> Result<Self> {
        let found = self.read(py, |record| {
            let is_same = |played| !matches!(r#move, Given::Wide(wide) if wide != played);
            let child = record.child_with(self.id, r#move.narrow());
            child.filter(|&id| record.node(id).played().is_some_and(is_same))
        })?;
        found.map_or_else(|| self.add(py, r#move), |id| Ok(self.other(py, id)))
    }

    /// Adds the ending for what `outcome` or `judge` says of the board here.
    pub fn conclude(&self, py: Python, outcome: (i32, i32)) -> Result<Self> {
        let of_a_board = [Ending::NoLegalMove, Ending::PerpetualCheck, Ending::Try];
        let ending = of_a_board.into_iter().find(|&ending| ending as i32 == outcome.0);
        let ending = ending.map_or_else(|| numbered("ending", outcome.0), Ok)?;
        let outcome = (ending, numbered("result", outcome.1)?);
        Ok(self.other(py, self.edit(py, |editor| Ok(editor.append_outcome(self.id, outcome)?))?))
    }

    /// Adds a legal move after this node: a variation, if one follows already.
    pub fn add(&self, py: Python, r#move: Given) -> Result<Self> {
        let id = self.edit(py, |editor| {
            let id = editor.append(self.id, r#move.narrow(), false)?;
            // The pieces that a wide move names are asked about last, which spares a replay.
            let is_same = |played| !matches!(r#move, Given::Wide(wide) if wide != played);
            if !editor.record.node(id).played().is_some_and(is_same) {
                editor.remove(id).and(Err(Status::MoveMismatch)).at(r#move.narrow())?
            }
            Ok(id)
        })?;
        Ok(self.other(py, id))
    }

    fn end(&self, py: Python, ending: i32) -> Result<Self> {
        let ending = numbered("ending of a record", ending)?;
        Ok(self.other(py, self.edit(py, |editor| Ok(editor.append_ending(self.id, ending)?))?))
    }

    /// Makes it the first among its alternatives.
    fn promote(&self, py: Python) -> Result<()> {
        self.edit(py, |editor| Ok(editor.promote(self.id)?))
    }

    /// Removes it and all that follows.
    fn remove(&self, py: Python) -> Result<()> {
        self.edit(py, |editor| Ok(editor.remove(self.id)?))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.record.is(&other.record) && self.id == other.id
    }
}
