//! A file that takes its name only when it is complete, or standard output.

use std::env;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use rsshogi_core::dataset::Destination;
use rsshogi_core::support::{Error, Escaped, OutputFile, Result};
use same_file::Handle;

use crate::failure::{Failure, Outcome};
use crate::input::{is_standard, regular_file};
use crate::interrupt;

const STANDARD_OUTPUT: &str = "standard output";

/// Prints a result and a line end. Unlike `println!`, it survives a closed pipe.
pub fn print_line(text: impl Display) -> Result<()> {
    writeln!(io::stdout(), "{}", Escaped::lines(text))
        .map_err(|cause| Error::from(cause).context(STANDARD_OUTPUT))
}

/// A file's text, on one line.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Dropping it without a [`commit`](Self::commit) leaves the target as it was. So does Ctrl-C.
pub struct Output {
    pub name: String,
    file: Option<OutputFile>,
}

impl Output {
    /// Refuses a target that is one of the `inputs`, under any name.
    pub fn create(path: &Path, inputs: &[impl AsRef<Path>]) -> Outcome<Self> {
        let name =
            if is_standard(path) { STANDARD_OUTPUT.into() } else { path.display().to_string() };
        if let Some(target) = regular_file(path, Handle::stdout) {
            let is_target = |input| regular_file(input, Handle::stdin).as_ref() == Some(&target);
            if inputs.iter().map(AsRef::as_ref).any(is_target) {
                return Err(Failure::usage(format_args!("{name}: the output is also an input")));
            }
        }
        let file = (!is_standard(path)).then(|| interrupt::create(path)).transpose();
        let file = file.map_err(|cause| Error::from(cause).context(&name))?;
        Ok(Self { name, file })
    }

    /// A place for large scratch files.
    pub fn folder(&self) -> PathBuf {
        self.file.as_ref().map_or_else(env::temp_dir, OutputFile::folder)
    }

    /// Unbuffered.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let written = match &mut self.file {
            Some(file) => file.write_all(bytes),
            None => io::stdout().write_all(bytes),
        };
        written.map_err(|cause| Error::from(cause).context(&self.name))
    }

    pub fn commit(self) -> Result<()> {
        let committed = self.file.map_or_else(|| io::stdout().flush(), interrupt::commit);
        committed.map_err(|cause| Error::from(cause).context(&self.name))
    }
}

impl Destination for Output {
    fn append(&mut self, bytes: &[u8]) -> Result<()> {
        self.write(bytes)
    }

    fn can_rewrite(&self) -> bool {
        self.file.as_ref().is_some_and(Destination::can_rewrite)
    }

    fn rewrite_start(&mut self, bytes: &[u8]) -> Result<()> {
        let file = self.file.as_mut().ok_or(io::Error::from(io::ErrorKind::NotSeekable))?;
        file.rewrite_start(bytes).map_err(|error| error.context(&self.name))
    }
}

/// An [`Output`] for many small writes.
pub struct Buffered {
    output: Output,
    buffer: Vec<u8>,
}

impl Buffered {
    pub fn new(output: Output) -> Self {
        Self { output, buffer: Vec::new() }
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.buffer.extend_from_slice(bytes);
        if self.buffer.len() >= 64 << 10 {
            self.output.write(&self.buffer)?;
            self.buffer.clear();
        }
        Ok(())
    }

    pub fn commit(mut self) -> Result<()> {
        self.output.write(&self.buffer)?;
        self.output.commit()
    }
}
