//! Why a game ended. The board, each record format and each training format tell some causes apart.

use super::{Color, GameResult};

/// "The mover" is the side to move after the last move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    Resign = 1,
    Mate,
    Timeout,
    /// The mover loses by a foul.
    IllegalLoss,
    /// The mover wins by the opponent's foul.
    IllegalWin,
    /// Of an entered king.
    Declaration,
    Repetition,
    Impasse,
    Draw,
    MaxMoves,
    Interrupt,
    NoMate,
    DefaultWin,
    DefaultLoss,
    /// Another cause, or none that is known. A game record holds only the causes up to here.
    #[default]
    Other,
    /// The mover cannot move while not in check, which also loses.
    NoLegalMove,
    /// Lost by the side that gave the checks, which may be either.
    PerpetualCheck,
    /// The opponent's king has stepped onto the try square.
    Try,
}

impl Ending {
    /// The result, as far as the cause alone tells it.
    pub fn result(self, mover: Color) -> GameResult {
        use Ending::*;
        match self {
            Resign | Mate | Timeout | IllegalLoss | DefaultLoss | NoLegalMove | Try => {
                GameResult::won_by(!mover)
            }
            IllegalWin | Declaration | DefaultWin => GameResult::won_by(mover),
            Repetition | Impasse | Draw | MaxMoves => GameResult::Draw,
            Interrupt | NoMate | Other | PerpetualCheck => GameResult::Undecided,
        }
    }
}
