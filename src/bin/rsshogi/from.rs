//! Which format an input has.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use clap::ValueEnum;
use rsshogi_core::record::Games;
use rsshogi_core::support::{Result, archive};

use crate::failure::Outcome;
use crate::format::Format;
use crate::record::source::{EncodingOption, Source};

/// The `--from` option.
#[derive(clap::Args)]
pub struct FromOption {
    /// The format of the input, whatever its extension and its content suggest
    #[arg(long = "from", id = "from", value_name = "FORMAT", ignore_case = true)]
    given: Option<Format>,
}

impl FromOption {
    pub fn is_given(&self) -> bool {
        self.given.is_some()
    }

    pub fn of(&self, path: &Path) -> Outcome<Format> {
        Format::choose(self.given, "--from", path)
            .or_else(|failure| format_of_records(path)?.ok_or(failure))
    }
}

/// The format of a file that begins as a record does, or of the first record file in a folder.
fn format_of_records(path: &Path) -> Result<Option<Format>> {
    if path.is_dir() {
        let source = Source::open(path, &EncodingOption { encoding: None })?;
        return Ok(source.paths().find_map(Format::of_path));
    }
    let mut start = Vec::new();
    let read = |file: File| file.take(64 << 10).read_to_end(&mut start);
    if !path.is_file() || File::open(path).and_then(read).is_err() {
        return Ok(None);
    }
    archive::refuse(&start).map_err(|error| error.context(path.display()))?;
    let games = Games::new(&start, None).ok().filter(|_| !start.contains(&0));
    Ok(games.and_then(|games| Format::from_str(games.format().name(), true).ok()))
}
