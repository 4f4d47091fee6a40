//! Keys and hands, for hash tables
//!
//! Keys are the same in every release.

use rsshogi_core::board::apery_keys::book_key;
use rsshogi_core::board::{Keys, PartialKeys};
use rsshogi_core::types::Hand;

use super::board::rsshogi_board;
use super::boundary::{borrow_mut, guard, guard_into, guard_ref, layout};
use super::library::rsshogi_status;
use super::pieces::rsshogi_move;

/// The two halves of the hash, which is `board ^ hands`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_keys {
    /// The pieces on the board and the side to move.
    pub board: u64,
    /// Both hands.
    pub hands: u64,
}
layout!(rsshogi_keys, 16, board: 0, hands: 8);

impl From<Keys> for rsshogi_keys {
    #[inline(always)]
    fn from(Keys { board, hands }: Keys) -> Self {
        Self { board, hands }
    }
}

/// Keys of parts of the board, for correction histories. Hands and turn are in none of them.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_partial_keys {
    /// The unpromoted pawns.
    pub pawns: u64,
    /// The lances, knights, silvers and golds, and the promoted pieces that move as a gold.
    pub minor_pieces: u64,
    /// By colour: all its pieces but the unpromoted pawns.
    pub non_pawns: [u64; 2],
    /// How many there are of each piece, wherever they stand.
    pub material: u64,
}
layout!(rsshogi_partial_keys, 40, pawns: 0, minor_pieces: 8, non_pawns: 16, material: 32);

impl From<PartialKeys> for rsshogi_partial_keys {
    #[inline(always)]
    fn from(PartialKeys { pawns, minor_pieces, non_pawns, material }: PartialKeys) -> Self {
        Self { pawns, minor_pieces, non_pawns, material }
    }
}

/// The hash after a legal move or RSSHOGI_MOVE_NULL, without playing it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_hash_after(
    board: *const rsshogi_board,
    mv: rsshogi_move,
    out: *mut u64,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_into(board, out, |board| board.keys_after(mv.try_into()?).map(Keys::hash)) }
}

/// The key of an Apery book, which is cshogi's `book_key`. It leaves out the hand of the side that waits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_apery_key(
    board: *const rsshogi_board,
    out: *mut u64,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_into(board, out, |board| Ok(book_key(board.position()))) }
}

/// The board key and the hand key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_keys(
    board: *const rsshogi_board,
    out: *mut rsshogi_keys,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_into(board, out, |board| Ok(board.keys().into())) }
}

/// The two keys after a legal move or RSSHOGI_MOVE_NULL, without playing it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_keys_after(
    board: *const rsshogi_board,
    mv: rsshogi_move,
    out: *mut rsshogi_keys,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_into(board, out, |board| Ok(board.keys_after(mv.try_into()?)?.into())) }
}

/// Computes the partial keys from all the pieces. The board does not keep them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_partial_keys(
    board: *const rsshogi_board,
    out: *mut rsshogi_partial_keys,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_into(board, out, |board| Ok(PartialKeys::of(board).into())) }
}

/// The quick way in a search: turns the partial keys from before the last move into the present ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_update_partial_keys(
    board: *const rsshogi_board,
    keys: *mut rsshogi_partial_keys,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_ref(board, |board| {
            let keys = borrow_mut(keys)?;
            let rsshogi_partial_keys { pawns, minor_pieces, non_pawns, material } = *keys;
            *keys = PartialKeys { pawns, minor_pieces, non_pawns, material }
                .after_last_move(board)?
                .into();
            Ok(())
        })
    }
}

/// The hand of `color` as one number, to keep in a hash table. As in YaneuraOu, pawns are in the low
/// byte and each other kind is in the four bits from `4 * kind`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_hand(board: *const rsshogi_board, color: i32) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| Ok(board.hand(color.try_into()?).compact())) }
}

/// 1 if `hand` has at least as many of every kind as `other`, else 0. Both are from rsshogi_board_hand.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_hand_covers(hand: i32, other: i32) -> i32 {
    guard(|| Ok(Hand::from_compact(hand as u32)?.covers(Hand::from_compact(other as u32)?)))
}
