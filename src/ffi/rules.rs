//! Repetition, declaration and the end of the game

use super::board::rsshogi_board;
use super::boundary::{check_flags, guard_into, guard_ref, layout};
use super::library::rsshogi_status;
use super::pieces::{rsshogi_game_result, rsshogi_move};
use rsshogi_core::board::Declaration;
use rsshogi_core::types::{Ending, GameResult};

/// A verdict for the side to move: no repetition.
pub const RSSHOGI_REPETITION_NONE: i32 = 0;
/// A plain repetition.
pub const RSSHOGI_REPETITION_DRAW: i32 = 1;
/// The opponent gave check with every move, and loses.
pub const RSSHOGI_REPETITION_WIN: i32 = 2;
/// The side to move gave check with every move, and loses.
pub const RSSHOGI_REPETITION_LOSS: i32 = 3;
/// The same board as before, with a better hand.
pub const RSSHOGI_REPETITION_SUPERIOR: i32 = 4;
/// The same board as before, with a worse hand.
pub const RSSHOGI_REPETITION_INFERIOR: i32 = 5;

/// An entering-king rule: none.
pub const RSSHOGI_RULE_NONE: i32 = 0;
/// A win at 31 points, and a draw from 24.
pub const RSSHOGI_RULE_24_POINTS: i32 = 1;
/// The same, with White credited the points missing from the set.
pub const RSSHOGI_RULE_24_POINTS_HANDICAP: i32 = 2;
/// A win at 28 points for Black and 27 for White.
pub const RSSHOGI_RULE_27_POINTS: i32 = 3;
/// The same, with White credited the points missing from the set.
pub const RSSHOGI_RULE_27_POINTS_HANDICAP: i32 = 4;
/// A king that steps safely onto the enemy king's starting square wins.
pub const RSSHOGI_RULE_TRY: i32 = 5;

/// A condition of winning that fails, as a bit: the king is not in the far zone.
pub const RSSHOGI_UNMET_KING_IN_ZONE: u32 = 1;
/// The king is in check.
pub const RSSHOGI_UNMET_NO_CHECK: u32 = 2;
/// Fewer than ten other pieces are in the far zone.
pub const RSSHOGI_UNMET_PIECES: u32 = 4;
/// There are too few points to win.
pub const RSSHOGI_UNMET_POINTS: u32 = 8;
/// The king cannot step onto the try square.
pub const RSSHOGI_UNMET_TRY: u32 = 16;
/// The rule is RSSHOGI_RULE_NONE.
pub const RSSHOGI_UNMET_RULE: u32 = 32;

/// Why a game is over: it is not.
pub const RSSHOGI_OVER_NONE: i32 = 0;
/// The side to move is mated.
pub const RSSHOGI_OVER_CHECKMATE: i32 = 1;
/// It is not in check but cannot move, which also loses.
pub const RSSHOGI_OVER_NO_LEGAL_MOVE: i32 = 2;
/// Fourfold repetition: a draw.
pub const RSSHOGI_OVER_REPETITION: i32 = 3;
/// Fourfold repetition by checks: the side that gave them loses.
pub const RSSHOGI_OVER_PERPETUAL_CHECK: i32 = 4;
/// The side to move can declare a win.
pub const RSSHOGI_OVER_DECLARATION: i32 = 5;
/// A king has just stepped onto the try square.
pub const RSSHOGI_OVER_TRY: i32 = 6;
/// The move limit is reached: a draw.
pub const RSSHOGI_OVER_MOVE_LIMIT: i32 = 7;

/// The side to move declares a win.
pub const RSSHOGI_JUDGE_DECLARED: u32 = 1;

/// How the side to move stands under an entering-king rule.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_declaration {
    /// What declaring now would give, or RSSHOGI_UNDECIDED if it may not.
    pub result: rsshogi_game_result,
    /// The RSSHOGI_UNMET_* conditions; 0 for a win.
    pub unmet: u32,
    /// Of the hand and the pieces in the far zone: 5 for a bishop or rook, 1 for others.
    pub points: u32,
    /// To win under this rule; 0 if it counts no points.
    pub points_needed: u32,
    /// Of the pieces missing from the set.
    pub missing_points: u32,
    /// The pieces in the far zone, the king aside.
    pub zone_pieces: u32,
    /// RSSHOGI_MOVE_WIN, the king's step under the try rule, or RSSHOGI_MOVE_NONE if there is no win.
    pub winning_move: rsshogi_move,
    /// Written as 0.
    pub padding: u16,
}
layout!(rsshogi_declaration, 28, result: 0, unmet: 4, points: 8, points_needed: 12, missing_points: 16, zone_pieces: 20, winning_move: 24, padding: 26);

impl From<Declaration> for rsshogi_declaration {
    fn from(standing: Declaration) -> Self {
        Self {
            result: standing.result as i32,
            unmet: standing.unmet.bits(),
            points: standing.points,
            points_needed: standing.points_needed,
            missing_points: standing.missing_points,
            zone_pieces: standing.zone_pieces,
            winning_move: standing.winning_move.bits(),
            padding: 0,
        }
    }
}

/// Whether and how a game has ended.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_outcome {
    /// RSSHOGI_OVER_*.
    pub reason: i32,
    /// RSSHOGI_UNDECIDED while the game goes on.
    pub result: rsshogi_game_result,
}
layout!(rsshogi_outcome, 8, reason: 0, result: 4);

const REASONS: [(i32, Ending); 7] = [
    (RSSHOGI_OVER_CHECKMATE, Ending::Mate),
    (RSSHOGI_OVER_NO_LEGAL_MOVE, Ending::NoLegalMove),
    (RSSHOGI_OVER_REPETITION, Ending::Repetition),
    (RSSHOGI_OVER_PERPETUAL_CHECK, Ending::PerpetualCheck),
    (RSSHOGI_OVER_DECLARATION, Ending::Declaration),
    (RSSHOGI_OVER_TRY, Ending::Try),
    (RSSHOGI_OVER_MOVE_LIMIT, Ending::MaxMoves),
];

impl From<Option<(Ending, GameResult)>> for rsshogi_outcome {
    fn from(over: Option<(Ending, GameResult)>) -> Self {
        let (ending, result) = over.unwrap_or((Ending::Other, GameResult::Undecided));
        let known = REASONS.iter().find(|known| known.1 == ending);
        Self { reason: known.map_or(RSSHOGI_OVER_NONE, |known| known.0), result: result as i32 }
    }
}

impl rsshogi_outcome {
    /// The cause, unless the game goes on.
    pub(super) fn ending(self) -> Option<Ending> {
        REASONS.iter().find(|known| known.0 == self.reason).map(|known| known.1)
    }
}

/// The engines' test, as RSSHOGI_REPETITION_*: the verdict at the first repeat of the board within
/// `max_plies` back (16 is usual; UINT32_MAX for no limit). It does not look past a null move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_repetition(
    board: *const rsshogi_board,
    max_plies: u32,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| Ok(board.repetition(max_plies as usize).0 as i32)) }
}

/// How many plies back lies the position that rsshogi_board_repetition judges by, or 0 if none does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_repetition_distance(
    board: *const rsshogi_board,
    max_plies: u32,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| Ok(board.repetition(max_plies as usize).1)) }
}

/// The official rule, over the whole history: RSSHOGI_REPETITION_NONE until the fourth occurrence of
/// the position, then DRAW, WIN or LOSS by the moves from the first occurrence to the fourth.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_fourfold_repetition(board: *const rsshogi_board) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| Ok(board.fourfold_repetition() as i32)) }
}

/// How many times the current position has occurred, this time included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_occurrences(board: *const rsshogi_board) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| Ok(board.occurrences().count())) }
}

/// Judges the side to move under `rule`, RSSHOGI_RULE_*.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_declaration(
    board: *const rsshogi_board,
    rule: i32,
    out: *mut rsshogi_declaration,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_into(board, out, |board| Ok(board.declaration(rule.try_into()?).into())) }
}

/// Whether the game is over, why, and who won. `move_limit` is the last move number that may be
/// played, or 0 for no limit; a mate on that move stands. A side that can declare a win is taken to
/// do so; one that could only declare a draw is not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_outcome(
    board: *const rsshogi_board,
    rule: i32,
    move_limit: u32,
    out: *mut rsshogi_outcome,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_into(board, out, |board| {
            Ok(board.outcome(rule.try_into()?, (move_limit != 0).then_some(move_limit)).into())
        })
    }
}

/// As `rsshogi_board_outcome`, for a referee: a declaration is left to the player. `flags` is 0, or
/// RSSHOGI_JUDGE_DECLARED once the side to move declares. Unless the game was over already, that
/// gives RSSHOGI_OVER_DECLARATION with a win, a draw, or a loss if it falls short.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_judge(
    board: *const rsshogi_board,
    rule: i32,
    move_limit: u32,
    flags: u32,
    out: *mut rsshogi_outcome,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_into(board, out, |board| {
            check_flags(flags, RSSHOGI_JUDGE_DECLARED)?;
            let move_limit = (move_limit != 0).then_some(move_limit);
            Ok(board.judge(rule.try_into()?, move_limit, flags != 0).into())
        })
    }
}
