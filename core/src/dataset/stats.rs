//! Counts and histograms of training data.

use serde::Serialize;

use super::pipeline::{self, Task};
use super::{Dataset, Decoder, Item, Options, Watch};
use crate::board::Board;
use crate::packed::Block;
use crate::support::Result;
use crate::training::{Hcpe, Sample};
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

    fn add(&mut self, value: i64) {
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
}

impl Stats {
    fn add(&mut self, turn: Color, score: i32, move_number: u32, result: GameResult) {
        self.positions[result as usize] += 1;
        self.to_move[turn] += 1;
        self.scores.add(score.into());
        if move_number != 0 {
            self.move_numbers.add(move_number.into());
        }
    }

    fn add_record(&mut self, record: &impl Sample, ignores_move_field: bool) -> Result<()> {
        let record = if ignores_move_field { &record.with_move_field(0) } else { record };
        record.convert(&mut Default::default()).map_err(|status| record.explain(status))?;
        let (score, number) = (record.score().into(), record.move_number().into());
        self.add(record.block().turn(), score, number, record.result()?);
        Ok(())
    }

    /// Counts in all of a dataset but for its bad units. Its filter is not applied.
    pub fn add_dataset(&mut self, dataset: Dataset, watch: &mut Watch) -> Result<()> {
        let new_task = |options: &Options| Counting {
            decoder: options.decoder(),
            ignores_move_field: options.checks.ignore_move_field,
            board: Board::new(),
            stats: Self::default(),
        };
        pipeline::run(dataset, watch, new_task, |task| {
            self.merge(&std::mem::take(&mut task.stats));
            Ok(())
        })
    }

    fn merge(&mut self, other: &Self) {
        let own = self.games.iter_mut().chain(&mut self.positions).chain(&mut self.to_move);
        let more = other.games.iter().chain(&other.positions).chain(&other.to_move);
        own.zip(more).for_each(|(count, more)| *count += more);
        self.scores.merge(&other.scores);
        self.move_numbers.merge(&other.move_numbers);
    }
}

struct Counting {
    decoder: Decoder,
    ignores_move_field: bool,
    board: Board,
    stats: Stats,
}

impl Task for Counting {
    fn unit(&mut self, bytes: &[u8]) -> Result<()> {
        match self.decoder.decode(bytes)? {
            Item::Psv(record) => self.stats.add_record(record, self.ignores_move_field),
            Item::Hcpe(record) => self.stats.add_record(record, self.ignores_move_field),
            Item::Position(unpacked) => {
                Hcpe::pack(unpacked)?;
                let (turn, score) = (unpacked.position.turn, unpacked.score.into());
                self.stats.add(turn, score, unpacked.move_number(), unpacked.result);
                Ok(())
            }
            Item::Blank => Ok(()),
            Item::Game(game) => {
                game.replay(&mut self.board, |_, _, _| Ok(()))?;
                self.stats.games[game.result as usize] += 1;
                let turns = [game.start.turn, !game.start.turn].into_iter().cycle();
                for ((ply, turn), number) in
                    game.plies.iter().zip(turns).zip(game.start.move_number..)
                {
                    self.stats.add(turn, ply.score, number, game.result);
                }
                Ok(())
            }
        }
    }
}
