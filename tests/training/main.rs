//! Training formats, labels and network inputs through the C ABI, and the command.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

#[path = "../common/mod.rs"]
pub mod common;

mod files;

mod appending;
mod arguments;
mod damage;
mod engine_features;
mod features;
mod fields;
mod labels;
mod loader;
mod packs;
mod refusals;
mod streams;
mod symmetry;

#[cfg(feature = "cli")]
mod command;

#[test]
fn every_tier_passes() {
    common::rerun_on_other_tiers(&[
        "damage::a_file",
        "features::",
        "loader::nnue",
        "loader::dlshogi",
    ]);
}

#[test]
fn every_call_fits_a_small_stack() {
    common::rerun_on_small_stacks(&[
        "features::",
        "fields::",
        "labels::",
        "loader::ranks",
        "packs::",
        "streams::",
        "symmetry::",
    ]);
}
