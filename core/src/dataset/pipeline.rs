//! Works on a file's chunks in several threads, and collects the results in the file's order.

use super::choice::Chooser;
use super::{Chunk, Dataset, Decoder, Item, Options, Tally};
use crate::support::{Error, Result, parallel};

/// A thread's share of the work. It keeps what it makes until that is collected.
pub(super) trait Task: Send {
    fn item(&mut self, item: Item, tally: &mut Tally) -> Result<()>;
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
    pub fn new(options: &Options, task: T) -> Self {
        Self {
            chunk: Chunk::new(options.format),
            decoder: options.decoder(),
            task,
            tally: Tally::default(),
        }
    }

    /// Does the chunk's units at `indices`, and returns what there is to say of them and of its end.
    #[inline(always)]
    pub fn process(
        &mut self,
        chooser: Option<&Chooser>,
        indices: impl Iterator<Item = usize>,
    ) -> Vec<Event> {
        let (Self { chunk, decoder, task, tally }, mut events) = (self, Vec::new());
        for index in indices {
            let keeps =
                |game: &mut _| chooser.map_or(Ok(true), |chooser| chooser.keeps(game, tally));
            let item = decoder.decode_if(chunk.unit(index), keeps);
            if let Err(error) = item.and_then(|item| task.item(item, tally)) {
                events.push(Event::Bad(chunk.locate(index, error)));
            }
        }
        if let Some(error) = chunk.fault.take() {
            let lost = chunk.format.record_size().is_none().then(|| Event::Lost(error.offset()));
            events.extend([Event::Bad(error)].into_iter().chain(lost));
        }
        events
    }
}

impl Dataset {
    /// Reads it all, and counts what is good.
    pub fn check(self, watch: &mut Watch) -> Result<Tally> {
        let options = self.options.clone();
        self.run(None, watch, || options.encoder(None), |_| Ok(()))
    }

    /// Calls `collect` for each chunk in turn, with the task that worked on it.
    pub(super) fn run<T: Task>(
        self,
        chooser: Option<&Chooser>,
        watch: &mut Watch,
        new_task: impl Fn() -> T + Sync,
        mut collect: impl FnMut(&mut T) -> Result<()> + Send,
    ) -> Result<Tally> {
        let (Self { options, mut chunks, .. }, mut tally) = (self, Tally::default());
        let is_serial = options.format.record_size().is_none()
            && chooser.is_some_and(|chooser| chooser.choice.remembers());
        parallel::in_order(
            if is_serial { 1 } else { options.threads },
            || Worker::new(&options, new_task()),
            |worker| chunks.next(&mut worker.chunk),
            |worker| worker.process(chooser, 0..worker.chunk.count()),
            |worker, events| {
                watch(Event::Progress(worker.chunk.length()))?;
                events.into_iter().try_for_each(&mut *watch)?;
                tally += std::mem::take(&mut worker.tally);
                collect(&mut worker.task)
            },
        )?;
        Ok(tally)
    }
}
