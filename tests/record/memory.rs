//! A call that runs out of memory gives a status. An abort would end this whole program.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;

use rsshogi::ffi::usi::*;

use crate::handle::*;

const LARGE: usize = 32 << 10;

thread_local! {
    /// How many more large allocations this thread is granted.
    static GRANTED: Cell<usize> = const { Cell::new(usize::MAX) };
}

struct Rationing;

impl Rationing {
    fn grants(size: usize) -> bool {
        size < LARGE || GRANTED.replace(GRANTED.get().saturating_sub(1)) > 0
    }
}

unsafe impl GlobalAlloc for Rationing {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if Self::grants(layout.size()) { unsafe { System.alloc(layout) } } else { null_mut() }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if Self::grants(layout.size()) {
            unsafe { System.alloc_zeroed(layout) }
        } else {
            null_mut()
        }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Rationing = Rationing;

/// Refuses each large allocation of `call` in turn.
#[track_caller]
fn starve(call: impl Fn() -> i32) {
    for granted in 0.. {
        GRANTED.set(granted);
        let status = call();
        GRANTED.set(usize::MAX);
        if status != RSSHOGI_ERROR_OUT_OF_MEMORY {
            return assert!(status >= 0 && granted > 0, "{status} with {granted} allocations");
        }
    }
}

fn long_game() -> String {
    "position startpos moves".to_owned() + &" 5i5h 5a5b 5h5i 5b5a".repeat(5000)
}

#[test]
fn records_are_read_and_written() {
    let long = "あ".repeat(LARGE);
    let wordy =
        Record::read(&format!("先手：{long}\n{long}：a\n備考：{long}\n▲７六歩\n*{long}\n&{long}"));
    let served = format!(
        "N+{long}\nN-b\n$NOTE:{long}\\n\n'black_rate:{long}:1\n+7776FU\n'summary:x:{long} win:b lose"
    );
    let fouled = long_game()[..10_023].replace("moves", "moves 7g7e 3c3d");
    let records = [(wordy, true), (Record::read(&served), false), (Record::read(&fouled), true)];
    for (record, has_no_escapes) in records {
        for (format, flags) in [(KIF, 0), (KIF, 1), (KI2, 0), (CSA, 0), (CSA, 1), (JKF, 0)] {
            let bytes = record.write(format, flags).unwrap().0;
            if bytes.len() >= LARGE {
                starve(|| unsafe {
                    rsshogi_record_write(record.0, format, flags, null_mut(), 0, null_mut())
                });
            }
            // serde_json unescapes with allocations of its own.
            if format != JKF || has_no_escapes {
                starve(|| {
                    Record::all(&bytes).remove(0).map_or_else(|failure| failure.status, |_| 0)
                });
            }
        }
    }
}

#[test]
fn usi_lines_are_read_and_written() {
    let texts =
        [long_game().into_bytes(), [b"info string ".into(), b"\x82\xa0".repeat(LARGE)].concat()];
    for text in texts {
        let line = Cell::new(null_mut());
        starve(|| unsafe {
            rsshogi_usi_parse(text.as_ptr().cast(), text.len(), line.as_ptr(), null_mut())
        });
        starve(|| unsafe { rsshogi_usi_to_string(line.get(), null_mut(), 0, null_mut()) });
        unsafe { rsshogi_usi_free(line.get()) };
    }
}

/// A replay lists its way from the start, which past 4,096 plies is a large allocation each time.
#[test]
fn stepping_through_ten_thousand_plies_replays_nothing() {
    let record = Record::read(&long_game());
    let look = |node| unsafe {
        assert!(
            rsshogi_record_node_to_text(record.0, node, RSSHOGI_NOTATION_KI2, null_mut(), 0) > 0
        );
        assert!(record.sfen(node).ends_with(&format!(" {}", node + 1)));
    };
    // Enough for one history to double until it holds the game.
    GRANTED.set(32);
    (1..=10_000).chain((1..10_000).rev()).for_each(look);
    GRANTED.set(usize::MAX);
}
