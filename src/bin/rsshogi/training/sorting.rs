//! What `shuffle` and `dedup` share: read every input, and only then write.

use std::path::PathBuf;

use rsshogi_core::dataset::{Dataset, Tally, Watch, Writer};
use rsshogi_core::support::Result;
use rsshogi_core::support::sorter::Workspace;
use rsshogi_core::training::Format;

use super::convert::report_losses;
use super::open::Reading;
use super::options::{MoveField, check_pair};
use crate::failure::Outcome;
use crate::format;
use crate::from::FromOption;
use crate::memory::parse_memory;
use crate::output::Output;
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Options {
    /// The files to read, in any training formats, or - for standard input
    #[arg(value_name = "IN", required = true)]
    inputs: Vec<PathBuf>,
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    from: FromOption,
    /// The format of the output [default: its extension's, or else the first input's]
    #[arg(long, value_name = "FORMAT", ignore_case = true, hide_possible_values = true)]
    to: Option<format::Format>,
    /// Memory for the data, such as 64M or 8G; the rest goes to temporary files
    #[arg(long, value_name = "SIZE", default_value = "256M", value_parser = parse_memory)]
    memory: usize,
    /// The folder for temporary files [default: the output's]
    #[arg(long, value_name = "DIR")]
    temp_dir: Option<PathBuf>,
    /// Leave out bad records and games, and report how many
    #[arg(long)]
    skip_bad: bool,
    #[command(flatten)]
    move_field: MoveField,
}

impl Options {
    pub fn target(&self) -> Outcome<Format> {
        match self.to.or_else(|| format::Format::of_path(&self.output)) {
            Some(format) => format.training(),
            None => self.from.of(&self.inputs[0])?.training(),
        }
    }

    pub fn begin(&self, to: Format) -> Outcome<Job<'_>> {
        let formats = self.inputs.iter().map(|path| self.from.of(path)?.training());
        let formats = formats.collect::<Outcome<Vec<_>>>()?;
        formats.iter().try_for_each(|&from| check_pair(from, to))?;
        self.move_field.check_target(to)?;
        let output = Output::create(&self.output, &self.inputs)?;
        let folder = self.temp_dir.clone().unwrap_or_else(|| output.folder());
        let workspace = Workspace { memory: self.memory, folder };
        Ok(Job { options: self, formats, to, output, workspace, size: 0 })
    }
}

pub struct Job<'a> {
    options: &'a Options,
    formats: Vec<Format>,
    to: Format,
    output: Output,
    pub workspace: Workspace,
    /// Of all that was read, in the target format.
    size: u64,
}

impl Job<'_> {
    /// Gives `add` each input in turn.
    pub fn read(
        &mut self,
        mut add: impl FnMut(Dataset, &mut Watch) -> Result<Tally>,
    ) -> Outcome<Tally> {
        let Options { inputs, from, move_field, skip_bad, .. } = self.options;
        let (mut reading, mut tally) =
            (Reading::new("reading", inputs, *skip_bad)?, Tally::default());
        for (path, &format) in inputs.iter().zip(&self.formats) {
            let options = move_field.reading(format, from.is_given(), *skip_bad);
            tally += reading.read(path, options, &mut add)?;
        }
        let bad = reading.finish(tally.positions + tally.games)?;
        report_losses(&tally, self.to);
        bad.report(self.formats[0].unit());
        self.size = tally.bytes;
        Ok(tally)
    }

    /// Writes each unit that `produce` gives its argument, and returns how many.
    pub fn write(
        self,
        produce: impl FnOnce(&mut dyn FnMut(&[u8]) -> Result<()>) -> Result<()>,
    ) -> Result<u64> {
        const PROGRESS_STEP: u64 = 1 << 20;
        let progress = Progress::new("writing", Some(self.size));
        let mut writer = Writer::new(self.output, self.to)?;
        let (mut count, mut unshown) = (0, 0);
        produce(&mut |unit| {
            count += 1;
            unshown += unit.len() as u64;
            if unshown >= PROGRESS_STEP {
                progress.advance(std::mem::take(&mut unshown));
            }
            writer.write(unit)
        })?;
        writer.finish()?.commit().map(|()| count)
    }
}
