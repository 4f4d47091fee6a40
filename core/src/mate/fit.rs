//! Fits `weights.rs` anew, in a few minutes. With whole paths:
//!
//! ```sh
//! GAMES=games.sfen PROBLEMS=problems.sfen cargo test --release -p rsshogi-core fit -- --ignored --nocapture
//! ```
//!
//! Each file has an SFEN on a line: endgames, and composed problems. Keep others back to judge by.

use std::sync::atomic::AtomicBool;

use super::MAX_PLIES;
use super::estimate::{Estimator, FEATURES, VALUES};
use super::problem::Problem;
use super::prover::{Budget, Prover};
use super::search::Search;
use super::table::Table;
use crate::board::{EMPTY_BUFFER, Net};
use crate::notation::sfen;
use crate::support::cpu::Portable;
use crate::types::{Bitboard, Move};

/// The features of a move, and the chance of mate after it.
type Case = (Vec<u8>, f32);

/// How a kind of position is explored.
struct Plan {
    file: &'static str,
    /// The nodes that fill the table first, so that moves of a long solution are known to mate.
    first_nodes: u64,
    walks: usize,
    plies: usize,
    /// How strongly a walk prefers a move that wins.
    bias: f32,
}

const PLANS: [Plan; 2] = [
    Plan { file: "GAMES", first_nodes: 0, walks: 3, plies: 8, bias: 3.0 },
    Plan { file: "PROBLEMS", first_nodes: 1_500_000, walks: 24, plies: 40, bias: 100.0 },
];

/// Whether the board is a mate, if that shows within `nodes`, and the nodes taken.
fn judge(prover: &mut Prover, nodes: u64) -> (Option<bool>, f32) {
    let before = prover.nodes();
    prover.budget.nodes = before + nodes;
    let is_mate = prover.solve(MAX_PLIES).ok().map(|(solved, _)| solved.is_mate);
    (is_mate, (prover.nodes() - before) as f32)
}

/// Labels every move here, and picks one to walk on: a hard one for choice, as a search would.
fn label(
    prover: &mut Prover,
    plan: &Plan,
    seed: &mut u64,
    cases: &mut [Vec<Case>; 2],
) -> Option<Move> {
    let (board, attacker) = (prover.main.board.without_history(), prover.problem.attacker);
    let is_check = prover.is_attacking();
    if is_check && board.mate_in_one().is_some() {
        return None;
    }
    let net = Net::around(Portable, &board, attacker, board.kings()[!attacker]);
    let estimator = Estimator::new(&board, attacker, &net);
    let (mut buffer, mut blocked, mut total, mut picked) =
        (EMPTY_BUFFER, Bitboard::EMPTY, 0.0, None);
    for &mv in prover.choices(&mut buffer) {
        if !is_check && mv.is_drop() {
            if blocked.has(mv.to()) {
                continue;
            }
            blocked = blocked.with(mv.to());
        }
        if plan.first_nodes == 0 {
            prover.table.reset();
        }
        let (is_mate, nodes) = prover.after(&[mv], |prover| Ok(judge(prover, 2500))).unwrap();
        // A verdict that took long is worth less to a search.
        let sureness = 0.5 / (1.0 + 0.03 * nodes.log2());
        let chance =
            is_mate.map_or(0.35, |is_mate| if is_mate { 0.5 + sureness } else { 0.5 - sureness });
        cases[usize::from(is_check)].push((estimator.features(&board, mv), chance));

        let weight = nodes.sqrt() * if is_mate == Some(is_check) { plan.bias } else { 1.0 };
        total += weight;
        *seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        if (*seed >> 40) as f32 / (1 << 24) as f32 * total <= weight {
            picked = Some(mv);
        }
    }
    picked
}

/// Logistic regression, by Adam.
fn regress(cases: &[Case]) -> Vec<i8> {
    const ROUNDS: i32 = 200;
    let mut model = vec![[0f32; 3]; FEATURES * VALUES];
    for round in 1..=ROUNDS {
        let mut slopes: Vec<f32> = model.iter().map(|[weight, ..]| 3.0 * weight).collect();
        for (features, chance) in cases {
            let places =
                || features.iter().enumerate().map(|(at, &value)| VALUES * at + usize::from(value));
            let score: f32 = places().map(|place| model[place][0]).sum();
            let error = 1.0 / (1.0 + (-score).exp()) - chance;
            places().for_each(|place| slopes[place] += error);
        }
        let rate = 0.04 * (1.05 - round as f32 / ROUNDS as f32);
        for ([weight, mean, square], slope) in model.iter_mut().zip(slopes) {
            (*mean, *square) = (0.9 * *mean + 0.1 * slope, 0.99 * *square + 0.01 * slope * slope);
            let spread = (*square / (1.0 - 0.99f32.powi(round))).sqrt() + 1e-6;
            *weight -= rate * *mean / (1.0 - 0.9f32.powi(round)) / spread;
        }
    }
    model.iter().map(|[weight, ..]| (16.0 * weight).round() as i8).collect()
}

#[test]
#[ignore = "a tool, which prints the body of weights.rs"]
fn fit() {
    let (mut table, mut main) = (Table::new(256 << 20).unwrap(), Search::new(0).unwrap());
    let (mut cases, mut seed) = ([Vec::new(), Vec::new()], 1);
    for plan in &PLANS {
        for line in std::fs::read_to_string(std::env::var(plan.file).unwrap()).unwrap().lines() {
            sfen::load(line.as_bytes(), &mut main.board).unwrap();
            table.reset();
            let problem = &Problem { attacker: main.board.turn(), barred: &[] };
            let budget = Budget { nodes: 0, deadline: None, stop: &AtomicBool::new(false) };
            let mut prover =
                Prover { problem, table: &mut table, main: &mut main, helpers: &mut [], budget };
            judge(&mut prover, plan.first_nodes);
            for _ in 0..plan.walks {
                while prover.main.board.plies() < plan.plies
                    && let Some(mv) = label(&mut prover, plan, &mut seed, &mut cases)
                {
                    prover.main.board.push(mv).unwrap();
                }
                while prover.main.board.pop().is_ok() {}
            }
        }
    }
    for cases in &cases {
        println!("    [");
        regress(cases).chunks(VALUES).for_each(|weights| println!("        {weights:?},"));
        println!("    ],");
    }
}
