//! Depth-first proof-number search, on a stack of its own: a line can be thousands of plies long, and
//! a search must pause whenever the table needs room.

use super::branches::{self, Branch};
use super::choice::Choice;
use super::estimate::Estimator;
use super::path::Path;
use super::problem::Problem;
use super::table::{Found, Node, Table};
use super::value::{ENDLESS, Numbers, Solved, Value};
use crate::board::{Board, EMPTY_BUFFER, MAX_MOVES, MoveClass, Net};
use crate::support::Status;
use crate::support::cpu::{Cpu, Portable, tiered};
use crate::types::{Hand, Move};

/// A position on the path.
struct Frame {
    node: Node,
    /// It is left once either of its numbers reaches these.
    limits: Numbers,
    /// As they last stood.
    numbers: Numbers,
    /// Where its branches and its moves start in their stacks.
    first_branch: u32,
    first_move: u32,
    /// The branch being searched.
    chosen: u32,
    /// What the moves that lose add up to.
    lost: Solved,
    /// A move that wins, and the result by it.
    won: Option<(Move, Solved)>,
    estimator: Estimator,
    nodes_before: u64,
}

/// A solved root, and the move that wins if the side to move does.
pub type Answer = (Solved, Move);

/// One thread's share.
pub struct Search {
    pub board: Board,
    /// Tells threads apart, so that they go different ways. The first is 0.
    pub number: u32,
    pub nodes: u64,
    /// The slots of the table taken since this was last cleared.
    pub taken: usize,
    path: Path,
    frames: Vec<Frame>,
    branches: Vec<Branch>,
    moves: Vec<Move>,
    /// Numbers that feed on themselves round a cycle could stall the search. So from a position that
    /// has stood nearer the root, it goes on past its limits until it reaches a new one.
    must_reach_new: bool,
}

tiered! {
    up_to Avx512;
    fn run(cpu: impl Cpu, search: &mut Search, problem: &Problem, table: &Table, nodes: u64, slots: usize) -> Result<Option<Answer>, Status> {
        while search.nodes < nodes && search.taken < slots {
            if let Some(answer) = search.step(cpu, problem, table)? {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }
}

impl Search {
    pub fn new(number: u32) -> Result<Self, Status> {
        let mut search = Self {
            board: Board::new(),
            number,
            nodes: 0,
            taken: 0,
            path: Path::EMPTY,
            frames: Vec::new(),
            branches: Vec::new(),
            moves: Vec::new(),
            must_reach_new: false,
        };
        search.reserve(256).map(|()| search)
    }

    #[cold]
    fn reserve(&mut self, plies: usize) -> Result<(), Status> {
        self.board.reserve(2 * plies)?;
        self.path.reserve(plies)?;
        self.frames.try_reserve_exact(plies)?;
        self.branches.try_reserve(16 * plies + MAX_MOVES)?;
        Ok(self.moves.try_reserve(32 * plies + MAX_MOVES)?)
    }

    /// Searches from the board until the root is solved, `self.nodes` reaches `nodes` or `self.taken`
    /// about reaches `slots`. The next call goes on from there.
    pub fn run(
        &mut self,
        problem: &Problem,
        table: &Table,
        plies: u16,
        nodes: u64,
        slots: usize,
    ) -> Result<Option<Answer>, Status> {
        if self.frames.is_empty() {
            let root = problem.node(&self.board, plies);
            self.enter(Portable, problem, table, root, Numbers::UNLIMITED, false)?;
        }
        run(self, problem, table, nodes, slots)
    }

    /// Goes back to the root of an unfinished search.
    pub fn abandon(&mut self) {
        while self.frames.pop().is_some() {
            self.path.pop();
            if !self.frames.is_empty() {
                _ = self.board.pop();
            }
        }
        self.branches.clear();
        self.moves.clear();
        self.must_reach_new = false;
    }

    /// Goes down one move, or up one.
    #[inline(always)]
    fn step(
        &mut self,
        cpu: impl Cpu,
        problem: &Problem,
        table: &Table,
    ) -> Result<Option<Answer>, Status> {
        let is_attacker = self.board.turn() == problem.attacker;
        let frame = self.frames.last_mut().ok_or(Status::Internal)?;
        let branches = &self.branches[frame.first_branch as usize..];
        let (winning_move, value) = if let Some((mv, solved)) = frame.won {
            (mv, Value::Solved(solved))
        } else if branches.is_empty() {
            let need = frame.lost.need.union(problem.withheld(&self.board));
            (Move::NONE, Value::Solved(Solved { need, ..frame.lost }))
        } else {
            let choice = Choice::among(branches, is_attacker);
            frame.numbers = choice.numbers;
            if self.must_reach_new {
                frame.limits.win = frame.limits.win.max(choice.numbers.win + 1);
                frame.limits.loss = frame.limits.loss.max(choice.numbers.loss + 1);
            }
            if choice.numbers.win < frame.limits.win && choice.numbers.loss < frame.limits.loss {
                frame.chosen = frame.first_branch + choice.best as u32;
                let (limits, branch) = (choice.limits(frame.limits), &branches[choice.best]);
                let (mv, node, is_known) =
                    (self.moves[branch.moves.start as usize], branch.node, branch.is_known);
                #[allow(unsafe_code)]
                // SAFETY: the move was generated in this position, to which every `pop` has returned.
                unsafe { self.board.push_unchecked(mv) }?;
                return self
                    .enter(cpu, problem, table, node, limits.swapped(), is_known)
                    .map(|()| None);
            }
            (Move::NONE, Value::Open(choice.numbers))
        };
        let value = self.leave(table, value);
        match (self.frames.last(), value) {
            (None, Value::Solved(solved)) => Ok(Some((solved, winning_move))),
            (None, Value::Open(_)) => Err(Status::Internal),
            (Some(parent), _) => {
                self.board.pop()?;
                self.settle(problem, table, parent.chosen as usize, Some(value));
                Ok(None)
            }
        }
    }

    /// Makes a frame for the board's position, and learns what can be told of its moves unplayed.
    #[inline(always)]
    fn enter(
        &mut self,
        cpu: impl Cpu,
        problem: &Problem,
        table: &Table,
        node: Node,
        limits: Numbers,
        is_known: bool,
    ) -> Result<(), Status> {
        let is_short = |len: usize, capacity: usize| capacity - len < MAX_MOVES;
        if self.frames.len() == self.frames.capacity()
            || is_short(self.branches.len(), self.branches.capacity())
            || is_short(self.moves.len(), self.moves.capacity())
        {
            self.reserve(self.frames.len().max(1))?;
        }
        self.nodes += 1;
        self.must_reach_new &= is_known;
        let is_attacker = self.board.turn() == problem.attacker;
        let net =
            Net::around(cpu, &self.board, problem.attacker, self.board.kings()[!problem.attacker]);
        let (first_branch, first_move) = (self.branches.len(), self.moves.len());
        self.path.push(&node);
        let mut frame = Frame {
            node,
            limits,
            numbers: Numbers { win: 1, loss: 1 },
            first_branch: first_branch as u32,
            first_move: first_move as u32,
            chosen: 0,
            lost: Solved::lost_by(is_attacker),
            won: None,
            estimator: Estimator::new(&self.board, problem.attacker, &net),
            nodes_before: self.nodes - 1,
        };
        if is_attacker
            && !is_known
            && node.plies_left >= 1
            && let Some(mv) = net.mate_in_one(&self.board)
        {
            let change = self.board.change(mv);
            self.board.push(mv)?;
            let mated = Solved { need: problem.withheld(&self.board), ..Solved::lost_by(false) };
            self.board.pop()?;
            frame.won = Some((mv, mated.before(&change)));
            self.frames.push(frame);
            return Ok(());
        }

        let mut buffer = EMPTY_BUFFER;
        let class = if is_attacker { MoveClass::Checks } else { MoveClass::All };
        let moves = self.board.generate(class, false, &mut buffer);
        if node.plies_left < 2 + u16::from(is_attacker)
            && let Some(&mv) = moves.first()
        {
            let within =
                Solved { need: node.defender, plies: node.plies_left, ..Solved::lost_by(true) };
            if is_attacker {
                frame.lost = within
            } else {
                frame.won = Some((mv, within))
            }
            self.frames.push(frame);
            return Ok(());
        }
        let (board, branches) = (&self.board, &mut self.branches);
        branches::split(
            board,
            is_attacker,
            &net,
            moves,
            #[inline(always)]
            |range, mv| {
                let node = problem.child(board, &node, mv);
                table.prefetch(node.key);
                let moves = (first_move + range.start) as u32..(first_move + range.end) as u32;
                branches.push(Branch { moves, node, numbers: Numbers::UNLIMITED, is_known: false });
            },
        );
        self.moves.extend_from_slice(moves);
        self.frames.push(frame);
        for index in (first_branch..self.branches.len()).rev() {
            if self.settle(problem, table, index, None) {
                break;
            }
        }
        Ok(())
    }

    /// Gives a branch the value of its first move, which is looked up if not given. Moves that lose
    /// make way for the next, and the last takes the branch with it. Returns whether one wins.
    #[inline(always)]
    fn settle(
        &mut self,
        problem: &Problem,
        table: &Table,
        index: usize,
        mut value: Option<Value>,
    ) -> bool {
        let depth = self.frames.len() as u16;
        let Some(frame) = self.frames.last_mut() else { return false };
        let branch = &mut self.branches[index];
        loop {
            let mv = self.moves[branch.moves.start as usize];
            let found = match value.take() {
                Some(Value::Open(numbers)) => Found::Open { numbers, depth, repeats: false },
                Some(Value::Solved(solved)) => Found::Solved(solved),
                None => look_up(problem, table, &self.path, &branch.node),
            };
            let solved = match found {
                Found::Solved(solved) => solved,
                Found::Nothing => {
                    let noise = if self.number == 0 {
                        0
                    } else {
                        (branch.node.key >> (4 * self.number % 64)) as i32 % 16
                    };
                    (branch.numbers, branch.is_known) =
                        (frame.estimator.estimate(&self.board, mv, noise), false);
                    return false;
                }
                Found::Open { numbers, depth: least, .. } => {
                    self.must_reach_new |= least < depth;
                    (branch.numbers, branch.is_known) = (numbers.swapped(), true);
                    return false;
                }
            };
            if solved.is_mate != frame.lost.is_mate {
                frame.won = Some((mv, solved.before(&self.board.change(mv))));
                return true;
            }
            frame.lost = frame.lost.and_lost(solved);
            branch.moves.start += 1;
            if branch.moves.is_empty() {
                self.branches.swap_remove(index);
                return false;
            }
            branch.node =
                problem.child(&self.board, &frame.node, self.moves[branch.moves.start as usize]);
        }
    }

    /// Drops the last frame and records its value.
    #[inline(always)]
    fn leave(&mut self, table: &Table, mut value: Value) -> Value {
        let Some(frame) = self.frames.last() else { return value };
        let (node, depth) = (&frame.node, self.frames.len() as u16 - 1);
        let effort = u16::try_from(self.nodes - frame.nodes_before).unwrap_or(u16::MAX);
        self.path.pop();
        self.branches.truncate(frame.first_branch as usize);
        self.moves.truncate(frame.first_move as usize);
        self.must_reach_new = false;
        self.taken += match &mut value {
            Value::Open(numbers) => {
                usize::from(table.store_open(node, *numbers, depth, false, effort))
            }
            Value::Solved(solved) if solved.relies_on < depth => {
                usize::from(table.store_open(node, frame.numbers, depth, true, effort))
                    + usize::from(table.store_solved(&self.path.to(node), *solved, effort))
            }
            Value::Solved(solved) => {
                solved.relies_on = ENDLESS;
                usize::from(table.store_solved(node, *solved, effort))
            }
        };
        self.frames.truncate(depth.into());
        value
    }
}

/// What is known of `node` as the next step of `path`.
#[inline(always)]
fn look_up(problem: &Problem, table: &Table, path: &Path, node: &Node) -> Found {
    let failure = Solved { need: Hand::EMPTY, ..Solved::lost_by(true) };
    if problem.is_barred(node) {
        return Found::Solved(failure);
    }
    let found = table.find(node);
    if let Found::Solved(_) = found {
        return found;
    }
    if let Some(relies_on) = path.circle(node) {
        return Found::Solved(Solved { relies_on, ..failure });
    }
    if let Found::Open { repeats: true, .. } = found
        && let failed @ Found::Solved(_) = table.find(&path.to(node))
    {
        return failed;
    }
    found
}
