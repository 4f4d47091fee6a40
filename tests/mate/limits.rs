//! Limits, the stop, and bad arguments.

use std::ptr::null_mut;

use rsshogi::ffi::library::*;
use rsshogi::ffi::solver::*;

use crate::common::*;
use crate::handle::*;

/// Each gold drives the king back a rank.
const FIVE: &str = "9/9/4k4/9/4P4/9/9/9/9 b 4G 1";

#[test]
fn a_limit_gives_unknown() {
    let (solver, hard, five) = (Solver::new(1 << 20), Board::from(HARD), Board::from(FIVE));
    let found = solver.solve(&hard, rsshogi_mate_options { nodes: 500, ..options(0) });
    assert_eq!((found.verdict, found.nodes, found.plies), (UNKNOWN, 500, 0));
    let found = solver
        .solve(&hard, rsshogi_mate_options { milliseconds: 5, ..options(RSSHOGI_MATE_SHORTEST) });
    assert!(found.verdict != NO_MATE && found.is_shortest == 0);
    let within = |plies| solver.solve(&five, rsshogi_mate_options { plies, ..options(0) }).verdict;
    assert_eq!(
        [1, 2, 3, 4, 5, u32::MAX].map(within),
        [UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, MATE, MATE]
    );
}

#[test]
fn every_node_limit_leaves_a_true_answer() {
    let (solver, five) = (Solver::new(1 << 20), Board::from(FIVE));
    let all = RSSHOGI_MATE_SHORTEST | RSSHOGI_MATE_COMPOSERS_LINE | RSSHOGI_MATE_ALTERNATIVES;
    let mut stages = Vec::new();
    for nodes in 1..400 {
        let found = solver.solve(&five, rsshogi_mate_options { nodes, ..options(all) });
        assert!(found.nodes <= nodes && (found.is_shortest == 0 || found.plies == 5));
        stages.push((found.verdict, found.is_shortest));
    }
    stages.dedup();
    assert_eq!(stages, [(UNKNOWN, 0), (MATE, 0), (MATE, 1)]);
}

#[test]
fn another_thread_can_stop_it() {
    let solver = &Solver::new(1 << 20);
    for threads in [1, 2] {
        assert_eq!(solver.set_stop(0), 0);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                std::thread::sleep(std::time::Duration::from_millis(100));
                assert_eq!(solver.set_stop(1), 0);
            });
            let found = solver.solve(
                &Board::from(HARD),
                rsshogi_mate_options { threads, ..options(RSSHOGI_MATE_SHORTEST) },
            );
            assert!(found.verdict != NO_MATE && found.is_shortest == 0);
        });
    }
    assert_eq!(solver.solve(&Board::from(FIVE), options(0)).verdict, UNKNOWN);
    assert_eq!((solver.set_stop(2), solver.set_stop(0)), (RSSHOGI_ERROR_ARGUMENT, 0));
    assert_eq!(solver.solve(&Board::from(FIVE), options(0)).verdict, MATE);
}

#[test]
fn bad_arguments_are_refused_and_keep_the_solution() {
    let new = |bytes| value_out(|out| unsafe { rsshogi_solver_new(bytes, out) }).unwrap_err();
    assert_eq!(
        [RSSHOGI_SOLVER_MIN_BYTES - 1, usize::MAX].map(new),
        [RSSHOGI_ERROR_ARGUMENT, RSSHOGI_ERROR_OUT_OF_MEMORY]
    );
    let (solver, five) = (Solver::new(1 << 20), Board::from(FIVE));
    solver.solve(&five, options(RSSHOGI_MATE_SHORTEST));
    for (options, status) in [
        (options(64), RSSHOGI_ERROR_FLAGS),
        (rsshogi_mate_options { size: 0, ..options(0) }, RSSHOGI_ERROR_ARGUMENT),
        (
            rsshogi_mate_options { threads: RSSHOGI_SOLVER_MAX_THREADS + 1, ..options(0) },
            RSSHOGI_ERROR_ARGUMENT,
        ),
    ] {
        assert_eq!(unsafe { rsshogi_solver_solve(solver.0, five.0, &options, null_mut()) }, status);
        assert_eq!(solver.line().len(), 5);
    }
    assert_eq!(
        unsafe { rsshogi_solver_line(solver.0, [0; 4].as_mut_ptr(), 4) },
        RSSHOGI_ERROR_BUFFER_TOO_SMALL
    );
    assert_eq!(
        solver.solve(&Board::from("9/9/9/9/9/9/9/9/4K4 b G 1"), options(0)).verdict,
        NO_MATE
    );
}
