//! What `convert` and `show` ask of every family of formats.

use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Files {
    /// The file to read, a folder of game records, or - for standard input
    #[arg(value_name = "IN")]
    pub input: PathBuf,
    /// The file to write, a folder/ for one record file a game, or - for standard output
    #[arg(value_name = "OUT")]
    pub output: PathBuf,
    /// Leave out bad records and games, and report how many
    #[arg(long)]
    pub skip_bad: bool,
}

#[derive(clap::Args)]
pub struct Excerpt {
    /// The file to read, or - for standard input
    pub file: PathBuf,
    /// The first record, game or line to show, counted from 1 as `check` counts
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    pub start: u64,
    /// How many to show
    #[arg(long, short = 'n', value_name = "N", default_value_t = 10)]
    pub count: u64,
}

/// The options that were given, of some that have no effect unless `applies`.
pub fn idle<const N: usize>(
    applies: bool,
    options: [(&'static str, bool); N],
) -> impl Iterator<Item = &'static str> {
    options.into_iter().filter(move |&(_, is_given)| is_given && !applies).map(|(name, _)| name)
}
