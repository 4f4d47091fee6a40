//! Opening books through the C ABI, and the command.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

#[path = "../common/mod.rs"]
pub mod common;

mod handles;

#[cfg(feature = "cli")]
mod command;
mod damage;
mod searching;
mod vectors;
mod writing;
