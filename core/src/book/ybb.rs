//! YBB: a sorted table of packed positions, each pointing at its moves.

use std::path::Path;

use super::format::{Description, unpack};
use super::layout::{Layout, Out};
use super::reader::Wanted;
use super::search::{Key, Table};
use super::storage::{Storage, Window, at_byte};
use super::{BookMove, Entry, Losses, Score};
use crate::packed::{Block, PackedSfen};
use crate::support::lines::Place;
use crate::support::wire::{Cursor, corrupt};
use crate::support::{Error, Result, Scratch, Status};
use crate::types::{Move, Position};

pub(super) const DESCRIPTION: Description = Description {
    name: "YBB",
    extension: "ybb",
    allows_repeats: true,
    max_move_number: u16::MAX as u32,
    lacks: Losses::REPLIES
        .union(Losses::COUNTS)
        .union(Losses::COMMENTS)
        .union(Losses::SCORE_KINDS)
        .union(Losses::SPECIAL_MOVES)
        .union(Losses::ANNOTATIONS),
};

pub const MAGIC: &[u8; 16] = b"YANE-BINBOOK-V1\0";
const HEADER: usize = 32;
const ROW: usize = 44;
const HAS_DEPTHS: u64 = 1;

struct Row {
    key: [u8; 32],
    /// From the start of the move area.
    offset: u64,
    move_number: u16,
    count: u16,
}

pub struct Reader {
    index: Table<Key, ROW>,
    has_depths: bool,
}

impl Reader {
    pub fn open(storage: &Storage) -> Result<Self> {
        let window = &mut Window::default();
        let mut header = Cursor(window.exact(storage, 0, HEADER, "the header")?);
        if header.array()? != *MAGIC {
            return Err(Error::new(Status::UnknownFormat, "only version 1 of YBB is known"));
        }
        let (rows, flags) = (header.u64()?, header.u64()?);
        if flags & !HAS_DEPTHS != 0 {
            let cause = format!("the flags {flags:#x} of a YBB file are not known");
            return Err(at_byte(24, Error::new(Status::UnknownFormat, cause)));
        }
        let index = Table::new(storage, HEADER as u64, rows, "the index", Key::of)?;
        let reader = Self { index, has_depths: flags != 0 };
        // Moves lie in the order of their rows, so a cut file has lost those of the last.
        if let Some(last) = rows.checked_sub(1) {
            let (offset, length) = reader.span(&reader.row(storage, window, last)?);
            storage.check_span(offset, length as u64, "the moves")?;
        }
        Ok(reader)
    }

    #[inline]
    fn row(&self, storage: &Storage, window: &mut Window, number: u64) -> Result<Row> {
        let mut bytes = Cursor(&self.index.row(storage, window, number)?);
        let (key, offset) = (bytes.array()?, bytes.u64()?);
        Ok(Row { key, offset, move_number: bytes.u16()?, count: bytes.u16()? })
    }

    fn move_size(&self) -> usize {
        if self.has_depths { 6 } else { 4 }
    }

    fn span(&self, row: &Row) -> (u64, usize) {
        let area = self.index.offset_of(self.index.rows());
        (area.saturating_add(row.offset), usize::from(row.count) * self.move_size())
    }

    #[inline]
    fn entry(
        &self,
        storage: &Storage,
        window: &mut Window,
        row: &Row,
        position: Position,
    ) -> Result<Entry> {
        let (start, length) = self.span(row);
        let mut bytes = Cursor(window.exact(storage, start, length, "a position's moves")?);
        let mut entry = Entry::new(position, row.move_number.into());
        entry.moves.try_reserve_exact(row.count.into())?;
        for offset in (start..).step_by(self.move_size()).take(row.count.into()) {
            let bits = bytes.u16()?;
            let mv = Move::try_from(bits).and_then(Move::playable);
            let mv =
                mv.map_err(|_| at_byte(offset, corrupt(format!("{bits:#06x} is not a move"))))?;
            let score = Score::exact(bytes.i16()?.into());
            let depth = self.has_depths.then(|| bytes.u16().map(u32::from)).transpose()?;
            entry.moves.push(BookMove { mv, score, depth, ..BookMove::default() });
        }
        Ok(entry)
    }

    pub fn find(&self, storage: &Storage, wanted: &Wanted) -> Result<Option<Entry>> {
        let Ok(PackedSfen { bytes: key }) = PackedSfen::encode(wanted.position) else {
            return Ok(None);
        };
        let window = &mut Window::default();
        let first = self.index.first_from(storage, window, &Key::of(&key))?;
        for number in first..self.index.rows() {
            let row = self.row(storage, window, number)?;
            if row.key != key {
                break;
            }
            if wanted.accepts(row.move_number.into()) {
                return self.entry(storage, window, &row, *wanted.position).map(Some);
            }
        }
        // Damage to a key would hide its row here, so a miss needs sound neighbours.
        for number in first.saturating_sub(1)..self.index.rows().min(first + 1) {
            let key = PackedSfen { bytes: self.row(storage, window, number)?.key };
            key.check()
                .map_err(|status| at_byte(self.index.offset_of(number), key.explain(status)))?;
        }
        Ok(None)
    }

    /// The next entry, and where its row is.
    pub fn next(&self, storage: &Storage, walk: &mut Walk) -> Result<Option<(Place, Entry)>> {
        if walk.row == self.index.rows() {
            return Ok(None);
        }
        let (number, offset) = (walk.row, self.index.offset_of(walk.row));
        walk.row += 1;
        let row = self.row(storage, &mut walk.index, number)?;
        let position = unpack(&row.key).map_err(|error| at_byte(offset, error))?;
        Ok(Some((Place::at(offset), self.entry(storage, &mut walk.moves, &row, position)?)))
    }
}

pub struct Walk {
    row: u64,
    index: Window,
    moves: Window,
}

impl Walk {
    pub fn new() -> Self {
        Self { row: 0, index: Window::new(Window::STREAMING), moves: Window::new(4096) }
    }
}

pub struct Builder {
    index: Scratch,
    moves: Scratch,
    has_depths: bool,
}

impl Builder {
    pub fn new(folder: &Path, has_depths: bool) -> Result<Self> {
        Ok(Self { index: Scratch::new(folder)?, moves: Scratch::new(folder)?, has_depths })
    }
}

impl Layout for Builder {
    fn fit(&self, entry: &mut Entry, losses: &mut Losses) {
        for line in &mut entry.moves {
            let lacks_depth = self.has_depths && line.depth.is_none();
            losses.add_if(line.score == Score::Unknown || lacks_depth, Losses::ABSENCE);
            let score = line.score.plain().unwrap_or(0);
            let depth = line.depth.map(|depth| depth.min(u16::MAX.into()));
            losses.add_if(i16::try_from(score).is_err() || depth != line.depth, Losses::RANGE);
            // Not to -32768 for a huge loss: YaneuraOu takes that for "unknown".
            let score =
                i16::try_from(score).map_or(score.signum() * i32::from(i16::MAX), i32::from);
            (line.score, line.depth) = (Score::exact(score), depth);
        }
    }

    fn push(&mut self, key: &[u8], entry: &Entry) -> Result<()> {
        let [number, count] =
            [entry.move_number() as u16, entry.moves.len() as u16].map(u16::to_le_bytes);
        self.index.append(&[key, &self.moves.length().to_le_bytes(), &number, &count])?;
        for line in &entry.moves {
            let (score, depth) = (line.score.plain().unwrap_or(0), line.depth.unwrap_or(0));
            let fields = [line.mv.bits(), score as u16, depth as u16].map(u16::to_le_bytes);
            self.moves.append(&[fields[..2 + usize::from(self.has_depths)].as_flattened()])?;
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, out: Out) -> Result<()> {
        let (rows, flags) =
            (self.index.length() / ROW as u64, HAS_DEPTHS * u64::from(self.has_depths));
        out(&[&MAGIC[..], &rows.to_le_bytes(), &flags.to_le_bytes()].concat())?;
        self.index.replay(&mut *out)?;
        self.moves.replay(out)
    }
}
