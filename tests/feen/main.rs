//! FEEN through the C ABI, and the command.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

#[path = "../common/mod.rs"]
pub mod common;

#[cfg(feature = "cli")]
mod command;
mod editing;
mod vectors;

use std::ptr::null_mut;

use common::*;
use rsshogi::ffi::feen::*;
use rsshogi::ffi::library::*;

/// A handle that frees itself.
#[derive(Debug)]
struct Feen(*mut rsshogi_feen);

impl Feen {
    fn make(
        call: impl FnOnce(*mut *mut rsshogi_feen, *mut rsshogi_error) -> i32,
    ) -> Result<Self, Failure> {
        let mut feen = null_mut();
        detailed(|error| call(&mut feen, error)).map(|_| Self(feen))
    }

    fn parse(text: impl AsRef<[u8]>) -> Result<Self, Failure> {
        let text = text.as_ref();
        Self::make(|out, error| unsafe {
            rsshogi_feen_parse(text.as_ptr().cast(), text.len(), out, error)
        })
    }

    fn repair(text: &[u8]) -> Result<Self, Failure> {
        Self::make(|out, error| unsafe {
            rsshogi_feen_parse_repairing(text.as_ptr().cast(), text.len(), out, error)
        })
    }

    fn new(shape: &[u32]) -> Result<Self, Failure> {
        Self::make(|out, error| unsafe {
            rsshogi_feen_new(shape.as_ptr(), shape.len(), out, error)
        })
    }

    fn text(&self) -> String {
        text_out(|out, capacity| unsafe { rsshogi_feen_to_string(self.0, out, capacity) }).unwrap()
    }

    fn shape(&self) -> Vec<u32> {
        counted_out(|out, capacity| unsafe { rsshogi_feen_shape(self.0, out, capacity) })
    }

    fn squares(&self) -> Vec<i32> {
        counted_out(|out, capacity| unsafe { rsshogi_feen_squares(self.0, out, capacity) })
    }

    fn hand(&self, side: i32) -> Vec<(i32, i32)> {
        let hand =
            counted_out(|out, capacity| unsafe { rsshogi_feen_hand(self.0, side, out, capacity) });
        hand.iter().map(|held| (held.piece, held.count)).collect()
    }
}

impl Drop for Feen {
    fn drop(&mut self) {
        unsafe { rsshogi_feen_free(self.0) }
    }
}

#[test]
fn every_call_fits_a_small_stack() {
    common::rerun_on_small_stacks(&["editing::", "vectors::"]);
}
