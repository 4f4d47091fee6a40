//! Whole training files, of any size.
//!
//! [`Dataset::open`] is the way in. Its [`Chunks`] cut the stream into units: records, games or lines.
//! A [`Decoder`] reads a unit, an encoder turns it into units of the target format, and a [`Writer`]
//! puts those in a file. A [`Reader`] and a [`Recorder`] do so for a few units at a time.

mod appender;
mod chunks;
mod decoder;
mod dedup;
mod encoder;
mod filter;
mod losses;
mod open;
mod pipeline;
mod probe;
mod reader;
mod recorder;
mod records;
mod shuffle;
pub mod stats;
mod tear;
mod writer;

pub use chunks::{Chunk, Chunks};
pub use decoder::{Decoder, Item};
pub use dedup::Deduplicator;
use encoder::Encoder;
pub use encoder::{Encoded, Tally};
pub use filter::Filter;
pub use losses::Losses;
pub use open::{Dataset, Options, Part, Refusal, Repair};
pub use pipeline::{Event, Watch};
pub use probe::Finding;
pub use reader::Reader;
pub use recorder::Recorder;
pub use records::{Recipe, Shortfall};
pub use shuffle::Shuffler;
pub use writer::{Destination, Writer};
