//! Whether the game is over.

use super::declaration::try_square;
use super::{Board, EnteringKingRule, Repetition};
use crate::types::{Ending, GameResult, Kind, Move};

impl Board {
    /// Why the game is over and who won, if it is. `move_limit` is the last move number played.
    pub fn outcome(
        &self,
        rule: EnteringKingRule,
        move_limit: Option<u32>,
    ) -> Option<(Ending, GameResult)> {
        let (us, them) = (self.turn(), !self.turn());
        let (won, lost) = (GameResult::won_by(us), GameResult::won_by(them));
        let tried = self.last_move().is_some_and(|mv| {
            mv.piece_after().kind() == Kind::KING && mv.narrow().to() == try_square(them)
        });
        if rule == EnteringKingRule::Try && tried {
            return Some((Ending::Try, lost));
        }
        if self.legal_moves().is_empty() {
            let end = if self.in_check() { Ending::Mate } else { Ending::NoLegalMove };
            return Some((end, lost));
        }
        match self.fourfold_repetition() {
            Repetition::Draw => Some((Ending::Repetition, GameResult::Draw)),
            Repetition::Win => Some((Ending::PerpetualCheck, won)),
            Repetition::Loss => Some((Ending::PerpetualCheck, lost)),
            // A declaration takes the place of a move, so the limit comes first.
            _ if move_limit.is_some_and(|limit| self.position.move_number > limit) => {
                Some((Ending::MaxMoves, GameResult::Draw))
            }
            _ => (self.declaration(rule).winning_move == Move::WIN)
                .then_some((Ending::Declaration, won)),
        }
    }

    /// As `outcome`, but a declaration is the player's to make. One that falls short loses.
    pub fn judge(
        &self,
        rule: EnteringKingRule,
        move_limit: Option<u32>,
        declared: bool,
    ) -> Option<(Ending, GameResult)> {
        let over = self.outcome(rule, move_limit).filter(|over| over.0 != Ending::Declaration);
        over.or_else(|| {
            let result = match declared.then(|| self.declaration(rule).result)? {
                // A try is made by moving.
                result if result != GameResult::Undecided && rule != EnteringKingRule::Try => {
                    result
                }
                _ => GameResult::won_by(!self.turn()),
            };
            Some((Ending::Declaration, result))
        })
    }
}
