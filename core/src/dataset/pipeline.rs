//! Works on a file's chunks in several threads, and collects the results in the file's order.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

use super::{Chunk, Chunks, Decoder, Encoded, Encoder};
use crate::support::{Error, Result, Status};

/// A thread's share of the work. It keeps what it makes of a chunk until that is collected.
pub trait Task {
    fn unit(&mut self, bytes: &[u8]) -> Result<()>;
}

/// Decodes and encodes.
pub struct Conversion {
    pub decoder: Decoder,
    pub encoder: Encoder,
    pub out: Encoded,
}

impl Task for Conversion {
    #[inline(always)]
    fn unit(&mut self, bytes: &[u8]) -> Result<()> {
        self.encoder.encode(self.decoder.decode(bytes)?, &mut self.out)
    }
}

/// A bad unit, with its place.
pub struct Fault {
    pub error: Error,
    /// The units after it, if there are any, cannot be found.
    pub is_last: bool,
}

/// The collector, which serves one chunk after another.
struct Turnstile<C> {
    collect: C,
    next: u64,
    failure: Option<Error>,
}

/// Calls `collect` for each chunk in turn, with the task that worked on it and its bad units.
/// Stops at the first error of `collect`.
pub fn run<T: Task>(
    chunks: Chunks,
    threads: usize,
    new_task: impl Fn() -> T + Sync,
    collect: impl FnMut(&mut T, Vec<Fault>) -> Result<()> + Send,
) -> Result<()> {
    let format = chunks.format();
    let source = Mutex::new((chunks, 0..));
    let turnstile = Mutex::new(Turnstile { collect, next: 0, failure: None });
    let turn_changed = Condvar::new();

    let work = || {
        let (mut task, mut chunk) = (new_task(), Chunk::new(format));
        loop {
            let ticket = {
                let (chunks, tickets) = &mut *source.lock().ok()?;
                chunks.next(&mut chunk).then(|| tickets.next())??
            };
            let faults = process(&mut task, &mut chunk);
            let must_wait = |gate: &mut Turnstile<_>| gate.next != ticket && gate.failure.is_none();
            let mut gate = turn_changed.wait_while(turnstile.lock().ok()?, must_wait).ok()?;
            if gate.failure.is_none() {
                gate.failure = (gate.collect)(&mut task, faults).err();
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
        for _ in 1..threads {
            // With fewer threads than were asked for, the result is the same.
            let _ = thread::Builder::new().spawn_scoped(scope, guarded);
        }
        guarded();
    });
    turnstile.into_inner().unwrap_or_else(PoisonError::into_inner).failure.map_or(Ok(()), Err)
}

fn process(task: &mut impl Task, chunk: &mut Chunk) -> Vec<Fault> {
    let mut faults = Vec::new();
    for index in 0..chunk.count() {
        if let Err(error) = task.unit(chunk.unit(index)) {
            faults.push(Fault { error: chunk.locate(index, error), is_last: false });
        }
    }
    faults.extend(chunk.fault.take().map(|error| Fault { error, is_last: true }));
    faults
}
