//! `rsshogi split`

use std::path::PathBuf;

use rsshogi_core::dataset::Job;
use rsshogi_core::support::OutputFile;

use crate::training::job::{Setup, write};
use crate::{Failure, Outcome, counted, say};

/// Splits training data into a training set and a test set that share nothing
///
/// Into PSV or HCPE, all the records of a position go to one side. If either output is of a game
/// format, games go whole. Each side keeps the order of the input.
#[derive(clap::Args)]
pub struct Args {
    /// The file for the test set
    #[arg(long, value_name = "TEST")]
    test: PathBuf,
    /// The test set's share, from 0 to 1
    #[arg(long, value_name = "F", default_value_t = 0.1)]
    fraction: f64,
    /// With one seed, a position or a game always goes the same way [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    setup: Setup,
}

pub fn run(args: &Args) -> Outcome {
    let (feed, seed) = (args.setup.feed()?, args.seed.unwrap_or_else(rand::random));
    let paths = [&*args.setup.output, &args.test];
    if OutputFile::real_path(paths[0]) == OutputFile::real_path(paths[1]) {
        return Err(Failure::usage("the training set and the test set are the same file"));
    }
    let targets = [args.setup.target(&feed, paths[0])?, args.setup.target(&feed, paths[1])?];
    let job = Job::Split { fraction: args.fraction, seed };
    let (_, written) = write("splitting", &feed, job, &paths, &targets)?;
    let [train, test] = [0, 1].map(|side| counted(written[side], targets[side].unit()));
    say(format_args!("split into {train} to train on and {test} to test on, with seed {seed}"));
    Ok(())
}
