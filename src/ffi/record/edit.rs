//! Game records: building and editing
//!
//! To log a game, start from RSSHOGI_RECORD_ROOT and pass each node returned to the next call.

use super::file::{handle, rsshogi_record};
use crate::ffi::boundary::{borrow, borrow_mut, guard, guard_detail_into, read_flags};
use crate::ffi::library::{rsshogi_error, rsshogi_status};
use crate::ffi::pieces::rsshogi_move;
use crate::ffi::position::rsshogi_position_state;
use crate::ffi::rules::rsshogi_outcome;
use rsshogi_core::record::{Editor, NodeId, Record};
use rsshogi_core::support::Status;

/// Keep a move that breaks a rule, as long as the pieces allow it. Play may go on after it.
pub const RSSHOGI_APPEND_FOUL: u32 = 1;
/// If the move follows the parent already, return that node and add none.
pub const RSSHOGI_APPEND_FOLLOW: u32 = 2;

pub(super) unsafe fn borrow_editor<'a>(
    record: *mut rsshogi_record,
    node: i32,
) -> Result<(&'a mut Editor, NodeId), Status> {
    // SAFETY: the contract.
    let editor = &mut unsafe { borrow_mut(record) }?.0;
    editor.record.check(node).map(|id| (editor, id))
}

/// Makes a record with no moves. `start` is NULL for the even game; it may lack kings, but may not
/// have more pieces than a set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_new(
    start: *const rsshogi_position_state,
    out: *mut *mut rsshogi_record,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_detail_into(out, error, || {
            let mut record = Record::new()?;
            if !start.is_null() {
                record.set_start(&borrow(start)?.try_into()?)?;
            }
            Ok(handle(record)?)
        })
    }
}

/// Adds a legal move, or RSSHOGI_MOVE_NULL for a pass, after `parent` and returns its node. If
/// something follows `parent` already, the move starts a last variation: without RSSHOGI_APPEND_FOLLOW, even
/// if it is the same move. `flags` holds `RSSHOGI_APPEND_*` bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_append_move(
    record: *mut rsshogi_record,
    parent: i32,
    mv: rsshogi_move,
    flags: u32,
) -> i32 {
    guard(|| {
        // SAFETY: the contract.
        let (editor, parent) = unsafe { borrow_editor(record, parent) }?;
        let [keep_foul, follows] = read_flags(flags, [RSSHOGI_APPEND_FOUL, RSSHOGI_APPEND_FOLLOW])?;
        let mv = mv.try_into()?;
        match follows.then(|| editor.record.child_with(parent, mv)).flatten() {
            Some(child) => Ok(child),
            None => Ok(editor.append(parent, mv, keep_foul)?),
        }
    })
}

/// Adds an `RSSHOGI_ENDING_*` after `parent` and returns its node. Nothing can follow it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_append_ending(
    record: *mut rsshogi_record,
    parent: i32,
    ending: i32,
) -> i32 {
    guard(|| {
        // SAFETY: the contract.
        let (editor, parent) = unsafe { borrow_editor(record, parent) }?;
        Ok(editor.append_ending(parent, ending.try_into()?)?)
    })
}

/// Adds the ending for the outcome of the board at `parent`, and returns its node. A perpetual check
/// or a failed declaration becomes a foul by the loser, a drawn declaration an impasse, no legal move
/// a mate, and a try a resignation. RSSHOGI_OVER_NONE, or a result that the reason cannot have there,
/// is RSSHOGI_ERROR_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_append_outcome(
    record: *mut rsshogi_record,
    parent: i32,
    outcome: *const rsshogi_outcome,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let ((editor, parent), outcome) = (borrow_editor(record, parent)?, borrow(outcome)?);
        let ending = outcome.ending().ok_or(Status::Argument)?;
        Ok(editor.append_outcome(parent, (ending, outcome.result.try_into()?))?)
    })
}

/// Puts a node before its alternatives, so that its parent's line goes on with it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_promote(
    record: *mut rsshogi_record,
    node: i32,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe { borrow_editor(record, node) }.and_then(|(editor, id)| editor.promote(id)))
}

/// Removes a node and all that follows it. Their numbers are not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_remove(
    record: *mut rsshogi_record,
    node: i32,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe { borrow_editor(record, node) }.and_then(|(editor, id)| editor.remove(id)))
}
