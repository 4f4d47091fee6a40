//! What a search asks
//!
//! Nothing here allocates. Where a function expects a legal move, it refuses a malformed or special
//! value; the answer for any other illegal move is harmless and means nothing.

use super::board::rsshogi_board;
use super::boundary::{borrow, guard, guard_into, guard_mut, guard_ref, layout, write_array};
use super::library::rsshogi_status;
use super::pieces::rsshogi_move;
use rsshogi_core::board::{Change, DEFAULT_PIECE_VALUES, Keys};
use rsshogi_core::types::{Hand, Move, Square};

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

/// What a move changed: enough to update an NNUE accumulator. After a null move both squares are
/// RSSHOGI_NO_SQUARE and the rest is 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_change {
    /// The origin, or RSSHOGI_NO_SQUARE for a drop.
    pub from: u8,
    /// The destination.
    pub to: u8,
    /// The piece that left the origin or the hand.
    pub before: u8,
    /// The piece on the destination now.
    pub after: u8,
    /// The piece that stood there, or RSSHOGI_NO_PIECE.
    pub captured: u8,
    /// The kind that entered or left the mover's hand, or RSSHOGI_NO_PIECE.
    pub hand_kind: u8,
    /// How many of it the mover held before.
    pub hand_before: u8,
    /// How many of it the mover holds now.
    pub hand_after: u8,
}
layout!(rsshogi_change, 8, from: 0, to: 1, before: 2, after: 3, captured: 4, hand_kind: 5, hand_before: 6, hand_after: 7);

impl rsshogi_change {
    #[inline(always)]
    fn new(change: &Change, hand: Hand) -> Self {
        let (hand_kind, hand_before, hand_after) = change.in_hand(hand);
        Self {
            from: change.from.index() as u8,
            to: change.to.index() as u8,
            before: change.before.bits(),
            after: change.after.bits(),
            captured: change.captured.bits(),
            hand_kind: hand_kind.index() as u8,
            hand_before,
            hand_after,
        }
    }
}

/// The longest mate that rsshogi_board_mate_within looks for.
pub const RSSHOGI_MAX_MATE_PLIES: u32 = 15;

/// 1 if a legal move gives check, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_gives_check(
    board: *const rsshogi_board,
    mv: rsshogi_move,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_ref(board, |board| Ok(i32::from(board.gives_check(Move::try_from(mv)?.playable()?))))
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

/// The board key and the hand key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_keys(
    board: *const rsshogi_board,
    out: *mut rsshogi_keys,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_into(board, out, |board| {
            Ok(rsshogi_keys { board: board.keys().board, hands: board.keys().hands })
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

/// What the last move changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_last_change(
    board: *const rsshogi_board,
    out: *mut rsshogi_change,
) -> rsshogi_status {
    let nowhere = Square::NONE.index() as u8;
    let pass = rsshogi_change { from: nowhere, to: nowhere, ..Default::default() };
    // SAFETY: the contract.
    unsafe {
        guard_into(board, out, |board| {
            let hand = board.hand(!board.turn());
            Ok(board.last_change()?.map_or(pass, |change| rsshogi_change::new(&change, hand)))
        })
    }
}

/// Static exchange evaluation: 1 if a legal move gains at least `threshold` when both sides then
/// capture on its destination, cheapest piece first, for as long as that pays; else 0. Its own
/// promotion counts; pins and later promotions do not.
///
/// `values` has 16 entries, indexed by kind. NULL means pawn 100, lance 300, knight 400, silver 500,
/// gold and promoted minor pieces 600, bishop 800, rook 1000, horse 1100, dragon 1300.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_see_at_least(
    board: *const rsshogi_board,
    mv: rsshogi_move,
    threshold: i32,
    values: *const i32,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_ref(board, |board| {
            let values =
                if values.is_null() { &DEFAULT_PIECE_VALUES } else { borrow(values.cast())? };
            Ok(board.exchange_reaches(Move::try_from(mv)?.playable()?, threshold, values))
        })
    }
}

/// A Move16 that mates, or 0. It misses none, in check or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_mate_in_one(board: *const rsshogi_board) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| Ok(board.mate_in_one().unwrap_or(Move::NONE))) }
}

/// Finds the shortest mate by consecutive checks within `plies`, an odd number up to
/// RSSHOGI_MAX_MATE_PLIES. Writes the line against the longest defence and returns its length, or 0
/// if there is none. The history counts: a line that either side can end by fourfold repetition is
/// no mate. It gives up with RSSHOGI_ERROR_LIMIT after playing `node_limit` moves.
/// It plays on `board` and leaves it as it was; reserve `plies` to keep it from allocating.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_mate_within(
    board: *mut rsshogi_board,
    plies: u32,
    node_limit: u64,
    out: *mut rsshogi_move,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_mut(board, |board| {
            write_array(
                board.mate_within(plies as usize, node_limit)?.map(Move::bits),
                out,
                capacity,
            )
        })
    }
}
