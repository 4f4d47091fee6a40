//! Policy labels
//!
//! A label is dlshogi's number for a move as the mover sees it: 81 * direction class + destination.
//! The compact labels number, in the same order, only those that some move can have.

use crate::ffi::board::rsshogi_board;
use crate::ffi::boundary::{borrow, check_apart, check_flags, extent, guard, output_array};
use crate::ffi::pieces::rsshogi_move;
use rsshogi_core::support::Status;
use rsshogi_core::training::label;
use rsshogi_core::types::Move;

/// Labels are below this.
pub const RSSHOGI_LABEL_COUNT: i32 = 2187;
/// Compact labels are below this.
pub const RSSHOGI_COMPACT_LABEL_COUNT: i32 = 1496;
/// Flag: give compact labels.
pub const RSSHOGI_LABELS_COMPACT: u32 = 0x100;

/// Returns the label of a move by the colour `turn`. Special values have none.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_move_label(mv: rsshogi_move, turn: i32) -> i32 {
    guard(|| label::of_move(Move::try_from(mv)?, turn.try_into()?))
}

/// Returns the compact label, or RSSHOGI_ERROR_NOT_FOUND for the 691 labels that no move has.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_label_to_compact(label: i32) -> i32 {
    guard(|| label::to_compact(label as usize))
}

/// Returns the label that a compact label stands for.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_label_from_compact(compact: i32) -> i32 {
    guard(|| label::from_compact(compact as usize))
}

/// Returns the legal move that has the label, or the reason why there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_move_from_label(
    board: *const rsshogi_board,
    label: i32,
) -> i32 {
    // SAFETY: the contract.
    guard(|| label::to_move(&unsafe { borrow(board) }?.0, label as usize))
}

/// Writes the moves of rsshogi_board_legal_moves and the label of each, and returns their count.
/// Both arrays have `capacity` entries. `flags` is 0 or RSSHOGI_LABELS_COMPACT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_legal_move_labels(
    board: *const rsshogi_board,
    moves: *mut rsshogi_move,
    labels: *mut u16,
    capacity: usize,
    flags: u32,
) -> i32 {
    guard(|| {
        check_flags(flags, RSSHOGI_LABELS_COMPACT)?;
        // SAFETY: the contract.
        let board = &unsafe { borrow(board) }?.0;
        let legal = board.legal_moves();
        let count = legal.len().min(capacity);
        check_apart([extent(moves, count), extent(labels, count)])?;
        // SAFETY: the contract.
        let (moves, labels) =
            unsafe { (output_array(moves, count)?, output_array(labels, count)?) };
        if legal.len() > capacity {
            return Err(Status::BufferTooSmall);
        }
        for ((&mv, move_slot), label_slot) in legal.iter().zip(moves).zip(labels) {
            move_slot.write(mv.bits());
            label_slot.write(label::numbered(mv, board.turn(), flags != 0)?);
        }
        Ok(legal.len())
    })
}
