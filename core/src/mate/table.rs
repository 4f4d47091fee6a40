//! The table of positions. Linear probing keeps the entries of one board together, whatever the hands.
//!
//! A search starts in a corner of the table that fits the cache, and spreads as it needs. Entries of
//! earlier searches count as empty, so nothing is cleared and no answer depends on them.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::MIN_TABLE_BYTES;
use super::value::{ENDLESS, Numbers, Solved};
use crate::support::{Status, memory};
use crate::types::Hand;

const FIRST_SIZE: usize = MIN_TABLE_BYTES / size_of::<Slot>();

/// A limit on plies that is too far off to matter to the numbers.
const FAR: u16 = 64;

/// A position, as the table tells them apart.
#[derive(Clone, Copy)]
pub struct Node {
    pub key: u64,
    pub attacker: Hand,
    pub defender: Hand,
    /// How many plies a mate may take from here.
    pub plies_left: u16,
}

impl Node {
    /// Numbers found under one limit say little under another.
    #[inline(always)]
    fn horizon(&self) -> u16 {
        self.plies_left.min(FAR)
    }

    /// The most that the attacker may hold if the defender needs `hand`, and the other way round.
    #[inline(always)]
    fn rest(&self, hand: Hand) -> Hand {
        self.attacker.plus(self.defender).minus(hand)
    }
}

pub enum Found {
    Nothing,
    Open {
        numbers: Numbers,
        /// The least at which it has been searched.
        depth: u16,
        /// On some path it failed by repetition.
        repeats: bool,
    },
    Solved(Solved),
}

const OPEN: u8 = 0;
const REPEATS: u8 = 1;
const MATE: u8 = 2;
const NO_MATE: u8 = 3;
/// Made needless by another entry.
const SPARE: u8 = 4;

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    state: u8,
    /// The attacker's: exactly, the least for a mate, or the most for none.
    hand: Hand,
    numbers: Numbers,
    /// The horizon, or the solution's plies.
    plies: u16,
    /// The least searched at, or the one that a failure relies on.
    depth: u16,
    /// The nodes that it took.
    effort: u16,
    generation: u16,
}

/// Threads share slots without locks. The key is stored mixed with the rest, so an entry that is
/// read or left half written belongs to no position.
#[derive(Default)]
#[repr(align(32))]
struct Slot([AtomicU64; 4]);

#[inline(always)]
fn mix([hand, numbers, rest]: [u64; 3]) -> u64 {
    hand ^ numbers.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ rest.wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

impl Slot {
    #[inline(always)]
    fn load(&self) -> Entry {
        let word = |index: usize| self.0[index].load(Relaxed);
        let words @ [hand, numbers, rest] = [word(1), word(2), word(3)];
        Entry {
            key: word(0) ^ mix(words),
            state: hand as u8,
            hand: Hand::from_bits(hand),
            numbers: Numbers { win: numbers as u32, loss: (numbers >> 32) as u32 },
            generation: rest as u16,
            plies: (rest >> 16) as u16,
            depth: (rest >> 32) as u16,
            effort: (rest >> 48) as u16,
        }
    }

    #[inline(always)]
    fn store(&self, entry: &Entry) {
        let Entry { generation, plies, depth, effort, numbers, .. } = *entry;
        let words = [
            entry.hand.bits() | u64::from(entry.state),
            u64::from(numbers.win) | u64::from(numbers.loss) << 32,
            u64::from(generation)
                | u64::from(plies) << 16
                | u64::from(depth) << 32
                | u64::from(effort) << 48,
        ];
        for (cell, word) in
            self.0.iter().zip([entry.key ^ mix(words), words[0], words[1], words[2]])
        {
            cell.store(word, Relaxed);
        }
    }
}

impl Entry {
    /// Whether this makes `other`, of the same board, needless.
    #[inline(always)]
    fn replaces(&self, other: &Self) -> bool {
        let is_open = other.state <= REPEATS;
        match self.state {
            MATE => {
                (is_open || other.state == MATE)
                    && other.hand.covers(self.hand)
                    && (self.plies <= other.plies || (is_open && other.plies == FAR))
            }
            NO_MATE => {
                (is_open || other.state == NO_MATE)
                    && self.hand.covers(other.hand)
                    && self.plies >= other.plies
            }
            _ => is_open && (self.hand, self.plies) == (other.hand, other.plies),
        }
    }

    /// Those of the lowest ranks are dropped first.
    fn rank(&self) -> usize {
        let weight = [1, 1, 4, 4, 0][usize::from(self.state) % 5];
        (u32::BITS - (u32::from(self.effort) * weight).leading_zeros()) as usize
    }
}

pub struct Table {
    /// Its capacity is the size asked for. Pages that no search has reached are never touched.
    slots: Vec<Slot>,
    /// How many of them this search uses, and how many of those are taken.
    size: usize,
    taken: usize,
    generation: u16,
}

impl Table {
    pub fn new(bytes: usize) -> Result<Self, Status> {
        if bytes < MIN_TABLE_BYTES {
            return Err(Status::Argument);
        }
        let mut slots = Vec::new();
        slots.try_reserve_exact(bytes / size_of::<Slot>())?;
        memory::prefer_huge_pages(slots.spare_capacity_mut());
        slots.resize_with(FIRST_SIZE, Slot::default);
        Ok(Self { slots, size: FIRST_SIZE, taken: 0, generation: 1 })
    }

    /// Forgets everything.
    pub fn reset(&mut self) {
        self.next_generation();
        (self.size, self.taken) = (FIRST_SIZE, 0);
    }

    #[inline(always)]
    fn home(&self, key: u64) -> usize {
        ((u128::from(key) * self.size as u128) >> 64) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        memory::prefetch(self.slots.as_ptr().wrapping_add(self.home(key)));
    }

    /// Shows `visit` the entries of `key` until it has an answer. Otherwise gives the next empty slot.
    #[inline(always)]
    fn scan<'a, T>(
        &'a self,
        key: u64,
        mut visit: impl FnMut(&'a Slot, Entry) -> Option<T>,
    ) -> Result<T, &'a Slot> {
        let (slots, mut index) = (&self.slots[..self.size], self.home(key));
        loop {
            let slot = &slots[index];
            let entry = slot.load();
            if entry.generation != self.generation {
                return Err(slot);
            }
            if entry.key == key
                && let Some(answer) = visit(slot, entry)
            {
                return Ok(answer);
            }
            index = if index + 1 == slots.len() { 0 } else { index + 1 };
        }
    }

    #[inline(always)]
    pub fn find(&self, node: &Node) -> Found {
        let mut open = Found::Nothing;
        let solved = self.scan(node.key, |_, entry| {
            let Entry { state, hand, plies, depth, numbers, .. } = entry;
            match state {
                MATE if node.attacker.covers(hand) && plies <= node.plies_left => {
                    Some(Solved { is_mate: true, need: hand, plies, relies_on: ENDLESS })
                }
                NO_MATE if hand.covers(node.attacker) && plies >= node.plies_left => {
                    Some(Solved { is_mate: false, need: node.rest(hand), plies, relies_on: depth })
                }
                OPEN | REPEATS if (hand, plies) == (node.attacker, node.horizon()) => {
                    open = Found::Open { numbers, depth, repeats: state == REPEATS };
                    None
                }
                _ => None,
            }
        });
        solved.map_or(open, Found::Solved)
    }

    /// The plies of the shortest mate on record.
    pub fn mate_length(&self, node: &Node) -> Option<u16> {
        let mut least = ENDLESS;
        _ = self.scan(node.key, |_, entry| {
            if entry.state == MATE && node.attacker.covers(entry.hand) {
                least = least.min(entry.plies);
            }
            None::<()>
        });
        (least <= node.plies_left).then_some(least)
    }

    /// This and [`store_solved`](Self::store_solved) return whether they took a slot.
    #[inline(always)]
    pub fn store_open(
        &self,
        node: &Node,
        numbers: Numbers,
        depth: u16,
        repeats: bool,
        effort: u16,
    ) -> bool {
        let (key, hand, plies, generation) =
            (node.key, node.attacker, node.horizon(), self.generation);
        let state = if repeats { REPEATS } else { OPEN };
        self.store(Entry { key, state, hand, numbers, plies, depth, effort, generation })
    }

    #[inline(always)]
    pub fn store_solved(&self, node: &Node, solved: Solved, effort: u16) -> bool {
        let Solved { is_mate, need, plies, relies_on: depth } = solved;
        let (state, hand) = if is_mate { (MATE, need) } else { (NO_MATE, node.rest(need)) };
        let (key, numbers, generation) = (node.key, Numbers::UNLIMITED, self.generation);
        self.store(Entry { key, state, hand, numbers, plies, depth, effort, generation })
    }

    #[inline(always)]
    fn store(&self, mut new: Entry) -> bool {
        let mut spare = None;
        let same = self.scan(new.key, |slot, old| {
            if new.replaces(&old) {
                new.effort = new.effort.saturating_add(old.effort);
                if new.state <= REPEATS {
                    (new.state, new.depth) = (new.state.max(old.state), new.depth.min(old.depth));
                    return Some(slot);
                }
                slot.store(&Entry { state: SPARE, ..old });
            } else if old.state != SPARE {
                return None;
            }
            spare = spare.or(Some(slot));
            None
        });
        let found = same.or_else(|empty| spare.ok_or(empty));
        found.unwrap_or_else(|empty| empty).store(&new);
        found.is_err()
    }

    /// How many more slots may be taken before [`make_room`](Self::make_room).
    pub fn room(&self) -> usize {
        let is_whole = self.size == self.slots.capacity();
        (if is_whole { self.size / 8 * 5 } else { self.size / 8 * 3 }).saturating_sub(self.taken)
    }

    /// Counts the slots taken since the last call. If they leave little room, spreads out or else
    /// drops the half that took the least effort.
    pub fn make_room(&mut self, taken: usize) {
        self.taken += taken;
        if self.room() > self.size / 64 {
            return;
        }
        let (old_size, old) = (self.size, self.next_generation());
        self.size = (old_size * 4).min(self.slots.capacity());
        self.slots.resize_with(self.size.max(self.slots.len()), Slot::default);
        let mut quota = [usize::MAX; 33];
        quota[0] = 0;
        if self.size == old_size {
            quota = [0; _];
            let entries = self.slots.iter().map(Slot::load);
            entries
                .filter(|entry| entry.generation == old)
                .for_each(|entry| quota[entry.rank()] += 1);
            let mut left = self.taken / 2;
            for count in quota.iter_mut().rev() {
                *count = left.min(*count);
                left -= *count;
            }
        }
        self.taken = 0;
        for index in (0..old_size).rev() {
            let mut entry = self.slots[index].load();
            if entry.generation == old {
                self.slots[index] = Slot::default();
            }
            // Placing an entry may turn out one that has yet to be placed.
            while entry.generation == old && quota[entry.rank()] > 0 {
                quota[entry.rank()] -= 1;
                let Err(slot) = self.scan(entry.key, |_, _| None::<std::convert::Infallible>);
                let turned_out = slot.load();
                slot.store(&Entry { generation: self.generation, ..entry });
                (entry, self.taken) = (turned_out, self.taken + 1);
            }
        }
    }

    /// Returns the generation of the entries so far.
    fn next_generation(&mut self) -> u16 {
        if self.generation == u16::MAX {
            for slot in &self.slots {
                let entry = slot.load();
                slot.store(&Entry { generation: (entry.generation == u16::MAX).into(), ..entry });
            }
            self.generation = 1;
        }
        self.generation += 1;
        self.generation - 1
    }
}
