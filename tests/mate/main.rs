//! The mate solver, through the C ABI and the command.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

#[path = "../common/mod.rs"]
pub mod common;

#[cfg(feature = "cli")]
mod command;
mod handle;
mod limits;
mod requests;
mod verdicts;

#[test]
fn every_call_fits_a_small_stack() {
    common::rerun_on_small_stacks(&["requests::"]);
}
