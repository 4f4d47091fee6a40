//! The drops of every kind but the pawn, as copies of one list.

use super::sink::Sink;
use super::{drops, rows};
use crate::board::lines::{Line, Parts};
use crate::types::{Bitboard, Color, Hand, Square};

/// Most boards have no more empty squares than this.
const USUAL: usize = 64;
const MORE: usize = 32;

/// The empty squares, the last two ranks at the end, so that each kind's drops are a prefix.
#[repr(C, align(32))]
pub struct EmptySquares {
    squares: [u16; USUAL + MORE],
    /// The length of the prefix, by the number of ranks barred to a kind.
    counts: [usize; 4],
}

impl EmptySquares {
    pub const NONE: Self = Self { squares: [0; _], counts: [0; _] };

    /// In place, since returning the list would copy it.
    #[inline(always)]
    pub fn list(&mut self, us: Color, empty: Bitboard) {
        let mut len = 0;
        rows::for_each_file(empty.except(Bitboard::last_ranks(us, 2)), |squares, count| {
            // The remainder changes nothing, but spares a bounds check.
            self.squares[len % USUAL..][..8].copy_from_slice(&squares.0);
            len += count;
        });
        for barred in [2, 1] {
            self.counts[barred] = len;
            let [_, rank] = Line::pair(Square::at(barred - 1).seen_by(us), false);
            let mask = rank.gather(Parts::of(empty));
            let slots = &mut self.squares[len..][..9];
            slots[..8].copy_from_slice(&rows::places(mask).times(9).plus(rank.start).0);
            // A row holds eight squares. The ninth counts only if the whole rank is empty.
            slots[8] = rank.start + 72;
            len += rows::count(mask);
        }
        self.counts[0] = len;
    }

    /// The drops of each kind in `hand`, which holds no pawn.
    #[inline(always)]
    pub fn add_drops(&self, sink: &mut Sink, hand: Hand) {
        let (usual, more) = self.squares.split_first_chunk::<USUAL>().unwrap();
        for kind in hand.held() {
            let count = self.counts[usize::from(kind.dead_ranks())];
            let base = drops::base(kind);
            sink.add(usual, base, count.min(USUAL));
            if count > USUAL {
                sink.add(more.first_chunk::<MORE>().unwrap(), base, count - USUAL);
            }
        }
    }
}
