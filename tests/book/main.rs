//! Opening books through the C ABI, and the command.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

#[path = "../common/mod.rs"]
pub mod common;

mod handles;

#[cfg(feature = "cli")]
mod command;
mod damage;
mod dialects;
mod linked;
#[cfg(feature = "cli")]
mod making;
mod searching;
mod vectors;
mod writing;

#[test]
fn every_call_fits_a_small_stack() {
    common::rerun_on_small_stacks(&["vectors::", "writing::", "linked::s"]);
}
