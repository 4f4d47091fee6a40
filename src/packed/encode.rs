//! Position to stream.

use super::codes::{HEADER_BITS, STREAM_BITS};
use super::tables::{Scaled, Tables};
use crate::support::cpu::tiered;
use crate::types::{Hand, Kind, Piece, Position, Square};

/// Up to this many bits are written at once.
const CHUNK_BITS: u32 = 56;

/// Codes being joined, last first.
#[derive(Clone, Copy)]
struct Chunk {
    bits: u64,
    len: u8,
}

impl Chunk {
    const EMPTY: Self = Self { bits: 0, len: 0 };

    /// A multiplication is quicker than a shift by a variable count, on the portable tier.
    #[inline(always)]
    fn after<const N: usize>(self, codes: &Scaled<N>, index: usize) -> Self {
        let bits = self.bits * codes.scales[index % N] + codes.bits[index % N];
        Self { bits, len: self.len + codes.lens[index % N] }
    }
}

/// Appends bits with one unconditional store for each chunk.
struct Writer {
    /// Room for a store at any byte of the stream, with no bounds check.
    bytes: [u8; 64 + 8],
    /// The bits so far, in the stream's last partial byte.
    pending: u64,
    len: u32,
}

impl Writer {
    #[inline(always)]
    fn write(&mut self, chunk: Chunk) {
        let (word, len) = (self.pending | chunk.bits << (self.len % 8), u32::from(chunk.len));
        self.bytes[self.len as usize / 8 % 64..][..8].copy_from_slice(&word.to_le_bytes());
        self.pending = word.wrapping_shr((self.len % 8 + len) & !7);
        self.len += len;
    }

    #[inline(always)]
    fn write_hand(&mut self, runs: &[Scaled<32>; 7], hand: Hand) {
        let counts = hand.bits().to_le_bytes();
        let add = |chunk: Chunk, slot: usize| {
            chunk.after(&runs[slot], counts[Kind::IN_HAND[slot].index()].into())
        };
        // Usually all that is left of the stream fits one chunk. These four groups always do.
        if STREAM_BITS - self.len <= CHUNK_BITS {
            self.write((0..7).rev().fold(Chunk::EMPTY, add));
        } else {
            self.write(add(Chunk::EMPTY, 0));
            for slot in [1, 3, 5] {
                self.write(add(add(Chunk::EMPTY, slot + 1), slot));
            }
        }
    }
}

tiered! {
    /// For a position with one king of each side, whose missing pieces are `boxed`.
    pub fn encode(tables: &Tables, position: &Position, kings: [Square; 2], boxed: Hand) -> [u8; 32] {
        let mut writer = Writer { bytes: [0; _], pending: 0, len: 0 };
        let header = position.turn as usize | kings[0].index() << 1 | kings[1].index() << 8;
        writer.write(Chunk { bits: header as u64, len: HEADER_BITS as u8 });

        // Eight squares fit a chunk, as a set has only four 8-bit pieces.
        for start in (0..80).step_by(8) {
            const FIRST: u64 = 0x001f_001f_001f_001f;
            let pieces = u64::from_le_bytes(position.squares.bytes(start));
            let pairs = (pieces & FIRST) | (pieces >> 3 & FIRST << 5);
            let add = |chunk: Chunk, at: u32| chunk.after(&tables.pairs, (pairs >> (16 * at)) as usize);
            writer.write((0..4).rev().fold(Chunk::EMPTY, add));
        }
        // The last square is paired with a king, which takes no bits.
        let last = position.squares.0[80].index() + Piece::TABLE * Kind::KING.index();
        writer.write(Chunk::EMPTY.after(&tables.pairs, last));

        writer.write_hand(&tables.runs[0], position.hands[0]);
        writer.write_hand(&tables.runs[1], position.hands[1]);
        if !boxed.is_empty() {
            writer.write_hand(&tables.runs[2], boxed);
        }
        debug_assert_eq!(writer.len, STREAM_BITS);
        *writer.bytes.first_chunk().unwrap()
    }
}
