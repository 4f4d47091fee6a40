//! Standard error: messages, and a progress bar if it is a terminal.

use std::fmt::Display;
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use rsshogi_core::support::{Error, Escaped, Input, Result, Status};

/// Prints a line on standard error. Unlike `eprintln!`, it survives a closed pipe.
pub fn say(message: impl Display) {
    let _ = io::stderr().write_all(format!("{}\n", Escaped::line(message)).as_bytes());
}

/// "1 record", "2 records".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Counts bytes. The bar goes away when this is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(action: &'static str, total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{msg} {wide_bar} {bytes}/{total_bytes}, {bytes_per_sec}, {eta} left",
            None => "{msg} {bytes}, {bytes_per_sec}",
        };
        Self::styled(action, total, template)
    }

    /// For work that is counted in items, of which any may take long.
    pub fn counting(action: &'static str) -> Self {
        Self::styled(action, None, "{spinner} {msg}: {pos} done in {elapsed}")
    }

    fn styled(action: &'static str, total: Option<u64>, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
        let bar = bar.with_style(style).with_message(action);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(200));
        }
        Self(bar)
    }

    /// For a subcommand that prints results as it goes.
    pub fn hidden() -> Self {
        Self(ProgressBar::hidden())
    }

    /// For reading all of `paths`. It fails at once if one is missing.
    pub fn over(action: &'static str, paths: &[impl AsRef<Path>]) -> Result<Self> {
        let sizes = paths.iter().map(|path| Input::size_of(path.as_ref()));
        Ok(Self::new(action, sizes.sum::<Result<Option<u64>>>()?))
    }

    pub fn advance(&self, bytes: u64) {
        self.0.inc(bytes);
    }

    pub fn reach(&self, offset: u64) {
        self.0.set_position(offset);
    }

    /// Advances as `input` is read.
    pub fn watch<R: Read>(&self, input: R) -> impl Read + use<R> {
        self.0.wrap_read(input)
    }

    /// [`say`], above the bar.
    pub fn say(&self, message: impl Display) {
        self.above(|| say(message));
    }

    /// Hides the bar while `print` runs.
    pub fn above<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

/// What becomes of bad items: the first one ends the run, unless `--skip-bad` was given.
pub struct BadItems {
    skip: bool,
    count: u64,
}

impl BadItems {
    const SHOWN: u64 = 10;

    pub fn new(skip: bool) -> Self {
        Self { skip, count: 0 }
    }

    /// Returns the error, or counts it.
    pub fn meet(&mut self, error: Error, progress: &Progress) -> Result<()> {
        if !self.skip || !error.is_skippable() {
            return Err(error);
        }
        self.count += 1;
        if self.count <= Self::SHOWN {
            progress.say(format_args!("skipped {error}"));
        }
        Ok(())
    }

    /// Fails if all of the input was skipped, since an empty result would pass for a good one.
    pub fn refuse_if_nothing_good(&self, good: u64) -> Result<()> {
        if good > 0 || self.count == 0 {
            return Ok(());
        }
        let cause = format_args!("nothing in the input is good ({} skipped)", self.count);
        Err(Error::new(Status::Corrupt, cause))
    }

    /// Says how many were skipped, if that was asked for. `noun` is what one is called.
    pub fn report(&self, noun: &str) {
        if self.skip {
            say(format_args!("skipped {}", counted(self.count, &format!("bad {noun}"))));
        }
    }
}
