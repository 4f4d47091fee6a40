//! A folder of output files, one for each game.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use rsshogi_core::support::Error;

use super::source::{Origin, Source};
use crate::failure::{Failure, Outcome};
use crate::input::is_standard;
use crate::output::Output;

pub struct Folder<'a> {
    input: &'a Path,
    output: &'a Path,
    extension: &'a str,
    /// The real paths of the input files, which must not be replaced.
    inputs: HashSet<PathBuf>,
    /// In lower case, as some file systems compare them.
    written: HashSet<OsString>,
    /// The last number given to each stem, also in lower case.
    numbers: HashMap<OsString, u64>,
}

impl<'a> Folder<'a> {
    pub fn new(input: &'a Path, source: &Source, output: &'a Path, extension: &'a str) -> Self {
        let inputs = source.paths().filter_map(|path| path.canonicalize().ok()).collect();
        Self { input, output, extension, inputs, written: HashSet::new(), numbers: HashMap::new() }
    }

    pub fn write(&mut self, origin: Origin, bytes: &[u8]) -> Outcome {
        let path = self.path_for(origin);
        if path.canonicalize().is_ok_and(|real| self.inputs.contains(&real)) {
            let path = path.display();
            return Err(Failure::usage(format_args!("{path}: the output is also an input")));
        }
        let parent = path.parent().unwrap_or(self.output);
        fs::create_dir_all(parent).map_err(|cause| Error::from(cause).context(parent.display()))?;
        let mut file = Output::create(&path, &[] as &[&Path])?;
        file.write(bytes)?;
        Ok(file.commit()?)
    }

    /// The input's own name and subfolder. Further games, and files that would share a name, get
    /// `-2`, `-3` and so on.
    fn path_for(&mut self, origin: Origin) -> PathBuf {
        let relative = match origin.path.strip_prefix(self.input) {
            _ if is_standard(origin.path) => Path::new("game"),
            Ok(relative) if relative.file_name().is_some() => relative,
            _ => origin.path.file_name().unwrap_or_default().as_ref(),
        };
        let stem = self.output.join(relative).with_extension("").into_os_string();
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
