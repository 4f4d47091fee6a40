//! What can be asked for besides a verdict.

use std::cell::Cell;

use rsshogi::ffi::solver::*;

use crate::common::*;
use crate::handle::*;
use crate::verdicts::for_all_endgames;

fn names(line: &[u16]) -> String {
    line.iter().map(|&mv| usi(mv)).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_history_can_forbid_a_mate() {
    // Only 3a6a mates, and after two rounds of this it would lose by perpetual check.
    const START: &str = "sfen l2+R5/2gPk2l1/p2pppLgs/1b2n1p1p/2+b2N1P1/2pRPPP2/PP2KS2P/\
                         2G1NG1+p1/1+p6L w Ssnp 2 moves";
    let solver = Solver::new(1 << 20);
    let best = |rounds: usize, flags| {
        let board = Board::from(&format!(
            "{START}{} 5b4b 6a3a 4b5b",
            " 5b4b 6a3a 4b5b 3a6a".repeat(rounds)
        ));
        solver
            .solve(
                &board,
                rsshogi_mate_options { plies: 7, ..options(flags | RSSHOGI_MATE_SHORTEST) },
            )
            .best
    };
    assert_eq!([best(2, 0), best(1, RSSHOGI_MATE_HISTORY)], [mv("3a6a"); 2]);
    assert_ne!(best(2, RSSHOGI_MATE_HISTORY), mv("3a6a"));
}

#[test]
fn a_mate_after_the_move_limit_is_none() {
    let (solver, board) = (Solver::new(1 << 20), Board::from("9/9/4k4/9/4P4/9/9/9/9 b 4G 252"));
    let by = |move_limit| {
        solver.solve(&board, rsshogi_mate_options { move_limit, ..options(0) }).verdict
    };
    assert_eq!([100, 251, 255, 256, 320].map(by), [NO_MATE, NO_MATE, NO_MATE, MATE, MATE]);
}

#[test]
fn the_defender_to_move_is_mated_or_escapes() {
    let (solver, escapes) = (Solver::new(1 << 20), Cell::new(0));
    let defending = options(RSSHOGI_MATE_DEFENDER_TO_MOVE | RSSHOGI_MATE_SHORTEST);
    for_all_endgames(60, |board| {
        for check in checks(board).into_iter().take(3) {
            after(board, check, || {
                let found = solver.solve(board, rsshogi_mate_options { plies: 4, ..defending });
                let shortest = [0, 2, 4].into_iter().find(|&plies| is_mated_within(board, plies));
                assert_eq!(
                    (found.verdict == MATE).then_some(found.plies),
                    shortest,
                    "{}",
                    board.sfen()
                );
                let found = solver.solve(board, rsshogi_mate_options { nodes: 2000, ..defending });
                if found.verdict == NO_MATE {
                    escapes.set(escapes.get() + 1);
                    assert_eq!(found.plies, 1);
                    assert_eq!(
                        after(board, found.best, || solver.solve(board, options(0)).verdict),
                        NO_MATE
                    );
                }
            });
        }
    });
    assert!(escapes.get() > 10);
    // Not in check, and no move helps.
    let found = solver.solve(&Board::from("8k/9/7GP/9/9/9/p8/9/9 w G 1"), defending);
    assert_eq!((found.verdict, found.plies), (MATE, 2));
}

#[test]
fn unused_pieces_defend_and_composers_leave_out_futile_drops() {
    // The rook mates from afar, unless there is something to put in its way.
    let (solver, board) = (Solver::new(1 << 20), Board::from("8k/9/7GP/9/9/9/9/9/9 b R 1"));
    let solve = |flags| solver.solve(&board, options(RSSHOGI_MATE_SHORTEST | flags));
    assert_eq!(solve(0).verdict, MATE);
    let board = Board::from("8k/7pp/9/9/9/9/9/9/4R4 b - 1");
    let solve = |flags| solver.solve(&board, options(RSSHOGI_MATE_SHORTEST | flags));
    assert_eq!((solve(0).plies, solver.composers_line().len()), (1, 0));
    assert_eq!(solve(RSSHOGI_MATE_UNUSED_TO_DEFENDER).verdict, NO_MATE);

    // With the corner guarded, every drop is taken at once.
    let board = Board::from("8k/7pp/6N2/9/9/9/9/9/4R4 b - 1");
    let all = RSSHOGI_MATE_SHORTEST | RSSHOGI_MATE_UNUSED_TO_DEFENDER | RSSHOGI_MATE_COMPOSERS_LINE;
    let found = solver.solve(&board, options(all));
    assert!(found.verdict == MATE && found.plies > 1);
    assert_eq!(names(&solver.composers_line()), "5i5a+");
}

#[test]
fn second_solutions_are_exactly_the_other_checks_that_mate() {
    let (solver, total) = (Solver::new(1 << 20), Cell::new(0));
    for_all_endgames(150, |board| {
        let found = solver
            .solve(board, rsshogi_mate_options { plies: 5, ..options(RSSHOGI_MATE_ALTERNATIVES) });
        let mut expected = Vec::new();
        for (ply, played) in (1..).zip(solver.line()) {
            for check in checks(board).into_iter().filter(|&check| ply % 2 == 1 && check != played)
            {
                if after(board, check, || is_mated_within(board, 5 - u32::from(ply))) {
                    expected.push(rsshogi_mate_alternative { ply, mv: check, verdict: MATE });
                }
            }
            board.push(played);
        }
        assert_eq!(solver.alternatives(), expected, "{found:?}");
        total.set(total.get() + expected.len());
    });
    assert!(total.get() > 20);
}
