//! `rsshogi dedup`

use rsshogi_core::dataset::Deduplicator;
use rsshogi_core::support::sorter::Sorter;

use crate::failure::{Failure, Outcome};
use crate::progress::{counted, say};
use crate::training::sorting;

/// Keeps the first record of each position, in input order, within the memory given
///
/// A position is the board, both hands and the side to move. The output is PSV or HCPE.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: sorting::Options,
}

pub fn run(args: &Args) -> Outcome {
    let format = args.files.target()?;
    if format.record_size().is_none() {
        return Err(Failure::usage(format_args!("dedup writes PSV or HCPE, not {format}")));
    }
    let mut job = args.files.begin(format)?;
    let mut deduplicator = Deduplicator::new(format, job.workspace.clone(), Sorter::parallel);
    let read = job.read(|dataset, watch| deduplicator.add(dataset, watch))?;
    let written = job.write(|write| deduplicator.finish(write))?;
    let removed = counted(read.positions - written, "duplicate");
    say(format_args!("kept {}, removed {removed}", counted(written, "record")));
    Ok(())
}
