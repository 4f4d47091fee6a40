//! From paths and folders to the files to read.

use std::path::{Path, PathBuf};

use crate::support::compression::{Compression, extension, has_extension};
use crate::support::{Error, Input, Result, Status, archive, members};
use crate::training::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Training(Format),
    /// Game records, in any of their formats, or an archive of them.
    Records,
}

pub(super) fn is_record_file(path: &Path) -> bool {
    has_extension(path, &["kif", "kifu", "bod", "ki2", "ki2u", "csa", "jkf", "json", "usi", "sfen"])
}

impl Content {
    pub fn of_path(path: &Path) -> Option<Self> {
        let has_records = is_record_file(path) || members::is_archive(path);
        Format::of_path(path).map(Self::Training).or(has_records.then_some(Self::Records))
    }
}

#[derive(Clone, Debug)]
pub struct Source {
    /// `-` is standard input.
    pub path: PathBuf,
    /// On the disk, if it is a regular file.
    pub size: Option<u64>,
    pub content: Content,
    /// By the user, and not by an extension.
    pub is_named: bool,
}

/// What to take from a folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Everything,
    /// Only its loose game records, if it has any, since what was made of them often lies beside them.
    RecordsFirst,
    /// The same, and never training data.
    Records,
    /// The files of this format, and those with no extension.
    Named(Format),
}

impl Source {
    pub fn new(path: &Path, content: Content, is_named: bool) -> Result<Self> {
        Ok(Self { path: path.to_owned(), size: Input::size_of(path)?, content, is_named })
    }

    /// A file by its extension, or all that we read under a folder.
    pub fn at(path: &Path) -> Result<Vec<Self>> {
        if path.is_dir() {
            return Ok(Self::in_folder(path, Wanted::Everything)?.0);
        }
        let Some(content) = Content::of_path(path) else {
            Input::size_of(path)?;
            archive::refuse_file(path)?;
            let cause = "the extension names no format of training data or game records";
            return Err(Error::new(Status::UnknownFormat, cause).context(path.display()));
        };
        Ok(vec![Self::new(path, content, false)?])
    }

    /// In the order of their names, and how many more `Wanted::Everything` would give.
    pub fn in_folder(folder: &Path, wanted: Wanted) -> Result<(Vec<Self>, usize)> {
        let mut found = Vec::new();
        for path in members::files_under(folder)? {
            let content = match wanted {
                Wanted::Named(format) if extension(&path).is_none() => {
                    Some(Content::Training(format))
                }
                Wanted::Named(format) => {
                    Content::of_path(&path).filter(|&own| own == Content::Training(format))
                }
                _ => Content::of_path(&path),
            };
            // One that cannot be measured is listed, so that reading it reports why.
            if let Some((content, size)) = content.zip(Input::size_of(&path).unwrap_or(Some(0))) {
                let is_named = matches!(wanted, Wanted::Named(_));
                found.push(Self { path, size: Some(size), content, is_named });
            }
        }
        // Beside training data alone, JSON describes that data.
        let is_json = |source: &Self| has_extension(&source.path, &["json"]);
        let is_loose = |source: &Self| is_record_file(&source.path);
        if wanted != Wanted::Records
            && found.iter().any(|source| source.content != Content::Records)
            && found.iter().all(|source| is_json(source) || !is_loose(source))
        {
            found.retain(|source| !is_json(source));
        }
        let count = found.len();
        match wanted {
            Wanted::Records | Wanted::RecordsFirst if found.iter().any(is_loose) => {
                found.retain(is_loose)
            }
            Wanted::Records => found.retain(|source| source.content == Content::Records),
            _ => {}
        }
        if found.is_empty() {
            let cause = match wanted {
                Wanted::Named(format) => format!("the folder has no {format} file"),
                Wanted::Records => "the folder has no KIF, KI2, CSA, JKF or SFEN file".into(),
                _ => {
                    "the folder has no KIF, KI2, CSA, JKF or SFEN file, and no training data".into()
                }
            };
            return Err(Error::new(Status::NotFound, cause).context(folder.display()));
        }
        let passed_over = count - found.len();
        Ok((found, passed_over))
    }

    /// Whether its bytes can be read as they lie, in any order.
    pub(super) fn is_plain(&self) -> bool {
        self.size.is_some() && Compression::of_path(&self.path).is_none()
    }
}
