//! Whole training files, of any size.
//!
//! [`Chunks`] cuts a stream into units: records, games or lines. A [`Decoder`] reads a unit, an
//! [`Encoder`] turns it, or a game from any other source, into units of the target format, and a
//! [`Writer`] puts those in a file.

mod chunks;
mod decoder;
mod encoder;
mod filter;
mod losses;
pub mod probe;
mod reader;
mod recorder;
pub mod records;
mod writer;

#[cfg(feature = "cli")]
pub mod dedup;
#[cfg(feature = "cli")]
pub mod pipeline;
#[cfg(feature = "cli")]
pub mod shuffle;
#[cfg(feature = "cli")]
pub mod stats;

pub use chunks::{Chunk, Chunks};
pub use decoder::{Decoder, Item};
pub use encoder::{Encoded, Encoder, Tally};
pub use filter::Filter;
pub use losses::Losses;
pub use reader::{ReadOptions, Reader};
pub use recorder::Recorder;
pub use writer::{Sink, Writer};
