//! Seeded property tests, and random games for them.

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng, TestRunner};

use super::Board;

/// Runs `test` on the same `cases` values every time, and shrinks a failure. It may just `assert!`.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let config = ProptestConfig {
        cases,
        failure_persistence: None,
        max_shrink_iters: 256,
        ..Default::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&strategy, |value| {
        test(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Choices for [`play`]: a game of up to `max_plies`.
pub fn choices(max_plies: usize) -> impl Strategy<Value = Vec<u16>> {
    prop::collection::vec(any::<u16>(), 0..=max_plies)
}

/// Plays the legal move that each choice picks, while there is one, and returns the moves.
pub fn play(board: &Board, choices: &[u16]) -> Vec<u16> {
    let step = |&choice: &u16| {
        let moves = board.legal_moves();
        let mv = moves[usize::from(choice).checked_rem(moves.len())?];
        assert!(board.push(mv) > 0);
        Some(mv)
    };
    choices.iter().map_while(step).collect()
}
