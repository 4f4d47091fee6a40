//! The two symmetries of shogi, alone or together.

use super::Unpacked;
use crate::types::{GameResult, Move, Position};

#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    /// Swaps the sides.
    pub flip: bool,
    /// Swaps left and right.
    pub mirror: bool,
}

impl Symmetry {
    #[inline]
    pub fn of_move(self, mv: Move) -> Move {
        mv.map_squares(|square| {
            let square = if self.flip { square.rotated() } else { square };
            if self.mirror { square.mirrored() } else { square }
        })
    }

    #[inline]
    pub fn of_position(self, position: &Position) -> Position {
        let position = if self.flip { position.flipped() } else { *position };
        if self.mirror { position.mirrored() } else { position }
    }

    /// The score is the mover's, so it stays.
    #[inline]
    pub fn of_sample(self, unpacked: &Unpacked) -> Unpacked {
        let winner = unpacked.result.winner().filter(|_| self.flip);
        Unpacked {
            position: self.of_position(&unpacked.position),
            best: self.of_move(unpacked.best),
            result: winner.map_or(unpacked.result, |winner| GameResult::won_by(!winner)),
            ..*unpacked
        }
    }
}
