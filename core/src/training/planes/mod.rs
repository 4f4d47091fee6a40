//! dlshogi's input planes, as bits.

mod bits;
mod bytes;
mod floats;

use std::hint::select_unpredictable;

pub use bits::{BYTES_1, pack, write_bits};
pub use bytes::write_bytes;
pub use floats::{Plane, write};

use crate::board::AttackMap;
use crate::support::cpu::{Cpu, tiered};
use crate::types::{Bitboard, Color, Kind, Mailbox, Piece, Position};

pub const PLANES_1: usize = 2 * SIDE_PLANES;
pub const PLANES_2: usize = 57;
pub const PLANES_2_ENTERING_KING: usize = PLANES_2 + 2 * SIDE_PLANES;

/// A side's share of features1, and also of the entering-king planes.
const SIDE_PLANES: usize = 31;
const KINDS: usize = AttackMap::KINDS;
/// Planes for each kind in hand, in hand-slot order.
const HAND_PLANES: [u8; 7] = [8, 4, 4, 4, 4, 2, 2];

/// For each side: its pieces by kind, their attacks by kind, and the squares it attacks at least
/// once, twice and three times.
type Sets = [[Bitboard; SIDE_PLANES]; 2];

pub struct Planes {
    /// The planes of features1.
    sets: Sets,
    /// A bit for each plane of features2, which is all ones or all zeros.
    filled: u128,
    /// With `all_but_pawns`, the quick way through the sparse planes of pieces.
    squares: Mailbox,
    all_but_pawns: Bitboard,
}

impl Planes {
    pub const ZEROS: Self = Self {
        sets: [[Bitboard::EMPTY; SIDE_PLANES]; 2],
        filled: 0,
        squares: Mailbox::EMPTY,
        all_but_pawns: Bitboard::EMPTY,
    };
}

tiered! {
    up_to Avx512;
    pub fn find(cpu: impl Cpu, position: &Position, entering_king: bool, planes: &mut Planes) {
        let Planes { sets, filled, squares, all_but_pawns } = planes;
        *squares = seen_by_mover(position);
        *filled = find_sets(cpu, position, squares, entering_king, sets);
        let pieces = sets.iter().flat_map(|side| &side[1..KINDS]);
        *all_but_pawns = pieces.fold(Bitboard::EMPTY, |all, &set| all | set);
    }
}

/// Finds features1 from the `squares` as the mover sees them, and returns features2.
#[inline(always)]
fn find_sets(
    cpu: impl Cpu,
    position: &Position,
    squares: &Mailbox,
    entering_king: bool,
    sets: &mut Sets,
) -> u128 {
    find_side(cpu, squares, Color::Black, &mut sets[0]);
    find_side(cpu, squares, Color::White, &mut sets[1]);
    let [own, other] = &*sets;
    let in_check = (own[Kind::KING.index() - 1] & other[2 * KINDS]).any();
    let mut filled = u128::from(in_check) << (PLANES_2 - 1);
    for (side, color) in [position.turn, !position.turn].into_iter().enumerate() {
        filled |= u128::from(hand_planes(position, color)) << (PLANES_2 / 2 * side);
        if entering_king {
            let zone = Bitboard::far_zone(Color::ALL[side]);
            let planes = entering_king_planes(position, color, &sets[side], zone);
            filled |= u128::from(planes) << (PLANES_2 + SIDE_PLANES * side);
        }
    }
    filled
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

#[inline(always)]
fn find_side(cpu: impl Cpu, squares: &Mailbox, color: Color, sets: &mut [Bitboard; SIDE_PLANES]) {
    let AttackMap { pieces, attacks, at_least } = AttackMap::of(cpu, squares, color);
    sets[..KINDS].copy_from_slice(&pieces);
    sets[KINDS..2 * KINDS].copy_from_slice(&attacks);
    sets[2 * KINDS..].copy_from_slice(&at_least);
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
