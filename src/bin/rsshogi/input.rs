//! A file or standard input.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use rsshogi_core::support::{Error, Escaped, InputFile, Result};
use same_file::Handle;

/// Whether the path is `-`.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The identity of a regular file. Anything else is not opened, since a pipe could block.
pub fn regular_file(path: &Path, standard: fn() -> io::Result<Handle>) -> Option<Handle> {
    if is_standard(path) {
        standard()
            .ok()
            .filter(|handle| handle.as_file().metadata().is_ok_and(|data| data.is_file()))
    } else {
        path.is_file().then(|| Handle::from_path(path).ok())?
    }
}

pub struct Input {
    /// For messages.
    pub name: String,
    /// Known for a regular file.
    pub size: Option<u64>,
    /// None for standard input, unless that is a regular file.
    file: Option<InputFile>,
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        let name = Self::name_of(path);
        let file = match is_standard(path) {
            true => regular_file(path, Handle::stdin).map(|handle| handle.as_file().try_clone()),
            false => Some(File::open(path)),
        };
        let file = file.map(|file| InputFile::new(file?)).transpose();
        let file = file.map_err(|cause| Error::from(cause).context(&name))?;
        Ok(Self { name, size: Self::size_of(path)?, file })
    }

    pub fn name_of(path: &Path) -> String {
        if is_standard(path) {
            "standard input".into()
        } else {
            Escaped::line(path.display()).to_string()
        }
    }

    /// The size of a regular file. It fails for a folder, and if there is nothing at the path.
    pub fn size_of(path: &Path) -> Result<Option<u64>> {
        if is_standard(path) {
            return Ok(None);
        }
        let size = fs::metadata(path).and_then(|metadata| match metadata.is_dir() {
            true => Err(io::ErrorKind::IsADirectory.into()),
            false => Ok(metadata.is_file().then_some(metadata.len())),
        });
        size.map_err(|cause| Error::from(cause).context(path.display()))
    }

    /// Puts the input's name before a message.
    pub fn error(&self, cause: impl Into<Error>) -> Error {
        cause.into().context(&self.name)
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.file {
            Some(file) => file.read(buffer),
            None => io::stdin().read(buffer),
        }
    }
}

impl Seek for Input {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.as_mut().ok_or(io::ErrorKind::NotSeekable)?.seek(to)
    }
}
