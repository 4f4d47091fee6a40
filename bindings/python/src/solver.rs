//! `Solver`.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use pyo3::prelude::*;
use rsshogi_core::board;
use rsshogi_core::mate::{self, Options, Requests, Solution};
use rsshogi_core::support::Status;
use rsshogi_core::types;

use crate::board::Board;
use crate::error::{Context, Result, refuse};
use crate::gil::interruptible;
use crate::moves::Move;

/// Proves mates by checks, of any length. It keeps its table from one problem to the next.
#[pyclass(module = "librsshogi", frozen)]
pub struct Solver {
    solver: Mutex<mate::Solver>,
    stop: AtomicBool,
}

/// Most problems in games end within so many nodes, sooner than a thread starts.
const QUICK_NODES: u64 = 1000;

impl Solver {
    pub const DEFAULT_MEMORY: usize = 64 << 20;

    /// Shows `take` the solution.
    pub fn run<T>(
        &self,
        py: Python,
        board: &board::Board,
        options: &Options,
        take: impl FnOnce(&Solution) -> T,
    ) -> Result<T> {
        let Ok(mut guard) = self.solver.try_lock() else {
            return refuse(Status::State, "the solver is in use by another thread");
        };
        let (solver, stop) = (&mut *guard, &self.stop);
        stop.store(false, Ordering::Relaxed);
        let quick = Options {
            nodes: Some(options.nodes.unwrap_or(u64::MAX).min(QUICK_NODES)),
            threads: 1,
            ..*options
        };
        let is_done = |solution: &Solution| solution.nodes < QUICK_NODES / 2;
        if !is_done(solver.solve(board, &quick, stop)?) && quick.nodes != options.nodes {
            interruptible(py, stop, || solver.solve(board, options, stop).map(drop))??;
        }
        Ok(take(solver.solution()))
    }
}

#[pymethods]
impl Solver {
    /// `memory` is the size of the table in bytes. A small one is slower, never wrong.
    #[new]
    #[pyo3(signature = (memory=Self::DEFAULT_MEMORY))]
    pub fn new(memory: usize) -> Result<Self> {
        let solver = mate::Solver::new(memory).at(format_args!("a table of {memory} bytes"))?;
        Ok(Self { solver: Mutex::new(solver), stop: AtomicBool::new(false) })
    }

    #[pyo3(signature = (
        board, *, nodes=None, seconds=None, plies=None, move_limit=None, threads=1, shortest=false,
        history=false, defender_to_move=false, unused_to_defender=false, alternatives=false,
        composers_line=false,
    ))]
    #[allow(clippy::too_many_arguments)]
    fn solve<'py>(
        &self,
        board: &Bound<'py, Board>,
        nodes: Option<u64>,
        seconds: Option<f64>,
        plies: Option<u32>,
        move_limit: Option<u32>,
        threads: usize,
        shortest: bool,
        history: bool,
        defender_to_move: bool,
        unused_to_defender: bool,
        alternatives: bool,
        composers_line: bool,
    ) -> Result<Bound<'py, PyAny>> {
        let mut requests = Requests::empty();
        requests.set(Requests::SHORTEST, shortest);
        requests.set(Requests::HISTORY, history);
        requests.set(Requests::DEFENDER_TO_MOVE, defender_to_move);
        requests.set(Requests::UNUSED_TO_DEFENDER, unused_to_defender);
        requests.set(Requests::ALTERNATIVES, alternatives);
        requests.set(Requests::COMPOSERS_LINE, composers_line);
        let time = seconds
            .map(Duration::try_from_secs_f64)
            .transpose()
            .or(Err(Status::Argument))
            .at("seconds")?;
        let options = Options { requests, nodes, time, plies, move_limit, threads };
        let py = board.py();
        let board = board.get().0.read(py)?.try_clone()?;
        let verdict =
            |verdict: mate::Verdict| crate::class!(py, "Verdict")?.call1((verdict as u8,));
        let line = |moves: &[types::Move]| moves.iter().copied().map(Move).collect::<Vec<_>>();
        Ok(self.run(py, &board, &options, |found| {
            let others = found
                .alternatives
                .iter()
                .map(|other| Ok((other.ply, Move(other.mv), verdict(other.verdict)?)));
            let others = others.collect::<PyResult<Vec<_>>>()?;
            let parts = (
                verdict(found.verdict)?,
                line(found.main_line()),
                found.is_shortest,
                others,
                found.nodes,
            );
            crate::class!(py, "Solution")?.call1(parts)
        })??)
    }

    /// Ends the search that another thread is running.
    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
