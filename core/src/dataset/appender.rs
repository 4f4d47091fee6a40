//! Adds whole units to the end of a file, in place.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use super::Claim;
use super::tear::{self, Tear};
use crate::support::compression::Compression;
use crate::support::wire::Put;
use crate::support::{Error, Result, Status};
use crate::training::batch::Checks;
use crate::training::formats::{Framing, Header, Layout};

const BUFFER: usize = 64 << 10;

pub(super) struct Appender {
    file: File,
    /// Goes before each write, if the format has runs of games.
    header: Option<Header>,
    buffer: Vec<u8>,
}

impl Appender {
    /// Creates or checks the file, and also returns how many torn bytes it dropped.
    pub fn open(
        path: &Path,
        claim: Claim,
        checks: Checks,
        drops_torn: bool,
    ) -> Result<(Self, u64)> {
        let format = claim.format;
        let refusal = |cause| {
            let message = format_args!("{format} cannot be appended to: {cause}");
            Err(Error::new(Status::Unrepresentable, message))
        };
        let header = match (format.layout(), format.layout().framing()) {
            _ if Compression::of_path(path).is_some() => return refusal("it would be compressed"),
            (Layout::JsonLines, _) => return refusal("a torn line could pass for a whole one"),
            (_, Framing::Whole(_)) => {
                return refusal("one header gives the length of all its games");
            }
            (_, Framing::Runs(header)) => Some(header),
            (_, Framing::Bare) => None,
        };
        let mut appender = Self { file: open_alone(path)?, header, buffer: Vec::new() };
        let dropped = match tear::find(&appender.file, claim, checks)? {
            None => 0,
            Some(tear) if drops_torn => appender.mend(&tear)?,
            Some(tear) => return Err(tear.error.context("the last write was torn")),
        };
        Ok((appender, dropped))
    }

    /// If this is interrupted in turn, the file is again only torn.
    fn mend(&mut self, tear: &Tear) -> io::Result<u64> {
        let (size, end) = (self.file.metadata()?.len(), tear.error.offset());
        self.file.set_len(end)?;
        self.file.sync_all()?;
        if let Some((header, run)) = self.header.zip(tear.run) {
            let header = (header.write)(run);
            self.file.seek(SeekFrom::Start(end - u64::from(run) - header.len() as u64))?;
            self.file.write_all(&header)?;
            self.file.sync_all()?;
        }
        Ok(size.saturating_sub(end))
    }

    /// Takes any number of whole units.
    pub fn write(&mut self, units: &[u8]) -> Result<()> {
        self.buffer.put(units)?;
        if self.buffer.len() >= BUFFER { self.write_out() } else { Ok(()) }
    }

    /// Returns once all that was written is on the disk.
    pub fn flush(&mut self) -> Result<()> {
        self.write_out()?;
        Ok(self.file.sync_data()?)
    }

    /// Writes all of the buffer or none of it, and empties it either way.
    fn write_out(&mut self) -> Result<()> {
        if self.buffer.is_empty() {
            return Ok(());
        }
        let Self { file, header, buffer } = self;
        let header = header.map_or_else(Vec::new, |header| (header.write)(buffer.len() as u32));
        let written = file.seek(SeekFrom::End(0)).and_then(|end| {
            let written = file.write_all(&header).and_then(|()| file.write_all(buffer));
            // If this fails too, the next opening finds a torn end.
            written.inspect_err(|_| drop(file.set_len(end)))
        });
        buffer.clear();
        Ok(written?)
    }
}

impl Drop for Appender {
    fn drop(&mut self) {
        let _ = self.write_out();
        // Closing is not enough while a child process that is being started has a copy.
        let _ = self.file.unlock();
    }
}

/// Keeps out other appenders, which would take a write in progress for a torn one.
fn open_alone(path: &Path) -> io::Result<File> {
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => {
            return Err(io::Error::other("only a regular file can be appended to"));
        }
        Ok(metadata) if metadata.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }
    let mut options = File::options();
    // FILE_SHARE_READ. A lock there would keep out readers too.
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, 1);
    let file = options.read(true).write(true).create(true).truncate(false).open(path)?;
    if cfg!(unix) {
        if let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
            return Err(io::Error::other("another writer is appending to it"));
        }
        // A new file's name must outlast a power cut too. Not every file system can sync a folder.
        if let Some(folder) = path.canonicalize()?.parent() {
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
    }
    Ok(file)
}
