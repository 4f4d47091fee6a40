//! The squares that a king may enter, with all the enemy's sliders advancing at once.

use crate::board::{Placement, attacks};
use crate::support::Vector;
use crate::support::cpu::Avx512;
use crate::types::{Bitboard, Color, Kind, Square};

/// What a step adds to a square's number, or takes from it: along a file, a rank and two diagonals.
const STEPS: [u64; 4] = [1, 9, 10, 8];

const NOT_RANK_1: Bitboard = Bitboard::from_bits(!Bitboard::last_ranks(Color::Black, 1).bits());
const NOT_RANK_9: Bitboard = Bitboard::from_bits(!Bitboard::last_ranks(Color::White, 1).bits());

/// As `Placement::king_moves`.
#[inline(always)]
pub fn moves(cpu: Avx512, placement: &Placement, us: Color, king: Square) -> Bitboard {
    let theirs = placement.of_color(!us);
    let (rooks, bishops) = (placement.rooks() & theirs, placement.bishops() & theirs);
    let lances = placement.moving_as(Kind::LANCE) & theirs;
    let [black, white] = Color::ALL.map(|color| rooks | (lances & placement.of_color(color)));
    // The king does not shelter the square behind it.
    let empty = lanes(cpu, [!placement.occupied().without(king); 4]);
    let rising = slide::<true>(
        cpu,
        lanes(cpu, [white, rooks, bishops, bishops]),
        empty,
        lanes(cpu, [NOT_RANK_1, Bitboard::ALL, NOT_RANK_1, NOT_RANK_9]),
    );
    let falling = slide::<false>(
        cpu,
        lanes(cpu, [black, rooks, bishops, bishops]),
        empty,
        lanes(cpu, [NOT_RANK_9, Bitboard::ALL, NOT_RANK_9, NOT_RANK_1]),
    );
    let slides = Bitboard::from_words(rising.or(falling).union_of_lanes());
    attacks::neighbours(king).except(placement.of_color(us) | placement.step_attacks(!us) | slides)
}

#[inline(always)]
fn lanes(cpu: Avx512, [a, b, c, d]: [Bitboard; 4]) -> Vector {
    cpu.lanes([a.words(), b.words(), c.words(), d.words()])
}

/// The attacks in one direction for each lane. A step can end only on `within`, which keeps it from
/// wrapping to the next file. The reach doubles with each round.
#[inline(always)]
fn slide<const RISING: bool>(
    cpu: Avx512,
    mut reached: Vector,
    empty: Vector,
    within: Vector,
) -> Vector {
    let mut open = empty.and(within);
    for distance in [1, 2, 4] {
        let shifts = cpu.shifts(STEPS.map(|step| step * distance));
        reached = reached.or(reached.shift_lanes::<RISING>(shifts).and(open));
        open = open.and(open.shift_lanes::<RISING>(shifts));
    }
    reached.shift_lanes::<RISING>(cpu.shifts(STEPS)).and(within)
}
