//! Write beside the target, then rename.

use std::env;
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use super::compression::{Compression, Packer};
use super::scratch;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;
const MAX_WAITING: usize = 2 << 20;

/// A file that takes its name only on [`commit`](Self::commit). Dropping it leaves the target alone.
/// It is compressed if that name says so.
pub struct OutputFile {
    file: File,
    /// Descriptors, devices and pipes have none: they are written in place.
    rename: Option<Rename>,
    packer: Option<Box<Packer>>,
    /// Whether a thread may put the bytes on the disk as they come, which spares the commit the wait.
    pub may_start_thread: bool,
}

struct Rename {
    temporary: PathBuf,
    target: PathBuf,
    is_done: bool,
    /// The bytes since the disk was last asked to start.
    waiting: usize,
    syncer: Option<JoinHandle<io::Result<()>>>,
}

impl Rename {
    /// The system reports a failed write only once, and it may be to the thread.
    fn join(&mut self) -> io::Result<()> {
        let synced = self.syncer.take().map_or(Ok(Ok(())), JoinHandle::join);
        synced.unwrap_or(Err(io::ErrorKind::Other.into()))
    }
}

impl Drop for Rename {
    fn drop(&mut self) {
        if !self.is_done {
            let _ = (self.join(), fs::remove_file(&self.temporary));
        }
    }
}

impl OutputFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let packer = Compression::of_path(path).map(Packer::new).transpose()?.map(Box::new);
        Ok(Self { packer, ..Self::plain(path)? })
    }

    fn plain(path: &Path) -> io::Result<Self> {
        // Links are followed one by one: the last may lead to no file yet, or to a descriptor.
        let mut target = std::path::absolute(path)?;
        for _ in 0..MAX_LINKS {
            if let Some(file) = descriptor(&target) {
                return file.map(Self::in_place);
            }
            let Ok(next) = fs::read_link(&target) else { break };
            target.pop();
            target.push(next);
        }
        match fs::metadata(&target) {
            Ok(metadata) if metadata.is_file() => {
                // Renaming needs no right to the file itself, and root has every right.
                if metadata.permissions().readonly() {
                    let cause = "the file is read-only";
                    return Err(io::Error::new(io::ErrorKind::PermissionDenied, cause));
                }
                File::options().write(true).open(&target)?;
                let output = Self::beside(target)?;
                output.file.set_permissions(metadata.permissions()).map(|()| output)
            }
            Ok(_) => File::create(target).map(Self::in_place),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Self::beside(target),
            Err(cause) => Err(cause),
        }
    }

    fn beside(target: PathBuf) -> io::Result<Self> {
        let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
        let (file, temporary) = scratch::create_in(folder, &mut File::options())?;
        let rename = Rename { temporary, target, is_done: false, waiting: 0, syncer: None };
        Ok(Self { rename: Some(rename), ..Self::in_place(file) })
    }

    fn in_place(file: File) -> Self {
        Self { file, rename: None, packer: None, may_start_thread: false }
    }

    /// Without links and dots, as far as it exists.
    pub fn real_path(path: &Path) -> PathBuf {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let in_real_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
        path.canonicalize().ok().or_else(in_real_folder).unwrap_or(path)
    }

    /// Where the bytes are until the commit.
    pub fn temporary_path(&self) -> Option<&Path> {
        self.rename.as_ref().map(|rename| &*rename.temporary)
    }

    /// A place for large scratch files: beside the output, which must have room anyway.
    pub fn folder(&self) -> PathBuf {
        self.temporary_path().and_then(Path::parent).map_or_else(env::temp_dir, Path::to_owned)
    }

    pub fn can_seek(&self) -> bool {
        self.rename.is_some() && self.packer.is_none()
    }

    pub fn commit(mut self) -> io::Result<()> {
        self.packer.map_or(Ok(()), |packer| packer.finish(&mut self.file))?;
        let Some(mut rename) = self.rename else { return Ok(()) };
        // Otherwise a power cut could leave an empty file in place of the old one.
        rename.join().and_then(|()| self.file.sync_all())?;
        drop(self.file);
        fs::rename(&rename.temporary, &rename.target).map(|()| rename.is_done = true)
    }
}

/// Has the disk work beside us, so that the commit waits less. Only the commit reports a failure.
#[allow(unsafe_code)]
fn start_writing(_file: &File) {
    #[cfg(target_os = "linux")]
    // SAFETY: the call touches no memory.
    unsafe {
        let descriptor = std::os::fd::AsRawFd::as_raw_fd(_file);
        libc::sync_file_range(descriptor, 0, 0, libc::SYNC_FILE_RANGE_WRITE);
    }
}

/// The open file that a path such as /dev/fd/1 stands for.
#[cfg(unix)]
#[allow(unsafe_code)]
fn descriptor(path: &Path) -> Option<io::Result<File>> {
    use std::os::fd::{FromRawFd, RawFd};

    let number: RawFd = path.file_name()?.to_str()?.parse().ok()?;
    let folder = fs::canonicalize(path.parent()?).ok()?;
    let is_own = folder == Path::new("/dev/fd")
        || fs::canonicalize("/proc/self").is_ok_and(|own| folder.starts_with(own));
    if !folder.ends_with("fd") || !(is_own || folder.starts_with("/proc")) {
        return None;
    }
    if !is_own {
        return Some(File::options().append(true).open(path));
    }
    // A copy shares the place in the file with the original, which opening it anew would not.
    // SAFETY: the call touches no memory, and fails for a number that is not open.
    Some(match unsafe { libc::fcntl(number, libc::F_DUPFD_CLOEXEC, 3) } {
        -1 => Err(io::Error::last_os_error()),
        // SAFETY: the descriptor is new, so nothing else owns it.
        copy => Ok(unsafe { File::from_raw_fd(copy) }),
    })
}

#[cfg(not(unix))]
fn descriptor(_: &Path) -> Option<io::Result<File>> {
    None
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(rename) = &mut self.rename {
            rename.waiting += bytes.len();
            if rename.waiting >= MAX_WAITING {
                rename.waiting = 0;
                start_writing(&self.file);
                let is_idle = rename.syncer.as_ref().is_none_or(JoinHandle::is_finished);
                if self.may_start_thread && is_idle {
                    rename.join()?;
                    let start = |file: File| thread::Builder::new().spawn(move || file.sync_data());
                    rename.syncer = self.file.try_clone().and_then(start).ok();
                }
            }
        }
        match &mut self.packer {
            Some(packer) => packer.write(bytes, &mut self.file).map(|()| bytes.len()),
            None => self.file.write(bytes),
        }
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
