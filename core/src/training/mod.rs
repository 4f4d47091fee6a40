//! Training data: the formats, policy labels and network inputs.

mod format;
mod layout;
mod sample;
mod symmetry;

pub mod ending;
pub mod formats;
pub mod game;

pub mod batch;
pub mod features;
pub mod halfkp;
pub mod label;
pub mod planes;
pub mod targets;

pub use format::Format;
pub use layout::{Hcpe, Psv};
pub use sample::{BEST_OFFSET, Sample, Unpacked};
pub use symmetry::Symmetry;
