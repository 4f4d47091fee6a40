//! What a job counts
//!
//! For rsshogi_dataset_count and rsshogi_loader_count. What is left out counts once, for the first of
//! these that applies.

use rsshogi_core::dataset::{Count, Tally};
use rsshogi_core::support::Status;

/// The good games that were chosen.
pub const RSSHOGI_COUNT_GAMES: i32 = 0;
/// Their positions, and the good lone ones.
pub const RSSHOGI_COUNT_POSITIONS: i32 = 1;
/// The positions that passed the filters.
pub const RSSHOGI_COUNT_KEPT: i32 = 2;
/// The records and games that were skipped as bad.
pub const RSSHOGI_COUNT_BAD: i32 = 3;
/// The records or games written; after a split, to the training set.
pub const RSSHOGI_COUNT_WRITTEN: i32 = 4;
/// Those written to the test set.
pub const RSSHOGI_COUNT_WRITTEN_TO_TEST: i32 = 5;
/// Game records left out for having no result.
pub const RSSHOGI_COUNT_UNDECIDED: i32 = 6;
/// Game records left out for having no score.
pub const RSSHOGI_COUNT_SKIPPED_UNSCORED: i32 = 7;
/// Games left out for a rating.
pub const RSSHOGI_COUNT_RATING: i32 = 8;
/// Games left out for their length.
pub const RSSHOGI_COUNT_LENGTH: i32 = 9;
/// Games left out for their ending.
pub const RSSHOGI_COUNT_ENDING: i32 = 10;
/// Games left out as draws.
pub const RSSHOGI_COUNT_DRAWN_GAMES: i32 = 11;
/// Games left out since a player has no score.
pub const RSSHOGI_COUNT_ONE_SIDED: i32 = 12;
/// Games left out as not balanced.
pub const RSSHOGI_COUNT_UNBALANCED: i32 = 13;
/// Games left out as seen before.
pub const RSSHOGI_COUNT_REPEATED: i32 = 14;
/// Positions left out after a mate score.
pub const RSSHOGI_COUNT_AFTER_MATE: i32 = 15;
/// Lone positions left out as from a draw.
pub const RSSHOGI_COUNT_DRAWS: i32 = 16;
/// Positions left out for having no score.
pub const RSSHOGI_COUNT_SKIPPED_PLIES: i32 = 17;
/// Positions left out for their score.
pub const RSSHOGI_COUNT_SCORE: i32 = 18;
/// Positions left out for their move number.
pub const RSSHOGI_COUNT_MOVE_NUMBER: i32 = 19;
/// Positions left out as in check.
pub const RSSHOGI_COUNT_IN_CHECK: i32 = 20;
/// Positions left out since their move captures.
pub const RSSHOGI_COUNT_CAPTURE: i32 = 21;
/// Positions left out as not for training.
pub const RSSHOGI_COUNT_UNTRAINED: i32 = 22;
/// Records removed or merged, since their position came before.
pub const RSSHOGI_COUNT_DUPLICATES: i32 = 23;
/// Scores that were clamped.
pub const RSSHOGI_COUNT_CLAMPED: i32 = 24;
/// Game records that were kept with no score at all.
pub const RSSHOGI_COUNT_UNSCORED_GAMES: i32 = 25;
/// Positions that were given the score 0.
pub const RSSHOGI_COUNT_UNSCORED_PLIES: i32 = 26;
/// Scores of game records that were cut to 16 bits.
pub const RSSHOGI_COUNT_LARGE_SCORES: i32 = 27;
/// Illegal last moves that were left out.
pub const RSSHOGI_COUNT_FOULS: i32 = 28;
/// Games that were cut before a foul.
pub const RSSHOGI_COUNT_CUT_AT_FOUL: i32 = 29;
/// Games that were cut before a pass.
pub const RSSHOGI_COUNT_CUT_AT_PASS: i32 = 30;
/// Game records whose variations were left out.
pub const RSSHOGI_COUNT_VARIATIONS: i32 = 31;

pub(super) fn count_of(tally: &Tally, written: &[u64], what: i32) -> Result<u64, Status> {
    let [written, to_test] = [0, 1].map(|output| written.get(output).copied().unwrap_or(0));
    let totals = [tally.games, tally.positions, tally.kept, tally.bad, written, to_test];
    let mut all = totals.into_iter().chain(Count::ALL.iter().map(|&count| tally[count]));
    all.nth(what as usize).ok_or(Status::Argument)
}
