//! Keeps the first record of each position, in input order.
//!
//! One sort brings equal positions together, and a second puts the survivors back in order.
//! Positions are compared whole; their hash only makes the first sort faster.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::pipeline::{self, Conversion, Task};
use super::{Dataset, Tally, Watch};
use crate::packed::{Block, Hcp, PackedSfen};
use crate::support::sorter::{Sorter, Workspace};
use crate::support::{Result, Status};
use crate::training::Format;
use crate::training::formats::Layout;

const BLOCK: usize = size_of::<PackedSfen>();

/// A conversion to PSV or HCPE that also finds the position of each record.
struct Keying {
    conversion: Conversion,
    target: Format,
    keys: Vec<(u64, [u8; BLOCK])>,
}

impl Task for Keying {
    fn unit(&mut self, bytes: &[u8]) -> Result<()> {
        let done = self.conversion.out.bytes.len();
        self.conversion.unit(bytes)?;
        let size = self.target.record_size().ok_or(Status::Argument)?;
        for record in self.conversion.out.bytes[done..].chunks_exact(size) {
            let bytes = *record.first_chunk().ok_or(Status::Internal)?;
            // Hands may be packed in any order, so equal positions are equal only when packed anew.
            let position = match self.target.layout() {
                Layout::Psv => PackedSfen::encode(&PackedSfen { bytes }.decode()?)?.bytes,
                Layout::Hcpe => Hcp::encode(&Hcp { bytes }.decode()?)?.bytes,
                Layout::Games(_) | Layout::JsonLines => return Err(Status::Argument.into()),
            };
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(position);
            self.keys.push((hash, position));
        }
        Ok(())
    }
}

pub struct Deduplicator {
    target: Format,
    by_position: Sorter,
    by_index: Sorter,
    count: u64,
}

impl Deduplicator {
    /// `target` is PSV or HCPE.
    pub fn new(target: Format, workspace: Workspace, sorter: fn(Workspace) -> Sorter) -> Self {
        // The second sort fills while the first empties.
        let half = Workspace { memory: workspace.memory / 2, ..workspace };
        Self { target, by_position: sorter(half.clone()), by_index: sorter(half), count: 0 }
    }

    pub fn add(&mut self, dataset: Dataset, watch: &mut Watch) -> Result<Tally> {
        let (target, mut tally) = (self.target, Tally::default());
        let new_task = |options: &_| Keying {
            conversion: Conversion::new(options, Some(target)),
            target,
            keys: Vec::new(),
        };
        pipeline::run(dataset, watch, new_task, |Keying { conversion, keys, .. }| {
            for (record, (hash, position)) in conversion.out.units(target).zip(keys.drain(..)) {
                // Nearly every record begins with the very bytes of its position.
                let rest = record.strip_prefix(&position).unwrap_or(record);
                self.by_position.push(hash, &[&position, &self.count.to_be_bytes(), rest])?;
                self.count += 1;
            }
            tally += conversion.out.tally;
            conversion.out.clear();
            Ok(())
        })?;
        Ok(tally)
    }

    pub fn finish(self, mut write: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        let mut by_index = self.by_index;
        let mut previous = None;
        self.by_position.finish(|_, value| {
            let (position, value) = value.split_first_chunk::<BLOCK>().ok_or(Status::Internal)?;
            let (index, rest) = value.split_first_chunk().ok_or(Status::Internal)?;
            if previous.replace(*position).as_ref() == Some(position) {
                return Ok(());
            }
            let start: &[u8] = if rest.len() < BLOCK { position } else { &[] };
            by_index.push(u64::from_be_bytes(*index), &[start, rest])
        })?;
        by_index.finish(|_, record| write(record))
    }
}
