//! Sorts by random keys: their top bits deal the values into buckets, each small enough for a cache.

use std::ops::Range;
use std::sync::Mutex;

use super::memory::prefetch;
use super::sorter::{Sorter, Workspace};
use super::wire::Put;
use super::{Result, Scratch, Status, parallel};

const MAX_BITS: u32 = 8;
/// The least that goes to the file at a time.
const MIN_PAGE: usize = 128 << 10;
/// Before each value: its key and its length.
const HEAD: usize = 12;

#[derive(Default)]
struct Bucket {
    spilled: Vec<Range<u64>>,
    page: Vec<u8>,
}

/// Gives the order that a [`Sorter`] does.
pub struct Buckets {
    workspace: Workspace,
    /// Empty if the memory is too small for two. Then all goes to `sorter`.
    buckets: Vec<Bucket>,
    page_size: usize,
    file: Option<Scratch>,
    sorter: Sorter,
}

/// The key and the value that `bytes` begin with.
#[inline(always)]
fn entry(bytes: &[u8]) -> Option<(u64, &[u8])> {
    let (key, rest) = bytes.split_first_chunk()?;
    let (length, rest) = rest.split_first_chunk()?;
    Some((u64::from_le_bytes(*key), rest.get(..u32::from_le_bytes(*length) as usize)?))
}

#[inline(always)]
fn entries(bytes: &[u8]) -> impl Iterator<Item = (usize, u64, &[u8])> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (start, (key, value)) = (next, entry(&bytes[next..])?);
        next += HEAD + value.len();
        Some((start, key, value))
    })
}

impl Buckets {
    pub fn new(workspace: Workspace) -> Self {
        // The other half is for sorting them.
        let half = workspace.memory / 2;
        let bits = (half / MIN_PAGE).max(1).ilog2().min(MAX_BITS);
        let buckets = (0..1 << bits).filter(|_| bits > 0).map(|_| Bucket::default()).collect();
        let sorter = Sorter::new(workspace.clone());
        Self { workspace, buckets, page_size: half >> bits, file: None, sorter }
    }

    #[inline]
    pub fn push(&mut self, key: u64, value: &[u8]) -> Result<()> {
        let index = (((key >> 32) * self.buckets.len() as u64) >> 32) as usize;
        let Some(Bucket { spilled, page }) = self.buckets.get_mut(index) else {
            return self.sorter.push(key, &[value]);
        };
        let length = HEAD + value.len();
        if page.len() + length > self.page_size && !page.is_empty() {
            let file = match &mut self.file {
                Some(file) => file,
                none => none.insert(Scratch::new(&self.workspace.folder)?),
            };
            spilled.try_reserve(1)?;
            spilled.push(file.length()..file.length() + page.len() as u64);
            file.append(&[page])?;
            page.clear();
        }
        // Past a small job's needs, a page gets all its room at once instead of being copied as it grows.
        let is_large = page.len() >= MIN_PAGE / 8;
        page.try_reserve(if is_large {
            length.max(self.page_size.saturating_sub(page.len()))
        } else {
            length
        })?;
        // There are more buckets than the processor can follow by itself.
        prefetch(page.as_ptr().wrapping_add(page.len() + 128));
        page.extend_from_slice(&key.to_le_bytes());
        page.extend_from_slice(&(value.len() as u32).to_le_bytes());
        page.extend_from_slice(value);
        Ok(())
    }

    /// Gives `take` the first `limit` values in order, joined into runs, each with its count.
    pub fn finish(
        self,
        limit: u64,
        take: &mut (dyn FnMut(&[u8], u64) -> Result<()> + Send),
    ) -> Result<()> {
        let Self { workspace, buckets, file, sorter, .. } = self;
        let (file, mut left) = (file.map(Mutex::new), limit);
        let read = |span: &Range<u64>, bytes: &mut Vec<u8>| {
            let (start, length) = (bytes.len(), (span.end - span.start) as usize);
            bytes.try_reserve(length)?;
            bytes.resize(start + length, 0);
            let file = file.as_ref().and_then(|file| file.lock().ok());
            file.ok_or(Status::Internal)?.read_at(span.start, &mut bytes[start..])
        };
        let size = |bucket: &Bucket| {
            bucket.page.len() as u64
                + bucket.spilled.iter().map(|span| span.end - span.start).sum::<u64>()
        };
        // A bucket is held about three times over while it is sorted.
        let largest = buckets.iter().map(size).max().filter(|&size| size < u32::MAX.into());
        let at_once = largest.map_or(0, |size| workspace.memory as u64 / 6 / size.max(1));
        if at_once > 0 {
            let mut buckets = buckets.into_iter();
            return parallel::in_order(
                workspace.threads.min(at_once as usize),
                Room::default,
                |room| buckets.next().map(|bucket| room.bucket = bucket).is_some(),
                |room| {
                    room.bytes.clear();
                    room.bucket.spilled.iter().try_for_each(|span| read(span, &mut room.bytes))?;
                    room.bytes.put(&room.bucket.page)?;
                    room.sort()
                },
                |room, sorted| {
                    sorted?;
                    let count = left.min(room.order.len() as u64);
                    let unwanted = room.order[count as usize..].iter();
                    let unwanted: usize = unwanted.map(|&place| room.value(place).len()).sum();
                    left -= count;
                    take(&room.sorted[..room.sorted.len() - unwanted], count)
                },
            );
        }

        let mut take_one = |_, value: &[u8]| match left.checked_sub(1) {
            Some(rest) => take(value, 1).map(|()| left = rest),
            None => Ok(()),
        };
        sorter.finish(&mut take_one)?;
        for Bucket { spilled, mut page } in buckets {
            let mut sorter =
                Sorter::new(Workspace { memory: workspace.memory / 2, ..workspace.clone() });
            for span in spilled.iter().map(Some).chain([None]) {
                entries(&page).try_for_each(|(_, key, value)| sorter.push(key, &[value]))?;
                page.clear();
                span.map_or(Ok(()), |span| read(span, &mut page))?;
            }
            sorter.finish(&mut take_one)?;
        }
        Ok(())
    }
}

/// Where a thread sorts one bucket after another.
#[derive(Default)]
struct Room {
    bucket: Bucket,
    bytes: Vec<u8>,
    /// For each value: the top half of its key, and below that where it is.
    order: Vec<u64>,
    dealt: Vec<u64>,
    sorted: Vec<u8>,
}

impl Room {
    #[inline(always)]
    fn value(&self, place: u64) -> &[u8] {
        entry(&self.bytes[place as u32 as usize..]).unwrap_or_default().1
    }

    fn sort(&mut self) -> Result<()> {
        const DIGIT: u32 = 11;
        let Self { bytes, order, dealt, .. } = self;
        order.clear();
        for (start, key, _) in entries(bytes) {
            order.try_reserve(1)?;
            order.push(key & !0xffff_ffff | start as u64);
        }
        dealt.try_reserve(order.len().saturating_sub(dealt.len()))?;
        dealt.resize(order.len(), 0);
        for shift in [32, 32 + DIGIT, 32 + 2 * DIGIT] {
            let digit = |place: u64| (place >> shift) as usize % (1 << DIGIT);
            let (mut starts, mut sum) = ([0u32; 1 << DIGIT], 0);
            order.iter().for_each(|&place| starts[digit(place)] += 1);
            starts.iter_mut().for_each(|start| (*start, sum) = (sum, sum + *start));
            for &place in &*order {
                dealt[starts[digit(place)] as usize] = place;
                starts[digit(place)] += 1;
            }
            std::mem::swap(order, dealt);
        }
        for alike in order.chunk_by_mut(|a, b| a >> 32 == b >> 32).filter(|alike| alike.len() > 1) {
            alike.sort_unstable_by_key(|&place| entry(&bytes[place as u32 as usize..]));
        }
        let mut sorted = std::mem::take(&mut self.sorted);
        sorted.clear();
        sorted.try_reserve(self.bytes.len())?;
        self.order.iter().for_each(|&place| sorted.extend_from_slice(self.value(place)));
        self.sorted = sorted;
        Ok(())
    }
}
