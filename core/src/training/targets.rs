//! dlshogi's result and value targets, for the side to move.

use crate::types::{Color, GameResult};

/// dlshogi's score for a certain win.
const CERTAIN: i32 = 30000;

#[inline]
pub fn result_target(result: GameResult, mover: Color) -> f32 {
    result.winner().map_or(0.5, |winner| f32::from(winner == mover))
}

#[inline]
pub fn value_of_score(score: i16) -> f32 {
    1.0 / (1.0 + (-0.001_322_6 * f32::from(score)).exp())
}

pub fn score_of_value(value: f64) -> i32 {
    // The cast truncates, and saturates the infinities of 0 and 1.
    ((-756.086_496_295_176_2 * (1.0 / value - 1.0).ln()) as i32).clamp(-CERTAIN, CERTAIN)
}
