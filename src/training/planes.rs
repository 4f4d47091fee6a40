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
        let sets = board_planes(&squares);
        for (plane, set) in features1.iter_mut().zip(sets.as_flattened()) {
            spread::<TIER>(*set, plane);
        }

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
        for plane in features2 {
            plane.fill(MaybeUninit::new(f32::from(filled as u8 & 1)));
            filled >>= 1;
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
/// once, twice and three times.
#[inline(always)]
fn board_planes(squares: &Mailbox) -> [[Bitboard; SIDE_PLANES]; 2] {
    let placement = Placement::of(squares);
    let occupied = placement.occupied();
    let mut sets = [[Bitboard::EMPTY; SIDE_PLANES]; 2];
    for color in Color::ALL {
        let planes = &mut sets[color];
        let [mut once, mut twice, mut thrice] = [Bitboard::EMPTY; 3];
        for square in placement.of_color(color) {
            let piece = squares[square];
            let attacked = attacks::of(piece, square, occupied);
            let kind = piece.kind().index() - 1;
            planes[kind] |= Bitboard::of(square);
            planes[KINDS + kind] |= attacked;
            thrice |= twice & attacked;
            twice |= once & attacked;
            once |= attacked;
        }
        planes[2 * KINDS..].copy_from_slice(&[once, twice, thrice]);
    }
    sets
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

#[inline(always)]
#[allow(unsafe_code)]
fn spread<const TIER: u8>(set: Bitboard, plane: &mut Plane) {
    let bytes = set.bits().to_le_bytes();
    plane[80] = SPREAD.0[usize::from(bytes[10])][0];

    #[cfg(target_arch = "x86_64")]
    if TIER == crate::support::cpu::AVX512 {
        use std::arch::x86_64::{_mm512_maskz_mov_ps, _mm512_set1_ps, _mm512_storeu_ps};
        for (floats, &mask) in plane.as_chunks_mut::<16>().0.iter_mut().zip(bytes.as_chunks().0) {
            // SAFETY: the tier has AVX-512, and `floats` is 16 floats long.
            unsafe {
                let ones = _mm512_maskz_mov_ps(u16::from_le_bytes(mask), _mm512_set1_ps(1.0));
                _mm512_storeu_ps(floats.as_mut_ptr().cast(), ones);
            }
        }
        return;
    }
    for (floats, byte) in plane.as_chunks_mut::<8>().0.iter_mut().zip(bytes) {
        *floats = SPREAD.0[usize::from(byte)];
    }
}
