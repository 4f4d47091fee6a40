//! What a search asks
//!
//! Nothing here allocates. Where a function expects a legal move, it refuses a malformed or special
//! value; the answer for any other illegal move is harmless and means nothing.

use super::attacks::rsshogi_bitboard;
use super::board::rsshogi_board;
use super::boundary::{borrow, guard_into, guard_mut, guard_ref, layout, output, write_array};
use super::library::rsshogi_status;
use super::pieces::rsshogi_move;
use rsshogi_core::board::{Change, CheckSquares, DEFAULT_PIECE_VALUES, PieceValues};
use rsshogi_core::support::Status;
use rsshogi_core::types::{Hand, Move, Square};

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

/// What settles, once for a position, which of its moves give check.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_check_info {
    /// By kind: the squares from which the mover's piece would attack the enemy king. A king has none.
    pub squares: [rsshogi_bitboard; 16],
    /// The mover's pieces that uncover a check by leaving the line to that king.
    pub discoverers: rsshogi_bitboard,
    /// The square of that king, or RSSHOGI_NO_SQUARE.
    pub king: i32,
    /// Written as 0.
    pub padding: u32,
}
layout!(rsshogi_check_info, 280, squares: 0, discoverers: 256, king: 272, padding: 276);

/// The longest mate that rsshogi_board_mate_within looks for.
pub const RSSHOGI_MAX_MATE_PLIES: u32 = 15;

/// 1 if a legal move gives check, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_gives_check(
    board: *const rsshogi_board,
    mv: rsshogi_move,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| Ok(i32::from(board.gives_check(Move::playable_from(mv)?)))) }
}

/// The checking squares and the discoverers, for rsshogi_check_info_gives_check.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_check_info(
    board: *const rsshogi_board,
    out: *mut rsshogi_check_info,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_ref(board, |board| {
            // Field by field, since a copy of the whole would cost as much as finding it.
            let out = output(out)?.as_mut_ptr();
            let king = board.king(!board.turn()).unwrap_or(Square::NONE);
            ((*out).king, (*out).padding) = (king.index() as i32, 0);
            // The squares and the discoverers are the first 17 sets.
            CheckSquares::listed(board, &mut *out.cast());
            Ok(())
        })
    }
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
            Ok(board.exchange_reaches(Move::playable_from(mv)?, threshold, piece_values(values)?))
        })
    }
}

/// What that exchange gains: the highest threshold that it reaches, within the range of `int32_t`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_see(
    board: *const rsshogi_board,
    mv: rsshogi_move,
    values: *const i32,
    out: *mut i32,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_into(board, out, |board| {
            let gain = board.exchange_value(Move::playable_from(mv)?, piece_values(values)?);
            Ok(gain.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
        })
    }
}

#[inline(always)]
unsafe fn piece_values<'a>(values: *const i32) -> Result<&'a PieceValues, Status> {
    // SAFETY: the contract.
    if values.is_null() { Ok(&DEFAULT_PIECE_VALUES) } else { unsafe { borrow(values.cast()) } }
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
