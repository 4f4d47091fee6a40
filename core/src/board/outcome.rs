//! Whether the game is over.

use super::declaration::try_square;
use super::{Board, EnteringKingRule, Repetition};
use crate::types::{GameResult, Kind, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEnd {
    Checkmate = 1,
    /// No legal move while not in check, which also loses.
    NoLegalMove,
    Repetition,
    PerpetualCheck,
    Declaration,
    Try,
    MoveLimit,
}

impl Board {
    /// Why the game is over and who won, if it is. `move_limit` is the last move number played.
    pub fn outcome(
        &self,
        rule: EnteringKingRule,
        move_limit: Option<u32>,
    ) -> Option<(GameEnd, GameResult)> {
        let (us, them) = (self.turn(), !self.turn());
        let (won, lost) = (GameResult::won_by(us), GameResult::won_by(them));
        let tried = self.last_move().is_some_and(|mv| {
            mv.piece_after().kind() == Kind::KING && mv.narrow().to() == try_square(them)
        });
        if rule == EnteringKingRule::Try && tried {
            return Some((GameEnd::Try, lost));
        }
        if self.legal_moves().is_empty() {
            let end = if self.in_check() { GameEnd::Checkmate } else { GameEnd::NoLegalMove };
            return Some((end, lost));
        }
        match self.fourfold_repetition() {
            Repetition::Draw => Some((GameEnd::Repetition, GameResult::Draw)),
            Repetition::Win => Some((GameEnd::PerpetualCheck, won)),
            Repetition::Loss => Some((GameEnd::PerpetualCheck, lost)),
            // A declaration takes the place of a move, so the limit comes first.
            _ if move_limit.is_some_and(|limit| self.position.move_number > limit) => {
                Some((GameEnd::MoveLimit, GameResult::Draw))
            }
            _ => (self.declaration(rule).winning_move == Move::WIN)
                .then_some((GameEnd::Declaration, won)),
        }
    }
}
