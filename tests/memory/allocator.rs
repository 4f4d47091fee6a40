//! An allocator that counts, and fails on request.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;

use rsshogi::ffi::library::RSSHOGI_ERROR_OUT_OF_MEMORY;

/// The manual lets a smaller allocation abort.
const LARGE: usize = 1024;

thread_local! {
    /// How many more large allocations succeed.
    static ALLOWED: Cell<Option<usize>> = const { Cell::new(None) };
    static BYTES: Cell<usize> = const { Cell::new(0) };
}

struct Failing;

unsafe impl GlobalAlloc for Failing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match ALLOWED.get().filter(|_| layout.size() >= LARGE) {
            Some(0) => return null_mut(),
            Some(allowed) => ALLOWED.set(Some(allowed - 1)),
            None => {}
        }
        BYTES.set(BYTES.get() + layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Failing = Failing;

/// Runs out of memory at each large allocation of `calls` in turn, until there is enough for all.
/// `calls` returns the first bad status, and must allocate nothing large itself.
#[track_caller]
pub fn survives(mut calls: impl FnMut() -> Result<(), i32>) {
    for allowed in 0.. {
        ALLOWED.set(Some(allowed));
        let outcome = calls();
        ALLOWED.set(None);
        match outcome {
            Ok(()) => return assert!(allowed > 0, "nothing large was allocated"),
            Err(status) => assert_eq!(status, RSSHOGI_ERROR_OUT_OF_MEMORY),
        }
    }
}

/// All the bytes that `calls` asks for, freed or not.
pub fn bytes_allocated(calls: impl FnOnce()) -> usize {
    let before = BYTES.get();
    calls();
    BYTES.get() - before
}

pub fn check(status: i32) -> Result<i32, i32> {
    if status < 0 { Err(status) } else { Ok(status) }
}

/// A handle that frees itself.
pub struct Owned<T>(pub *mut T, unsafe extern "C" fn(*mut T));

impl<T> Owned<T> {
    /// From a call with an out-parameter. The handle is NULL if the call gives none.
    pub fn new(
        free: unsafe extern "C" fn(*mut T),
        open: impl FnOnce(*mut *mut T) -> i32,
    ) -> Result<Self, i32> {
        let mut handle = null_mut();
        check(open(&mut handle)).map(|_| Self(handle, free))
    }

    /// From a call that returns NULL for lack of memory.
    pub fn of(free: unsafe extern "C" fn(*mut T), handle: *mut T) -> Result<Self, i32> {
        if handle.is_null() { Err(RSSHOGI_ERROR_OUT_OF_MEMORY) } else { Ok(Self(handle, free)) }
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        unsafe { self.1(self.0) }
    }
}
