//! The line as composers write it, without futile interpositions. Verdicts never depend on this.
//!
//! A drop is futile if the checking piece can take it and, were it handed straight back, mate would
//! come no later than after the best other defence. Of equally long defences, the one that leaves the
//! attacker the fewest pieces is shown. The attacker chooses among the mates that have been proved.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher};

use super::MAX_PLIES;
use super::prover::{Halt, Prover};
use crate::board::{EMPTY_BUFFER, Faults};
use crate::support::fallible::TryPush;
use crate::types::{Hand, Kind, Move, Position};

/// More positions than this are not weighed.
const MOST_POSITIONS: usize = 100_000;

/// How a mate goes on from a position.
#[derive(Clone, Copy)]
struct Course {
    plies: u16,
    left_in_hand: u8,
    next: Move,
}

impl Course {
    fn after(self, next: Move) -> Self {
        Self { plies: self.plies + 1, next, ..self }
    }
}

/// A position known to be a mate within so many plies.
type Mate = (Position, u16);

/// Positions are weighed from a list of those still wanted, since lines are too long for recursion.
struct Weighing<'a, 'b> {
    prover: &'a mut Prover<'b>,
    /// By hash. `None` while a position waits for others, and so for one that leads back to itself.
    courses: HashMap<u64, Option<Course>, BuildHasherDefault<DefaultHasher>>,
    wanted: Vec<Mate>,
}

impl Prover<'_> {
    /// Writes that line for a mate within `plies`. It may end with legal drops left.
    pub fn follow_as_composers(&mut self, plies: u16, line: &mut Vec<Move>) -> Result<(), Halt> {
        let root = *self.main.board.position();
        let mut weighing =
            Weighing { prover: self, courses: HashMap::default(), wanted: Vec::new() };
        let weighed = weighing.weigh_all((root, plies));
        let courses = weighing.courses;
        self.main.board.set_position(&root, Faults::WAIVABLE)?;
        weighed?;
        line.clear();
        self.after(&[], |prover| {
            loop {
                let course = courses.get(&prover.main.board.hash()).copied().flatten();
                let Course { plies: 1.., next, .. } = course.ok_or(Halt::Budget)? else {
                    return Ok(());
                };
                line.try_push(next)?;
                prover.main.board.push(next)?;
            }
        })
    }
}

impl Weighing<'_, '_> {
    fn weigh_all(&mut self, root: Mate) -> Result<(), Halt> {
        self.wanted.try_push(root)?;
        while let Some(&(position, plies)) = self.wanted.last() {
            if self.courses.len() >= MOST_POSITIONS || self.prover.is_spent() {
                return Err(Halt::Budget);
            }
            self.prover.main.board.set_position(&position, Faults::WAIVABLE)?;
            let (hash, waiting) = (self.prover.main.board.hash(), self.wanted.len());
            self.courses.try_reserve(1)?;
            if self.courses.entry(hash).or_default().is_none() {
                let course = if self.prover.is_attacking() {
                    self.attack(plies)?
                } else {
                    self.defend(plies)?
                };
                if self.wanted.len() > waiting {
                    continue;
                }
                self.courses.insert(hash, course);
            }
            self.wanted.pop();
        }
        Ok(())
    }

    /// The course from the board's position, which is asked for if it is new.
    fn course(&mut self, plies: u16) -> Result<Option<Course>, Halt> {
        let board = &self.prover.main.board;
        if let Some(&known) = self.courses.get(&board.hash()) {
            return Ok(known);
        }
        self.wanted.try_push((Position { move_number: 1, ..*board.position() }, plies))?;
        Ok(None)
    }

    fn course_after(&mut self, mv: Move, plies: u16) -> Result<Option<Course>, Halt> {
        self.prover.main.board.push(mv)?;
        let course = self.course(plies)?;
        self.prover.main.board.pop()?;
        Ok(course.map(|course| course.after(mv)))
    }

    fn attack(&mut self, plies: u16) -> Result<Option<Course>, Halt> {
        let (mut buffer, mut best) = (EMPTY_BUFFER, None::<Course>);
        let (solved, proved) = self.prover.solve(plies)?;
        for &mv in self.prover.choices(&mut buffer).iter().rev() {
            let known = self.prover.length_after(mv, plies);
            let Some(left) = known.or((mv == proved).then(|| solved.plies - 1)) else { continue };
            let courses = best.into_iter().chain(self.course_after(mv, left)?);
            best = courses.min_by_key(|course| (course.plies, Reverse(course.left_in_hand)));
        }
        Ok(best)
    }

    fn defend(&mut self, plies: u16) -> Result<Option<Course>, Halt> {
        let (mut buffer, waiting) = (EMPTY_BUFFER, self.wanted.len());
        let hand = self.prover.main.board.hand(self.prover.problem.attacker);
        let left_in_hand = Kind::IN_HAND.map(|kind| hand.count(kind)).iter().sum();
        let mut best = Course { plies: 0, left_in_hand, next: Move::NONE };
        // The drops come last, so each is held against all the board moves.
        for &mv in self.prover.choices(&mut buffer) {
            if mv.is_drop()
                && (self.wanted.len() > waiting
                    || self.is_futile(mv, best.plies)?
                    || self.wanted.len() > waiting)
            {
                continue;
            }
            let left = self.prover.length_after(mv, plies).unwrap_or(plies - 1);
            let Some(course) = self.course_after(mv, left)? else { continue };
            if (course.plies, Reverse(course.left_in_hand))
                > (best.plies, Reverse(best.left_in_hand))
            {
                best = course;
            }
        }
        Ok(Some(best))
    }

    fn is_futile(&mut self, drop: Move, longest: u16) -> Result<bool, Halt> {
        let board = &self.prover.main.board;
        let (before, checker, attacker) =
            (*board.position(), board.checkers().first(), !board.turn());
        let mut is_futile = false;
        for promote in [true, false] {
            let board = &mut self.prover.main.board;
            board.push(drop)?;
            if board.push(Move::normal(checker, drop.to(), promote)).is_ok() && board.in_check() {
                let mut returned = *board.position();
                returned.hands[attacker] = before.hands[attacker];
                returned.hands[!attacker] =
                    returned.hands[!attacker].plus(Hand::one(drop.dropped()));
                board.set_position(&returned, Faults::WAIVABLE)?;
                let (solved, _) = self.prover.solve(MAX_PLIES)?;
                if solved.is_mate {
                    is_futile |=
                        self.course(solved.plies)?.is_some_and(|course| course.plies <= longest);
                }
            }
            self.prover.main.board.set_position(&before, Faults::WAIVABLE)?;
        }
        Ok(is_futile)
    }
}
