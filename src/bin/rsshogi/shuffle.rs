//! `rsshogi shuffle`

use rsshogi_core::dataset::Shuffler;
use rsshogi_core::support::sorter::Sorter;

use crate::failure::Outcome;
use crate::progress::{counted, say};
use crate::training::sorting;

/// Shuffles training data uniformly, within the memory given
///
/// An output of PSV or HCPE is shuffled by position, and one of a game format by game.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: sorting::Options,
    /// The same seed and input give the same output [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: &Args) -> Outcome {
    let format = args.files.target()?;
    let mut job = args.files.begin(format)?;
    let seed = args.seed.unwrap_or_else(rand::random);
    let mut shuffler = Shuffler::new(format, seed, Sorter::parallel(job.workspace.clone()));
    job.read(|dataset, watch| shuffler.add(dataset, watch))?;
    let written = job.write(|write| shuffler.finish(write))?;
    say(format_args!("shuffled {} with seed {seed}", counted(written, format.unit())));
    Ok(())
}
