//! cshogi's mate searches.

use std::sync::atomic::{AtomicBool, Ordering};

use pyo3::exceptions::PyAssertionError;
use pyo3::prelude::*;
use rsshogi_core::board::{self, AperyMoves, MAX_MATE_PLIES};
use rsshogi_core::mate::{MAX_PLIES, Options, Requests, Verdict};
use rsshogi_core::support::Status;
use rsshogi_core::types::{Move, Position};

use super::board::Board;
use crate::error::Result;
use crate::gil::GilCell;
use crate::solver::Solver;

/// A few milliseconds. A longer search goes to the solver, which can be interrupted.
const QUICK_NODES: u64 = 100_000;

fn mate_within(py: Python, board: &mut board::Board, plies: u32) -> Result<Option<Move>> {
    if plies as usize <= MAX_MATE_PLIES {
        match board.mate_within(plies as usize, QUICK_NODES) {
            Err(Status::Limit) => {}
            line => return Ok(line?.next()),
        }
    }
    let options = Options { plies: Some(plies.min(MAX_PLIES.into())), ..Options::default() };
    Solver::new(Solver::DEFAULT_MEMORY)?
        .run(py, board, &options, |found| found.line.first().copied())
}

pub fn mate_move(py: Python, board: &mut board::Board, ply: u32) -> Result<Option<Move>> {
    if ply < 3 || ply.is_multiple_of(2) {
        return Err(PyAssertionError::new_err("ply must be odd, and 3 or more").into());
    }
    let Some(shortest) = mate_within(py, board, ply)? else { return Ok(None) };
    // cshogi gives the first check that mates in time, not the quickest.
    for mv in AperyMoves::checks(board).into_iter().take_while(|&mv| mv != shortest) {
        let mut after = board.without_history();
        after.push(mv)?;
        if is_mate(py, &mut after, ply - 1)? {
            return Ok(Some(mv));
        }
    }
    Ok(Some(shortest))
}

/// Whether the side to move is mated within `ply`, whatever it plays. It may leave a move played.
pub fn is_mate(py: Python, board: &mut board::Board, ply: u32) -> Result<bool> {
    if !ply.is_multiple_of(2) {
        return Err(PyAssertionError::new_err("ply must be even").into());
    }
    for &mv in board.legal_moves().iter() {
        board.push(mv)?;
        if ply == 0 || mate_within(py, board, ply - 1)?.is_none() {
            return Ok(false);
        }
        board.pop()?;
    }
    Ok(true)
}

#[derive(Default)]
struct Search {
    depth: u32,
    nodes: u64,
    draw_ply: Option<i64>,
    /// Each position of the last mate found, with its move.
    line: Vec<(Position, u32)>,
    searched: u64,
}

#[pyclass(module = "librsshogi.cshogi", frozen, subclass)]
pub struct DfPn {
    solver: Solver,
    search: GilCell<Search>,
    is_stopped: AtomicBool,
}

impl DfPn {
    fn solve(&self, py: Python, board: &Board, requests: Requests) -> Result<bool> {
        let (game, mut search) = (board.0.read(py)?.try_clone()?, self.search.write(py)?);
        (search.line, search.searched) = (Vec::new(), 0);
        let left = search.draw_ply.map_or(i64::MAX, |last| last - game.move_number() + 1);
        let plies = left.clamp(1, search.depth.clamp(1, MAX_PLIES.into()).into()) as u32;
        let (requests, nodes) = (requests | Requests::HISTORY, Some(search.nodes.max(1)));
        drop(search);
        if self.is_stopped.load(Ordering::Relaxed) {
            return Ok(false);
        }
        let options = Options { requests, nodes, plies: Some(plies), ..Options::default() };
        let (verdict, line, nodes) = self.solver.run(py, game.board()?, &options, |found| {
            (found.verdict, found.line.clone(), found.nodes)
        })?;
        let (mut search, mut position) = (self.search.write(py)?, *game.position());
        search.searched = nodes;
        for mv in line.into_iter().filter(|_| verdict == Verdict::Mate) {
            search.line.push((
                Position { move_number: 1, ..position },
                position.widen_legal_to_apery(mv).bits(),
            ));
            position.force(mv)?;
        }
        Ok(verdict == Verdict::Mate)
    }
}

#[pymethods]
impl DfPn {
    #[new]
    #[pyo3(signature = (depth=31, nodes=1 << 20, draw_ply=None))]
    fn new(depth: u32, nodes: u64, draw_ply: Option<i32>) -> Result<Self> {
        let search =
            Search { depth, nodes, draw_ply: draw_ply.map(i64::from), ..Search::default() };
        Ok(Self {
            solver: Solver::new(Solver::DEFAULT_MEMORY)?,
            search: GilCell::new(search),
            is_stopped: false.into(),
        })
    }

    fn search(&self, py: Python, board: &Board) -> Result<bool> {
        self.solve(py, board, Requests::empty())
    }

    fn search_andnode(&self, py: Python, board: &Board) -> Result<bool> {
        self.solve(py, board, Requests::DEFENDER_TO_MOVE)
    }

    /// The rest of the last mate found, if the board is on its line.
    fn get_pv(&self, py: Python, board: &Board) -> Result<Vec<u32>> {
        let (here, search) =
            (Position { move_number: 1, ..board.position(py)? }, self.search.read(py)?);
        Ok(search
            .line
            .iter()
            .skip_while(|(position, _)| *position != here)
            .map(|&(_, mv)| mv)
            .collect())
    }

    fn get_move(&self, py: Python, board: &Board) -> Result<u32> {
        Ok(self.get_pv(py, board)?.first().copied().unwrap_or(0))
    }

    #[getter]
    fn searched_node(&self, py: Python) -> Result<u64> {
        Ok(self.search.read(py)?.searched)
    }

    fn set_draw_ply(&self, py: Python, draw_ply: i32) -> Result<()> {
        self.search.write(py).map(|mut search| search.draw_ply = Some(draw_ply.into()))
    }

    fn set_max_depth(&self, py: Python, max_depth: u32) -> Result<()> {
        self.search.write(py).map(|mut search| search.depth = max_depth)
    }

    fn set_max_search_node(&self, py: Python, max_search_node: u64) -> Result<()> {
        self.search.write(py).map(|mut search| search.nodes = max_search_node)
    }

    /// True ends the running search, and all later ones until it is set back.
    fn stop(&self, stop: &Bound<PyAny>) -> PyResult<()> {
        let stop = stop.is_truthy()?;
        self.is_stopped.store(stop, Ordering::Relaxed);
        if stop {
            self.solver.stop();
        }
        Ok(())
    }
}
