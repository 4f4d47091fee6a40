//! Keeps the first record of each position, in input order.
//!
//! One sort brings equal positions together, and a second puts the survivors back in order.
//! Positions are compared whole; their hash only makes the first sort faster.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::pipeline::{Conversion, Task};
use crate::packed::{Block, Hcp, PackedSfen};
use crate::support::sorter::{Sorter, Workspace};
use crate::support::{Result, Status};
use crate::training::Format;

const BLOCK: usize = size_of::<PackedSfen>();

/// A conversion to PSV or HCPE that also finds the position of each record.
pub struct Keying {
    pub conversion: Conversion,
    format: Format,
    keys: Vec<(u64, [u8; BLOCK])>,
}

impl Keying {
    pub fn new(conversion: Conversion, format: Format) -> Self {
        Self { conversion, format, keys: Vec::new() }
    }
}

impl Task for Keying {
    fn unit(&mut self, bytes: &[u8]) -> Result<()> {
        let done = self.conversion.out.bytes.len();
        self.conversion.unit(bytes)?;
        let size = self.format.record_size().ok_or(Status::Argument)?;
        for record in self.conversion.out.bytes[done..].chunks_exact(size) {
            let bytes = *record.first_chunk().ok_or(Status::Internal)?;
            // Hands may be packed in any order, so equal positions are equal only when packed anew.
            let position = match self.format {
                Format::Psv => PackedSfen::encode(&PackedSfen { bytes }.decode()?)?.bytes,
                _ => Hcp::encode(&Hcp { bytes }.decode()?)?.bytes,
            };
            let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(position);
            self.keys.push((hash, position));
        }
        Ok(())
    }
}

pub struct Deduplicator {
    half: Workspace,
    by_position: Sorter,
    count: u64,
}

impl Deduplicator {
    pub fn new(workspace: Workspace) -> Self {
        // The second sort fills while the first empties.
        let half = Workspace { memory: workspace.memory / 2, ..workspace };
        Self { by_position: Sorter::parallel(half.clone()), half, count: 0 }
    }

    /// Takes the records that `task` has made. Its caller clears the conversion's output.
    pub fn push(&mut self, task: &mut Keying) -> Result<()> {
        let records = task.conversion.out.units(task.format);
        for (record, (hash, position)) in records.zip(task.keys.drain(..)) {
            // Nearly every record begins with the very bytes of its position.
            let rest = record.strip_prefix(&position).unwrap_or(record);
            self.by_position.push(hash, &[&position, &self.count.to_be_bytes(), rest])?;
            self.count += 1;
        }
        Ok(())
    }

    pub fn finish(self, mut write: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        let mut by_index = Sorter::parallel(self.half);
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
