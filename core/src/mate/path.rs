//! The positions from the root to the present one, and which moves would only go round in a circle.

use super::table::Node;
use super::value::ENDLESS;
use crate::support::Status;
use crate::types::Hand;

const BUCKETS: usize = 1024;

struct Step {
    key: u64,
    attacker: Hand,
    /// Of the whole path so far.
    trail: u64,
    /// The depth of the last step before it in the same bucket.
    earlier: u16,
}

pub struct Path {
    steps: Vec<Step>,
    /// By a few bits of the key: the depth of the last step.
    latest: [u16; BUCKETS],
}

impl Path {
    pub const EMPTY: Self = Self { steps: Vec::new(), latest: [ENDLESS; _] };

    pub fn reserve(&mut self, depth: usize) -> Result<(), Status> {
        Ok(self.steps.try_reserve(depth)?)
    }

    #[inline(always)]
    pub fn push(&mut self, node: &Node) {
        let depth = self.steps.len() as u16;
        let earlier = std::mem::replace(&mut self.latest[node.key as usize % BUCKETS], depth);
        let trail = self.to(node).key;
        self.steps.push(Step { key: node.key, attacker: node.attacker, trail, earlier });
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        if let Some(step) = self.steps.pop() {
            self.latest[step.key as usize % BUCKETS] = step.earlier;
        }
    }

    /// `node` as the next step of this very path, for what holds on no other.
    #[inline(always)]
    pub fn to(&self, node: &Node) -> Node {
        let trail = self.steps.last().map_or(1, |step| step.trail);
        let mixed = (trail.rotate_left(29) ^ node.key).wrapping_add(node.attacker.bits());
        Node { key: mixed.wrapping_mul(0x94d0_49bb_1331_11eb), ..*node }
    }

    /// The depth of the last step at which the attacker had this board and no less in hand.
    #[inline(always)]
    pub fn circle(&self, node: &Node) -> Option<u16> {
        let mut depth = self.latest[node.key as usize % BUCKETS];
        loop {
            let step = self.steps.get(usize::from(depth))?;
            if step.key == node.key && step.attacker.covers(node.attacker) {
                return Some(depth);
            }
            depth = step.earlier;
        }
    }
}
