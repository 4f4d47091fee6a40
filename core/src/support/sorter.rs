//! Sorts more data than fits in memory: sorted runs go to a file, and are merged.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::PathBuf;

use super::{Error, Result, Status};

/// The least that is read from a run at a time, which decides how many are merged at once.
const MIN_READ: usize = 32 << 10;
const MAX_READ: usize = 1 << 20;
const WRITE_BUFFER: usize = 64 << 10;

/// What a sort may use.
#[derive(Clone, Debug)]
pub struct Workspace {
    pub memory: usize,
    /// The files put here have no name, so none is ever left behind.
    pub folder: PathBuf,
}

impl Workspace {
    pub fn file(&self) -> Result<BufWriter<File>> {
        let file = tempfile::tempfile_in(&self.folder).map_err(|cause| self.error(cause))?;
        Ok(BufWriter::with_capacity(WRITE_BUFFER, file))
    }

    pub fn error(&self, cause: io::Error) -> Error {
        Error::from(cause).context(format_args!("a temporary file in {}", self.folder.display()))
    }
}

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    start: u32,
    length: u32,
}

impl Entry {
    fn of(self, bytes: &[u8]) -> &[u8] {
        &bytes[self.start as usize..][..self.length as usize]
    }

    #[inline(always)]
    fn compare(self, other: Self, bytes: &[u8]) -> Ordering {
        self.key.cmp(&other.key).then_with(|| self.of(bytes).cmp(other.of(bytes)))
    }
}

/// Orders values by their key and then by their bytes.
pub struct Sorter {
    workspace: Workspace,
    entries: Vec<Entry>,
    bytes: Vec<u8>,
    spilled: Option<Runs>,
    sort: fn(&mut [Entry], &[u8]),
}

/// Makes room for `more` items by doubling, but not past `limit` unless they need it.
fn grow<T>(items: &mut Vec<T>, more: usize, limit: usize) -> Result<(), Status> {
    let needed = items.len() + more;
    if needed > items.capacity() {
        items.try_reserve_exact((2 * needed).min(limit).max(needed) - items.len())?;
    }
    Ok(())
}

impl Sorter {
    pub fn new(workspace: Workspace) -> Self {
        let sort = |entries: &mut [Entry], bytes: &[u8]| {
            entries.sort_unstable_by(|a, b| a.compare(*b, bytes));
        };
        Self { workspace, entries: Vec::new(), bytes: Vec::new(), spilled: None, sort }
    }

    /// For the command only: the library starts no threads in its host.
    #[cfg(feature = "cli")]
    pub fn parallel(workspace: Workspace) -> Self {
        use rayon::slice::ParallelSliceMut;
        let sort = |entries: &mut [Entry], bytes: &[u8]| {
            entries.par_sort_unstable_by(|a, b| a.compare(*b, bytes));
        };
        Self { sort, ..Self::new(workspace) }
    }

    /// The value is the parts joined.
    #[inline]
    pub fn push(&mut self, key: u64, parts: &[&[u8]]) -> Result<()> {
        // A record is about three times as long as its entry.
        let max_entries = self.workspace.memory / 4 / size_of::<Entry>();
        let max_bytes = (self.workspace.memory / 4 * 3).min(u32::MAX as usize);
        let length = parts.iter().map(|part| part.len()).sum();
        if self.entries.len() >= max_entries || self.bytes.len() + length > max_bytes {
            self.spill()?;
        }
        grow(&mut self.entries, 1, max_entries)?;
        grow(&mut self.bytes, length, max_bytes)?;
        self.entries.push(Entry { key, start: self.bytes.len() as u32, length: length as u32 });
        parts.iter().for_each(|part| self.bytes.extend_from_slice(part));
        Ok(())
    }

    fn sort(&mut self) {
        (self.sort)(&mut self.entries, &self.bytes);
    }

    fn spill(&mut self) -> Result<()> {
        self.sort();
        let runs = match &mut self.spilled {
            Some(runs) => runs,
            none => none.insert(Runs::new(&self.workspace)?),
        };
        for entry in self.entries.drain(..) {
            runs.put(entry.key, entry.of(&self.bytes))
                .map_err(|cause| self.workspace.error(cause))?;
        }
        runs.end_run();
        self.bytes.clear();
        Ok(())
    }

    /// Shows `visit` every key and value, in order.
    pub fn finish(mut self, mut visit: impl FnMut(u64, &[u8]) -> Result<()>) -> Result<()> {
        if self.spilled.is_none() {
            self.sort();
            return self
                .entries
                .iter()
                .try_for_each(|entry| visit(entry.key, entry.of(&self.bytes)));
        }
        self.spill()?;
        drop((self.entries, self.bytes));
        let (workspace, mut runs) = (self.workspace, self.spilled.ok_or(Status::Internal)?);
        let at_once = (workspace.memory / MIN_READ).max(2);
        loop {
            let file =
                runs.file.into_inner().map_err(|cause| workspace.error(cause.into_error()))?;
            if runs.spans.len() <= at_once {
                return merge(&file, &runs.spans, &workspace, visit);
            }
            let mut longer = Runs::new(&workspace)?;
            for group in runs.spans.chunks(at_once) {
                merge(&file, group, &workspace, |key, value| {
                    longer.put(key, value).map_err(|cause| workspace.error(cause))
                })?;
                longer.end_run();
            }
            runs = longer;
        }
    }
}

/// Sorted runs, one after another in a file.
struct Runs {
    file: BufWriter<File>,
    length: u64,
    spans: Vec<Range<u64>>,
}

impl Runs {
    fn new(workspace: &Workspace) -> Result<Self> {
        Ok(Self { file: workspace.file()?, length: 0, spans: Vec::new() })
    }

    #[inline]
    fn put(&mut self, key: u64, value: &[u8]) -> io::Result<()> {
        self.length += 12 + value.len() as u64;
        self.file.write_all(&key.to_le_bytes())?;
        self.file.write_all(&(value.len() as u32).to_le_bytes())?;
        self.file.write_all(value)
    }

    fn end_run(&mut self) {
        self.spans.push(self.spans.last().map_or(0, |span| span.end)..self.length);
    }
}

/// A part of a file that others read too.
struct Span<'a>(&'a File, Range<u64>);

impl Read for Span<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(file, left) = self;
        file.seek(SeekFrom::Start(left.start))?;
        let count = file.take(left.end - left.start).read(buffer)?;
        left.start += count as u64;
        Ok(count)
    }
}

/// Reads a run's next value and returns its key.
#[inline]
fn read_next(run: &mut BufReader<Span>, value: &mut Vec<u8>) -> io::Result<Option<u64>> {
    if run.buffer().is_empty() && run.get_ref().1.is_empty() {
        return Ok(None);
    }
    let (mut key, mut length) = ([0; 8], [0; 4]);
    run.read_exact(&mut key)?;
    run.read_exact(&mut length)?;
    value.resize(u32::from_le_bytes(length) as usize, 0);
    run.read_exact(value)?;
    Ok(Some(u64::from_le_bytes(key)))
}

fn merge(
    file: &File,
    spans: &[Range<u64>],
    workspace: &Workspace,
    mut visit: impl FnMut(u64, &[u8]) -> Result<()>,
) -> Result<()> {
    let capacity = (workspace.memory / spans.len()).min(MAX_READ);
    let open = |span: &Range<u64>| BufReader::with_capacity(capacity, Span(file, span.clone()));
    let mut runs: Vec<_> = spans.iter().map(open).collect();
    let mut heads = BinaryHeap::new();
    for (index, run) in runs.iter_mut().enumerate() {
        let mut value = Vec::new();
        if let Some(key) = read_next(run, &mut value).map_err(|cause| workspace.error(cause))? {
            heads.push(Reverse((key, value, index)));
        }
    }
    while let Some(mut least) = heads.peek_mut() {
        let Reverse((key, value, index)) = &mut *least;
        visit(*key, value)?;
        match read_next(&mut runs[*index], value).map_err(|cause| workspace.error(cause))? {
            Some(next) => *key = next,
            None => drop(PeekMut::pop(least)),
        }
    }
    Ok(())
}
