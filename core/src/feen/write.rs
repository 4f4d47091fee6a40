//! Writing FEEN.

use std::fmt::{self, Write};

use super::{Feen, Held};
use crate::types::Color;

impl fmt::Display for Held {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.count > 1 {
            write!(f, "{}", self.count)?;
        }
        self.piece.fmt(f)
    }
}

impl fmt::Display for Feen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for rank in self.shape().ranks() {
            for run in self.squares()[rank.squares()].chunk_by(|a, b| a.is_none() && b.is_none()) {
                if run[0].is_none() { write!(f, "{}", run.len()) } else { run[0].fmt(f) }?;
            }
            (0..rank.slashes).try_for_each(|_| f.write_char('/'))?;
        }
        for (side, separator) in Color::ALL.into_iter().zip([' ', '/']) {
            f.write_char(separator)?;
            self.hand(side).iter().try_for_each(|held| held.fmt(f))?;
        }
        let [mover, waiter] = [self.turn, !self.turn].map(|side| char::from(self.style(side)));
        write!(f, " {mover}/{waiter}")
    }
}
