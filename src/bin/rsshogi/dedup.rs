//! `rsshogi dedup`

use rsshogi_core::dataset::Count;

use crate::training::job::Job;
use crate::{Outcome, counted, say};

/// Keeps one record of each position, in order of first appearance, within the memory given
///
/// A position is the board, both hands and the side to move. The output is PSV, HCPE or HCP.
#[derive(clap::Args)]
pub struct Args {
    /// Write the mean score and result and the likeliest move, not the first record; HCPE3 gets the mean policy
    #[arg(long)]
    average: bool,
    #[command(flatten)]
    job: Job,
}

pub fn run(args: &Args) -> Outcome {
    let (tally, written, _) = args.job.run(|feed, output, watch| match args.average {
        true => feed.average(output, watch),
        false => feed.dedup(output, watch),
    })?;
    let (verb, duplicates) = (
        if args.average { "merged" } else { "removed" },
        counted(tally[Count::Duplicates], "duplicate"),
    );
    say(format_args!("kept {}, {verb} {duplicates}", counted(written, "record")));
    Ok(())
}
