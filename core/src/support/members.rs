//! The files in a folder, or in a tar, zip or 7z archive.

use std::fs;
use std::path::{Path, PathBuf};

use super::compression::has_extension;
use super::{Error, Result};

fn is_hidden(name: &std::ffi::OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// In the order of their names. Passes over hidden files, and links to folders, which can form a circle.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let failed = |cause| Error::from(cause).context(folder.display());
    let mut entries: Vec<_> = fs::read_dir(folder).and_then(Iterator::collect).map_err(failed)?;
    entries.retain(|entry| !is_hidden(&entry.file_name()));
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    let mut files = Vec::new();
    for entry in entries {
        if entry.file_type().map_err(failed)?.is_dir() {
            files.extend(files_under(&entry.path())?);
        } else {
            files.push(entry.path());
        }
    }
    Ok(files)
}

/// Whether [`each_in_archive`] reads a file of this name.
pub fn is_archive(path: &Path) -> bool {
    cfg!(feature = "archives") && has_extension(path, &["tar", "zip", "7z"])
}

#[cfg(feature = "archives")]
pub use archives::each_in_archive;

#[cfg(feature = "archives")]
mod archives {
    use std::io::{self, BufReader, Read};
    use std::path::Path;

    use sevenz_rust2::{ArchiveReader, Password};

    use super::{Result, has_extension, is_hidden};
    use crate::support::compression::{Unpacking, damage};
    use crate::support::{Input, text};

    /// Shows `visit` each file that is not hidden, as they are stored, until it returns false: its name,
    /// its content, and the bytes taken from the archive so far. A name is relative and has no `..`. An error does not name the archive.
    pub fn each_in_archive(
        path: &Path,
        mut visit: impl FnMut(&Path, &mut dyn Read, u64) -> bool,
    ) -> Result<()> {
        let kind = ["tar", "zip"].into_iter().find(|kind| has_extension(path, &[kind]));
        let (kind, input) = (kind.unwrap_or("7z"), Input::open_file(path)?);
        let (taken, input) = (input.taken(), BufReader::new(input));
        let mut visit = |name: &[u8], content: &mut dyn Read| {
            // Archives made on Japanese Windows have their names in Shift_JIS.
            let name = text::decode(name, None).map_err(|_| io::ErrorKind::OutOfMemory)?.text;
            let is_plain = |part: &&str| !matches!(*part, "" | "." | "..");
            let name: std::path::PathBuf = name.split(['/', '\\', ':']).filter(is_plain).collect();
            Ok(name.iter().any(is_hidden)
                || visit(&name, &mut Unpacking::new(content, kind), taken()))
        };
        let read = match kind {
            "tar" => each_in_tar(input, &mut visit),
            "zip" => each_in_zip(input, &mut visit),
            _ => each_in_7z(input, &mut visit).map_err(io::Error::other),
        };
        read.map_err(|cause| damage(cause, kind))
    }

    type Visit<'a> = dyn FnMut(&[u8], &mut dyn Read) -> io::Result<bool> + 'a;

    fn each_in_tar(input: BufReader<Input>, visit: &mut Visit) -> io::Result<()> {
        let mut archive = tar::Archive::new(input);
        archive.set_ignore_zeros(true);
        for entry in archive.entries()? {
            let mut entry = entry?;
            let (name, size) = (entry.path_bytes().into_owned(), entry.size());
            let is_file = entry.header().entry_type().is_file();
            if is_file && !visit(&name, &mut Exactly((&mut entry).take(size)))? {
                break;
            }
        }
        Ok(())
    }

    /// A member of a tar file that is cut short would otherwise just end.
    struct Exactly<R>(io::Take<R>);

    impl<R: Read> Read for Exactly<R> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            match self.0.read(buffer)? {
                0 if self.0.limit() > 0 && !buffer.is_empty() => {
                    Err(io::ErrorKind::UnexpectedEof.into())
                }
                count => Ok(count),
            }
        }
    }

    fn each_in_zip(input: BufReader<Input>, visit: &mut Visit) -> io::Result<()> {
        let mut archive = zip::ZipArchive::new(input)?;
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index)?;
            let name = entry.name_raw().to_owned();
            if entry.is_file() && !visit(&name, &mut entry)? {
                break;
            }
        }
        Ok(())
    }

    fn each_in_7z(input: BufReader<Input>, visit: &mut Visit) -> Result<(), sevenz_rust2::Error> {
        let mut archive = ArchiveReader::new(input, Password::empty())?;
        // Its threads would each hold a whole block.
        archive.set_thread_count(1);
        let mut goes_on = true;
        archive.for_each_entries(|entry, content| {
            goes_on = goes_on && (entry.is_directory() || visit(entry.name().as_bytes(), content)?);
            // In a solid archive, the next file begins where this one ends.
            Ok(goes_on && io::copy(content, &mut io::sink()).map(|_| true)?)
        })
    }
}
