//! Many growing lists of bytes, in pages cut from a few slabs. A vector for each would be too small
//! for huge pages, and the system's small ones cost more than the copying.

use std::ops::Range;

use super::Status;
use super::fallible::{TryPush, with_room};
use super::memory::{prefer_huge_pages, prefetch};

const PAGE: usize = 8 << 10;

#[derive(Clone, Default)]
struct Page {
    slab: usize,
    filled: Range<usize>,
    end: usize,
}

#[derive(Clone, Default)]
struct Pile {
    full: Vec<Page>,
    last: Page,
}

pub struct Piles {
    piles: Vec<Pile>,
    /// Each new one doubles the memory held, up to `limit`.
    slabs: Vec<Vec<u8>>,
    /// The slab that pages are cut from.
    current: usize,
    limit: usize,
}

impl Piles {
    pub fn new(count: usize, limit: usize) -> Self {
        Self { piles: vec![Pile::default(); count], slabs: Vec::new(), current: 0, limit }
    }

    /// Adds `length` bytes, one or more, to a pile, within one page. `None` asks for a `clear` first.
    #[inline(always)]
    pub fn extend(&mut self, pile: usize, length: usize) -> Result<Option<&mut [u8]>, Status> {
        let Page { filled, end, .. } = &self.piles[pile].last;
        if filled.end + length > *end && !self.add_page(pile, length.max(PAGE))? {
            return Ok(None);
        }
        let Page { slab, filled, .. } = &mut self.piles[pile].last;
        let room = &mut self.slabs[*slab][filled.end..][..length];
        filled.end += length;
        // There are more piles than the processor can follow by itself.
        prefetch(room.as_ptr().wrapping_add(length + 128));
        Ok(Some(room))
    }

    #[cold]
    fn add_page(&mut self, pile: usize, size: usize) -> Result<bool, Status> {
        while self.slabs.get(self.current).is_some_and(|slab| slab.capacity() - slab.len() < size) {
            self.current += 1;
        }
        if self.current == self.slabs.len() {
            if self.slabs.iter().all(Vec::is_empty) {
                // None is large enough for this page.
                (self.slabs, self.current) = Default::default();
            }
            let held: usize = self.slabs.iter().map(Vec::capacity).sum();
            if held > 0 && held + size > self.limit {
                return Ok(false);
            }
            let mut slab = with_room(held.min(self.limit - held).max(size))?;
            prefer_huge_pages(slab.spare_capacity_mut());
            self.slabs.try_push(slab)?;
        }
        let (slab, Pile { full, last }) = (&mut self.slabs[self.current], &mut self.piles[pile]);
        let (start, end) = (slab.len(), slab.len() + size);
        slab.resize(end, 0);
        full.try_push(last.clone())?;
        *last = Page { slab: self.current, filled: start..start, end };
        Ok(true)
    }

    pub fn pages(&self, pile: usize) -> impl Iterator<Item = &[u8]> {
        let Pile { full, last } = &self.piles[pile];
        let pages = full.iter().chain([last]).filter(|page| !page.filled.is_empty());
        pages.map(|page| &self.slabs[page.slab][page.filled.clone()])
    }

    /// Keeps the slabs.
    pub fn clear(&mut self) {
        self.piles.fill(Pile::default());
        self.slabs.iter_mut().for_each(Vec::clear);
        self.current = 0;
    }
}
