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

#[test]
#[cfg(all(feature = "cli", target_os = "linux", target_env = "gnu"))]
fn a_write_that_is_lost_on_its_way_to_the_disk_fails_the_command() {
    let folder = common::Folder::with(&[]);
    let (source, disk) = (toolchain::project().join("tests/c/failing_disk.c"), folder.path("so"));
    succeed(toolchain::compiler(false).args(["-shared", "-fPIC", "-o"]).arg(&disk).arg(source));
    let sample = common::data("sample.psv");
    // The failure is met by the commit, and then by a later write.
    for megabytes in [6, 20] {
        folder.write("in.psv", sample.repeat((megabytes << 20) / sample.len()));
        folder.write("out.psv", "older");
        let ran =
            folder.command("convert in.psv out.psv").env("LD_PRELOAD", &disk).output().unwrap();
        assert_eq!(ran.status.code(), Some(1));
        common::has(str::from_utf8(&ran.stderr).unwrap(), "out.psv: Input/output error");
        assert_eq!((folder.read("out.psv"), folder.file_count()), (b"older".into(), 3));
    }
}
