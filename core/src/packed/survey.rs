//! Checks or transcodes hundreds of streams at once, each in one of the [`lanes`].
//!
//! A row for each bit tells in which streams a code starts there. Matching a code is then a few ANDs,
//! and nothing branches.

use super::codes::{BOX, CODED_SQUARES, Codes, HCP, HEADER_BITS, OWNERS, PACKED_SFEN, STREAM_BITS};
use super::lanes::{self, Counter, LANES, Row, WORDS};
use super::stream;
use crate::support::cpu::tiered;
use crate::support::unrolled;
use crate::types::{Hand, Kind};

const START: usize = HEADER_BITS as usize;
const END: usize = STREAM_BITS as usize;
/// With room for a code that overruns.
type Rows = [Row; END + 16];
const ZEROS: Rows = [[0; _]; _];
/// Streams, each with the same in the other format.
pub type Pairs = Vec<[[u8; 32]; 2]>;

#[repr(C, align(32))]
struct Walk {
    bits: Rows,
    starts: Rows,
    /// The bits that differ in the other format.
    flips: Rows,
    /// By hand slot. A piece takes as many bits wherever it is, so the length settles the pawns.
    pieces: [Counter<3>; 7],
    faults: Row,
}

#[allow(clippy::needless_range_loop)]
impl Walk {
    #[inline(always)]
    fn count(&mut self, word: usize, kinds: [u64; 7]) {
        unrolled!(SLOT in [1 2 3 4 5 6] {
            self.faults[word] |= self.pieces[SLOT].step(word, kinds[SLOT]);
        });
    }

    /// Those of `lanes` that have `code` at `at`. Marks its end, and the flips that make it `other`.
    #[inline(always)]
    fn follow(&mut self, word: usize, at: usize, mut lanes: u64, code: &str, other: &str) -> u64 {
        let (code, other) = (code.as_bytes(), other.as_bytes());
        let bit = |offset: usize| self.bits[at + offset][word];
        unrolled!(BIT in [0 1 2 3 4 5 6] {
            match code.get(BIT) {
                Some(b'0') => lanes &= !bit(BIT),
                Some(b'1') => lanes &= bit(BIT),
                _ => {}
            }
        });
        // Promotion and colour, at the end, change places.
        let swapped = lanes & (bit(code.len() - 2) ^ bit(code.len() - 1));
        unrolled!(BIT in [0 1 2 3 4 5 6 7] {
            if code.get(BIT) != other.get(BIT) {
                let flipped = if code[BIT].is_ascii_digit() { lanes } else { swapped };
                self.flips[at + BIT][word] |= flipped;
            }
        });
        self.starts[at + code.len()][word] |= lanes;
        lanes
    }

    /// Leaves in `starts` only the end of each board.
    #[inline(always)]
    fn read_boards(&mut self, Codes(own): &Codes, Codes(other): &Codes) {
        /// No piece's code but a pawn's is shorter, so a kind is found once at most in so many bits.
        const SPAN: usize = 6;
        let (mut squares, mut ended) = (Counter::<7>::until(CODED_SQUARES), [0; WORDS]);
        for first in (START..END).step_by(SPAN) {
            for word in 0..WORDS {
                let mut kinds = [0; 7];
                unrolled!(OFFSET in [0 1 2 3 4 5] {
                    let at = first + OFFSET;
                    let lanes = self.starts[at][word] & !ended[word];
                    self.starts[at][word] ^= lanes;
                    self.starts[at + 1][word] |= lanes & !self.bits[at][word];
                    ended[word] |= squares.step(word, lanes);
                    unrolled!(SLOT in [0 1 2 3 4 5 6] {
                        kinds[SLOT] |= self.follow(word, at, lanes, own[SLOT][0], other[SLOT][0]);
                    });
                });
                self.count(word, kinds);
            }
        }
    }

    #[inline(always)]
    fn read_hands(&mut self, Codes(own): &Codes, Codes(other): &Codes, needs_order: bool) {
        /// The shortest code, so only one starts in so many bits.
        const SPAN: usize = 3;
        // For each code, the streams that have had one which is written later.
        let mut passed = [[[0; WORDS]; 7]; OWNERS];
        for first in (START + CODED_SQUARES..END).step_by(SPAN) {
            if self.starts[first..][..SPAN].as_flattened().iter().all(|&lanes| lanes == 0) {
                continue;
            }
            for word in 0..WORDS {
                let (mut kinds, mut later) = ([[0; OWNERS]; 7], 0);
                unrolled!(OFFSET in [0 1 2] {
                    let (at, lanes) = (first + OFFSET, self.starts[first + OFFSET][word]);
                    unrolled!(SLOT in [0 1 2 3 4 5 6] {
                        let held = self.follow(word, at, lanes, own[SLOT][1], other[SLOT][1]);
                        let is_white = self.bits[at + own[SLOT][1].len() - 1][word];
                        let boxed = self.follow(word, at, lanes, own[SLOT][2], other[SLOT][2]);
                        kinds[SLOT][0] |= held & !is_white;
                        kinds[SLOT][1] |= held & is_white;
                        kinds[SLOT][BOX] |= boxed;
                    });
                });
                self.count(word, kinds.map(|[black, white, boxed]| black | white | boxed));
                unrolled!(OWNER in [2 1 0] {
                    unrolled!(SLOT in [6 5 4 3 2 1 0] {
                        if needs_order {
                            self.faults[word] |= kinds[SLOT][OWNER] & passed[OWNER][SLOT][word];
                            passed[OWNER][SLOT][word] |= later;
                            later |= kinds[SLOT][OWNER];
                        }
                    });
                });
            }
        }
    }
}

/// The codes come as two plain arguments: from an array they are folded too late for vectors.
#[inline(always)]
fn run(
    own: &Codes,
    other: &Codes,
    bytes: &[u8],
    stride: usize,
    mut pairs: Option<&mut Pairs>,
) -> usize {
    let mut count = 0;
    for group in bytes.chunks(stride.saturating_mul(LANES)) {
        let blocks = group.chunks(stride).filter_map(<[u8]>::first_chunk::<32>).zip(0..LANES);
        let pieces =
            Kind::IN_HAND.map(|kind| Counter::until(usize::from(Hand::FULL_SET.count(kind)) + 1));
        let mut walk = Walk { bits: ZEROS, starts: ZEROS, flips: ZEROS, pieces, faults: [0; _] };
        // The other lanes keep their zeros, which make no set.
        for (block, lane) in blocks.clone().filter(|(block, _)| stream::kings(block).is_ok()) {
            for (part, bytes) in block.as_chunks().0.iter().enumerate() {
                *lanes::cell(&mut walk.bits, lane, part) = u64::from_le_bytes(*bytes);
            }
        }
        lanes::transpose(&mut walk.bits);
        walk.starts[START] = [!0; _];
        walk.read_boards(own, other);
        walk.read_hands(own, other, pairs.is_some());
        let mut sound = walk.starts[END];
        for (word, sound) in sound.iter_mut().enumerate() {
            // One more of each would be one too many.
            *sound &= walk.pieces[1..]
                .iter_mut()
                .fold(!walk.faults[word], |all, kind| all & kind.step(word, !0));
            count += sound.count_ones() as usize;
        }
        let Some(pairs) = &mut pairs else { continue };
        lanes::transpose(&mut walk.flips);
        for (&block, lane) in blocks.filter(|&(_, lane)| lanes::has(&sound, lane)) {
            let mut other = block;
            for (part, bytes) in other.as_chunks_mut().0.iter_mut().enumerate() {
                *bytes = (u64::from_le_bytes(*bytes) ^ *lanes::cell(&mut walk.flips, lane, part))
                    .to_le_bytes();
            }
            pairs.push([block, other]);
        }
    }
    count
}

tiered! {
    /// How many of the HCP or PackedSfen blocks that start every `stride` bytes would decode. With
    /// `pairs`, only those whose hands are in order count, and each is added to it.
    pub fn survey(is_hcp: bool, bytes: &[u8], stride: usize, pairs: Option<&mut Pairs>) -> usize {
        match (is_hcp, pairs) {
            (false, None) => run(&PACKED_SFEN, &PACKED_SFEN, bytes, stride, None),
            (true, None) => run(&HCP, &HCP, bytes, stride, None),
            (false, Some(pairs)) => run(&PACKED_SFEN, &HCP, bytes, stride, Some(pairs)),
            (true, Some(pairs)) => run(&HCP, &PACKED_SFEN, bytes, stride, Some(pairs)),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::packed::{Block, Hcp, PackedSfen, Pairs, survey};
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

    fn agrees_with_decoding<B: Block>(is_hcp: bool) {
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
        assert_eq!(survey(is_hcp, good.as_flattened(), 32, None), good.len());
        assert_eq!(survey(is_hcp, good.as_flattened(), 96, None), good.len().div_ceil(3));
        assert_eq!(survey(is_hcp, bad.as_flattened(), 32, None), 0);

        let pair = |&bytes: &[u8; 32]| {
            let position = B::from_bytes(bytes).decode().ok()?;
            let is_in_order = *B::encode(&position).unwrap().bytes() == bytes;
            is_in_order.then(|| [bytes, *B::Other::encode(&position).unwrap().bytes()])
        };
        let mixed: Vec<_> =
            bad.iter().zip(good.iter().cycle()).flat_map(|(a, b)| [*a, *b]).collect();
        let mut pairs = Pairs::new();
        survey(is_hcp, mixed.as_flattened(), 32, Some(&mut pairs));
        assert!(pairs.iter().copied().eq(mixed.iter().filter_map(pair)));
        assert!(good.iter().filter(|bytes| pair(bytes).is_none()).count() > 1000);
    }

    #[test]
    fn what_decodes_passes_and_nothing_else() {
        agrees_with_decoding::<PackedSfen>(false);
        agrees_with_decoding::<Hcp>(true);
    }
}
