//! What `librsshogi.cshogi` needs compiled: the core under cshogi's names, integers and texts.

mod board;
mod csa;
mod csa_lines;
mod game;
mod mate;
mod move_list;
mod moves;
mod planes;
mod text;

use pyo3::prelude::*;

pub fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<board::Board>()?;
    module.add_class::<csa::Parser>()?;
    module.add_class::<mate::DfPn>()?;
    module.add("MoveList", move_list::class(module.py())?)?;
    moves::register(module)?;
    planes::register(module)?;
    text::register(module)
}
