//! A loader's threads. The caller is one of them for as long as it waits for a batch.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use super::plan::{Bench, Plan};
use super::schedule::Schedule;
use super::{Arrays, Place};
use crate::dataset::Tally;
use crate::support::Result;

type Guard<'a> = MutexGuard<'a, Schedule<'static>>;

struct Shared {
    plan: Plan,
    schedule: Mutex<Schedule<'static>>,
    changed: Condvar,
    changes: AtomicUsize,
}

impl Shared {
    fn lock(&self) -> Guard<'_> {
        self.schedule.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut Schedule<'static>)) -> Guard<'_> {
        let mut schedule = self.lock();
        change(&mut schedule);
        self.changes.fetch_add(1, Relaxed);
        self.changed.notify_all();
        schedule
    }

    /// Sleeps only after some microseconds: waking takes as long as the job that is waited for.
    fn wait<'a>(&'a self, schedule: Guard<'a>) -> Guard<'a> {
        const SPINS: usize = 1000;
        let seen = self.changes.load(Relaxed);
        let is_unchanged = || self.changes.load(Relaxed) == seen;
        drop(schedule);
        (0..SPINS).take_while(|_| is_unchanged()).for_each(|_| std::hint::spin_loop());
        self.changed
            .wait_while(self.lock(), |_| is_unchanged())
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Does jobs until `until` gives something.
    fn work<T>(&self, bench: &mut Bench, until: impl Fn(&mut Schedule<'static>) -> Option<T>) -> T {
        let mut schedule = self.lock();
        loop {
            if let Some(outcome) = until(&mut schedule) {
                return outcome;
            }
            let Some(mut job) = schedule.claim(&self.plan) else {
                schedule = self.wait(schedule);
                continue;
            };
            drop(schedule);
            let has_panicked =
                catch_unwind(AssertUnwindSafe(|| job.run(&self.plan, bench))).is_err();
            schedule = self.change(|schedule| schedule.finish(job, has_panicked));
        }
    }
}

pub(super) struct Crew {
    shared: Arc<Shared>,
    threads: usize,
    /// They start with the first batch.
    workers: Option<Vec<JoinHandle<()>>>,
    bench: Bench,
}

/// If the schedule itself panics, no worker is left with the caller's arrays.
struct Stopper<'a>(&'a mut Crew);

impl Drop for Stopper<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            let place = self.0.progress().0;
            self.0.restart(place);
        }
    }
}

impl Crew {
    pub fn new(plan: Plan, threads: usize) -> Self {
        let schedule = Schedule::new(Place::default(), threads, plan.tally).into();
        let shared =
            Arc::new(Shared { plan, schedule, changed: Condvar::new(), changes: 0.into() });
        Self { shared, threads, workers: None, bench: Bench::default() }
    }

    pub fn plan(&self) -> &Plan {
        &self.shared.plan
    }

    pub fn progress(&self) -> (Place, Tally) {
        let schedule = self.shared.lock();
        (schedule.place, schedule.tally)
    }

    #[allow(unsafe_code)]
    pub fn fill(&mut self, count: usize, arrays: Arrays) -> Result<usize> {
        let (before, stopper) = (self.progress().0, Stopper(self));
        let Self { shared, threads, workers, bench } = &mut *stopper.0;
        // SAFETY: the arrays are in the schedule, or in a job that it counts, only until `take_order`
        // gives a number, or until the stopper has joined the workers and replaced the schedule.
        let arrays = unsafe { std::mem::transmute::<Arrays<'_>, Arrays<'static>>(arrays) };
        drop(shared.change(|schedule| schedule.order(count, arrays, &shared.plan)));
        workers.get_or_insert_with(|| {
            let start = |shared: Arc<Shared>| {
                let work = move || {
                    shared.work(&mut Bench::default(), |schedule| schedule.is_stopped.then_some(()))
                };
                // With fewer threads than were asked for, the batches are the same.
                thread::Builder::new().name("rsshogi-loader".into()).spawn(work).ok()
            };
            (1..*threads).filter_map(|_| start(Arc::clone(shared))).collect()
        });
        shared.work(bench, |schedule| {
            let filled = schedule.take_order()?;
            let failure = schedule.failure.clone().inspect(|_| schedule.place = before);
            Some(failure.map_or(Ok(filled), Err))
        })
    }

    fn stop(&mut self) {
        drop(self.shared.change(|schedule| schedule.is_stopped = true));
        self.workers.take().into_iter().flatten().for_each(|worker| drop(worker.join()));
    }

    pub fn restart(&mut self, place: Place) {
        self.stop();
        let mut schedule = self.shared.lock();
        *schedule = Schedule::new(place, self.threads, schedule.tally);
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        self.stop();
    }
}
