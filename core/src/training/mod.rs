//! Training data: the formats, policy labels and network inputs.

mod format;
mod layout;
mod sample;

pub mod ending;
pub mod example;
pub mod game;
pub mod jsonl;
pub mod packs;

pub mod halfkp;
pub mod label;
pub mod planes;
pub mod targets;

pub use format::Format;
pub use layout::{Hcpe, Psv};
pub use sample::{BEST_OFFSET, Sample};
