//! `rsshogi shuffle`

use rsshogi_core::dataset::shuffle::Shuffler;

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
    let mut shuffler = Shuffler::new(seed, job.workspace.clone());
    job.read(
        |conversion| conversion,
        |conversion| {
            conversion.out.units(format).try_for_each(|unit| shuffler.push(unit))?;
            Ok(&mut conversion.out)
        },
    )?;
    let written = job.write(|write| shuffler.finish(write))?;
    say(format_args!("shuffled {} with seed {seed}", counted(written, format.unit())));
    Ok(())
}
