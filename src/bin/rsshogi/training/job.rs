//! What `shuffle`, `sample`, `split` and `dedup` share: many inputs, and training data to write.

use std::path::{Path, PathBuf};

use rsshogi_core::dataset::{Content, Feed, Job, Tally, Wanted, Writer};
use rsshogi_core::support::Result;
use rsshogi_core::training::Format;

use super::options::Options;
use super::watcher::{report, watched};
use crate::from::FromOption;
use crate::memory::Room;
use crate::{Failure, Outcome, Output, format};

/// What is read.
#[derive(clap::Args)]
pub struct Inputs {
    /// Files and folders of training data or game records, or - for standard input
    #[arg(value_name = "IN", required = true)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub from: FromOption,
    /// Leave out bad records and games, and report how many
    #[arg(long)]
    pub skip_bad: bool,
    #[command(flatten)]
    pub options: Options,
}

impl Inputs {
    pub fn feed(&self) -> Outcome<Feed> {
        self.options.feed(self.from.sources(&self.paths, Wanted::Everything)?, self.skip_bad)
    }
}

#[derive(clap::Args)]
pub struct Setup {
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// The format of the output [default: its extension's, or else the first input's]
    #[arg(long, value_name = "FORMAT", ignore_case = true, hide_possible_values = true)]
    to: Option<format::Format>,
    #[command(flatten)]
    room: Room,
    #[command(flatten)]
    inputs: Inputs,
}

impl Setup {
    pub fn feed(&self) -> Outcome<Feed> {
        Ok(Feed {
            memory: self.room.bytes(),
            temp_dir: self.room.temp_dir.clone(),
            ..self.inputs.feed()?
        })
    }

    pub fn target(&self, feed: &Feed, path: &Path) -> Outcome<Format> {
        match (self.to.or_else(|| format::Format::of_path(path)), feed.sources[0].content) {
            (Some(format), _) => format.training(),
            (None, Content::Training(format)) => Ok(format),
            (None, Content::Records) => {
                Err(Failure::usage("the output's name gives no format; pass --to"))
            }
        }
    }

    /// Returns what was read, and how many units of which format were written.
    pub fn run(&self, job: Job) -> Outcome<(Tally, u64, Format)> {
        let feed = self.feed()?;
        let target = self.target(&feed, &self.output)?;
        let (tally, written) = write("reading", &feed, job, &[&self.output], &[target])?;
        Ok((tally, written[0], target))
    }
}

/// Runs a job into files, and reports on it. Also returns how many units each got.
pub fn write(
    action: &'static str,
    feed: &Feed,
    job: Job,
    paths: &[&Path],
    targets: &[Format],
) -> Result<(Tally, Vec<u64>)> {
    let mut outputs = Vec::new();
    for (path, &target) in paths.iter().zip(targets) {
        feed.check(Some(target))?;
        let output = Output::create(path, feed.sources.iter().map(|source| &source.path))?;
        outputs.push(Writer::new(output, target)?);
    }
    let tally = watched(action, feed, |watch| feed.run(job, &mut outputs, watch))?;
    let written = Writer::commit_all(outputs, Output::commit)?;
    report(feed, &tally, targets);
    Ok((tally, written))
}
