//! `Feen`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};
use rsshogi_core::feen::{self, Drawing, Hands, Token};
use rsshogi_core::support::{Status, text::quote};
use rsshogi_core::types::Color;

use crate::board::color;
use crate::error::{Context, Result, numbered};
use crate::position::PositionState;

/// A position of any two-player board game. Black stands for the first side.
#[pyclass(module = "librsshogi")]
pub struct Feen(feen::Feen);

fn token(piece: &str) -> Result<Token> {
    let mut rest = piece.as_bytes();
    Token::take(&mut rest).filter(|_| rest.is_empty()).ok_or(Status::Syntax).at(quote(piece))
}

#[pymethods]
impl Feen {
    /// `repair_hands` accepts hands that are out of order or repeat a piece.
    #[new]
    #[pyo3(signature = (text, *, repair_hands=false))]
    fn new(text: &str, repair_hands: bool) -> Result<Self> {
        let hands = if repair_hands { Hands::Repair } else { Hands::Refuse };
        Ok(Self(feen::parse(text.as_bytes(), hands)?))
    }

    #[staticmethod]
    fn from_position_state(state: &PositionState) -> Result<Self> {
        Ok(Self(feen::shogi::from_position(&state.0)?))
    }

    /// For a position of standard shogi.
    fn to_position_state(&self) -> Result<PositionState> {
        Ok(PositionState(feen::shogi::to_position(&self.0)?))
    }

    /// The size of each axis, outermost first; `None` for an irregular board.
    #[getter]
    fn shape<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        self.0.shape().axes().map(|axes| PyTuple::new(py, axes)).transpose()
    }

    /// In the order of the text, with `None` for an empty square.
    #[getter]
    fn squares(&self) -> Vec<Option<String>> {
        self.0
            .squares()
            .iter()
            .map(|&piece| (piece != Token::NONE).then(|| piece.to_string()))
            .collect()
    }

    #[getter]
    fn styles(&self) -> (char, char) {
        Color::ALL.map(|side| char::from(self.0.style(side))).into()
    }

    #[getter]
    fn turn(&self, py: Python) -> PyResult<Py<PyAny>> {
        color(py, self.0.turn)
    }

    #[setter]
    fn set_turn(&mut self, turn: i32) -> PyResult<()> {
        self.0.turn = numbered("colour", turn)?;
        Ok(())
    }

    fn hand<'py>(&self, py: Python<'py>, side: i32) -> Result<Bound<'py, PyDict>> {
        let hand = PyDict::new(py);
        for held in self.0.hand(numbered("colour", side)?) {
            hand.set_item(held.piece.to_string(), held.count)?;
        }
        Ok(hand)
    }

    fn set_piece(&mut self, square: usize, piece: Option<&str>) -> Result<()> {
        self.0
            .set_piece(square, piece.map_or(Ok(Token::NONE), token)?)
            .at(format_args!("square {square}"))
    }

    fn set_hand_count(&mut self, side: i32, piece: &str, count: u32) -> Result<()> {
        self.0.set_hand_count(numbered("colour", side)?, token(piece)?, count).at(quote(piece))
    }

    /// A diagram in text.
    fn draw(&self) -> String {
        Drawing(&self.0).to_string()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Feen(\"{}\")", self.0)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.__str__() == other.__str__()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.__str__(),))
    }
}
