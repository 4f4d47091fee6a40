//! A file that is read in order, and does not pass for complete if it is cut meanwhile.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Error, Status};

pub struct InputFile {
    file: File,
    /// On opening. A pipe or a device has none.
    pub(super) length: Option<u64>,
    pub(super) taken: Arc<AtomicU64>,
}

impl InputFile {
    pub fn new(file: File) -> io::Result<Self> {
        let metadata = file.metadata()?;
        Ok(Self {
            file,
            length: metadata.is_file().then_some(metadata.len()),
            taken: Arc::default(),
        })
    }

    pub(crate) fn shrunk() -> io::Error {
        io::Error::other(Error::new(Status::Io, "the file has shrunk since it was opened"))
    }
}

impl Read for InputFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match (self.file.read(buffer)?, self.length) {
            (0, Some(length)) if !buffer.is_empty() && self.file.stream_position()? < length => {
                Err(Self::shrunk())
            }
            (count, _) => {
                self.taken.fetch_add(count as u64, Ordering::Relaxed);
                Ok(count)
            }
        }
    }
}

impl Seek for InputFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
