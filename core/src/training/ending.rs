//! Why a game ended: in each format's own codes, and in common terms to translate between them.

use serde::{Deserialize, Serialize};

use crate::support::Status;
use crate::types::GameResult;

const HCPE3_REPETITION: u8 = 0x04;
const HCPE3_DECLARATION: u8 = 0x08;
const HCPE3_MOVE_LIMIT: u8 = 0x10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Unknown,
    /// Resignation or mate.
    Resignation,
    Repetition,
    PerpetualCheck,
    MoveLimit,
    /// By entering king, won or drawn.
    Declaration,
    TryRule,
    Time,
    IllegalMove,
    Forfeit,
    Interrupted,
}

/// An ending as its source stored it, so that rewriting in the same format changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum End {
    /// From no training format.
    Cause(Ending),
    Hcpe3 {
        flags: u8,
    },
    Pack {
        reason: u8,
    },
    Sbinpack {
        code: u8,
    },
    Sazpack {
        code: u8,
        termination: u8,
    },
}

impl Default for End {
    fn default() -> Self {
        Self::Cause(Ending::Unknown)
    }
}

/// Reads a result code of sbinpack and sazpack, which rsshogi 1.7 also puts in PSV records.
pub fn decode_result_code(code: u8) -> Result<(GameResult, Ending), Status> {
    let won = if code.is_multiple_of(2) { GameResult::BlackWon } else { GameResult::WhiteWon };
    Ok(match code {
        0 | 1 => (won, Ending::Resignation),
        4 | 5 => (won, Ending::Declaration),
        8 | 9 => (won, Ending::Forfeit),
        12 | 13 => (won, Ending::IllegalMove),
        16 | 17 => (won, Ending::Time),
        20 | 21 => (won, Ending::TryRule),
        2 => (GameResult::Draw, Ending::Repetition),
        6 => (GameResult::Draw, Ending::MoveLimit),
        10 => (GameResult::Draw, Ending::Declaration),
        14 => (GameResult::Draw, Ending::Unknown),
        3 | 7 => (GameResult::Undecided, Ending::Unknown),
        11 => (GameResult::Undecided, Ending::Interrupted),
        _ => return Err(Status::Result),
    })
}

/// The result in an sbinpack code. An unassigned code is tolerated, as no result.
pub fn result_of_code(code: u8) -> GameResult {
    decode_result_code(code).map_or(GameResult::Undecided, |(result, _)| result)
}

impl End {
    fn ending(self, result: GameResult) -> Ending {
        match self {
            Self::Cause(ending) => ending,
            Self::Hcpe3 { flags } if flags & HCPE3_REPETITION != 0 => {
                result.winner().map_or(Ending::Repetition, |_| Ending::PerpetualCheck)
            }
            Self::Hcpe3 { flags } if flags & HCPE3_DECLARATION != 0 => Ending::Declaration,
            Self::Hcpe3 { flags } if flags & HCPE3_MOVE_LIMIT != 0 => Ending::MoveLimit,
            Self::Hcpe3 { .. } => Ending::Unknown,
            Self::Pack { reason } => match reason {
                0 => Ending::Resignation,
                1 => Ending::Repetition,
                2 => Ending::MoveLimit,
                3 => Ending::Interrupted,
                4 => Ending::Time,
                5 => Ending::IllegalMove,
                6 => Ending::PerpetualCheck,
                10..=12 => Ending::Declaration,
                13 => Ending::TryRule,
                _ => Ending::Unknown,
            },
            Self::Sazpack { termination: 2 | 3, .. } => Ending::PerpetualCheck,
            Self::Sbinpack { code } | Self::Sazpack { code, .. } => {
                decode_result_code(code).map_or(Ending::Unknown, |(_, ending)| ending)
            }
        }
    }

    /// The bits of HCPE3's result byte above the result.
    pub fn hcpe3_flags(self, result: GameResult) -> u8 {
        match (self, self.ending(result)) {
            (Self::Hcpe3 { flags }, _) => flags,
            (_, Ending::Repetition) => HCPE3_REPETITION,
            // A game record's impasse is a draw that nobody declared.
            (Self::Cause(_), Ending::Declaration) if result == GameResult::Draw => HCPE3_MOVE_LIMIT,
            (_, Ending::Declaration) => HCPE3_DECLARATION,
            (_, Ending::MoveLimit) => HCPE3_MOVE_LIMIT,
            _ => 0,
        }
    }

    /// A translated reason always agrees with the result, since other readers refuse it otherwise.
    pub fn pack_reason(self, result: GameResult) -> u8 {
        if let Self::Pack { reason } = self {
            return reason;
        }
        match (result.winner(), self.ending(result)) {
            (None, Ending::Repetition) => 1,
            (None, Ending::MoveLimit) => 2,
            (None, Ending::Declaration) => 11,
            (None, _) => 3,
            (Some(_), Ending::Time) => 4,
            (Some(_), Ending::IllegalMove) => 5,
            (Some(_), Ending::PerpetualCheck) => 6,
            (Some(_), Ending::Declaration) => 12,
            (Some(_), Ending::TryRule) => 13,
            (Some(_), _) => 0,
        }
    }

    /// The result code of sbinpack and sazpack.
    pub fn result_code(self, result: GameResult) -> u8 {
        if let Self::Sbinpack { code } | Self::Sazpack { code, .. } = self {
            return code;
        }
        let white = u8::from(result == GameResult::WhiteWon);
        match (result, self.ending(result)) {
            (GameResult::Draw, Ending::Repetition) => 2,
            (GameResult::Draw, Ending::MoveLimit) => 6,
            (GameResult::Draw, Ending::Declaration) => 10,
            (GameResult::Draw, _) => 14,
            (GameResult::Undecided, Ending::Interrupted) => 11,
            (GameResult::Undecided, _) => 7,
            (_, Ending::Declaration) => 4 + white,
            (_, Ending::Forfeit) => 8 + white,
            (_, Ending::IllegalMove | Ending::PerpetualCheck) => 12 + white,
            (_, Ending::Time) => 16 + white,
            (_, Ending::TryRule) => 20 + white,
            _ => white,
        }
    }
}
