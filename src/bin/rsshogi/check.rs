//! `rsshogi check`

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};

use rsshogi_core::support::{Error, Result, Status};

use crate::failure::{Failure, Outcome};
use crate::format::{Family, Format, FromOption};
use crate::input::Input;
use crate::output::print_line;
use crate::progress::{counted, say};
use crate::{book, feen, record, training};

/// Validates files, and lists what is bad with its place and cause
#[derive(clap::Args)]
pub struct Args {
    /// The files to check, folders of game records, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub from: FromOption,
    /// How many faults of a file to list; all are counted
    #[arg(long, value_name = "N", default_value_t = 20)]
    pub max_listed: usize,
    #[command(flatten)]
    pub encoding: record::source::EncodingOption,
    #[command(flatten)]
    pub move_field: training::source::MoveField,
}

/// The faults of one file.
pub struct Report {
    max_listed: usize,
    listed: Vec<Error>,
    by_cause: BTreeMap<Status, u64>,
}

impl Report {
    /// The message names the file and the place.
    pub fn add(&mut self, fault: Error) {
        *self.by_cause.entry(fault.status()).or_default() += 1;
        if self.listed.len() < self.max_listed {
            self.listed.push(fault);
        }
    }

    fn text(&self, name: &str, content: &str) -> String {
        let total: u64 = self.by_cause.values().sum();
        if total == 0 {
            return format!("{name}: ok, {content}");
        }
        let mut text: String = self.listed.iter().map(|fault| format!("{fault}\n")).collect();
        let _ = write!(text, "{name}: {}; {content}", counted(total, "fault"));
        let mut causes: Vec<_> = self.by_cause.iter().collect();
        causes.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        for (cause, count) in causes {
            let _ = write!(text, "\n{count:>10}  {cause}");
        }
        text
    }
}

/// Adds a file's faults to `report`, and returns what else it holds, such as "12 good games".
/// An error means that the file could not be read.
fn check_file(args: &Args, path: &Path, format: Format, report: &mut Report) -> Result<String> {
    match format.family() {
        Family::Record(_) => record::check::run(args, path, report),
        Family::Training(format) => training::check::run(args, path, format, report),
        Family::Feen => feen::check(path, report),
        Family::Book(_) => book::files::check(path, report),
    }
}

pub fn run(args: &Args) -> Outcome {
    let formats = args.files.iter().map(|path| args.from.of(path)).collect::<Outcome<Vec<_>>>()?;
    let mut all_good = true;
    for (path, format) in args.files.iter().zip(formats) {
        let (listed, by_cause) = Default::default();
        let mut report = Report { max_listed: args.max_listed, listed, by_cause };
        let checked = check_file(args, path, format, &mut report);
        all_good &= checked.is_ok() && report.by_cause.is_empty();
        match checked {
            Err(error) => say(format_args!("error: {error}")),
            Ok(content) => match print_line(report.text(&Input::name_of(path), &content)) {
                Ok(()) => {}
                // The exit status is the verdict, whether or not anyone reads the list.
                Err(error) => match Failure::from(error) {
                    failure if failure.is_closed_pipe() => {}
                    failure => return Err(failure),
                },
            },
        }
    }
    if all_good { Ok(()) } else { Err(Failure::Reported) }
}
