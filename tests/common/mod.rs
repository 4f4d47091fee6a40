//! Tools that the test programs share. Like the tests, they reach the library through its C ABI.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, clippy::missing_safety_doc)]

pub mod baseline;
mod board;
mod calls;
mod folder;
mod random;
mod vectors;

pub use board::*;
pub use calls::*;
pub use folder::*;
pub use random::*;
pub use vectors::*;
