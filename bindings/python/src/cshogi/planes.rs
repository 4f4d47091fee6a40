//! Network inputs, written into the caller's arrays.

use std::sync::atomic::{AtomicBool, Ordering};

use pyo3::prelude::*;
use rsshogi_core::training::features::Features;
use rsshogi_core::training::{Symmetry, label};
use rsshogi_core::types::{Piece, Position, Square};

use super::board::Board;
use super::moves::narrow;
use crate::arrays::{Array, write_floats};
use crate::error::{Context, Result, numbered};

static ENTERING_KING: AtomicBool = AtomicBool::new(false);

/// Sets a 1 for each piece, in 14 planes for each side, and clears nothing.
pub fn mark_pieces(position: &Position, flip: bool, features: &Array) -> Result<()> {
    const KINDS: usize = 14;
    let position = Symmetry { flip, mirror: false }.of_position(position);
    write_floats([(features, 2 * KINDS * Square::COUNT)], |[planes]| {
        for square in 0..Square::COUNT {
            let piece = position.squares[Square::at(square)];
            if piece != Piece::NONE {
                let plane = KINDS * piece.color() as usize + piece.kind().index() - 1;
                planes[plane * Square::COUNT + square].write(1.0);
            }
        }
    })
}

#[pyfunction]
pub fn make_input_features(board: &Board, features1: &Array, features2: &Array) -> Result<()> {
    let (position, entering_king) =
        (board.position(features1.py())?, ENTERING_KING.load(Ordering::Relaxed));
    let sizes = Features::plane_counts(entering_king).map(|planes| planes * Square::COUNT);
    Ok(write_floats([(features1, sizes[0]), (features2, sizes[1])], |[first, second]| {
        Features::new(first, second, entering_king).of_position(&position)
    })??)
}

#[pyfunction]
pub fn make_move_label(r#move: i32, color: i32) -> Result<u16> {
    let mv = narrow(r#move)?;
    label::of_move(mv, numbered("colour", color)?).at(mv)
}

/// Returns the planes of each array from now on.
#[pyfunction]
pub fn use_entering_king(wanted: bool) -> (usize, usize) {
    ENTERING_KING.store(wanted, Ordering::Relaxed);
    Features::plane_counts(wanted).into()
}
