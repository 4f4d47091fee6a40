//! Temporary files.
//!
//! The usual crate for these draws its names from a thread-local generator, whose destructor
//! crashes a host that has unloaded us. And `BufWriter` aborts if its buffer cannot be allocated.

use std::fs::{self, File, OpenOptions};
use std::io::{self, IoSlice, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::time::SystemTime;

use super::fallible::with_room;
use super::{Error, Result};

const BUFFER: usize = 64 << 10;

/// Creates a file in `folder`, under a name that nothing there has.
pub(super) fn create_in(folder: &Path, options: &mut OpenOptions) -> io::Result<(File, PathBuf)> {
    if !super::HAS_SYSTEM {
        return Err(io::ErrorKind::Unsupported.into());
    }
    let mut number = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_nanos());
    loop {
        let path = folder.join(format!(".rsshogi-{:x}-{number:x}.part", process::id()));
        match options.write(true).create_new(true).open(&path) {
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => number += 1,
            file => return Ok((file?, path)),
        }
    }
}

/// A file that is written and then read back. It has no name, so it is never left behind.
pub struct Scratch {
    file: File,
    folder: PathBuf,
    unwritten: Vec<u8>,
    length: u64,
}

fn failure(folder: &Path, cause: io::Error) -> Error {
    Error::from(cause).context(format_args!("a temporary file in {}", folder.display()))
}

impl Write for Scratch {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.append(&[bytes]).map(|()| bytes.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Scratch {
    pub fn new(folder: &Path) -> Result<Self> {
        let unwritten = with_room(BUFFER)?;
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let file = create_in(folder, options.read(true))
            .and_then(|(file, path)| fs::remove_file(path).map(|()| file))
            .map_err(|cause| failure(folder, cause))?;
        Ok(Self { file, folder: folder.into(), unwritten, length: 0 })
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    /// Not after reading has begun.
    #[inline]
    pub fn append(&mut self, parts: &[&[u8]]) -> Result<()> {
        for part in parts {
            if part.len() <= BUFFER - self.unwritten.len() {
                self.unwritten.extend_from_slice(part);
            } else {
                self.write_out(part)?;
            }
            self.length += part.len() as u64;
        }
        Ok(())
    }

    /// [`append`](Self::append) for much at once. The system takes large writes at half the cost.
    pub(super) fn append_many(&mut self, mut parts: &mut [IoSlice]) -> Result<()> {
        self.write_out(&[])?;
        while !parts.is_empty() {
            let written = match self.file.write_vectored(parts) {
                Ok(0) => Err(io::ErrorKind::WriteZero.into()),
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => Ok(0),
                written => written,
            };
            let written = written.map_err(|cause| failure(&self.folder, cause))?;
            IoSlice::advance_slices(&mut parts, written);
            self.length += written as u64;
        }
        Ok(())
    }

    /// Empties the buffer into the file, and then `more`.
    fn write_out(&mut self, more: &[u8]) -> Result<()> {
        let written = self.file.write_all(&self.unwritten).and_then(|()| self.file.write_all(more));
        self.unwritten.clear();
        written.map_err(|cause| failure(&self.folder, cause))
    }

    pub(crate) fn into_file(mut self) -> Result<File> {
        self.write_out(&[]).map(|()| self.file)
    }

    pub(crate) fn read_at(&mut self, offset: u64, buffer: &mut [u8]) -> Result<()> {
        self.write_out(&[])?;
        let read =
            self.file.seek(SeekFrom::Start(offset)).and_then(|_| self.file.read_exact(buffer));
        read.map_err(|cause| failure(&self.folder, cause))
    }

    /// Gives `out` all the bytes. It can be called again.
    pub(crate) fn replay(&mut self, mut out: impl FnMut(&[u8]) -> Result<()>) -> Result<()> {
        let mut buffer = with_room(BUFFER)?;
        (0..self.length).step_by(BUFFER).try_for_each(|offset| {
            buffer.resize((self.length - offset).min(BUFFER as u64) as usize, 0);
            self.read_at(offset, &mut buffer)?;
            out(&buffer)
        })
    }
}
