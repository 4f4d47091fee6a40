//! `rsshogi split`

use std::path::PathBuf;

use rsshogi_core::support::OutputFile;

use crate::training::job::{Job, writer};
use crate::training::watcher::{report, watched};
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
    job: Job,
}

pub fn run(args: &Args) -> Outcome {
    let (feed, seed) = (args.job.feed()?, args.seed.unwrap_or_else(rand::random));
    let paths = [&args.job.output, &args.test];
    if OutputFile::real_path(paths[0]) == OutputFile::real_path(paths[1]) {
        return Err(Failure::usage("the training set and the test set are the same file"));
    }
    let targets = [args.job.target(&feed, paths[0])?, args.job.target(&feed, paths[1])?];
    let mut outputs = [writer(&feed, paths[0], targets[0])?, writer(&feed, paths[1], targets[1])?];
    let tally =
        watched("splitting", &feed, |watch| feed.split(&mut outputs, args.fraction, seed, watch))?;
    let [train, test] =
        outputs.each_ref().map(|output| counted(output.count, output.format().unit()));
    // Both are complete before either takes its name.
    let [first, second] = outputs.map(|output| output.finish());
    [first?, second?].into_iter().try_for_each(|output| output.commit())?;
    report(&feed, &tally, &targets);
    say(format_args!("split into {train} to train on and {test} to test on, with seed {seed}"));
    Ok(())
}
