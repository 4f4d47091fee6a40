//! `rsshogi convert`

use std::path::PathBuf;

use clap::parser::ValueSource;
use clap::{ArgMatches, Id};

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
  rsshogi convert games.pack quiet.psv --skip-in-check --skip-captures --min-score -3000 --max-score 3000
  rsshogi convert teacher.psv - --to jsonl | head
  rsshogi convert game.kif game.csa
  rsshogi convert floodgate/ teacher.hcpe3 --skip-bad
  rsshogi convert positions.sfen positions.feen
  rsshogi convert standard_book.db standard_book.ybb";

/// Whether an option, by the name of its field, has any effect on a conversion.
fn applies(option: &str, from: Format, to: Format) -> bool {
    let from_record = matches!(from.family(), Family::Record(_));
    let to_training = matches!(to.family(), Family::Training(_));
    match option {
        "encoding" => from_record,
        "to_encoding" => from_record && matches!(to.family(), Family::Record(_)),
        "csa_v2" => to == Format::Csa,
        "skip_unscored" => from_record && to_training,
        "repair_hands" => from == Format::Feen,
        "repair_results" | "shard" | "ignore_move_field" => !from_record && to_training,
        "check_rules" | "min_score" | "max_score" | "min_ply" | "max_ply" | "skip_in_check"
        | "skip_captures" | "dlshogi_filter" => to_training,
        _ => true,
    }
}

pub fn run(args: &Args, matches: &ArgMatches) -> Outcome {
    let to = Format::choose(args.to, "--to", &args.output)?;
    let from = match args.from.of(&args.input) {
        // Records and books tell their format by their content.
        Err(_) if matches!(to.family(), Family::Record(_) | Family::Book(_)) => to,
        from => from?,
    };
    let is_given = |id: &&str| matches.value_source(id) == Some(ValueSource::CommandLine);
    if let Some(id) =
        matches.ids().map(Id::as_str).filter(is_given).find(|id| !applies(id, from, to))
    {
        let (option, from, to) = (id.replace('_', "-"), from.name(), to.name());
        return Err(Failure::usage(format_args!("--{option} has no effect from {from} to {to}")));
    }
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
