//! The result codes of sbinpack and sazpack, which rsshogi 1.7 also puts in PSV records.

use super::Format;
use crate::training::game::Game;
use crate::types::{Ending, GameResult};

/// `None` for a code that is unassigned.
pub fn decode(code: u8) -> Option<(GameResult, Ending)> {
    let won = if code.is_multiple_of(2) { GameResult::BlackWon } else { GameResult::WhiteWon };
    Some(match code {
        0 | 1 => (won, Ending::Resign),
        4 | 5 => (won, Ending::Declaration),
        8 | 9 => (won, Ending::DefaultLoss),
        12 | 13 => (won, Ending::IllegalLoss),
        16 | 17 => (won, Ending::Timeout),
        20 | 21 => (won, Ending::Try),
        2 => (GameResult::Draw, Ending::Repetition),
        6 => (GameResult::Draw, Ending::MaxMoves),
        10 => (GameResult::Draw, Ending::Declaration),
        14 => (GameResult::Draw, Ending::Other),
        3 | 7 => (GameResult::Undecided, Ending::Other),
        11 => (GameResult::Undecided, Ending::Interrupt),
        _ => return None,
    })
}

/// An unassigned code is tolerated, as no result.
pub(super) fn meaning(code: u8) -> (GameResult, Ending) {
    decode(code).unwrap_or((GameResult::Undecided, Ending::Other))
}

pub(super) fn ending(game: &Game) -> Option<Ending> {
    let (result, ending) = meaning(game.end_code);
    (game.end_code < 64 && result == game.result).then_some(ending)
}

pub(super) fn of(game: &Game) -> u8 {
    if let Some(Format::Sbinpack | Format::Sazpack) = game.format {
        return game.end_code;
    }
    let white = u8::from(game.result == GameResult::WhiteWon);
    match (game.result, game.ending) {
        (GameResult::Draw, Ending::Repetition) => 2,
        (GameResult::Draw, Ending::MaxMoves) => 6,
        (GameResult::Draw, Ending::Declaration | Ending::Impasse) => 10,
        (GameResult::Draw, _) => 14,
        (GameResult::Undecided, Ending::Interrupt) => 11,
        (GameResult::Undecided, _) => 7,
        (_, Ending::Declaration | Ending::Impasse) => 4 + white,
        (_, Ending::DefaultLoss | Ending::DefaultWin) => 8 + white,
        (_, Ending::IllegalLoss | Ending::IllegalWin | Ending::PerpetualCheck) => 12 + white,
        (_, Ending::Timeout) => 16 + white,
        (_, Ending::Try) => 20 + white,
        _ => white,
    }
}
