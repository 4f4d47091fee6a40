//! Work in several threads, with results in order. Every thread ends before the call does.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

use super::{Error, Result, Status};

/// Runs `work` in this thread and in `threads - 1` others, or as many as can be had.
fn in_threads(threads: usize, work: impl Fn() + Sync) {
    if threads <= 1 {
        return work();
    }
    thread::scope(|scope| {
        (1..threads).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, &work)));
        work();
    });
}

pub fn map<T: Send, U: Send>(
    threads: usize,
    items: Vec<T>,
    work: impl Fn(T) -> U + Sync,
) -> impl Iterator<Item = U> {
    let mut results: Vec<_> = items.iter().map(|_| None).collect();
    let threads = threads.min(items.len());
    let queue = Mutex::new(items.into_iter().zip(&mut results));
    let next = || queue.lock().ok()?.next();
    in_threads(threads, || {
        while let Some((item, result)) = next() {
            *result = Some(work(item));
        }
    });
    drop(queue);
    results.into_iter().flatten()
}

/// The collector, which serves one job after another.
struct Turnstile<C> {
    collect: C,
    next: u64,
    failure: Option<Error>,
}

/// Each thread has a state. It takes a job into that with `claim`, does it with `work`, and hands it in
/// with `collect`, in the order of the claims. Stops at the first error.
pub fn in_order<S, R>(
    threads: usize,
    new_state: impl Fn() -> S + Sync,
    claim: impl FnMut(&mut S) -> bool + Send,
    work: impl Fn(&mut S) -> R + Sync,
    collect: impl FnMut(&mut S, R) -> Result<()> + Send,
) -> Result<()> {
    let source = Mutex::new((claim, 0..));
    let turnstile = Mutex::new(Turnstile { collect, next: 0, failure: None });
    let turn_changed = Condvar::new();

    let serve = || {
        let mut state = new_state();
        loop {
            let ticket = {
                let (claim, tickets) = &mut *source.lock().ok()?;
                claim(&mut state).then(|| tickets.next())??
            };
            let made = work(&mut state);
            let must_wait = |gate: &mut Turnstile<_>| gate.next != ticket && gate.failure.is_none();
            let mut gate = turn_changed.wait_while(turnstile.lock().ok()?, must_wait).ok()?;
            if gate.failure.is_none() {
                gate.failure = (gate.collect)(&mut state, made).err();
                gate.next += 1;
                turn_changed.notify_all();
            }
            if gate.failure.is_some() {
                return None::<()>;
            }
        }
    };
    // A thread that panics must not leave the others waiting for its turn.
    in_threads(threads, || {
        if catch_unwind(AssertUnwindSafe(serve)).is_err() {
            let mut gate = turnstile.lock().unwrap_or_else(PoisonError::into_inner);
            gate.failure = Some(Status::Internal.into());
            turn_changed.notify_all();
        }
    });
    turnstile.into_inner().unwrap_or_else(PoisonError::into_inner).failure.map_or(Ok(()), Err)
}
