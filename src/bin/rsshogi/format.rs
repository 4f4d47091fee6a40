//! Every format that the command knows, and the family of code that handles it.

use std::path::Path;

use clap::ValueEnum;
use rsshogi_core::support::compression::extension;
use rsshogi_core::{book, record, training};

use crate::{Failure, Outcome, is_standard};

/// A format's name is also its extension, but for Apery's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// YaneuraOu's 40-byte records (also .bin)
    #[value(alias = "bin")]
    Psv,
    /// Apery's and dlshogi's 38-byte records
    Hcpe,
    /// dlshogi's bare positions, of 32 bytes
    Hcp,
    /// dlshogi's games, with candidate moves
    Hcpe3,
    /// YaneuraOu's games, with scores
    Pack,
    /// Compact games, with scores
    Sbinpack,
    /// Self-play games, with policy and WDL targets
    Sazpack,
    /// Training positions or games as JSON Lines
    #[value(alias = "ndjson")]
    Jsonl,
    /// Kakinoki's game record, written in Shift_JIS (also .bod)
    #[value(alias = "bod")]
    Kif,
    /// KIF, written in UTF-8
    Kifu,
    /// A game record in the notation of books, written in Shift_JIS
    Ki2,
    /// KI2, written in UTF-8
    Ki2u,
    /// The Computer Shogi Association's game records
    Csa,
    /// JSON Kifu Format (also .json)
    #[value(alias = "json")]
    Jkf,
    /// One `position` line for each game
    Usi,
    /// As usi, but a position with no moves is a bare SFEN
    Sfen,
    /// One position of any board game a line
    Feen,
    /// YaneuraOu's text book, DB2016
    #[value(alias = "db2016")]
    Db,
    /// YaneuraOu's binary book
    Ybb,
    /// NativeBook 4
    #[value(alias = "native")]
    Book,
    /// ShogiGUI's book
    Sbk,
    /// Apery's book (also .bin)
    Apery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Training(training::Format),
    /// When reading, the content decides which.
    Record(record::Format),
    Feen,
    /// When reading, the content decides which.
    Book(book::Format),
}

impl Format {
    pub fn family(self) -> Family {
        match self {
            Self::Psv => Family::Training(training::Format::Psv),
            Self::Hcpe => Family::Training(training::Format::Hcpe),
            Self::Hcp => Family::Training(training::Format::Hcp),
            Self::Hcpe3 => Family::Training(training::Format::Hcpe3),
            Self::Pack => Family::Training(training::Format::Pack),
            Self::Sbinpack => Family::Training(training::Format::Sbinpack),
            Self::Sazpack => Family::Training(training::Format::Sazpack),
            Self::Jsonl => Family::Training(training::Format::Jsonl),
            Self::Kif | Self::Kifu => Family::Record(record::Format::Kif),
            Self::Ki2 | Self::Ki2u => Family::Record(record::Format::Ki2),
            Self::Csa => Family::Record(record::Format::Csa),
            Self::Jkf => Family::Record(record::Format::Jkf),
            Self::Usi | Self::Sfen => Family::Record(record::Format::Usi),
            Self::Feen => Family::Feen,
            Self::Db => Family::Book(book::Format::Db2016),
            Self::Ybb => Family::Book(book::Format::Ybb),
            Self::Book => Family::Book(book::Format::Native),
            Self::Sbk => Family::Book(book::Format::Sbk),
            Self::Apery => Family::Book(book::Format::Apery),
        }
    }

    pub fn is_record(self) -> bool {
        matches!(self.family(), Family::Record(_))
    }

    pub fn is_book(self) -> bool {
        matches!(self.family(), Family::Book(_))
    }

    pub fn is_training(self) -> bool {
        matches!(self.family(), Family::Training(_))
    }

    /// As `--to` takes it, which is also its extension.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// For the subcommands that write nothing else.
    pub fn training(self) -> Outcome<training::Format> {
        match self.family() {
            Family::Training(format) => Ok(format),
            _ => {
                Err(Failure::usage(format_args!("this writes training data, not {}", self.name())))
            }
        }
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        Self::from_str(extension(path)?.to_str()?, true).ok()
    }

    /// The format `given` with `flag`, or else that of the extension.
    pub fn choose(given: Option<Self>, flag: &str, path: &Path) -> Outcome<Self> {
        given.or_else(|| Self::of_path(path)).ok_or_else(|| {
            let names: Vec<_> = Self::value_variants().iter().map(|format| format.name()).collect();
            let cause =
                if is_standard(path) { "has no extension" } else { "has no known extension" };
            let (path, names) = (path.display(), names.join(", "));
            Failure::usage(format_args!("'{path}' {cause}; pass {flag} with one of: {names}"))
        })
    }
}
