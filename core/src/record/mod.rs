//! Game records: one tree of moves, read from and written as KIF, KI2, CSA, JKF and USI.
//!
//! ```
//! use rsshogi_core::record::{Format, Games, Losses, WriteOptions};
//!
//! let record = Games::new("▲７六歩 △３四歩\n*角道を開ける".as_bytes(), None)?.next().unwrap()?;
//! let (bytes, lost) = record.write(Format::Usi, WriteOptions::default())?;
//! assert_eq!(bytes, b"position startpos moves 7g7f 3c3d\n");
//! assert_eq!(lost, Losses::COMMENTS);
//! # Ok::<(), rsshogi_core::support::Error>(())
//! ```

mod aftermath;
mod csa;
mod detect;
mod doubt;
mod editor;
mod ending;
mod games;
mod headers;
mod jkf;
mod kif;
mod notes;
mod output;
mod playhead;
mod presets;
mod text;
mod tree;
mod usi;

#[cfg(feature = "files")]
pub(crate) use csa::aobazero::aobazero_search;
pub use editor::Editor;
pub use games::Games;
pub use headers::Headers;
pub use notes::{Evaluation, Notes};
pub use output::{Losses, WriteOptions};
pub use text::{Drawing, Notation};
pub use tree::{Entry, Node, NodeId, Record};

use crate::support::Status;
use crate::support::text::copy_text;

/// The most bytes read at once, however many games they hold.
pub const MAX_BYTES: usize = 1 << 30;
/// The most nodes of one record.
pub(crate) const MAX_NODES: usize = 1 << 24;
/// Room for most games, taken at once.
const USUAL_NODES: usize = 192;
/// The most variations within variations.
pub(crate) const MAX_DEPTH: u32 = 10_000;
/// The same for JKF, which other programs read by recursion.
pub(crate) const MAX_JKF_DEPTH: u32 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Kif,
    Ki2,
    Csa,
    Jkf,
    Usi,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Kif, Self::Ki2, Self::Csa, Self::Jkf, Self::Usi];

    pub fn name(self) -> &'static str {
        ["KIF", "KI2", "CSA", "JKF", "USI"][self as usize]
    }

    /// Makes a written game fit to follow another in its file, if other programs read such files.
    pub fn continue_file(self, written: &mut Vec<u8>) -> Result<(), Status> {
        match self {
            Self::Csa => {
                written.try_reserve_exact(2)?;
                written.splice(..csa::declaration_length(written), *b"/\n");
                Ok(())
            }
            Self::Usi => Ok(()),
            Self::Kif | Self::Ki2 | Self::Jkf => Err(Status::Unrepresentable),
        }
    }
}
