//! `rsshogi convert`

use std::path::PathBuf;

use crate::failure::Outcome;
use crate::format::{Family, Format, FromOption};
use crate::training;

/// Converts a file to another format, and says what that format cannot hold
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to read, or - for standard input
    #[arg(value_name = "IN")]
    pub input: PathBuf,
    /// The file to write, or - for standard output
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
}

const EXAMPLES: &str = "\
Examples:
  rsshogi convert teacher.psv teacher.hcpe
  rsshogi convert games.pack quiet.psv --skip-in-check --skip-captures --max-score 3000
  rsshogi convert teacher.psv - --to jsonl | head";

pub fn run(args: &Args) -> Outcome {
    let from = args.from.of(&args.input)?;
    let to = Format::choose(args.to, "--to", &args.output)?;
    match (from.family(), to.family()) {
        (Family::Training(from), Family::Training(to)) => training::convert::run(args, from, to),
    }
}
