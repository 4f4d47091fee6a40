//! The bytes of a book, read by position so that threads can share them.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::File;
use std::io;
use std::path::Path;

use crate::support::compression::Compression;
use crate::support::fallible::with_room;
use crate::support::lines::Place;
use crate::support::memory::prefetch;
use crate::support::{Error, Input, InputFile, Result, Scratch, Status};

/// A file is never mapped: one that shrank would kill the host.
pub enum Storage {
    File { file: File, length: u64 },
    Memory(Cow<'static, [u8]>),
}

impl Storage {
    /// One whose name says that it is compressed is unpacked into a temporary file.
    pub fn open(path: &Path) -> Result<Self> {
        match Compression::of_path(path) {
            Some(_) => Self::copy_of(Input::open_file(path)?),
            None => Self::file(File::open(path)?),
        }
    }

    /// For what can only be read in order.
    pub fn copy_of(mut stream: impl io::Read) -> Result<Self> {
        let mut copy = Scratch::new(&std::env::temp_dir())?;
        io::copy(&mut stream, &mut copy)?;
        Self::file(copy.into_file()?)
    }

    pub fn file(file: File) -> Result<Self> {
        let metadata = file.metadata()?;
        if !metadata.is_file() {
            return Err(Error::new(Status::Io, "a book must be a regular file"));
        }
        Ok(Self::File { file, length: metadata.len() })
    }

    /// The same bytes in memory of our own.
    pub fn load(self) -> Result<Self> {
        let length = self.length().try_into().map_err(|_| Status::OutOfMemory)?;
        let mut bytes = with_room(length)?;
        match &self {
            Self::Memory(storage) => bytes.extend_from_slice(storage),
            Self::File { file, .. } => {
                bytes.resize(length, 0);
                read_at(file, 0, &mut bytes)?;
            }
        }
        Ok(Self::Memory(bytes.into()))
    }

    pub(super) fn length(&self) -> u64 {
        match self {
            Self::File { length, .. } => *length,
            Self::Memory(bytes) => bytes.len() as u64,
        }
    }

    /// A hint that these bytes may soon be read.
    #[inline(always)]
    pub(super) fn expect(&self, offset: u64) {
        if let Self::Memory(bytes) = self {
            prefetch(bytes.as_ptr().wrapping_add(offset as usize));
        }
    }

    /// Refuses a part that does not lie within the book.
    pub(super) fn check_span(&self, offset: u64, length: u64, part: impl Display) -> Result<()> {
        let end = self.length();
        if offset.checked_add(length).is_some_and(|last| last <= end) {
            return Ok(());
        }
        let cause = format!("the file ends before the end of {part}");
        Err(at_byte(end, Error::new(Status::Truncated, cause)))
    }
}

/// Puts a place on an error.
#[cold]
pub(super) fn at_byte(offset: u64, error: impl Into<Error>) -> Error {
    Place::at(offset).mark(error.into())
}

fn read_at(file: &File, mut offset: u64, mut buffer: &mut [u8]) -> Result<()> {
    while !buffer.is_empty() {
        #[cfg(unix)]
        let read = std::os::unix::fs::FileExt::read_at(file, buffer, offset);
        #[cfg(windows)]
        let read = std::os::windows::fs::FileExt::seek_read(file, buffer, offset);
        // WebAssembly, which has no threads to share the place in the file.
        #[cfg(not(any(unix, windows)))]
        let read = io::Seek::seek(&mut &*file, io::SeekFrom::Start(offset))
            .and_then(|_| io::Read::read(&mut &*file, buffer));
        match read {
            Ok(0) => return Err(at_byte(offset, InputFile::shrunk())),
            Ok(count) => (offset, buffer) = (offset + count as u64, &mut buffer[count..]),
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            Err(cause) => return Err(at_byte(offset, cause)),
        }
    }
    Ok(())
}

/// One reader's view of a book. It keeps the bytes last read from a file, and copies none from memory.
#[derive(Default)]
pub(super) struct Window {
    start: u64,
    bytes: Vec<u8>,
    /// The least to read at a time.
    ahead: usize,
}

impl Window {
    /// For reading a whole book from start to end.
    pub const STREAMING: usize = 64 << 10;

    pub fn new(ahead: usize) -> Self {
        Self { ahead, ..Self::default() }
    }

    /// At least `wanted` bytes from `offset` on, or all that there are.
    #[inline]
    pub fn from<'a>(
        &'a mut self,
        storage: &'a Storage,
        offset: u64,
        wanted: usize,
    ) -> Result<&'a [u8]> {
        let offset = offset.min(storage.length());
        match storage {
            Storage::Memory(bytes) => Ok(&bytes[offset as usize..]),
            Storage::File { file, length } => self.of_file(file, offset, length - offset, wanted),
        }
    }

    fn of_file(&mut self, file: &File, offset: u64, left: u64, wanted: usize) -> Result<&[u8]> {
        let end = offset + left.min(wanted as u64);
        if offset < self.start || end > self.start + self.bytes.len() as u64 {
            let length = left.min(wanted.max(self.ahead) as u64) as usize;
            self.bytes.try_reserve_exact(length.saturating_sub(self.bytes.len()))?;
            self.bytes.resize(length, 0);
            self.start = offset;
            read_at(file, offset, &mut self.bytes).inspect_err(|_| self.bytes.clear())?;
        }
        Ok(&self.bytes[(offset - self.start) as usize..])
    }

    /// Exactly the `length` bytes of a `part`, which is named if they are missing.
    #[inline]
    pub fn exact<'a>(
        &'a mut self,
        storage: &'a Storage,
        offset: u64,
        length: usize,
        part: &str,
    ) -> Result<&'a [u8]> {
        storage.check_span(offset, length as u64, part)?;
        Ok(&self.from(storage, offset, length)?[..length])
    }
}
