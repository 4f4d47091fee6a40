//! A state machine that reads the board a byte at a step, without placing its pieces.
//!
//! The board codes of the two formats differ only by swapped pairs of bits. It marks those pairs and
//! counts the material.
//!
//! Take a byte of PackedSfen, in the order read, that holds an empty square, a Black knight and the
//! start of another code:
//!
//! ```text
//! bit       0      1      1      0       1        0        0        1
//! state     Start  Start  Read1  Read11  Read110  TwoLeft  OneLeft  Start
//! swaps     .      .      .      x       .        x        .        .
//! ```
//!
//! Three codes start in it, at bits 0, 1 and 7; its material is one knight; and the next byte is read
//! in the state `Read1`. Swapping the marked bits with their followers turns 1101pc into HCP's 1110cp.
//! Tables hold all this for every state and byte.

use super::codes::{CODED_SQUARES, HEADER_BITS, STREAM_BITS};
use crate::support::const_for;
use crate::types::{Hand, Kind};

/// What has been read of a board code.
#[derive(Clone, Copy)]
enum State {
    Start,
    Read1,
    Read11,
    Read110,
    Read111,
    Read1111,
    Read11111,
    TwoLeft,
    OneLeft,
}

impl State {
    const ALL: [Self; 9] = {
        use State::*;
        [Start, Read1, Read11, Read110, Read111, Read1111, Read11111, TwoLeft, OneLeft]
    };

    /// The state after a bit, and the kind if that bit settles it. `middle` are those of 1101 and 1110.
    const fn after(self, bit: usize, middle: [Kind; 2]) -> (Self, Kind) {
        use State::*;
        const OPEN: Kind = Kind::NONE;
        let next = match self {
            Start => [(Start, OPEN), (Read1, OPEN)],
            Read1 => [(TwoLeft, Kind::PAWN), (Read11, OPEN)],
            Read11 => [(Read110, OPEN), (Read111, OPEN)],
            Read110 => [(TwoLeft, Kind::LANCE), (TwoLeft, middle[0])],
            Read111 => [(TwoLeft, middle[1]), (Read1111, OPEN)],
            Read1111 => [(OneLeft, Kind::GOLD), (Read11111, OPEN)],
            Read11111 => [(TwoLeft, Kind::BISHOP), (TwoLeft, Kind::ROOK)],
            TwoLeft => [(OneLeft, OPEN); 2],
            OneLeft => [(Start, OPEN); 2],
        };
        next[bit]
    }

    /// Whether the next two bits change places: those that tell a knight from a silver, and those
    /// for promotion and colour.
    const fn swaps(self) -> bool {
        matches!(self, Self::Read11 | Self::TwoLeft)
    }
}

/// A state in the high byte, and a byte of the stream in the low one. Room for 16 states spares
/// a test of the index.
const CASES: usize = 16 << 8;

/// What the machine does in each case.
pub struct Machine {
    /// By the byte alone: four bits for each state, which hold the next one. They start at bit 2, so
    /// that a shift and a mask give the next shift. No load has to wait for the state.
    next: [u64; 256],
    /// The first bit of each pair to swap.
    swaps: [u8; CASES],
    /// The pieces as a [`Hand`], and in the low byte the number of codes that start.
    weights: [u64; CASES],
    /// The bit at which each of those codes starts, four bits for each.
    starts: [u32; CASES],
}

impl Machine {
    pub const fn new(middle: [Kind; 2]) -> Self {
        let mut machine = Self { next: [0; _], swaps: [0; _], weights: [0; _], starts: [0; _] };
        const_for!(case in 0..State::ALL.len() << 8 => {
            let mut state = State::ALL[case >> 8];
            const_for!(bit in 0..8 => {
                if matches!(state, State::Start) {
                    machine.starts[case] |= bit << (4 * (machine.weights[case] % 256));
                    machine.weights[case] += 1;
                }
                machine.swaps[case] |= (state.swaps() as u8) << bit;
                let (next, kind) = state.after(case >> bit & 1, middle);
                machine.weights[case] += Hand::one(kind).bits();
                state = next;
            });
            machine.next[case % 256] |= (state as u64) << (4 * (case >> 8) + 2);
        });
        machine
    }

    /// Marks the pairs to swap. Returns the pieces on the board and the bit after them, unless
    /// they overrun the stream.
    #[inline(always)]
    pub fn read_board(&self, bytes: &[u8; 32], swaps: &mut [u8; 40]) -> Option<(Hand, u32)> {
        /// The count starts so that the first code after the board sets this bit.
        const PASSED: u64 = 0x80;
        /// The header's last bits are read as empty squares.
        const BLANKS: u32 = HEADER_BITS % 8;
        let mut weight = PASSED - 1 - u64::from(BLANKS) - CODED_SQUARES as u64;
        let (mut byte, mut at) = (usize::from(bytes[1] >> BLANKS << BLANKS), 1);
        // `shift` is four times the state.
        let (mut case, mut shift) = (byte, 0);
        // A square takes a bit at least, so the first bytes need no test.
        while at <= CODED_SQUARES / 8 || (weight + self.weights[case]) & PASSED == 0 {
            if at == bytes.len() {
                return None;
            }
            weight += self.weights[case];
            shift = self.next[byte] >> shift & 0b11_1100;
            byte = bytes.get(at + 1).map_or(0, |&byte| byte.into());
            swaps[at] = self.swaps[case];
            (case, at) = ((shift as usize) << 6 | byte, at + 1);
        }
        let end = self.starts[case] >> (4 * (!weight % 8)) & 7;
        // Zeros in place of the hands' bits are no pieces.
        case &= !(0xff << end & 0xff);
        swaps[at] = self.swaps[case];
        let end = 8 * at as u32 + end;
        (end <= STREAM_BITS).then_some((Hand::from_bits(weight + self.weights[case]), end))
    }
}
