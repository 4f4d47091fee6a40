//! Game records: headers, comments, times and evaluations
//!
//! Headers keep their order, and have KIF's keys in every format, in UTF-8. They count from 0.
//!
//! - Sente, which also finds shitate: `"\xE5\x85\x88\xE6\x89\x8B"`
//! - Gote, which also finds uwate: `"\xE5\xBE\x8C\xE6\x89\x8B"`
//! - Kisen, the event: `"\xE6\xA3\x8B\xE6\x88\xA6"`
//! - Kaishi-nichiji, the start: `"\xE9\x96\x8B\xE5\xA7\x8B\xE6\x97\xA5\xE6\x99\x82"`

use super::edit::borrow_editor;
use super::file::{borrow_record, rsshogi_record};
use super::tree::{RSSHOGI_NO_EVALUATION, RSSHOGI_NO_TIME, borrow_node};
use crate::ffi::boundary::{borrow_mut, guard, output, text_str, write_text};
use crate::ffi::c_char;
use crate::ffi::library::rsshogi_status;
use rsshogi_core::record::Editor;
use rsshogi_core::support::Status;

/// A node's comment, its lines joined by '\n'.
pub const RSSHOGI_TEXT_COMMENT: i32 = 0;
/// The names of a node's bookmarks, joined by '\n'.
pub const RSSHOGI_TEXT_BOOKMARKS: i32 = 1;
/// A node's evaluation as CSA writes it: the score, then any expected moves and "#nodes".
pub const RSSHOGI_TEXT_EVALUATION: i32 = 2;
/// The file's word for RSSHOGI_ENDING_OTHER, or KIF's word (fujite) for a sealed move.
pub const RSSHOGI_TEXT_ENDING: i32 = 3;

/// Returns the number of headers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_header_count(record: *const rsshogi_record) -> i32 {
    // SAFETY: the contract.
    guard(|| Ok(unsafe { borrow_record(record) }?.headers.iter().len()))
}

/// Returns the index of the first header with `key`, or RSSHOGI_ERROR_NOT_FOUND.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_find_header(
    record: *const rsshogi_record,
    key: *const c_char,
    length: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        borrow_record(record)?.headers.find(text_str(key, length)?).ok_or(Status::NotFound)
    })
}

/// Writes a header's key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_header_key(
    record: *const rsshogi_record,
    index: i32,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        write_text(borrow_record(record)?.headers.at(index as usize)?.0, out, capacity)
    })
}

/// Writes a header's value. What `rsshogi_record_find_header` returns may be passed as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_header_value(
    record: *const rsshogi_record,
    index: i32,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        write_text(borrow_record(record)?.headers.at(index as usize)?.1, out, capacity)
    })
}

/// Replaces the value of the first header with `key`, or adds one. Spaces around both are dropped.
/// An empty key is refused, and so is the handicap's (teaiwari), which the start position decides.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_set_header(
    record: *mut rsshogi_record,
    key: *const c_char,
    key_length: usize,
    value: *const c_char,
    value_length: usize,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe {
        let headers = &mut borrow_mut(record)?.0.record.headers;
        headers.set(text_str(key, key_length)?, text_str(value, value_length)?)
    })
}

/// Removes a header. Those after it move up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_remove_header(
    record: *mut rsshogi_record,
    index: i32,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe { borrow_mut(record) }?.0.record.headers.remove(index as usize))
}

/// Writes one of a node's texts, named by an `RSSHOGI_TEXT_*`. It is empty if the node has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_text(
    record: *const rsshogi_record,
    node: i32,
    which: i32,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let notes = borrow_node(record, node).map(|(record, id)| record.notes(id))?;
        let text = match which {
            RSSHOGI_TEXT_COMMENT => notes.comment(),
            RSSHOGI_TEXT_BOOKMARKS => notes.bookmarks(),
            RSSHOGI_TEXT_EVALUATION => notes.search(),
            RSSHOGI_TEXT_ENDING => notes.ending_word(),
            _ => return Err(Status::Argument),
        };
        write_text(text, out, capacity)
    })
}

/// Replaces a node's comment with any text. Spaces at the ends of its lines are dropped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_set_comment(
    record: *mut rsshogi_record,
    node: i32,
    text: *const c_char,
    length: usize,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe {
        let (Editor { record, .. }, id) = borrow_editor(record, node)?;
        record.notes_mut(id)?.set_comment(text_str(text, length)?)
    })
}

/// Replaces a node's bookmarks: one name a line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_set_bookmarks(
    record: *mut rsshogi_record,
    node: i32,
    names: *const c_char,
    length: usize,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe {
        let (Editor { record, .. }, id) = borrow_editor(record, node)?;
        record.notes_mut(id)?.set_bookmarks(text_str(names, length)?)
    })
}

/// Sets the time spent on a move or an ending: below 2^32 - 1 ms (49 days), or RSSHOGI_NO_TIME.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_set_time(
    record: *mut rsshogi_record,
    node: i32,
    milliseconds: i64,
) -> rsshogi_status {
    guard(|| {
        // SAFETY: the contract.
        let (editor, id) = unsafe { borrow_editor(record, node) }?;
        let time = (milliseconds != RSSHOGI_NO_TIME).then(|| milliseconds.try_into());
        editor.set_time(id, time.transpose().or(Err(Status::Argument))?)
    })
}

/// Sets the score, from Black's side, of the search that chose a node's move; RSSHOGI_NO_EVALUATION
/// clears it. `detail` is one line and may be empty; CSA's custom is "-3334FU +2625FU #1200".
/// Either way, the lines of the node's comment that give a score are removed. For a score of the
/// position after the move, use `rsshogi_record_set_analysis`; clearing here clears that too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_set_evaluation(
    record: *mut rsshogi_record,
    node: i32,
    score: i32,
    detail: *const c_char,
    length: usize,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe {
        let (Editor { record, .. }, id) = borrow_editor(record, node)?;
        let score = (score != RSSHOGI_NO_EVALUATION).then_some(score);
        record.notes_mut(id)?.set_search(score, text_str(detail, length)?)
    })
}

/// Sets an analyser's score, from Black's side, of the position after a node's move, or of the start;
/// RSSHOGI_NO_EVALUATION clears it. As a training label it goes with the next move. It replaces an
/// analyser's score in the comment, and leaves that of `rsshogi_record_set_evaluation`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_set_analysis(
    record: *mut rsshogi_record,
    node: i32,
    score: i32,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe {
        let (Editor { record, .. }, id) = borrow_editor(record, node)?;
        record.notes_mut(id)?.set_analysis((score != RSSHOGI_NO_EVALUATION).then_some(score))
    })
}

/// Gives that score, whether it was set or read from a comment, or RSSHOGI_NO_EVALUATION.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_analysis(
    record: *const rsshogi_record,
    node: i32,
    out: *mut i32,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe {
        let (record, id) = borrow_node(record, node)?;
        output(out)?.write(record.notes(id).analysis().unwrap_or(RSSHOGI_NO_EVALUATION));
        Ok(())
    })
}
