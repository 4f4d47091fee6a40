//! Sorts more data than fits in memory: sorted runs go to a file, and are merged.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;
use std::ops::Range;
use std::path::PathBuf;

use super::wire::{Cursor, Put};
use super::{Result, Scratch, Status, parallel};

/// The least that is read from a run at a time, which decides how many are merged at once.
const MIN_READ: usize = 32 << 10;
const MAX_READ: usize = 1 << 20;

/// What a sort may use.
#[derive(Clone, Debug)]
pub struct Workspace {
    pub memory: usize,
    /// The files put here have no name, so none is ever left behind.
    pub folder: PathBuf,
    pub threads: usize,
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
        Self { workspace, entries: Vec::new(), bytes: Vec::new(), spilled: None }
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
        const LEAST_SHARE: usize = 1 << 14;
        let compare = |a: &Entry, b: &Entry| a.compare(*b, &self.bytes);
        let (threads, mut parts) = (self.workspace.threads, vec![&mut self.entries[..]]);
        while parts.len() < threads && parts[0].len() > LEAST_SHARE {
            let halves = parallel::map(threads, parts, |part| {
                part.select_nth_unstable_by(part.len() / 2, compare);
                <[_; 2]>::from(part.split_at_mut(part.len() / 2))
            });
            parts = halves.flatten().collect();
        }
        parallel::map(threads, parts, |part| part.sort_unstable_by(compare)).count();
    }

    fn spill(&mut self) -> Result<()> {
        self.sort();
        let runs = match &mut self.spilled {
            Some(runs) => runs,
            none => none.insert(Runs::new(&self.workspace)?),
        };
        runs.spans.try_reserve(1)?;
        for entry in self.entries.drain(..) {
            runs.put(entry.key, entry.of(&self.bytes))?;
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
        while runs.spans.len() > at_once {
            let mut longer = Runs::new(&workspace)?;
            longer.spans.try_reserve_exact(runs.spans.len().div_ceil(at_once))?;
            for group in runs.spans.chunks(at_once) {
                merge(&mut runs.file, group, &workspace, |key, value| longer.put(key, value))?;
                longer.end_run();
            }
            runs = longer;
        }
        merge(&mut runs.file, &runs.spans, &workspace, visit)
    }
}

/// Sorted runs, one after another in a file.
struct Runs {
    file: Scratch,
    spans: Vec<Range<u64>>,
}

impl Runs {
    fn new(workspace: &Workspace) -> Result<Self> {
        Ok(Self { file: Scratch::new(&workspace.folder)?, spans: Vec::new() })
    }

    #[inline]
    fn put(&mut self, key: u64, value: &[u8]) -> Result<()> {
        self.file.append(&[&key.to_le_bytes()])?;
        self.file.append(&[&(value.len() as u32).to_le_bytes()])?;
        self.file.append(&[value])
    }

    fn end_run(&mut self) {
        self.spans.push(self.spans.last().map_or(0, |span| span.end)..self.file.length());
    }
}

/// A run being read.
struct Run {
    unread: Range<u64>,
    /// The least to read at a time.
    ahead: usize,
    buffer: Vec<u8>,
    used: usize,
}

impl Run {
    /// Reads the next value and returns its key.
    #[inline]
    fn next(&mut self, file: &mut Scratch, value: &mut Vec<u8>) -> Result<Option<u64>> {
        if self.used == self.buffer.len() && self.unread.is_empty() {
            return Ok(None);
        }
        let mut head = Cursor(self.take(file, size_of::<u64>() + size_of::<u32>())?);
        let (key, length) = (head.u64()?, head.u32()?);
        value.clear();
        value.put(self.take(file, length as usize)?)?;
        Ok(Some(key))
    }

    #[inline]
    fn take(&mut self, file: &mut Scratch, count: usize) -> Result<&[u8]> {
        if self.buffer.len() - self.used < count {
            self.refill(file, count)?;
        }
        self.used += count;
        Ok(&self.buffer[self.used - count..self.used])
    }

    fn refill(&mut self, file: &mut Scratch, count: usize) -> Result<()> {
        let start = self.unread.start - (self.buffer.len() - self.used) as u64;
        let length = (self.unread.end - start).min(self.ahead.max(count) as u64) as usize;
        self.buffer.try_reserve_exact(length.saturating_sub(self.buffer.len()))?;
        self.buffer.resize(length, 0);
        (self.unread.start, self.used) = (start + length as u64, 0);
        file.read_at(start, &mut self.buffer)
    }
}

fn merge(
    file: &mut Scratch,
    spans: &[Range<u64>],
    workspace: &Workspace,
    mut visit: impl FnMut(u64, &[u8]) -> Result<()>,
) -> Result<()> {
    let ahead = (workspace.memory / spans.len()).min(MAX_READ);
    let (mut runs, mut heads) = (Vec::new(), BinaryHeap::new());
    runs.try_reserve_exact(spans.len())?;
    heads.try_reserve_exact(spans.len())?;
    for span in spans {
        let mut run = Run { unread: span.clone(), ahead, buffer: Vec::new(), used: 0 };
        let mut value = Vec::new();
        if let Some(key) = run.next(file, &mut value)? {
            heads.push(Reverse((key, value, runs.len())));
            runs.push(run);
        }
    }
    while let Some(mut least) = heads.peek_mut() {
        let Reverse((key, value, index)) = &mut *least;
        visit(*key, value)?;
        match runs[*index].next(file, value)? {
            Some(next) => *key = next,
            None => drop(PeekMut::pop(least)),
        }
    }
    Ok(())
}
