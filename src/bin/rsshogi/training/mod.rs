//! What the subcommands do with training data.

pub mod check;
pub mod choosing;
pub mod job;
pub mod open;
pub mod options;
pub mod show;
pub mod watcher;
