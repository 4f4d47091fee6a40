//! Reading a board with no call

use std::mem::offset_of;

use rsshogi_core::board::Board;

use super::board::rsshogi_board;
use super::boundary::layout;
use super::keys::rsshogi_keys;

/// The part of a board that may be read in place. It follows every change to the board.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct rsshogi_view {
    /// The piece on each square. From RSSHOGI_NO_SQUARE on all are RSSHOGI_NO_PIECE.
    pub squares: [u8; 128],
    /// By colour and kind: how many are held. Those of RSSHOGI_NO_PIECE are 0.
    pub hands: [[u8; 8]; 2],
    /// The side to move.
    pub turn: u8,
    /// Not to be read.
    pub reserved1: [u8; 3],
    /// The number of the next ply.
    pub move_number: u32,
    /// Not to be read.
    pub reserved2: [u8; 8],
    /// The hash is `keys.board ^ keys.hands`.
    pub keys: rsshogi_keys,
    /// By colour: the king's square, or RSSHOGI_NO_SQUARE.
    pub kings: [u8; 2],
    /// 1 if the side to move is in check, else 0.
    pub in_check: u8,
    /// Not to be read.
    pub reserved3: [u8; 5],
}
layout!(rsshogi_view, 184, squares: 0, hands: 128, turn: 144, reserved1: 145, move_number: 148, reserved2: 152, keys: 160, kings: 176, in_check: 178, reserved3: 179);

const _: () = {
    let [squares, hands, turn, move_number, keys, kings, in_check] = Board::VIEW_OFFSETS;
    assert!(squares == offset_of!(rsshogi_view, squares));
    assert!(hands == offset_of!(rsshogi_view, hands));
    assert!(turn == offset_of!(rsshogi_view, turn));
    assert!(move_number == offset_of!(rsshogi_view, move_number));
    assert!(keys == offset_of!(rsshogi_view, keys));
    assert!(kings == offset_of!(rsshogi_view, kings));
    assert!(in_check == offset_of!(rsshogi_view, in_check));
    // A hand is one word, and the view shows its bytes.
    assert!(cfg!(target_endian = "little") && size_of::<rsshogi_board>() == size_of::<Board>());
};

/// The view of `board`, or NULL if `board` is. Ask once: it stays valid until the board is freed.
/// Reading it counts as a call on a `const` handle. Never write to it.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_board_view(board: *const rsshogi_board) -> *const rsshogi_view {
    if board.is_aligned() { board.cast() } else { std::ptr::null() }
}
