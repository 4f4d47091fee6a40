//! From a proof to a whole line, and on to the shortest.
//!
//! Every proof has a length, and a line follows ever shorter ones, so it cannot go round in a circle.
//! What the table has dropped is searched again.

use super::prover::{Halt, Prover};
use crate::board::{EMPTY_BUFFER, MoveBuffer, MoveClass};
use crate::support::Status;
use crate::types::Move;

impl Prover<'_> {
    pub fn is_attacking(&self) -> bool {
        self.main.board.turn() == self.problem.attacker
    }

    /// The attacker's checks, or the defender's legal moves.
    pub fn choices<'a>(&self, buffer: &'a mut MoveBuffer) -> &'a [Move] {
        let class = if self.is_attacking() { MoveClass::Checks } else { MoveClass::All };
        self.main.board.generate(class, false, buffer)
    }

    /// The shortest mate on record after `mv`, if the two together fit in `plies`.
    pub fn length_after(&self, mv: Move, plies: u16) -> Option<u16> {
        let (problem, board) = (self.problem, &self.main.board);
        let node = problem.child(board, &problem.node(board, plies), mv);
        if problem.is_barred(&node) { None } else { self.table.mate_length(&node) }
    }

    /// Runs `work` after `moves`, and takes them back.
    pub fn after<T>(
        &mut self,
        moves: &[Move],
        work: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        let start = self.main.board.plies();
        let played = moves.iter().try_for_each(|&mv| self.main.board.push(mv).map(drop));
        let result = played.map_err(Halt::from).and_then(|()| work(self));
        while self.main.board.plies() > start {
            self.main.board.pop()?;
        }
        result
    }

    /// Writes the line of a mate within `plies`. If none `is_shortest`, the defence is the longest;
    /// otherwise it only looks so.
    pub fn follow(
        &mut self,
        mut plies: u16,
        is_shortest: bool,
        line: &mut Vec<Move>,
    ) -> Result<(), Halt> {
        line.clear();
        line.try_reserve(plies.into())?;
        self.after(&[], |prover| {
            while let Some((mv, left)) = prover.next_move(plies, is_shortest)? {
                prover.main.board.push(mv)?;
                line.push(mv);
                plies = left;
            }
            Ok(())
        })
    }

    /// The next move of that line and the plies left after it, or `None` at mate.
    fn next_move(&mut self, plies: u16, is_shortest: bool) -> Result<Option<(Move, u16)>, Halt> {
        let mut buffer = EMPTY_BUFFER;
        let (moves, is_attacking) = (self.choices(&mut buffer), self.is_attacking());
        if moves.is_empty() && !is_attacking {
            return Ok(None);
        }
        let left = plies.checked_sub(1).ok_or(Status::Internal)?;
        // Of equals, the one that promotes, and the king's move before a drop.
        let known = moves.iter().rev().filter_map(|&mv| Some((mv, self.length_after(mv, plies)?)));
        let (best, plies, should_mate) = match is_attacking {
            true => (known.min_by_key(|&(_, length)| length), plies, true),
            // The longest defence is the one that escapes a mate two plies shorter.
            false if is_shortest && plies > 2 => (None, plies - 2, false),
            false => {
                (known.max_by_key(|&(_, length)| length).or(Some((moves[0], left))), plies, true)
            }
        };
        if best.is_some() {
            return Ok(best);
        }
        if should_mate && let Some(mv) = self.main.board.mate_in_one() {
            return Ok(Some((mv, 0)));
        }
        match self.solve(plies)? {
            (solved, _) if solved.is_mate != should_mate => Err(Status::Internal.into()),
            (solved, mv) => Ok(Some((mv, if should_mate { solved.plies - 1 } else { left }))),
        }
    }

    /// Looks for mates shorter than `plies` until there is none, and returns the plies of the last.
    /// `line` is whole at every step, for when the budget runs out. `spare` is scratch.
    pub fn shorten(
        &mut self,
        mut plies: u16,
        line: &mut Vec<Move>,
        spare: &mut Vec<Move>,
    ) -> Result<(), Halt> {
        loop {
            let shorter = match plies.checked_sub(2) {
                Some(limit) => Some(self.solve(limit)?.0).filter(|solved| solved.is_mate),
                None => None,
            };
            plies = shorter.map_or(plies, |solved| solved.plies);
            self.follow(plies, shorter.is_none(), spare)?;
            std::mem::swap(line, spare);
            if shorter.is_none() {
                return Ok(());
            }
        }
    }
}
