//! The subcommands' work on game records.

pub mod check;
pub mod convert;
mod folder;
pub mod options;
pub mod show;
pub mod source;
pub mod warnings;
