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
mod _native {
    use pyo3::prelude::*;
    use rsshogi_core::training::label;

    #[pymodule_export]
    use crate::{
        board::Board,
        book::{Book, BookWriter},
        dataset::{RawLoader, fit_scores, run_job},
        feen::Feen,
        moves::{AperyMove, AperyMove32, Move, Move32},
        policy::{
            compact_move_label, compact_move_label_to_move_label, label_to_move, move_label,
            move_label_to_compact,
        },
        position::PositionState,
        record::{Node, Record, read_records},
        run_command,
        solver::Solver,
        training::{
            check_records, convert_records, dlshogi_features, nnue_features, nnue_input_count,
            record_sfens, transform_records, valid_records,
        },
        usi::{parse_usi, write_usi},
    };

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("MOVE_LABEL_COUNT", label::LABELS)?;
        module.add("COMPACT_MOVE_LABEL_COUNT", label::COMPACT_LABELS)?;
        let compatible = pyo3::wrap_pymodule!(crate::cshogi::_cshogi)(module.py());
        module.py().import("sys")?.getattr("modules")?.set_item("librsshogi._cshogi", compatible)
    }
}
