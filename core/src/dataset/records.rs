//! From a game record to a training game.

use super::choice::{Chooser, Key};
use super::{Count, Tally, aobazero};
use crate::record::{Entry, Record};
use crate::support::Result;
use crate::training::game::{Game, Ply};
use crate::types::{Color, Ending, GameResult};

/// The game of a record, unless it is left out. Either way `tally` says what it lacked.
pub(super) fn chosen_game(
    record: &Record,
    chooser: &Chooser,
    needs_result: bool,
    tally: &mut Tally,
) -> Result<Option<(Game, Key)>> {
    const MAX_SCORE: i32 = i16::MAX as i32;
    let (mut game, cut) = main_line(record)?;
    if needs_result && game.result == GameResult::Undecided {
        tally[Count::Undecided] += 1;
        return Ok(None);
    }
    let Some(key) = chooser.judge(&mut game, Some(record.ratings()), tally)? else {
        return Ok(None);
    };
    cut.into_iter().for_each(|count| tally[count] += 1);
    tally[Count::Variations] += u64::from(record.has_variations());
    tally[Count::UnscoredGames] +=
        u64::from(needs_result && game.plies.iter().all(|ply| ply.is_unscored));
    for Ply { score, .. } in &mut game.plies {
        tally[Count::LargeScores] += u64::from(score.abs() > MAX_SCORE);
        *score = (*score).clamp(-MAX_SCORE, MAX_SCORE);
    }
    Ok(Some((game, key)))
}

/// With scores from the mover's side, and why it stops before the record does.
fn main_line(record: &Record) -> Result<(Game, Option<Count>)> {
    let result =
        if record.was_disconnected() { GameResult::Undecided } else { record.result(Record::ROOT) };
    let (mut game, mut cut) = (Game { start: *record.start(), result, ..Game::default() }, None);
    game.ending = record.end_reason().map_or(Ending::Other, server_cause);
    for id in record.line(Record::ROOT) {
        let node = record.node(id);
        let goes_on = || node.next().is_some_and(|next| record.node(next).played().is_some());
        match node.entry {
            // How a game ended says nothing of the position where it is cut.
            _ if node.is_pass() => {
                (cut, game.ending) = (Some(Count::CutAtPass), Ending::Other);
                break;
            }
            Entry::Foul(..) if goes_on() => {
                (cut, game.ending) = (Some(Count::CutAtFoul), Ending::Other);
                break;
            }
            Entry::Move(mv) => {
                let score = record.score_before(id);
                let sign = if mv.piece_after().color() == Color::Black { 1 } else { -1 };
                let ply = Ply::new(mv.narrow(), sign * score.unwrap_or(0).max(-i32::MAX));
                game.push_ply(Ply { is_unscored: score.is_none(), ..ply })?;
            }
            Entry::Foul(..) => (cut, game.ending) = (Some(Count::Fouls), Ending::IllegalWin),
            // A server's reason is the more exact, if there is one.
            Entry::Ending(ending) if game.ending == Ending::Other => game.ending = ending,
            Entry::Ending(_) | Entry::Start | Entry::Removed => {}
        }
    }
    aobazero::read(record, &mut game)?;
    Ok((game, cut))
}

/// For the reason in floodgate's summary.
fn server_cause(reason: &str) -> Ending {
    match reason {
        "toryo" => Ending::Resign,
        "time up" => Ending::Timeout,
        "kachi" => Ending::Declaration,
        "sennichite" => Ending::Repetition,
        "oute_sennichite" => Ending::PerpetualCheck,
        "max_moves" => Ending::MaxMoves,
        "illegal move" | "illegal kachi" | "uchifuzume" | "oute_kaihimore" => Ending::IllegalLoss,
        _ => Ending::Other,
    }
}
