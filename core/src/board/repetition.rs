//! Repeated positions, as engines and as referees judge them. Neither looks past a null move.

use super::Board;
use super::play::Undo;

/// For the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repetition {
    None,
    Draw,
    /// The opponent gave check throughout.
    Win,
    /// The side to move gave check throughout.
    Loss,
    /// The same board as before, with a better hand.
    Superior,
    Inferior,
}

impl Board {
    /// The engines' test: the latest position with the same board, at most `max_plies` back, whose
    /// hand is equal, better or worse. Also how many plies back that is, or 0.
    #[inline]
    pub fn repetition(&self, max_plies: usize) -> (Repetition, usize) {
        let (now, hand) = (self.plies(), self.hand(self.turn()));
        let mut back = 4;
        while back <= max_plies.min(now) {
            let earlier = &self.history[now - back];
            if earlier.keys.board == self.keys.board {
                if self.history[now - back..].iter().any(Undo::is_pass) {
                    break;
                } else if earlier.hand == hand {
                    return (self.judge_cycle(now - back, now), back);
                } else if hand.covers(earlier.hand) {
                    return (Repetition::Superior, back);
                } else if earlier.hand.covers(hand) {
                    return (Repetition::Inferior, back);
                }
            }
            back += 2;
        }
        (Repetition::None, 0)
    }

    /// The plies at which the current position has stood, the present one last.
    pub fn occurrences(&self) -> impl Iterator<Item = usize> {
        let first = self.history.iter().rposition(Undo::is_pass).map_or(0, |pass| pass + 1);
        let hand = self.hand(self.turn());
        let is_same = move |undo: &Undo| undo.keys == self.keys && undo.hand == hand;
        (first..=self.plies()).filter(move |&ply| self.history.get(ply).is_none_or(is_same))
    }

    /// The official rule: from the fourth occurrence on, judged from the first to the fourth.
    pub fn fourfold_repetition(&self) -> Repetition {
        let mut plies = self.occurrences();
        match (plies.next(), plies.nth(2)) {
            (Some(first), Some(fourth)) => self.judge_cycle(first, fourth),
            _ => Repetition::None,
        }
    }

    /// The verdict on the moves between two occurrences of the current position.
    fn judge_cycle(&self, start: usize, end: usize) -> Repetition {
        // The position at `end` equals the one at `start`, so it need not be looked at.
        let always_in_check =
            |first: usize| self.history[first..end].iter().step_by(2).all(|undo| undo.in_check);
        if always_in_check(start + 1) {
            Repetition::Loss
        } else if always_in_check(start) {
            Repetition::Win
        } else {
            Repetition::Draw
        }
    }
}
