//! What the subcommands do with training data.

pub mod check;
pub mod convert;
pub mod open;
pub mod options;
pub mod show;
pub mod sorting;
