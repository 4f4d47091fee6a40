//! Which format an input has, and which files a folder gives.

use std::path::{Path, PathBuf};

use clap::ValueEnum;
use rsshogi_core::dataset::{Claim, Content, Source, Wanted};
use rsshogi_core::record::Games;
use rsshogi_core::support::compression::has_extension;
use rsshogi_core::support::{Result, archive, members};
use rsshogi_core::{book, training};

use crate::format::{Family, Format};
use crate::{Failure, Input, Outcome, counted, say};

/// How much of a file is read to tell its format.
const HEAD_BYTES: usize = 64 << 10;

/// The `--from` option.
#[derive(clap::Args)]
pub struct FromOption {
    /// The format of the input, whatever its extension and its content suggest
    #[arg(long = "from", id = "from", value_name = "FORMAT", ignore_case = true)]
    given: Option<Format>,
}

impl FromOption {
    pub fn claim(&self, format: training::Format) -> Claim {
        Claim { format, is_named: self.given.is_some() }
    }

    /// Of a folder, that of the first file that is read from it.
    pub fn of(&self, path: &Path) -> Outcome<Format> {
        match self.given {
            Some(format) => Ok(format),
            None if path.is_dir() => match self.books_in(path)?.first() {
                Some(book) => self.of(book),
                None => self.of(&Source::in_folder(path, Wanted::RecordsFirst)?.0[0].path),
            },
            None => match Format::choose(None, "--from", path) {
                Ok(_) if has_extension(path, &["bin"]) && is_apery(path) => Ok(Format::Apery),
                Err(failure) => format_of_content(path)?.ok_or(failure),
                format => format,
            },
        }
    }

    /// The books under a folder, unless it has training data or game records.
    fn books_in(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let mut books = Vec::new();
        for path in members::files_under(folder)? {
            match Format::of_path(&path).and_then(|_| Self { given: None }.of(&path).ok()) {
                Some(format) if format.is_book() => books.push(path),
                Some(Format::Jkf | Format::Feen) | None => {}
                Some(_) if self.given.is_none() => return Ok(Vec::new()),
                Some(_) => {}
            }
        }
        Ok(books)
    }

    /// These books, with each folder's in its place.
    pub fn books(&self, paths: &[impl AsRef<Path>]) -> Result<Vec<PathBuf>> {
        let books_at =
            |path: &Path| if path.is_dir() { self.books_in(path) } else { Ok(vec![path.into()]) };
        let each = paths.iter().map(|path| books_at(path.as_ref()));
        Ok(each.collect::<Result<Vec<_>>>()?.concat())
    }

    /// The training data and game records at these paths.
    pub fn sources(&self, paths: &[impl AsRef<Path>], wanted: Wanted) -> Outcome<Vec<Source>> {
        let mut sources = Vec::new();
        for path in paths.iter().map(AsRef::as_ref) {
            let content = |format: Format| match format.family() {
                Family::Training(format) => Ok(Content::Training(format)),
                Family::Record(_) => Ok(Content::Records),
                _ => Err(Failure::usage(format_args!(
                    "this is for training data and game records, not {}",
                    format.name()
                ))),
            };
            if !path.is_dir() {
                sources.push(Source::new(path, content(self.of(path)?)?, self.given.is_some())?);
                continue;
            }
            let wanted = match self.given.map(content).transpose()? {
                Some(Content::Training(format)) => Wanted::Named(format),
                Some(Content::Records) => Wanted::Records,
                None => wanted,
            };
            let (found, others) = Source::in_folder(path, wanted)?;
            if others > 0 && self.given.is_none() {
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

fn is_apery(path: &Path) -> bool {
    format_of_book(&Input::head_of(path, HEAD_BYTES)) == Some(Format::Apery)
}

fn format_of_book(head: &[u8]) -> Option<Format> {
    let family =
        Family::Book(book::Format::of_head(&head[..head.len().min(book::Format::HEAD_BYTES)])?);
    Format::value_variants().iter().copied().find(|format| format.family() == family)
}

/// The format of a file that begins as a binary book or a record does. An archive may hold any record.
fn format_of_content(path: &Path) -> Result<Option<Format>> {
    if members::is_archive(path) {
        return Ok(Some(Format::Csa));
    }
    let head = Input::head_of(path, HEAD_BYTES);
    archive::refuse(&head).map_err(|error| error.context(path.display()))?;
    let games = || Games::new(&head, None).ok().filter(|_| !head.contains(&0));
    Ok(format_of_book(&head).or_else(|| Format::from_str(games()?.format().name(), true).ok()))
}
