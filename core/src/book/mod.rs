//! Opening books: YaneuraOu's DB2016 and YBB, NativeBook 4, ShogiGUI's SBK, and Apery's.
//!
//! A [`Book`] is searched where it lies, in a file or in memory. [`Entries`] walks it from end to end,
//! and a [`Writer`] sorts entries into a new file.

mod apery;
mod check;
mod db2016;
mod entry;
mod file_writer;
mod format;
mod from_games;
mod kept;
mod layout;
mod losses;
mod native;
mod reader;
mod sbk;
mod search;
mod stats;
mod storage;
mod writer;
mod ybb;

pub use check::Summary;
pub use entry::{BookMove, Bound, Entry, MARKS, MAX_TEXT, Metadata, Score, clean_text};
pub use file_writer::FileWriter;
pub use format::Format;
pub use from_games::{Tallying, from_games};
pub use losses::Losses;
pub use reader::{Book, Entries, Lookup};
pub use sbk::Analysis;
pub use stats::Stats;
pub use storage::Storage;
pub use writer::Writer;
