//! From a game record to a training game.

use std::ops::AddAssign;

use super::{Encoded, Encoder, Filter, Item};
use crate::record::{Entry, Record};
use crate::support::Result;
use crate::training::Format;
use crate::training::batch::Checks;
use crate::training::game::{Game, Ply};
use crate::types::{Color, Ending, GameResult};

/// What records lacked, or had too much of, for training.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shortfall {
    /// Games left out for having no result, or one by disconnection.
    pub undecided_games: u64,
    /// Games with no evaluation at all.
    pub unscored_games: u64,
    /// Positions that were given the score 0.
    pub unscored_plies: u64,
    pub clamped_scores: u64,
    /// Illegal last moves that were left out.
    pub fouls: u64,
    /// Games that went on after a foul, and were cut before it.
    pub cut_at_foul: u64,
    /// Games that were cut before a pass, which no training format has.
    pub cut_at_pass: u64,
    pub games_with_variations: u64,
}

impl AddAssign for Shortfall {
    fn add_assign(&mut self, other: Self) {
        self.undecided_games += other.undecided_games;
        self.unscored_games += other.unscored_games;
        self.unscored_plies += other.unscored_plies;
        self.clamped_scores += other.clamped_scores;
        self.fouls += other.fouls;
        self.cut_at_foul += other.cut_at_foul;
        self.cut_at_pass += other.cut_at_pass;
        self.games_with_variations += other.games_with_variations;
    }
}

/// How game records become training data.
pub struct Recipe {
    pub target: Format,
    pub filter: Filter,
    pub checks: Checks,
    /// Leave out a game with no evaluation.
    pub needs_scores: bool,
}

impl Recipe {
    pub fn encode(&self, record: &Record) -> Result<(Encoded, Shortfall)> {
        let ((game, lack), mut out) =
            (training_game(record, self.needs_scores)?, Encoded::default());
        if let Some(game) = &game {
            let mut encoder = Encoder::new(Some(self.target), self.filter.clone(), self.checks);
            encoder.encode(Item::Game(game), &mut out)?;
        }
        Ok((out, lack))
    }
}

/// The main line with scores from the mover's side, unless the game is to be left out.
fn training_game(record: &Record, needs_scores: bool) -> Result<(Option<Game>, Shortfall)> {
    const MAX_SCORE: i32 = i16::MAX as i32;
    let result = record.result(Record::ROOT);
    if result == GameResult::Undecided || record.was_disconnected() {
        return Ok((None, Shortfall { undecided_games: 1, ..Shortfall::default() }));
    }
    let mut game = Game { start: *record.start(), result, ..Game::default() };
    let mut lack = Shortfall::default();
    game.ending = record.end_reason().map_or(Ending::Other, server_cause);
    for id in record.line(Record::ROOT) {
        let node = record.node(id);
        let goes_on = || node.next().is_some_and(|next| record.node(next).played().is_some());
        match node.entry {
            // How a game ended says nothing of the position where it is cut.
            _ if node.is_pass() => {
                (lack.cut_at_pass, game.ending) = (1, Ending::Other);
                break;
            }
            Entry::Foul(..) if goes_on() => {
                (lack.cut_at_foul, game.ending) = (1, Ending::Other);
                break;
            }
            Entry::Move(mv) => {
                let score = record.score_before(id);
                let clamped = score.unwrap_or(0).clamp(-MAX_SCORE, MAX_SCORE);
                lack.unscored_plies += u64::from(score.is_none());
                lack.clamped_scores += u64::from(score.is_some_and(|score| score != clamped));
                let black_moves = mv.piece_after().color() == Color::Black;
                game.push_ply(Ply::new(mv.narrow(), if black_moves { clamped } else { -clamped }))?;
            }
            Entry::Foul(..) => {
                lack.fouls += 1;
                game.ending = Ending::IllegalWin;
            }
            // A server's reason is the more exact, if there is one.
            Entry::Ending(ending) if game.ending == Ending::Other => game.ending = ending,
            Entry::Ending(_) | Entry::Start | Entry::Removed => {}
        }
    }
    lack.games_with_variations = record.has_variations().into();
    lack.unscored_games = (lack.unscored_plies == game.plies.len() as u64).into();
    if needs_scores && lack.unscored_games > 0 {
        return Ok((None, Shortfall { unscored_games: 1, ..Shortfall::default() }));
    }
    Ok((Some(game), lack))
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
