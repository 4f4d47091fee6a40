//! `check` for training data.

use std::path::Path;

use rsshogi_core::dataset::{Claim, Event, Feed, Refusal, Repair};
use rsshogi_core::support::Result;

use super::open::{explain, warn};
use crate::{Input, Progress, Report, counted};

pub fn run(path: &Path, claim: Claim, mut feed: Feed, report: &mut Report) -> Result<String> {
    // Unrepaired, that one fault would be listed for record after record, and hide the others.
    (feed.repair, feed.checks.rules, feed.skip_bad) = (Repair::IfNeeded, true, true);
    let (progress, input) = (Progress::over("checking", &[path])?, Input::open_named(path)?);
    let (name, size, taken) = (input.name.clone(), input.size, input.taken());
    let mut noun = "good position";
    let opened = feed.open(input, size, claim, |finding| {
        if !finding.refuses(claim.is_named) {
            return warn(finding, &name, &progress);
        }
        report.add(explain(Refusal::Finding(finding)).context(&name));
        noun = "otherwise good position";
    });
    let mut dataset = match opened {
        Ok(dataset) => dataset,
        Err(refusal @ Refusal::Finding(_)) => {
            report.add(explain(refusal).context(&name));
            return Ok("the records were not checked".into());
        }
        Err(refusal) => return Err(explain(refusal).context(&name)),
    };

    let mut unread_from = None;
    let mut watch = |event| {
        match event {
            Event::Progress(_) => progress.reach(taken()),
            Event::Writing(_) | Event::Warning(_) => {}
            Event::Bad(error) if error.is_skippable() => report.add(error.context(&name)),
            Event::Bad(error) => return Err(error.context(&name)),
            Event::Lost(offset) => unread_from = Some(offset),
        }
        Ok(())
    };
    let tally = dataset.check(&mut watch)?;

    let mut content = counted(tally.positions, noun);
    if tally.games > 0 {
        content += &format!(" in {}", counted(tally.games, "game"));
    }
    content
        .extend(unread_from.map(|offset| format!("; nothing from byte {offset} on is readable")));
    Ok(content)
}
