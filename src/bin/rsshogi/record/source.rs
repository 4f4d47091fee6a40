//! The games of a file, or of every record file under a folder.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use rayon::prelude::*;
use rsshogi_core::record::{Games, MAX_BYTES, Record};
use rsshogi_core::support::{Error, Result, Status};

use crate::format::Format;
use crate::input::{Input, is_standard};
use crate::progress::Progress;

/// Small files are read this many bytes at a time, in parallel. A larger one goes game by game.
const BATCH_BYTES: u64 = 4 << 20;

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

/// Which game of which file.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub path: &'a Path,
    /// From 1.
    pub game: u64,
}

impl Origin<'_> {
    /// `game.kif:41: ply 27: ...`, or `games.csa: game 2: ...` for a fault that has no line.
    pub fn name(self, error: Error) -> Error {
        let (name, line) = (Input::name_of(self.path), error.line());
        match error.message().strip_prefix(&format!("line {line}: ")) {
            Some(cause) => Error::new(error.status(), format!("{name}:{line}: {cause}")),
            None if self.game > 1 => error.context(format_args!("{name}: game {}", self.game)),
            None => error.context(name),
        }
    }
}

pub struct Source {
    /// Each with its size, in the order of their names.
    files: Vec<(PathBuf, Option<u64>)>,
    encoding: Option<&'static Encoding>,
}

impl Source {
    pub fn open(path: &Path, option: &EncodingOption) -> Result<Self> {
        let mut files = Vec::new();
        if path.is_dir() {
            find_files(path, &mut files)?;
            if files.is_empty() {
                let cause = "the folder has no KIF, KI2, CSA, JKF or SFEN file, and only game records are \
                             read from a folder; name other files one by one, and unpack compressed ones";
                return Err(Error::new(Status::NotFound, cause).context(path.display()));
            }
        } else {
            files.push((path.to_owned(), Input::size_of(path)?));
        }
        Ok(Self { files, encoding: option.encoding })
    }

    pub fn paths(&self) -> impl ExactSizeIterator<Item = &Path> {
        self.files.iter().map(|(path, _)| path.as_path())
    }

    pub fn progress(&self, action: &'static str) -> Progress {
        Progress::new(action, self.files.iter().map(|&(_, size)| size).sum())
    }

    /// Gives `take` one game at a time, reading no further than it asks.
    pub fn each<E>(
        &self,
        mut take: impl FnMut(Origin, Result<Record>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.paths().try_for_each(|path| self.read(path, &Progress::hidden(), &mut take))
    }

    /// Gives `take`, in order, what `work` makes of each game, or why it could not be read.
    pub fn run<T: Send, E>(
        &self,
        progress: &Progress,
        work: impl Fn(Record) -> Result<T> + Sync,
        mut take: impl FnMut(Origin, Result<T>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut rest = &self.files[..];
        while !rest.is_empty() {
            let mut bytes = 0;
            let fits = |(_, size): &&(_, Option<u64>)| {
                bytes += size.unwrap_or(BATCH_BYTES);
                bytes < BATCH_BYTES
            };
            let batch;
            (batch, rest) = rest.split_at(rest.iter().take_while(fits).count().max(1));
            if let [(path, _)] = batch {
                self.read(path, progress, |origin, game| take(origin, game.and_then(&work)))?;
                continue;
            }
            let read_whole = |(path, _): &'_ (PathBuf, _)| {
                let mut games = Vec::new();
                let Ok(()) = self.read(path, progress, |origin, game| {
                    games.push((origin.game, game.and_then(&work)));
                    Ok::<_, std::convert::Infallible>(())
                });
                games
            };
            let done: Vec<_> = batch.par_iter().map(read_whole).collect();
            for ((path, _), games) in batch.iter().zip(done) {
                games.into_iter().try_for_each(|(game, made)| take(Origin { path, game }, made))?;
            }
        }
        Ok(())
    }

    fn read<E>(
        &self,
        path: &Path,
        progress: &Progress,
        mut take: impl FnMut(Origin, Result<Record>) -> Result<(), E>,
    ) -> Result<(), E> {
        let first = Origin { path, game: 1 };
        let bytes = match load(path) {
            Ok(bytes) => bytes,
            Err(error) => return take(first, Err(error)),
        };
        let mut counted = 0;
        match Games::new(&bytes, self.encoding) {
            Err(error) => take(first, Err(error))?,
            Ok(mut games) => {
                for game in 1.. {
                    let Some(record) = games.next() else { break };
                    take(Origin { path, game }, record)?;
                    let read = (games.fraction_read() * bytes.len() as f64) as u64;
                    progress.advance(read - std::mem::replace(&mut counted, read));
                }
            }
        }
        progress.advance(bytes.len() as u64 - counted);
        Ok(())
    }
}

/// Its errors do not name the file.
fn load(path: &Path) -> Result<Vec<u8>> {
    let input: Box<dyn Read> = if is_standard(path) {
        Box::new(std::io::stdin())
    } else {
        let file = File::open(path)?;
        Games::check_size(file.metadata()?.len())?;
        Box::new(file)
    };
    let mut bytes = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Passes over hidden files, other extensions, and links to folders, which can form a circle.
fn find_files(folder: &Path, files: &mut Vec<(PathBuf, Option<u64>)>) -> Result<()> {
    let failed = |cause| Error::from(cause).context(folder.display());
    let mut entries: Vec<_> = fs::read_dir(folder).and_then(Iterator::collect).map_err(failed)?;
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    for entry in
        entries.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
    {
        let path = entry.path();
        if entry.file_type().map_err(failed)?.is_dir() {
            find_files(&path, files)?;
        } else if Format::of_path(&path).is_some_and(Format::is_record)
            // One that cannot be measured is listed, so that reading it reports why.
            && let Some(size) = Input::size_of(&path).unwrap_or(Some(0))
        {
            files.push((path, Some(size)));
        }
    }
    Ok(())
}
