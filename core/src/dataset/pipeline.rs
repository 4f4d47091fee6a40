//! Works on a file's chunks in several threads, and collects the results in the file's order.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

use super::{Chunk, Dataset, Decoder, Encoded, Encoder, Options, Tally};
use crate::support::{Error, Result, Status};
use crate::training::Format;

/// A thread's share of the work. It keeps what it makes of a chunk until that is collected.
pub(super) trait Task {
    fn unit(&mut self, bytes: &[u8]) -> Result<()>;
}

/// Decodes and encodes.
pub(super) struct Conversion {
    decoder: Decoder,
    encoder: Encoder,
    pub out: Encoded,
}

impl Conversion {
    pub fn new(options: &Options, target: Option<Format>) -> Self {
        Self {
            decoder: options.decoder(),
            encoder: options.encoder(target),
            out: Encoded::default(),
        }
    }
}

impl Task for Conversion {
    #[inline(always)]
    fn unit(&mut self, bytes: &[u8]) -> Result<()> {
        self.encoder.encode(self.decoder.decode(bytes)?, &mut self.out)
    }
}

pub enum Event {
    /// This many more bytes have been read.
    Read(u64),
    /// A unit is bad or cannot be read. The error has its place.
    Bad(Error),
    /// After a bad unit: nothing from this offset on can be found.
    Lost(u64),
}

/// Hears of each event in the file's order, and ends the work by returning an error.
pub type Watch<'a> = dyn FnMut(Event) -> Result<()> + Send + 'a;

impl Dataset {
    /// Gives `take` all of the good data in order, as `target`. With none, it only checks and counts.
    pub fn convert(
        self,
        target: Option<Format>,
        watch: &mut Watch,
        take: &mut (dyn FnMut(&Encoded) -> Result<()> + Send),
    ) -> Result<Tally> {
        let mut tally = Tally::default();
        run(
            self,
            watch,
            |options| Conversion::new(options, target),
            |task| {
                take(&task.out)?;
                tally += task.out.tally;
                task.out.clear();
                Ok(())
            },
        )?;
        Ok(tally)
    }
}

/// The collector, which serves one chunk after another.
struct Turnstile<C> {
    collect: C,
    next: u64,
    failure: Option<Error>,
}

/// Calls `collect` for each chunk in turn, with the task that worked on it. Stops at the first error.
pub(super) fn run<T: Task>(
    Dataset { options, chunks, .. }: Dataset,
    watch: &mut Watch,
    new_task: impl Fn(&Options) -> T + Sync,
    mut collect: impl FnMut(&mut T) -> Result<()> + Send,
) -> Result<()> {
    let collect = |task: &mut T, events: Vec<Event>| {
        events.into_iter().try_for_each(&mut *watch).and_then(|()| collect(task))
    };
    let source = Mutex::new((chunks, 0..));
    let turnstile = Mutex::new(Turnstile { collect, next: 0, failure: None });
    let turn_changed = Condvar::new();

    let work = || {
        let (mut task, mut chunk) = (new_task(&options), Chunk::new(options.format));
        loop {
            let ticket = {
                let (chunks, tickets) = &mut *source.lock().ok()?;
                chunks.next(&mut chunk).then(|| tickets.next())??
            };
            let events = process(&mut task, &mut chunk, options.format);
            let must_wait = |gate: &mut Turnstile<_>| gate.next != ticket && gate.failure.is_none();
            let mut gate = turn_changed.wait_while(turnstile.lock().ok()?, must_wait).ok()?;
            if gate.failure.is_none() {
                gate.failure = (gate.collect)(&mut task, events).err();
                gate.next += 1;
                turn_changed.notify_all();
            }
            if gate.failure.is_some() {
                return None::<()>;
            }
        }
    };
    // A thread that panics must not leave the others waiting for its turn.
    let guarded = || {
        if catch_unwind(AssertUnwindSafe(work)).is_err() {
            let mut gate = turnstile.lock().unwrap_or_else(PoisonError::into_inner);
            gate.failure = Some(Status::Internal.into());
            turn_changed.notify_all();
        }
    };
    thread::scope(|scope| {
        for _ in (1..options.threads).filter(|_| cfg!(feature = "threads")) {
            // With fewer threads than were asked for, the result is the same.
            let _ = thread::Builder::new().spawn_scoped(scope, guarded);
        }
        guarded();
    });
    turnstile.into_inner().unwrap_or_else(PoisonError::into_inner).failure.map_or(Ok(()), Err)
}

fn process(task: &mut impl Task, chunk: &mut Chunk, format: Format) -> Vec<Event> {
    let mut events = vec![Event::Read(chunk.length())];
    for index in 0..chunk.count() {
        if let Err(error) = task.unit(chunk.unit(index)) {
            events.push(Event::Bad(chunk.locate(index, error)));
        }
    }
    if let Some(error) = chunk.fault.take() {
        let lost = format.record_size().is_none().then(|| Event::Lost(error.offset()));
        events.extend([Event::Bad(error)].into_iter().chain(lost));
    }
    events
}
