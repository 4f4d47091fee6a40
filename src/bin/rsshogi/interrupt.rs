//! Ctrl-C and SIGTERM: remove the temporary files, then end as the signal would have.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io, process, thread};

use rsshogi_core::support::OutputFile;
use signal_hook::consts::{SIGINT, SIGTERM};

/// The signal that has arrived, or 0. The first use installs the handlers. SIGHUP is left alone, so
/// that nohup works.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(|| {
    let arrived = Arc::default();
    // The working threads may all be waiting for input.
    let watcher = thread::Builder::new().spawn(|| {
        loop {
            thread::sleep(Duration::from_millis(50));
            end_if_interrupted();
        }
    });
    for signal in [SIGINT, SIGTERM].into_iter().filter(|_| watcher.is_ok()) {
        // Without a handler, the worst is a temporary file left behind.
        let _ = signal_hook::flag::register_usize(signal, Arc::clone(&arrived), signal as usize);
    }
    arrived
});

/// The temporary files made so far. Those that were renamed or dropped are no longer there.
fn temporaries() -> MutexGuard<'static, Vec<PathBuf>> {
    static PATHS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn end_if_interrupted() {
    let signal = SIGNAL.load(Ordering::SeqCst) as i32;
    if signal != 0 {
        let paths = temporaries();
        paths.iter().for_each(|path| drop(fs::remove_file(path)));
        let _ = signal_hook::low_level::emulate_default_handler(signal);
        process::exit(128 + signal);
    }
}

pub fn create(path: &Path) -> io::Result<OutputFile> {
    LazyLock::force(&SIGNAL);
    // Locked first, so that no signal is served between making the file and listing it. A named pipe
    // is opened without the lock, since that waits for a reader.
    let paths = (path.is_file() || !path.exists()).then(temporaries);
    let mut file = OutputFile::create(path)?;
    file.may_start_thread = true;
    if let Some(mut paths) = paths {
        paths.extend(file.temporary_path().map(Path::to_owned));
    }
    Ok(file)
}

pub fn commit(file: OutputFile) -> io::Result<()> {
    // Ctrl-C also stops whatever feeds our standard input, which then looks complete.
    end_if_interrupted();
    file.commit()
}
