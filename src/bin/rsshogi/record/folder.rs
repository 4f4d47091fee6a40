//! A folder of output files, one for each game.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use rsshogi_core::dataset::{Feed, Origin};
use rsshogi_core::support::compression::Compression;
use rsshogi_core::support::{Error, Result};

use crate::output::also_an_input;
use crate::{Files, Output, is_standard};

pub struct Folder<'a> {
    files: &'a Files,
    extension: &'a str,
    /// The real paths of the input files, which must not be replaced.
    inputs: HashSet<PathBuf>,
    /// In lower case, as some file systems compare them.
    written: HashSet<OsString>,
    /// The last number given to each stem, also in lower case.
    numbers: HashMap<OsString, u64>,
}

impl<'a> Folder<'a> {
    pub fn new(files: &'a Files, feed: &Feed, extension: &'a str) -> Self {
        let inputs =
            feed.sources.iter().filter_map(|source| source.path.canonicalize().ok()).collect();
        Self { files, extension, inputs, written: HashSet::new(), numbers: HashMap::new() }
    }

    pub fn write(&mut self, origin: Origin, bytes: &[u8]) -> Result<()> {
        let path = self.path_for(origin);
        if path.canonicalize().is_ok_and(|real| self.inputs.contains(&real)) {
            return Err(also_an_input(path.display()));
        }
        let parent = path.parent().unwrap_or(&self.files.output);
        fs::create_dir_all(parent).map_err(|cause| Error::from(cause).context(parent.display()))?;
        let mut file = Output::create(&path, None::<&Path>)?;
        file.write(bytes)?;
        file.commit()
    }

    /// The input's own name and subfolder. Further games, and files that would share a name, get
    /// `-2`, `-3` and so on.
    fn path_for(&mut self, origin: Origin) -> PathBuf {
        let relative =
            match self.files.inputs.iter().find_map(|input| origin.path.strip_prefix(input).ok()) {
                _ if is_standard(origin.path) => Path::new("game"),
                Some(relative) if relative.file_name().is_some() => relative,
                _ => origin.path.file_name().unwrap_or_default().as_ref(),
            };
        let mut stem = self.files.output.join(relative).with_extension("");
        if Compression::of_path(relative).is_some() {
            stem.set_extension("");
        }
        let stem = stem.into_os_string();
        let number = self.numbers.entry(stem.to_ascii_lowercase()).or_default();
        loop {
            *number = origin.game.max(*number + 1);
            let mut name = stem.clone();
            if *number > 1 {
                name.push(format!("-{number}"));
            }
            name.push(format!(".{}", self.extension));
            if self.written.insert(name.to_ascii_lowercase()) {
                return name.into();
            }
        }
    }
}
