//! Game records and Japanese notation, through the C ABI and the command.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

#[path = "../common/mod.rs"]
pub mod common;
mod handle;

mod arguments;
#[cfg(feature = "cli")]
mod command;
mod corpus;
mod dialects;
mod editing;
mod errors;
mod floodgate;
mod fouls;
mod joined;
mod junk;
mod limits;
mod memory;
mod notation;
mod viewer;
mod writing;
