//! Game records: walking the tree
//!
//! A node is the start, a move or an ending, and is named by a number that holds until the node is
//! removed. A number that names none gives RSSHOGI_ERROR_NOT_FOUND. The main line is:
//!
//!     for (int32_t at = RSSHOGI_RECORD_ROOT; rsshogi_record_node(record, at, &node) == 0; at = node.next)

use super::file::{borrow_record, rsshogi_record};
use super::viewer::rsshogi_record_to_styled_svg;
use crate::ffi::board::rsshogi_board;
use crate::ffi::boundary::{borrow_mut, counted, guard, guard_into, layout, write_or_count};
use crate::ffi::c_char;
use crate::ffi::library::rsshogi_status;
use crate::ffi::pieces::{rsshogi_move, rsshogi_move32};
use crate::ffi::position::rsshogi_position_state;
use rsshogi_core::record::{Editor, Entry, Evaluation, NodeId, Record};
use rsshogi_core::support::Status;

/// The node of the start position.
pub const RSSHOGI_RECORD_ROOT: i32 = 0;
/// In place of a node that does not exist.
pub const RSSHOGI_NO_NODE: i32 = -1;
/// In place of a time that was not recorded.
pub const RSSHOGI_NO_TIME: i64 = -1;
/// In place of an evaluation that was not recorded.
pub const RSSHOGI_NO_EVALUATION: i32 = -2147483647 - 1;

/// The node is no ending. Below, the mover is the side to move after the last move.
pub const RSSHOGI_ENDING_NONE: i32 = 0;
/// The mover resigned.
pub const RSSHOGI_ENDING_RESIGN: i32 = 1;
/// The mover is mated.
pub const RSSHOGI_ENDING_MATE: i32 = 2;
/// The mover ran out of time.
pub const RSSHOGI_ENDING_TIMEOUT: i32 = 3;
/// The mover lost by a foul.
pub const RSSHOGI_ENDING_ILLEGAL_LOSS: i32 = 4;
/// The mover won by the opponent's foul.
pub const RSSHOGI_ENDING_ILLEGAL_WIN: i32 = 5;
/// The mover won by declaring an entering king.
pub const RSSHOGI_ENDING_DECLARATION: i32 = 6;
/// A draw by repetition.
pub const RSSHOGI_ENDING_REPETITION: i32 = 7;
/// A draw by impasse.
pub const RSSHOGI_ENDING_IMPASSE: i32 = 8;
/// Any other draw.
pub const RSSHOGI_ENDING_DRAW: i32 = 9;
/// A draw at the move limit.
pub const RSSHOGI_ENDING_MAX_MOVES: i32 = 10;
/// The game was stopped or adjourned.
pub const RSSHOGI_ENDING_INTERRUPT: i32 = 11;
/// The problem has no mate.
pub const RSSHOGI_ENDING_NO_MATE: i32 = 12;
/// The mover won by the opponent's absence.
pub const RSSHOGI_ENDING_DEFAULT_WIN: i32 = 13;
/// The mover lost by absence.
pub const RSSHOGI_ENDING_DEFAULT_LOSS: i32 = 14;
/// Some other word: see RSSHOGI_TEXT_ENDING.
pub const RSSHOGI_ENDING_OTHER: i32 = 15;

/// What a node is, and its neighbours.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct rsshogi_node {
    /// The node before, or RSSHOGI_NO_NODE.
    pub parent: i32,
    /// The node that carries the line on, or RSSHOGI_NO_NODE.
    pub next: i32,
    /// The next variation in this node's place, or RSSHOGI_NO_NODE.
    pub alternative: i32,
    /// Steps from the root: 1 for a first move.
    pub ply: u32,
    /// The move; RSSHOGI_MOVE_NULL for a pass; 0 at the root and at an ending.
    pub move32: rsshogi_move32,
    /// 0, or the rule that the move breaks, such as RSSHOGI_ERROR_TWO_PAWNS.
    pub foul: rsshogi_status,
    /// An `RSSHOGI_ENDING_*`.
    pub ending: i32,
    /// A score from Black's side: the search's, or else an analyser's, or RSSHOGI_NO_EVALUATION.
    pub evaluation: i32,
    /// The time spent on this entry, or RSSHOGI_NO_TIME.
    pub milliseconds: i64,
}
layout!(rsshogi_node, 40, parent: 0, next: 4, alternative: 8, ply: 12, move32: 16, foul: 20, ending: 24, evaluation: 28, milliseconds: 32);

pub(super) unsafe fn borrow_node<'a>(
    record: *const rsshogi_record,
    node: i32,
) -> Result<(&'a Record, NodeId), Status> {
    // SAFETY: the contract.
    let record = unsafe { borrow_record(record) }?;
    Ok((record, record.check(node)?))
}

fn describe(record: &Record, id: NodeId) -> rsshogi_node {
    let node = record.node(id);
    let link = |id: Option<NodeId>| id.map_or(RSSHOGI_NO_NODE, |id| id as i32);
    let ending =
        if let Entry::Ending(kind) = node.entry { kind as i32 } else { RSSHOGI_ENDING_NONE };
    rsshogi_node {
        parent: link((id != Record::ROOT).then_some(node.parent)),
        next: link(node.next()),
        alternative: link(node.alternative()),
        ply: node.ply,
        move32: node.played().unwrap_or_default().bits(),
        foul: if let Entry::Foul(_, rule) = node.entry { rule as i32 } else { 0 },
        ending,
        evaluation: record.notes(id).evaluation().map_or(RSSHOGI_NO_EVALUATION, Evaluation::score),
        milliseconds: node.milliseconds().map_or(RSSHOGI_NO_TIME, i64::from),
    }
}

/// Describes a node.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_node(
    record: *const rsshogi_record,
    node: i32,
    out: *mut rsshogi_node,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_into(record, out, |rsshogi_record(Editor { record, .. })| {
            Ok(describe(record, record.check(node)?))
        })
    }
}

/// Copies the nodes that follow `node`, its own line first, and returns their count. NULL with
/// capacity 0 asks for the count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_children(
    record: *const rsshogi_record,
    node: i32,
    out: *mut i32,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let (record, id) = borrow_node(record, node)?;
        write_or_count(counted(record.children(id).map(|child| child as i32)), out, capacity)
    })
}

/// Returns the node reached by `ply` moves of the main line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_node_at_ply(
    record: *const rsshogi_record,
    ply: u32,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe { borrow_record(record) }?.main_node(ply).ok_or(Status::NotFound))
}

/// Returns the last node of the line through `node`: its ending, if it has one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_line_end(record: *const rsshogi_record, node: i32) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe { borrow_node(record, node) }.map(|(record, id)| record.line_end(id)))
}

/// Returns the `rsshogi_game_result` of the line through `node`; for the root, that of the game.
/// It comes from the ending, a last move that is a foul or takes the king, or floodgate's summary.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_result(record: *const rsshogi_record, node: i32) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe { borrow_node(record, node) }.map(|(record, id)| record.result(id)))
}

/// Copies the moves of the main line, fouls and passes included, and returns their count. NULL with
/// capacity 0 asks for the count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_main_line(
    record: *const rsshogi_record,
    out: *mut rsshogi_move,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let moves = borrow_record(record)?.main_moves();
        write_or_count(counted(moves.map(|mv| mv.narrow().bits())), out, capacity)
    })
}

/// The position after a node's move, even a foul. The record keeps its place, so this plays only the
/// moves between this node and the last one asked for: a step forward or back takes constant time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_to_position_state(
    record: *const rsshogi_record,
    node: i32,
    out: *mut rsshogi_position_state,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_into(record, out, |rsshogi_record(editor)| {
            Ok((&editor.position(editor.record.check(node)?)?).into())
        })
    }
}

/// Sets `board` to the position after a node's move, with the moves that led there as its history.
/// From the first foul on, or from an unplayable start, it fails with the rule that is broken.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_to_board(
    record: *const rsshogi_record,
    node: i32,
    board: *mut rsshogi_board,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe {
        let (record, id) = borrow_node(record, node)?;
        borrow_mut(board)?.0.copy_from(&record.board(id)?)
    })
}

/// As `rsshogi_position_state_to_svg`, for the position at a node, with the players' names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_to_svg(
    record: *const rsshogi_record,
    node: i32,
    viewer: i32,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe { rsshogi_record_to_styled_svg(record, node, viewer, 0, out, capacity) }
}
