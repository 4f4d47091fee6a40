//! Living with the GIL: state that it guards, and long work without it.

use std::cell::{Ref, RefCell, RefMut};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use rsshogi_core::support::Status;

use crate::error::{Result, refuse};

/// PyO3's own borrow flag is atomic, which costs a push and a pop more than the moves do.
pub struct GilCell<T>(RefCell<T>);

// SAFETY: a borrow needs the GIL, which the module declares that it uses, and its guard is not
// `Send`, so it is also dropped under the GIL.
#[allow(unsafe_code)]
unsafe impl<T: Send> Sync for GilCell<T> {}

const BUSY: &str = "the object is in use by another thread";

impl<T> GilCell<T> {
    pub const fn new(value: T) -> Self {
        Self(RefCell::new(value))
    }

    #[inline(always)]
    pub fn read<'a>(&'a self, _: Python<'a>) -> Result<Ref<'a, T>> {
        self.0.try_borrow().or_else(|_| refuse(Status::State, BUSY))
    }

    #[inline(always)]
    pub fn write<'a>(&'a self, _: Python<'a>) -> Result<RefMut<'a, T>> {
        self.0.try_borrow_mut().or_else(|_| refuse(Status::State, BUSY))
    }
}

/// Runs `work` in a thread of its own while this one heeds signals. Ctrl-C sets `stop`.
pub fn interruptible<T: Send>(
    py: Python,
    stop: &AtomicBool,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            thread::Builder::new().spawn_scoped(scope, move || sender.send(work()))?;
            loop {
                match receiver.recv_timeout(Duration::from_millis(50)) {
                    Ok(done) => return Ok(done),
                    // The scope passes the worker's panic on.
                    Err(RecvTimeoutError::Disconnected) => {
                        return Err(crate::error::Failure::from(Status::Internal).into());
                    }
                    Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())
                        .inspect_err(|_| stop.store(true, Ordering::Relaxed))?,
                }
            }
        })
    })
}
