//! Verdicts and lengths, against known problems and against exhaustive search.

use std::cell::Cell;
use std::io::Write;
use std::path::PathBuf;

use proptest::prelude::*;
use rsshogi::ffi::solver::*;

use crate::common::*;
use crate::handle::*;

fn check_known(solver: &Solver, sfen: &str, verdict: &str, shortest: &str, threads: u32) {
    let (board, expected) = (Board::from(sfen), if verdict == "mate" { MATE } else { NO_MATE });
    let found = solver.solve(&board, rsshogi_mate_options { threads, ..options(0) });
    assert_eq!(found.verdict, expected, "{sfen}");
    if let Ok(plies @ ..=9) = shortest.parse() {
        let found = solver
            .solve(&board, rsshogi_mate_options { threads, ..options(RSSHOGI_MATE_SHORTEST) });
        assert_eq!((found.plies, found.is_shortest), (plies, 1), "{sfen}");
    }
}

#[test]
fn known_problems_come_out_right_with_any_table() {
    for (bytes, threads) in [(RSSHOGI_SOLVER_MIN_BYTES * 4, 1), (1 << 30, 1), (1 << 20, 3)] {
        let solver = Solver::new(bytes);
        for row in rows("mate-traps.tsv").iter().chain(&rows("mate-endgames.tsv")) {
            check_known(&solver, &row["sfen"], &row["verdict"], &row["shortest"], threads);
        }
    }
}

#[test]
fn other_peoples_traps_come_out_right() {
    let Some(folder) = std::env::var_os("RSSHOGI_MATE_CORPUS").map(PathBuf::from) else {
        // Past the test harness, which hides the output of a test that passes.
        let note =
            b"SKIPPED: other people's mate problems: name their folder in RSSHOGI_MATE_CORPUS\n";
        return std::io::stderr().write_all(note).unwrap();
    };
    let text = std::fs::read_to_string(folder.join("traps.tsv")).unwrap();
    assert!(text.lines().count() > 30);
    for solver in [1 << 20, 1 << 30].map(Solver::new) {
        for line in text.lines().skip(1) {
            let cells: Vec<_> = line.split('\t').collect();
            check_known(&solver, cells[1], cells[2], cells[3], 1);
        }
    }
}

/// Positions a few random plies on from the endgames.
pub fn for_all_endgames(cases: u32, test: impl Fn(&Board)) {
    let problems = rows("mate-endgames.tsv");
    for_all(
        cases,
        (0..problems.len(), prop::collection::vec(any::<u16>(), 0..3)),
        |(index, choices)| {
            let board = Board::from(&problems[index]["sfen"]);
            for choice in choices {
                let checks = checks(&board);
                let Some(at) = usize::from(choice).checked_rem(checks.len()) else { break };
                board.push(checks[at]);
                if play(&board, &[choice / 64]).is_empty() {
                    board.pop();
                }
            }
            test(&board);
        },
    );
}

#[test]
fn it_agrees_with_exhaustive_search() {
    let (solver, seen) = (Solver::new(RSSHOGI_SOLVER_MIN_BYTES), Cell::new([0; 7]));
    for_all_endgames(400, |board| {
        let shortest = [1, 3, 5].into_iter().find(|&plies| mates_within(board, plies));
        let found = solver
            .solve(board, rsshogi_mate_options { plies: 5, ..options(RSSHOGI_MATE_SHORTEST) });
        assert_eq!((found.verdict == MATE).then_some(found.plies), shortest, "{}", board.sfen());
        let freely = solver.solve(board, rsshogi_mate_options { nodes: 3000, ..options(0) });
        assert!(shortest.is_none() || freely.verdict != NO_MATE, "{}", board.sfen());
        assert!(found.verdict != NO_MATE || freely.verdict != MATE, "{}", board.sfen());
        let mut counts = seen.get();
        counts[shortest.unwrap_or(6 * u32::from(freely.verdict == NO_MATE)) as usize] += 1;
        seen.set(counts);
    });
    assert!([1, 3, 5, 6].iter().all(|&kind| seen.get()[kind] >= 5), "{:?}", seen.get());
}

#[test]
fn one_thread_gives_the_same_on_every_tier_and_after_any_problem() {
    let (used, mut trace) = (Solver::new(1 << 20), String::new());
    for row in rows("mate-endgames.tsv").iter().take(40) {
        let (board, fresh) = (Board::from(&row["sfen"]), Solver::new(1 << 20));
        let found = used.solve(&board, options(0));
        assert_eq!((found, used.line()), (fresh.solve(&board, options(0)), fresh.line()));
        trace += &format!("{}\n", &row["sfen"]);
    }
    let folder = Folder::with(&[]);
    folder.write("problems.sfen", trace);
    let on = |tier| {
        folder
            .command("mate problems.sfen --json")
            .env("RSSHOGI_CPU", tier)
            .output()
            .unwrap()
            .stdout
    };
    let portable = on("portable");
    has(str::from_utf8(&portable).unwrap(), "\"nodes\"");
    assert!(on("avx2") == portable && on("avx512") == portable);
}

#[test]
fn a_solver_outlives_its_generation_counter() {
    let solver = Solver::new(RSSHOGI_SOLVER_MIN_BYTES);
    // The same board. A stale entry would lend one the other's verdict.
    let boards = ["G", "-"].map(|hand| Board::from(&format!("4k4/9/4P4/9/9/9/9/9/9 b {hand} 1")));
    for round in 0..70_000 {
        let verdict = unsafe {
            rsshogi_solver_solve(
                solver.0,
                boards[round % 2].0,
                std::ptr::null(),
                std::ptr::null_mut(),
            )
        };
        assert_eq!(verdict, [MATE, NO_MATE][round % 2]);
    }
}
