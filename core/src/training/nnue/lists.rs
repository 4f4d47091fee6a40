//! Every active index of a position.

use std::mem::MaybeUninit;

use super::{BOARD_BASE, FeatureSet, KING_FACTOR, MOST_INDICES, PIECES, Perspective};
use crate::board::{Board, planes};
use crate::support::cpu::tiered;
use crate::support::{Status, const_for};
use crate::types::{Bitboard, Color, Kind, Piece, Position};

/// Stores run past the pieces, by the longest run in hand at most.
const ROOM: usize = 96;
const LONGEST_RUN: usize = 24;

/// By piece: its first number for Black, and in the high half for White.
static FIRST_NUMBERS: [u32; Piece::TABLE] = {
    let mut table = [0; _];
    const_for!(index in 0..Piece::TABLE => {
        let piece = Piece::at(index);
        let (base, white) = (BOARD_BASE[piece.kind().index()] as u32, piece.color() as u32);
        table[index] = (base + 81 * white) | (base + 81 * (1 - white)) << 16;
    });
    table
};

/// Both sides' numbers for the pieces on `squares`, and how many there are.
#[inline(always)]
fn on_board(
    sides: &[Perspective; 2],
    position: &Position,
    squares: Bitboard,
) -> ([u32; 64], usize) {
    let (mut numbers, mut count) = ([0; 64], 0);
    for square in squares {
        let [black, white] = [0, 1].map(|side| u32::from(sides[side].seen[square.index()]));
        numbers[count % 64] =
            FIRST_NUMBERS[position.squares[square].index()] + (black | white << 16);
        count += 1;
    }
    (numbers, count.min(PIECES))
}

impl Perspective {
    /// The pieces on the board, those in hand, those missing from the set, which have the number 0,
    /// and the kings or the factors. The position has at most a set of pieces.
    #[inline(always)]
    fn list(&self, position: &Position, (numbers, count): &([u32; 64], usize)) -> [i32; ROOM] {
        let (mut list, mut count) = ([0; ROOM], *count);
        for (slot, numbers) in list.iter_mut().zip(numbers).take(PIECES + 2) {
            *slot = self.base + (numbers >> (16 * self.friend as u32) & 0xffff) as i32;
        }
        // Each run is stored whole, and the next goes over its unused end. No branch has to guess.
        for kind in Kind::IN_HAND {
            for owner in [self.friend, !self.friend] {
                let length = if kind == Kind::PAWN { LONGEST_RUN } else { 4 };
                let first = self.in_hand(owner, kind, 0);
                for (slot, place) in list[count % 64..][..length].iter_mut().zip(0..) {
                    *slot = first + place;
                }
                count += usize::from(position.hands[owner].count(kind));
            }
        }
        if count < PIECES {
            list[count..PIECES].fill(self.base);
        }
        let kings = Color::ALL.into_iter().flat_map(|owner| self.of_king(owner, self.kings[owner]));
        kings.zip(PIECES..).for_each(|(index, place)| list[place] = index);
        if self.shape.has_factors {
            list[PIECES] = KING_FACTOR + i32::from(self.seen[self.kings[self.friend].index()]);
            (0..PIECES).for_each(|place| list[PIECES + 1 + place] = self.factor_of(list[place]));
        }
        list
    }
}

impl FeatureSet {
    /// A side's indices. The first [`index_count`](Self::index_count) count.
    #[inline]
    pub fn indices(self, board: &Board, color: Color) -> Result<[i32; ROOM], Status> {
        let (kings, placement) = (board.both_kings()?, board.placement());
        let sides = Color::ALL.map(|color| Perspective::new(self, color, kings));
        let squares = placement.occupied().except(placement.moving_as(Kind::KING));
        Ok(sides[color].list(board.position(), &on_board(&sides, board.position(), squares)))
    }
}

tiered! {
    up_to Avx512;
    /// Fills `out` with Black's indices and White's, or the mover's and the other's, for a position from
    /// a packed block. Returns its layer stack by the kings' ranks, "k3k3".
    pub fn lists(
        cpu: impl Cpu,
        set: FeatureSet,
        position: &Position,
        mover_first: bool,
        out: &mut [MaybeUninit<i32>],
    ) -> i32 {
        let [bit0, bit1, bit2, bit3, white] = planes::of(cpu, &position.squares);
        let squares = bit0 | bit1 | bit2;
        let kings = bit3.except(squares);
        let kings = [kings.except(white).first(), (kings & white).first()];
        let sides = Color::ALL.map(|color| Perspective::new(set, color, kings));
        let numbers = on_board(&sides, position, squares);
        let (count, swaps) = (set.index_count(), mover_first & position.turn.is_white());
        for color in Color::ALL {
            let list = sides[color].list(position, &numbers).map(MaybeUninit::new);
            let out = &mut out[count * (color as usize ^ usize::from(swaps))..][..count];
            out[..PIECES].copy_from_slice(&list[..PIECES]);
            if count > PIECES {
                out[count - 8..].copy_from_slice(&list[count - 8..count]);
            }
            if count == MOST_INDICES {
                out.copy_from_slice(&list[..MOST_INDICES]);
            }
        }
        let third = |color: Color| i32::from(kings[color].seen_by(color).rank() - 1) / 3;
        3 * third(position.turn) + third(!position.turn)
    }
}
