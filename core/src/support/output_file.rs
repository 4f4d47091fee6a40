//! Write beside the target, then rename.

use std::env;
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// A file that takes its name only on [`commit`](Self::commit). Dropping it leaves the target alone.
pub struct OutputFile {
    file: File,
    /// The temporary name and the final one. Devices and pipes are written in place.
    rename: Option<(TempPath, PathBuf)>,
}

impl OutputFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            return Ok(Self { file: File::create(path)?, rename: None });
        }
        // Through a symbolic link, replace the file and keep the link.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
        let (file, temporary) = tempfile::Builder::new()
            .prefix(".rsshogi-")
            .suffix(".part")
            .make_in(folder, |path| File::create_new(path))?
            .into_parts();
        if let Some(metadata) = existing {
            file.set_permissions(metadata.permissions())?;
        }
        Ok(Self { file, rename: Some((temporary, target)) })
    }

    /// Where the bytes are until the commit.
    pub fn temporary_path(&self) -> Option<&Path> {
        self.rename.as_ref().map(|(temporary, _)| &**temporary)
    }

    /// A place for large scratch files: beside the output, which must have room anyway.
    pub fn folder(&self) -> PathBuf {
        self.temporary_path().and_then(Path::parent).map_or_else(env::temp_dir, Path::to_owned)
    }

    pub fn commit(self) -> io::Result<()> {
        drop(self.file);
        match self.rename {
            Some((temporary, target)) => Ok(temporary.persist(target)?),
            None => Ok(()),
        }
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Seek for OutputFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
