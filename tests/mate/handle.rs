//! A solver handle that frees itself, and the plain search that it is held against.

use rsshogi::ffi::movegen::*;
use rsshogi::ffi::solver::*;

use crate::common::*;

pub const MATE: i32 = RSSHOGI_VERDICT_MATE;
pub const NO_MATE: i32 = RSSHOGI_VERDICT_NO_MATE;
pub const UNKNOWN: i32 = RSSHOGI_VERDICT_UNKNOWN;

/// A lone king against a large hand: a mate, but no search here finds the shortest.
pub const HARD: &str = "4k4/9/9/9/9/9/9/9/9 b B4G2S9P2rb2s4n4l9p 1";

pub fn options(flags: u32) -> rsshogi_mate_options {
    rsshogi_mate_options {
        size: size_of::<rsshogi_mate_options>() as u32,
        flags,
        ..Default::default()
    }
}

pub struct Solver(pub *mut rsshogi_solver);

unsafe impl Sync for Solver {}

impl Solver {
    pub fn new(bytes: usize) -> Self {
        Self(value_out(|out| unsafe { rsshogi_solver_new(bytes, out) }).unwrap())
    }

    /// Checks on the way that the line of a mate is legal, all checks, and ends in mate.
    pub fn solve(&self, board: &Board, options: rsshogi_mate_options) -> rsshogi_mate_result {
        let before = board.state();
        let result =
            value_out(|out| unsafe { rsshogi_solver_solve(self.0, board.0, &options, out) })
                .unwrap();
        let line = self.line();
        assert_eq!(
            (result.plies as usize, result.best),
            (line.len(), line.first().copied().unwrap_or(0))
        );
        assert_eq!(board.state(), before);
        if result.verdict == MATE && options.flags & RSSHOGI_MATE_UNUSED_TO_DEFENDER == 0 {
            let replay = Board::from(&board.sfen());
            for (ply, &mv) in line.iter().enumerate() {
                let must_check = (line.len() - ply) % 2 == 1;
                assert!(
                    replay.push(mv) > 0 && (replay.in_check() || !must_check),
                    "{}",
                    board.sfen()
                );
            }
            assert_eq!(replay.legal_moves(), [0u16; 0], "{}", board.sfen());
        }
        result
    }

    pub fn line(&self) -> Vec<u16> {
        counted_out(|out, size| unsafe { rsshogi_solver_line(self.0, out, size) })
    }

    pub fn composers_line(&self) -> Vec<u16> {
        counted_out(|out, size| unsafe { rsshogi_solver_composers_line(self.0, out, size) })
    }

    pub fn alternatives(&self) -> Vec<rsshogi_mate_alternative> {
        counted_out(|out, size| unsafe { rsshogi_solver_alternatives(self.0, out, size) })
    }

    pub fn set_stop(&self, stop: i32) -> i32 {
        unsafe { rsshogi_solver_set_stop(self.0, stop) }
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        unsafe { rsshogi_solver_free(self.0) }
    }
}

pub fn checks(board: &Board) -> Vec<u16> {
    list_out(|out, size| unsafe {
        rsshogi_board_generate_moves(board.0, RSSHOGI_MOVES_CHECKS, out, size, 0)
    })
}

pub fn after<T>(board: &Board, mv: u16, ask: impl FnOnce() -> T) -> T {
    assert!(board.push(mv) > 0);
    let answer = ask();
    board.pop();
    answer
}

/// By trying every line.
pub fn mates_within(board: &Board, plies: u32) -> bool {
    plies > 0
        && checks(board)
            .into_iter()
            .any(|mv| after(board, mv, || is_mated_within(board, plies - 1)))
}

pub fn is_mated_within(board: &Board, plies: u32) -> bool {
    let loses = |mv| plies > 0 && after(board, mv, || mates_within(board, plies - 1));
    board.legal_moves().into_iter().all(loses)
}
