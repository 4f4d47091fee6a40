//! Brings the records of each position together, and writes one for each, in order of first appearance.
//!
//! One sort groups them, and a second puts the survivors back in order. Positions are compared whole;
//! their hash only makes the first sort faster.

use super::feed::refuse_if;
use super::pass::Pass;
use super::pipeline::{Survey, Task};
use super::{Count, Destination, Encoder, Event, Feed, Item, Tally, Watch, Writer};
use crate::packed::{Block, Hcp, PackedSfen};
use crate::support::sorter::{Sorter, Workspace};
use crate::support::{Result, Status, mixing};
use crate::training::Format;

pub(super) const BLOCK: usize = size_of::<Hcp>();

/// The position of a record of PSV, HCPE or HCP. Hands may be packed in any order, so equal positions
/// are equal only when packed anew.
pub(super) fn repacked<B: Block>(record: &[u8], format: Format) -> Result<B, Status> {
    let bytes = *record.first_chunk().ok_or(Status::Internal)?;
    B::encode(&if format == Format::Psv {
        PackedSfen { bytes }.decode()?
    } else {
        Hcp { bytes }.decode()?
    })
}

/// Values by position.
pub(super) struct Groups {
    by_position: Sorter,
    by_index: Sorter,
    count: u64,
}

/// What becomes of the values of one position after another.
pub(super) trait Merger {
    fn add(&mut self, value: &[u8], is_first: bool) -> Result<()>;
    /// The parts of the unit for the values added.
    fn unit<'a>(&'a mut self, position: &'a [u8; BLOCK]) -> Result<[&'a [u8]; 2]>;
}

impl Groups {
    pub fn new(workspace: Workspace) -> Self {
        // The second sort fills while the first empties.
        let half = Workspace { memory: workspace.memory / 2, ..workspace };
        Self { by_position: Sorter::new(half.clone()), by_index: Sorter::new(half), count: 0 }
    }

    pub fn add(&mut self, position: &[u8; BLOCK], value: &[u8]) -> Result<()> {
        let hash =
            mixing::hash(0, position.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes)));
        self.count += 1;
        self.by_position.push(hash, &[position, &self.count.to_be_bytes(), value])
    }

    pub fn finish(
        self,
        mut merger: impl Merger,
        output: &mut Writer<impl Destination>,
        tally: &mut Tally,
        watch: &mut Watch,
    ) -> Result<()> {
        let (mut by_index, mut open, mut size) = (self.by_index, None, 0);
        let mut close = |merger: &mut dyn Merger, group: Option<([u8; BLOCK], u64)>| {
            let Some((position, index)) = group else { return Ok(()) };
            let parts = merger.unit(&position)?;
            size += (parts[0].len() + parts[1].len()) as u64;
            by_index.push(index, &parts)
        };
        self.by_position.finish(|_, value| {
            let (position, value) = value.split_first_chunk().ok_or(Status::Internal)?;
            let (index, value) = value.split_first_chunk().ok_or(Status::Internal)?;
            let is_first = open.is_none_or(|(previous, _)| previous != *position);
            if is_first {
                close(&mut merger, open.replace((*position, u64::from_be_bytes(*index))))?;
            }
            tally[Count::Duplicates] += u64::from(!is_first);
            merger.add(value, is_first)
        })?;
        close(&mut merger, open)?;
        watch(Event::Writing(size))?;
        by_index.finish(|_, unit| output.write_watched(unit, 1, watch))
    }
}

/// Keeps the first record. One that begins with the very bytes of its position is sorted without them.
struct First(Vec<u8>);

impl Merger for First {
    fn add(&mut self, value: &[u8], is_first: bool) -> Result<()> {
        if is_first {
            value.clone_into(&mut self.0);
        }
        Ok(())
    }

    fn unit<'a>(&'a mut self, position: &'a [u8; BLOCK]) -> Result<[&'a [u8]; 2]> {
        Ok([if self.0.len() < BLOCK { position } else { &[] }, &self.0])
    }
}

/// A conversion that also finds the position of each record.
struct Keying {
    encoder: Encoder,
    target: Format,
    positions: Vec<[u8; BLOCK]>,
}

impl Task for Keying {
    fn survey(&mut self, chunk: Survey) {
        self.encoder.survey(chunk);
    }

    fn item(&mut self, item: Item, tally: &mut Tally) -> Result<()> {
        let done = self.encoder.out.bytes.len();
        self.encoder.item(item, tally)?;
        for record in self.encoder.out.bytes[done..].chunks(self.target.record_size().unwrap_or(1))
        {
            self.positions.push(match self.target {
                Format::Psv => repacked::<PackedSfen>(record, self.target)?.bytes,
                _ => repacked::<Hcp>(record, self.target)?.bytes,
            });
        }
        Ok(())
    }
}

impl Feed {
    pub(super) fn dedup(
        &self,
        output: &mut Writer<impl Destination>,
        watch: &mut Watch,
    ) -> Result<Tally> {
        let (target, mut groups) = (output.format(), Groups::new(self.workspace(output)));
        let cause = format_args!("dedup writes PSV or HCPE, not {target}, unless it averages");
        refuse_if(target.record_size().is_none(), cause)?;
        let new_task =
            || Keying { encoder: self.encoder(Some(target)), target, positions: Vec::new() };
        let mut tally = Pass::new(self, Some(target), watch)?.run(new_task, |task| {
            for (record, position) in task.encoder.out.units(target).zip(task.positions.drain(..)) {
                groups.add(&position, record.strip_prefix(&position).unwrap_or(record))?;
            }
            task.encoder.out.clear();
            Ok(())
        })?;
        groups.finish(First(Vec::new()), output, &mut tally, watch).map(|()| tally)
    }
}
