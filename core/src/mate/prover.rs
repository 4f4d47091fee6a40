//! Running searches within a budget, on one thread or several.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use super::problem::Problem;
use super::search::{Answer, Search};
use super::table::Table;
use crate::board::Faults;
use crate::support::Status;

/// How many nodes a search runs between looks at the clock and the stop.
const POLL_NODES: u64 = 512;
/// Other threads join only a search that has gone on for so long, since starting them takes a while.
const NODES_ALONE: u64 = 10_000;

#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub nodes: u64,
    pub deadline: Option<Instant>,
    pub stop: &'a AtomicBool,
}

impl Budget<'_> {
    fn is_cut_short(&self) -> bool {
        self.stop.load(Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// Why there is no answer.
#[derive(Clone, Copy, Debug)]
pub enum Halt {
    Budget,
    Failed(Status),
}

impl<E: Into<Status>> From<E> for Halt {
    fn from(cause: E) -> Self {
        Self::Failed(cause.into())
    }
}

/// One problem's searches, which share a table and a budget.
pub struct Prover<'a> {
    pub problem: &'a Problem<'a>,
    pub table: &'a mut Table,
    pub main: &'a mut Search,
    pub helpers: &'a mut [Search],
    pub budget: Budget<'a>,
}

impl Prover<'_> {
    pub fn nodes(&self) -> u64 {
        self.main.nodes + self.helpers.iter().map(|helper| helper.nodes).sum::<u64>()
    }

    pub fn is_spent(&self) -> bool {
        self.nodes() >= self.budget.nodes || self.budget.is_cut_short()
    }

    /// Whether the board's position is a mate within `plies`. The board ends as it was.
    pub fn solve(&mut self, plies: u16) -> Result<Answer, Halt> {
        let answer = self.solve_in_rounds(plies);
        self.main.abandon();
        self.helpers.iter_mut().for_each(Search::abandon);
        answer
    }

    /// Between rounds no thread runs, and the table can make room.
    fn solve_in_rounds(&mut self, plies: u16) -> Result<Answer, Halt> {
        let (start, mut is_shared) = (self.nodes(), false);
        let root = *self.main.board.position();
        loop {
            if self.is_spent() {
                return Err(Halt::Budget);
            }
            let mut nodes = self.budget.nodes - self.nodes();
            if !is_shared && !self.helpers.is_empty() {
                is_shared = self.nodes() - start >= NODES_ALONE;
                if is_shared {
                    self.helpers.iter_mut().try_for_each(|helper| {
                        helper.board.set_position(&root, Faults::WAIVABLE)
                    })?;
                } else {
                    nodes = nodes.min(NODES_ALONE);
                }
            }
            let helpers = if is_shared { &mut *self.helpers } else { &mut [] };
            let threads = helpers.len() + 1;
            let round = Round {
                problem: self.problem,
                table: self.table,
                budget: self.budget,
                plies,
                nodes: nodes.div_ceil(threads as u64),
                slots: self.table.room().div_ceil(threads),
                is_over: AtomicBool::new(false),
            };
            let answer = round.run(self.main, helpers);
            let searches = helpers.iter_mut().chain([&mut *self.main]);
            self.table.make_room(searches.map(|search| std::mem::take(&mut search.taken)).sum());
            if let Some(answer) = answer? {
                return Ok(answer);
            }
        }
    }
}

/// What each thread may do before they all pause.
struct Round<'a> {
    problem: &'a Problem<'a>,
    table: &'a Table,
    budget: Budget<'a>,
    plies: u16,
    nodes: u64,
    slots: usize,
    is_over: AtomicBool,
}

impl Round<'_> {
    fn run(&self, main: &mut Search, helpers: &mut [Search]) -> Result<Option<Answer>, Status> {
        let Some((helper, others)) = helpers.split_first_mut() else { return self.work(main) };
        std::thread::scope(|scope| {
            // If the system has no thread to give, the search goes on without.
            let thread =
                std::thread::Builder::new().spawn_scoped(scope, || self.run(helper, others));
            let own = self.work(main);
            let other =
                thread.map_or(Ok(None), |thread| thread.join().unwrap_or(Err(Status::Internal)));
            Ok(own?.or(other?))
        })
    }

    fn work(&self, search: &mut Search) -> Result<Option<Answer>, Status> {
        let last = search.nodes.saturating_add(self.nodes);
        loop {
            let pause = last.min(search.nodes + POLL_NODES);
            let answer = search.run(self.problem, self.table, self.plies, pause, self.slots);
            let is_spent = search.nodes >= last || search.taken >= self.slots;
            if !matches!(answer, Ok(None))
                || is_spent
                || self.is_over.load(Relaxed)
                || self.budget.is_cut_short()
            {
                self.is_over.store(true, Relaxed);
                return answer;
            }
        }
    }
}
