//! A shogi core behind a C ABI. The interface is `include/rsshogi.h`; these modules are internal.
//!
//! Each group of modules imports only from the groups above it.

#![doc(hidden)]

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

pub mod ffi;
