//! A temporary folder, and the `rsshogi` command run in it.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::data;

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub bytes: Vec<u8>,
    pub messages: String,
}

impl Ran {
    pub fn text(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap()
    }
}

impl Folder {
    pub fn with(data_files: &[&str]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for name in data_files {
            folder.write(name.rsplit('/').next().unwrap(), data(name));
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

#[cfg(feature = "cli")]
impl Folder {
    /// `line` is split at spaces, but not within quotes, and may end with `< FILE`.
    pub fn command(&self, line: &str) -> Command {
        let (line, input) = line.split_once(" < ").map_or((line, Stdio::null()), |(line, name)| {
            (line, fs::File::open(self.path(name)).unwrap().into())
        });
        let mut command = Command::new(env!("CARGO_BIN_EXE_rsshogi"));
        let parts = line.split('"').enumerate();
        let words = parts.flat_map(|(at, part)| part.split(move |c| c == ' ' && at % 2 == 0));
        command.args(words.filter(|word| !word.is_empty())).current_dir(&self.0).stdin(input);
        command
    }

    #[track_caller]
    pub fn exits(&self, code: i32, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        let messages = String::from_utf8(output.stderr).unwrap();
        let ran = Ran { code: output.status.code().unwrap(), bytes: output.stdout, messages };
        assert_eq!(ran.code, code, "{line}: {}", ran.messages);
        ran
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> Ran {
        self.exits(0, line)
    }
}

#[track_caller]
pub fn has(text: &str, part: &str) {
    assert!(text.contains(part), "no '{part}' in:\n{text}");
}
