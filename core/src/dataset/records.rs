//! From a game record to a training game.

use std::ops::AddAssign;

use crate::record::{Entry, Record};
use crate::support::Result;
use crate::training::ending::{self, End};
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

/// The main line with scores from the mover's side, unless the game is to be left out.
pub fn training_game(record: &Record, needs_scores: bool) -> Result<(Option<Game>, Shortfall)> {
    const MAX_SCORE: i32 = i16::MAX as i32;
    let result = record.result(Record::ROOT);
    if result == GameResult::Undecided || record.was_disconnected() {
        return Ok((None, Shortfall { undecided_games: 1, ..Shortfall::default() }));
    }
    let mut game = Game { start: *record.start(), result, ..Game::default() };
    let mut lack = Shortfall::default();
    game.end = End::Cause(record.end_reason().map_or(ending::Ending::Unknown, server_cause));
    for id in record.line(Record::ROOT) {
        let node = record.node(id);
        let goes_on = || node.next().is_some_and(|next| record.node(next).played().is_some());
        match node.entry {
            // How a game ended says nothing of the position where it is cut.
            _ if node.is_pass() => {
                (lack.cut_at_pass, game.end) = (1, End::default());
                break;
            }
            Entry::Foul(..) if goes_on() => {
                (lack.cut_at_foul, game.end) = (1, End::default());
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
                game.end = End::Cause(ending::Ending::IllegalMove);
            }
            // A server's reason is the more exact, if there is one.
            Entry::Ending(ending) if game.end == End::default() => {
                game.end = End::Cause(cause(ending))
            }
            Entry::Ending(_) => {}
            Entry::Start | Entry::Removed => {}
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
fn server_cause(reason: &str) -> ending::Ending {
    use ending::Ending as Cause;
    match reason {
        "toryo" => Cause::Resignation,
        "time up" => Cause::Time,
        "kachi" => Cause::Declaration,
        "sennichite" => Cause::Repetition,
        "oute_sennichite" => Cause::PerpetualCheck,
        "max_moves" => Cause::MoveLimit,
        "illegal move" | "illegal kachi" | "uchifuzume" | "oute_kaihimore" => Cause::IllegalMove,
        _ => Cause::Unknown,
    }
}

fn cause(ending: Ending) -> ending::Ending {
    use ending::Ending as Cause;
    match ending {
        Ending::Resign | Ending::Mate | Ending::NoLegalMove => Cause::Resignation,
        Ending::Timeout => Cause::Time,
        Ending::IllegalLoss | Ending::IllegalWin => Cause::IllegalMove,
        Ending::Declaration | Ending::Impasse => Cause::Declaration,
        Ending::Repetition => Cause::Repetition,
        Ending::MaxMoves => Cause::MoveLimit,
        Ending::Interrupt => Cause::Interrupted,
        Ending::DefaultWin | Ending::DefaultLoss => Cause::Forfeit,
        Ending::PerpetualCheck => Cause::PerpetualCheck,
        Ending::Try => Cause::TryRule,
        Ending::Draw | Ending::NoMate | Ending::Other => Cause::Unknown,
    }
}
