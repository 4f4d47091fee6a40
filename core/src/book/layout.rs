//! What the writer asks of a format. The parts of a book wait in temporary files until its header
//! can be written.

use super::{Entry, Losses};
use crate::support::Result;

/// Takes the bytes of the finished book.
pub(super) type Out<'a> = &'a mut dyn FnMut(&[u8]) -> Result<()>;

/// Lays out one format.
pub(super) trait Layout {
    /// Deals with what the format holds only in part.
    fn fit(&self, _entry: &mut Entry, _losses: &mut Losses) {}

    /// Entries come in the order of their keys, each key and each move of it once, and already fitted.
    fn push(&mut self, key: &[u8], entry: &Entry) -> Result<()>;

    fn finish(self: Box<Self>, out: Out) -> Result<()>;
}
