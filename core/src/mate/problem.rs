//! What stays the same through a search: who attacks, and what the game's history forbids.

use super::table::Node;
use crate::board::{Board, Change, CheckSquares, Keys};
use crate::support::cpu::Portable;
use crate::types::{Bitboard, Color, Hand, Kind, Move};

pub struct Problem<'a> {
    pub attacker: Color,
    /// The hashes, sorted, of the positions that would end the game by standing a fourth time.
    pub barred: &'a [u64],
}

impl Problem<'_> {
    /// Where some positions are barred, a larger hand is not always better. Then the hands are part
    /// of the key, and no entry speaks for another hand.
    #[inline(always)]
    fn key(&self, keys: Keys) -> u64 {
        if self.barred.is_empty() { keys.board } else { keys.hash() }
    }

    #[inline(always)]
    pub fn is_barred(&self, node: &Node) -> bool {
        !self.barred.is_empty() && self.barred.binary_search(&node.key).is_ok()
    }

    #[inline(always)]
    pub fn node(&self, board: &Board, plies_left: u16) -> Node {
        let (attacker, defender) = (board.hand(self.attacker), board.hand(!self.attacker));
        Node { key: self.key(board.keys()), attacker, defender, plies_left }
    }

    /// The node after a legal move from `node`, which has plies left.
    #[inline(always)]
    pub fn child(&self, board: &Board, node: &Node, mv: Move) -> Node {
        let change @ Change { captured, dropped, .. } = board.change(mv);
        let moved = |hand: Hand| hand.plus(Hand::one(captured.kind())).minus(Hand::one(dropped));
        let (attacker, defender) = match board.turn() == self.attacker {
            true => (moved(node.attacker), node.defender),
            false => (node.attacker, moved(node.defender)),
        };
        Node {
            key: self.key(board.keys().after(&change)),
            attacker,
            defender,
            plies_left: node.plies_left - 1,
        }
    }

    /// What the winner must keep once every move has lost: all of each kind that the loser lacks and
    /// would have had a use for.
    #[inline(always)]
    pub fn withheld(&self, board: &Board) -> Hand {
        let (us, placement) = (board.turn(), board.placement());
        let lacking = board.hand(!us).outside(board.hand(us));
        let checks = (us == self.attacker).then(|| CheckSquares::of(Portable, board));
        let answers = board.check_answers().except(placement.occupied());
        if answers.is_empty() {
            return Hand::EMPTY;
        }
        lacking.held().fold(lacking, |withheld, kind: Kind| {
            let wanted = checks.as_ref().map_or(Bitboard::ALL, |checks| checks.of_kind(kind));
            let has_use = (wanted & answers & placement.drop_squares(us, kind)).any();
            if has_use { withheld } else { withheld.without(kind) }
        })
    }
}
