//! Hundreds of streams side by side: a row of words has the same bit of them all.
//!
//! Work on rows goes inside one loop over their words. The compiler makes vectors of such a loop on
//! every tier; of a row with operators it makes none for SSE2.

use std::array::from_fn;

use crate::support::unrolled;

pub const WORDS: usize = 4;
pub const LANES: usize = 64 * WORDS;

/// A bit for each stream.
pub type Row = [u64; WORDS];

/// A number for each stream, lowest bit first.
pub struct Counter<const BITS: usize>([Row; BITS]);

impl<const BITS: usize> Counter<BITS> {
    /// One that overflows with its `count`th step.
    #[inline(always)]
    pub fn until(count: usize) -> Self {
        Self(from_fn(|bit| [if count.wrapping_neg() >> bit & 1 == 0 { 0 } else { !0 }; _]))
    }

    /// Returns the streams in which it overflows.
    #[inline(always)]
    pub fn step(&mut self, word: usize, mut carry: u64) -> u64 {
        for row in &mut self.0 {
            (row[word], carry) = (row[word] ^ carry, row[word] & carry);
        }
        carry
    }
}

/// Where a stream has its `part`th eight bytes, while the rows are not transposed.
#[inline(always)]
pub fn cell(rows: &mut [Row], lane: usize, part: usize) -> &mut u64 {
    &mut rows.as_flattened_mut()[LANES * part + lane]
}

#[inline(always)]
pub fn has(row: &Row, lane: usize) -> bool {
    row[lane % WORDS] >> (lane / WORDS) & 1 != 0
}

/// Swaps the rows and the columns of each square of 64 by 64 bits.
#[inline(always)]
pub fn transpose(rows: &mut [Row]) {
    for square in rows.as_chunks_mut::<64>().0 {
        unrolled!(SIDE in [32 16 8 4 2 1] {
            for band in square.as_flattened_mut().chunks_exact_mut(2 * SIDE * WORDS) {
                let (uppers, lowers) = band.split_at_mut(SIDE * WORDS);
                for (upper, lower) in uppers.iter_mut().zip(lowers) {
                    let differ = (*upper >> SIDE ^ *lower) & (u64::MAX / ((1 << SIDE) + 1));
                    (*upper, *lower) = (*upper ^ differ << SIDE, *lower ^ differ);
                }
            }
        });
    }
}
