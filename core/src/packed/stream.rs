//! Reading a stream: its kings, and the hands and box at its end.

use super::codes::{OWNERS, STREAM_BITS};
use super::tables::{HAND_WINDOW, Tables};
use crate::support::Status;
use crate::types::{Hand, Square};

/// One load holds at least 57 bits, enough for this many windows.
const STEPS_PER_LOAD: usize = 5;

#[derive(Clone, Copy)]
pub struct Fault {
    pub status: Status,
    pub bit: u32,
}

impl From<Fault> for Status {
    fn from(fault: Fault) -> Self {
        fault.status
    }
}

/// The stream, then a 1 that marks its end, then zeros.
pub struct Stream([u8; 72]);

/// What follows the board. The parts that a caller ignores cost nothing once it is inlined.
pub struct OffBoard {
    /// Black's hand, White's, and those with the box.
    pub hands: [Hand; OWNERS],
    /// Whether the codes are in the order of writing.
    pub in_order: bool,
}

impl Stream {
    #[inline(always)]
    pub fn new(bytes: &[u8; 32]) -> Self {
        let mut padded = [0; _];
        padded[..32].copy_from_slice(bytes);
        padded[32] = 1;
        Self(padded)
    }

    #[inline(always)]
    pub fn from(&self, bit: u32) -> u64 {
        u64::from_le_bytes(*self.0[bit as usize / 8 % 64..].first_chunk().unwrap()) >> (bit % 8)
    }

    /// Reads from `bit` to the end, and checks that with `on_board` it makes a set. `flip` is given
    /// places, and from each the bits that differ in the other format.
    #[inline(always)]
    pub fn off_board(
        &self,
        tables: &Tables,
        mut bit: u32,
        on_board: Hand,
        mut flip: impl FnMut(u32, u64),
    ) -> Result<OffBoard, Fault> {
        const WHOLE: usize = 1 << HAND_WINDOW;
        let (mut found, mut last) = (OffBoard { hands: [Hand::EMPTY; _], in_order: true }, 1);
        while bit < STREAM_BITS {
            let (start, mut bits, mut flips) = (bit, self.from(bit), 0);
            for _ in 0..STEPS_PER_LOAD {
                // Near the end, the stream's own mark stands above the window's bits.
                let mark = if bit <= STREAM_BITS - HAND_WINDOW { WHOLE } else { 0 };
                let window = (bits as usize % WHOLE) | mark;
                let (step, len) = (&tables.hand_steps[window], tables.hand_lens[window]);
                if len == 0 {
                    break;
                }
                for (hand, gain) in found.hands.iter_mut().zip(step.gains) {
                    *hand = hand.plus(gain);
                }
                flips |= u64::from(step.flips).wrapping_shl(bit - start);
                found.in_order &= step.first >= last;
                last = step.last;
                bits = bits.wrapping_shr(len.into());
                bit += u32::from(len);
            }
            if bit == start {
                return Err(self.bad_code(tables, bit));
            }
            flip(start, flips);
        }
        if on_board.plus(found.hands[2]) != Hand::FULL_SET {
            return Err(Fault { status: Status::PackedMaterial, bit: STREAM_BITS });
        }
        Ok(found)
    }

    /// Tells a code that the end cuts short from one that is unassigned.
    #[cold]
    fn bad_code(&self, tables: &Tables, bit: u32) -> Fault {
        let left = (STREAM_BITS - bit).min(HAND_WINDOW);
        let known = self.from(bit) as usize % (1 << left);
        let could_go_on = (0..1 << (HAND_WINDOW - left))
            .any(|rest| tables.hand_lens[known | rest << left | 1 << HAND_WINDOW] > 0);
        Fault { status: if could_go_on { Status::PackedOverrun } else { Status::PackedCode }, bit }
    }
}

#[inline(always)]
pub fn kings(bytes: &[u8; 32]) -> Result<[usize; 2], Fault> {
    let kings = [usize::from(bytes[0] >> 1), usize::from(bytes[1] & 0x7f)];
    let (status, bit) = match kings {
        [black, _] if black >= Square::COUNT => (Status::PackedKingSquare, 1),
        [_, white] if white >= Square::COUNT => (Status::PackedKingSquare, 8),
        [black, white] if black == white => (Status::PackedKingsOverlap, 8),
        _ => return Ok(kings),
    };
    Err(Fault { status, bit })
}
