//! Counts and histograms of a book.

use super::Entry;
use crate::dataset::stats::Histogram;
use crate::types::Move;

#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// Positions, by the colour to move.
    pub to_move: [u64; 2],
    pub moves: u64,
    pub replies: u64,
    pub comments: u64,
    /// The sum over the moves that have one.
    pub counts: u64,
    /// Each of those that have one.
    pub scores: Histogram<-1000, 100, 22>,
    pub depths: Histogram<0, 5, 14>,
    pub move_numbers: Histogram<1, 10, 22>,
}

impl Stats {
    pub fn add(&mut self, entry: &Entry) {
        self.to_move[entry.position.turn] += 1;
        self.comments += entry.comments().filter(|comment| !comment.is_empty()).count() as u64;
        if entry.is_numbered {
            self.move_numbers.add(entry.move_number().into());
        }
        for line in &entry.moves {
            (self.moves, self.replies) =
                (self.moves + 1, self.replies + u64::from(line.reply != Move::NONE));
            self.counts = self.counts.saturating_add(line.count.unwrap_or(0));
            line.score.plain().into_iter().for_each(|score| self.scores.add(score.into()));
            line.depth.into_iter().for_each(|depth| self.depths.add(depth.into()));
        }
    }
}
