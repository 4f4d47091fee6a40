//! dlshogi's input planes, as bits.

mod floats;

use std::hint::select_unpredictable;

pub use floats::{Plane, write};

use crate::board::{Placement, attacks};
use crate::support::cpu::tiered;
use crate::types::{Bitboard, Color, Kind, Mailbox, Piece, Position, Square};

pub const PLANES_1: usize = 2 * SIDE_PLANES;
pub const PLANES_2: usize = 57;
pub const PLANES_2_ENTERING_KING: usize = PLANES_2 + 2 * SIDE_PLANES;

/// A side's share of features1, and also of the entering-king planes.
const SIDE_PLANES: usize = 31;
const KINDS: usize = 14;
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
    up_to AVX512;
    pub fn find(position: &Position, entering_king: bool, planes: &mut Planes) {
        let Planes { sets, filled, squares, all_but_pawns } = planes;
        *squares = seen_by_mover(position);
        let placement = Placement::of_on_tier::<TIER>(squares);
        *all_but_pawns = placement.occupied().except(placement.moving_as(Kind::PAWN));
        find_sets(squares, &placement, sets);

        let [own, other] = &*sets;
        let in_check = (own[Kind::KING.index() - 1] & other[2 * KINDS]).any();
        *filled = u128::from(in_check) << (PLANES_2 - 1);
        for (side, color) in [position.turn, !position.turn].into_iter().enumerate() {
            *filled |= u128::from(hand_planes(position, color)) << (PLANES_2 / 2 * side);
            if entering_king {
                let zone = Bitboard::far_zone(Color::ALL[side]);
                let planes = entering_king_planes(position, color, &sets[side], zone);
                *filled |= u128::from(planes) << (PLANES_2 + SIDE_PLANES * side);
            }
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

#[inline(always)]
fn find_sets(squares: &Mailbox, placement: &Placement, sets: &mut Sets) {
    let (occupied, pawns) = (placement.occupied(), placement.moving_as(Kind::PAWN));
    sets.as_flattened_mut().fill(Bitboard::EMPTY);
    for color in Color::ALL {
        let own = pawns & placement.of_color(color);
        let ahead = own.forward(color);
        (sets[color][0], sets[color][KINDS], sets[color][2 * KINDS]) = (own, ahead, ahead);
    }
    // Two loops, so that neither has a branch that depends on the piece.
    for square in occupied.except(pawns | placement.sliders()) {
        let piece = squares[square];
        add_piece(sets, piece, square, attacks::steps(piece, square));
    }
    for square in placement.sliders() {
        let piece = squares[square];
        let attacked = attacks::steps(piece, square) | attacks::slides(piece, square, occupied);
        add_piece(sets, piece, square, attacked);
    }
}

#[inline(always)]
fn add_piece(sets: &mut Sets, piece: Piece, square: Square, attacked: Bitboard) {
    let (planes, kind) = (&mut sets[piece.color()], piece.kind().index() - 1);
    planes[kind] |= Bitboard::of(square);
    planes[KINDS + kind] |= attacked;
    let [.., once, twice, thrice] = planes;
    *thrice |= *twice & attacked;
    *twice |= *once & attacked;
    *once |= attacked;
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
