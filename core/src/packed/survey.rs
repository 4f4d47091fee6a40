//! Checks hundreds of streams at once, each in one bit of a wide word.
//!
//! The streams are transposed, so that a word has the same bit of them all. Another word for each bit
//! tells in which of them a code starts there. Matching a code is then a few ANDs, and nothing branches.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::codes::{self, CODED_SQUARES, HEADER_BITS, Pattern, STREAM_BITS};
use super::stream;
use crate::support::cpu::tiered;
use crate::types::{Hand, Kind};

const WORDS: usize = 4;
const STREAMS: usize = 64 * WORDS;
const END: usize = STREAM_BITS as usize;
/// With room for a code that overruns.
type Rows = [Lanes; END + 8];

/// A bit for each stream.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lanes([u64; WORDS]);

const NONE: Lanes = Lanes([0; _]);
const ALL: Lanes = Lanes([!0; _]);

macro_rules! operators {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}
operators!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ ALL
    }
}

/// Runs `body` for each value, spelled out so that the compiler sees it as a constant.
macro_rules! unrolled {
    ($name:ident in [$($value:expr),*] => $body:block) => {$({
        let $name = $value;
        $body
    })*};
}

/// A number for each stream, lowest bit first.
#[derive(Clone, Copy)]
struct Counter<const BITS: usize>([Lanes; BITS]);

impl<const BITS: usize> Counter<BITS> {
    /// One that overflows with its `count`th step.
    #[inline(always)]
    fn until(count: usize) -> Self {
        Self(from_fn(|bit| if count.wrapping_neg() >> bit & 1 == 0 { NONE } else { ALL }))
    }

    /// Returns the streams in which it overflows.
    #[inline(always)]
    fn step(&mut self, mut carry: Lanes) -> Lanes {
        for bit in &mut self.0 {
            (*bit, carry) = (*bit ^ carry, *bit & carry);
        }
        carry
    }
}

/// Swaps the rows and the columns of each square of 64 by 64 bits.
#[inline(always)]
fn transpose(rows: &mut [Lanes; 64]) {
    unrolled!(side in [32, 16, 8, 4, 2, 1] => {
        let low = u64::MAX / ((1 << side) + 1);
        for pair in 0..32 {
            let row = pair + pair / side * side;
            let (upper, lower) = (rows[row], rows[row + side]);
            let differ = Lanes(from_fn(|word| (upper.0[word] >> side ^ lower.0[word]) & low));
            rows[row] = upper ^ Lanes(from_fn(|word| differ.0[word] << side));
            rows[row + side] = lower ^ differ;
        }
    });
}

/// Those of `starts` that go on with `pattern`. Each is marked in `next`, where that ends.
#[inline(always)]
fn follow(pattern: Pattern, mut starts: Lanes, bits: &[Lanes], next: &mut [Lanes]) -> Lanes {
    unrolled!(at in [0, 1, 2, 3, 4, 5, 6] => {
        if pattern.fixed >> at & 1 != 0 {
            starts = starts & if pattern.code.bits >> at & 1 != 0 { bits[at] } else { !bits[at] };
        }
    });
    let end = &mut next[pattern.code.len as usize];
    *end = *end | starts;
    starts
}

/// The streams whose codes fill them exactly, and make a board and a set.
#[inline(always)]
fn walk(patterns: &[[Pattern; 3]; 7], bits: &Rows) -> Lanes {
    /// No code but a pawn's is shorter, so a kind is found once at most in so many bits.
    const SPAN: usize = 5;
    let mut starts: Rows = [NONE; _];
    starts[HEADER_BITS as usize] = ALL;
    let (mut squares, mut past_board) = (Counter::<7>::until(CODED_SQUARES), NONE);
    let set = Kind::IN_HAND.map(|kind| usize::from(Hand::FULL_SET.count(kind)));
    let (mut pieces, mut too_many) = (set.map(|count| Counter::<3>::until(count + 1)), NONE);
    for first in (END % SPAN..END).step_by(SPAN) {
        let mut found = [NONE; 7];
        for at in first..first + SPAN {
            let (bits, starts) = (&bits[at..][..8], &mut starts[at..][..9]);
            let (on_board, off_board) = (starts[0] & !past_board, starts[0] & past_board);
            past_board = past_board | squares.step(on_board);
            starts[1] = starts[1] | on_board & !bits[0];
            unrolled!(slot in [0, 1, 2, 3, 4, 5, 6] => {
                let [board, hand, boxed] = patterns[slot];
                found[slot] = found[slot]
                    | follow(board, on_board, bits, starts)
                    | follow(hand, off_board, bits, starts)
                    | follow(boxed, off_board, bits, starts);
            });
        }
        // A piece takes as many bits wherever it is, so the length settles the number of pawns.
        unrolled!(slot in [1, 2, 3, 4, 5, 6] => { too_many = too_many | pieces[slot].step(found[slot]) });
    }
    // One more of each would be one too many.
    let sound = starts[END] & past_board & !too_many;
    pieces[1..].iter_mut().fold(sound, |sound, pieces| sound & pieces.step(ALL))
}

#[inline(always)]
fn count_sound(patterns: &[[Pattern; 3]; 7], bytes: &[u8], stride: usize) -> usize {
    let (mut bits, mut count): (Rows, _) = ([NONE; _], 0);
    for group in bytes.chunks(stride.saturating_mul(STREAMS)) {
        let mut blocks = group.chunks(stride).filter_map(<[u8]>::first_chunk::<32>);
        for lane in 0..STREAMS {
            // Zeros make no set.
            let block =
                blocks.next().filter(|block| stream::kings(block).is_ok()).unwrap_or(&[0; _]);
            for (word, bytes) in block.as_chunks().0.iter().enumerate() {
                bits[64 * word + lane / WORDS].0[lane % WORDS] = u64::from_le_bytes(*bytes);
            }
        }
        for square in bits.as_chunks_mut().0 {
            transpose(square);
        }
        count +=
            walk(patterns, &bits).0.iter().map(|word| word.count_ones() as usize).sum::<usize>();
    }
    count
}

tiered! {
    pub fn count_packed_sfen(bytes: &[u8], stride: usize) -> usize {
        count_sound(&const { codes::PACKED_SFEN.patterns() }, bytes, stride)
    }
}

tiered! {
    pub fn count_hcp(bytes: &[u8], stride: usize) -> usize {
        count_sound(&const { codes::HCP.patterns() }, bytes, stride)
    }
}

#[cfg(test)]
mod tests {
    use crate::packed::{Block, Hcp, PackedSfen};
    use crate::support::mixing::hash;
    use crate::types::{Hand, Kind, Piece, Position, Square};

    /// Pieces on any squares, in both hands and in the box.
    fn scattered(seed: u64) -> Position {
        let mut position = Position::INITIAL;
        for step in 0..seed {
            let random = |salt, count| hash(seed, [step, salt]) as usize % count;
            let [from, to] = [0, 1].map(|salt| Square::at(random(salt, Square::COUNT)));
            let (piece, fate) = (position.squares[from], random(2, 6));
            position.squares.0.swap(from.index(), to.index());
            if fate < 3 && piece.kind() != Kind::KING {
                position.squares[to] = Piece::NONE;
                if let Some(hand) = position.hands.get_mut(fate) {
                    *hand = hand.plus(Hand::one(piece.kind()));
                }
            }
        }
        position
    }

    fn agrees_with_decoding<B: Block>() {
        let (mut good, mut bad) = (Vec::new(), Vec::new());
        for seed in 0..200 {
            let block = B::encode(&scattered(seed)).unwrap();
            for bit in 0..256 {
                let near = (bit + hash(seed, [bit as u64]) as usize % 9) % 256;
                for flips in [&[bit][..], &[bit, near]] {
                    let mut bytes = *block.bytes();
                    flips.iter().for_each(|bit| bytes[bit / 8] ^= 1 << (bit % 8));
                    let decodes = B::from_bytes(bytes).decode().is_ok();
                    if decodes { &mut good } else { &mut bad }.push(bytes);
                }
            }
        }
        assert!(good.len() > 10_000 && bad.len() > 10_000);
        assert_eq!(B::count_sound(good.as_flattened(), 32), good.len());
        assert_eq!(B::count_sound(good.as_flattened(), 96), good.len().div_ceil(3));
        assert_eq!(B::count_sound(bad.as_flattened(), 32), 0);
    }

    #[test]
    fn what_decodes_passes_and_nothing_else() {
        agrees_with_decoding::<PackedSfen>();
        agrees_with_decoding::<Hcp>();
    }
}
