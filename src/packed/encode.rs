//! Position to stream.

use super::codes::{self, HEADER_BITS};
use super::tables::Tables;
use crate::support::cpu::tiered;
use crate::types::{Hand, Kind, Position, Square};

/// Appends bits with one unconditional store for each flush.
struct Writer {
    /// Room for a store at any byte of the stream, with no bounds check.
    bytes: [u8; 64 + 8],
    /// The bits so far, in the stream's last partial byte.
    pending: u64,
    len: u32,
}

/// Up to 56 bits.
#[derive(Clone, Copy, Default)]
struct Chunk {
    bits: u64,
    len: u32,
}

impl Chunk {
    #[inline(always)]
    fn then(self, bits: u64, len: u32) -> Self {
        Self { bits: self.bits | bits.wrapping_shl(self.len), len: self.len + len }
    }
}

impl Writer {
    #[inline(always)]
    fn write(&mut self, chunk: Chunk) {
        let word = self.pending | chunk.bits << (self.len % 8);
        self.bytes[self.len as usize / 8 % 64..][..8].copy_from_slice(&word.to_le_bytes());
        self.pending = word.wrapping_shr((self.len % 8 + chunk.len) & !7);
        self.len += chunk.len;
    }

    /// Each kind is a run of one code, cut to length.
    #[inline(always)]
    fn write_hand(&mut self, runs: &[u64; 7], hand: Hand) {
        let then = |chunk: Chunk, slot: usize| {
            let len = u32::from(hand.count(Kind::IN_HAND[slot])) * CODE_LENGTHS[slot];
            chunk.then(runs[slot] & !u64::MAX.wrapping_shl(len), len)
        };
        // Grouped so that even a full set fits each chunk.
        self.write(then(Chunk::default(), 0));
        self.write(then(then(Chunk::default(), 1), 2));
        self.write(then(then(Chunk::default(), 3), 4));
        self.write(then(then(Chunk::default(), 5), 6));
    }
}

const CODE_LENGTHS: [u32; 7] = {
    let mut lengths = [0; 7];
    crate::support::const_for!(slot in 0..7 => { lengths[slot] = codes::HCP.off_board(0, slot).len });
    lengths
};

tiered! {
    /// For a position with one king of each side, whose missing pieces are `boxed`.
    pub fn encode(tables: &Tables, position: &Position, kings: [Square; 2], boxed: Hand) -> [u8; 32] {
        let mut writer = Writer { bytes: [0; _], pending: 0, len: 0 };
        let header = position.turn as usize | kings[0].index() << 1 | kings[1].index() << 8;
        writer.write(Chunk { bits: header as u64, len: HEADER_BITS });

        // Eight squares take at most 56 bits, as a set has only four 8-bit pieces.
        for start in (0..80).step_by(8) {
            const FIRST: u64 = 0x001f_001f_001f_001f;
            let pieces = u64::from_le_bytes(position.squares.bytes(start));
            let pairs = (pieces & FIRST) | (pieces >> 3 & FIRST << 5);
            // Last pair first, under a leading 1 that ends up telling the length.
            let mut bits = 1;
            for index in (0..4).rev() {
                let pair = &tables.pairs[(pairs >> (16 * index)) as usize % tables.pairs.len()];
                bits = bits * pair.scale + pair.bits;
            }
            let len = (bits | 1).ilog2();
            writer.write(Chunk { bits: bits ^ 1 << len, len });
        }
        // The last square is paired with a king, which takes no bits.
        let last = &tables.pairs[position.squares.0[80].index() | Kind::KING.index() << 5];
        writer.write(Chunk { bits: last.bits, len: last.scale.trailing_zeros() });

        writer.write_hand(&tables.runs[0], position.hands[0]);
        writer.write_hand(&tables.runs[1], position.hands[1]);
        if !boxed.is_empty() {
            writer.write_hand(&tables.runs[2], boxed);
        }
        debug_assert_eq!(writer.len, codes::STREAM_BITS);
        *writer.bytes.first_chunk().unwrap()
    }
}
