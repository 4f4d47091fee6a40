//! Apery's book: a row for each move, sorted by a hash of its position.

mod walk;
mod write;

pub use walk::Walk;
pub use write::Builder;

use super::format::Description;
use super::reader::Wanted;
use super::search::Table;
use super::storage::{Storage, Window, at_byte};
use super::{BookMove, Entry, Losses, Score};
use crate::board::apery_keys::book_key;
use crate::packed::{Block, PackedSfen};
use crate::support::wire::corrupt;
use crate::support::{Error, Result, Status};
use crate::types::Move;

pub(super) const DESCRIPTION: Description = Description {
    name: "Apery's book",
    extension: "bin",
    allows_repeats: false,
    max_move_number: 0,
    lacks: Losses::REPLIES
        .union(Losses::COMMENTS)
        .union(Losses::SCORE_KINDS)
        .union(Losses::SPECIAL_MOVES)
        .union(Losses::DEPTHS)
        .union(Losses::ANNOTATIONS),
};

const ROW: usize = 16;

#[derive(Clone, Copy)]
pub struct Row {
    key: u64,
    mv: u16,
    count: u16,
    score: i32,
}

impl Row {
    fn of(bytes: &[u8; ROW]) -> Self {
        let bits = u128::from_le_bytes(*bytes);
        Self {
            key: bits as u64,
            mv: (bits >> 64) as u16,
            count: (bits >> 80) as u16,
            score: (bits >> 96) as i32,
        }
    }

    fn bytes(self) -> [u8; ROW] {
        let rest = u64::from(self.mv) | u64::from(self.count) << 16 | (self.score as u64) << 32;
        (u128::from(rest) << 64 | u128::from(self.key)).to_le_bytes()
    }

    fn book_move(self) -> Result<BookMove> {
        let mv = Move::from_apery(self.mv).and_then(Move::playable);
        let mv = mv.map_err(|_| corrupt(format_args!("{:#06x} is not a move", self.mv)))?;
        Ok(BookMove {
            mv,
            score: Score::exact(self.score),
            count: Some(self.count.into()),
            ..BookMove::default()
        })
    }
}

/// It has no header, so its first rows must look like rows: nearly all of them, if they are enough.
pub(super) fn begins(head: &[u8]) -> bool {
    let rows = head.as_chunks().0.iter().map(Row::of);
    let is_sound = |(row, previous): &(Row, Option<Row>)| {
        row.book_move().is_ok() && previous.is_none_or(|previous| previous.key <= row.key)
    };
    let count = rows.len();
    let faults =
        count - rows.clone().zip([None].into_iter().chain(rows.map(Some))).filter(is_sound).count();
    let is_psv = head.as_chunks::<40>().0.iter().take(2).any(|record| {
        record.first_chunk().is_some_and(|&bytes| PackedSfen { bytes }.decode().is_ok())
            && faults > 0
    });
    // A score has a byte that no text has.
    let is_binary = head.as_chunks::<ROW>().0.iter().any(|row| matches!(row[ROW - 1], 0 | 0xff));
    is_binary && !is_psv && faults <= count / 5 && (count >= 4 || head.len().is_multiple_of(ROW))
}

pub struct Reader {
    rows: Table<u64, ROW>,
}

impl Reader {
    pub fn open(storage: &Storage) -> Result<Self> {
        let (count, rest) = (storage.length() / ROW as u64, storage.length() % ROW as u64);
        if rest != 0 {
            let cause = format_args!("the file ends {rest} bytes into a move of an Apery book");
            return Err(at_byte(count * ROW as u64, Error::new(Status::Truncated, cause)));
        }
        let key_of = |row: &[u8]| u64::from_le_bytes(*row.first_chunk().unwrap_or(&[0; 8]));
        Ok(Self { rows: Table::new(storage, 0, count, "the moves", key_of)? })
    }

    pub fn find(&self, storage: &Storage, wanted: &Wanted) -> Result<Option<Entry>> {
        let (key, window) = (book_key(wanted.position), &mut Window::default());
        let mut entry = Entry::new(*wanted.position, 0);
        for number in self.rows.first_from(storage, window, &key)?..self.rows.rows() {
            let row = Row::of(&self.rows.row(storage, window, number)?);
            if row.key != key {
                break;
            }
            let added = row.book_move().and_then(|line| entry.push(line));
            added.map_err(|error| at_byte(self.rows.offset_of(number), error))?;
        }
        Ok(Some(entry).filter(|entry| !entry.moves.is_empty()))
    }
}
