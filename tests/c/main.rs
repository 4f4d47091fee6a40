//! The header, the built libraries and the examples, as C and C++ programs meet them.

#![cfg(unix)]

#[path = "../common/mod.rs"]
pub mod common;

mod engine;
mod examples;
mod header;
mod toolchain;

use std::process::Command;

use toolchain::{Linking, build, succeed};

#[test]
fn the_c_tests_pass_linked_both_ways() {
    for linking in [Linking::Shared, Linking::Static] {
        let report =
            succeed(Command::new(build("tests/c/main_job.c", linking)).arg(common::data_path("")));
        assert!(report.ends_with(" checks passed\n"), "{report}");
    }
}
