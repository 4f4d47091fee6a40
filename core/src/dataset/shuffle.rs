//! A uniform shuffle: each unit draws a random key, and the units are sorted by it.
//!
//! The order depends on the seed and the units alone, not on the memory or the threads.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::support::Result;
use crate::support::sorter::{Sorter, Workspace};

pub struct Shuffler {
    keys: Xoshiro256PlusPlus,
    sorter: Sorter,
}

impl Shuffler {
    pub fn new(seed: u64, workspace: Workspace) -> Self {
        Self { keys: Xoshiro256PlusPlus::seed_from_u64(seed), sorter: Sorter::parallel(workspace) }
    }

    pub fn push(&mut self, unit: &[u8]) -> Result<()> {
        self.sorter.push(self.keys.next_u64(), &[unit])
    }

    pub fn finish(self, mut write: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        self.sorter.finish(|_, unit| write(unit))
    }
}
