//! Training data: the formats, policy labels and network inputs.

mod layout;
mod sample;
mod symmetry;

pub mod formats;
pub mod game;

pub mod batch;
pub mod features;
pub mod label;
pub mod nnue;
pub mod planes;
pub mod targets;

pub use formats::Format;
pub use layout::{Hcpe, Psv};
pub(crate) use sample::BEST_OFFSET;
pub use sample::{Sample, Unpacked};
pub use symmetry::Symmetry;
