//! Shuffled batches of network inputs and targets, from any files, in bounded memory.
//!
//! The files are cut into blocks once, as a `Plan`. An epoch takes the blocks in a random order, and
//! gathers their rows into one `Window` after another. Each window is handed out in a random order of its
//! own, a `Piece` at a time. None of this depends on which thread of the `Crew` does what.

mod arrays;
mod crew;
mod piece;
mod plan;
mod rows;
mod schedule;

pub use arrays::{Arrays, Widths};

use super::feed::refuse_if;
use super::{Feed, Tally, Watch};
use crate::support::{Error, Result, Status};
use crate::training::Format;
use crate::training::nnue::FeatureSet;
use crew::Crew;
use plan::Plan;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Network {
    Dlshogi { entering_king: bool, compact_labels: bool, temperature: f64 },
    Nnue { set: FeatureSet, mover_first: bool },
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub network: Network,
    /// With none, the positions come as the files have them.
    pub seed: Option<u64>,
    /// This loader's share of the data, from 0, and how many shares there are.
    pub rank: u32,
    pub world: u32,
    /// The chance that a position has left and right swapped.
    pub mirror: f64,
}

/// Where a loader stands. With all but the epoch 0, it is the start of that epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub epoch: u64,
    /// The first block of the window, in the epoch's order.
    pub block: u64,
    /// How many of the window's rows have been handed out.
    pub row: u64,
    /// Of the files' sizes and of every setting that the order depends on.
    pub check: u64,
}

pub struct Loader {
    crew: Crew,
}

impl Loader {
    /// The feed's threads include the caller's. `watch` hears of the reading that opening takes.
    pub fn open(feed: &Feed, settings: Settings, watch: &mut Watch) -> Result<Self> {
        let Settings { network, rank, world, mirror, .. } = settings;
        refuse_if(rank >= world, format_args!("rank {rank} is not below the world size, {world}"))?;
        refuse_if(!(0.0..=1.0).contains(&mirror), "the chance of mirroring is from 0 to 1")?;
        refuse_if(
            feed.formats().any(|format| format == Format::Hcp),
            "HCP has nothing to train on",
        )?;
        if let Network::Dlshogi { temperature, .. } = network {
            refuse_if(!(0.0..f64::INFINITY).contains(&temperature), "a temperature is 0 or more")?;
            refuse_if(
                feed.checks.ignore_move_field,
                "for a policy, the move field cannot be ignored",
            )?;
        }
        Ok(Self { crew: Crew::new(Plan::new(feed, settings, watch)?, feed.threads.max(1)) })
    }

    pub fn network(&self) -> Network {
        self.crew.plan().settings.network
    }

    /// Fills the first rows of the arrays, and returns how many: `count`, or fewer at the end of an epoch.
    /// After that comes 0, and then the next epoch. A failure of the data is repeated until a seek.
    pub fn next(&mut self, count: usize, arrays: Arrays) -> Result<usize> {
        if count == 0 {
            return Err(Error::new(Status::Argument, "a batch has one position or more"));
        }
        let arrays = arrays.fit(self.network(), count)?;
        self.crew.fill(count, arrays)
    }

    /// After the last batch.
    pub fn place(&self) -> Place {
        Place { check: self.crew.plan().check, ..self.crew.progress().0 }
    }

    pub fn seek(&mut self, place: Place) -> Result<()> {
        let plan = self.crew.plan();
        let is_start = place == Place { epoch: place.epoch, ..Place::default() };
        if !is_start && (place.check != plan.check || place.block >= plan.block_count() as u64) {
            let cause = "the place was saved with other files, filters, seed, memory or rank";
            return Err(Error::new(Status::Argument, cause));
        }
        self.crew.restart(place);
        Ok(())
    }

    /// Of opening, and of each window that batches have come from since.
    pub fn tally(&self) -> Tally {
        self.crew.progress().1
    }
}
