//! What users wrote against a release, or stored with it, still works. `freeze.sh` makes the fixtures.

#![cfg(feature = "cli")]
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

#[path = "../common/mod.rs"]
pub mod common;

mod flags;

use std::fs;
use std::path::{Path, PathBuf};

use common::*;
use rsshogi::ffi::{board::rsshogi_board_hash, keys::rsshogi_board_keys};

fn entries(folder: &Path) -> Vec<PathBuf> {
    let paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    paths
}

#[test]
fn its_files_open_and_its_commands_print_the_same() {
    for release in entries(&data_path("releases")) {
        let folder = Folder::with(&[]);
        for file in entries(&release.join("stored")) {
            fs::copy(&file, folder.path("").join(file.file_name().unwrap())).unwrap();
        }
        let transcript = fs::read_to_string(release.join("commands.txt")).unwrap();
        let runs: Vec<_> = transcript.split("$ rsshogi ").skip(1).collect();
        assert!(!runs.is_empty());
        for (line, printed) in runs.iter().map(|run| run.split_once('\n').unwrap()) {
            assert_eq!(folder.ok(line).text(), printed, "{line}");
        }
    }
}

#[test]
fn its_hashes_keep_their_values() {
    for release in entries(&data_path("releases")) {
        let hashes = fs::read_to_string(release.join("hashes.tsv")).unwrap();
        assert!(!hashes.is_empty());
        for line in hashes.lines() {
            let sfen = line.split('\t').next().unwrap();
            let board = Board::from(sfen);
            let hash = value_out(|out| unsafe { rsshogi_board_hash(board.0, out) }).unwrap();
            let keys = value_out(|out| unsafe { rsshogi_board_keys(board.0, out) }).unwrap();
            assert_eq!(format!("{sfen}\t{hash:016x}\t{:016x}", keys.board), line);
        }
    }
}
