//! What the library does when memory runs out, and how much it asks for.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

#[path = "../common/mod.rs"]
pub mod common;

mod allocator;

mod books;
mod positions;
mod training;
