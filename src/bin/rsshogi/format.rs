//! Every format that the command knows, and the family of code that handles it.

use std::path::Path;

use clap::ValueEnum;
use rsshogi::training;

use crate::failure::{Failure, Outcome};
use crate::input::is_standard;

/// A format's name is also its extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// YaneuraOu's 40-byte records (also .bin)
    #[value(alias = "bin")]
    Psv,
    /// Apery's and dlshogi's 38-byte records
    Hcpe,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Training(training::Format),
}

impl Format {
    pub fn family(self) -> Family {
        match self {
            Self::Psv => Family::Training(training::Format::Psv),
            Self::Hcpe => Family::Training(training::Format::Hcpe),
            Self::Hcpe3 => Family::Training(training::Format::Hcpe3),
            Self::Pack => Family::Training(training::Format::Pack),
            Self::Sbinpack => Family::Training(training::Format::Sbinpack),
            Self::Sazpack => Family::Training(training::Format::Sazpack),
            Self::Jsonl => Family::Training(training::Format::Jsonl),
        }
    }

    /// For the subcommands that take nothing else.
    pub fn training(self) -> Outcome<training::Format> {
        match self.family() {
            Family::Training(format) => Ok(format),
        }
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        Self::from_str(path.extension()?.to_str()?, true).ok()
    }

    /// The format `given` with `flag`, or else that of the extension.
    pub fn choose(given: Option<Self>, flag: &str, path: &Path) -> Outcome<Self> {
        given.or_else(|| Self::of_path(path)).ok_or_else(|| {
            let values = Self::value_variants().iter().filter_map(Self::to_possible_value);
            let names: Vec<_> = values.map(|value| value.get_name().to_owned()).collect();
            let cause =
                if is_standard(path) { "has no extension" } else { "has no known extension" };
            let (path, names) = (path.display(), names.join(", "));
            Failure::usage(format_args!("'{path}' {cause}; pass {flag} with one of: {names}"))
        })
    }
}

/// The `--from` option.
#[derive(clap::Args)]
pub struct FromOption {
    /// The format of the input, whatever its extension and its content suggest
    #[arg(long = "from", id = "from", value_name = "FORMAT", ignore_case = true)]
    pub given: Option<Format>,
}

impl FromOption {
    pub fn of(&self, path: &Path) -> Outcome<Format> {
        Format::choose(self.given, "--from", path)
    }
}
