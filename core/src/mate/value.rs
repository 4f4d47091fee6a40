//! What is known of a position: how hard it looks, or that it is solved and on what terms.

use crate::board::Change;
use crate::types::Hand;

/// The work thought to be left before the side to move wins, and before it loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers {
    pub win: u32,
    pub loss: u32,
}

impl Numbers {
    /// Sums stop here. Only [`Solved`] settles a position, so that is no verdict.
    pub const MOST: u32 = u32::MAX - 1;
    pub const UNLIMITED: Self = Self { win: u32::MAX, loss: u32::MAX };

    /// As the other side sees them.
    #[inline(always)]
    pub fn swapped(self) -> Self {
        Self { win: self.loss, loss: self.win }
    }
}

/// Longer than any line, and deeper than any path.
pub const ENDLESS: u16 = u16::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Solved {
    pub is_mate: bool,
    /// It holds on this board whenever the winner has at least this in hand.
    pub need: Hand,
    /// A mate takes at most so many plies. Otherwise there is none within so many.
    pub plies: u16,
    /// A failure by repetition holds only below the ancestor at this depth. Otherwise [`ENDLESS`].
    pub relies_on: u16,
}

impl Solved {
    /// Of a side that has no move to try, or as yet has tried none.
    #[inline(always)]
    pub fn lost_by(is_attacker: bool) -> Self {
        let plies = if is_attacker { ENDLESS } else { 0 };
        Self { is_mate: !is_attacker, need: Hand::EMPTY, plies, relies_on: ENDLESS }
    }

    /// Adds the result of one more move that loses.
    #[inline(always)]
    pub fn and_lost(self, child: Self) -> Self {
        let plies = child.plies.saturating_add(1);
        Self {
            is_mate: self.is_mate,
            need: self.need.union(child.need),
            plies: if self.is_mate { self.plies.max(plies) } else { self.plies.min(plies) },
            relies_on: self.relies_on.min(child.relies_on),
        }
    }

    /// The same result before the winner's move.
    #[inline(always)]
    pub fn before(self, change: &Change) -> Self {
        let need =
            self.need.except(Hand::one(change.captured.kind())).plus(Hand::one(change.dropped));
        Self { need, plies: self.plies.saturating_add(1), ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Value {
    Open(Numbers),
    Solved(Solved),
}
