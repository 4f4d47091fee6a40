//! The `rsshogi` command: arguments, progress and printing. One file a subcommand.

mod failure;
mod format;
mod from;
mod interrupt;
mod memory;
mod output;
mod progress;
mod report;
mod request;

mod check;
mod convert;
mod dedup;
mod mate;
mod perft;
mod show;
mod shuffle;
mod split;
mod stats;

mod book;
mod feen;
mod record;
mod training;

use std::ffi::OsString;

use clap::{Parser, Subcommand};
use rsshogi_core::support::{Escaped, Input, is_standard};

// What every subcommand works with.
use failure::{Failure, Outcome, is_closed_pipe};
use output::{Output, print_line, printable};
use progress::{BadItems, Progress, counted, say};
use report::Report;
use request::{Excerpt, Files, has_only, idle};

/// Converts, checks and prepares shogi data.
#[derive(Parser)]
#[command(name = "rsshogi", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Threads to use; only the lines of `mate` depend on it [default: all cores; for `mate`, 1]
    #[arg(long, global = true, value_name = "N", display_order = 100)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

const AFTER_HELP: &str = "\
Formats come from the file extensions, or from --from and --to. `-` is standard input or output.
A name may end in .zst, .gz or .xz, and an input may be a folder, or a tar, zip or 7z of game records.
Exit status: 0 success, 1 bad data or I/O failure, 2 wrong usage.";

#[derive(Subcommand)]
enum Command {
    Convert(convert::Args),
    Check(check::Args),
    Show(show::Args),
    Stats(stats::Args),
    Shuffle(shuffle::Args),
    Sample(shuffle::SampleArgs),
    Split(split::Args),
    Dedup(dedup::Args),
    Book(book::probe::Args),
    Mate(mate::Args),
    Perft(perft::Args),
}

fn run(cli: Cli) -> Outcome {
    rayon::ThreadPoolBuilder::new()
        .num_threads(cli.threads.map_or(0, usize::from))
        .build_global()
        .map_err(|cause| Failure::usage(format_args!("{cause}; pass a smaller --threads")))?;
    match cli.command {
        Command::Convert(args) => convert::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Stats(args) => stats::run(&args),
        Command::Shuffle(args) => shuffle::run(&args, None),
        Command::Sample(args) => shuffle::run(&args.shuffle, Some(args.count)),
        Command::Split(args) => split::run(&args),
        Command::Dedup(args) => dedup::run(&args),
        Command::Book(args) => book::probe::run(&args),
        Command::Mate(args) => mate::run(&args, cli.threads.map_or(1, usize::from)),
        Command::Perft(args) => perft::run(&args),
    }
}

/// A usage error quotes the arguments, which a wildcard may have filled with anyone's file names.
fn parse_arguments(words: &[OsString]) -> Cli {
    Cli::try_parse_from(words).unwrap_or_else(|error| {
        let escaped = words.iter().map(|word| Escaped::line(word.display()).to_string());
        Cli::try_parse_from(escaped).err().unwrap_or(error).exit()
    })
}

/// Runs a command line, once in a process, and returns the exit status.
pub fn main(words: &[OsString]) -> u8 {
    run(parse_arguments(words)).map_or_else(Failure::report, |()| 0)
}
