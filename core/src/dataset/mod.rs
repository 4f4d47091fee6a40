//! Whole training files, of any size.
//!
//! A [`Feed`] is some files with what to keep of them. For a [`Job`] or a count, it opens each as a
//! [`Dataset`], whose [`Chunks`] cut the stream into units: records, games or lines. A [`Decoder`] reads
//! a unit, an encoder turns it into units of the target format, and a [`Writer`] puts those in a file.
//! A [`Reader`] and a [`Recorder`] do so for a few units at a time, and the [`loader`] makes batches.

// Reading.
mod aobazero;
mod chunks;
mod decoder;
mod feed;
mod open;
mod pass;
mod pipeline;
mod probe;
mod reader;
mod record_files;
mod records;
mod sources;

// Choosing and counting.
mod choice;
mod filter;
mod losses;
mod sieve;
mod tally;

// Writing.
mod appender;
mod encoder;
mod recorder;
mod tear;
mod writer;

// Jobs.
mod average;
mod dedup;
mod export;
mod fit;
mod job;
pub mod loader;
mod plies;
mod shuffle;
mod split;
pub mod stats;

pub use choice::{Choice, Endings, MateScore};
pub use chunks::{Chunk, Chunks};
pub use decoder::{Decoder, Item};
use encoder::Encoder;
pub use feed::Feed;
pub use filter::Filter;
pub use job::Job;
pub use losses::Losses;
pub use open::{Claim, Dataset, Part, Refusal, Repair};
pub use pipeline::{Event, Watch};
pub use plies::Played;
pub use probe::Finding;
pub use reader::Reader;
pub use record_files::{Origin, RecordFiles};
pub use recorder::Recorder;
pub use sources::{Content, Source, Wanted};
pub use tally::{Count, Tally};
pub use writer::{Destination, Writer};
