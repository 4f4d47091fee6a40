//! The training formats, by name.

use std::fmt;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Psv,
    Hcpe,
    Hcpe3,
    Pack,
    Sbinpack,
    Sazpack,
    /// A position or a game on each line.
    Jsonl,
}

impl Format {
    /// The format that a file's extension names, in either letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "psv" | "bin" => Some(Self::Psv),
            "hcpe" => Some(Self::Hcpe),
            "hcpe3" => Some(Self::Hcpe3),
            "pack" => Some(Self::Pack),
            "sbinpack" => Some(Self::Sbinpack),
            "sazpack" => Some(Self::Sazpack),
            "jsonl" | "ndjson" => Some(Self::Jsonl),
            _ => None,
        }
    }

    /// The size of a record, in the formats where all have the same.
    pub const fn record_size(self) -> Option<usize> {
        match self {
            Self::Psv => Some(size_of::<super::Psv>()),
            Self::Hcpe => Some(size_of::<super::Hcpe>()),
            _ => None,
        }
    }

    pub const fn holds_only_games(self) -> bool {
        matches!(self, Self::Hcpe3 | Self::Pack | Self::Sbinpack | Self::Sazpack)
    }

    /// What a file of this format is a sequence of.
    pub const fn unit(self) -> &'static str {
        match self {
            Self::Psv | Self::Hcpe => "record",
            Self::Jsonl => "line",
            _ => "game",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Psv => "PSV",
            Self::Hcpe => "HCPE",
            Self::Hcpe3 => "HCPE3",
            Self::Pack => "PACK",
            Self::Sbinpack => "sbinpack",
            Self::Sazpack => "sazpack",
            Self::Jsonl => "JSON Lines",
        })
    }
}
