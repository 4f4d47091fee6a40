//! All of the shogi and data handling behind the C ABI and the command. This Rust API is internal.
//!
//! Each group of modules imports only from the groups above it.

pub mod support;

pub mod types;

pub mod board;

pub mod feen;
pub mod notation;
pub mod packed;

pub mod record;
pub mod training;
pub mod usi;

pub mod book;
pub mod dataset;
