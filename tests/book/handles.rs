//! The handles of the book calls, and entries as plain values.

use std::path::Path;
use std::ptr::null_mut;

pub use rsshogi::ffi::book::{entry::*, reader::*, writer::*};
pub use rsshogi::ffi::library::*;

pub use crate::common::*;

pub const FILES: [&str; 3] = ["out.db", "out.ybb", "out.book"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// Without the move number.
    pub sfen: String,
    pub number: u32,
    pub comment: String,
    pub moves: Vec<(rsshogi_book_move, String)>,
}

/// A move with an exact score and a depth.
pub fn scored(mv: u16, score: i32, depth: u32) -> rsshogi_book_move {
    let score_kind = RSSHOGI_BOOK_SCORE_CP;
    rsshogi_book_move { mv, score, score_kind, depth, has_depth: 1, ..Default::default() }
}

impl Entry {
    pub fn new(sfen: &str, moves: &[rsshogi_book_move]) -> Self {
        let (sfen, number) = sfen.rsplit_once(' ').unwrap();
        let moves = moves.iter().map(|&line| (line, String::new())).collect();
        Self { sfen: sfen.into(), number: number.parse().unwrap(), comment: String::new(), moves }
    }

    /// Frees the handle.
    unsafe fn take(entry: *mut rsshogi_book_entry) -> Self {
        unsafe {
            let state = value_out(|out| rsshogi_book_entry_to_position_state(entry, out)).unwrap();
            let comment = |index| {
                text_out(|out, size| rsshogi_book_entry_comment(entry, index, out, size)).unwrap()
            };
            let moves = counted_out(|out, size| rsshogi_book_entry_moves(entry, out, size));
            let taken = Self {
                number: state.move_number,
                comment: comment(RSSHOGI_BOOK_POSITION_COMMENT),
                moves: moves.into_iter().zip((0..).map(comment)).collect(),
                ..Self::new(&sfen_of(&state), &[])
            };
            rsshogi_book_entry_free(entry);
            taken
        }
    }

    pub fn board(&self) -> Board {
        Board::from(&format!("{} {}", self.sfen, self.number.max(1)))
    }

    pub fn lines(&self) -> Vec<rsshogi_book_move> {
        self.moves.iter().map(|(line, _)| *line).collect()
    }
}

/// The positions of seeded games, each once, with up to three moves.
pub fn generated(count: usize) -> Vec<Entry> {
    let (board, mut seen, mut seed) = (Board::new(), std::collections::HashSet::new(), 1u32);
    let mut entries = Vec::new();
    while entries.len() < count {
        let moves = board.legal_moves();
        if moves.is_empty() || board.state().move_number > 120 {
            board.set_sfen(START).unwrap();
            continue;
        }
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let from = (seed >> 8) as usize % moves.len();
        let line = |&mv: &u16| scored(mv, i32::from(mv % 999) - 500, seed >> 27);
        if seen.insert(board.hash()) {
            let lines: Vec<_> = moves[from..].iter().take(3).map(line).collect();
            entries.push(Entry::new(&board.sfen(), &lines));
        }
        board.push(moves[from]);
    }
    entries
}

#[derive(Debug)]
pub struct Book(pub *mut rsshogi_book);

// Calls on a `const` handle may run at once.
unsafe impl Sync for Book {}

impl Book {
    pub fn open(path: &Path, flags: u32) -> Result<Self, Failure> {
        let (path, mut book) = (path.to_str().unwrap(), null_mut());
        detailed(|error| unsafe {
            rsshogi_book_open(path.as_ptr().cast(), path.len(), flags, &mut book, error)
        })
        .map(|_| Self(book))
    }

    pub fn of(bytes: &[u8], flags: u32) -> Result<Self, Failure> {
        let mut book = null_mut();
        detailed(|error| unsafe {
            rsshogi_book_open_memory(bytes.as_ptr().cast(), bytes.len(), flags, &mut book, error)
        })
        .map(|_| Self(book))
    }

    pub fn sample(name: &str) -> Self {
        Self::open(&data_path(&format!("books/{name}")), 0).unwrap()
    }

    pub fn probe(&self, board: &Board, flags: u32) -> Result<Vec<rsshogi_book_move>, Failure> {
        let mut moves = [rsshogi_book_move::default(); 32];
        detailed(|error| unsafe {
            rsshogi_book_probe(self.0, board.0, flags, moves.as_mut_ptr(), 32, error)
        })
        .map(|count| moves[..count as usize].to_vec())
    }

    pub fn find(&self, board: &Board, flags: u32) -> Result<Option<Entry>, Failure> {
        let mut entry = null_mut();
        detailed(|error| unsafe { rsshogi_book_find(self.0, board.0, flags, &mut entry, error) })
            .map(|found| (found == 1).then(|| unsafe { Entry::take(entry) }))
    }

    pub fn walk(&self) -> Vec<Result<Entry, Failure>> {
        unsafe {
            let (cursor, mut entry) =
                (value_out(|out| rsshogi_book_cursor_new(self.0, out)).unwrap(), null_mut());
            let next = || {
                let found = detailed(|error| rsshogi_book_cursor_next(cursor, &mut entry, error));
                found.map(|found| (found == 1).then(|| Entry::take(entry))).transpose()
            };
            let entries = std::iter::from_fn(next).collect();
            rsshogi_book_cursor_free(cursor);
            entries
        }
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.walk().into_iter().map(Result::unwrap).collect()
    }

    pub fn check(&self) -> Result<i32, Failure> {
        detailed(|error| unsafe { rsshogi_book_check(self.0, error) })
    }

    /// The title, the description and the depth kind.
    pub fn metadata(&self) -> (String, String, i64) {
        unsafe {
            let title = text_out(|out, size| rsshogi_book_title(self.0, out, size));
            let description = text_out(|out, size| rsshogi_book_description(self.0, out, size));
            (title.unwrap(), description.unwrap(), rsshogi_book_depth_kind(self.0))
        }
    }
}

impl Drop for Book {
    fn drop(&mut self) {
        unsafe { rsshogi_book_free(self.0) }
    }
}

pub struct Writer(pub *mut rsshogi_book_writer);

impl Writer {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let (path, mut writer) = (path.to_str().unwrap(), null_mut());
        detailed(|error| unsafe {
            rsshogi_book_writer_open(path.as_ptr().cast(), path.len(), 0, &mut writer, error)
        })
        .map(|_| Self(writer))
    }

    pub fn add(&self, source: &Entry) -> Result<i32, Failure> {
        let mut state = state_of(&source.sfen);
        state.move_number = source.number;
        unsafe {
            let entry = value_out(|out| rsshogi_book_entry_new(&state, out)).unwrap();
            let comment = |index, text: &str| {
                assert_eq!(
                    rsshogi_book_entry_set_comment(entry, index, text.as_ptr().cast(), text.len()),
                    0
                );
            };
            comment(RSSHOGI_BOOK_POSITION_COMMENT, &source.comment);
            for (line, text) in &source.moves {
                comment(rsshogi_book_entry_add_move(entry, line), text);
            }
            let added = detailed(|error| rsshogi_book_writer_add(self.0, entry, error));
            rsshogi_book_entry_free(entry);
            added
        }
    }

    pub fn finish(&self) -> Result<i32, Failure> {
        detailed(|error| unsafe { rsshogi_book_writer_finish(self.0, error) })
    }

    /// Writes a whole book, and returns what was lost.
    pub fn write(path: &Path, entries: &[Entry]) -> i32 {
        let writer = Self::open(path).unwrap();
        for entry in entries {
            writer.add(entry).unwrap();
        }
        writer.finish().unwrap()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        unsafe { rsshogi_book_writer_free(self.0) }
    }
}
