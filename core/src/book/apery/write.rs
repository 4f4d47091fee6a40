//! Writing an Apery book.

use std::cmp::Reverse;

use super::Row;
use crate::board::apery_keys::book_key;
use crate::book::layout::{Layout, Out};
use crate::book::{Entry, Losses, Score};
use crate::support::fallible::TryPush;
use crate::support::sorter::{Sorter, Workspace};
use crate::support::{Error, Result, Status};

/// It sorts anew, since rows can also come without their position.
pub struct Builder {
    sorter: Sorter,
    count: u64,
}

impl Builder {
    pub fn new(workspace: Workspace) -> Self {
        Self { sorter: Sorter::new(workspace), count: 0 }
    }

    pub fn add(&mut self, row: Row) -> Result<()> {
        self.count += 1;
        self.sorter.push(row.key, &[&self.count.to_be_bytes(), &row.bytes()])
    }
}

impl Layout for Builder {
    fn fit(&self, entry: &mut Entry, losses: &mut Losses) {
        losses.add_if(entry.moves.iter().any(|line| line.score == Score::Unknown), Losses::ABSENCE);
        losses.fit_counts(&mut entry.moves, u16::MAX.into());
    }

    fn push(&mut self, _: &[u8], entry: &Entry) -> Result<()> {
        let key = book_key(&entry.position);
        entry.moves.iter().try_for_each(|line| {
            let (count, score) = (line.count.unwrap_or(1) as u16, line.score.plain().unwrap_or(0));
            self.add(Row { key, mv: line.mv.to_apery().bits(), count, score })
        })
    }

    fn finish(self: Box<Self>, out: Out) -> Result<()> {
        if self.count == 0 {
            // An empty file would not open as one.
            return Err(Error::new(
                Status::Unrepresentable,
                "an Apery book needs a move, and there is none",
            ));
        }
        let mut rows = Vec::<Row>::new();
        let mut flush = |rows: &mut Vec<Row>| {
            rows.sort_by_key(|row| Reverse(row.count));
            rows.drain(..).try_for_each(|row| out(&row.bytes()))
        };
        self.sorter.finish(|key, value| {
            let row = Row::of(value.last_chunk().ok_or(Status::Internal)?);
            if rows.first().is_some_and(|first| first.key != key) {
                flush(&mut rows)?;
            }
            match rows.iter_mut().find(|first| first.mv == row.mv) {
                Some(first) => *first = Row { count: first.count.saturating_add(row.count), ..row },
                None => rows.try_push(row)?,
            }
            Ok(())
        })?;
        flush(&mut rows)
    }
}
