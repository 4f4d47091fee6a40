//! The `rsshogi` command, run in a folder of its own.

mod convert;
mod failures;
mod inspect;
mod sorting;

use std::fs;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::common::data;

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Ran {
    code: i32,
    bytes: Vec<u8>,
    messages: String,
}

impl Ran {
    fn text(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap()
    }
}

impl Folder {
    /// It starts with the samples, and a file of each pack format.
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for name in [
            "sample.psv",
            "sample.hcpe",
            "sample.hcpe3",
            "sample.pack",
            "packs/games.sbinpack",
            "packs/games.sazpack",
        ] {
            folder.write(name.trim_start_matches("packs/"), data(name));
        }
        folder
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    /// `line` is split at spaces, and may end with `< FILE`.
    fn command(&self, line: &str) -> Command {
        let (line, input) = line.split_once(" < ").map_or((line, Stdio::null()), |(line, name)| {
            (line, fs::File::open(self.0.path().join(name)).unwrap().into())
        });
        let mut command = Command::new(env!("CARGO_BIN_EXE_rsshogi"));
        command.args(line.split_whitespace()).current_dir(&self.0).stdin(input);
        command
    }

    #[track_caller]
    fn exits(&self, code: i32, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        let messages = String::from_utf8(output.stderr).unwrap();
        let ran = Ran { code: output.status.code().unwrap(), bytes: output.stdout, messages };
        assert_eq!(ran.code, code, "{line}: {}", ran.messages);
        ran
    }

    #[track_caller]
    fn ok(&self, line: &str) -> Ran {
        self.exits(0, line)
    }
}

#[track_caller]
fn has(text: &str, part: &str) {
    assert!(text.contains(part), "no '{part}' in:\n{text}");
}
