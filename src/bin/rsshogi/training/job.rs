//! What `shuffle`, `sample`, `split` and `dedup` share: many inputs, and training data to write.

use std::path::{Path, PathBuf};

use rsshogi_core::dataset::{Content, Feed, Tally, Wanted, Watch, Writer};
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
pub struct Job {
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

impl Job {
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
    pub fn run(
        &self,
        job: impl FnOnce(&Feed, &mut Writer<Output>, &mut Watch) -> Result<Tally>,
    ) -> Outcome<(Tally, u64, Format)> {
        let feed = self.feed()?;
        let target = self.target(&feed, &self.output)?;
        let (tally, count) = write("reading", &feed, &self.output, target, job)?;
        Ok((tally, count, target))
    }
}

pub fn writer(feed: &Feed, path: &Path, target: Format) -> Result<Writer<Output>> {
    feed.check(Some(target))?;
    Writer::new(Output::create(path, feed.sources.iter().map(|source| &source.path))?, target)
}

/// Runs a job into one file, and reports on it. Also returns how many units it wrote.
pub fn write(
    action: &'static str,
    feed: &Feed,
    path: &Path,
    target: Format,
    job: impl FnOnce(&Feed, &mut Writer<Output>, &mut Watch) -> Result<Tally>,
) -> Result<(Tally, u64)> {
    let mut output = writer(feed, path, target)?;
    let tally = watched(action, feed, |watch| job(feed, &mut output, watch))?;
    let count = output.count;
    output.finish()?.commit()?;
    report(feed, &tally, &[target]);
    Ok((tally, count))
}
