//! Which format an input has, and which files a folder gives.

use std::io::Read;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use rsshogi_core::dataset::{Content, Source, Wanted};
use rsshogi_core::record::Games;
use rsshogi_core::support::{Result, archive, members};

use crate::format::{Family, Format};
use crate::{Failure, Input, Outcome, counted, say};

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

    /// Of a folder, that of the first file that is read from it.
    pub fn of(&self, path: &Path) -> Outcome<Format> {
        if self.given.is_none() && path.is_dir() {
            return self.of(&Source::in_folder(path, Wanted::RecordsFirst)?.0[0].path);
        }
        Format::choose(self.given, "--from", path)
            .or_else(|failure| format_of_records(path)?.ok_or(failure))
    }

    /// The training data and game records at these paths.
    pub fn sources(&self, paths: &[PathBuf], wanted: Wanted) -> Outcome<Vec<Source>> {
        let mut sources = Vec::new();
        for path in paths {
            let content = |format: Format| match format.family() {
                Family::Training(format) => Ok(Content::Training(format)),
                Family::Record(_) => Ok(Content::Records),
                _ => Err(Failure::usage(format_args!(
                    "this is for training data and game records, not {}",
                    format.name()
                ))),
            };
            if !path.is_dir() {
                sources.push(Source::new(path, content(self.of(path)?)?, self.is_given())?);
                continue;
            }
            let wanted = match self.given.map(content).transpose()? {
                Some(Content::Training(format)) => Wanted::Named(format),
                Some(Content::Records) => Wanted::Records,
                None => wanted,
            };
            let (found, others) = Source::in_folder(path, wanted)?;
            if others > 0 && !self.is_given() {
                let (path, others) = (path.display(), counted(others as u64, "file"));
                say(format_args!(
                    "note: {path}: only its game records are read, and not {others} of training data or archives"
                ));
            }
            sources.extend(found);
        }
        Ok(sources)
    }
}

/// The format of a file that begins as a record does. An archive may hold any.
fn format_of_records(path: &Path) -> Result<Option<Format>> {
    if members::is_archive(path) {
        return Ok(Some(Format::Csa));
    }
    let mut start = Vec::new();
    let read = |input: Input| input.take(64 << 10).read_to_end(&mut start);
    if !path.is_file() || Input::open_file(path).and_then(read).is_err() {
        return Ok(None);
    }
    archive::refuse(&start).map_err(|error| error.context(path.display()))?;
    let games = Games::new(&start, None).ok().filter(|_| !start.contains(&0));
    Ok(games.and_then(|games| Format::from_str(games.format().name(), true).ok()))
}
