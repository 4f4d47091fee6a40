//! Opens training files, and words what the core has to say of them.

use std::path::Path;

use rsshogi_core::dataset::{Dataset, Event, Finding, Options, Part, Refusal, Watch};
use rsshogi_core::support::{Error, Result};

use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::progress::{BadItems, Progress};

/// With the mend, in the command's terms.
pub fn explain(refusal: Refusal) -> Error {
    let mend = match &refusal {
        Refusal::Finding(Finding::OtherFormat { actual, .. }) => {
            &format!("pass --from {}", actual.to_string().to_lowercase())
        }
        Refusal::Finding(Finding::ForeignResults) => {
            "mend them with convert --repair-results, or pass --from psv to take them as they are"
        }
        Refusal::Finding(Finding::SoundResults) => "leave out --repair-results",
        Refusal::CutShort(_) => "--skip-bad takes the whole records",
        _ => return refusal.into_error(),
    };
    let error = refusal.into_error();
    Error::new(error.status(), format_args!("{error}; {mend}"))
}

pub fn warn(finding: Finding, name: &str, progress: &Progress) {
    progress.say(format_args!("warning: {name}: {}", Error::from(finding)));
}

pub fn open(path: &Path, options: Options, progress: &Progress) -> Outcome<Dataset> {
    let input = Input::open(path)?;
    let (name, size) = (input.name.clone(), input.size);
    let opened = Dataset::open(input, size, options, |finding| warn(finding, &name, progress));
    opened.map_err(|refusal| match refusal {
        Refusal::NothingToRepair(format) => {
            Failure::usage(format_args!("--repair-results is for PSV, not {format}"))
        }
        Refusal::NoShards => Failure::usage("--shard needs a PSV or HCPE file"),
        _ => explain(refusal).context(&name).into(),
    })
}

/// Some files being read in turn, under one progress bar.
pub struct Reading {
    progress: Progress,
    bad: BadItems,
}

impl Reading {
    pub fn new(action: &'static str, paths: &[impl AsRef<Path>], skip_bad: bool) -> Result<Self> {
        Ok(Self { progress: Progress::over(action, paths)?, bad: BadItems::new(skip_bad) })
    }

    pub fn read<T>(
        &mut self,
        path: &Path,
        options: Options,
        work: impl FnOnce(Dataset, &mut Watch) -> Result<T>,
    ) -> Outcome<T> {
        let (Self { progress, bad }, name) = (self, Input::name_of(path));
        let dataset = open(path, options, progress)?;
        if let (Part::Shard { .. }, Some(length)) = (dataset.options.part, dataset.length) {
            progress.set_total(length);
        }
        Ok(work(dataset, &mut |event| {
            match event {
                Event::Read(bytes) => progress.advance(bytes),
                Event::Bad(error) => bad.meet(error.context(&name), progress)?,
                Event::Lost(offset) => progress
                    .say(format_args!("warning: {name}: nothing from byte {offset} on is read")),
            }
            Ok(())
        })?)
    }

    /// `good` counts what was not skipped.
    pub fn finish(self, good: u64) -> Result<BadItems> {
        self.bad.refuse_if_nothing_good(good).map(|()| self.bad)
    }
}
