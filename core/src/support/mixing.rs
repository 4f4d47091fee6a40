//! Hashes and orders that depend on a seed. Users' splits and saved places rest on their values.

#[inline(always)]
fn fold(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}

/// SplitMix64.
#[inline]
pub const fn draw(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ *state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

#[inline]
pub fn hash(seed: u64, words: impl IntoIterator<Item = u64>) -> u64 {
    let mix = |mut state| draw(&mut state);
    words.into_iter().fold(mix(seed), |state, word| mix(state ^ word))
}

/// Whether a hash falls in the first `fraction` of all hashes.
#[inline]
pub fn is_within(hash: u64, fraction: f64) -> bool {
    ((hash >> 11) as f64) < fraction * (1u64 << 53) as f64
}

/// A random order of `0..count` that takes no memory: a Feistel network on a square of that size.
#[derive(Clone, Copy)]
pub struct Permutation {
    count: u64,
    side: u64,
    keys: [u64; 4],
}

impl Permutation {
    pub fn new(count: usize, seed: u64) -> Self {
        let count = count as u64;
        Self { count, side: count.isqrt() + 1, keys: [0, 1, 2, 3].map(|round| hash(seed, [round])) }
    }

    /// For an `index` below the count.
    pub fn at(&self, mut index: usize) -> usize {
        loop {
            let halves = (index as u64 / self.side, index as u64 % self.side);
            index =
                self.join(self.keys.iter().fold(halves, |halves, &key| self.round(halves, key)));
            // A place past the end leads on, at worst back to where it began.
            if (index as u64) < self.count {
                return index;
            }
        }
    }

    /// [`at`](Self::at) for `first` and the indices after it.
    pub fn fill(&self, first: usize, places: &mut [usize]) {
        // A round waits for the one before it, so many indices take each round in turn.
        const AT_ONCE: usize = 64;
        let (mut left, mut right) = (first as u64 / self.side, first as u64 % self.side);
        for places in places.chunks_mut(AT_ONCE) {
            let all = &mut [(0, 0); AT_ONCE][..places.len()];
            for halves in &mut *all {
                *halves = (left, right);
                (left, right) =
                    if right + 1 < self.side { (left, right + 1) } else { (left + 1, 0) };
            }
            for key in self.keys {
                all.iter_mut().for_each(|halves| *halves = self.round(*halves, key));
            }
            for (place, halves) in places.iter_mut().zip(all) {
                let index = self.join(*halves);
                *place = if (index as u64) < self.count { index } else { self.at(index) };
            }
        }
    }

    #[inline(always)]
    fn round(&self, (left, right): (u64, u64), key: u64) -> (u64, u64) {
        let noise = fold(right ^ key, right.wrapping_add(key.rotate_left(32)));
        let sum = left + ((u128::from(noise) * u128::from(self.side)) >> 64) as u64;
        (right, sum.min(sum.wrapping_sub(self.side)))
    }

    #[inline(always)]
    fn join(&self, (left, right): (u64, u64)) -> usize {
        (left * self.side + right) as usize
    }
}
