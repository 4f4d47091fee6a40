//! Which branch to search next, how far, and what the branches add up to.

use super::branches::Branch;
use super::value::Numbers;

pub struct Choice {
    pub best: usize,
    pub numbers: Numbers,
    /// The number to win of the next best.
    runner_up: u32,
    /// What the others add to the number to lose.
    others: u32,
}

impl Choice {
    /// One branch must win, or all must lose. Replies often transpose, and a plain sum would count
    /// what they share again at every level. So only the hardest counts in full.
    #[inline(always)]
    pub fn among(branches: &[Branch], is_attacker: bool) -> Self {
        const EACH: u64 = 4;
        let (mut best, mut runner_up, mut sum, mut hardest) = (u64::MAX, u64::MAX, 0, 0);
        for (index, branch) in branches.iter().enumerate() {
            let rank = u64::from(branch.numbers.win) << 32 | index as u64;
            (best, runner_up) = (best.min(rank), runner_up.min(best.max(rank)));
            sum += u64::from(branch.numbers.loss);
            hardest = hardest.max(branch.numbers.loss);
        }
        let saturated = |sum: u64| sum.min(Numbers::MOST.into()) as u32;
        let (shift, count) = (if is_attacker { 0 } else { 2 }, branches.len() as u64);
        let besides = |loss: u32| ((sum - u64::from(loss)) >> shift) + EACH * (count - 1);
        let loss = saturated(u64::from(hardest) + besides(hardest));
        let (win, best) = ((best >> 32) as u32, best as u32 as usize);
        let chosen = branches[best].numbers.loss;
        // Never so much that the branch would be at its limit before it starts.
        let others = saturated(besides(chosen)).min(loss - chosen);
        Self { best, numbers: Numbers { win, loss }, runner_up: (runner_up >> 32) as u32, others }
    }

    /// The best branch may go half as far again as the next best, so that the two seldom take turns.
    #[inline(always)]
    pub fn limits(&self, own: Numbers) -> Numbers {
        let loss = if own.loss == u32::MAX { own.loss } else { own.loss - self.others };
        Numbers { win: own.win.min(self.runner_up.saturating_add(self.runner_up / 2 + 1)), loss }
    }
}
