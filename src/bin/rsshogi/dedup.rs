//! `rsshogi dedup`

use rsshogi_core::dataset::Deduplicator;
use rsshogi_core::support::sorter::Sorter;

use crate::training::sorting;
use crate::{Failure, Outcome, counted, say};

pub fn run(options: &sorting::Options) -> Outcome {
    let format = options.target()?;
    if format.record_size().is_none() {
        return Err(Failure::usage(format_args!("dedup writes PSV or HCPE, not {format}")));
    }
    let mut job = options.begin(format)?;
    let mut deduplicator = Deduplicator::new(format, job.workspace.clone(), Sorter::parallel);
    let read = job.read(|dataset, watch| deduplicator.add(dataset, watch))?;
    let written = job.write(|write| deduplicator.finish(write))?;
    let removed = counted(read.positions - written, "duplicate");
    say(format_args!("kept {}, removed {removed}", counted(written, "record")));
    Ok(())
}
