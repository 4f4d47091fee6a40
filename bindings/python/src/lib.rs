//! The compiled part of the Python package: check the arguments, call the core, map the error.

mod arrays;
mod board;
mod book;
mod cshogi;
mod dataset;
mod error;
mod feen;
mod gil;
mod moves;
mod policy;
mod position;
mod record;
mod shared;
mod solver;
mod training;
mod usi;

use std::ffi::OsString;
use std::io::{self, Write};

use pyo3::prelude::*;

/// A class of `librsshogi._types`, where enums and plain results are written in Python.
macro_rules! class {
    ($py:expr, $name:literal) => {{
        static CLASS: pyo3::sync::PyOnceLock<pyo3::Py<pyo3::types::PyType>> =
            pyo3::sync::PyOnceLock::new();
        CLASS.import($py, "librsshogi._types", $name)
    }};
}
use class;

/// Runs the `rsshogi` command, which takes over the process's signals, and returns its exit status.
#[pyfunction]
fn run_command(py: Python, words: Vec<OsString>) -> PyResult<u8> {
    let status = py.detach(|| rsshogi_command::main(&words));
    // Only a Rust program does this as it ends. The command has reported a failure to write.
    drop(io::stdout().flush());
    Ok(status)
}

#[pymodule(gil_used = true)]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(run_command, module)?)?;
    module.add_class::<board::Board>()?;
    module.add_class::<position::PositionState>()?;
    module.add_class::<feen::Feen>()?;
    module.add_class::<solver::Solver>()?;
    moves::register(module)?;
    book::register(module)?;
    dataset::register(module)?;
    policy::register(module)?;
    record::register(module)?;
    training::register(module)?;
    usi::register(module)?;

    let py = module.py();
    let compatible = PyModule::new(py, "librsshogi._cshogi")?;
    cshogi::register(&compatible)?;
    py.import("sys")?.getattr("modules")?.set_item(compatible.name()?, compatible)
}
