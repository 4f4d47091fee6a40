//! cshogi's functions of a move integer. Most only pick bits, and so take any integer.

use pyo3::prelude::*;
use pyo3::types::{PyInt, PyString};
use rsshogi_core::notation::{csa_move, usi_move};
use rsshogi_core::support::Status;
use rsshogi_core::types::{Color, Kind, Move, Move32, Piece, Square};

use crate::error::{Context, Result, numbered};
use crate::shared::{Make, Shared};

/// The least capture.
pub const CAPTURE: u32 = 1 << 20;

pub static INTS: Shared<u32, { 1 << 24 }> = Shared::new();

impl Make for u32 {
    fn make(py: Python, bits: u32) -> PyResult<Py<PyAny>> {
        Ok(PyInt::new(py, bits).into_any().unbind())
    }
}

/// A drop's origin is this plus the kind.
const LAST_SQUARE: i32 = Square::COUNT as i32 - 1;

pub fn narrow(bits: i32) -> Result<Move> {
    Move::from_apery(bits as u16).at(bits)
}

#[pyfunction]
pub fn move_to(r#move: i32) -> i32 {
    r#move & 0x7f
}

#[pyfunction]
pub fn move_from(r#move: i32) -> i32 {
    r#move >> 7 & 0x7f
}

#[pyfunction]
pub fn move_cap(r#move: i32) -> i32 {
    r#move >> 20 & 15
}

#[pyfunction]
pub fn move_from_piece_type(r#move: i32) -> i32 {
    r#move >> 16 & 15
}

#[pyfunction]
pub fn move_is_promotion(r#move: i32) -> bool {
    r#move & 1 << 14 != 0
}

#[pyfunction]
pub fn move_is_drop(r#move: i32) -> bool {
    move_from(r#move) > LAST_SQUARE
}

#[pyfunction]
pub fn move_drop_hand_piece(r#move: i32) -> Result<usize> {
    let slot = Kind::IN_HAND
        .iter()
        .position(|kind| kind.index() as i32 == move_from(r#move) - LAST_SQUARE);
    slot.ok_or(Status::Argument).at(format_args!("{} is not a drop", r#move))
}

#[pyfunction]
pub fn move16(r#move: i32) -> u16 {
    r#move as u16
}

#[pyfunction]
pub fn move16_from_psv(move16: u16) -> u16 {
    let origin = if move16 & 1 << 14 == 0 { 0 } else { (LAST_SQUARE as u16) << 7 };
    ((move16 & 0x3fff) + origin) | (move16 & 1 << 15) >> 1
}

#[pyfunction]
pub fn move16_to_psv(move16: u16) -> u16 {
    let drop =
        if move_is_drop(move16.into()) { (1 << 14) - ((LAST_SQUARE as u16) << 7) } else { 0 };
    ((move16 & 0x3fff) + drop) | (move16 & 1 << 14) << 1
}

#[pyfunction]
pub fn move_rotate(r#move: i32) -> Result<i32> {
    narrow(r#move)?;
    let from =
        if move_is_drop(r#move) { move_from(r#move) } else { LAST_SQUARE - move_from(r#move) };
    Ok(r#move & !0x3fff | from << 7 | (LAST_SQUARE - move_to(r#move)))
}

#[pyfunction]
pub fn move_to_usi(py: Python, r#move: i32) -> Result<Bound<PyString>> {
    let mv = narrow(r#move)?;
    if mv.is_special() {
        // It knows no special values, and prints their squares.
        let text = if mv == Move::NONE { "None".into() } else { format!("{0}{0}", mv.to()) };
        return Ok(PyString::new(py, &text));
    }
    Ok(PyString::from_bytes(py, usi_move::write(mv).as_ref())?)
}

#[pyfunction]
pub fn move_to_csa(py: Python, r#move: i32) -> Result<Bound<PyString>> {
    let mv = narrow(r#move)?;
    if mv.is_special() {
        let square = format!("1{}", move_to(r#move) + 1);
        return Ok(PyString::new(
            py,
            &if mv == Move::NONE { "None".into() } else { square.repeat(2) },
        ));
    }
    // A 16-bit move has no piece, and gives only its squares.
    let (kind, end) = match move_from_piece_type(r#move) {
        _ if mv.is_drop() => (mv.dropped(), csa_move::LENGTH),
        0 => (Kind::PAWN, 5),
        kind => (numbered::<Kind>("piece type", kind)?, csa_move::LENGTH),
    };
    let after = if mv.is_promotion() && kind < Kind::GOLD { kind.promoted() } else { kind };
    let text = csa_move::write(Move32::new(mv, Piece::new(Color::Black, after)))?;
    Ok(PyString::from_bytes(py, &text[1..end])?)
}
