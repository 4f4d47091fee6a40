//! Opening books: YaneuraOu's DB2016 and YBB, and NativeBook 4.
//!
//! A [`Book`] is searched where it lies, in a file or in memory. A [`Cursor`] walks its entries, and a
//! [`Writer`] sorts entries into a new file.

mod check;
mod db2016;
mod entry;
mod format;
mod layout;
mod losses;
mod native;
mod reader;
mod search;
mod source;
mod writer;
mod ybb;

pub use check::Summary;
pub use entry::{BookMove, Bound, Entry, MAX_TEXT, Metadata, Score, clean_text};
pub use format::Format;
pub use losses::Losses;
pub use reader::{Book, Cursor, Lookup};
pub use source::Source;
pub use writer::Writer;
