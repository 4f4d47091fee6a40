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

/// The floats written from one word of bits: three cache lines.
const RUN: usize = 48;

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
    up_to AVX512;
    /// Fills all of `features1` and `features2`. The length of the second says whether it has the
    /// entering-king planes.
    pub fn write(position: &Position, features1: &mut [Plane], features2: &mut [Plane]) {
        let squares = seen_by_mover(position);
        let sets = board_planes::<TIER>(&squares);
        spread::<TIER>(sets.as_flattened(), features1[..PLANES_1].as_flattened_mut());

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
        features2.as_flattened_mut().fill(MaybeUninit::new(0.0));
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
/// once, twice and three times.
#[inline(always)]
fn board_planes<const TIER: u8>(squares: &Mailbox) -> [[Bitboard; SIDE_PLANES]; 2] {
    let placement = Placement::of_on_tier::<TIER>(squares);
    let (occupied, pawns) = (placement.occupied(), placement.moving_as(Kind::PAWN));
    let sliders = placement.moving_as(Kind::LANCE) | placement.bishops() | placement.rooks();
    let mut sets = [[Bitboard::EMPTY; SIDE_PLANES]; 2];
    for color in Color::ALL {
        let own = pawns & placement.of_color(color);
        let ahead = own.forward(color);
        (sets[color][0], sets[color][KINDS], sets[color][2 * KINDS]) = (own, ahead, ahead);
    }
    // Two loops, so that neither has a branch that depends on the piece.
    for square in occupied.except(pawns | sliders) {
        let piece = squares[square];
        add_piece(&mut sets, piece, square, attacks::steps(piece, square));
    }
    for square in sliders {
        let piece = squares[square];
        let attacked = attacks::steps(piece, square) | attacks::slides(piece, square, occupied);
        add_piece(&mut sets, piece, square, attacked);
    }
    sets
}

#[inline(always)]
fn add_piece(
    sets: &mut [[Bitboard; SIDE_PLANES]; 2],
    piece: Piece,
    square: Square,
    attacked: Bitboard,
) {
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

/// Writes the sets as floats. A plane is 324 bytes, so stores that followed the planes would nearly
/// all straddle two cache lines. The sets are joined into one string of bits to avoid that.
#[inline(always)]
fn spread<const TIER: u8>(sets: &[Bitboard], out: &mut [MaybeUninit<f32>]) {
    // Eight planes fill 81 bytes. The slack is for the wide stores and loads.
    let mut bytes = [0; PLANES_1.div_ceil(8) * Square::COUNT + 16];
    for (group, sets) in sets.chunks(8).enumerate() {
        let mut carry = 0;
        for (index, set) in sets.iter().enumerate() {
            let bits = set.bits() << index | carry;
            bytes[Square::COUNT * group + 10 * index..][..16].copy_from_slice(&bits.to_le_bytes());
            carry = bits >> 80;
        }
    }
    let bits_from = |bit: usize| {
        bytes[bit / 8..].first_chunk().map_or(0, |&word| u64::from_le_bytes(word) >> (bit % 8))
    };

    let (head, last) = (out.as_ptr().align_offset(64) % 16, out.len() - RUN);
    spread_run::<TIER>(bits_from(0), &mut out[..RUN]);
    for (index, run) in out[head..].chunks_exact_mut(RUN).enumerate() {
        spread_run::<TIER>(bits_from(head + RUN * index), run);
    }
    spread_run::<TIER>(bits_from(last), &mut out[last..]);
}

#[inline(always)]
#[allow(unsafe_code)]
fn spread_run<const TIER: u8>(bits: u64, run: &mut [MaybeUninit<f32>]) {
    #[cfg(target_arch = "x86_64")]
    if TIER == crate::support::cpu::AVX512 {
        use std::arch::x86_64::{_mm512_maskz_mov_ps, _mm512_set1_ps, _mm512_storeu_ps};
        for (index, floats) in run.as_chunks_mut::<16>().0.iter_mut().enumerate() {
            // SAFETY: the tier has AVX-512, and `floats` is 16 floats long.
            unsafe {
                let ones = _mm512_maskz_mov_ps((bits >> (16 * index)) as u16, _mm512_set1_ps(1.0));
                _mm512_storeu_ps(floats.as_mut_ptr().cast(), ones);
            }
        }
        return;
    }
    for (floats, byte) in run.as_chunks_mut::<8>().0.iter_mut().zip(bits.to_le_bytes()) {
        *floats = SPREAD.0[usize::from(byte)];
    }
}
