//! The header, the built libraries and the examples, as C and C++ programs meet them.

#![cfg(unix)]

#[path = "../common/mod.rs"]
pub mod common;

mod baseline;
mod docs;
mod engine;
mod examples;
mod header;
mod hostile;
mod toolchain;

use std::process::Command;

use toolchain::{Linking, build, scratch, succeed, under_valgrind};

#[test]
fn the_c_tests_pass_linked_both_ways() {
    for linking in [Linking::Shared, Linking::Static] {
        let (program, data) = (build("tests/c/main_job.c", linking), common::data_path(""));
        let report = succeed(Command::new(&program).arg(&data));
        assert!(report.ends_with(" checks passed\n"), "{report}");
        under_valgrind(&program, &[&data], scratch());
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn files_are_synced_and_the_library_can_be_unloaded() {
    let (program, folder) =
        (build("tests/c/plugin_host.c", Linking::AtRunTime), tempfile::tempdir().unwrap());
    succeed(
        Command::new(program)
            .arg(toolchain::libraries().join("librsshogi.so"))
            .current_dir(&folder),
    );
}
