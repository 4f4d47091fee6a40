//! A uniform shuffle: each unit draws a random key, and the units are sorted by it.
//!
//! The order depends on the seed and the units alone, not on the memory or the threads.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Dataset, Tally, Watch};
use crate::support::Result;
use crate::support::sorter::Sorter;
use crate::training::Format;

pub struct Shuffler {
    target: Format,
    keys: Xoshiro256PlusPlus,
    sorter: Sorter,
}

impl Shuffler {
    pub fn new(target: Format, seed: u64, sorter: Sorter) -> Self {
        Self { target, keys: Xoshiro256PlusPlus::seed_from_u64(seed), sorter }
    }

    pub fn add(&mut self, dataset: Dataset, watch: &mut Watch) -> Result<Tally> {
        let Self { target, keys, sorter } = self;
        dataset.convert(Some(*target), watch, &mut |out| {
            out.units(*target).try_for_each(|unit| sorter.push(keys.next_u64(), &[unit]))
        })
    }

    pub fn finish(self, mut write: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        self.sorter.finish(|_, unit| write(unit))
    }
}
