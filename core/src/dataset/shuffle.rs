//! A uniform shuffle: each unit draws a random key, and the units are sorted by it. A sample is the
//! beginning of one.
//!
//! The order depends on the seed and the units alone, not on the memory or the threads.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::pass::Pass;
use super::{Destination, Encoder, Event, Feed, Tally, Watch, Writer};
use crate::support::buckets::Buckets;
use crate::support::{Error, Result, Status};

/// Knows which keys can no longer be among the least few, by how many had each of the top bits.
struct Cutoff {
    counts: Vec<u64>,
    /// The sum of the counts, less the number wanted.
    spare: i128,
}

impl Cutoff {
    const BITS: u32 = 16;

    fn admits(&mut self, key: u64) -> bool {
        let Some(count) = self.counts.get_mut((key >> (64 - Self::BITS)) as usize) else {
            return false;
        };
        *count += 1;
        self.spare += 1;
        while let Some(last) = self.counts.pop_if(|last| i128::from(*last) <= self.spare) {
            self.spare -= i128::from(last);
        }
        true
    }
}

impl Feed {
    pub(super) fn shuffle(
        &self,
        output: &mut Writer<impl Destination>,
        seed: u64,
        count: Option<u64>,
        watch: &mut Watch,
    ) -> Result<Tally> {
        let (target, mut keys) = (output.format(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut cutoff = count
            .map(|count| Cutoff { counts: vec![0; 1 << Cutoff::BITS], spare: -i128::from(count) });
        let (mut buckets, mut units, mut bytes) = (Buckets::new(self.workspace(output)), 0, 0);
        let collect = |Encoder { out, .. }: &mut _| {
            (units, bytes) = (units + out.count(target), bytes + out.bytes.len() as u64);
            out.units(target).try_for_each(|unit| match keys.next_u64() {
                key if cutoff.as_mut().is_none_or(|cutoff| cutoff.admits(key)) => {
                    buckets.push(key, unit)
                }
                _ => Ok(()),
            })?;
            out.clear();
            Ok(())
        };
        let tally =
            Pass::new(self, Some(target), watch)?.run(|| self.encoder(Some(target)), collect)?;
        let count = count.unwrap_or(units);
        if count > units {
            let cause = format_args!(
                "{count} {}s were asked for, and there are only {units}",
                target.unit()
            );
            return Err(Error::new(Status::NotFound, cause));
        }
        watch(Event::Writing((bytes as f64 * count as f64 / units as f64) as u64))?;
        buckets.finish(count, &mut |units, count| output.write_watched(units, count, watch))?;
        Ok(tally)
    }
}
