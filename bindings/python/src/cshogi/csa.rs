//! cshogi's CSA `Parser`.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyList};
use rsshogi_core::support::{self, text};

use super::csa_lines::{self, Sheet};
use super::moves::INTS;
use crate::error::{Context, Result};
use crate::record::read_file;

#[pyclass(module = "librsshogi.cshogi", subclass)]
#[derive(Default)]
pub struct Parser(Sheet);

fn read(text: &str, several: bool) -> support::Result<Vec<Parser>> {
    Ok(csa_lines::read(text, several)?.into_iter().map(Parser).collect())
}

fn read_path(py: Python, path: PathBuf, several: bool) -> Result<Vec<Parser>> {
    let bytes = read_file(py, &path)?;
    py.detach(|| read(&text::decode(&bytes, None)?.text, several)).at(path.display())
}

#[pymethods]
impl Parser {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// Every game of a path or of an open text file.
    #[staticmethod]
    #[pyo3(signature = (file, encoding=None))]
    fn parse_file(py: Python, file: &Bound<PyAny>, encoding: Option<&str>) -> Result<Vec<Self>> {
        let text = match file.extract::<PathBuf>() {
            Ok(path) if encoding.is_none() => return read_path(py, path, true),
            Ok(path) => path.into_pyobject(py)?.call_method1("read_text", (encoding,))?,
            Err(_) => file.call_method0("read")?,
        };
        Self::parse_str(py, text.extract()?)
    }

    #[staticmethod]
    fn parse_str(py: Python, csa_str: &str) -> Result<Vec<Self>> {
        Ok(py.detach(|| read(csa_str, true))?)
    }

    fn parse_csa_file(&mut self, py: Python, path: PathBuf) -> Result<()> {
        *self = read_path(py, path, false)?.remove(0);
        Ok(())
    }

    fn parse_csa_str(&mut self, csa_str: &str) -> Result<()> {
        *self = read(csa_str, false)?.remove(0);
        Ok(())
    }

    #[getter]
    fn version(&self) -> &str {
        &self.0.version
    }

    #[getter]
    fn names(&self) -> &[String] {
        &self.0.names
    }

    #[getter]
    fn ratings(&self) -> [f32; 2] {
        self.0.ratings
    }

    #[getter]
    fn sfen(&self) -> &str {
        &self.0.sfen
    }

    #[getter]
    fn comment(&self) -> &str {
        &self.0.comment
    }

    #[getter]
    fn times(&self) -> &[i32] {
        &self.0.times
    }

    #[getter]
    fn scores(&self) -> &[i32] {
        &self.0.scores
    }

    #[getter]
    fn endgame(&self) -> &str {
        &self.0.endgame
    }

    #[getter]
    fn win(&self) -> u8 {
        self.0.win
    }

    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyList>> {
        INTS.list(py, &self.0.moves, |bits| bits)
    }

    #[getter]
    fn comments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(
            py,
            self.0.comments.iter().map(|&(start, end)| &self.0.comment_text[start..end]),
        )
    }

    #[getter]
    fn var_info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.headers.iter().map(|(key, value)| (key, value)).into_py_dict(py)
    }
}
