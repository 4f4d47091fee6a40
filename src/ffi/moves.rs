//! Moves without a board
//!
//! Each function returns its value (a move fits 24 bits) or a status. A malformed value is refused;
//! special values pass through every conversion unchanged. Widening a move needs a board.

use super::batch;
use super::boundary::{guard, guard_detail, text_bytes, write_text};
use super::library::{rsshogi_error, rsshogi_status};
use super::pieces::{rsshogi_apery_move, rsshogi_apery_move32, rsshogi_move, rsshogi_move32};
use crate::ffi::c_char;
use rsshogi_core::notation::{csa_move, usi_move};
use rsshogi_core::support::Status;
use rsshogi_core::types::{AperyMove32, Kind, Move, Move32, Piece, Square};

/// Room for any move as USI or CSA text, with its NUL.
pub const RSSHOGI_MAX_MOVE_TEXT: usize = 8;

/// The Move16 from one square to another. `promote` is 0 or 1.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_move_make(from: i32, to: i32, promote: i32) -> i32 {
    guard(|| {
        let (from, to) = (Square::try_from(from)?, Square::try_from(to)?);
        if from == to || !matches!(promote, 0 | 1) {
            return Err(Status::Argument);
        }
        Ok(Move::normal(from, to, promote == 1))
    })
}

/// The Move16 that drops `kind`, from RSSHOGI_PAWN to RSSHOGI_GOLD.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_move_make_drop(kind: i32, to: i32) -> i32 {
    guard(|| Ok(Move::drop(Kind::try_from(kind)?.for_hand()?, to.try_into()?)))
}

/// The origin square, or RSSHOGI_NO_SQUARE for a drop. A special value is refused.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_move_origin(mv: rsshogi_move) -> i32 {
    guard(|| Move::playable_from(mv).map(Move::origin))
}

/// The destination square. A special value is refused.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_move_destination(mv: rsshogi_move) -> i32 {
    guard(|| Move::playable_from(mv).map(Move::to))
}

/// The kind dropped, or RSSHOGI_NO_PIECE for a board move. A special value is refused.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_move_dropped_kind(mv: rsshogi_move) -> i32 {
    guard(|| Move::playable_from(mv).map(|mv| if mv.is_drop() { mv.dropped() } else { Kind::NONE }))
}

/// 1 if the move promotes, else 0. A special value is refused.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_move_is_promotion(mv: rsshogi_move) -> i32 {
    guard(|| Move::playable_from(mv).map(Move::is_promotion))
}

/// The Move32 of `mv` and the piece as it stands after it.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_move32_make(mv: rsshogi_move, piece: i32) -> i32 {
    guard(|| Move32::try_from(Move32::new(mv.try_into()?, Piece::try_from(piece)?).bits()))
}

/// The piece as it stands after the move; RSSHOGI_NO_PIECE for a special value.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_move32_piece(mv: rsshogi_move32) -> i32 {
    guard(|| Move32::try_from(mv).map(Move32::piece_after))
}

/// The AperyMove32 of `mv`, the kind before the move and the kind captured (each 0 for none).
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_apery_move32_make(
    mv: rsshogi_apery_move,
    moved: i32,
    captured: i32,
) -> i32 {
    guard(|| {
        let kind = |kind| if kind == 0 { Ok(Kind::NONE) } else { Kind::try_from(kind) };
        let wide = AperyMove32::new(mv.try_into()?, kind(moved)?, kind(captured)?);
        AperyMove32::try_from(wide.bits())
    })
}

/// The kind before the move; RSSHOGI_NO_PIECE for a drop or a special value.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_apery_move32_moved_kind(mv: rsshogi_apery_move32) -> i32 {
    guard(|| AperyMove32::try_from(mv).map(AperyMove32::moved))
}

/// The kind captured, as it stood on the board, or RSSHOGI_NO_PIECE.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_apery_move32_captured_kind(mv: rsshogi_apery_move32) -> i32 {
    guard(|| AperyMove32::try_from(mv).map(AperyMove32::captured))
}

/// Move16 to AperyMove.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_move_to_apery(mv: rsshogi_move) -> i32 {
    guard(|| Move::try_from(mv).map(Move::to_apery))
}

/// AperyMove to Move16.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_move_from_apery(mv: rsshogi_apery_move) -> i32 {
    guard(|| Move::from_apery(mv))
}

/// Move32 to Move16.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_move_from_move32(mv: rsshogi_move32) -> i32 {
    guard(|| Move32::try_from(mv).map(Move32::narrow))
}

/// AperyMove32 to Move16.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_move_from_apery_move32(mv: rsshogi_apery_move32) -> i32 {
    guard(|| Ok(AperyMove32::try_from(mv)?.narrow().to_move()))
}

/// Move32 to AperyMove.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_apery_move_from_move32(mv: rsshogi_move32) -> i32 {
    guard(|| Ok(Move32::try_from(mv)?.narrow().to_apery()))
}

/// AperyMove32 to AperyMove.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_apery_move_from_apery_move32(mv: rsshogi_apery_move32) -> i32 {
    guard(|| AperyMove32::try_from(mv).map(AperyMove32::narrow))
}

/// Converts `count` moves. Returns the status of the first malformed one, if any; those become 0 in
/// `out` and are explained in `statuses`, which may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_moves_to_apery(
    source: *const rsshogi_move,
    count: usize,
    out: *mut rsshogi_apery_move,
    statuses: *mut rsshogi_status,
) -> rsshogi_status {
    let convert = |&mv: &u16| Ok(Move::try_from(mv)?.to_apery().bits());
    // SAFETY: the contract.
    guard(|| unsafe { batch::convert(source, count, out, statuses, convert) })
}

/// The reverse of rsshogi_moves_to_apery.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_moves_from_apery(
    source: *const rsshogi_apery_move,
    count: usize,
    out: *mut rsshogi_move,
    statuses: *mut rsshogi_status,
) -> rsshogi_status {
    let convert = |&mv: &u16| Move::from_apery(mv).map(Move::bits);
    // SAFETY: the contract.
    guard(|| unsafe { batch::convert(source, count, out, statuses, convert) })
}

/// Reads "7g7f", "8h2b+" or "P*5e", or a special value: "none", "null" ("pass", "0000"), "resign",
/// "win", "end". Returns the Move16.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_move_from_usi(
    text: *const c_char,
    length: usize,
    error: *mut rsshogi_error,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_detail(error, || usi_move::parse_explained(text_bytes(text, length)?.trim_ascii()))
    }
}

/// Writes a move, or the word for a special value, as USI text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_move_to_usi(
    mv: rsshogi_move,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard(|| write_text(usi_move::write(mv.try_into()?), out, capacity)) }
}

/// Writes a move as CSA text, such as "+7776FU". Special values have none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_move32_to_csa(
    mv: rsshogi_move32,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard(|| write_text(csa_move::write(mv.try_into()?)?, out, capacity)) }
}
