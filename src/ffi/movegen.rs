//! Move lists
//!
//! Each function writes moves and returns their count, and allocates nothing. The order is the same
//! on every CPU, and may change between releases. Any buffer works whenever the list fits, and one of
//! RSSHOGI_MAX_MOVES is fastest.

use super::board::rsshogi_board;
use super::boundary::{check_flags, guard_ref, output_array, write_array};
use super::pieces::{rsshogi_apery_move, rsshogi_apery_move32, rsshogi_move, rsshogi_move32};
use rsshogi_core::board::{Board, EMPTY_BUFFER, MAX_MOVES, MoveBuffer, MoveClass};
use rsshogi_core::support::Status;
use rsshogi_core::types::Move;

/// Room for the moves of any board, and for the wide stores that write them.
pub const RSSHOGI_MAX_MOVES: usize = 1024;

/// A class of legal moves: all of them.
pub const RSSHOGI_MOVES_ALL: i32 = 0;
/// Those that capture.
pub const RSSHOGI_MOVES_CAPTURES: i32 = 1;
/// Those that do not: drops and quiet promotions too.
pub const RSSHOGI_MOVES_QUIETS: i32 = 2;
/// Those that give check.
pub const RSSHOGI_MOVES_CHECKS: i32 = 3;
/// All of them when in check, and none otherwise.
pub const RSSHOGI_MOVES_EVASIONS: i32 = 4;

/// A flag: leave out the non-promotions that engines never search, which are those of a pawn, bishop
/// or rook that could promote, and of a lance onto the last rank but one.
pub const RSSHOGI_SKIP_NON_PROMOTIONS: u32 = 1;

/// Generates straight into a full-size buffer, and through the stack into a smaller one.
#[inline(always)]
unsafe fn write_moves(
    out: *mut rsshogi_move,
    capacity: usize,
    generate: impl FnOnce(&mut MoveBuffer) -> &mut [Move],
) -> Result<usize, Status> {
    /// Apart, so that the usual call needs no large frame.
    #[inline(never)]
    unsafe fn copied(
        out: *mut Move,
        capacity: usize,
        generate: impl FnOnce(&mut MoveBuffer) -> &mut [Move],
    ) -> Result<usize, Status> {
        let mut buffer = EMPTY_BUFFER;
        // SAFETY: the contract.
        unsafe { write_array(generate(&mut buffer).iter().copied(), out, capacity) }
    }
    // SAFETY: the contract; a `Move` is a `u16`.
    match unsafe { output_array(out.cast(), capacity.min(MAX_MOVES)) }?.try_into() {
        Ok(buffer) => Ok(generate(buffer).len()),
        // SAFETY: as above.
        Err(_) => unsafe { copied(out.cast(), capacity, generate) },
    }
}

#[inline(always)]
unsafe fn write_class(
    board: &Board,
    class: MoveClass,
    flags: u32,
    out: *mut rsshogi_move,
    capacity: usize,
) -> Result<usize, Status> {
    check_flags(flags, RSSHOGI_SKIP_NON_PROMOTIONS)?;
    // SAFETY: the contract.
    unsafe {
        write_moves(
            out,
            capacity,
            #[inline(always)]
            move |buffer| board.generate(class, flags != 0, buffer),
        )
    }
}

unsafe fn write_class32(
    board: &Board,
    class: MoveClass,
    flags: u32,
    out: *mut rsshogi_move32,
    capacity: usize,
) -> Result<usize, Status> {
    check_flags(flags, RSSHOGI_SKIP_NON_PROMOTIONS)?;
    // SAFETY: the contract; a `Move32` is a `u32`.
    let (out, mut buffer) = (unsafe { output_array(out.cast(), capacity) }?, EMPTY_BUFFER);
    let moves = board.generate(class, flags != 0, &mut buffer);
    board.widen_all(moves, out.get_mut(..moves.len()).ok_or(Status::BufferTooSmall)?);
    Ok(moves.len())
}

#[inline(always)]
unsafe fn write_legal_as<T>(
    board: *const rsshogi_board,
    out: *mut T,
    capacity: usize,
    encode: impl Fn(&Board, Move) -> T,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_ref(board, |board| {
            let mut buffer = EMPTY_BUFFER;
            let moves = board.generate(MoveClass::All, false, &mut buffer);
            write_array(moves.iter().map(|&mv| encode(board, mv)), out, capacity)
        })
    }
}

/// Every legal move, optional non-promotions included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_legal_moves(
    board: *const rsshogi_board,
    out: *mut rsshogi_move,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| write_class(board, MoveClass::All, 0, out, capacity)) }
}

/// The same list, as Move32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_legal_moves32(
    board: *const rsshogi_board,
    out: *mut rsshogi_move32,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| write_class32(board, MoveClass::All, 0, out, capacity)) }
}

/// The same list, as AperyMove.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_legal_apery_moves(
    board: *const rsshogi_board,
    out: *mut rsshogi_apery_move,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe { write_legal_as(board, out, capacity, |_, mv| mv.to_apery().bits()) }
}

/// The same list, as AperyMove32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_legal_apery_moves32(
    board: *const rsshogi_board,
    out: *mut rsshogi_apery_move32,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        write_legal_as(board, out, capacity, |board, mv| {
            board.position().widen_legal_to_apery(mv).bits()
        })
    }
}

/// The legal moves, and those whose only fault is to leave the mover's king in check or to mate by
/// dropping a pawn. The legal list is as fast, so a search has no need of this one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_pseudo_legal_moves(
    board: *const rsshogi_board,
    out: *mut rsshogi_move,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_ref(board, |board| {
            write_moves(out, capacity, |buffer| board.generate_pseudo_legal(buffer))
        })
    }
}

/// The legal moves of one class, RSSHOGI_MOVES_*. `flags` is 0 or RSSHOGI_SKIP_NON_PROMOTIONS.
/// Captures and quiets together are exactly the legal list, in check too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_generate_moves(
    board: *const rsshogi_board,
    move_class: i32,
    out: *mut rsshogi_move,
    capacity: usize,
    flags: u32,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_ref(board, |board| write_class(board, move_class.try_into()?, flags, out, capacity))
    }
}

/// The legal captures on one square. `flags` is 0 or RSSHOGI_SKIP_NON_PROMOTIONS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_generate_recaptures(
    board: *const rsshogi_board,
    square: i32,
    out: *mut rsshogi_move,
    capacity: usize,
    flags: u32,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_ref(board, |board| {
            write_class(board, MoveClass::Recaptures(square.try_into()?), flags, out, capacity)
        })
    }
}

/// rsshogi_board_generate_moves as Move32, which names the piece that a history table wants.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_generate_moves32(
    board: *const rsshogi_board,
    move_class: i32,
    out: *mut rsshogi_move32,
    capacity: usize,
    flags: u32,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_ref(board, |board| write_class32(board, move_class.try_into()?, flags, out, capacity))
    }
}

/// rsshogi_board_generate_recaptures as Move32.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_generate_recaptures32(
    board: *const rsshogi_board,
    square: i32,
    out: *mut rsshogi_move32,
    capacity: usize,
    flags: u32,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_ref(board, |board| {
            write_class32(board, MoveClass::Recaptures(square.try_into()?), flags, out, capacity)
        })
    }
}
