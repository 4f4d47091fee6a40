//! Counts and histograms of training data.

use serde::Serialize;

use super::filter::repeats;
use super::fit::Fit;
use super::pass::Pass;
use super::pipeline::{Survey, Task};
use super::sieve::Sieve;
use super::{Feed, Item, Tally, Watch};
use crate::packed::Block;
use crate::support::Result;
use crate::training::Sample;
use crate::training::targets::result_target;
use crate::types::{Color, GameResult};

/// Bins of equal width, with an open one at each end.
#[derive(Clone, Debug)]
pub struct Histogram<const START: i64, const WIDTH: i64, const BINS: usize> {
    counts: [u64; BINS],
    min: i64,
    max: i64,
    sum: i128,
}

#[derive(Serialize)]
pub struct Bin {
    /// Inclusive, as is `to`.
    pub from: i64,
    pub to: i64,
    pub count: u64,
}

/// A histogram that has values, to be shown.
#[derive(Serialize)]
pub struct Summary {
    pub count: u64,
    pub min: i64,
    pub max: i64,
    pub mean: f64,
    pub histogram: Vec<Bin>,
}

impl<const START: i64, const WIDTH: i64, const BINS: usize> Default
    for Histogram<START, WIDTH, BINS>
{
    fn default() -> Self {
        Self { counts: [0; BINS], min: i64::MAX, max: i64::MIN, sum: 0 }
    }
}

impl<const START: i64, const WIDTH: i64, const BINS: usize> Histogram<START, WIDTH, BINS> {
    fn bin(value: i64) -> usize {
        ((value - START).div_euclid(WIDTH) + 1).clamp(0, BINS as i64 - 1) as usize
    }

    pub(crate) fn add(&mut self, value: i64) {
        self.counts[Self::bin(value)] += 1;
        (self.min, self.max) = (self.min.min(value), self.max.max(value));
        self.sum += i128::from(value);
    }

    fn merge(&mut self, other: &Self) {
        self.counts.iter_mut().zip(other.counts).for_each(|(count, more)| *count += more);
        (self.min, self.max) = (self.min.min(other.min), self.max.max(other.max));
        self.sum += other.sum;
    }

    /// The bins run from the least value's to the greatest's.
    pub fn summary(&self) -> Option<Summary> {
        let count = Some(self.counts.iter().sum()).filter(|&count| count > 0)?;
        let bin = |index: usize| Bin {
            from: if index == 0 { self.min } else { START + WIDTH * (index as i64 - 1) },
            to: if index == BINS - 1 { self.max } else { START + WIDTH * index as i64 - 1 },
            count: self.counts[index],
        };
        let histogram = (Self::bin(self.min)..=Self::bin(self.max)).map(bin).collect();
        let mean = self.sum as f64 / count as f64;
        Some(Summary { count, min: self.min, max: self.max, mean, histogram })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// By `GameResult`.
    pub games: [u64; 4],
    /// By the `GameResult` of their game.
    pub positions: [u64; 4],
    /// By colour.
    pub to_move: [u64; 2],
    pub scores: Histogram<-3000, 250, 26>,
    /// Of the positions that have one.
    pub move_numbers: Histogram<1, 20, 22>,
    /// Of the scores, over the decided positions that dlshogi would train on.
    pub coefficient: Option<f64>,
}

impl Stats {
    fn merge(&mut self, other: &Self) {
        let own = self.games.iter_mut().chain(&mut self.positions).chain(&mut self.to_move);
        let more = other.games.iter().chain(&other.positions).chain(&other.to_move);
        own.zip(more).for_each(|(count, more)| *count += more);
        self.scores.merge(&other.scores);
        self.move_numbers.merge(&other.move_numbers);
    }
}

/// What is counted of a position.
#[derive(Clone, Copy)]
struct Seen {
    turn: Color,
    score: Option<i32>,
    move_number: u32,
    result: GameResult,
    is_trainable: bool,
}

struct Counting {
    sieve: Sieve,
    stats: Stats,
    /// For the fit: scores with their results.
    points: Vec<(i32, f32)>,
}

impl Counting {
    #[inline(always)]
    fn add(&mut self, Seen { turn, score, move_number, result, is_trainable }: Seen) {
        let stats = &mut self.stats;
        stats.positions[result as usize] += 1;
        stats.to_move[turn] += 1;
        if move_number != 0 {
            stats.move_numbers.add(move_number.into());
        }
        let Some(score) = score else { return };
        stats.scores.add(score.into());
        if is_trainable && result != GameResult::Undecided {
            self.points.push((score, result_target(result, turn)));
        }
    }

    #[inline(always)]
    fn add_record(&mut self, record: &impl Sample, tally: &mut Tally) -> Result<()> {
        let record = self.sieve.heeded(record);
        self.sieve.check_encoding(&record)?;
        if let Some(score) = self.sieve.record(&record, tally)? {
            let (turn, move_number) = (record.block().turn(), record.move_number().into());
            self.add(Seen {
                turn,
                score: Some(score.into()),
                move_number,
                result: record.result()?,
                is_trainable: true,
            });
        }
        Ok(())
    }
}

impl Task for Counting {
    fn survey(&mut self, chunk: Survey) {
        self.sieve.is_surveyed = chunk.is_sound(None);
    }

    #[inline(always)]
    fn item(&mut self, item: Item, tally: &mut Tally) -> Result<()> {
        match item {
            Item::Psv(record) => self.add_record(record, tally)?,
            Item::Hcpe(record) => self.add_record(record, tally)?,
            Item::Position(unpacked) | Item::Bare(unpacked) => {
                let Some(kept) = self.sieve.position(unpacked, tally)? else { return Ok(()) };
                let score = matches!(item, Item::Position(_)).then_some(kept.score.into());
                let result = score.map_or(GameResult::Undecided, |_| kept.result);
                let (turn, move_number) = (kept.position.turn, kept.move_number());
                self.add(Seen { turn, score, move_number, result, is_trainable: true });
            }
            Item::Game(game) => {
                let mut plies = Vec::new();
                tally.all_or_none(|tally| {
                    self.sieve.game(game, tally, |board, ply, candidates| {
                        let is_trainable =
                            game.is_scored(ply, candidates) && !repeats(board, ply.mv)?;
                        let (turn, move_number) = (board.turn(), board.position().move_number);
                        let score = Some(ply.score).filter(|_| !ply.is_unscored);
                        plies.push(Seen {
                            turn,
                            score,
                            move_number,
                            result: game.result,
                            is_trainable,
                        });
                        Ok(())
                    })
                })?;
                self.stats.games[game.result as usize] += 1;
                plies.into_iter().for_each(|seen| self.add(seen));
            }
            Item::Blank => {}
        }
        Ok(())
    }
}

impl Feed {
    /// Of all that is kept.
    pub fn stats(&self, watch: &mut Watch) -> Result<(Stats, Tally)> {
        let (mut stats, mut fit) = (Stats::default(), Fit::default());
        let new_task =
            || Counting { sieve: self.sieve(), stats: Stats::default(), points: Vec::new() };
        let tally = Pass::new(self, None, watch)?.run(new_task, |task| {
            stats.merge(&std::mem::take(&mut task.stats));
            task.points.drain(..).for_each(|(score, result)| fit.add(score, result));
            Ok(())
        })?;
        Ok((Stats { coefficient: fit.coefficient(), ..stats }, tally))
    }
}
