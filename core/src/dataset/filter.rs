//! Which positions to keep.

use std::ops::RangeInclusive;

use crate::board::{Board, Repetition, validate};
use crate::support::Status;
use crate::types::{Move, Position};

/// How far back dlshogi looks for a repeated position.
const DLSHOGI_REPETITION_PLIES: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    pub scores: RangeInclusive<i32>,
    /// An unknown move number counts as 0.
    pub move_numbers: RangeInclusive<u32>,
    pub skip_in_check: bool,
    pub skip_captures: bool,
    /// Of a game, keep only what dlshogi trains on.
    pub dlshogi: bool,
}

impl Filter {
    pub const ALL: Self = Self {
        scores: i32::MIN..=i32::MAX,
        move_numbers: 0..=u32::MAX,
        skip_in_check: false,
        skip_captures: false,
        dlshogi: false,
    };

    #[inline(always)]
    pub(super) fn keeps_numbers(&self, score: i32, move_number: u32) -> bool {
        self.scores.contains(&score) && self.move_numbers.contains(&move_number)
    }

    #[inline(always)]
    pub(super) fn needs_position(&self) -> bool {
        self.skip_in_check || self.skip_captures
    }

    pub(super) fn keeps_position(&self, position: &Position, best: Move) -> bool {
        let captures = || !best.is_special() && !position.squares[best.to()].is_none();
        !(self.skip_in_check && validate::is_in_check(position) || self.skip_captures && captures())
    }

    /// For a legal move of a game. `searched` is false for a move that is only there to be replayed.
    pub(super) fn keeps_ply(
        &self,
        board: &mut Board,
        mv: Move,
        score: i32,
        searched: bool,
    ) -> Result<bool, Status> {
        let keeps = self.keeps_numbers(score, board.position().move_number)
            && self.keeps_position(board.position(), mv);
        if !(keeps && self.dlshogi) {
            return Ok(keeps);
        }
        board.push(mv)?;
        let repeats = match board.repetition(DLSHOGI_REPETITION_PLIES).0 {
            Repetition::Draw | Repetition::Superior | Repetition::Inferior => true,
            // For dlshogi a check in the start position does not count, so a return to it is a draw.
            Repetition::Win => board.repetition(board.plies() - 1).0 == Repetition::None,
            Repetition::Loss | Repetition::None => false,
        };
        board.pop()?;
        Ok(searched && !repeats)
    }
}
