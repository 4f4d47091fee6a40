//! Shows a job's progress, and says afterwards what it left out.

use rsshogi_core::dataset::{Content, Count, Event, Feed, Part, Tally, Watch};
use rsshogi_core::support::Result;
use rsshogi_core::training::Format;

use crate::record::warnings::Warnings;
use crate::{BadItems, Progress, counted, say};

/// Runs a job under a progress bar.
pub fn watched<T>(
    action: &'static str,
    feed: &Feed,
    job: impl FnOnce(&mut Watch) -> Result<T>,
) -> Result<T> {
    let shards = if let Part::Shard { count, .. } = feed.part { count.into() } else { 1 };
    let mut progress = Progress::new(action, feed.size().map(|size| size / shards));
    let (mut bad, mut warnings) = (BadItems::new(true), Warnings::default());
    let made = job(&mut |event| {
        match event {
            Event::Progress(bytes) => progress.advance(bytes),
            Event::Writing(total) => {
                progress = Progress::hidden();
                progress = Progress::new("writing", Some(total));
            }
            Event::Bad(error) => bad.meet(error, &progress)?,
            Event::Warning(warning) => warnings.meet(warning, &progress),
            Event::Lost(_) => {}
        }
        Ok(())
    })?;
    drop(progress);
    warnings.report();
    Ok(made)
}

/// What the targets could not hold, what each filter left out, and how much was bad.
pub fn report(feed: &Feed, tally: &Tally, targets: &[Format]) {
    // Game records are expected to lose all but their moves and scores.
    if feed.sources.iter().any(|source| source.content != Content::Records) {
        let mut notes: Vec<_> =
            targets.iter().flat_map(|&target| tally.losses.notes(target)).collect();
        notes.truncate(notes.len() >> usize::from(matches!(targets, [a, b] if a == b)));
        notes.iter().for_each(|note| say(format_args!("note: {note}")));
    }
    for &count in Count::ALL.iter().filter(|&&count| count != Count::Duplicates && tally[count] > 0)
    {
        let (noun, words) = count.words();
        say(format_args!("note: {} {words}", counted(tally[count], noun)));
    }
    if feed.skip_bad {
        let unit = if let Content::Training(format) = feed.sources[0].content {
            format.unit()
        } else {
            "game"
        };
        say(format_args!("skipped {}", counted(tally.bad, &format!("bad {unit}"))));
    }
}
