//! `PositionState`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};
use rsshogi_core::board::{Faults, validate};
use rsshogi_core::notation::{sfen, svg::Picture};
use rsshogi_core::support::Status;
use rsshogi_core::types::{Color, Hand, Kind, MAX_MOVE_NUMBER, Move, Piece, Position, Square};

use crate::board::color;
use crate::error::{Context, Result, numbered, refuse};

/// Any diagram with hands and a turn, playable or not. It can be edited.
#[pyclass(module = "librsshogi", eq)]
#[derive(PartialEq)]
pub struct PositionState(pub Position);

/// By the letters of SFEN.
pub fn hand_counts(py: Python, hand: Hand) -> Result<Bound<PyAny>> {
    let counts = PyDict::new(py);
    for (index, letter) in "PLNSBRG".chars().enumerate() {
        counts.set_item(letter, hand.count(Kind::at(index + 1)))?;
    }
    Ok(counts.into_any())
}

pub fn pieces(position: &Position) -> [usize; Square::COUNT] {
    std::array::from_fn(|square| position.squares[Square::at(square)].index())
}

pub fn set_hand_count(hand: &mut Hand, kind: Kind, count: i64) -> Result<()> {
    let kind = kind.for_hand().at(kind)?;
    match u8::try_from(count) {
        Ok(count) if count <= Hand::FULL_SET.count(kind) => hand.set(kind, count),
        _ => refuse(
            Status::TooManyPieces,
            format_args!("a hand cannot hold {count} of the kind {kind}"),
        )?,
    }
    Ok(())
}

type Parts = (Vec<i32>, [u64; 2], i32, u32);

#[pymethods]
impl PositionState {
    /// An empty board.
    #[new]
    fn new() -> Self {
        Self(Position::EMPTY)
    }

    #[staticmethod]
    fn from_sfen(sfen: &str) -> Result<Self> {
        Ok(Self(sfen::parse(sfen.as_bytes())?))
    }

    fn to_sfen(&self) -> String {
        sfen::write(&self.0).to_string()
    }

    /// The piece on each square.
    #[getter]
    fn board(&self) -> [usize; Square::COUNT] {
        pieces(&self.0)
    }

    /// Black's and White's.
    #[getter]
    fn hands<'py>(&self, py: Python<'py>) -> Result<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
        Ok((hand_counts(py, self.0.hands[0])?, hand_counts(py, self.0.hands[1])?))
    }

    #[getter]
    fn side_to_move(&self, py: Python) -> PyResult<Py<PyAny>> {
        color(py, self.0.turn)
    }

    #[setter]
    fn set_side_to_move(&mut self, turn: i32) -> PyResult<()> {
        self.0.turn = numbered("colour", turn)?;
        Ok(())
    }

    /// The number of the next move, from 1.
    #[getter]
    fn ply(&self) -> u32 {
        self.0.move_number
    }

    #[setter]
    fn set_ply(&mut self, ply: u32) -> PyResult<()> {
        let fits = (1..=MAX_MOVE_NUMBER).contains(&ply);
        self.0.move_number = fits.then_some(ply).ok_or(Status::MoveNumber).at(ply)?;
        Ok(())
    }

    fn piece_on(&self, square: i32) -> Result<usize> {
        Ok(self.0.squares[numbered::<Square>("square", square)?].index())
    }

    fn set_piece(&mut self, square: i32, piece: i32) -> Result<()> {
        self.0.squares[numbered::<Square>("square", square)?] = numbered::<Piece>("piece", piece)?;
        Ok(())
    }

    fn set_hand_count(&mut self, color: i32, piece_type: i32, count: i64) -> Result<()> {
        let hand = &mut self.0.hands[numbered::<Color>("colour", color)?];
        set_hand_count(hand, numbered("piece type", piece_type)?, count)
    }

    fn is_in_check(&self) -> bool {
        validate::is_in_check(&self.0)
    }

    fn is_valid(&self) -> bool {
        validate::faults(&self.0).is_empty()
    }

    /// Raises an error that lists whatever keeps it from being played.
    fn validate(&self) -> Result<()> {
        if self.is_valid() { Ok(()) } else { Err(validate::explain(&self.0, Faults::NONE).into()) }
    }

    fn copy(&self) -> Self {
        Self(self.0)
    }

    // No SFEN reads back with surplus pieces.
    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (), Parts) {
        let Position { hands, turn, move_number, .. } = self.0;
        let squares = self.board().map(|piece| piece as i32).to_vec();
        (py.get_type::<Self>(), (), (squares, hands.map(Hand::bits), turn as i32, move_number))
    }

    fn __setstate__(&mut self, state: Parts) -> Result<()> {
        let (squares, hands, turn, ply) = state;
        (0..).zip(squares).try_for_each(|(square, piece)| self.set_piece(square, piece))?;
        for (color, hand) in (0..).zip(hands) {
            for (kind, count) in (0..).zip(hand.to_le_bytes()).skip(1) {
                self.set_hand_count(color, kind, count.into())?;
            }
        }
        Ok(self.set_side_to_move(turn).and(self.set_ply(ply))?)
    }

    fn __repr__(&self) -> String {
        format!("PositionState.from_sfen('{}')", self.to_sfen())
    }

    fn _repr_svg_(&self) -> String {
        Picture::new(&self.0, Move::NONE, Color::Black).to_string()
    }
}
