//! Japanese moves, diagrams and pictures
//!
//! In the move calls, `previous` is the move played before, which "same square" refers to, or
//! RSSHOGI_MOVE_NONE.

use crate::ffi::board::rsshogi_board;
use crate::ffi::boundary::{borrow, guard, guard_detail, guard_detail_into, text_str, write_text};
use crate::ffi::c_char;
use crate::ffi::library::{rsshogi_error, rsshogi_status};
use crate::ffi::pieces::rsshogi_move;
use crate::ffi::position::rsshogi_position_state;
use rsshogi_core::notation::japanese::MoveText;
use rsshogi_core::notation::svg::Picture;
use rsshogi_core::notation::{bod, csa_diagram};
use rsshogi_core::support::Status;
use rsshogi_core::types::{Move, Position, Square};

fn target(previous: rsshogi_move) -> Result<Option<Square>, Status> {
    Ok(Move::try_from(previous)?.target())
}

/// Writes a legal move as KI2 does, by the Japan Shogi Association's rules, with the mover's mark.
/// 32 bytes are enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_move_to_ki2(
    board: *const rsshogi_board,
    mv: rsshogi_move,
    previous: rsshogi_move,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let board = &borrow(board)?.0;
        let mv = board.check_move(mv.try_into()?)?;
        let text = MoveText::ki2(board.position(), mv, target(previous)?);
        write_text(text.to_string(), out, capacity)
    })
}

/// Writes a legal move as KIF does, with its origin in brackets. 32 bytes are enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_move_to_kif(
    board: *const rsshogi_board,
    mv: rsshogi_move,
    previous: rsshogi_move,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let mv = borrow(board)?.0.check_move(mv.try_into()?)?;
        write_text(MoveText::kif(mv, target(previous)?).to_string(), out, capacity)
    })
}

/// Returns the legal move that a KI2 or KIF text names. The mover's mark is optional. A text that
/// fits two moves gives RSSHOGI_ERROR_AMBIGUOUS_MOVE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_move_from_japanese(
    board: *const rsshogi_board,
    text: *const c_char,
    length: usize,
    previous: rsshogi_move,
    error: *mut rsshogi_error,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_detail(error, || {
            let board = &borrow(board)?.0;
            MoveText::parse(text_str(text, length)?, board, target(previous)?)
        })
    }
}

/// Writes the text diagram of KIF and KI2 files (BOD).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_to_bod(
    state: *const rsshogi_position_state,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe { write_text(bod::write(&borrow(state)?.try_into()?), out, capacity) })
}

/// Reads the BOD diagram in a text, passing over other lines. It checks no rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_from_bod(
    text: *const c_char,
    length: usize,
    out: *mut rsshogi_position_state,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_detail_into(out, error, || Ok((&bod::parse(text_str(text, length)?)?).into())) }
}

/// Writes a position as CSA does: the ranks P1 to P9, the hands and the turn. CSA has no move number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_to_csa(
    state: *const rsshogi_position_state,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe { write_text(csa_diagram::write(&borrow(state)?.try_into()?), out, capacity) })
}

/// Reads the CSA position in a text (PI, ranks, P+ and P-, 00AL), passing over other lines, moves
/// too. It checks no rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_from_csa(
    text: *const c_char,
    length: usize,
    out: *mut rsshogi_position_state,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_detail_into(out, error, || Ok((&csa_diagram::parse(text_str(text, length)?)?).into()))
    }
}

/// Draws a position as SVG, with both hands. `last_move` is marked, unless it is RSSHOGI_MOVE_NONE.
/// `viewer` is the colour at the bottom.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_to_svg(
    state: *const rsshogi_position_state,
    last_move: rsshogi_move,
    viewer: i32,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let position = &Position::try_from(borrow(state)?)?;
        let picture = Picture::new(position, last_move.try_into()?, viewer.try_into()?);
        write_text(picture.to_string(), out, capacity)
    })
}
