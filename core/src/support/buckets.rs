//! Sorts by random keys: their top bits deal the values into buckets, each small enough for a cache.

use std::io::IoSlice;
use std::ops::Range;
use std::sync::Mutex;

use super::fallible::TryPush;
use super::piles::Piles;
use super::sorter::{Sorter, Workspace};
use super::wire::Put;
use super::{Result, Scratch, Status, parallel};

const MAX_BITS: u32 = 8;
/// The least that goes to the file at a time.
const MIN_SPILL: usize = 128 << 10;
/// Before each value: its key and its length.
const HEAD: usize = 12;

/// Gives the order that a [`Sorter`] does.
pub struct Buckets {
    workspace: Workspace,
    /// Of a key, those that choose its bucket. With too little memory for one, all goes to `sorter`.
    bits: u32,
    /// For each bucket: what is in memory, and where the rest is in the file.
    piles: Piles,
    spilled: Vec<Vec<Range<u64>>>,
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
        let bits = (half / MIN_SPILL).max(1).ilog2().min(MAX_BITS);
        let (piles, spilled) = (Piles::new(1 << bits, half), vec![Vec::new(); 1 << bits]);
        Self { sorter: Sorter::new(workspace.clone()), workspace, bits, piles, spilled, file: None }
    }

    #[inline]
    pub fn push(&mut self, key: u64, value: &[u8]) -> Result<()> {
        let Some(bucket) = key.checked_shr(64 - self.bits) else {
            return self.sorter.push(key, &[value]);
        };
        let room = loop {
            match self.piles.extend(bucket as usize, HEAD + value.len())? {
                Some(room) => break room,
                None => self.spill()?,
            }
        };
        room[..8].copy_from_slice(&key.to_le_bytes());
        room[8..HEAD].copy_from_slice(&(value.len() as u32).to_le_bytes());
        room[HEAD..].copy_from_slice(value);
        Ok(())
    }

    #[cold]
    fn spill(&mut self) -> Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(Scratch::new(&self.workspace.folder)?),
        };
        let (mut pages, mut end) = (Vec::new(), file.length());
        for (bucket, spilled) in self.spilled.iter_mut().enumerate() {
            let start = end;
            for page in self.piles.pages(bucket) {
                pages.try_push(IoSlice::new(page))?;
                end += page.len() as u64;
            }
            spilled.try_push(start..end)?;
        }
        file.append_many(&mut pages)?;
        self.piles.clear();
        Ok(())
    }

    /// Gives `take` the first `limit` values in order, joined into runs, each with its count.
    pub fn finish(
        self,
        limit: u64,
        take: &mut (dyn FnMut(&[u8], u64) -> Result<()> + Send),
    ) -> Result<()> {
        let Self { workspace, bits, piles, spilled, file, sorter } = self;
        let (file, mut left) = (file.map(Mutex::new), limit);
        let read = |span: &Range<u64>, bytes: &mut Vec<u8>| {
            let (start, length) = (bytes.len(), (span.end - span.start) as usize);
            bytes.try_reserve(length)?;
            bytes.resize(start + length, 0);
            let file = file.as_ref().and_then(|file| file.lock().ok());
            file.ok_or(Status::Internal)?.read_at(span.start, &mut bytes[start..])
        };
        let size = |bucket: usize| {
            let pages = piles.pages(bucket).map(|page| page.len() as u64);
            pages.chain(spilled[bucket].iter().map(|span| span.end - span.start)).sum::<u64>()
        };
        let mut buckets = 0..if bits > 0 { spilled.len() } else { 0 };
        // A bucket is held about three times over while it is sorted.
        let largest = buckets.clone().map(size).max().filter(|&size| size < u32::MAX.into());
        let at_once = largest.map_or(0, |size| workspace.memory as u64 / 6 / size.max(1));
        if at_once > 0 {
            return parallel::in_order(
                workspace.threads.min(at_once as usize),
                Room::default,
                |room| buckets.next().map(|bucket| room.bucket = bucket).is_some(),
                |room| {
                    room.bytes.clear();
                    spilled[room.bucket].iter().try_for_each(|span| read(span, &mut room.bytes))?;
                    piles.pages(room.bucket).try_for_each(|page| room.bytes.put(page))?;
                    room.sort(bits)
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
        let mut bytes = Vec::new();
        for bucket in buckets {
            let mut sorter =
                Sorter::new(Workspace { memory: workspace.memory / 2, ..workspace.clone() });
            let mut add = |bytes: &[u8]| {
                entries(bytes).try_for_each(|(_, key, value)| sorter.push(key, &[value]))
            };
            piles.pages(bucket).try_for_each(&mut add)?;
            for span in &spilled[bucket] {
                bytes.clear();
                read(span, &mut bytes).and_then(|()| add(&bytes))?;
            }
            sorter.finish(&mut take_one)?;
        }
        Ok(())
    }
}

/// Where a thread sorts one bucket after another.
#[derive(Default)]
struct Room {
    bucket: usize,
    bytes: Vec<u8>,
    /// For each value: the top of its key, and in the low half where it is.
    order: Vec<u64>,
    dealt: Vec<u64>,
    sorted: Vec<u8>,
}

impl Room {
    #[inline(always)]
    fn value(&self, place: u64) -> &[u8] {
        entry(&self.bytes[place as u32 as usize..]).unwrap_or_default().1
    }

    /// The keys are alike in their top `bits`. Two digits after those leave few ties.
    fn sort(&mut self, bits: u32) -> Result<()> {
        const DIGIT: u32 = 11;
        const REST: u32 = 64 - 2 * DIGIT;
        let Self { bytes, order, dealt, .. } = self;
        order.clear();
        for (start, key, _) in entries(bytes) {
            order.try_reserve(1)?;
            order.push(key << bits & !0xffff_ffff | start as u64);
        }
        dealt.try_reserve(order.len().saturating_sub(dealt.len()))?;
        dealt.resize(order.len(), 0);
        for shift in [REST, REST + DIGIT] {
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
        for alike in
            order.chunk_by_mut(|a, b| a >> REST == b >> REST).filter(|alike| alike.len() > 1)
        {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::mixing::hash;

    #[test]
    fn values_of_any_size_come_out_in_order_with_any_memory() {
        // Many keys are alike in all that the digits cover, and a few values outgrow a page or the memory.
        let size =
            |index| [5, 40, 0, 9_000][index as usize % 4] + 400_000 * usize::from(index % 500 == 7);
        let key = |index| hash(1, [index]) & !(0xf_ffff << 38);
        let all: Vec<_> =
            (0..2_000).map(|index| (key(index), vec![index as u8; size(index)])).collect();
        let mut sorted = all.clone();
        sorted.sort();
        let expected: Vec<u8> = sorted.into_iter().flat_map(|(_, value)| value).collect();
        for memory in [64 << 10, 512 << 10, 4 << 20, 256 << 20] {
            let folder = tempfile::tempdir().unwrap();
            let mut buckets =
                Buckets::new(Workspace { memory, threads: 2, folder: folder.path().into() });
            all.iter().for_each(|(key, value)| buckets.push(*key, value).unwrap());
            let mut out = Vec::new();
            buckets.finish(u64::MAX, &mut |values, _| Ok(out.put(values)?)).unwrap();
            assert!(out == expected, "{memory}");
        }
    }
}
