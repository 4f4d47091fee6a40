//! From a game record to a training game.

use std::ops::AddAssign;

use crate::record::{Ending, Entry, Record};
use crate::support::Result;
use crate::training::ending::{self, End};
use crate::training::game::{Game, Ply};
use crate::types::{Color, GameResult};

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
    pub games_with_variations: u64,
}

impl AddAssign for Shortfall {
    fn add_assign(&mut self, other: Self) {
        self.undecided_games += other.undecided_games;
        self.unscored_games += other.unscored_games;
        self.unscored_plies += other.unscored_plies;
        self.clamped_scores += other.clamped_scores;
        self.fouls += other.fouls;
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
    for id in record.line(Record::ROOT) {
        match record.node(id).entry {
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
            Entry::Ending(ending) => game.end = End::Cause(cause(ending)),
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

fn cause(ending: Ending) -> ending::Ending {
    use ending::Ending as Cause;
    match ending {
        Ending::Resign | Ending::Mate => Cause::Resignation,
        Ending::Timeout => Cause::Time,
        Ending::IllegalLoss | Ending::IllegalWin => Cause::IllegalMove,
        Ending::Declaration | Ending::Impasse => Cause::Declaration,
        Ending::Repetition => Cause::Repetition,
        Ending::MaxMoves => Cause::MoveLimit,
        Ending::Interrupt => Cause::Interrupted,
        Ending::DefaultWin | Ending::DefaultLoss => Cause::Forfeit,
        Ending::Draw | Ending::NoMate | Ending::Other => Cause::Unknown,
    }
}
