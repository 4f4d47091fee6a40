//! Finds the positions of an Apery book, by trying every legal move from those that are known.
//!
//! Its own moves would not do, since it often has only the winner's.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use super::{Reader, Row};
use crate::board::Board;
use crate::board::apery_keys::book_key;
use crate::book::Entry;
use crate::book::kept::Kept;
use crate::book::search::unsorted;
use crate::book::storage::{Storage, Window, at_byte};
use crate::support::fallible::TryPush;
use crate::support::lines::Place;
use crate::support::{Result, Status};
use crate::types::Position;

#[derive(Default)]
pub struct Walk {
    window: Window,
    /// How many rows of the file have been read.
    read: u64,
    /// The sound ones, each with its number. They are sorted before the walk begins.
    rows: Vec<(Row, u32)>,
    /// By the top bits of a key: its first row. Empty until the walk begins.
    starts: Vec<u32>,
    /// By the first row of a key.
    is_seen: Vec<bool>,
    /// The keys of those that a move of the book leads out of it to.
    outside: HashSet<u64>,
    roots: Vec<Position>,
    queue: VecDeque<Kept>,
}

impl Walk {
    pub fn new() -> Self {
        Self {
            window: Window::new(Window::STREAMING),
            roots: vec![Position::INITIAL],
            ..Self::default()
        }
    }

    pub fn add_root(&mut self, position: &Position) -> Result<()> {
        Ok(self.roots.try_push(*position)?)
    }

    /// Stops at a fault, and goes on after it when called again.
    fn read_rows(&mut self, reader: &Reader, storage: &Storage) -> Result<()> {
        let count = u32::try_from(reader.rows.rows()).or(Err(Status::Limit))?;
        self.rows.try_reserve_exact((u64::from(count) - self.read) as usize)?;
        while self.read < count.into() {
            let row = Row::of(&reader.rows.row(storage, &mut self.window, self.read)?);
            let offset = reader.rows.offset_of(self.read);
            self.read += 1;
            row.book_move().map_err(|error| at_byte(offset, error))?;
            self.rows.push((row, self.read as u32 - 1));
            if let [.., (previous, _), _] = self.rows[..]
                && previous.key > row.key
            {
                return Err(unsorted(offset));
            }
        }
        self.rows.sort_unstable_by_key(|&(row, number)| (row.key, number));
        self.is_seen.try_reserve_exact(self.rows.len())?;
        self.is_seen.resize(self.rows.len(), false);
        let slots = self.rows.len() / 2 + 1;
        self.starts.try_reserve_exact(slots + 1)?;
        for (index, (row, _)) in self.rows.iter().enumerate() {
            self.starts.resize(self.starts.len().max(slot_of(row.key, slots) + 1), index as u32);
        }
        self.starts.resize(slots + 1, self.rows.len() as u32);
        Ok(())
    }

    fn rows_of(&self, key: u64) -> Range<usize> {
        let slot = slot_of(key, self.starts.len() - 1);
        let (start, end) = (self.starts[slot] as usize, self.starts[slot + 1] as usize);
        let near = &self.rows[start..end];
        start + near.partition_point(|(row, _)| row.key < key)
            ..start + near.partition_point(|(row, _)| row.key <= key)
    }

    /// Queues a new position that is in the book, or `is_wanted` anyway.
    fn meet(&mut self, position: &Position, is_wanted: bool) -> Result<()> {
        let key = book_key(position);
        self.outside.try_reserve(1)?;
        self.queue.try_reserve(1)?;
        let is_new = match self.rows_of(key).next() {
            Some(first) => !std::mem::replace(&mut self.is_seen[first], true),
            None => is_wanted && self.outside.insert(key),
        };
        self.queue.extend(is_new.then(|| Kept::new(position)));
        Ok(())
    }

    pub fn next(&mut self, reader: &Reader, storage: &Storage) -> Result<Option<(Place, Entry)>> {
        if self.starts.is_empty() {
            self.read_rows(reader, storage)?;
        }
        std::mem::take(&mut self.roots).iter().try_for_each(|root| self.meet(root, true))?;
        while let Some(kept) = self.queue.pop_front() {
            let mut board = Board::from_position(&kept.position()?)?;
            let mut entry = Entry::new(*board.position(), 0);
            let rows = &self.rows[self.rows_of(book_key(board.position()))];
            let place = rows.first().map(|&(_, at)| Place::at(reader.rows.offset_of(at.into())));
            let added = rows.iter().try_for_each(|(row, _)| entry.push(row.book_move()?));
            for &mv in board.legal_moves().iter() {
                board.push(mv)?;
                self.meet(board.position(), entry.moves.iter().any(|line| line.mv == mv))?;
                board.pop()?;
            }
            if let Some(place) = place {
                return added.map(|()| Some((place, entry))).map_err(|error| place.mark(error));
            }
        }
        Ok(None)
    }

    /// The rows of each key that has not been met.
    pub fn unreached(&self) -> impl Iterator<Item = impl Iterator<Item = Row>> {
        let (keys, mut next) = (self.rows.chunk_by(|a, b| a.0.key == b.0.key), 0);
        let keys = keys.filter(move |rows| {
            next += rows.len();
            self.is_seen.get(next - rows.len()) == Some(&false)
        });
        keys.map(|rows| rows.iter().map(|&(row, _)| row))
    }
}

fn slot_of(key: u64, slots: usize) -> usize {
    ((u128::from(key) * slots as u128) >> 64) as usize
}
