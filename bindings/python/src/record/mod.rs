//! `Record`: a game and the files that hold it.

mod node;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rsshogi_core::notation::{sfen, usi_position};
use rsshogi_core::record::{self, Editor, Entry, Format, Games, WriteOptions};
use rsshogi_core::support::{Error, OutputFile, Status, text::quote};

use crate::board::Board;
use crate::error::{Context, Result, numbered, refuse};
use crate::moves::{Given, Move32};
pub use node::Node;

pub fn warn_of_loss(py: Python, message: &str) -> PyResult<()> {
    py.import("warnings")?
        .call_method1("warn", (message, crate::class!(py, "LossWarning")?))
        .map(drop)
}

/// Refuses a file past the limit before reading it.
pub fn read_file(py: Python, path: &Path) -> Result<Vec<u8>> {
    let read = || -> std::result::Result<_, Error> {
        Games::check_size(fs::metadata(path)?.len())?;
        Ok(fs::read(path)?)
    };
    py.detach(read).at(path.display())
}

fn games(py: Python, path: &Path, encoding: Option<&str>) -> Result<Games<'static>> {
    // Python's names for Shift_JIS and its habit of underscores are not among the web's labels.
    let label = encoding.map(|name| name.to_lowercase().replace("cp932", "sjis").replace('_', "-"));
    let named = |label: String| {
        Encoding::for_label(label.as_bytes()).ok_or(Status::Encoding).at(quote(label))
    };
    let (encoding, bytes) = (label.map(named).transpose()?, read_file(py, path)?);
    py.detach(|| Ok::<_, Error>(Games::new(&bytes, encoding)?.into_owned()?)).at(path.display())
}

/// A game: headers, a start position and a tree of moves.
#[pyclass(module = "librsshogi")]
pub struct Record(Editor);

impl Record {
    fn parse(py: Python, text: &str, formats: &[Format]) -> Result<Self> {
        let games = Games::new(text.as_bytes(), Some(UTF_8))?;
        if !formats.contains(&games.format()) {
            let (found, wanted) = (games.format().name(), formats[0].name());
            return refuse(Status::WrongFormat, format_args!("the text is {found}, not {wanted}"));
        }
        Ok(Self(py.detach(|| games.only("read_records"))?.into()))
    }

    fn bytes(&self, py: Python, format: Format, options: WriteOptions) -> Result<Vec<u8>> {
        let (bytes, losses) = self.0.record.write(format, options)?;
        if !losses.is_empty() {
            let lost = losses.names().collect::<Vec<_>>().join(", ");
            warn_of_loss(py, &format!("{} cannot hold: {lost}", format.name()))?;
        }
        Ok(bytes)
    }

    fn text(&self, py: Python, format: Format) -> Result<String> {
        Ok(String::from_utf8(self.bytes(py, format, WriteOptions::default())?)
            .or(Err(Status::Internal))?)
    }

    fn last(&self) -> record::NodeId {
        self.0.record.line_end(record::Record::ROOT)
    }
}

#[pymethods]
impl Record {
    /// A game with no moves yet.
    #[new]
    #[pyo3(signature = (sfen=None))]
    fn new(sfen: Option<&str>) -> Result<Self> {
        let mut record = record::Record::new()?;
        if let Some(sfen) = sfen {
            record.set_start(&sfen::parse(sfen.as_bytes())?)?;
        }
        Ok(Self(record.into()))
    }

    /// The only game of a file, whose content tells the format and the encoding.
    #[staticmethod]
    #[pyo3(signature = (path, encoding=None))]
    fn from_file(py: Python, path: PathBuf, encoding: Option<&str>) -> Result<Self> {
        let games = games(py, &path, encoding)?;
        Ok(Self(py.detach(|| games.only("read_records")).at(path.display())?.into()))
    }

    /// In any format.
    #[staticmethod]
    fn from_str(py: Python, text: &str) -> Result<Self> {
        Self::parse(py, text, &Format::ALL)
    }

    // Until a move comes, KIF and KI2 look alike.
    #[staticmethod]
    fn from_kif_str(py: Python, text: &str) -> Result<Self> {
        Self::parse(py, text, &[Format::Kif, Format::Ki2])
    }

    #[staticmethod]
    fn from_ki2_str(py: Python, text: &str) -> Result<Self> {
        Self::parse(py, text, &[Format::Ki2, Format::Kif])
    }

    #[staticmethod]
    fn from_csa_str(py: Python, text: &str) -> Result<Self> {
        Self::parse(py, text, &[Format::Csa])
    }

    #[staticmethod]
    fn from_jkf_str(py: Python, text: &str) -> Result<Self> {
        Self::parse(py, text, &[Format::Jkf])
    }

    #[staticmethod]
    fn from_usi_position(py: Python, text: &str) -> Result<Self> {
        Self::parse(py, text, &[Format::Usi])
    }

    fn to_kif(&self, py: Python) -> Result<String> {
        self.text(py, Format::Kif)
    }

    fn to_ki2(&self, py: Python) -> Result<String> {
        self.text(py, Format::Ki2)
    }

    fn to_csa(&self, py: Python) -> Result<String> {
        self.text(py, Format::Csa)
    }

    fn to_jkf(&self, py: Python) -> Result<String> {
        self.text(py, Format::Jkf)
    }

    /// The start and the main line.
    fn to_usi_position(&self) -> Result<String> {
        let record = &self.0.record;
        Ok(usi_position::write(record.start(), record.main_moves().map(|mv| mv.narrow()))?)
    }

    /// The extension tells the format. `.kif` and `.ki2` are Shift_JIS, and the rest UTF-8.
    fn write(&self, py: Python, path: PathBuf) -> Result<()> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let format = match &*extension {
            "kif" | "kifu" => Ok(Format::Kif),
            "ki2" | "ki2u" => Ok(Format::Ki2),
            "csa" => Ok(Format::Csa),
            "jkf" | "json" => Ok(Format::Jkf),
            "usi" => Ok(Format::Usi),
            _ => Err(Error::new(Status::UnknownFormat, "the extension names no format of games")),
        };
        let options = WriteOptions {
            shift_jis: matches!(&*extension, "kif" | "ki2"),
            ..WriteOptions::default()
        };
        let bytes = self.bytes(py, format.at(path.display())?, options)?;
        let write = || {
            OutputFile::create(&path)
                .and_then(|mut file| file.write_all(&bytes).and_then(|()| file.commit()))
        };
        py.detach(write).at(path.display())
    }

    /// A copy, by KIF's keys.
    #[getter]
    fn headers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        pyo3::types::IntoPyDict::into_py_dict(self.0.record.headers.iter(), py)
    }

    fn set_header(&mut self, key: &str, value: &str) -> Result<()> {
        self.0.record.headers.set(key, value).at(quote(key))
    }

    /// Black's name and White's, empty if unknown.
    #[getter]
    fn players(&self) -> (&str, &str) {
        self.0.record.headers.players().into()
    }

    #[getter]
    fn init_position_sfen(&self) -> String {
        sfen::write(self.0.record.start()).to_string()
    }

    /// Of the main line, with any foul.
    #[getter]
    fn moves(&self) -> Vec<Move32> {
        self.0.record.main_moves().map(Move32).collect()
    }

    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        crate::class!(py, "GameResult")?.call1((self.0.record.result(record::Record::ROOT) as u8,))
    }

    #[getter]
    fn ending<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        node::ending(py, self.0.record.node(self.last()).entry)
    }

    /// What was doubtful in the file.
    #[getter]
    fn warnings(&self) -> Vec<String> {
        self.0.record.warnings().iter().map(Error::to_string).collect()
    }

    /// The node before the first move.
    #[getter]
    fn root(slf: Py<Self>) -> Node {
        Node { record: slf, id: record::Record::ROOT }
    }

    /// The nodes of the main line's moves.
    fn main_line(slf: &Bound<Self>) -> PyResult<Vec<Node>> {
        let record = &slf.try_borrow().map_err(PyErr::from)?.0.record;
        let moves =
            record.line(record::Record::ROOT).filter(|&id| record.node(id).played().is_some());
        Ok(moves.map(|id| Node { record: slf.clone().unbind(), id }).collect())
    }

    /// The board after `ply` moves of the main line, or after all of them.
    #[pyo3(signature = (ply=None))]
    fn board(&self, ply: Option<u32>) -> Result<Board> {
        let node = ply.map_or(Some(self.last()), |ply| self.0.record.main_node(ply));
        let Some(node) = node else { return refuse(Status::NotFound, "the game has fewer moves") };
        Ok(self.0.record.board(node)?.into())
    }

    /// Adds a move to the main line.
    fn append(slf: Bound<Self>, r#move: Given) -> Result<Node> {
        let id = slf.try_borrow().map_err(PyErr::from)?.last();
        Node { record: slf.clone().unbind(), id }.add(slf.py(), r#move)
    }

    /// Ends the main line.
    fn end(&mut self, ending: i32) -> Result<()> {
        self.0.append_ending(self.last(), numbered("ending of a record", ending)?)?;
        Ok(())
    }

    /// Ends the main line with what `outcome` or `judge` says of its last board.
    fn conclude(slf: Bound<Self>, outcome: (i32, i32)) -> Result<()> {
        let id = slf.try_borrow().map_err(PyErr::from)?.last();
        Node { record: slf.clone().unbind(), id }.conclude(slf.py(), outcome).map(drop)
    }

    fn __copy__(&self) -> Result<Self> {
        Ok(Self(self.0.record.try_clone()?.into()))
    }

    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Result<Self> {
        self.__copy__()
    }

    fn __repr__(&self) -> String {
        let (record, (black, white)) = (&self.0.record, self.players());
        let count = record.main_moves().count();
        let ending = match record.node(self.last()).entry {
            Entry::Ending(ending) => format!(", {ending}"),
            _ => String::new(),
        };
        format!("<Record {black:?} - {white:?}, {count} moves{ending}>")
    }
}

#[pyclass(module = "librsshogi")]
pub struct Records {
    games: Games<'static>,
    path: PathBuf,
}

#[pymethods]
impl Records {
    fn __iter__(slf: Bound<Self>) -> Bound<Self> {
        slf
    }

    fn __next__(&mut self, py: Python) -> Result<Option<Record>> {
        py.check_signals()?;
        Ok(self
            .games
            .next()
            .transpose()
            .at(self.path.display())?
            .map(|record| Record(record.into())))
    }
}

/// Each game of a file. After an error, `next` goes on with the following game.
#[pyfunction]
#[pyo3(signature = (path, encoding=None))]
pub fn read_records(py: Python, path: PathBuf, encoding: Option<&str>) -> Result<Records> {
    Ok(Records { games: games(py, &path, encoding)?, path })
}
