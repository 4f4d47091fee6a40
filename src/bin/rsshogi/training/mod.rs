//! What the subcommands do with training data.

pub mod check;
pub mod convert;
pub mod show;
pub mod sorting;
pub mod source;
