//! Bisection over a book's keys, which notices disorder and remembers its first steps.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use super::storage::{Storage, Window, at_byte};
use crate::support::{Error, Result, Status};

/// How many of the keys that searches meet first are kept.
const REMEMBERED: u64 = 8192;

#[cold]
pub(super) fn unsorted(offset: u64) -> Error {
    at_byte(offset, Error::new(Status::Unsorted, "the positions are not in order here"))
}

pub(super) struct Bisection<K> {
    places: u64,
    /// A search stops at a range this narrow, which costs no more to scan than a step does.
    width: u64,
    /// The steps as a binary heap. Made at the first search, so that opening stays quick.
    steps: OnceLock<Vec<OnceLock<Option<K>>>>,
}

impl<K: Clone + Ord> Bisection<K> {
    pub fn new(places: u64, width: u64) -> Self {
        Self { places, width, steps: OnceLock::new() }
    }

    /// A narrow range whose start is 0 or has a key below `target`, and whose end is the last place or
    /// has a key that is not below it. `key_at` gives the first key at or after a place, and `offset_of`
    /// tells where in `storage` a place is.
    #[inline]
    pub fn narrow(
        &self,
        storage: &Storage,
        target: &K,
        mut key_at: impl FnMut(u64) -> Result<Option<K>>,
        offset_of: impl Fn(u64) -> u64,
    ) -> Result<Range<u64>> {
        let steps = self.steps.get_or_init(|| {
            let count = (2 * (self.places / self.width)).min(REMEMBERED);
            let mut steps = Vec::new();
            // Without room for them, searches are only slower.
            if steps.try_reserve_exact(count as usize).is_ok() {
                steps.resize_with(count as usize, OnceLock::new);
            }
            steps
        });
        let (mut range, mut step) = (0..self.places, 1usize);
        let (mut below, mut above) = (None, None);
        while range.end - range.start > self.width {
            let middle = range.start.midpoint(range.end);
            let key = match steps.get(step).map(|slot| (slot, slot.get())) {
                Some((_, Some(key))) => key.as_ref().map(Cow::Borrowed),
                Some((slot, None)) => {
                    let key = key_at(middle)?;
                    slot.get_or_init(|| key).as_ref().map(Cow::Borrowed)
                }
                None => {
                    // Both of the next steps, so that the wait for one overlaps the wait for this.
                    storage.expect(offset_of(range.start.midpoint(middle)));
                    storage.expect(offset_of(middle.midpoint(range.end)));
                    key_at(middle)?.map(Cow::Owned)
                }
            };
            let is_below = key.as_deref().is_some_and(|key| key < target);
            let is_misplaced = if is_below {
                key < below
            } else {
                key.is_some() && above.is_some() && key > above
            };
            if is_misplaced {
                return Err(unsorted(offset_of(middle)));
            }
            if is_below {
                (range.start, below) = (middle, key);
            } else {
                (range.end, above) = (middle, key);
            }
            step = step.saturating_mul(2) | usize::from(is_below);
        }
        Ok(range)
    }
}

/// A packed position as numbers that compare as its bytes do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key([u64; 4]);

impl Key {
    /// From the start of a row.
    #[inline]
    pub fn of(row: &[u8]) -> Self {
        let (words, _) = row[..32].as_chunks();
        Self(std::array::from_fn(|index| u64::from_be_bytes(words[index])))
    }
}

/// Rows of `SIZE` bytes that ascend by a key.
pub(super) struct Table<K, const SIZE: usize> {
    start: u64,
    name: &'static str,
    key_of: fn(&[u8]) -> K,
    bisection: Bisection<K>,
}

impl<K: Clone + Ord, const SIZE: usize> Table<K, SIZE> {
    /// Reading this many rows from a file costs about as much as reading one.
    const PAGE: usize = 2048 / SIZE;

    pub fn new(
        storage: &Storage,
        start: u64,
        rows: u64,
        name: &'static str,
        key_of: fn(&[u8]) -> K,
    ) -> Result<Self> {
        storage.check_span(start, rows.saturating_mul(SIZE as u64), name)?;
        let width = if matches!(storage, Storage::File { .. }) { Self::PAGE as u64 } else { 4 };
        Ok(Self { start, name, key_of, bisection: Bisection::new(rows, width) })
    }

    pub fn rows(&self) -> u64 {
        self.bisection.places
    }

    pub fn offset_of(&self, row: u64) -> u64 {
        self.start + row * SIZE as u64
    }

    #[inline]
    pub fn row(&self, storage: &Storage, window: &mut Window, row: u64) -> Result<[u8; SIZE]> {
        let bytes = window.exact(storage, self.offset_of(row), SIZE, self.name)?;
        Ok(*bytes.first_chunk().ok_or(Status::Internal)?)
    }

    /// The number of the first row whose key is not below `target`. `window` is left on the rows around it.
    #[inline]
    pub fn first_from(&self, storage: &Storage, window: &mut Window, target: &K) -> Result<u64> {
        let key_at = |row| Ok(Some((self.key_of)(&self.row(storage, window, row)?)));
        let range = self.bisection.narrow(storage, target, key_at, |row| self.offset_of(row))?;
        // A misplaced row that led the search astray is now at an end, so look one row past each.
        let rows = range.start.saturating_sub(1)..self.rows().min(range.end + 2);
        let length = (rows.end - rows.start) as usize * SIZE;
        let bytes = window.exact(storage, self.offset_of(rows.start), length, self.name)?;
        let (mut first, mut previous) = (rows.start, None);
        for (row, bytes) in rows.zip(bytes.as_chunks::<SIZE>().0) {
            let key = Some((self.key_of)(bytes));
            if key < previous {
                return Err(unsorted(self.offset_of(row)));
            }
            first += u64::from(key.as_ref() < Some(target));
            previous = key;
        }
        Ok(first)
    }
}
