//! Positions in 32 bytes: PackedSfen and HCP, as one codec with two sets of codes.

mod block;
mod codes;
mod decode;
mod encode;
mod machine;
mod stream;
mod tables;
mod transcode;

pub use block::{Block, Hcp, PackedSfen};
