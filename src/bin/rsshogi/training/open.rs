//! Opens training files, and words what the core has to say of them.

use std::path::Path;

use rsshogi_core::dataset::{Dataset, Finding, Options, Refusal};
use rsshogi_core::support::{Error, Result, Status};

use crate::{Input, Progress};

/// With the mend, in the command's terms.
pub fn explain(refusal: Refusal) -> Error {
    let usage = |message| Error::new(Status::Flags, message);
    let mend = match &refusal {
        Refusal::Finding(Finding::OtherFormat { actual, .. }) => {
            &format!("pass --from {}", actual.to_string().to_lowercase())
        }
        Refusal::Finding(Finding::ForeignResults) => {
            "mend them with convert --repair-results, or pass --from psv to take them as they are"
        }
        Refusal::Finding(Finding::SoundResults) => "leave out --repair-results",
        Refusal::CutShort(_) => "--skip-bad takes the whole records",
        Refusal::NothingToRepair(format) => {
            return usage(format!("--repair-results is for PSV, not {format}"));
        }
        Refusal::NoShards => {
            return usage("--shard needs a PSV or HCPE file that is not compressed".into());
        }
        _ => return refusal.into_error(),
    };
    let error = refusal.into_error();
    Error::new(error.status(), format_args!("{error}; {mend}"))
}

pub fn warn(finding: Finding, name: &str, progress: &Progress) {
    progress.say(format_args!("warning: {name}: {}", Error::from(finding)));
}

pub fn open(path: &Path, options: Options, progress: &Progress) -> Result<Dataset> {
    let input = Input::open_named(path)?;
    let (name, size) = (input.name.clone(), input.size);
    let opened = Dataset::open(input, size, options, |finding| warn(finding, &name, progress));
    opened.map_err(|refusal| explain(refusal).context(&name))
}
