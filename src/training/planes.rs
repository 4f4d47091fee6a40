//! dlshogi's input planes.

use std::hint::select_unpredictable;
use std::mem::MaybeUninit;

use crate::board::{Placement, attacks};
use crate::support::const_for;
use crate::support::cpu::tiered;
use crate::types::{Bitboard, Color, Kind, Mailbox, Piece, Position, Square};

pub type Plane = [MaybeUninit<f32>; Square::COUNT];

pub const PLANES_1: usize = 2 * SIDE_PLANES;
pub const PLANES_2: usize = 57;
pub const PLANES_2_ENTERING_KING: usize = PLANES_2 + 2 * SIDE_PLANES;

/// A side's share of features1, and also of the entering-king planes.
const SIDE_PLANES: usize = 31;
const KINDS: usize = 14;
/// Planes for each kind in hand, in hand-slot order.
const HAND_PLANES: [u8; 7] = [8, 4, 4, 4, 4, 2, 2];

/// The bits of a byte as floats.
#[repr(align(32))]
struct Spread([[MaybeUninit<f32>; 8]; 256]);

static SPREAD: Spread = {
    let mut table = [[MaybeUninit::new(0.0); 8]; 256];
    const_for!(byte in 0..256 => {
        const_for!(bit in 0..8 => { table[byte][bit] = MaybeUninit::new((byte >> bit & 1) as f32) });
    });
    Spread(table)
};

tiered! {
    /// Fills all of `features1` and `features2`. The length of the second says whether it has the
    /// entering-king planes.
    pub fn write(position: &Position, features1: &mut [Plane], features2: &mut [Plane]) {
        let squares = seen_by_mover(position);
        let features1 = &mut features1[..PLANES_1];
        // Most planes are empty or nearly so, and nothing writes faster than `memset`.
        features1.as_flattened_mut().fill(MaybeUninit::new(0.0));
        features2.as_flattened_mut().fill(MaybeUninit::new(0.0));
        let sets = board_planes::<TIER>(&squares, features1);

        let [own, other] = &sets;
        let in_check = (own[Kind::KING.index() - 1] & other[2 * KINDS]).any();
        let mut filled = u128::from(in_check) << (PLANES_2 - 1);
        for (side, color) in [position.turn, !position.turn].into_iter().enumerate() {
            filled |= u128::from(hand_planes(position, color)) << (PLANES_2 / 2 * side);
            if features2.len() > PLANES_2 {
                let zone = Bitboard::far_zone(Color::ALL[side]);
                let planes = entering_king_planes(position, color, &sets[side], zone);
                filled |= u128::from(planes) << (PLANES_2 + SIDE_PLANES * side);
            }
        }
        while filled != 0 {
            features2[filled.trailing_zeros() as usize].fill(MaybeUninit::new(1.0));
            filled &= filled - 1;
        }
    }
}

/// The board with the mover as Black.
#[inline(always)]
fn seen_by_mover(position: &Position) -> Mailbox {
    let mut flipped = Mailbox::EMPTY;
    for (cell, piece) in flipped.0.iter_mut().zip(position.squares.pieces().iter().rev()) {
        *cell = Piece::flipped(*piece);
    }
    *select_unpredictable(position.turn.is_white(), &flipped, &position.squares)
}

/// For each side: its pieces by kind, their attacks by kind, and the squares it attacks at least
/// once, twice and three times. Writes them into `out`, which is all zeros.
#[inline(always)]
fn board_planes<const TIER: u8>(
    squares: &Mailbox,
    out: &mut [Plane],
) -> [[Bitboard; SIDE_PLANES]; 2] {
    /// A side's pawns, their attacks, and the three counts.
    const ALWAYS_DENSE: u64 = 1 | 1 << KINDS | 0b111 << (2 * KINDS);
    let placement = Placement::of_on_tier::<TIER>(squares);
    let (occupied, pawns) = (placement.occupied(), placement.moving_as(Kind::PAWN));
    let mut sets = [[Bitboard::EMPTY; SIDE_PLANES]; 2];
    for color in Color::ALL {
        let own = pawns & placement.of_color(color);
        let ahead = own.forward(color);
        (sets[color][0], sets[color][KINDS], sets[color][2 * KINDS]) = (own, ahead, ahead);
    }
    let mut dense = ALWAYS_DENSE | ALWAYS_DENSE << SIDE_PLANES;
    // Two loops, so that neither has a branch that depends on the piece.
    for square in occupied.except(pawns | placement.sliders()) {
        let piece = squares[square];
        dense |= add_piece(&mut sets, out, piece, square, attacks::steps(piece, square));
    }
    for square in placement.sliders() {
        let piece = squares[square];
        let attacked = attacks::steps(piece, square) | attacks::slides(piece, square, occupied);
        dense |= add_piece(&mut sets, out, piece, square, attacked);
    }
    while dense != 0 {
        let index = dense.trailing_zeros() as usize;
        spread(sets.as_flattened()[index], &mut out[index]);
        dense &= dense - 1;
    }
    sets
}

/// Writes the piece's own square, and returns the bit of the plane that its attacks are in.
#[inline(always)]
fn add_piece(
    sets: &mut [[Bitboard; SIDE_PLANES]; 2],
    out: &mut [Plane],
    piece: Piece,
    square: Square,
    attacked: Bitboard,
) -> u64 {
    let (planes, kind) = (&mut sets[piece.color()], piece.kind().index() - 1);
    planes[kind] |= Bitboard::of(square);
    planes[KINDS + kind] |= attacked;
    let [.., once, twice, thrice] = planes;
    *thrice |= *twice & attacked;
    *twice |= *once & attacked;
    *once |= attacked;
    let index = SIDE_PLANES * piece.color() as usize + kind;
    out[index][square.index()].write(1.0);
    1 << (KINDS + index)
}

#[inline(always)]
fn hand_planes(position: &Position, color: Color) -> u32 {
    let (mut filled, mut first) = (0, 0);
    for (kind, planes) in Kind::IN_HAND.into_iter().zip(HAND_PLANES) {
        filled |= ((1 << position.hands[color].count(kind).min(planes)) - 1) << first;
        first += planes;
    }
    filled
}

#[inline(always)]
fn entering_king_planes(
    position: &Position,
    color: Color,
    sets: &[Bitboard],
    zone: Bitboard,
) -> u32 {
    let in_zone = |kinds: &[Kind]| {
        let set = kinds.iter().fold(Bitboard::EMPTY, |set, kind| set | sets[kind.index() - 1]);
        (set & zone).count()
    };
    let held = |kinds: &[Kind]| {
        kinds.iter().map(|&kind| u32::from(position.hands[color].count(kind))).sum::<u32>()
    };
    let king = in_zone(&[Kind::KING]);
    let all = sets[..KINDS].iter().fold(Bitboard::EMPTY, |all, &set| all | set);
    let pieces = (all & zone).count() - king;
    let majors = in_zone(&[Kind::BISHOP, Kind::ROOK, Kind::HORSE, Kind::DRAGON])
        + held(&[Kind::BISHOP, Kind::ROOK]);
    let points = pieces + held(&Kind::IN_HAND) + 4 * majors;
    // Past either target no plane is filled. dlshogi does so, and networks are trained on it.
    let shortfall = |target: u32, count: u32, planes: u32| match target.wrapping_sub(count) {
        short if short < planes => 1 << short,
        _ => 0,
    };
    king | shortfall(10, pieces, 10) << 1 | shortfall([28, 27][color], points, 20) << 11
}

/// Writes a set as floats.
#[inline(always)]
fn spread(set: Bitboard, plane: &mut Plane) {
    let bits = set.bits();
    plane[80].write(f32::from((bits >> 80) as u8));
    for (floats, byte) in plane.as_chunks_mut().0.iter_mut().zip(bits.to_le_bytes()) {
        *floats = SPREAD.0[usize::from(byte)];
    }
}
