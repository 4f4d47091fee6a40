//! Stream to position, or straight to the other format, with all five checks of the stream.

use super::codes::{HEADER_BITS, OWNERS, STREAM_BITS};
use super::tables::{BOARD_WINDOW, HAND_WINDOW, Tables, WEIGHTS};
use crate::support::Status;
use crate::support::cpu::tiered;
use crate::types::{Color, Hand, Kind, Piece, Position, Square};

/// The squares that have a code: all but the kings'.
const CODED_SQUARES: usize = Square::COUNT - 2;
/// One load holds at least 57 bits, enough for this many windows.
const STEPS_PER_LOAD: usize = 4;
const HAND_STEPS_PER_LOAD: usize = 5;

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
struct Stream([u8; 72]);

impl Stream {
    #[inline(always)]
    fn new(bytes: &[u8; 32]) -> Self {
        let mut padded = [0; _];
        padded[..32].copy_from_slice(bytes);
        padded[32] = 1;
        Self(padded)
    }

    #[inline(always)]
    fn from(&self, bit: u32) -> u64 {
        u64::from_le_bytes(*self.0[bit as usize / 8 % 64..].first_chunk().unwrap()) >> (bit % 8)
    }
}

/// What a walk of the stream finds. The unused parts cost nothing once it is inlined.
struct Walk<'a> {
    /// The coded squares in order, and room for a step's overshoot.
    pieces: &'a mut [Piece],
    /// The bits that differ in the other format.
    flips: &'a mut [u64; 8],
    /// Black's hand, White's, and those with the box.
    off_board: [Hand; OWNERS],
    /// Whether the hand and box codes are in the order of writing.
    in_order: bool,
}

#[inline(always)]
fn kings(bytes: &[u8; 32]) -> Result<[usize; 2], Fault> {
    let kings = [usize::from(bytes[0] >> 1), usize::from(bytes[1] & 0x7f)];
    let (status, bit) = match kings {
        [black, _] if black >= Square::COUNT => (Status::PackedKingSquare, 1),
        [_, white] if white >= Square::COUNT => (Status::PackedKingSquare, 8),
        [black, white] if black == white => (Status::PackedKingsOverlap, 8),
        _ => return Ok(kings),
    };
    Err(Fault { status, bit })
}

impl Walk<'_> {
    #[inline(always)]
    fn run<const FLIPS: bool>(&mut self, tables: &Tables, bytes: &[u8; 32]) -> Result<(), Fault> {
        let stream = Stream::new(bytes);
        let (on_board, bit) = self.board::<FLIPS>(tables, &stream)?;
        self.hands::<FLIPS>(tables, &stream, bit)?;
        if on_board.plus(self.off_board[2]) != Hand::FULL_SET {
            return Err(Fault { status: Status::PackedMaterial, bit: STREAM_BITS });
        }
        Ok(())
    }

    /// Returns the pieces on the board and the bit after them.
    #[inline(always)]
    fn board<const FLIPS: bool>(
        &mut self,
        tables: &Tables,
        stream: &Stream,
    ) -> Result<(Hand, u32), Fault> {
        let (mut bit, mut count, mut weight) = (HEADER_BITS, 0, 0u64);
        let (mut flips, mut used);
        'walk: loop {
            let mut bits = stream.from(bit);
            (flips, used) = (0, 0);
            for _ in 0..STEPS_PER_LOAD {
                let window = bits as usize % (1 << BOARD_WINDOW);
                let (step, squares) = (tables.board_steps[window], &tables.squares[window]);
                self.pieces[count..][..8].copy_from_slice(&squares.pieces);
                weight = weight.wrapping_add(squares.weight);
                flips |= u64::from(step.flips).wrapping_shl(used);
                bits = bits.wrapping_shr(step.len.into());
                used += u32::from(step.len);
                count += usize::from(step.count);
                if count >= CODED_SQUARES {
                    break 'walk;
                }
            }
            self.flip::<FLIPS>(bit, flips);
            bit += used;
        }
        // The last step may have read past the board. Give back what it took for squares.
        let mut end = bit + used - (count - CODED_SQUARES) as u32;
        for piece in &self.pieces[CODED_SQUARES..][..7] {
            weight = weight.wrapping_sub(WEIGHTS[piece.index()]);
            end -= u32::from(WEIGHTS[piece.index()] as u8);
        }
        if end > STREAM_BITS {
            return Err(Fault { status: Status::PackedOverrun, bit: STREAM_BITS });
        }
        self.flip::<FLIPS>(bit, flips & !u64::MAX.wrapping_shl(end - bit));
        Ok((Hand::from_bits(weight), end))
    }

    #[inline(always)]
    fn hands<const FLIPS: bool>(
        &mut self,
        tables: &Tables,
        stream: &Stream,
        mut bit: u32,
    ) -> Result<(), Fault> {
        const WHOLE: usize = 1 << HAND_WINDOW;
        let mut last = 1;
        while bit < STREAM_BITS {
            let (start, mut bits, mut flips) = (bit, stream.from(bit), 0);
            for _ in 0..HAND_STEPS_PER_LOAD {
                // Near the end, the stream's own mark stands above the window's bits.
                let mark = if bit <= STREAM_BITS - HAND_WINDOW { WHOLE } else { 0 };
                let step = &tables.hand_steps[(bits as usize % WHOLE) | mark];
                if step.len == 0 {
                    break;
                }
                for (hand, gain) in self.off_board.iter_mut().zip(step.gains) {
                    *hand = hand.plus(gain);
                }
                flips |= u64::from(step.flips).wrapping_shl(bit - start);
                self.in_order &= step.first >= last;
                last = step.last;
                bits = bits.wrapping_shr(step.len.into());
                bit += u32::from(step.len);
            }
            if bit == start {
                return Err(bad_code(tables, stream, bit));
            }
            self.flip::<FLIPS>(start, flips);
        }
        Ok(())
    }

    #[inline(always)]
    fn flip<const FLIPS: bool>(&mut self, bit: u32, flips: u64) {
        if FLIPS {
            let word = bit as usize / 64;
            self.flips[word % 8] |= flips << (bit % 64);
            self.flips[(word + 1) % 8] |= flips >> 1 >> (63 - bit % 64);
        }
    }
}

/// Tells a code that the end cuts short from one that is unassigned.
#[cold]
fn bad_code(tables: &Tables, stream: &Stream, bit: u32) -> Fault {
    let left = (STREAM_BITS - bit).min(HAND_WINDOW);
    let known = stream.from(bit) as usize % (1 << left);
    let could_go_on = (0..1 << (HAND_WINDOW - left))
        .any(|rest| tables.hand_steps[known | rest << left | 1 << HAND_WINDOW].len > 0);
    Fault { status: if could_go_on { Status::PackedOverrun } else { Status::PackedCode }, bit }
}

tiered! {
    /// Fills an empty `position`, all but its move number, and returns the box.
    pub fn decode(tables: &Tables, bytes: &[u8; 32], position: &mut Position) -> Result<Hand, Fault> {
        let kings = kings(bytes)?;
        let (pieces, flips) = (&mut [Piece::NONE; 160], &mut [0; _]);
        let mut walk = Walk { pieces, flips, off_board: [Hand::EMPTY; OWNERS], in_order: true };
        walk.run::<false>(tables, bytes)?;
        let [black, white, off_board] = walk.off_board;
        pieces[CODED_SQUARES..][..8].fill(Piece::NONE);

        // Each copy opens a gap for one king, and carries the empty padding along.
        let (low, high) = (kings[0].min(kings[1]), kings[0].max(kings[1]));
        let mut squares = [Piece::NONE; 2 * Square::COUNT + 1];
        squares[..80].copy_from_slice(&pieces[..80]);
        squares[low + 1..][..80].copy_from_slice(&pieces[low..][..80]);
        squares[high + 1..][..80].copy_from_slice(&pieces[high - 1..][..80]);
        position.squares.0[..96].copy_from_slice(&squares[..96]);
        for color in Color::ALL {
            position.squares[Square::at(kings[color])] = Piece::new(color, Kind::KING);
        }
        position.hands = [black, white];
        position.turn = Color::white_if(bytes[0] & 1 != 0);
        Ok(off_board.minus(black).minus(white))
    }
}

tiered! {
    /// Writes the stream in the other format. Returns false if its hands are out of order, and so
    /// need re-encoding.
    pub fn transcode(tables: &Tables, bytes: &[u8; 32], other: &mut [u8; 32]) -> Result<bool, Status> {
        kings(bytes)?;
        let (pieces, flips) = (&mut [Piece::NONE; 96], &mut [0; _]);
        let mut walk = Walk { pieces, flips, off_board: [Hand::EMPTY; OWNERS], in_order: true };
        walk.run::<true>(tables, bytes)?;
        for index in 0..4 {
            let word = u64::from_le_bytes(bytes.as_chunks().0[index]) ^ walk.flips[index];
            other.as_chunks_mut().0[index] = word.to_le_bytes();
        }
        Ok(walk.in_order)
    }
}
