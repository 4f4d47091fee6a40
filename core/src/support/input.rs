//! A file or standard input, unpacked if its name says so.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::compression::Compression;
use super::{Error, Escaped, InputFile, Result};

/// Whether the path is `-`.
pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub struct Input {
    /// For messages.
    pub name: String,
    /// Known for a regular file that is not compressed. Only such a one can seek.
    pub size: Option<u64>,
    taken: Arc<AtomicU64>,
    stream: Stream,
}

enum Stream {
    File(InputFile),
    Other(Box<dyn Read + Send>),
}

impl Input {
    /// `-` is standard input. An error does not have the name.
    pub fn open(path: &Path) -> io::Result<Self> {
        if !is_standard(path) {
            return Self::open_file(path);
        }
        // As a file, it is noticed if it shrinks.
        #[cfg(unix)]
        let stream = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?;
        #[cfg(unix)]
        let (taken, stream) =
            InputFile::new(stream.into()).map(|file| (file.taken.clone(), Stream::File(file)))?;
        #[cfg(not(unix))]
        let (taken, stream) = (Arc::default(), Stream::Other(Box::new(io::stdin())));
        Ok(Self { name: Self::name_of(path), size: None, taken, stream })
    }

    pub fn open_file(path: &Path) -> io::Result<Self> {
        let (name, file) = (Self::name_of(path), InputFile::new(File::open(path)?)?);
        let taken = file.taken.clone();
        let (size, stream) = match Compression::of_path(path) {
            None => (file.length, Stream::File(file)),
            Some(compression) => (None, Stream::Other(Box::new(compression.unpack(file)?))),
        };
        Ok(Self { name, size, taken, stream })
    }

    /// Up to `count` of a file's first bytes. There are none if it is no readable, regular file.
    pub fn head_of(path: &Path, count: usize) -> Vec<u8> {
        let mut head = Vec::new();
        if path.is_file() {
            let _ = Self::open_file(path)
                .and_then(|file| file.take(count as u64).read_to_end(&mut head));
        }
        head
    }

    /// Tells at any time how many bytes have come from the disk.
    pub fn taken(&self) -> impl Fn() -> u64 + Send + use<> {
        let taken = self.taken.clone();
        move || taken.load(Relaxed)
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

    /// [`open`](Self::open), with the name in an error.
    pub fn open_named(path: &Path) -> Result<Self> {
        Self::size_of(path)?;
        Self::open(path).map_err(|cause| Error::from(cause).context(Self::name_of(path)))
    }

    /// Puts the input's name before a message.
    pub fn error(&self, cause: impl Into<Error>) -> Error {
        cause.into().context(&self.name)
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.stream {
            Stream::File(file) => file.read(buffer),
            Stream::Other(stream) => stream.read(buffer),
        }
    }
}

impl Seek for Input {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        match &mut self.stream {
            Stream::File(file) => file.seek(to),
            Stream::Other(_) => Err(io::ErrorKind::NotSeekable.into()),
        }
    }
}
