//! Stream to position, with all five checks of the stream.

use super::codes::{CODED_SQUARES, HEADER_BITS, STREAM_BITS};
use super::stream::{self, Fault, Stream};
use super::tables::{BOARD_WINDOW, Tables, WEIGHTS};
use crate::support::Status;
use crate::support::cpu::tiered;
use crate::types::{Color, Hand, Kind, Piece, Position, Square};

/// One load holds at least 57 bits, enough for twice this many windows.
const STEPS_PER_LOAD: usize = 2;

/// Lists the coded squares in `pieces`, which has room for a step's overshoot. Returns the pieces on
/// the board and the bit after them.
#[inline(always)]
fn read_board(
    tables: &Tables,
    stream: &Stream,
    pieces: &mut [Piece],
) -> Result<(Hand, u32), Fault> {
    let (mut bit, mut count, mut weight) = (HEADER_BITS, 0, 0u64);
    let mut bits = stream.from(bit);
    'walk: loop {
        // Loaded a round early, so that no step waits for it.
        let mut ahead = stream.from(bit);
        for _ in 0..STEPS_PER_LOAD {
            let window = bits as usize % (1 << BOARD_WINDOW);
            let (step, squares) = (tables.board_steps[window], &tables.squares[window]);
            pieces[count..][..8].copy_from_slice(&squares.pieces);
            weight = weight.wrapping_add(squares.weight);
            bits = bits.wrapping_shr(step.len.into());
            ahead = ahead.wrapping_shr(step.len.into());
            bit += u32::from(step.len);
            count += usize::from(step.count);
            if count >= CODED_SQUARES {
                break 'walk;
            }
        }
        bits = ahead;
    }
    // The last step may have read past the board. Give back what it took for squares.
    let surplus: u64 =
        pieces[CODED_SQUARES..][..7].iter().map(|piece| WEIGHTS[piece.index()]).sum();
    let end = bit - (count - CODED_SQUARES) as u32 - u32::from(surplus as u8);
    if end > STREAM_BITS {
        return Err(Fault { status: Status::PackedOverrun, bit: STREAM_BITS });
    }
    Ok((Hand::from_bits(weight.wrapping_sub(surplus)), end))
}

tiered! {
    /// Fills `position`, all but its move number, and returns the box. A fault may leave it half filled.
    pub fn decode(tables: &Tables, bytes: &[u8; 32], position: &mut Position) -> Result<Hand, Fault> {
        let kings = stream::kings(bytes)?;
        let (stream, pieces) = (Stream::new(bytes), &mut [Piece::NONE; 160]);
        let (on_board, end) = read_board(tables, &stream, pieces)?;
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
        // Last, so that the copies above settle meanwhile.
        let [black, white, off_board] = stream.off_board(tables, end, on_board, |_, _| ())?.hands;
        position.hands = [black, white];
        position.turn = Color::white_if(bytes[0] & 1 != 0);
        Ok(off_board.minus(black).minus(white))
    }
}
