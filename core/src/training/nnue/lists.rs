//! Every active index of a position.

use std::mem::MaybeUninit;

use super::{BOARD_BASE, FeatureSet, HAND_BASE, KING_FACTOR, PIECES, Perspective, SEEN};
use crate::board::{Board, planes};
use crate::support::cpu::tiered;
use crate::support::{Status, const_for};
use crate::types::{Bitboard, Color, Kind, Piece, Position, Square};

/// A piece's number for Black, and in the high half for White.
type Pair = u32;
/// With room for the stores that run past them.
type Pairs = [Pair; 96];

/// By piece: its first numbers.
static FIRST: [Pair; Piece::TABLE] = {
    let mut table = [0; _];
    const_for!(index in 0..Piece::TABLE => {
        let piece = Piece::at(index);
        let (base, white) = (BOARD_BASE[piece.kind().index()] as u32, piece.color() as u32);
        table[index] = (base + 81 * white) | (base + 81 * (1 - white)) << 16;
    });
    table
};

/// By whether Black mirrors, and twice whether White does: each square as both see it.
static SQUARES: [[Pair; Square::TABLE]; 4] = {
    let mut table = [[0; _]; _];
    const_for!(at in 0..4 * Square::TABLE => {
        let (mirrors, square) = (at / Square::TABLE, at % Square::TABLE);
        table[mirrors][square] = SEEN[0][mirrors % 2][square] as u32 | (SEEN[1][mirrors / 2][square] as u32) << 16;
    });
    table
};

/// The places of a byte's bits, one in each byte.
static PLACES: [u64; 256] = {
    let mut table = [0; _];
    const_for!(byte in 1..256 => { table[byte] = table[byte & (byte - 1)] << 8 | byte.trailing_zeros() as u64 });
    table
};

/// The number at a `place` among a kind's pieces in both hands, for the side that holds the first `own`.
#[inline(always)]
const fn in_hands(kind: usize, own: u32, place: u32) -> u32 {
    let [friend, enemy] = HAND_BASE[kind];
    if place < own { friend as u32 + place } else { enemy as u32 + place - own }
}

/// By a kind other than the pawn, and how many Black and White hold.
static HANDS: [[[[Pair; 4]; 8]; 8]; 8] = {
    let mut table = [[[[0; _]; _]; _]; _];
    const_for!(at in 0..8 * 8 * 8 * 4 => {
        let (kind, black, white, place) = (at / 256, at / 32 % 8, at / 4 % 8, at % 4);
        table[kind][black][white][place] =
            in_hands(kind, black as u32, place as u32) | in_hands(kind, white as u32, place as u32) << 16;
    });
    table
};

/// The pieces on `squares`, those in hand, and 0 for those missing from the set, of which the position has
/// no more. Each run is stored whole and the next goes over its unused end, so no branch has to guess.
#[inline(always)]
fn number(sides: &[Perspective; 2], position: &Position, squares: Bitboard, pairs: &mut Pairs) {
    let (mut listed, mut count) = ([0; 72], 0);
    for (byte, first) in squares.bits().to_le_bytes().into_iter().zip(0..11) {
        let places = PLACES[usize::from(byte)] + 0x0808_0808_0808_0808 * first;
        listed[count % 64..][..8].copy_from_slice(&places.to_le_bytes());
        count += byte.count_ones() as usize;
    }
    let seen = &SQUARES[usize::from(sides[0].is_mirrored) + 2 * usize::from(sides[1].is_mirrored)];
    for at in 0..PIECES {
        // Not masked: the bounds check keeps the compiler from a vector form at half the speed.
        let square = usize::from(listed[at]);
        pairs[at] = FIRST[position.squares.0[square].index()] + seen[square];
    }
    let [black, white] = position.hands;
    let pawns = [black, white].map(|hand| u32::from(hand.count(Kind::PAWN)));
    for (pair, place) in pairs[count % 64..][..24].iter_mut().zip(0..) {
        *pair = in_hands(1, pawns[0], place) | in_hands(1, pawns[1], place) << 16;
    }
    count += (pawns[0] + pawns[1]) as usize;
    for &kind in &Kind::IN_HAND[1..] {
        let held = [usize::from(black.count(kind)), usize::from(white.count(kind))];
        pairs[count % 64..][..4].copy_from_slice(&HANDS[kind.index()][held[0] % 8][held[1] % 8]);
        count += held[0] + held[1];
    }
    if count < PIECES {
        pairs[count..PIECES].fill(0);
    }
}

impl Perspective {
    /// Fills `out` with the pieces' indices, and then the kings' or the factors.
    #[inline(always)]
    fn write(&self, pairs: &Pairs, out: &mut [MaybeUninit<i32>]) {
        let Some((pieces, rest)) = out.split_first_chunk_mut::<PIECES>() else { return };
        let index = |pair: Pair| self.base + (pair >> (16 * self.friend as u32) & 0xffff) as i32;
        for at in 0..PIECES {
            pieces[at].write(index(pairs[at]));
        }
        let seen = |owner: Color| i32::from(self.seen[self.kings[owner].index()]);
        if let (true, [king, pieces @ ..]) = (self.shape.has_factors, &mut *rest) {
            king.write(KING_FACTOR + seen(self.friend));
            for (slot, &pair) in pieces.iter_mut().zip(pairs) {
                slot.write(self.factor_of(index(pair)));
            }
        }
        for (slots, bases) in rest.as_chunks_mut::<2>().0.iter_mut().zip(self.shape.kings) {
            slots[0].write(self.base + bases[0] + seen(self.friend));
            slots[1].write(self.base + bases[1] + seen(!self.friend));
        }
    }
}

impl FeatureSet {
    /// Writes a side's indices, and returns how many.
    #[inline]
    pub fn indices(
        self,
        board: &Board,
        color: Color,
        out: &mut [MaybeUninit<i32>],
    ) -> Result<usize, Status> {
        let (kings, placement, mut pairs) = (board.both_kings()?, board.placement(), [0; _]);
        let out = out.get_mut(..self.index_count()).ok_or(Status::BufferTooSmall)?;
        let sides = [
            Perspective::new(self, Color::Black, kings),
            Perspective::new(self, Color::White, kings),
        ];
        let squares = placement.occupied().except(placement.moving_as(Kind::KING));
        number(&sides, board.position(), squares, &mut pairs);
        sides[color].write(&pairs, out);
        Ok(out.len())
    }
}

tiered! {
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
        let (squares, mut pairs) = (bit0 | bit1 | bit2, [0; _]);
        let kings = bit3.except(squares);
        let kings = [kings.except(white).first(), (kings & white).first()];
        let sides = [Perspective::new(set, Color::Black, kings), Perspective::new(set, Color::White, kings)];
        number(&sides, position, squares, &mut pairs);
        let count = out.len() / 2;
        let black = count * usize::from(mover_first & position.turn.is_white());
        sides[0].write(&pairs, &mut out[black..][..count]);
        sides[1].write(&pairs, &mut out[count - black..][..count]);
        let third = |color: Color| i32::from(kings[color].seen_by(color).rank() - 1) / 3;
        3 * third(position.turn) + third(!position.turn)
    }
}
