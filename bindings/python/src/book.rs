//! `Book` and `BookWriter`.

use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use rsshogi_core::book::{
    self, BookMove, Entries, Entry, FileWriter, Lookup, Score, Storage, clean_text,
};
use rsshogi_core::notation::sfen;
use rsshogi_core::support::{Error, Status};
use rsshogi_core::types;

use crate::board::Board;
use crate::error::{Context, Result, refuse};
use crate::moves::{Given, Move};
use crate::record::warn_of_loss;

fn entry_object<'py>(py: Python<'py>, entry: &Entry) -> PyResult<Bound<'py, PyAny>> {
    let moves = entry.moves.iter().map(|mv| {
        let (kind, bound, value) = mv.score.parts();
        let score = (mv.score != Score::Unknown).then_some(value);
        let reply = (mv.reply != types::Move::NONE).then_some(Move(mv.reply));
        let kind = crate::class!(py, "ScoreKind")?.call1((kind.max(1),))?;
        let bound = crate::class!(py, "Bound")?.call1((bound,))?;
        crate::class!(py, "BookMove")?.call1((
            Move(mv.mv),
            reply,
            score,
            mv.depth,
            mv.count,
            &mv.comment,
            kind,
            bound,
            crate::class!(py, "BookMark")?.call1((mv.mark,))?,
        ))
    });
    let text = sfen::write(&entry.position);
    let sfen = if entry.is_numbered { text.as_str() } else { text.without_number() };
    crate::class!(py, "BookEntry")?.call1((
        sfen,
        moves.collect::<PyResult<Vec<_>>>()?,
        &entry.comment,
        <(_, _, _)>::from(entry.games),
    ))
}

/// An opening book. Its content tells the format.
#[pyclass(module = "librsshogi", frozen)]
pub struct Book {
    book: Arc<book::Book>,
    path: PathBuf,
}

#[pymethods]
impl Book {
    /// `index` reads a DB2016 file whole, so that it need not be sorted.
    #[new]
    #[pyo3(signature = (path, *, index=false))]
    fn new(py: Python, path: PathBuf, index: bool) -> Result<Self> {
        let open = || book::Book::open(Storage::open(&path)?, index);
        Ok(Self { book: py.detach(open).at(path.display())?, path })
    }

    #[getter]
    fn format(&self) -> String {
        self.book.format().to_string()
    }

    #[getter]
    fn title(&self) -> &str {
        &self.book.metadata.title
    }

    #[getter]
    fn author(&self) -> &str {
        &self.book.metadata.author
    }

    #[getter]
    fn description(&self) -> &str {
        &self.book.metadata.description
    }

    /// The entry for the board's position, with only what can be played there.
    /// `flip` tries the position with the sides swapped after a miss.
    #[pyo3(signature = (board, *, flip=false, ignore_move_number=false))]
    fn probe<'py>(
        &self,
        py: Python<'py>,
        board: &Board,
        flip: bool,
        ignore_move_number: bool,
    ) -> Result<Option<Bound<'py, PyAny>>> {
        let board = board.0.read(py)?.without_history();
        let lookup = Lookup { flip, ignore_move_number, comments: true };
        let entry = py.detach(|| self.book.look_up(&board, lookup)).at(self.path.display())?;
        Ok(entry.map(|entry| entry_object(py, &entry)).transpose()?)
    }

    /// Every entry. An Apery book is followed from the initial position, and from `roots`.
    /// At the end, it warns of what could not be reached.
    #[pyo3(signature = (roots=Vec::new()))]
    fn walk(&self, py: Python, roots: Vec<Bound<Board>>) -> Result<BookEntries> {
        let mut entries = Entries::new(&self.book);
        for root in roots {
            entries.add_root(&*root.get().0.read(py)?)?;
        }
        Ok(BookEntries { book: self.book.clone(), entries, path: self.path.clone() })
    }

    fn __iter__(&self, py: Python) -> Result<BookEntries> {
        self.walk(py, Vec::new())
    }
}

#[pyclass(module = "librsshogi")]
struct BookEntries {
    book: Arc<book::Book>,
    entries: Entries,
    path: PathBuf,
}

#[pymethods]
impl BookEntries {
    fn __iter__(slf: Bound<Self>) -> Bound<Self> {
        slf
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> Result<Option<Bound<'py, PyAny>>> {
        py.check_signals()?;
        let path = self.path.display();
        if let Some(entry) = self.entries.next() {
            return Ok(Some(entry_object(py, &entry.at(path)?)?));
        }
        self.entries.check_count().at(&path)?;
        for doubt in self.book.doubts(self.entries.unreached()) {
            warn_of_loss(py, &format!("{path}: {doubt}"))?;
        }
        Ok(None)
    }
}

#[derive(FromPyObject)]
struct GivenMove {
    #[pyo3(attribute("move"))]
    mv: Given,
    reply: Option<Given>,
    score: Option<i32>,
    depth: Option<u32>,
    count: Option<u64>,
    comment: String,
    score_kind: u8,
    bound: u8,
    mark: i32,
}

#[derive(FromPyObject)]
struct GivenEntry {
    sfen: String,
    moves: Vec<GivenMove>,
    comment: String,
    games: [u32; 3],
}

/// Writes a book from entries in any order. The extension tells the format.
/// The file takes its name only on `finish`, or when its `with` block ends well.
#[pyclass(module = "librsshogi")]
pub struct BookWriter {
    writer: Option<FileWriter>,
    format: book::Format,
}

impl BookWriter {
    fn open(&mut self) -> Result<&mut FileWriter> {
        self.writer.as_mut().map_or_else(|| refuse(Status::State, "the book is closed"), Ok)
    }
}

#[pymethods]
impl BookWriter {
    #[new]
    #[pyo3(signature = (path, *, title="", author="", description=""))]
    fn new(path: PathBuf, title: &str, author: &str, description: &str) -> Result<Self> {
        let unknown = || Error::new(Status::UnknownFormat, "the extension names no book format");
        let format = book::Format::of_path(&path).ok_or_else(unknown).at(path.display())?;
        let name = path.to_str().ok_or(Status::Encoding).at(path.display())?;
        let mut writer = FileWriter::create(name, Some(format))?;
        let metadata = writer.metadata()?;
        metadata.title = clean_text(title)?;
        metadata.author = clean_text(author)?;
        metadata.description = clean_text(description)?;
        Ok(Self { writer: Some(writer), format })
    }

    fn add(&mut self, entry: GivenEntry) -> Result<()> {
        let position = sfen::parse(entry.sfen.as_bytes())?;
        let is_numbered = entry.sfen.split_whitespace().filter(|&word| word != "sfen").count() > 3;
        let mut made = Entry::new(position, if is_numbered { position.move_number } else { 0 });
        made.comment = clean_text(&entry.comment)?;
        made.games = entry.games;
        for given in entry.moves {
            let score = given.score.map_or(Some(Score::Unknown), |value| {
                Score::from_parts(given.score_kind, given.bound, value)
            });
            made.push(BookMove {
                mv: given.mv.on(&position)?,
                reply: given.reply.map_or(types::Move::NONE, Given::narrow),
                score: score.ok_or(Status::Score).at(given.mv.narrow())?,
                depth: given.depth,
                count: given.count,
                comment: clean_text(&given.comment)?,
                mark: BookMove::mark_of(given.mark).at("the mark")?,
            })?;
        }
        Ok(self.open()?.add(&made)?)
    }

    /// Warns of what the format could not hold.
    fn finish(&mut self, py: Python) -> Result<()> {
        let writer = self.open()?;
        let losses = py.detach(|| writer.finish());
        self.writer = None;
        Ok(losses?.notes(self.format).try_for_each(|note| warn_of_loss(py, &note))?)
    }

    fn __enter__(slf: Bound<Self>) -> Bound<Self> {
        slf
    }

    #[pyo3(signature = (kind, _error, _traceback, /))]
    fn __exit__(
        &mut self,
        kind: &Bound<PyAny>,
        _error: &Bound<PyAny>,
        _traceback: &Bound<PyAny>,
    ) -> Result<()> {
        if kind.is_none() && self.writer.is_some() {
            return self.finish(kind.py());
        }
        self.writer = None;
        Ok(())
    }
}
