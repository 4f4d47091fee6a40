//! `rsshogi dedup`

use rsshogi_core::dataset::{Count, Job};

use crate::training::job::Setup;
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
    setup: Setup,
}

pub fn run(args: &Args) -> Outcome {
    let (job, verb) = if args.average { (Job::Average, "merged") } else { (Job::Dedup, "removed") };
    let (tally, written, _) = args.setup.run(job)?;
    let duplicates = counted(tally[Count::Duplicates], "duplicate");
    say(format_args!("kept {}, {verb} {duplicates}", counted(written, "record")));
    Ok(())
}
