//! Works on a file's chunks in several threads, and collects the results in the file's order.

use super::choice::Chooser;
use super::{Chunk, Dataset, Decoder, Item, Tally};
use crate::packed::{LANES, Pairs, survey};
use crate::support::{Error, Result, parallel};
use crate::training::{Format, Psv, Sample};

/// A thread's share of the work. It keeps what it makes until that is collected.
pub(super) trait Task: Send {
    /// Comes before the items of each chunk.
    fn survey(&mut self, _: Survey) {}

    fn item(&mut self, item: Item, tally: &mut Tally) -> Result<()>;
}

/// For a task that would check or transcode each record's block: doing them together is much quicker.
#[derive(Clone, Copy)]
pub(super) struct Survey<'a> {
    pub format: Format,
    /// From the first record to be taken.
    bytes: &'a [u8],
    /// Every so many records are taken.
    step: usize,
}

impl<'a> Survey<'a> {
    pub fn new(chunk: &'a Chunk, first: usize, step: usize) -> Self {
        Self { format: chunk.format, bytes: chunk.bytes_from(first), step }
    }

    /// Whether they are PSV or HCPE, and each block decodes. `pairs` gets those that transcode simply.
    /// It stops soon after one that fails, since the task goes record by record from there.
    pub fn is_sound(self, mut pairs: Option<&mut Pairs>) -> bool {
        let Some(size) = self.format.record_size().filter(|_| self.format.has_samples()) else {
            return false;
        };
        let (stride, is_hcp) = (size.saturating_mul(self.step), self.format == Format::Hcpe);
        let count = |bytes: &[u8]| bytes.len().div_ceil(stride);
        let mut groups = self.bytes.chunks(stride.saturating_mul(LANES));
        pairs.as_mut().is_none_or(|pairs| pairs.try_reserve(count(self.bytes)).is_ok())
            && groups
                .all(|group| survey(is_hcp, group, stride, pairs.as_deref_mut()) == count(group))
    }
}

pub enum Event {
    /// This many more bytes have been read, or written.
    Progress(u64),
    /// All has been read, and about this many bytes are now to be written.
    Writing(u64),
    /// A unit is bad or cannot be read. The error has its place.
    Bad(Error),
    /// After a bad unit: nothing from this offset on can be found. A feed makes it a warning.
    Lost(u64),
    Warning(Error),
}

/// Hears of each event in the order of the files, and ends the work by returning an error.
pub type Watch<'a> = dyn FnMut(Event) -> Result<()> + Send + 'a;

/// Takes the units of one chunk after another through a task.
pub(super) struct Worker<T> {
    pub chunk: Chunk,
    decoder: Decoder,
    pub task: T,
    pub tally: Tally,
}

impl<T: Task> Worker<T> {
    pub fn new(format: Format, repairs: bool, task: T) -> Self {
        let (chunk, decoder) = (Chunk::new(format), Decoder::new(format, repairs));
        Self { chunk, decoder, task, tally: Tally::default() }
    }

    /// Does every `step`th unit of the chunk from `first`, and returns what there is to say of them and
    /// of its end.
    #[inline(always)]
    pub fn process(&mut self, chooser: Option<&Chooser>, first: usize, step: usize) -> Vec<Event> {
        let (Self { chunk, decoder, task, tally }, mut events) = (self, Vec::new());
        let indices = (first..chunk.count()).step_by(step);
        task.survey(Survey::new(chunk, first, step));
        let mut hear = |index, outcome: Result<()>| {
            if let Err(error) = outcome {
                events.push(Event::Bad(chunk.locate(index, error)));
            }
        };
        // The commonest unit has a loop of its own, where it stays in registers.
        if let Some(records) = decoder.plain_psv(chunk.bytes()) {
            for index in indices {
                hear(index, task.item(Item::Psv(&Psv::from_bytes(&records[index])), tally));
            }
        } else {
            for index in indices {
                let keeps =
                    |game: &mut _| chooser.map_or(Ok(true), |chooser| chooser.keeps(game, tally));
                let item = decoder.decode_if(chunk.unit(index), keeps);
                hear(index, item.and_then(|item| task.item(item, tally)));
            }
        }
        if let Some(error) = chunk.fault.take() {
            let lost = chunk.format.record_size().is_none().then(|| Event::Lost(error.offset()));
            events.extend([Event::Bad(error)].into_iter().chain(lost));
        }
        events
    }
}

impl Dataset<'_> {
    /// Reads it all, and counts what is good.
    pub fn check(&mut self, watch: &mut Watch) -> Result<Tally> {
        let feed = self.feed;
        self.run(None, watch, || feed.encoder(None), |_| Ok(()))
    }

    /// Calls `collect` for each chunk in turn, with the task that worked on it.
    pub(super) fn run<T: Task>(
        &mut self,
        chooser: Option<&Chooser>,
        watch: &mut Watch,
        new_task: impl Fn() -> T + Sync,
        mut collect: impl FnMut(&mut T) -> Result<()> + Send,
    ) -> Result<Tally> {
        let (Self { feed, format, repairs, chunks, .. }, mut tally) = (self, Tally::default());
        let is_serial = format.record_size().is_none()
            && chooser.is_some_and(|chooser| chooser.choice.remembers());
        parallel::in_order(
            if is_serial { 1 } else { feed.threads },
            || Worker::new(*format, *repairs, new_task()),
            |worker| chunks.next(&mut worker.chunk),
            |worker| worker.process(chooser, 0, 1),
            |worker, events| {
                watch(Event::Progress(worker.chunk.bytes().len() as u64))?;
                events.into_iter().try_for_each(&mut *watch)?;
                tally += std::mem::take(&mut worker.tally);
                collect(&mut worker.task)
            },
        )?;
        Ok(tally)
    }
}
