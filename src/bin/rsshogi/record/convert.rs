//! `convert` between record formats.

use std::collections::BTreeMap;
use std::path::{Path, is_separator};

use clap::ValueEnum;
use rsshogi_core::notation::sfen;
use rsshogi_core::record::{self, Losses, Record, WriteOptions};
use rsshogi_core::support::{Error, Result, Status};

use super::folder::Folder;
use super::source::{EncodingOption, Origin, Source};
use crate::convert::Args;
use crate::failure::{Failure, Outcome};
use crate::format::Format;
use crate::input::{Input, is_standard};
use crate::output::{Buffered, Output};
use crate::progress::{BadItems, Progress, counted, say};

#[derive(clap::Args)]
#[group(id = "record")]
#[command(next_help_heading = "Game records")]
pub struct Options {
    #[command(flatten)]
    pub encoding: EncodingOption,
    /// The encoding to write [default: shift_jis for .kif and .ki2 files, else utf-8]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    to_encoding: Option<OutputEncoding>,
    /// Write CSA as V2.2, not V3.0
    #[arg(long)]
    csa_v2: bool,
    /// For training data, leave out games that have no evaluation
    #[arg(long)]
    pub skip_unscored: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum OutputEncoding {
    #[value(name = "utf-8", alias = "utf8")]
    Utf8,
    #[value(name = "shift_jis", aliases = ["shift-jis", "sjis", "cp932"])]
    ShiftJis,
}

enum Target<'a> {
    Folder(Folder<'a>),
    File(Buffered),
}

fn is_folder(args: &Args) -> bool {
    let output = &args.output;
    let is_new_name = !is_standard(output) && !output.exists() && output.extension().is_none();
    output.is_dir()
        || output.to_string_lossy().ends_with(is_separator)
        || (is_new_name && args.input.is_dir())
}

/// Prints what was doubtful in a game's file.
pub struct Warnings(u64);

impl Warnings {
    const SHOWN: u64 = 10;

    pub fn new() -> Self {
        Self(0)
    }

    pub fn of(record: &Record) -> Vec<Error> {
        record.warnings().iter().map(record::Warning::to_error).collect()
    }

    pub fn meet(&mut self, origin: Origin, warnings: Vec<Error>, progress: &Progress) {
        for warning in warnings {
            self.0 += 1;
            if self.0 <= Self::SHOWN {
                progress.say(format_args!("warning: {}", origin.name(warning)));
            }
        }
    }

    pub fn report(&self) {
        if self.0 > Self::SHOWN {
            say(format_args!("{} in all", counted(self.0, "warning")));
        }
    }
}

pub fn run(args: &Args, named: Format, format: record::Format) -> Outcome {
    let legacy_name = matches!(named, Format::Kif | Format::Ki2) && !is_standard(&args.output);
    let shift_jis = args.record.to_encoding.map_or(legacy_name, |e| e == OutputEncoding::ShiftJis);
    if shift_jis && format == record::Format::Jkf {
        return Err(Failure::usage("JKF is JSON, which is always UTF-8"));
    }
    let options = WriteOptions { shift_jis, old_csa: args.record.csa_v2 };
    let extension = named.name();

    let source = Source::open(&args.input, &args.record.encoding)?;
    let mut target = if is_folder(args) {
        Target::Folder(Folder::new(&args.input, &source, &args.output, &extension))
    } else {
        let inputs: Vec<&Path> = source.paths().collect();
        Target::File(Buffered::new(Output::create(&args.output, &inputs)?))
    };
    let progress = source.progress("converting");
    let (mut bad, mut warnings) = (BadItems::new(args.skip_bad), Warnings::new());
    let (mut games, mut losses, mut is_ascii) = (0, BTreeMap::new(), true);
    let work = |record: Record| {
        let (mut bytes, lost) = record.write(format, options)?;
        if named == Format::Sfen && record.main_moves().next().is_none() {
            bytes = format!("{}\n", sfen::write(record.start())).into_bytes();
        }
        Ok(((bytes, lost), Warnings::of(&record)))
    };
    let outcome = source.run(&progress, work, |origin, made: Result<_>| -> Outcome {
        let ((mut bytes, lost), doubts): ((Vec<u8>, Losses), _) = match made {
            Ok(made) => made,
            Err(error) => return Ok(bad.meet(origin.name(error), &progress)?),
        };
        warnings.meet(origin, doubts, &progress);
        lost.names().for_each(|name| *losses.entry(name).or_insert(0) += 1);
        is_ascii &= bytes.is_ascii();
        match &mut target {
            Target::Folder(folder) => folder.write(origin, &bytes)?,
            Target::File(output) => {
                if games > 0 {
                    format.continue_file(&mut bytes).map_err(|_| one_game_only(named, format))?;
                }
                output.write(&bytes)?;
            }
        }
        games += 1;
        Ok(())
    });
    drop(progress);
    if outcome.is_err() && games > 0 && matches!(target, Target::Folder(_)) {
        let (files, folder) = (counted(games, "file"), args.output.display());
        say(format_args!("note: {folder} keeps the {files} written before this failure"));
    }
    outcome?;
    require_a_game(games, &args.input)?;
    if let Target::File(output) = target {
        output.commit()?;
    }

    warnings.report();
    if !losses.is_empty() {
        let list =
            losses.iter().map(|(name, &count)| format!("{name} ({})", counted(count, "game")));
        let encoding = if shift_jis { " in Shift_JIS" } else { "" };
        let list = list.collect::<Vec<_>>().join("; ");
        say(format_args!("note: {}{encoding} cannot hold: {list}", format.name()));
    }
    if options.old_csa && !shift_jis && !is_ascii {
        say("note: CSA V2.2 cannot declare UTF-8, and most programs assume Shift_JIS; \
             --to-encoding shift_jis writes that");
    }
    bad.report("game");
    if args.input.is_dir() {
        let files = counted(source.paths().len() as u64, "file");
        say(format_args!("converted {} from {files}", counted(games, "game")));
    }
    Ok(())
}

/// Skipping every game is a failure, not an empty output.
pub fn require_a_game(good: u64, input: &Path) -> Result<()> {
    if good > 0 {
        return Ok(());
    }
    Err(Error::new(Status::NotFound, "there is no good game").context(Input::name_of(input)))
}

fn one_game_only(named: Format, format: record::Format) -> Failure {
    let (name, flag) = (format.name(), named.name());
    Failure::usage(format_args!(
        "a {name} file holds one game, and the input has more; name a folder: OUT/ --to {flag}"
    ))
}
