//! Positions and single moves as text.

pub mod bod;
pub mod csa_diagram;
pub mod csa_move;
pub mod japanese;
pub mod sfen;
pub mod svg;
pub mod usi_move;
pub mod usi_position;
pub mod western;
mod words;

pub use words::Tokens;
