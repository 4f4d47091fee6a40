//! All of the shogi and data handling behind the C ABI and the command. This Rust API is internal.
//!
//! Each group of modules imports only from the groups above it.
//!
//! ```
//! use rsshogi_core::board::Board;
//! use rsshogi_core::notation::{sfen, usi_position};
//!
//! let mut board = Board::new();
//! usi_position::load(b"startpos moves 7g7f 3c3d 8h2b+", &mut board)?;
//! assert!(sfen::write(board.position()).as_str().ends_with(" w B 4"));
//! let refusal = usi_position::load(b"startpos moves 7g7f 7f7e", &mut board).unwrap_err();
//! assert_eq!(refusal.item(), 2);
//! # Ok::<(), rsshogi_core::support::Error>(())
//! ```

// Without books and datasets, what only they call lies idle.
#![cfg_attr(not(feature = "files"), allow(dead_code, unused_imports))]

pub mod support;

pub mod types;

pub mod board;

pub mod feen;
pub mod mate;
pub mod notation;
pub mod packed;

pub mod record;
pub mod training;
pub mod usi;

#[cfg(feature = "files")]
pub mod book;
#[cfg(feature = "files")]
pub mod dataset;
