//! The C ABI: check the arguments, call the core, map the error. No shogi logic.
//!
//! Each public module is a section of `rsshogi.h`, in this order, headed by its `//!` comment.
//! Blank lines between the modules keep rustfmt from sorting them.
//!
//! # Safety
//! Every export has the same contract, stated once at the top of the header (`preamble.h`): a
//! pointer is NULL or valid for what its type and length say, outputs overlap nothing, and a handle
//! that a call changes is used by no other thread. `SAFETY` comments call it "the contract".

#![allow(unsafe_code, non_camel_case_types, clippy::missing_safety_doc)]

mod batch;
mod boundary;
mod constants;

#[cfg(any(unix, windows))]
use libc::{c_char, c_void};
// Bare WebAssembly has no C library.
#[cfg(not(any(unix, windows)))]
use std::ffi::{c_char, c_void};

// For the test that forces a panic.
pub use boundary::{guard, guard_detail, guard_new};

pub mod library;

pub mod pieces;

pub mod moves;

pub mod board;

pub mod play;

pub mod movegen;

pub mod position;

pub mod packed;

pub mod psv_hcpe;

pub mod attacks;

pub mod keys;

pub mod view;

pub mod search;

pub mod rules;

pub mod solver;

// Protocol, data and file formats.

pub mod usi;

pub mod training;

pub mod record;

pub mod feen;

pub mod book;
