//! The board
//!
//! A board is always playable. Every way to load one refuses more pieces of a kind than a set has,
//! two kings of a side, two pawns on a file, a piece that can never move, and the waiting side in
//! check. Missing pieces and missing kings are fine. Loading clears the history.

use std::ops::{Deref, DerefMut};

use super::boundary::{
    borrow, borrow_mut, free_handle, guard, guard_detail, guard_into, guard_mut, guard_new,
    guard_ref, text_bytes, write_or_count, write_text,
};
use super::library::{rsshogi_error, rsshogi_status};
use super::pieces::rsshogi_move32;
use crate::ffi::c_char;
use rsshogi_core::board::{Board, Faults};
use rsshogi_core::notation::{sfen, usi_position};
use rsshogi_core::types::{Handicap, Kind, Move32, Position, Square};

/// A position and the moves that led to it.
pub struct rsshogi_board(pub(super) Board);

impl Deref for rsshogi_board {
    type Target = Board;

    #[inline(always)]
    fn deref(&self) -> &Board {
        &self.0
    }
}

impl DerefMut for rsshogi_board {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Board {
        &mut self.0
    }
}

/// Room for any SFEN, with its NUL.
pub const RSSHOGI_MAX_SFEN: usize = 256;

/// The even game (hirate). In the others White plays without some pieces, and moves first.
pub const RSSHOGI_HANDICAP_NONE: i32 = 0;
/// Kyo-ochi: the lance on 1a.
pub const RSSHOGI_HANDICAP_LANCE: i32 = 1;
/// Migi-kyo-ochi: the lance on 9a.
pub const RSSHOGI_HANDICAP_RIGHT_LANCE: i32 = 2;
/// Kaku-ochi: the bishop.
pub const RSSHOGI_HANDICAP_BISHOP: i32 = 3;
/// Hisha-ochi: the rook.
pub const RSSHOGI_HANDICAP_ROOK: i32 = 4;
/// Hi-kyo-ochi: the rook and the lance on 1a.
pub const RSSHOGI_HANDICAP_ROOK_LANCE: i32 = 5;
/// Two pieces: the rook and the bishop.
pub const RSSHOGI_HANDICAP_TWO_PIECES: i32 = 6;
/// Three pieces: two pieces and the lance on 1a.
pub const RSSHOGI_HANDICAP_THREE_PIECES: i32 = 7;
/// Four pieces: two pieces and both lances.
pub const RSSHOGI_HANDICAP_FOUR_PIECES: i32 = 8;
/// Five pieces: four pieces and the knight on 8a.
pub const RSSHOGI_HANDICAP_FIVE_PIECES: i32 = 9;
/// Five pieces, left: four pieces and the knight on 2a.
pub const RSSHOGI_HANDICAP_LEFT_FIVE_PIECES: i32 = 10;
/// Six pieces: four pieces and both knights.
pub const RSSHOGI_HANDICAP_SIX_PIECES: i32 = 11;
/// Seven pieces, left: six pieces and the silver on 3a.
pub const RSSHOGI_HANDICAP_LEFT_SEVEN_PIECES: i32 = 12;
/// Seven pieces, right: six pieces and the silver on 7a.
pub const RSSHOGI_HANDICAP_RIGHT_SEVEN_PIECES: i32 = 13;
/// Eight pieces: six pieces and both silvers.
pub const RSSHOGI_HANDICAP_EIGHT_PIECES: i32 = 14;
/// Ten pieces: eight pieces and both golds.
pub const RSSHOGI_HANDICAP_TEN_PIECES: i32 = 15;

/// A board at the initial position, or NULL if memory ran out.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_board_new() -> *mut rsshogi_board {
    guard_new(|| Ok(rsshogi_board(Board::new())))
}

/// A copy of `board` with its history, or NULL if `board` is NULL or memory ran out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_clone(board: *const rsshogi_board) -> *mut rsshogi_board {
    // SAFETY: the contract.
    unsafe { guard_new(|| borrow(board)?.try_clone().map(rsshogi_board)) }
}

/// Releases a board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_free(board: *mut rsshogi_board) {
    // SAFETY: the contract.
    unsafe { free_handle(board) }
}

/// Makes `board` a copy of `source`, history included, reusing its memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_copy(
    board: *mut rsshogi_board,
    source: *const rsshogi_board,
) -> rsshogi_status {
    if !board.is_null() && board.cast_const() == source {
        return 0;
    }
    // SAFETY: the contract.
    unsafe { guard_mut(board, |board| board.copy_from(borrow(source)?)) }
}

/// Makes room for `plies` more moves, so that playing them allocates nothing. Otherwise the history
/// grows as needed, with no fixed limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_reserve(
    board: *mut rsshogi_board,
    plies: usize,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_mut(board, |board| board.reserve(plies)) }
}

/// Loads the initial position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_reset(board: *mut rsshogi_board) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_mut(board, |board| board.set_position(&Position::INITIAL, Faults::NONE)) }
}

/// Loads the start of a handicap game, RSSHOGI_HANDICAP_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_set_handicap(
    board: *mut rsshogi_board,
    handicap: i32,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe {
        borrow_mut(board)?.set_position(&Handicap::try_from(handicap)?.position(), Faults::NONE)
    })
}

/// Loads an SFEN, with or without a leading "sfen". A move number that is absent or 0 is read as 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_set_sfen(
    board: *mut rsshogi_board,
    text: *const c_char,
    length: usize,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_detail(error, || sfen::load(text_bytes(text, length)?, borrow_mut(board)?)) }
}

/// Loads "position startpos moves ..." or "position sfen ... moves ..." and plays the moves. The
/// words "position", "sfen" and "moves" may be left out. "pass", "null" and "0000" pass the turn,
/// except in check. A bad move is an error naming its ply.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_set_usi_position(
    board: *mut rsshogi_board,
    text: *const c_char,
    length: usize,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_detail(error, || usi_position::load(text_bytes(text, length)?, borrow_mut(board)?))
    }
}

/// Writes the current position as SFEN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_to_sfen(
    board: *const rsshogi_board,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| write_text(sfen::write(board.position()), out, capacity)) }
}

/// Writes the whole game as a USI "position" line. A pass is written as "null".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_to_usi_position(
    board: *const rsshogi_board,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_ref(board, |board| {
            let line = usi_position::write(&board.start(), board.moves().map(Move32::narrow))?;
            write_text(line, out, capacity)
        })
    }
}

/// The piece on a square, or RSSHOGI_NO_PIECE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_piece_at(board: *const rsshogi_board, square: i32) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| Ok(board.piece_at(square.try_into()?))) }
}

/// How many of `kind`, from RSSHOGI_PAWN to RSSHOGI_GOLD, `color` holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_hand_count(
    board: *const rsshogi_board,
    color: i32,
    kind: i32,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_ref(board, |board| {
            Ok(board.hand(color.try_into()?).count(Kind::try_from(kind)?.for_hand()?))
        })
    }
}

/// The side to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_turn(board: *const rsshogi_board) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| Ok(board.turn())) }
}

/// The number of the next ply, as in SFEN. Playing on past INT32_MAX is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_move_number(board: *const rsshogi_board) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| Ok(board.position().move_number)) }
}

/// The square of the king of `color`, or RSSHOGI_NO_SQUARE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_king_square(board: *const rsshogi_board, color: i32) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| Ok(board.king(color.try_into()?).unwrap_or(Square::NONE))) }
}

/// 1 if the side to move is in check, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_is_in_check(board: *const rsshogi_board) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| Ok(board.in_check())) }
}

/// 1 if the side to move is in check and has no legal move, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_is_mated(board: *const rsshogi_board) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| Ok(board.is_mated())) }
}

/// The Zobrist hash of the pieces, the hands and the turn. It is the same in every release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_hash(
    board: *const rsshogi_board,
    out: *mut u64,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_into(board, out, |board| Ok(board.hash())) }
}

/// The Move32 played last, or RSSHOGI_MOVE_NONE if the history is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_last_move(board: *const rsshogi_board) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| Ok(board.last_move().unwrap_or_default())) }
}

/// How many moves the history holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_history_length(board: *const rsshogi_board) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| Ok(board.plies())) }
}

/// Writes the moves played, oldest first, and returns their count. NULL with capacity 0 asks for the
/// count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_history(
    board: *const rsshogi_board,
    out: *mut rsshogi_move32,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe { write_or_count(borrow(board)?.moves().map(Move32::bits), out, capacity) })
}
