//! Checking a whole book.

use std::cmp::Ordering;
use std::sync::Arc;

use super::storage::at_byte;
use super::{Book, Entries};
use crate::support::{Error, Result, Status};

/// The sound part of a book.
#[derive(Default)]
pub struct Summary {
    pub positions: u64,
    pub moves: u64,
    /// Entries whose position is that of the one before. Some readers find only one of them.
    pub repeats: u64,
    /// As [`Entries::unreached`] gives it.
    pub unreached: u64,
}

impl Book {
    /// Shows `report` each fault of encoding, order and rules, until it fails. `advance` is told
    /// the offset of each entry.
    pub fn check(
        self: &Arc<Self>,
        mut advance: impl FnMut(u64),
        mut report: impl FnMut(Error) -> Result<()>,
    ) -> Result<Summary> {
        let (mut entries, mut summary) = (Entries::new(self), Summary::default());
        let mut previous = Vec::new();
        while let Some(entry) = entries.next() {
            advance(entries.offset());
            let checked = entry.and_then(|entry| {
                let key = self.format().key(&entry.position)?;
                let order =
                    if self.format().is_linked() { Ordering::Greater } else { key.cmp(&previous) };
                previous = key;
                entry.check(true).map_err(|error| entries.mark(error))?;
                match order {
                    Ordering::Greater => {}
                    Ordering::Equal if self.format().description().allows_repeats => {
                        summary.repeats += 1
                    }
                    _ => {
                        let cause = "the position sorts before the one that it follows";
                        return Err(entries.mark(Error::new(Status::Unsorted, cause)));
                    }
                }
                summary.positions += 1;
                summary.moves += entry.moves.len() as u64;
                Ok(())
            });
            checked.or_else(&mut report)?;
        }
        if let Some(offset) = self.torn_at() {
            let cause = "the last edit was never finished, and is ignored";
            report(at_byte(offset, Error::new(Status::Truncated, cause)))?;
        }
        entries.check_count().or_else(report)?;
        Ok(Summary { unreached: entries.unreached(), ..summary })
    }
}
