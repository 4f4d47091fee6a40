//! Which games to keep, and where to cut them.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Mutex;

use super::{Count, Tally};
use crate::board::Board;
use crate::support::{Result, Status};
use crate::training::game::Game;
use crate::training::targets::CERTAIN;
use crate::types::{Ending, GameResult, Position};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Endings: u32 {
        const RESIGNATION = 1;
        const MATE = 2;
        const DECLARATION = 4;
        const REPETITION = 8;
        const PERPETUAL_CHECK = 16;
        /// Or an impasse.
        const MOVE_LIMIT = 32;
        const TIME = 64;
        const ILLEGAL_MOVE = 128;
        const OTHER = 256;
    }
}

impl Endings {
    fn of(game: &Game) -> Self {
        match game.ending {
            // Training formats mark only the unusual ways to win.
            Ending::Other if game.format.is_some() && game.result.winner().is_some() => {
                Self::RESIGNATION
            }
            Ending::Resign => Self::RESIGNATION,
            Ending::Mate | Ending::NoLegalMove => Self::MATE,
            Ending::Declaration if game.result == GameResult::Draw => Self::MOVE_LIMIT,
            Ending::Declaration | Ending::Try => Self::DECLARATION,
            Ending::Repetition => Self::REPETITION,
            Ending::PerpetualCheck => Self::PERPETUAL_CHECK,
            Ending::MaxMoves | Ending::Impasse => Self::MOVE_LIMIT,
            Ending::Timeout => Self::TIME,
            Ending::IllegalLoss | Ending::IllegalWin => Self::ILLEGAL_MOVE,
            _ => Self::OTHER,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MateScore {
    /// 100,000 in a game record, as engines tell floodgate, and 30,000 in training data.
    Usual,
    From(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// Of both players of a game record. 0 is no limit, and an absent rating is 0.
    pub min_rating: u32,
    /// Of its loser, or of both in a draw.
    pub min_loser_rating: u32,
    /// In plies.
    pub lengths: RangeInclusive<usize>,
    pub endings: Endings,
    /// Of a game record: some ply has a score.
    pub needs_scores: bool,
    /// Each player has one.
    pub both_scored: bool,
    /// Only the first game with the same start and moves.
    pub unique: bool,
    /// A game ends with the first ply that has such a score, for either side.
    pub stop_at_mate: Option<MateScore>,
    /// Only the opening of a game that is still level, and only the first of those that are alike.
    pub balanced: bool,
}

impl Choice {
    pub const ALL: Self = Self {
        min_rating: 0,
        min_loser_rating: 0,
        lengths: 0..=usize::MAX,
        endings: Endings::all(),
        needs_scores: false,
        both_scored: false,
        unique: false,
        stop_at_mate: None,
        balanced: false,
    };

    /// Whether what it keeps depends on what came before.
    pub(super) fn remembers(&self) -> bool {
        self.unique || self.balanced
    }
}

/// Where balanced openings must differ, and their length, in plies.
const DISTINCT_AT: usize = 24;
const OPENING: usize = 36;

fn is_balanced(game: &Game) -> bool {
    let limit = |index| if matches!(index, DISTINCT_AT | OPENING) { 100 } else { 170 };
    let plies = game.plies.get(..=OPENING);
    plies.is_some_and(|plies| {
        plies.iter().zip(0..).all(|(ply, at)| ply.score.unsigned_abs() <= limit(at))
    })
}

/// What a game is remembered by. 128 bits never collide in practice.
pub(super) type Key = Option<u128>;

fn key_of(value: impl Hash) -> u128 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    let low = hasher.finish();
    hasher.write_u8(1);
    u128::from(hasher.finish()) << 64 | u128::from(low)
}

pub(super) struct Chooser {
    pub choice: Choice,
    pub skip_draws: bool,
    /// A game format says that a game ended by declaration, so it keeps all of such a game.
    pub spares_declarations: bool,
    pub seen: Mutex<HashSet<u128>>,
}

impl Chooser {
    pub fn is_idle(&self) -> bool {
        self.choice == Choice::ALL && !self.skip_draws
    }

    fn objection(&self, game: &Game, ratings: Option<[f64; 2]>) -> Option<Count> {
        let choice = &self.choice;
        let is_weak =
            |rating: f64, least: u32| least > 0 && (rating < least.into() || rating.is_nan());
        let is_rated_low = ratings.is_some_and(|ratings| {
            let lowest = ratings[0].min(ratings[1]);
            let loser = game.result.winner().map_or(lowest, |winner| ratings[!winner]);
            is_weak(lowest, choice.min_rating) || is_weak(loser, choice.min_loser_rating)
        });
        // Training data has 0 where there was none.
        let has_score = |first: usize| {
            let mut plies = game.plies.iter().skip(first).step_by(2);
            plies.any(|ply| if ratings.is_some() { !ply.is_unscored } else { ply.score != 0 })
        };
        let is_unscored = || ratings.is_some() && !has_score(0) && !has_score(1);
        let objections = [
            (choice.needs_scores && is_unscored(), Count::SkippedUnscored),
            (is_rated_low, Count::Rating),
            (!choice.lengths.contains(&game.plies.len()), Count::Length),
            (!choice.endings.contains(Endings::of(game)), Count::Ending),
            (self.skip_draws && game.result == GameResult::Draw, Count::DrawnGames),
            (choice.both_scored && !(has_score(0) && has_score(1)), Count::OneSided),
            (choice.balanced && !is_balanced(game), Count::Unbalanced),
        ];
        objections.into_iter().find(|(applies, _)| *applies).map(|(_, count)| count)
    }

    /// Cuts a game that may be kept, and returns its key for [`admit`](Self::admit). Only a game record
    /// has `ratings`.
    pub fn judge(
        &self,
        game: &mut Game,
        ratings: Option<[f64; 2]>,
        tally: &mut Tally,
    ) -> Result<Option<Key>> {
        if let Some(count) = self.objection(game, ratings) {
            tally[count] += 1;
            return Ok(None);
        }
        let unnumbered = |position: &Position| Position { move_number: 1, ..*position };
        let mut key = self.choice.unique.then(|| {
            key_of((
                unnumbered(&game.start),
                game.plies.iter().map(|ply| ply.mv.bits()).collect::<Vec<_>>(),
            ))
        });
        if self.choice.balanced {
            game.truncate(OPENING);
            game.replay(&mut Board::new(), |board, _, _| {
                if board.plies() == DISTINCT_AT {
                    key = Some(key_of(unnumbered(board.position())));
                }
                Ok(())
            })?;
        }
        let is_spared = self.spares_declarations && game.ending == Ending::Declaration;
        let least = match self.choice.stop_at_mate.filter(|_| !is_spared) {
            Some(MateScore::From(score)) => score,
            Some(MateScore::Usual) if ratings.is_some() => 100_000,
            Some(MateScore::Usual) => CERTAIN as u32,
            None => return Ok(Some(key)),
        };
        if let Some(last) = game.plies.iter().position(|ply| ply.score.unsigned_abs() >= least) {
            tally[Count::AfterMate] += (game.plies.len() - last - 1) as u64;
            game.truncate(last + 1);
        }
        Ok(Some(key))
    }

    /// To be called in the order of the games. `own` is what has been counted of this one.
    pub fn admit(&self, key: Key, own: Tally, tally: &mut Tally) -> Result<bool> {
        if let Some(key) = key {
            let mut seen = self.seen.lock().or(Err(Status::Internal))?;
            seen.try_reserve(1)?;
            if !seen.insert(key) {
                tally[Count::Repeated] += 1;
                return Ok(false);
            }
        }
        *tally += own;
        Ok(true)
    }

    /// Both steps, for a training game.
    pub fn keeps(&self, game: &mut Game, tally: &mut Tally) -> Result<bool> {
        if self.is_idle() {
            return Ok(true);
        }
        // A bad game is never passed over as merely unwanted.
        game.replay(&mut Board::new(), |_, _, _| Ok(()))?;
        let mut own = Tally::default();
        let key = self.judge(game, None, &mut own)?;
        Ok(self.admit(key.flatten(), own, tally)? && key.is_some())
    }
}
