//! `rsshogi check`

use std::path::{Path, PathBuf};

use rsshogi_core::dataset::Wanted;
use rsshogi_core::support::Result;

use crate::format::{Family, Format};
use crate::from::FromOption;
use crate::{Failure, Input, Outcome, Report, is_closed_pipe, print_line, say};
use crate::{book, feen, record, training};

/// Validates files, and lists what is bad with its place and cause
#[derive(clap::Args)]
pub struct Args {
    /// The files and folders to check, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    from: FromOption,
    /// How many faults of a file to list; all are counted
    #[arg(long, value_name = "N", default_value_t = 20)]
    max_listed: usize,
    #[command(flatten)]
    encoding: record::source::EncodingOption,
    #[command(flatten)]
    move_field: training::options::MoveField,
}

/// Adds a file's faults to `report`, and returns what else it holds, such as "12 good games".
/// An error means that the file could not be read.
fn check_file(args: &Args, path: &Path, format: Format, report: &mut Report) -> Result<String> {
    match format.family() {
        Family::Record(_) => record::check::run(path, &args.encoding, report),
        Family::Training(format) => {
            training::check::run(path, args.from.claim(format), args.move_field.feed(), report)
        }
        Family::Feen => feen::check(path, report),
        Family::Book(_) => book::inspect::check(path, report),
    }
}

pub fn run(args: &Args) -> Outcome {
    let mut files = Vec::new();
    for path in &args.files {
        match args.from.of(path)? {
            format if format.is_training() && path.is_dir() => {
                for source in args.from.sources(&[path], Wanted::Everything)? {
                    files.push((args.from.of(&source.path)?, source.path));
                }
            }
            format if format.is_book() => {
                files.extend(args.from.books(&[path])?.into_iter().map(|book| (format, book)));
            }
            format => files.push((format, path.clone())),
        }
    }
    let mut all_good = true;
    for &(format, ref path) in &files {
        let mut report = Report::new(args.max_listed);
        let checked = check_file(args, path, format, &mut report);
        all_good &= checked.is_ok() && report.is_clean();
        match checked {
            Err(error) => say(format_args!("error: {error}")),
            Ok(content) => match print_line(report.text(&Input::name_of(path), &content)) {
                // The exit status is the verdict, whether or not anyone reads the list.
                Err(error) if is_closed_pipe(&error) => {}
                printed => printed?,
            },
        }
    }
    if all_good { Ok(()) } else { Err(Failure::Reported) }
}
