//! FEEN
//!
//! One line for a position of any two-player board game; it knows no rules. Squares are numbered from
//! 0 in writing order. A side is RSSHOGI_BLACK for the first (upper case) or RSSHOGI_WHITE for the
//! second. A piece is its ASCII letter with RSSHOGI_FEEN_* marks, as in `'k' | RSSHOGI_FEEN_TERMINAL`,
//! or 0 for an empty square. There are never more pieces, hands included, than squares: an edit that
//! would pass that gives RSSHOGI_ERROR_OVERFULL. For each list, NULL with capacity 0 asks for its count.

use super::board::rsshogi_board;
use super::boundary::{
    array, borrow, borrow_mut, counted, free_handle, guard, guard_detail, guard_detail_into,
    guard_mut, guard_new, guard_ref, layout, new_handle, text_bytes, write_display, write_or_count,
};
use super::library::{rsshogi_error, rsshogi_status};
use super::position::rsshogi_position_state;
use crate::ffi::c_char;
use rsshogi_core::board::Faults;
use rsshogi_core::feen::{self, Feen, Hands, Held, Rank, Shape, shogi};
use rsshogi_core::support::{Result, Status};
use rsshogi_core::types::Position;

/// A position of any board game.
pub struct rsshogi_feen(Feen);

/// A mark of a piece: `+`. Shogi uses it for promotion.
pub const RSSHOGI_FEEN_ENHANCED: i32 = 0x100;
/// `-`. No piece has both this and `+`.
pub const RSSHOGI_FEEN_DIMINISHED: i32 = 0x200;
/// `^`, for a king or its like.
pub const RSSHOGI_FEEN_TERMINAL: i32 = 0x400;
/// `'`, for a piece of a derived style.
pub const RSSHOGI_FEEN_DERIVED: i32 = 0x800;
/// The most squares of a board.
pub const RSSHOGI_FEEN_MAX_SQUARES: i32 = 1_048_576;
/// The most dimensions of a board.
pub const RSSHOGI_FEEN_MAX_DIMENSIONS: i32 = 16;

/// A row of squares.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_feen_rank {
    /// Its first square.
    pub start: u32,
    /// How many squares it has.
    pub length: u32,
    /// The slashes after it: 1 ends only the rank, 2 a layer too, and so on. The last rank has 0.
    pub slashes: u32,
}
layout!(rsshogi_feen_rank, 12, start: 0, length: 4, slashes: 8);

/// An item of a hand.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_feen_held {
    /// The piece. Its case need not be the holder's.
    pub piece: i32,
    /// 1 or more.
    pub count: i32,
}
layout!(rsshogi_feen_held, 8, piece: 0, count: 4);

unsafe fn create(
    out: *mut *mut rsshogi_feen,
    error: *mut rsshogi_error,
    make: impl FnOnce() -> Result<Feen>,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_detail_into(out, error, || Ok(new_handle(rsshogi_feen(make()?))?)) }
}

/// Reads a FEEN of up to 8 MiB, strictly: a position has one spelling. Hands that are out of order or
/// repeat a piece give RSSHOGI_ERROR_NOT_CANONICAL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_parse(
    text: *const c_char,
    length: usize,
    out: *mut *mut rsshogi_feen,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { create(out, error, || feen::parse(text_bytes(text, length)?, Hands::Refuse)) }
}

/// As rsshogi_feen_parse, but sorts the hands and adds up their repeats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_parse_repairing(
    text: *const c_char,
    length: usize,
    out: *mut *mut rsshogi_feen,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { create(out, error, || feen::parse(text_bytes(text, length)?, Hands::Repair)) }
}

/// An empty board from the size of each axis, outermost first. All but the last are 2 or more. Both
/// styles are S and the first side moves. For an irregular board, parse an empty one: `1/3/1 / S/s`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_new(
    shape: *const u32,
    dimensions: usize,
    out: *mut *mut rsshogi_feen,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { create(out, error, || Ok(Feen::new(Shape::regular(array(shape, dimensions)?)?)?)) }
}

/// A copy, or NULL on failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_clone(feen: *const rsshogi_feen) -> *mut rsshogi_feen {
    // SAFETY: the contract.
    guard_new(|| unsafe { borrow(feen) }?.0.try_clone().map(rsshogi_feen))
}

/// Releases a position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_free(feen: *mut rsshogi_feen) {
    // SAFETY: the contract.
    unsafe { free_handle(feen) }
}

/// Writes the position. Equal positions give equal text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_to_string(
    feen: *const rsshogi_feen,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(feen, |feen| write_display(&feen.0, out, capacity)) }
}

/// The number of dimensions, of an irregular board too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_dimensions(feen: *const rsshogi_feen) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(feen, |feen| Ok(feen.0.shape().dimensions())) }
}

/// Lists the size of each axis, outermost first. The list is empty for an irregular board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_shape(
    feen: *const rsshogi_feen,
    out: *mut u32,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let axes = borrow(feen)?.0.shape().axes().unwrap_or_default();
        write_or_count(axes.into_iter(), out, capacity)
    })
}

/// Lists the ranks, which describe any board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_ranks(
    feen: *const rsshogi_feen,
    out: *mut rsshogi_feen_rank,
    capacity: usize,
) -> i32 {
    let export = |&Rank { start, length, slashes }| rsshogi_feen_rank { start, length, slashes };
    // SAFETY: the contract.
    guard(|| unsafe {
        write_or_count(borrow(feen)?.0.shape().ranks().iter().map(export), out, capacity)
    })
}

/// Lists the piece on each square.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_squares(
    feen: *const rsshogi_feen,
    out: *mut i32,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let pieces = borrow(feen)?.0.squares();
        write_or_count(pieces.iter().map(|piece| piece.bits().into()), out, capacity)
    })
}

fn index(square: i32) -> Result<usize, Status> {
    square.try_into().map_err(|_| Status::Argument)
}

/// The piece on a square.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_piece_at(feen: *const rsshogi_feen, square: i32) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        Ok(borrow(feen)?.0.squares().get(index(square)?).ok_or(Status::Argument)?.bits())
    })
}

/// Puts a piece on a square, or empties it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_set_piece(
    feen: *mut rsshogi_feen,
    square: i32,
    piece: i32,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_mut(feen, |feen| feen.0.set_piece(index(square)?, piece.try_into()?)) }
}

/// The number of pieces on the board and in both hands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_piece_count(feen: *const rsshogi_feen) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(feen, |feen| Ok(feen.0.piece_count())) }
}

/// Lists the squares of a side's terminal pieces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_terminal_squares(
    feen: *const rsshogi_feen,
    side: i32,
    out: *mut i32,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let squares = borrow(feen)?.0.terminal_squares(side.try_into()?);
        write_or_count(counted(squares.map(|square| square as i32)), out, capacity)
    })
}

/// Lists a side's hand, in the order that FEEN writes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_hand(
    feen: *const rsshogi_feen,
    side: i32,
    out: *mut rsshogi_feen_held,
    capacity: usize,
) -> i32 {
    let export = |held: &Held| rsshogi_feen_held {
        piece: held.piece.bits().into(),
        count: held.count as i32,
    };
    // SAFETY: the contract.
    guard(|| unsafe {
        write_or_count(borrow(feen)?.0.hand(side.try_into()?).iter().map(export), out, capacity)
    })
}

/// How many of a piece a side holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_hand_count(
    feen: *const rsshogi_feen,
    side: i32,
    piece: i32,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(feen, |feen| Ok(feen.0.hand_count(side.try_into()?, piece.try_into()?))) }
}

/// Sets how many of a piece a side holds; 0 removes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_set_hand_count(
    feen: *mut rsshogi_feen,
    side: i32,
    piece: i32,
    count: i32,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe {
        let feen = &mut borrow_mut(feen)?.0;
        feen.set_hand_count(side.try_into()?, piece.try_into()?, index(count)? as u32)
    })
}

/// A side's style as an ASCII letter: upper case for the first side, lower case for the second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_style(feen: *const rsshogi_feen, side: i32) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(feen, |feen| Ok(feen.0.style(side.try_into()?))) }
}

/// Sets a side's style to an ASCII letter of either case.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_set_style(
    feen: *mut rsshogi_feen,
    side: i32,
    letter: i32,
) -> rsshogi_status {
    let letter = u8::try_from(letter).map_err(|_| Status::Argument);
    // SAFETY: the contract.
    unsafe { guard_mut(feen, |feen| feen.0.set_style(side.try_into()?, letter?)) }
}

/// The side to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_turn(feen: *const rsshogi_feen) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(feen, |feen| Ok(feen.0.turn)) }
}

/// Sets the side to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_feen_set_turn(
    feen: *mut rsshogi_feen,
    side: i32,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_mut(feen, |feen| side.try_into().map(|side| feen.0.turn = side)) }
}

unsafe fn read_shogi(text: *const c_char, length: usize) -> Result<Position> {
    // SAFETY: the contract.
    shogi::to_position(&feen::parse(unsafe { text_bytes(text, length) }?, Hands::Refuse)?)
}

/// Reads the FEEN of a shogi position, with the move number 1. Another shape, style or piece gives
/// RSSHOGI_ERROR_NOT_SHOGI; the other checks are those of rsshogi_position_state_from_sfen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_from_feen(
    text: *const c_char,
    length: usize,
    out: *mut rsshogi_position_state,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_detail_into(out, error, || Ok((&read_shogi(text, length)?).into())) }
}

/// Writes a state as FEEN, which has no move number. It refuses two kings of a side and more pieces
/// than a set has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_to_feen(
    state: *const rsshogi_position_state,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        write_display(shogi::from_position(&borrow(state)?.try_into()?)?, out, capacity)
    })
}

/// As rsshogi_position_state_from_feen, into a board, and so only for a playable position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_set_feen(
    board: *mut rsshogi_board,
    text: *const c_char,
    length: usize,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_detail(error, || {
            borrow_mut(board)?.set_explained(&read_shogi(text, length)?, Faults::NONE)
        })
    }
}

/// Writes the current position as FEEN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_to_feen(
    board: *const rsshogi_board,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        write_display(shogi::from_position(borrow(board)?.position())?, out, capacity)
    })
}
