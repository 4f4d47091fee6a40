//! What a viewer shows: nodes and lines in five notations, and pictures with options

use super::file::rsshogi_record;
use crate::ffi::board::rsshogi_board;
use crate::ffi::boundary::{array, borrow, guard, guard_detail, read_flags, text_str, write_text};
use crate::ffi::c_char;
use crate::ffi::library::rsshogi_error;
use crate::ffi::pieces::rsshogi_move;
use crate::ffi::position::rsshogi_position_state;
use rsshogi_core::notation::svg::Picture;
use rsshogi_core::notation::western;
use rsshogi_core::record::{Drawing, Notation};
use rsshogi_core::types::{Move, Position};

/// As in a KIF file, with the origin in brackets.
pub const RSSHOGI_NOTATION_KIF: i32 = 0;
/// As in Japanese books and KI2 files, with the mover's mark.
pub const RSSHOGI_NOTATION_KI2: i32 = 1;
/// "+7776FU", "%TORYO".
pub const RSSHOGI_NOTATION_CSA: i32 = 2;
/// "7g7f", "resign".
pub const RSSHOGI_NOTATION_USI: i32 = 3;
/// "P-7f", "Bx2b+", "S-2c=", "G6i-5h", "P*5e", "Resigns".
pub const RSSHOGI_NOTATION_WESTERN: i32 = 4;

/// Letters for the pieces and the ranks, and Western notation in the caption.
pub const RSSHOGI_SVG_WESTERN: u32 = 1;
/// A record's picture has the node's ply and text under it.
pub const RSSHOGI_SVG_CAPTION: u32 = 2;

/// Writes a node's move, foul, pass or ending in an `RSSHOGI_NOTATION_*`. The root's text is empty.
/// It costs what `rsshogi_record_to_position_state` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_node_to_text(
    record: *const rsshogi_record,
    node: i32,
    notation: i32,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let editor = &borrow(record)?.0;
        write_text(editor.text(editor.record.check(node)?, notation.try_into()?)?, out, capacity)
    })
}

/// Writes a line of legal moves and passes from the board's position, such as a pv, parted by spaces.
/// The last may be RSSHOGI_MOVE_RESIGN or RSSHOGI_MOVE_WIN. "Same square" in the first refers to
/// `previous`, which may be RSSHOGI_MOVE_NONE. An illegal move gives the rule that it breaks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_line_to_text(
    board: *const rsshogi_board,
    moves: *const rsshogi_move,
    count: usize,
    previous: rsshogi_move,
    notation: i32,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let (start, notation) = (borrow(board)?.0.position(), Notation::try_from(notation)?);
        let moves = array(moves, count)?.iter().map(|&mv| Move::try_from(mv));
        write_text(notation.line(start, previous.try_into()?, moves)?, out, capacity)
    })
}

/// Returns the legal move that a text in Western notation names. It also reads either letter case,
/// digits for ranks ("P-76"), an origin that is not needed, "-" for a capture, and no "=". A text that
/// fits two moves gives RSSHOGI_ERROR_AMBIGUOUS_MOVE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_move_from_western(
    board: *const rsshogi_board,
    text: *const c_char,
    length: usize,
    error: *mut rsshogi_error,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_detail(error, || western::parse(text_str(text, length)?, &borrow(board)?.0)) }
}

/// As `rsshogi_record_to_svg`, with `RSSHOGI_SVG_*` flags.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_to_styled_svg(
    record: *const rsshogi_record,
    node: i32,
    viewer: i32,
    flags: u32,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let editor = &borrow(record)?.0;
        let id = editor.record.check(node)?;
        let [western, caption] = read_flags(flags, [RSSHOGI_SVG_WESTERN, RSSHOGI_SVG_CAPTION])?;
        let drawing = Drawing { viewer: viewer.try_into()?, western, caption };
        write_text(editor.draw(id, drawing)?, out, capacity)
    })
}

/// As `rsshogi_position_state_to_svg`, with a caption, which may be empty and is cut at 28 characters.
/// `flags` is 0 or RSSHOGI_SVG_WESTERN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_to_styled_svg(
    state: *const rsshogi_position_state,
    last_move: rsshogi_move,
    viewer: i32,
    flags: u32,
    caption: *const c_char,
    length: usize,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let position = &Position::try_from(borrow(state)?)?;
        let [western] = read_flags(flags, [RSSHOGI_SVG_WESTERN])?;
        let plain = Picture::new(position, last_move.try_into()?, viewer.try_into()?);
        let picture = Picture { western, caption: text_str(caption, length)?, ..plain };
        write_text(picture.to_string(), out, capacity)
    })
}
