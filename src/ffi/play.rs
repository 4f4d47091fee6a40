//! Playing and widening moves
//!
//! A checked push returns the Move32 played, or the rule that the move breaks, such as
//! RSSHOGI_ERROR_TWO_PAWNS, and then changes nothing. The pieces that a 32-bit move names must be
//! those on the board.

use super::board::rsshogi_board;
use super::boundary::{borrow, borrow_mut, guard_detail, guard_mut, guard_ref, text_bytes};
use super::library::rsshogi_error;
use super::pieces::{rsshogi_apery_move, rsshogi_apery_move32, rsshogi_move, rsshogi_move32};
use crate::ffi::c_char;
use rsshogi_core::notation::{csa_move, usi_position};
use rsshogi_core::support::Error;
use rsshogi_core::support::text::quote;
use rsshogi_core::types::Move;

/// Plays a Move16 if it is legal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_push(board: *mut rsshogi_board, mv: rsshogi_move) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_mut(board, |board| board.push(mv.try_into()?)) }
}

/// Plays a Move32 if it is legal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_push_move32(
    board: *mut rsshogi_board,
    mv: rsshogi_move32,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_mut(board, |board| {
            let mv = board.position().narrow(mv.try_into()?)?;
            board.push(mv)
        })
    }
}

/// Plays an AperyMove if it is legal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_push_apery_move(
    board: *mut rsshogi_board,
    mv: rsshogi_apery_move,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_mut(board, |board| board.push(Move::from_apery(mv)?)) }
}

/// Plays an AperyMove32 if it is legal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_push_apery_move32(
    board: *mut rsshogi_board,
    mv: rsshogi_apery_move32,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_mut(board, |board| {
            let mv = board.position().narrow_from_apery(mv.try_into()?)?;
            board.push(mv)
        })
    }
}

/// Plays a move given as USI text if it is legal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_push_usi(
    board: *mut rsshogi_board,
    text: *const c_char,
    length: usize,
    error: *mut rsshogi_error,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_detail(error, || {
            usi_position::push(text_bytes(text, length)?.trim_ascii(), borrow_mut(board)?)
        })
    }
}

/// Plays a move without checking it, and returns the Move32.
///
/// Precondition: `mv` is fully legal here, as one from rsshogi_board_legal_moves is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_push_unchecked(
    board: *mut rsshogi_board,
    mv: rsshogi_move,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_mut(board, |board| board.push_unchecked(Move::from_bits(mv))) }
}

/// Passes the turn, for a search, and returns RSSHOGI_MOVE_NULL. It is refused in check.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_push_null(board: *mut rsshogi_board) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_mut(board, |board| board.push_null()) }
}

/// Takes back the last move, and returns it as a Move32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_pop(board: *mut rsshogi_board) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_mut(board, |board| board.pop()) }
}

/// What rsshogi_board_push would return, without playing: the Move32 if `mv` is legal, else why not.
/// It is safe on any bit pattern, so it is the way to test and widen a move from a hash table.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_check_move(
    board: *const rsshogi_board,
    mv: rsshogi_move,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| board.check_move(Move::playable_from(mv)?)) }
}

/// Move16 to Move32. This and the next five take the board before the move. They ask that the piece
/// be there, not that the move be legal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_move32_from_move(
    board: *const rsshogi_board,
    mv: rsshogi_move,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| board.position().widen(mv.try_into()?)) }
}

/// AperyMove to Move32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_move32_from_apery_move(
    board: *const rsshogi_board,
    mv: rsshogi_apery_move,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| board.position().widen(Move::from_apery(mv)?)) }
}

/// AperyMove32 to Move32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_move32_from_apery_move32(
    board: *const rsshogi_board,
    mv: rsshogi_apery_move32,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_ref(board, |board| {
            board.position().widen(board.position().narrow_from_apery(mv.try_into()?)?)
        })
    }
}

/// Move16 to AperyMove32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_apery_move32_from_move(
    board: *const rsshogi_board,
    mv: rsshogi_move,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| board.position().widen_to_apery(mv.try_into()?)) }
}

/// AperyMove to AperyMove32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_apery_move32_from_apery_move(
    board: *const rsshogi_board,
    mv: rsshogi_apery_move,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| board.position().widen_to_apery(Move::from_apery(mv)?)) }
}

/// Move32 to AperyMove32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_apery_move32_from_move32(
    board: *const rsshogi_board,
    mv: rsshogi_move32,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_ref(board, |board| {
            board.position().widen_to_apery(board.position().narrow(mv.try_into()?)?)
        })
    }
}

/// Reads CSA text such as "+7776FU", and returns the Move16. The board tells whether it promotes; the
/// side and the piece must fit, but the move need not be legal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_move_from_csa(
    board: *const rsshogi_board,
    text: *const c_char,
    length: usize,
    error: *mut rsshogi_error,
) -> i32 {
    let read = || {
        // SAFETY: the contract.
        let (board, text) = unsafe { (borrow(board)?, text_bytes(text, length)?.trim_ascii()) };
        csa_move::parse(text, board.position())
            .map_err(|status| Error::from(status).context(quote(text)))
    };
    // SAFETY: the contract.
    unsafe { guard_detail(error, read) }
}
