//! Static exchange evaluation.

use super::Board;
use crate::types::{Kind, Move, Square};

/// What losing each kind costs. The king's entry is not read.
pub type PieceValues = [i32; Kind::TABLE];

pub const DEFAULT_PIECE_VALUES: PieceValues =
    [0, 100, 300, 400, 500, 800, 1000, 600, 0, 600, 600, 600, 600, 1100, 1300, 0];

impl Board {
    /// Whether the mover gains at least `threshold` if a legal `mv` is followed by captures on its
    /// destination, cheapest piece first, with either side free to stop. Pins and later promotions
    /// are ignored; a king captures only what is unguarded.
    #[inline]
    pub fn exchange_reaches(&self, mv: Move, threshold: i32, values: &PieceValues) -> bool {
        let value = |kind: Kind| match kind {
            Kind::NONE => 0,
            // More than any exchange can win back.
            Kind::KING => 1 << 40,
            _ => i64::from(values[kind.index()]),
        };
        let value_on = |square: Square| value(self.piece_at(square).kind());
        let (us, change) = (self.turn(), self.change(mv));
        let mut at_stake = value(change.after.kind());
        let promotion = at_stake - value(change.before.kind());
        // How far the mover is above the threshold if the captures stop now.
        let mut surplus = value(change.captured.kind()) + promotion - i64::from(threshold);
        let mut occupied = self.placement.occupied().without(change.from);
        let mut side = !us;
        // A side captures only while stopping would lose the bet.
        while (surplus >= 0) != (side == us) {
            let attackers = self.placement.attackers(side, change.to, occupied) & occupied;
            let Some(cheapest) = attackers.into_iter().min_by_key(|&from| value_on(from)) else {
                break;
            };
            surplus += if side == us { at_stake } else { -at_stake };
            if (surplus >= 0) != (side == us) {
                break;
            }
            at_stake = value_on(cheapest);
            occupied = occupied.without(cheapest);
            side = !side;
        }
        surplus >= 0
    }
}
