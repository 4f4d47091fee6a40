//! `.zst`, `.gz` and `.xz` after a file's own extension.

use std::ffi::OsStr;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;
use flate2::write::GzEncoder;
use lzma_rust2::{XzOptions, XzReader, XzWriter};

use super::{Error, Status, zstandard};

/// The most that a file may ask for to be unpacked: 2 GiB, as `zstd --long=31` does.
const MAX_WINDOW_BITS: u32 = 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compression {
    Zstd,
    Gzip,
    Xz,
}

/// Each with its suffix, and the one that stands for `.tar` and that suffix.
const SUFFIXES: [(Compression, &str, &str); 3] = [
    (Compression::Zstd, "zst", "tzst"),
    (Compression::Gzip, "gz", "tgz"),
    (Compression::Xz, "xz", "txz"),
];

/// The extension of what a file holds once it is unpacked.
pub fn extension(path: &Path) -> Option<&OsStr> {
    let last = path.extension()?;
    match SUFFIXES.iter().any(|(.., tar)| last.eq_ignore_ascii_case(tar)) {
        true => Some("tar".as_ref()),
        false if Compression::of_path(path).is_some() => Path::new(path.file_stem()?).extension(),
        false => Some(last),
    }
}

/// Whether that is one of `names`, in either letter case.
pub fn has_extension(path: &Path, names: &[&str]) -> bool {
    extension(path).is_some_and(|own| names.iter().any(|name| own.eq_ignore_ascii_case(name)))
}

impl Compression {
    pub fn of_path(path: &Path) -> Option<Self> {
        let is = |suffix| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(suffix));
        SUFFIXES.iter().find(|(_, plain, tar)| is(plain) || is(tar)).map(|(kind, ..)| *kind)
    }

    /// Joined files read as one.
    pub fn unpack<'a>(self, packed: impl Read + Send + 'a) -> io::Result<impl Read + Send + 'a> {
        let packed = BufReader::with_capacity(64 << 10, packed);
        let unpacked: Box<dyn Read + Send> = match self {
            Self::Zstd => {
                Box::new(zstandard::unpack(packed, MAX_WINDOW_BITS.min(usize::BITS - 2))?)
            }
            Self::Gzip => Box::new(MultiGzDecoder::new(packed)),
            Self::Xz => {
                Box::new(XzReader::new_mem_limit(packed, true, 1 << (MAX_WINDOW_BITS - 10)))
            }
        };
        Ok(Unpacking::new(unpacked, SUFFIXES[self as usize].1))
    }
}

/// Tells damage, which is bad data, from a failure of the machine. Every later read fails too.
pub(super) struct Unpacking<R> {
    stream: Result<R, Error>,
    kind: &'static str,
}

impl<R> Unpacking<R> {
    pub fn new(stream: R, kind: &'static str) -> Self {
        Self { stream: Ok(stream), kind }
    }
}

pub(super) fn damage(cause: io::Error, kind: &str) -> Error {
    let is_known = cause.get_ref().is_some_and(|inner| inner.is::<Error>());
    if is_known || cause.raw_os_error().is_some() {
        return cause.into();
    }
    Error::new(Status::Corrupt, format_args!("the .{kind} data is damaged or cut short: {cause}"))
}

impl<R: Read> Read for Unpacking<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.stream.as_mut().map_err(|error| io::Error::other(error.clone()))?.read(buffer) {
            Err(cause) if cause.kind() != io::ErrorKind::Interrupted => {
                self.stream = Err(damage(cause, self.kind));
                self.read(buffer)
            }
            read => read,
        }
    }
}

/// Packs into memory, so that one that is dropped cannot make a part of the data look whole.
pub(super) enum Packer {
    Zstd(zstandard::Packer),
    Gzip(GzEncoder<Vec<u8>>),
    Xz(XzWriter<Vec<u8>>),
}

impl Packer {
    /// Each has its program's usual level, and a checksum.
    pub fn new(compression: Compression) -> io::Result<Self> {
        Ok(match compression {
            Compression::Zstd => Self::Zstd(zstandard::Packer::new()?),
            Compression::Gzip => Self::Gzip(GzEncoder::new(Vec::new(), Default::default())),
            Compression::Xz => Self::Xz(XzWriter::new(Vec::new(), XzOptions::with_preset(6))?),
        })
    }

    pub fn write(&mut self, bytes: &[u8], out: &mut impl Write) -> io::Result<()> {
        let packed = match self {
            Self::Zstd(encoder) => encoder.write(bytes)?,
            Self::Gzip(encoder) => encoder.write_all(bytes).map(|()| encoder.get_mut())?,
            Self::Xz(encoder) => encoder.write_all(bytes).map(|()| encoder.inner_mut())?,
        };
        out.write_all(packed).map(|()| packed.clear())
    }

    pub fn finish(self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(&match self {
            Self::Zstd(encoder) => encoder.finish()?,
            Self::Gzip(encoder) => encoder.finish()?,
            Self::Xz(encoder) => encoder.finish()?,
        })
    }
}
