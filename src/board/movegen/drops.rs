//! Drops, when there are many.

use super::rows;
use super::sink::Sink;
use crate::board::Board;
use crate::board::lines::{Line, Parts};
use crate::types::{Bitboard, Color, Hand, Kind, Move, Square};

/// Most boards have no more empty squares than this.
const USUAL: usize = 64;
const MORE: usize = 24;

/// The empty squares, the last two ranks at the end, so that each kind's drops are a prefix.
#[repr(C, align(64))]
pub struct EmptySquares {
    squares: [u16; 96],
    /// The length of the prefix, by the number of ranks barred to a kind.
    counts: [usize; 3],
}

impl EmptySquares {
    #[inline(always)]
    pub fn list(us: Color, empty: Bitboard) -> Self {
        let mut list = Self { squares: [0; _], counts: [0; 3] };
        let mut len = 0;
        rows::for_each_file(empty.except(Bitboard::last_ranks(us, 2)), |squares, count| {
            list.squares[len..][..8].copy_from_slice(&squares.0);
            len += count;
        });
        for barred in [2, 1] {
            list.counts[barred] = len;
            let corner = Square::at(barred - 1).seen_by(us);
            let [_, rank] = Line::pair(corner, false);
            let mask = rank.gather(Parts::of(empty));
            let slots = &mut list.squares[len..][..9];
            slots[..8].copy_from_slice(&rows::places(mask).times(9).plus(rank.start).0);
            // A row holds eight squares. The ninth counts only if the whole rank is empty.
            slots[8] = rank.start + 72;
            len += rows::count(mask);
        }
        list.counts[0] = len;
        list
    }

    /// The drops of each kind in `hand`, which holds no pawn.
    #[inline(always)]
    pub fn add_drops(&self, sink: &mut Sink, hand: Hand) {
        let (usual, more) = self.squares.split_first_chunk::<USUAL>().unwrap();
        for kind in hand.held() {
            let count = self.counts[usize::from(kind.dead_ranks())];
            let base = Move::drop(kind, Square::at(0)).bits();
            sink.add(usual, base, count.min(USUAL));
            if count > USUAL {
                sink.add(more.first_chunk::<MORE>().unwrap(), base, count - USUAL);
            }
        }
    }
}

#[inline(always)]
pub fn add_pawn_drops(sink: &mut Sink, targets: Bitboard) {
    let base = Move::drop(Kind::PAWN, Square::at(0)).bits();
    rows::for_each_file(targets, |squares, count| sink.add(&squares.0, base, count));
}

impl Board {
    /// The squares of `within` on which the mover may drop `kind`, whether or not it holds one.
    #[inline(always)]
    pub(super) fn drop_targets(&self, kind: Kind, within: Bitboard) -> Bitboard {
        let us = self.turn();
        let targets = self.placement.drop_squares(us, kind) & within;
        // Only the square in front of the enemy king can mate, so at most one drop is tested.
        let square = self.pawn_check_square();
        if (kind == Kind::PAWN) & targets.has(square) && self.placement.pawn_drop_mates(us, square)
        {
            return targets.without(square);
        }
        targets
    }
}
