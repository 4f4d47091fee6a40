//! Words what the core has to say on opening a training file.

use rsshogi_core::dataset::{Finding, Refusal};
use rsshogi_core::support::{Error, Status};

use crate::Progress;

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
