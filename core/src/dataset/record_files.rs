//! The games of some record files and archives, in order.

use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::Source;
use crate::record::{Games, MAX_BYTES, Record};
use crate::support::{Error, Input, Result, parallel};

/// Small files are read this many bytes at a time, in parallel. A larger one goes game by game.
const BATCH_BYTES: u64 = 4 << 20;
/// The least that a file counts for, since its games take room too.
const LEAST_BYTES: u64 = 1 << 10;
/// How much larger a compressed record is taken to be.
const UNPACKING: u64 = 16;

/// Which game of which file.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    /// A member of an archive is below the archive's path.
    pub path: &'a Path,
    /// From 1.
    pub game: u64,
}

impl Origin<'_> {
    /// `game.kif:41: ply 27: ...`, or `games.csa: game 2: ...` for a fault that has no line.
    pub fn name(self, error: Error) -> Error {
        let (name, line) = (Input::name_of(self.path), error.line());
        match error.message().strip_prefix(&format!("line {line}: ")) {
            Some(cause) => {
                Error::new(error.status(), format!("{name}:{line}: {cause}")).at_line(line)
            }
            None if self.game > 1 => error.context(format_args!("{name}: game {}", self.game)),
            None => error.context(name),
        }
    }
}

/// A file in a batch.
struct File {
    path: PathBuf,
    /// Those of a member of an archive.
    bytes: Option<Result<Vec<u8>>>,
    /// On the disk, for progress.
    size: u64,
}

pub struct RecordFiles<'a> {
    pub sources: &'a [Source],
    pub encoding: Option<&'static Encoding>,
    /// With 0, nothing is read before it is asked for.
    pub threads: usize,
}

impl RecordFiles<'_> {
    /// Gives `take`, in order, what `work` makes of each game or why it could not be read, and how many
    /// more bytes of the files that accounts for.
    pub fn run<T: Send, E>(
        &self,
        work: impl Fn(Record) -> Result<T> + Sync,
        mut take: impl FnMut(Origin, Result<T>, u64) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut batch, mut weight) = (Vec::new(), 0);
        let mut add = |file: Option<(File, u64)>| {
            let more = file.as_ref().map_or(BATCH_BYTES, |(_, more)| LEAST_BYTES.max(*more));
            if weight + more > BATCH_BYTES {
                weight = 0;
                self.read_batch(std::mem::take(&mut batch), &work, &mut take)?;
            }
            weight += more;
            batch.extend(file.map(|(file, _)| file));
            if self.threads > 0 {
                Ok(())
            } else {
                self.read_batch(std::mem::take(&mut batch), &work, &mut take)
            }
        };
        for source in self.sources {
            #[cfg(feature = "archives")]
            if crate::support::members::is_archive(&source.path) {
                add_members(source, |file, weight| add(Some((file, weight))))?;
                continue;
            }
            let growth = if source.is_plain() { 1 } else { UNPACKING };
            let weight = source
                .size
                .map_or(BATCH_BYTES, |size| size.saturating_mul(growth).min(BATCH_BYTES));
            add(Some((
                File { path: source.path.clone(), bytes: None, size: source.size.unwrap_or(0) },
                weight,
            )))?;
        }
        add(None)
    }

    fn read_batch<T: Send, E>(
        &self,
        batch: Vec<File>,
        work: &(impl Fn(Record) -> Result<T> + Sync),
        take: &mut impl FnMut(Origin, Result<T>, u64) -> Result<(), E>,
    ) -> Result<(), E> {
        if batch.len() == 1 || self.threads <= 1 {
            return batch.into_iter().try_for_each(|File { path, bytes, size }| {
                let bytes = bytes.unwrap_or_else(|| load_file(&path, MAX_BYTES));
                self.read(bytes, size, |game, record, size| {
                    take(Origin { path: &path, game }, record.and_then(work), size)
                })
            });
        }
        let done = parallel::map(self.threads, batch, |File { path, bytes, size }| {
            let limit = (4 * UNPACKING * size.max(LEAST_BYTES)) as usize;
            let is_member = bytes.is_some();
            let bytes = bytes.unwrap_or_else(|| load_file(&path, limit));
            // It unpacks to far more than its size let on, so it is read alone.
            if !is_member && bytes.as_ref().is_ok_and(|bytes| bytes.len() > limit) {
                return Err(File { path, bytes: None, size });
            }
            let mut games = Vec::new();
            let Ok(()) = self.read(bytes, size, |game, record, size| {
                games.push((game, record.and_then(work), size));
                Ok::<_, std::convert::Infallible>(())
            });
            Ok((path, games))
        });
        for file in done {
            match file {
                Ok((path, games)) => games.into_iter().try_for_each(|(game, made, size)| {
                    take(Origin { path: &path, game }, made, size)
                })?,
                Err(file) => self.read_batch(vec![file], work, take)?,
            }
        }
        Ok(())
    }

    /// Shows `take` each game with its number and its share of `size`.
    fn read<E>(
        &self,
        bytes: Result<Vec<u8>>,
        size: u64,
        mut take: impl FnMut(u64, Result<Record>, u64) -> Result<(), E>,
    ) -> Result<(), E> {
        let games = bytes
            .as_deref()
            .map_err(Error::clone)
            .and_then(|bytes| Games::new(bytes, self.encoding));
        let (mut games, mut counted) = match games {
            Ok(games) => (games, 0),
            Err(error) => return take(1, Err(error), size),
        };
        for game in 1.. {
            let Some(record) = games.next() else { break };
            let read = (games.fraction_read() * size as f64) as u64;
            take(game, record, read - std::mem::replace(&mut counted, read))?;
        }
        Ok(())
    }
}

/// Reads one byte past `limit` at most.
fn load(input: impl Read, size: u64, limit: usize) -> Result<Vec<u8>> {
    Games::check_size(size)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(limit.min(size as usize) + 1)?;
    input.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn load_file(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let input = Input::open(path)?;
    let size = input.size.unwrap_or(0);
    load(input, size, limit)
}

/// Gives `add` each record file of an archive with its weight, and last any fault of the archive itself.
#[cfg(feature = "archives")]
fn add_members<E>(
    source: &Source,
    mut add: impl FnMut(File, u64) -> Result<(), E>,
) -> Result<(), E> {
    use crate::support::compression::Compression;
    use crate::support::{Status, members};

    let (mut outcome, mut count, mut counted) = (Ok(()), 0, 0);
    let read = members::each_in_archive(&source.path, |name, content, taken| {
        if super::sources::is_record_file(name) {
            let bytes =
                load(content, 0, MAX_BYTES).and_then(|bytes| match Compression::of_path(name) {
                    Some(compression) => load(compression.unpack(&bytes[..])?, 0, MAX_BYTES),
                    None => Ok(bytes),
                });
            let weight = bytes.as_ref().map_or(0, |bytes| bytes.len() as u64);
            let size = taken - std::mem::replace(&mut counted, taken);
            outcome = add(File { path: source.path.join(name), bytes: Some(bytes), size }, weight);
            count += 1;
        }
        outcome.is_ok()
    });
    outcome?;
    let cause = "the archive has no KIF, KI2, CSA, JKF or SFEN file; only those are read from one";
    match read.err().or_else(|| (count == 0).then(|| Error::new(Status::NotFound, cause))) {
        Some(error) => add(File { path: source.path.clone(), bytes: Some(Err(error)), size: 0 }, 0),
        None => Ok(()),
    }
}
