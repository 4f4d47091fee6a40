//! Positions and single moves as text.

pub mod csa_move;
pub mod sfen;
pub mod usi_move;
pub mod usi_position;
mod words;

pub use words::Tokens;
