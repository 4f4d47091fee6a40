//! The plain position state
//!
//! It can hold any diagram, playable or not, and needs no handle.

use super::board::rsshogi_board;
use super::boundary::{
    borrow, borrow_mut, check_flags, guard, guard_detail, guard_detail_into, guard_into, guard_ref,
    layout, text_bytes, write_text,
};
use super::library::{rsshogi_error, rsshogi_status};
use crate::ffi::c_char;
use rsshogi_core::board::{Faults, validate};
use rsshogi_core::notation::sfen;
use rsshogi_core::support::Status;
use rsshogi_core::types::{Hand, MAX_MOVE_NUMBER, Piece, Position};

/// A position as plain data.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct rsshogi_position_state {
    /// The piece on each square.
    pub squares: [u8; 81],
    /// The side to move.
    pub turn: u8,
    /// Counts by colour and kind: `hands[RSSHOGI_WHITE][RSSHOGI_GOLD]`. `hands[c][0]` is 0.
    pub hands: [[u8; 8]; 2],
    /// Written as 0 and never read.
    pub padding: [u8; 2],
    /// The number of the next ply, up to INT32_MAX. 0 is read as 1.
    pub move_number: u32,
}
layout!(rsshogi_position_state, 104, squares: 0, turn: 81, hands: 82, padding: 98, move_number: 100);

impl From<&Position> for rsshogi_position_state {
    #[inline]
    fn from(position: &Position) -> Self {
        Self {
            squares: position.squares.bytes(0),
            turn: position.turn as u8,
            hands: position.hands.map(|hand| hand.bits().to_le_bytes()),
            padding: [0; 2],
            move_number: position.move_number,
        }
    }
}

impl TryFrom<&rsshogi_position_state> for Position {
    type Error = Status;

    fn try_from(state: &rsshogi_position_state) -> Result<Self, Status> {
        if state.move_number > MAX_MOVE_NUMBER {
            return Err(Status::MoveNumber);
        }
        if state.hands.iter().any(|hand| hand[0] != 0) {
            return Err(Status::Argument);
        }
        let mut position = Self {
            hands: state.hands.map(|hand| Hand::from_bits(u64::from_le_bytes(hand))),
            turn: i32::from(state.turn).try_into()?,
            move_number: state.move_number.max(1),
            ..Self::EMPTY
        };
        for (cell, &piece) in position.squares.0.iter_mut().zip(&state.squares) {
            *cell = Piece::try_from(i32::from(piece))?;
        }
        Ok(position)
    }
}

/// A fault, as a bit: more pieces of a kind than a set has.
pub const RSSHOGI_FAULT_TOO_MANY_PIECES: u32 = 1;
/// Two kings of one side.
pub const RSSHOGI_FAULT_TWO_KINGS: u32 = 2;
/// Two pawns of one side on a file. A board can waive it.
pub const RSSHOGI_FAULT_TWO_PAWNS: u32 = 4;
/// A piece that can never move. A board can waive it.
pub const RSSHOGI_FAULT_DEAD_PIECE: u32 = 8;
/// The side not to move is in check.
pub const RSSHOGI_FAULT_WAITING_SIDE_IN_CHECK: u32 = 16;

/// The current position of a board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_to_position_state(
    board: *const rsshogi_board,
    out: *mut rsshogi_position_state,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_into(board, out, |board| Ok(board.position().into())) }
}

/// Loads a state. `flags` holds the faults to waive, as composed problems need:
/// RSSHOGI_FAULT_TWO_PAWNS, RSSHOGI_FAULT_DEAD_PIECE, both or neither. The error lists every other fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_set_position_state(
    board: *mut rsshogi_board,
    state: *const rsshogi_position_state,
    flags: u32,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    let call = || {
        // SAFETY: the contract.
        let (board, state) = unsafe { (borrow_mut(board)?, borrow(state)?) };
        check_flags(flags, Faults::WAIVABLE.bits().into())?;
        board.set_explained(&state.try_into()?, Faults::from_bits_retain(flags as u8))
    };
    // SAFETY: the contract.
    unsafe { guard_detail(error, call) }
}

/// Reads an SFEN. It refuses two kings of a side and more pieces than a set has, but no other fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_from_sfen(
    text: *const c_char,
    length: usize,
    out: *mut rsshogi_position_state,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_detail_into(out, error, || Ok((&sfen::parse(text_bytes(text, length)?)?).into()))
    }
}

/// Writes a state as SFEN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_to_sfen(
    state: *const rsshogi_position_state,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(state, |state| write_text(sfen::write(&state.try_into()?), out, capacity)) }
}

/// 1 if the side to move is in check, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_is_in_check(
    state: *const rsshogi_position_state,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(state, |state| Ok(validate::is_in_check(&state.try_into()?))) }
}

/// Every fault of a state, as RSSHOGI_FAULT_* bits; 0 if it is playable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_faults(
    state: *const rsshogi_position_state,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(state, |state| Ok(validate::faults(&state.try_into()?).bits())) }
}

/// Writes every fault in words, with its place; an empty text if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_describe_faults(
    state: *const rsshogi_position_state,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let faults = validate::explain(&borrow(state)?.try_into()?, Faults::NONE);
        write_text(faults.message(), out, capacity)
    })
}
