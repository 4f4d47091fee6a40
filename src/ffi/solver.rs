//! The mate solver
//!
//! The attacker checks with every move, and the defender may make any legal reply. Declined
//! promotions count, mate by a dropped pawn does not, and repetition fails for the attacker.

use std::cell::UnsafeCell;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use rsshogi_core::mate::{self, Options, Requests, Solution, Solver};
use rsshogi_core::support::Status;

use super::board::rsshogi_board;
use super::boundary::{
    borrow, free_handle, guard, layout, new_handle, optional_output, output, sized_options,
    write_or_count,
};
use super::library::rsshogi_status;
use super::pieces::rsshogi_move;

/// A table of positions, and the solution of the last problem.
pub struct rsshogi_solver {
    stop: AtomicBool,
    /// In a cell, since another thread may hold the handle to set `stop` during a search.
    solver: UnsafeCell<Solver>,
}

/// A verdict: a limit or a stop came first.
pub const RSSHOGI_VERDICT_UNKNOWN: i32 = 0;
/// The attacker mates.
pub const RSSHOGI_VERDICT_MATE: i32 = 1;
/// It does not, however long it checks.
pub const RSSHOGI_VERDICT_NO_MATE: i32 = 2;

/// A flag: go on to the shortest mate, against the longest defence. It takes about ten times as long.
pub const RSSHOGI_MATE_SHORTEST: u32 = 1;
/// Respect the board's history: no line may make a position stand for the fourth time.
pub const RSSHOGI_MATE_HISTORY: u32 = 2;
/// The side to move defends, whether or not it is in check.
pub const RSSHOGI_MATE_DEFENDER_TO_MOVE: u32 = 4;
/// The defender holds every piece that is missing from the set, as in composed problems.
pub const RSSHOGI_MATE_UNUSED_TO_DEFENDER: u32 = 8;
/// Find second solutions, for rsshogi_solver_alternatives.
pub const RSSHOGI_MATE_ALTERNATIVES: u32 = 16;
/// Find the line without futile interpositions too, for rsshogi_solver_composers_line.
pub const RSSHOGI_MATE_COMPOSERS_LINE: u32 = 32;

/// The smallest table, in bytes.
pub const RSSHOGI_SOLVER_MIN_BYTES: usize = 65536;
/// The longest mate that a solver looks for.
pub const RSSHOGI_SOLVER_MAX_PLIES: u32 = 9999;
/// The most threads that it takes.
pub const RSSHOGI_SOLVER_MAX_THREADS: u32 = 256;

/// What to find, and within what limits. A limit of 0 is none. The limits cover all that is asked for.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_mate_options {
    /// sizeof(rsshogi_mate_options).
    pub size: u32,
    /// RSSHOGI_MATE_*.
    pub flags: u32,
    /// The positions to visit.
    pub nodes: u64,
    /// The time to take.
    pub milliseconds: u32,
    /// The longest mate to look for. If only a longer one is possible, the verdict is unknown.
    pub plies: u32,
    /// The last move number that may be played. This is a rule of the game, so a later mate is none.
    pub move_limit: u32,
    /// More than one share a long search, whose line may then vary. All end before the call does.
    pub threads: u32,
}
layout!(rsshogi_mate_options, 32, size: 0, flags: 4, nodes: 8, milliseconds: 16, plies: 20, move_limit: 24, threads: 28);

/// What a search found.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_mate_result {
    /// RSSHOGI_VERDICT_*.
    pub verdict: i32,
    /// The length of rsshogi_solver_line.
    pub plies: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The first move of the line, or RSSHOGI_MOVE_NONE.
    pub best: rsshogi_move,
    /// 1 if the line has been proved the shortest, else 0.
    pub is_shortest: u8,
    /// Written as 0.
    pub padding: [u8; 5],
}
layout!(rsshogi_mate_result, 24, verdict: 0, plies: 4, nodes: 8, best: 16, is_shortest: 18, padding: 19);

/// A check that leaves the line.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_mate_alternative {
    /// Of the move that it replaces, from 1.
    pub ply: u16,
    /// The check.
    pub mv: rsshogi_move,
    /// RSSHOGI_VERDICT_MATE, or RSSHOGI_VERDICT_UNKNOWN if a limit came first.
    pub verdict: i32,
}
layout!(rsshogi_mate_alternative, 8, ply: 0, mv: 2, verdict: 4);

unsafe fn read_options(options: *const rsshogi_mate_options) -> Result<Options, Status> {
    // SAFETY: the contract.
    let options = unsafe { sized_options(options) }?;
    let limit = |value: u32| Some(value).filter(|&value| value != 0);
    Ok(Options {
        requests: Requests::from_bits(options.flags).ok_or(Status::Flags)?,
        nodes: Some(options.nodes).filter(|&nodes| nodes != 0),
        time: limit(options.milliseconds).map(|time| Duration::from_millis(time.into())),
        plies: limit(options.plies),
        move_limit: limit(options.move_limit),
        threads: options.threads as usize,
    })
}

unsafe fn last_solution<'a>(solver: *const rsshogi_solver) -> Result<&'a Solution, Status> {
    // SAFETY: the contract, by which no search is running.
    Ok(unsafe { &*borrow(solver)?.solver.get() }.solution())
}

/// A solver whose table takes `table_bytes` and never more. Memory is touched only as a search needs
/// it, so a large table costs a small search nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_solver_new(
    table_bytes: usize,
    out: *mut *mut rsshogi_solver,
) -> rsshogi_status {
    guard(|| {
        // SAFETY: the contract.
        let out = unsafe { output(out) }?;
        let solver = Solver::new(table_bytes)?.into();
        out.write(new_handle(rsshogi_solver { stop: false.into(), solver })?);
        Ok(())
    })
}

/// Releases a solver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_solver_free(solver: *mut rsshogi_solver) {
    // SAFETY: the contract.
    unsafe { free_handle(solver) }
}

/// Solves the position of `board` and returns RSSHOGI_VERDICT_*. `options` and `out` may be NULL.
/// A small search allocates nothing and clears nothing. With one thread and no limit on time, the
/// result depends only on the arguments and the table's size, on every CPU.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_solver_solve(
    solver: *mut rsshogi_solver,
    board: *const rsshogi_board,
    options: *const rsshogi_mate_options,
    out: *mut rsshogi_mate_result,
) -> i32 {
    // SAFETY: the contract, by which other threads use at most the stop.
    guard(|| unsafe {
        let (handle, board) = (borrow(solver)?, borrow(board)?);
        let (options, out) = (read_options(options)?, optional_output(out)?);
        let solution = (*handle.solver.get()).solve(board, &options, &handle.stop)?;
        if let Some(out) = out {
            out.write(rsshogi_mate_result {
                verdict: solution.verdict as i32,
                plies: solution.line.len() as u32,
                nodes: solution.nodes,
                best: solution.line.first().map_or(0, |mv| mv.bits()),
                is_shortest: solution.is_shortest.into(),
                padding: [0; _],
            });
        }
        Ok(solution.verdict as i32)
    })
}

/// With 1, ends the running search and every later one, until it is called with 0. Unlike any other
/// call, another thread may make it during a search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_solver_set_stop(
    solver: *const rsshogi_solver,
    stop: i32,
) -> rsshogi_status {
    let stop = if matches!(stop, 0 | 1) { Ok(stop == 1) } else { Err(Status::Argument) };
    guard(|| {
        // SAFETY: the contract.
        unsafe { borrow(solver) }?.stop.store(stop?, Relaxed);
        Ok(())
    })
}

/// Writes the last problem's line and returns its length: every move to mate or, with the defender to
/// move and no mate, its escape. NULL with capacity 0 asks for the length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_solver_line(
    solver: *const rsshogi_solver,
    out: *mut rsshogi_move,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        write_or_count(last_solution(solver)?.line.iter().map(|mv| mv.bits()), out, capacity)
    })
}

/// The same for the line without futile interpositions, which may end with legal drops left. It is
/// empty unless it was asked for and found within the limits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_solver_composers_line(
    solver: *const rsshogi_solver,
    out: *mut rsshogi_move,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let line = &last_solution(solver)?.composers_line;
        write_or_count(line.iter().map(|mv| mv.bits()), out, capacity)
    })
}

/// The same for the attacker's other checks that mate or are unsettled, in the order of play: along
/// the composers' line if there is one, and otherwise along the line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_solver_alternatives(
    solver: *const rsshogi_solver,
    out: *mut rsshogi_mate_alternative,
    capacity: usize,
) -> i32 {
    let convert = |found: &mate::Alternative| rsshogi_mate_alternative {
        ply: found.ply,
        mv: found.mv.bits(),
        verdict: found.verdict as i32,
    };
    // SAFETY: the contract.
    guard(|| unsafe {
        write_or_count(last_solution(solver)?.alternatives.iter().map(convert), out, capacity)
    })
}
