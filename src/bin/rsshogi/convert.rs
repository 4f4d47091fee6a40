//! `rsshogi convert`

use std::path::PathBuf;

use crate::failure::{Failure, Outcome};
use crate::format::{Family, Format, FromOption};
use crate::{book, feen, record, training};

/// Converts a file to another format, and says what that format cannot hold
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to read, a folder of game records, or - for standard input
    #[arg(value_name = "IN")]
    pub input: PathBuf,
    /// The file to write, a folder/ for one record file a game, or - for standard output
    #[arg(value_name = "OUT")]
    pub output: PathBuf,
    #[command(flatten)]
    pub from: FromOption,
    /// The format of the output, whatever its extension
    #[arg(long, value_name = "FORMAT", ignore_case = true, hide_possible_values = true)]
    pub to: Option<Format>,
    /// Leave out bad records and games, and report how many
    #[arg(long)]
    pub skip_bad: bool,
    #[command(flatten)]
    pub training: training::convert::Options,
    #[command(flatten)]
    pub record: record::convert::Options,
    #[command(flatten)]
    pub feen: feen::Options,
}

const EXAMPLES: &str = "\
Examples:
  rsshogi convert teacher.psv teacher.hcpe
  rsshogi convert games.pack quiet.psv --skip-in-check --skip-captures --max-score 3000
  rsshogi convert teacher.psv - --to jsonl | head
  rsshogi convert game.kif game.csa
  rsshogi convert floodgate/ teacher.hcpe3 --skip-bad
  rsshogi convert positions.sfen positions.feen
  rsshogi convert standard_book.db standard_book.ybb";

pub fn run(args: &Args) -> Outcome {
    let to = Format::choose(args.to, "--to", &args.output)?;
    let from = match args.from.of(&args.input) {
        // Records and books tell their format by their content.
        Err(_) if matches!(to.family(), Family::Record(_) | Family::Book(_)) => to,
        from => from?,
    };
    match (from.family(), to.family()) {
        (Family::Record(_), Family::Record(format)) => record::convert::run(args, to, format),
        (Family::Record(_), Family::Training(to)) => record::to_training::run(args, to),
        (Family::Training(from), Family::Training(to)) => training::convert::run(args, from, to),
        (Family::Record(_), Family::Feen) => feen::convert_to(args),
        (Family::Feen, _) => feen::convert_from(args, to),
        (Family::Book(_), Family::Book(to)) => book::files::convert(args, to),
        _ => Err(Failure::usage(format_args!("{} does not convert to {}", from.name(), to.name()))),
    }
}
