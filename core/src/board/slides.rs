//! What many sliders attack, with no table and no branch.
//!
//! They advance together, two directions to a vector, and the reach doubles with each round. A table
//! is quicker for one slider while it is in the cache, but in a search it seldom is.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::Placement;
use crate::support::cpu::{Avx2, Cpu};
use crate::types::{Bitboard, Color, Kind};

const NOT_RANK_1: Bitboard = Bitboard::from_bits(!Bitboard::last_ranks(Color::Black, 1).bits());
const NOT_RANK_9: Bitboard = Bitboard::from_bits(!Bitboard::last_ranks(Color::White, 1).bits());

/// A set of squares for each direction: towards the higher squares and towards the lower, along a
/// file and a rank and along the two diagonals.
#[derive(Clone, Copy)]
pub struct Slides {
    straight: [__m256i; 2],
    diagonal: [__m256i; 2],
    proof: Avx2,
}

impl Slides {
    /// Of the sliders of `color`, if the CPU has AVX2.
    #[inline(always)]
    pub fn of(
        cpu: impl Cpu,
        placement: &Placement,
        color: Color,
        blockers: Bitboard,
    ) -> Option<Self> {
        let own = placement.of_color(color);
        let (rooks, lances) = (placement.rooks() & own, placement.moving_as(Kind::LANCE) & own);
        let rising = rooks | (lances & placement.of_color(Color::White));
        let falling = rooks | (lances & placement.of_color(Color::Black));
        Self::fill(cpu, [[rising, rooks], [falling, rooks]], placement.bishops() & own, !blockers)
    }

    /// As if shogi had them.
    #[inline(always)]
    pub fn of_queens(cpu: impl Cpu, squares: Bitboard, blockers: Bitboard) -> Option<Self> {
        Self::fill(cpu, [[squares; 2]; 2], squares, !blockers)
    }

    #[inline(always)]
    fn fill(
        cpu: impl Cpu,
        straight: [[Bitboard; 2]; 2],
        bishops: Bitboard,
        empty: Bitboard,
    ) -> Option<Self> {
        let (proof, is_wide) = (cpu.avx2()?, cpu.avx512().is_some());
        // SAFETY: the proofs are of the instructions used, and a bitboard is 16 bytes of plain numbers.
        unsafe {
            macro_rules! pair {
                ($sets:expr) => {{
                    let [low, high] = transmute::<[Bitboard; 2], [__m128i; 2]>($sets);
                    _mm256_set_m128i(high, low)
                }};
            }
            // Each half moves as one number of 128 bits.
            macro_rules! step {
                ($sets:expr, $rising:literal, $low:expr, $high:expr) => {{
                    let by = _mm256_set_epi64x($high, $high, $low, $low);
                    let rest = _mm256_sub_epi64(_mm256_set1_epi64x(64), by);
                    let (below, above) =
                        (_mm256_bslli_epi128::<8>($sets), _mm256_bsrli_epi128::<8>($sets));
                    match ($rising, is_wide) {
                        (true, true) => _mm256_shldv_epi64($sets, below, by),
                        (false, true) => _mm256_shrdv_epi64($sets, above, by),
                        (true, false) => _mm256_or_si256(
                            _mm256_sllv_epi64($sets, by),
                            _mm256_srlv_epi64(below, rest),
                        ),
                        (false, false) => _mm256_or_si256(
                            _mm256_srlv_epi64($sets, by),
                            _mm256_sllv_epi64(above, rest),
                        ),
                    }
                }};
            }
            // A step can end only on `within`, which keeps it from wrapping to the next file.
            macro_rules! fill {
                ($sliders:expr, $rising:literal, $low:literal, $high:literal, $within:expr) => {{
                    let (mut reached, within) = (pair!($sliders), pair!($within));
                    let mut open = _mm256_and_si256(pair!([empty; 2]), within);
                    for times in [1, 2, 4] {
                        let further = step!(reached, $rising, $low * times, $high * times);
                        reached = _mm256_or_si256(reached, _mm256_and_si256(further, open));
                        open = _mm256_and_si256(
                            open,
                            step!(open, $rising, $low * times, $high * times),
                        );
                    }
                    _mm256_and_si256(step!(reached, $rising, $low, $high), within)
                }};
            }
            Some(Self {
                straight: [
                    fill!(straight[0], true, 1, 9, [NOT_RANK_1, Bitboard::ALL]),
                    fill!(straight[1], false, 1, 9, [NOT_RANK_9, Bitboard::ALL]),
                ],
                diagonal: [
                    fill!([bishops; 2], true, 10, 8, [NOT_RANK_1, NOT_RANK_9]),
                    fill!([bishops; 2], false, 10, 8, [NOT_RANK_9, NOT_RANK_1]),
                ],
                proof,
            })
        }
    }

    /// The squares on which these meet `others` head on.
    #[inline(always)]
    pub fn meeting(self, others: Self) -> Self {
        let ([a, b], [c, d]) = (others.straight, others.diagonal);
        // SAFETY: `self.proof` is of AVX2.
        unsafe {
            let straight =
                [_mm256_and_si256(self.straight[0], b), _mm256_and_si256(self.straight[1], a)];
            let diagonal =
                [_mm256_and_si256(self.diagonal[0], d), _mm256_and_si256(self.diagonal[1], c)];
            Self { straight, diagonal, ..self }
        }
    }

    #[inline(always)]
    pub fn straight(self) -> Bitboard {
        union(self.proof, self.straight)
    }

    #[inline(always)]
    pub fn diagonal(self) -> Bitboard {
        union(self.proof, self.diagonal)
    }

    #[inline(always)]
    pub fn all(self) -> Bitboard {
        let ([a, b], [c, d]) = (self.straight, self.diagonal);
        // SAFETY: `self.proof` is of AVX2.
        union(self.proof, unsafe { [_mm256_or_si256(a, b), _mm256_or_si256(c, d)] })
    }
}

#[inline(always)]
fn union(_: Avx2, [a, b]: [__m256i; 2]) -> Bitboard {
    // SAFETY: the proof is of AVX2, and every half holds only squares of the board.
    let [low, high] = unsafe { transmute::<__m256i, [Bitboard; 2]>(_mm256_or_si256(a, b)) };
    low | high
}
