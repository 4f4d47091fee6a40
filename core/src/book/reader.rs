//! An open book of any format.

use std::sync::Arc;

use super::storage::{Window, at_byte};
use super::{Entry, Format, Metadata, Storage, apery, db2016, native, sbk, ybb};
use crate::board::Board;
use crate::support::lines::Place;
use crate::support::{Error, Result, Status, archive};
use crate::types::Position;

/// How to look a position up.
#[derive(Clone, Copy, Default)]
pub struct Lookup {
    /// After a miss, try the position with the sides swapped.
    pub flip: bool,
    pub ignore_move_number: bool,
    pub comments: bool,
}

/// What a format is asked for.
pub(super) struct Wanted<'a> {
    pub position: &'a Position,
    pub lookup: Lookup,
}

impl Wanted<'_> {
    /// An entry with no move number fits any.
    pub fn accepts(&self, move_number: u32) -> bool {
        self.lookup.ignore_move_number || [0, self.position.move_number].contains(&move_number)
    }
}

enum Reader {
    Db2016(db2016::Reader),
    Ybb(ybb::Reader),
    Native(Box<native::Reader>),
    Sbk(sbk::Reader),
    Apery(apery::Reader),
}

pub struct Book {
    storage: Storage,
    reader: Reader,
    pub metadata: Metadata,
}

impl Book {
    /// The content tells the format. `indexed` reads a DB2016 file whole, so that it need not be sorted.
    pub fn open(storage: Storage, indexed: bool) -> Result<Arc<Self>> {
        let (mut window, mut metadata) = (Window::default(), Metadata::default());
        let start = window.from(&storage, 0, Format::HEAD_BYTES)?;
        let start = &start[..start.len().min(Format::HEAD_BYTES)];
        if start.is_empty() {
            return Err(Error::new(Status::UnknownFormat, "the file is empty"));
        }
        let reader = match Format::of_head(start) {
            Some(Format::Ybb) => Reader::Ybb(ybb::Reader::open(&storage)?),
            Some(Format::Native) => {
                Reader::Native(Box::new(native::Reader::open(&storage, &mut metadata)?))
            }
            Some(Format::Sbk) => Reader::Sbk(sbk::Reader::open(&storage, &mut metadata)?),
            Some(Format::Apery) => Reader::Apery(apery::Reader::open(&storage)?),
            Some(Format::Db2016) | None => {
                archive::refuse(start)?;
                match db2016::Reader::open(&storage, indexed) {
                    // An SBK whose author is too long, or too damaged, to have told.
                    Err(error) if start[0] == b'\n' && error.status() == Status::UnknownFormat => {
                        Reader::Sbk(sbk::Reader::open(&storage, &mut metadata)?)
                    }
                    reader => Reader::Db2016(reader?),
                }
            }
        };
        Ok(Arc::new(Self { storage, reader, metadata }))
    }

    pub fn format(&self) -> Format {
        match self.reader {
            Reader::Db2016(_) => Format::Db2016,
            Reader::Ybb(_) => Format::Ybb,
            Reader::Native(_) => Format::Native,
            Reader::Sbk(_) => Format::Sbk,
            Reader::Apery(_) => Format::Apery,
        }
    }

    /// Where a NativeBook's last edit starts, if it was never finished and is ignored.
    pub fn torn_at(&self) -> Option<u64> {
        if let Reader::Native(reader) = &self.reader { reader.log.torn_at } else { None }
    }

    /// In words: that a walk left out so many, and that an SBK may have been cut between two states.
    pub fn doubts(&self, unreached: u64) -> impl Iterator<Item = String> + use<> {
        let (noun, dangles_at) = match &self.reader {
            Reader::Sbk(reader) => ("state", reader.dangles_at),
            _ => ("key", None),
        };
        let plural = if unreached == 1 { "" } else { "s" };
        let unreached = (unreached > 0)
            .then(|| format!("{unreached} {noun}{plural} that cannot be reached: left out"));
        unreached.into_iter().chain(dangles_at.map(|offset| {
            format!("byte {offset}: a move leads past the last state; the file may be cut short")
        }))
    }

    fn find(&self, position: &Position, lookup: Lookup) -> Result<Option<Entry>> {
        let wanted = &Wanted { position, lookup };
        match &self.reader {
            Reader::Db2016(reader) => reader.find(&self.storage, wanted),
            Reader::Ybb(reader) => reader.find(&self.storage, wanted),
            Reader::Native(reader) => reader.find(&self.storage, wanted),
            Reader::Sbk(reader) => reader.find(&self.storage, wanted),
            Reader::Apery(reader) => reader.find(&self.storage, wanted),
        }
    }

    /// The entry for the board's position, with only what can be played there.
    pub fn look_up(&self, board: &Board, lookup: Lookup) -> Result<Option<Entry>> {
        let mut found = self.find(board.position(), lookup)?;
        if found.is_none() && lookup.flip {
            found = self.find(&board.position().flipped(), lookup)?.map(Entry::flipped);
        }
        if let Some(entry) = &mut found {
            entry.keep_legal(board)?;
        }
        Ok(found)
    }
}

enum Walk {
    Db2016(db2016::Lines),
    Ybb(ybb::Walk),
    Native(Box<native::Walk>),
    /// The next state.
    Sbk((usize, Window)),
    Apery(Box<apery::Walk>),
    Ended,
}

/// Every entry as it is stored. After a damaged one it goes on with the next that it can find.
pub struct Entries {
    book: Arc<Book>,
    walk: Walk,
    /// Of the entry last given.
    place: Place,
    count: u64,
    has_started: bool,
}

impl Entries {
    pub fn new(book: &Arc<Book>) -> Self {
        let walk = match book.format() {
            Format::Db2016 => Walk::Db2016(db2016::Lines::new(Place::START, Window::STREAMING)),
            Format::Ybb => Walk::Ybb(ybb::Walk::new()),
            Format::Native => Walk::Native(Box::new(native::Walk::new())),
            Format::Sbk => Walk::Sbk((0, Window::new(Window::STREAMING))),
            Format::Apery => Walk::Apery(Box::new(apery::Walk::new())),
        };
        Self { book: Arc::clone(book), walk, place: Place::at(0), count: 0, has_started: false }
    }

    /// Puts the place of the entry last given on `error`.
    pub fn mark(&self, error: Error) -> Error {
        self.place.mark(error).at_item(self.count)
    }

    /// Where the entry last given is stored.
    pub fn offset(&self) -> u64 {
        self.place.offset
    }

    /// Walks an Apery book from here too, besides the initial position. Other formats need none.
    pub fn add_root(&mut self, board: &Board) -> Result<()> {
        let Walk::Apery(walk) = &mut self.walk else { return Ok(()) };
        walk.add_root(board.position())
    }

    /// After the last entry: how many of an SBK's states, or of an Apery book's keys, no move leads to.
    pub fn unreached(&self) -> u64 {
        match &self.book.reader {
            Reader::Sbk(reader) => reader.unreached(),
            _ => self.unreached_keys().count() as u64,
        }
    }

    pub(super) fn unreached_keys(&self) -> impl Iterator<Item = impl Iterator<Item = apery::Row>> {
        if let Walk::Apery(walk) = &self.walk { Some(walk.unreached()) } else { None }
            .into_iter()
            .flatten()
    }

    /// After the last entry: refuses a DB2016 file with fewer than its `NOE` line announces.
    pub fn check_count(&self) -> Result<()> {
        let Reader::Db2016(reader) = &self.book.reader else { return Ok(()) };
        let Some(announced) = reader.announced.filter(|&count| count > self.count) else {
            return Ok(());
        };
        let cause = format!(
            "the file ends after {} of the {announced} positions that its NOE line announces",
            self.count
        );
        Err(at_byte(self.book.storage.length(), Error::new(Status::Truncated, cause)))
    }

    /// A file that cannot be read would give the same error for ever.
    fn stop_if_lasting(&mut self, error: Error) -> Error {
        if matches!(error.status(), Status::Io | Status::OutOfMemory) {
            self.walk = Walk::Ended;
        }
        error
    }

    fn step(&mut self) -> Result<Option<(Place, Entry)>> {
        let storage = &self.book.storage;
        match (&self.book.reader, &mut self.walk) {
            (_, Walk::Db2016(lines)) => lines.next_entry(storage, true),
            (Reader::Ybb(reader), Walk::Ybb(walk)) => reader.next(storage, walk),
            (Reader::Native(reader), Walk::Native(walk)) => reader.next(storage, walk),
            (Reader::Sbk(reader), Walk::Sbk(walk)) => reader.next(storage, walk),
            (Reader::Apery(reader), Walk::Apery(walk)) => walk.next(reader, storage),
            _ => Ok(None),
        }
    }
}

impl Iterator for Entries {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        if !std::mem::replace(&mut self.has_started, true)
            && let Reader::Native(reader) = &self.book.reader
            && let Err(error) = reader.check_base(&self.book.storage)
        {
            // It is no one entry's fault, so it has no item.
            return Some(Err(self.stop_if_lasting(error)));
        }
        let step = self.step().transpose()?;
        self.count += 1;
        Some(match step {
            Ok((place, entry)) => {
                self.place = place;
                Ok(entry)
            }
            Err(error) => Err(self.stop_if_lasting(error).at_item(self.count)),
        })
    }
}
