//! `rsshogi shuffle` and `rsshogi sample`

use rsshogi_core::dataset::Job;

use crate::training::job::Setup;
use crate::{Outcome, counted, say};

/// Shuffles training data uniformly, within the memory given
///
/// An output of PSV or HCPE is shuffled by position, and one of a game format by game.
#[derive(clap::Args)]
pub struct Args {
    /// The same seed and input give the same output [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    setup: Setup,
}

/// Takes exactly N positions or games, uniformly and in a random order, within the memory given
///
/// An output of PSV or HCPE takes positions, and one of a game format takes games.
#[derive(clap::Args)]
pub struct SampleArgs {
    /// How many to take; an input that has fewer is an error
    #[arg(long, short = 'n', value_name = "N")]
    pub count: u64,
    #[command(flatten)]
    pub shuffle: Args,
}

pub fn run(args: &Args, count: Option<u64>) -> Outcome {
    let seed = args.seed.unwrap_or_else(rand::random);
    let (_, written, format) = args.setup.run(Job::Shuffle { seed, count })?;
    let verb = if count.is_some() { "sampled" } else { "shuffled" };
    say(format_args!("{verb} {} with seed {seed}", counted(written, format.unit())));
    Ok(())
}
