//! One format straight to the other. Their codes have the same lengths, so bits are only flipped.

use super::stream::{self, Stream};
use super::tables::Tables;
use crate::support::cpu::tiered;

/// A stream as words, and one of zeros after it.
type Bits = [u64; 5];

tiered! {
    /// Writes the stream in the other format. Returns false if it is faulty or its hands are out of
    /// order, which only decoding can explain or mend.
    pub(crate) fn transcode(tables: &Tables, bytes: &[u8; 32], other: &mut [u8; 32]) -> bool {
        let (stream, mut swaps, mut flips) = (Stream::new(bytes), [0; _], [0; _]);
        let Some((on_board, end)) = tables.machine.read_board(bytes, &mut swaps) else { return false };
        let off_board = stream.off_board(tables, end, on_board, |at, bits| set(&mut flips, at, bits));
        write(bytes, &swaps, &flips, other);
        stream::kings(bytes).is_ok() && off_board.is_ok_and(|found| found.in_order)
    }
}

tiered! {
    /// Whether the stream decodes. It is [`transcode`] with nothing written.
    pub(crate) fn is_sound(tables: &Tables, bytes: &[u8; 32]) -> bool {
        let Some((on_board, end)) = tables.machine.read_board(bytes, &mut [0; _]) else { return false };
        stream::kings(bytes).is_ok() && Stream::new(bytes).off_board(tables, end, on_board, |_, _| ()).is_ok()
    }
}

#[inline(always)]
fn set(words: &mut Bits, at: u32, bits: u64) {
    let word = at as usize / 64 % 4;
    words[word] |= bits << (at % 64);
    words[word + 1] |= bits >> 1 >> (63 - at % 64);
}

/// Swaps each bit in `swaps` with the next, and flips those in `flips`.
#[inline(always)]
fn write(bytes: &[u8; 32], swaps: &[u8; 40], flips: &Bits, other: &mut [u8; 32]) {
    let word = |bytes: &[u8], at: usize| {
        bytes.as_chunks().0.get(at).map_or(0, |&word| u64::from_le_bytes(word))
    };
    let mut carry = 0;
    for (at, out) in other.as_chunks_mut().0.iter_mut().enumerate() {
        // Swapping two bits flips both if they differ.
        let following = word(bytes, at) >> 1 | word(bytes, at + 1) << 63;
        let differ = (word(bytes, at) ^ following) & word(swaps, at);
        *out = (word(bytes, at) ^ (differ | differ << 1 | carry | flips[at])).to_le_bytes();
        carry = differ >> 63;
    }
}
