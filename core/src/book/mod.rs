//! Opening books: YaneuraOu's DB2016 and YBB, and NativeBook 4.
//!
//! A [`Book`] is searched where it lies, in a file or in memory. [`Entries`] walks it from end to end,
//! and a [`Writer`] sorts entries into a new file.

mod check;
mod db2016;
mod entry;
mod file_writer;
mod format;
mod layout;
mod losses;
mod native;
mod reader;
mod search;
mod storage;
mod writer;
mod ybb;

pub use check::Summary;
pub use entry::{BookMove, Bound, Entry, MAX_TEXT, Metadata, Score, clean_text};
pub use file_writer::FileWriter;
pub use format::Format;
pub use losses::Losses;
pub use reader::{Book, Entries, Lookup};
pub use storage::Storage;
pub use writer::Writer;
