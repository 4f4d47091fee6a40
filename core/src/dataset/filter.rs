//! Which positions to keep, and what becomes of their scores.

use std::ops::RangeInclusive;

use super::{Count, Tally};
use crate::board::{Board, Repetition, validate};
use crate::support::Status;
use crate::training::game::Ply;
use crate::training::targets::COEFFICIENT;
use crate::types::{Move, Position};

/// How far back dlshogi looks for a repeated position.
const DLSHOGI_REPETITION_PLIES: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Filter {
    /// Before they are changed.
    pub scores: RangeInclusive<i32>,
    /// An unknown move number counts as 0.
    pub move_numbers: RangeInclusive<u32>,
    pub skip_in_check: bool,
    pub skip_captures: bool,
    /// A drawn game goes whole.
    pub skip_draws: bool,
    /// Of a game record, the plies that have no score.
    pub skip_unscored: bool,
    /// Of a game, the plies that are only there to be replayed.
    pub skip_unsearched: bool,
    /// Of a game, keep only what dlshogi trains on.
    pub dlshogi: bool,
    /// The coefficient of the scores, which are rescaled to dlshogi's.
    pub coefficient: Option<f64>,
    /// The limit of a score on either side, after that.
    pub clamp: Option<u16>,
}

impl Filter {
    pub const ALL: Self = Self {
        scores: i32::MIN..=i32::MAX,
        move_numbers: 0..=u32::MAX,
        skip_in_check: false,
        skip_captures: false,
        skip_draws: false,
        skip_unscored: false,
        skip_unsearched: false,
        dlshogi: false,
        coefficient: None,
        clamp: None,
    };

    /// Whether it can take some plies out of a game.
    pub fn makes_gaps(&self) -> bool {
        Self { skip_draws: false, coefficient: None, clamp: None, ..self.clone() } != Self::ALL
    }

    pub(super) fn leaves_out_records(&self) -> bool {
        let for_records =
            Self { skip_unscored: false, skip_unsearched: false, dlshogi: false, ..self.clone() };
        self.skip_draws || for_records.makes_gaps()
    }

    #[inline(always)]
    pub(super) fn judge_numbers(&self, score: i32, move_number: u32) -> Option<Count> {
        if !self.scores.contains(&score) {
            return Some(Count::Score);
        }
        (!self.move_numbers.contains(&move_number)).then_some(Count::MoveNumber)
    }

    #[inline(always)]
    pub(super) fn needs_position(&self) -> bool {
        self.skip_in_check || self.skip_captures
    }

    pub(super) fn judge_position(&self, position: &Position, best: Move) -> Option<Count> {
        if self.skip_in_check && validate::is_in_check(position) {
            return Some(Count::InCheck);
        }
        let captures = || !best.is_special() && !position.squares[best.to()].is_none();
        (self.skip_captures && captures()).then_some(Count::Capture)
    }

    /// For a legal move of a game. `searched` is false for a move that is only there to be replayed.
    pub(super) fn judge_ply(
        &self,
        board: &mut Board,
        ply: &Ply,
        searched: bool,
    ) -> Result<Option<Count>, Status> {
        let verdict = (self.skip_unscored && ply.is_unscored)
            .then_some(Count::SkippedPlies)
            .or_else(|| self.judge_numbers(ply.score, board.position().move_number))
            .or_else(|| self.judge_position(board.position(), ply.mv));
        let is_untrained = verdict.is_none()
            && (!searched && (self.dlshogi || self.skip_unsearched)
                || self.dlshogi && repeats(board, ply.mv)?);
        Ok(verdict.or(is_untrained.then_some(Count::Untrained)))
    }

    #[inline(always)]
    pub(super) fn changes_scores(&self) -> bool {
        self.coefficient.is_some() || self.clamp.is_some()
    }

    #[inline(always)]
    pub(super) fn adjust(&self, score: i32, tally: &mut Tally) -> i32 {
        if !self.changes_scores() {
            return score;
        }
        let scaled =
            self.coefficient.map_or(score, |own| (f64::from(score) * COEFFICIENT / own) as i32);
        let limit = i32::from(self.clamp.unwrap_or(u16::MAX)).min(i16::MAX.into());
        tally[Count::Clamped] += u64::from(scaled.unsigned_abs() > limit as u32);
        scaled.clamp(-limit, limit)
    }
}

/// Whether dlshogi takes a legal move for one into a repetition.
pub(super) fn repeats(board: &mut Board, mv: Move) -> Result<bool, Status> {
    board.push(mv)?;
    let repeats = match board.repetition(DLSHOGI_REPETITION_PLIES).0 {
        Repetition::Draw | Repetition::Superior | Repetition::Inferior => true,
        // For dlshogi a check in the start position does not count, so a return to it is a draw.
        Repetition::Win => board.repetition(board.plies() - 1).0 == Repetition::None,
        Repetition::Loss | Repetition::None => false,
    };
    board.pop().map(|_| repeats)
}
