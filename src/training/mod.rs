//! Training data: the formats, policy labels and network inputs.

mod layout;
mod sample;

pub use layout::{Hcpe, Psv};
pub use sample::Sample;
