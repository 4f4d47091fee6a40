//! dlshogi's policy, result and value targets, for the side to move.

use super::game::Candidate;
use crate::types::{Color, GameResult, Move};

/// dlshogi's score for a certain win.
pub const CERTAIN: i32 = 30000;
/// The score that multiplies the odds of a win by e.
pub const COEFFICIENT: f64 = 756.086_496_295_176_2;
/// Its inverse, as dlshogi rounds it.
pub const SLOPE: f64 = 0.001_322_6;

#[inline]
pub fn result_target(result: GameResult, mover: Color) -> f32 {
    // By table, since shuffled results cannot be predicted.
    static BY_MOVER: [[f32; 4]; 2] = [[0.5, 1.0, 0.0, 0.5], [0.5, 0.0, 1.0, 0.5]];
    BY_MOVER[mover][result as usize]
}

#[inline]
pub fn value_of_score(score: i16) -> f32 {
    1.0 / (1.0 + (-SLOPE as f32 * f32::from(score)).exp())
}

pub fn score_of_value(value: f64) -> i32 {
    // The cast truncates, and saturates the infinities of 0 and 1.
    ((-COEFFICIENT * (1.0 / value - 1.0).ln()) as i32).clamp(-CERTAIN, CERTAIN)
}

/// Each candidate's share of `visits ^ (1 / temperature)`. At 0, or with no visits, the first of the most
/// visited has it all. With no candidates, `best` does.
pub fn policy(
    best: Move,
    candidates: &[Candidate],
    temperature: f64,
) -> impl Iterator<Item = (Move, f64)> {
    let top = candidates.iter().rev().max_by_key(|candidate| candidate.visits);
    let (top, most) = top.map_or((best, 0), |top| (top.mv, top.visits));
    let shared = if temperature > 0.0 && most > 0 { candidates } else { &[] };
    let weight = move |candidate: &Candidate| {
        let share = f64::from(candidate.visits) / f64::from(most);
        if temperature == 1.0 { share } else { share.powf(temperature.recip()) }
    };
    let total: f64 = shared.iter().map(weight).sum();
    let shares = shared.iter().map(move |candidate| (candidate.mv, weight(candidate) / total));
    shares.chain(shared.is_empty().then_some((top, 1.0)))
}
