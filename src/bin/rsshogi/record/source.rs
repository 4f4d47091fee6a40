//! The games of some files, and of every record file under some folders.

use std::path::Path;

use encoding_rs::Encoding;
use rsshogi_core::dataset::{self, Content, Origin, RecordFiles, Wanted};
use rsshogi_core::record::Record;
use rsshogi_core::support::Result;

use crate::Progress;

/// The `--encoding` option.
#[derive(clap::Args)]
pub struct EncodingOption {
    /// The encoding of game records, such as utf-8, shift_jis or euc-jp [default: from the bytes]
    #[arg(long, value_name = "NAME", value_parser = encoding_named)]
    #[arg(help_heading = "Game records")]
    pub encoding: Option<&'static Encoding>,
}

fn encoding_named(name: &str) -> Result<&'static Encoding, &'static str> {
    let name = if name.eq_ignore_ascii_case("cp932") { "shift_jis" } else { name };
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or("no such encoding")
}

pub struct Source {
    files: Vec<dataset::Source>,
    encoding: Option<&'static Encoding>,
}

impl Source {
    pub fn open(paths: &[impl AsRef<Path>], option: &EncodingOption) -> Result<Self> {
        let mut files = Vec::new();
        for path in paths.iter().map(AsRef::as_ref) {
            match path.is_dir() {
                true => files.extend(dataset::Source::in_folder(path, Wanted::Records)?.0),
                false => files.push(dataset::Source::new(path, Content::Records, false)?),
            }
        }
        Ok(Self { files, encoding: option.encoding })
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|file| file.path.as_path())
    }

    pub fn progress(&self, action: &'static str) -> Progress {
        Progress::new(action, self.files.iter().map(|file| file.size).sum())
    }

    /// Gives `take` one game at a time, reading no further than it asks.
    pub fn each<E>(
        &self,
        mut take: impl FnMut(Origin, Result<Record>) -> Result<(), E>,
    ) -> Result<(), E> {
        let files = RecordFiles { sources: &self.files, encoding: self.encoding, threads: 0 };
        files.run(Ok, |origin, record, _| take(origin, record))
    }

    /// Gives `take`, in order, what `work` makes of each game, or why it could not be read.
    pub fn run<T: Send, E>(
        &self,
        progress: &Progress,
        work: impl Fn(Record) -> Result<T> + Sync,
        mut take: impl FnMut(Origin, Result<T>) -> Result<(), E>,
    ) -> Result<(), E> {
        let threads = rayon::current_num_threads();
        RecordFiles { sources: &self.files, encoding: self.encoding, threads }.run(
            work,
            |origin, made, size| {
                progress.advance(size);
                take(origin, made)
            },
        )
    }
}
