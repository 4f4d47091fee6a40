//! Second solutions: the attacker's other checks along a line.

use super::Verdict;
use super::prover::{Halt, Prover};
use crate::board::EMPTY_BUFFER;
use crate::types::Move;

/// A check that leaves the line, and that mates or has not been settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alternative {
    /// Of the move in the line that it replaces, from 1.
    pub ply: u16,
    pub mv: Move,
    pub verdict: Verdict,
}

impl Prover<'_> {
    /// Lists them in the order of play, within `plies` from the root. `found` is true at every step,
    /// for when the budget runs out.
    pub fn find_alternatives(
        &mut self,
        line: &[Move],
        plies: u16,
        found: &mut Vec<Alternative>,
    ) -> Result<(), Halt> {
        self.after(&[], |prover| {
            for (ply, &played) in (1..).zip(line) {
                let mut buffer = EMPTY_BUFFER;
                let checks = if prover.is_attacking() { prover.choices(&mut buffer) } else { &[] };
                found.try_reserve(checks.len())?;
                let others = checks.iter().filter(|&&mv| mv != played);
                found.extend(others.map(|&mv| Alternative { ply, mv, verdict: Verdict::Unknown }));
                prover.main.board.push(played)?;
            }
            Ok(())
        })?;
        // Each gets ever more nodes in turn, so that a hard one cannot starve the others.
        let (mut share, mut done) = (1000, Ok(false));
        while let Ok(false) = done {
            done = self.after(&[], |prover| prover.try_each(line, plies, found, share));
            found.retain(|alternative| alternative.verdict != Verdict::NoMate);
            share = share.saturating_mul(4);
        }
        done.map(drop)
    }

    /// Returns whether all are settled.
    fn try_each(
        &mut self,
        line: &[Move],
        plies: u16,
        found: &mut [Alternative],
        share: u64,
    ) -> Result<bool, Halt> {
        let (whole, mut played) = (self.budget.nodes, 0);
        for alternative in found.iter_mut().filter(|other| other.verdict == Verdict::Unknown) {
            while played + 1 < usize::from(alternative.ply) {
                self.main.board.push(line[played])?;
                played += 1;
            }
            self.budget.nodes = whole.min(self.nodes().saturating_add(share));
            let answer = self.after(&[alternative.mv], |prover| {
                let is_barred =
                    prover.problem.is_barred(&prover.problem.node(&prover.main.board, 0));
                Ok(!is_barred && prover.solve(plies - alternative.ply)?.0.is_mate)
            });
            self.budget.nodes = whole;
            match answer {
                Ok(is_mate) => {
                    alternative.verdict = if is_mate { Verdict::Mate } else { Verdict::NoMate }
                }
                Err(Halt::Budget) if !self.is_spent() => {}
                Err(halt) => return Err(halt),
            }
        }
        Ok(found.iter().all(|alternative| alternative.verdict != Verdict::Unknown))
    }
}
