//! A file that takes its name only when it is complete, or standard output.

use std::env;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use rsshogi_core::dataset::Destination;
use rsshogi_core::support::{Error, Escaped, OutputFile, Result, Status, is_standard};
use same_file::Handle;

use crate::interrupt;

const STANDARD_OUTPUT: &str = "standard output";

/// Prints a result and a line end. Unlike `println!`, it survives a closed pipe.
pub fn print_line(text: impl Display) -> Result<()> {
    writeln!(io::stdout(), "{}", Escaped::lines(text))
        .map_err(|cause| Error::from(cause).context(STANDARD_OUTPUT))
}

pub fn also_an_input(name: impl Display) -> Error {
    Error::new(Status::Flags, format_args!("{name}: the output is also an input"))
}

/// A file's text, on one line.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// The identity of a regular file. Anything else is not opened, since a pipe could block.
fn regular_file(path: &Path, standard: fn() -> io::Result<Handle>) -> Option<Handle> {
    if is_standard(path) {
        standard()
            .ok()
            .filter(|handle| handle.as_file().metadata().is_ok_and(|data| data.is_file()))
    } else {
        path.is_file().then(|| Handle::from_path(path).ok())?
    }
}

/// Dropping it without a [`commit`](Self::commit) leaves the target as it was. So does Ctrl-C.
pub struct Output {
    name: String,
    file: Option<OutputFile>,
    buffer: Vec<u8>,
}

impl Output {
    /// Refuses a target that is one of the `inputs`, under any name.
    pub fn create(path: &Path, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<Self> {
        let name =
            if is_standard(path) { STANDARD_OUTPUT.into() } else { path.display().to_string() };
        if let Some(target) = regular_file(path, Handle::stdout) {
            let is_target =
                |input: &Path| regular_file(input, Handle::stdin).as_ref() == Some(&target);
            if inputs.into_iter().any(|input| is_target(input.as_ref())) {
                return Err(also_an_input(name));
            }
        }
        let file = (!is_standard(path)).then(|| interrupt::create(path)).transpose();
        let file = file.map_err(|cause| Error::from(cause).context(&name))?;
        Ok(Self { name, file, buffer: Vec::new() })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        if self.buffer.len() + bytes.len() >= 64 << 10 {
            return self.flush_with(bytes);
        }
        self.buffer.extend_from_slice(bytes);
        Ok(())
    }

    pub fn write_line(&mut self, line: &str) -> Result<()> {
        self.write(line.as_bytes()).and_then(|()| self.write(b"\n"))
    }

    /// Writes what is buffered, and then `more` without copying it.
    fn flush_with(&mut self, more: &[u8]) -> Result<()> {
        let written = [&self.buffer, more].into_iter().try_for_each(|bytes| match &mut self.file {
            Some(file) => file.write_all(bytes),
            None => io::stdout().write_all(bytes),
        });
        self.buffer.clear();
        written.map_err(|cause| Error::from(cause).context(&self.name))
    }

    pub fn commit(mut self) -> Result<()> {
        self.flush_with(&[])?;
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
        self.flush_with(&[])?;
        let file = self.file.as_mut().ok_or(io::Error::from(io::ErrorKind::NotSeekable))?;
        file.rewrite_start(bytes).map_err(|error| error.context(&self.name))
    }

    fn folder(&self) -> PathBuf {
        self.file.as_ref().map_or_else(env::temp_dir, OutputFile::folder)
    }
}
