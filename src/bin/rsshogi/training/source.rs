//! Opens a training file, makes sure that it is what it claims, and runs it through the threads.

use std::io::{Cursor, Read};
use std::ops::Range;
use std::path::Path;
use std::str::FromStr;

use rsshogi_core::dataset::pipeline::{self, Fault, Task};
use rsshogi_core::dataset::probe::{self, Finding};
use rsshogi_core::dataset::{Chunks, Decoder};
use rsshogi_core::support::{Error, Result, Status};
use rsshogi_core::training::Format;

use crate::failure::{Failure, Outcome};
use crate::format::FromOption;
use crate::input::Input;
use crate::progress::{BadItems, Progress};

/// The `index`th of `count` nearly equal slices, from 1.
#[derive(Clone, Copy)]
pub struct Shard {
    index: u32,
    count: u32,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = |(index, count): (&str, &str)| Some((index.parse().ok()?, count.parse().ok()?));
        match text.split_once('/').and_then(parse) {
            Some((index, count)) if (1..=count).contains(&index) => Ok(Self { index, count }),
            _ => Err("expected I/N with I from 1 to N, such as 1/8"),
        }
    }
}

impl Shard {
    /// In bytes. A cut record at the end falls to the last shard.
    fn range(self, file_size: u64, record_size: u64) -> Range<u64> {
        let records = u128::from(file_size / record_size);
        let edge =
            |index| (records * u128::from(index) / u128::from(self.count)) as u64 * record_size;
        edge(self.index - 1)..if self.index == self.count { file_size } else { edge(self.index) }
    }
}

/// The `--ignore-move-field` option.
#[derive(clap::Args)]
pub struct MoveField {
    /// The move of a PSV or HCPE record is something else, such as a second score: copy it unchecked
    #[arg(long = "ignore-move-field", id = "ignore_move_field")]
    pub is_ignored: bool,
}

impl MoveField {
    /// Refuses a target that needs moves, or could not hold what stands in their place.
    pub fn check_target(&self, to: Format) -> Outcome {
        if self.is_ignored && to.record_size().is_none() {
            return Err(Failure::usage(format_args!(
                "--ignore-move-field writes PSV or HCPE, not {to}"
            )));
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
pub struct Reading {
    /// The user named the format, so a doubt about it is only a warning.
    pub format_given: bool,
    pub skip_bad: bool,
    pub repair_results: bool,
    pub shard: Option<Shard>,
}

impl Reading {
    pub fn new(from: &FromOption) -> Self {
        let format_given = from.given.is_some();
        Self { format_given, skip_bad: false, repair_results: false, shard: None }
    }
}

/// An input whose head has been read.
pub struct Probed {
    pub input: Input,
    format: Format,
    head: Vec<u8>,
    pub finding: Option<Finding>,
}

impl Probed {
    pub fn open(path: &Path, format: Format, repair_results: bool) -> Result<Self> {
        let (mut input, mut head) = (Input::open(path)?, Vec::new());
        let read = input.by_ref().take(probe::head_size(format) as u64).read_to_end(&mut head);
        read.map_err(|cause| input.error(cause))?;
        let finding = probe::examine(&head, format, repair_results);
        Ok(Self { input, format, head, finding })
    }

    /// The finding, with the file's name and the mend.
    pub fn doubt(&self) -> Option<Error> {
        let finding = self.finding?;
        let mend = match finding {
            Finding::OtherFormat { actual, .. } => {
                format!("pass --from {}", actual.to_string().to_lowercase())
            }
            Finding::ForeignResults => "mend them with convert --repair-results, or pass \
                                        --from psv to take them as they are"
                .into(),
            Finding::SoundResults => "leave out --repair-results".into(),
            Finding::Archive(_) => return Some(self.input.error(finding)),
        };
        let error = Error::from(finding);
        Some(self.input.error(Error::new(error.status(), format!("{error}; {mend}"))))
    }

    /// Refuses a doubtful file, unless the user has named its format.
    pub fn accept(&self, format_given: bool, progress: &Progress) -> Result<()> {
        match self.doubt() {
            Some(doubt) if self.finding.is_some_and(|finding| finding.refuses(format_given)) => {
                Err(doubt)
            }
            _ => {
                let warning = self.finding.map(|finding| self.input.error(finding));
                warning.inspect(|warning| progress.say(format_args!("warning: {warning}")));
                Ok(())
            }
        }
    }

    /// The size of the file and of a record, if a record can be found by its number.
    pub fn sizes(&self) -> Option<(u64, u64)> {
        self.input.size.zip(self.format.record_size().map(|size| size as u64))
    }

    pub fn whole(self, progress: &Progress) -> Chunks<'static> {
        Chunks::new(progress.watch(Cursor::new(self.head).chain(self.input)), self.format)
    }

    /// For an input with [`sizes`](Self::sizes), and bytes that begin at a record.
    pub fn part(mut self, bytes: Range<u64>, progress: &Progress) -> Result<Chunks<'static>> {
        let (_, record_size) = self.sizes().ok_or(Status::Argument)?;
        self.input.seek(bytes.start)?;
        progress.set_total(bytes.end - bytes.start);
        let input = progress.watch(self.input.take(bytes.end - bytes.start));
        Ok(Chunks::new(input, self.format).after_records(bytes.start / record_size))
    }
}

pub struct Source<'a> {
    name: String,
    chunks: Chunks<'static>,
    repair_results: bool,
    progress: &'a Progress,
}

impl<'a> Source<'a> {
    pub fn open(
        path: &Path,
        format: Format,
        reading: Reading,
        progress: &'a Progress,
    ) -> Outcome<Self> {
        let Reading { repair_results, .. } = reading;
        if repair_results && format != Format::Psv {
            return Err(Failure::usage(format_args!("--repair-results is for PSV, not {format}")));
        }
        let probed = Probed::open(path, format, repair_results)?;
        probed.accept(reading.format_given, progress)?;
        let name = probed.input.name.clone();
        // Said now, and not after hours of work.
        if let Some((size, record)) = probed.sizes().filter(|_| !reading.skip_bad) {
            let (whole, rest) = (size / record, size % record);
            if rest != 0 {
                let message = format!(
                    "{name}: record {} (byte {}): cut short: the size is not a multiple of \
                     {record} bytes ({format}); --skip-bad takes the whole records",
                    whole + 1,
                    size - rest,
                );
                return Err(Error::new(Status::Truncated, message).into());
            }
        }
        let chunks = match (reading.shard, probed.sizes()) {
            (None, _) => probed.whole(progress),
            (Some(shard), Some((size, record))) => {
                probed.part(shard.range(size, record), progress)?
            }
            (Some(_), None) => return Err(Failure::usage("--shard needs a PSV or HCPE file")),
        };
        Ok(Self { name, chunks, repair_results, progress })
    }

    /// Works on the file in all threads, and calls `collect` for each stretch of it in turn.
    pub fn run<T: Task>(
        self,
        bad: &mut BadItems,
        new_task: impl Fn(Decoder) -> T + Sync,
        mut collect: impl FnMut(&mut T) -> Result<()> + Send,
    ) -> Result<()> {
        let Self { name, chunks, repair_results, progress } = self;
        let format = chunks.format();
        let new_task = || new_task(Decoder::new(format, repair_results));
        pipeline::run(chunks, rayon::current_num_threads(), new_task, |task, faults| {
            for Fault { error, is_last } in faults {
                let (offset, lost_track) =
                    (error.offset(), is_last && format.record_size().is_none());
                bad.meet(error.context(&name), progress)?;
                if lost_track {
                    progress.say(format_args!(
                        "warning: {name}: nothing from byte {offset} on is read"
                    ));
                }
            }
            collect(task)
        })
    }
}
