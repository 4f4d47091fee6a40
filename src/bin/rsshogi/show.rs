//! `rsshogi show`

use std::path::PathBuf;

use crate::failure::{Failure, Outcome};
use crate::format::{Family, FromOption};
use crate::{book, feen, record, training};

/// Prints records, games, FEEN positions or book entries as text
#[derive(clap::Args)]
pub struct Args {
    /// The file to read, or - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub from: FromOption,
    /// The first record, game or line to show, counted from 1 as `check` counts
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    pub start: u64,
    /// How many to show
    #[arg(long, short = 'n', value_name = "N", default_value_t = 10)]
    pub count: u64,
    #[command(flatten)]
    pub record: record::show::Options,
    #[command(flatten)]
    pub move_field: training::source::MoveField,
}

pub fn run(args: &Args) -> Outcome {
    match args.from.of(&args.file)?.family() {
        Family::Record(_) => record::show::run(args),
        _ if args.record.are_used() => Err(Failure::usage("--ply and --svg are for game records")),
        Family::Training(format) => training::show::run(args, format),
        Family::Feen => feen::show(args),
        Family::Book(_) => book::files::show(args),
    }
}
