//! The board, moves and packed formats, through the C ABI.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

#[path = "../common/mod.rs"]
pub mod common;

mod allocation;
mod bad_input;
mod board;
mod boards;
mod engine_calls;
mod naive;
mod panics;
mod properties;
mod rules;
mod search;
mod threads;
mod vectors;

#[test]
fn every_tier_passes() {
    common::rerun_on_other_tiers(&[]);
}

#[test]
fn every_call_fits_a_small_stack() {
    let slow = "--skip=mate_within_gives_the_shortest_forced_line";
    common::rerun_on_small_stacks(&["board::", "rules::", "search::", "vectors::", slow]);
}
