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

#[pyo3::pymodule(module = "librsshogi", submodule, gil_used = true)]
pub mod _cshogi {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        board::Board,
        csa::Parser,
        mate::DfPn,
        moves::{
            move_cap, move_drop_hand_piece, move_from, move_from_piece_type, move_is_drop,
            move_is_promotion, move_rotate, move_to, move_to_csa, move_to_usi, move16,
            move16_from_psv, move16_to_psv,
        },
        planes::{make_input_features, make_move_label, use_entering_king},
        text::{
            board_to_bod, handicap_sfen, move_from_japanese, move_to_bod, move_to_ki2,
            read_japanese, read_text, rotate_sfen,
        },
    };

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        module.add("MoveList", super::move_list::class(module.py())?)
    }
}
