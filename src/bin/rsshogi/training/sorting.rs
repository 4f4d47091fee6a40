//! What `shuffle` and `dedup` share: read every input, and only then write.

use std::path::PathBuf;

use rsshogi_core::dataset::pipeline::{Conversion, Task};
use rsshogi_core::dataset::{Encoded, Encoder, Filter, Tally, Writer};
use rsshogi_core::support::Result;
use rsshogi_core::support::sorter::Workspace;
use rsshogi_core::training::Format;

use super::convert::{check_pair, report_losses};
use super::source::{MoveField, Reading, Source};
use crate::failure::Outcome;
use crate::format::{self, FromOption};
use crate::output::Output;
use crate::progress::{BadItems, Progress};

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

fn parse_memory(text: &str) -> Result<usize, &'static str> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.strip_suffix("IB").or(unit.strip_suffix('B')).unwrap_or(unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|name| *name == unit);
    match number.trim().parse::<f64>().ok().zip(power) {
        Some((number, power)) => Some((number * 1024f64.powi(power as i32)) as usize)
            .filter(|&bytes| bytes >= 4 << 10)
            .ok_or("the least is 4K"),
        None => Err("expected a size such as 64M or 8G"),
    }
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
    /// Converts the inputs to the target format. `take` uses a task's output, and returns it.
    pub fn read<T: Task>(
        &mut self,
        new_task: impl Fn(Conversion) -> T + Sync,
        mut take: impl FnMut(&mut T) -> Result<&mut Encoded> + Send,
    ) -> Outcome<Tally> {
        let Self { options, to, ref mut size, .. } = *self;
        let reading = Reading { skip_bad: options.skip_bad, ..Reading::new(&options.from) };
        let new_task = |decoder| {
            let encoder = Encoder::new(Some(to), Filter::ALL, false)
                .ignoring_move_field(options.move_field.is_ignored);
            new_task(Conversion { decoder, encoder, out: Encoded::default() })
        };
        let progress = Progress::over("reading", &options.inputs)?;
        let (mut tally, mut bad) = (Tally::default(), BadItems::new(options.skip_bad));
        for (path, &format) in options.inputs.iter().zip(&self.formats) {
            Source::open(path, format, reading, &progress)?.run(&mut bad, new_task, |task| {
                let out = take(task)?;
                *size += out.bytes.len() as u64;
                tally += out.tally;
                out.clear();
                Ok(())
            })?;
        }
        drop(progress);
        bad.refuse_if_nothing_good(tally.positions + tally.games)?;
        report_losses(&tally, to);
        bad.report(self.formats[0].unit());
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
