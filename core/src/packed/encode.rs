//! Position to stream.

use super::codes::{HEADER_BITS, STREAM_BITS};
use super::tables::{HAND_GROUPS, HandRuns, Runs, Tables};
use crate::support::cpu::tiered;
use crate::types::{Color, Hand, Kind, Piece, Position, Square};

/// Up to this many bits are written at once.
const CHUNK_BITS: u32 = 56;

/// Codes being joined, last first.
#[derive(Clone, Copy)]
struct Chunk {
    bits: u64,
    len: u32,
}

impl Chunk {
    const EMPTY: Self = Self { bits: 0, len: 0 };

    #[inline(always)]
    fn after<Bits: Copy + Into<u64>, const N: usize>(
        self,
        runs: &Runs<Bits, N>,
        index: usize,
    ) -> Self {
        let len = u32::from(runs.lens[index % N]);
        Self {
            bits: self.bits.wrapping_shl(len) | runs.bits[index % N].into(),
            len: self.len + len,
        }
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
        let (word, len) = (self.pending | chunk.bits << (self.len % 8), chunk.len);
        self.bytes[self.len as usize / 8 % 64..][..8].copy_from_slice(&word.to_le_bytes());
        self.pending = word.wrapping_shr((self.len % 8 + len) & !7);
        self.len += len;
    }

    #[inline(always)]
    fn write_hand(&mut self, runs: &HandRuns, hand: Hand) {
        let add = |chunk: Chunk, group: usize| {
            let [first, second] = HAND_GROUPS[group].map(|kind| usize::from(hand.count(kind)));
            chunk.after(&runs[group], first + 8 * second)
        };
        // Usually all that is left of the stream fits one chunk. A group always does.
        if STREAM_BITS - self.len <= CHUNK_BITS {
            self.write((0..runs.len()).rfold(Chunk::EMPTY, add));
        } else {
            for group in 0..runs.len() {
                self.write(add(Chunk::EMPTY, group));
            }
        }
    }
}

tiered! {
    /// For a position with one king of each side, whose missing pieces are `boxed`.
    pub(crate) fn encode(tables: &Tables, position: &Position, kings: [Square; 2], boxed: Hand) -> [u8; 32] {
        let mut writer = Writer { bytes: [0; _], pending: 0, len: 0 };
        let header = position.turn as usize | kings[0].index() << 1 | kings[1].index() << 8;
        writer.write(Chunk { bits: header as u64, len: HEADER_BITS });

        let add = |chunk: Chunk, [first, second]: &[Piece; 2]| {
            chunk.after(&tables.pairs, first.index() | second.index() << 8)
        };
        // Eight squares fit a chunk, as a set has only four 8-bit pieces.
        for squares in position.squares.0[..80].as_chunks::<8>().0 {
            writer.write(squares.as_chunks().0.iter().rfold(Chunk::EMPTY, add));
        }
        // The last square is paired with a king, which takes no bits.
        writer.write(add(Chunk::EMPTY, &[position.squares.0[80], Piece::new(Color::Black, Kind::KING)]));

        writer.write_hand(&tables.runs[0], position.hands[0]);
        writer.write_hand(&tables.runs[1], position.hands[1]);
        if !boxed.is_empty() {
            writer.write_hand(&tables.runs[2], boxed);
        }
        debug_assert_eq!(writer.len, STREAM_BITS);
        *writer.bytes.first_chunk().unwrap()
    }
}
