//! Positions in 32 bytes: PackedSfen and HCP, as one codec with two sets of codes.

mod block;
mod codes;
mod decode;
mod encode;
mod tables;

pub use block::{Block, Hcp, PackedSfen};
