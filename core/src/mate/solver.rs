//! A solver's memory, what can be asked of it, and its answer.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::alternatives::Alternative;
use super::problem::Problem;
use super::prover::{Budget, Halt, Prover};
use super::search::Search;
use super::table::Table;
use super::value::ENDLESS;
use super::{MAX_PLIES, MAX_THREADS};
use crate::board::{Board, Faults};
use crate::support::Status;
use crate::support::fallible::with_room;
use crate::types::{Color, Move, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    /// A limit was reached.
    #[default]
    Unknown,
    Mate,
    NoMate,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default)]
    pub struct Requests: u32 {
        const SHORTEST = 1;
        /// No line may make a position of the game stand for the fourth time.
        const HISTORY = 2;
        const DEFENDER_TO_MOVE = 4;
        /// The defender holds every piece that is missing from the set.
        const UNUSED_TO_DEFENDER = 8;
        const ALTERNATIVES = 16;
        const COMPOSERS_LINE = 32;
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub requests: Requests,
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    pub plies: Option<u32>,
    /// The last move number that may be played. It is a rule, so a later mate is none.
    pub move_limit: Option<u32>,
    /// 0 counts as 1.
    pub threads: usize,
}

impl Options {
    fn attacker(&self, board: &Board) -> Color {
        let defends = self.requests.contains(Requests::DEFENDER_TO_MOVE);
        if defends { !board.turn() } else { board.turn() }
    }

    /// The position that the lines start from.
    pub fn start(&self, board: &Board) -> Position {
        let mut start = Position { move_number: 1, ..*board.position() };
        if self.requests.contains(Requests::UNUSED_TO_DEFENDER) {
            let hand = &mut start.hands[!self.attacker(board)];
            *hand = hand.plus(board.boxed());
        }
        start
    }
}

#[derive(Debug, Default)]
pub struct Solution {
    pub verdict: Verdict,
    /// To mate; or, if the defender is to move and there is no mate, its escape.
    pub line: Vec<Move>,
    pub is_shortest: bool,
    /// If it was asked for and could be found within the limits.
    pub composers_line: Vec<Move>,
    pub alternatives: Vec<Alternative>,
    pub nodes: u64,
}

pub struct Solver {
    table: Table,
    main: Search,
    helpers: Vec<Search>,
    /// These keep their memory from one problem to the next.
    barred: Vec<u64>,
    spare_line: Vec<Move>,
    solution: Solution,
}

impl Solver {
    pub fn new(table_bytes: usize) -> Result<Self, Status> {
        Ok(Self {
            table: Table::new(table_bytes)?,
            main: Search::new(0)?,
            helpers: Vec::new(),
            barred: Vec::new(),
            spare_line: with_room(256)?,
            solution: Solution { line: with_room(256)?, ..Solution::default() },
        })
    }

    /// Of the last problem.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// With one thread and no limit on time, the answer depends only on the arguments and the size of
    /// the table. Another thread may set `stop`.
    pub fn solve(
        &mut self,
        board: &Board,
        options: &Options,
        stop: &AtomicBool,
    ) -> Result<&Solution, Status> {
        let helpers = options.threads.saturating_sub(1);
        if helpers >= MAX_THREADS || options.time.is_some() && !crate::support::HAS_SYSTEM {
            return Err(Status::Argument);
        }
        let deadline = options.time.and_then(|time| Instant::now().checked_add(time));
        self.helpers.try_reserve(helpers.saturating_sub(self.helpers.len()))?;
        while self.helpers.len() < helpers {
            self.helpers.push(Search::new(self.helpers.len() as u32 + 1)?);
        }
        let helpers = &mut self.helpers[..helpers];
        helpers.iter_mut().chain([&mut self.main]).for_each(|search| search.nodes = 0);

        let attacker = options.attacker(board);
        self.main.board.set_position(&options.start(board), Faults::WAIVABLE)?;
        self.barred.clear();
        if options.requests.contains(Requests::HISTORY) {
            let added = self.main.board.keys().hands.wrapping_sub(board.keys().hands);
            list_barred(board, added, &mut self.barred)?;
        }

        let solution = &mut self.solution;
        (solution.verdict, solution.is_shortest) = (Verdict::Unknown, false);
        solution.line.clear();
        solution.composers_line.clear();
        solution.alternatives.clear();
        self.table.reset();
        let mut prover = Prover {
            problem: &Problem { attacker, barred: &self.barred },
            table: &mut self.table,
            main: &mut self.main,
            helpers,
            budget: Budget { nodes: options.nodes.unwrap_or(u64::MAX), deadline, stop },
        };
        let by_rule =
            options.move_limit.map(|last| last.saturating_sub(board.position().move_number - 1));
        let outcome = match board.king(!attacker) {
            Some(_) => solution.find(&mut prover, options, by_rule, &mut self.spare_line),
            None => {
                solution.verdict = Verdict::NoMate;
                Ok(())
            }
        };
        solution.nodes = prover.nodes();
        if solution.verdict == Verdict::Unknown {
            solution.line.clear();
        }
        within_budget(outcome).map(|_| &*solution)
    }
}

impl Solution {
    /// The one to show, which the alternatives leave.
    pub fn main_line(&self) -> &[Move] {
        if self.composers_line.is_empty() { &self.line } else { &self.composers_line }
    }

    /// Fills itself in, the verdict first. `by_rule` is the plies that the game has left.
    fn find(
        &mut self,
        prover: &mut Prover,
        options: &Options,
        by_rule: Option<u32>,
        spare: &mut Vec<Move>,
    ) -> Result<(), Halt> {
        let limit =
            [options.plies, by_rule].into_iter().flatten().fold(MAX_PLIES.into(), u32::min) as u16;
        let (solved, mv) = prover.solve(limit)?;
        if !solved.is_mate {
            if solved.plies == ENDLESS
                || by_rule.is_some_and(|plies| u32::from(solved.plies) >= plies)
            {
                self.verdict = Verdict::NoMate;
                self.line.extend(Some(mv).filter(|_| !prover.is_attacking()));
            }
            return Ok(());
        }
        prover.follow(solved.plies, false, &mut self.line)?;
        self.verdict = Verdict::Mate;
        let (mut plies, asks) = (solved.plies, |request| options.requests.contains(request));
        if asks(Requests::SHORTEST) && within_budget(prover.shorten(plies, &mut self.line, spare))?
        {
            (self.is_shortest, plies) = (true, self.line.len() as u16);
        }
        if asks(Requests::COMPOSERS_LINE)
            && within_budget(prover.follow_as_composers(plies, spare))?
        {
            self.composers_line.try_reserve(spare.len())?;
            self.composers_line.extend_from_slice(spare);
        }
        if asks(Requests::ALTERNATIVES) {
            let mut found = std::mem::take(&mut self.alternatives);
            let outcome = prover.find_alternatives(self.main_line(), limit, &mut found);
            self.alternatives = found;
            outcome?;
        }
        Ok(())
    }
}

/// Whether the work was finished.
fn within_budget(outcome: Result<(), Halt>) -> Result<bool, Status> {
    match outcome {
        Ok(()) => Ok(true),
        Err(Halt::Budget) => Ok(false),
        Err(Halt::Failed(status)) => Err(status),
    }
}

/// The hashes, sorted, of the positions that have stood three times, with `added` to their hand keys.
fn list_barred(board: &Board, added: u64, barred: &mut Vec<u64>) -> Result<(), Status> {
    let since_pass = board.moves().rev().take_while(|mv| mv.narrow() != Move::NULL).count();
    barred.try_reserve(since_pass + 1)?;
    let game = board.game_keys().rev().take(since_pass + 1);
    barred.extend(game.map(|keys| keys.board ^ keys.hands.wrapping_add(added)));
    barred.sort_unstable();
    let (mut last, mut times) = (None, 0);
    barred.retain(|&hash| {
        times = if last.replace(hash) == Some(hash) { times + 1 } else { 1 };
        times == 3
    });
    Ok(())
}
