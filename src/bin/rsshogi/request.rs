//! What `convert` and `show` ask of every family of formats.

use std::fmt::Display;
use std::path::PathBuf;

use rsshogi_core::support::{Error, Status};

use crate::failure::Failure;
use crate::progress::counted;

pub struct Files {
    pub inputs: Vec<PathBuf>,
    pub output: PathBuf,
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

/// For an [`Excerpt`] that starts beyond the end of its file.
pub fn has_only(name: impl Display, count: u64, noun: &str) -> Failure {
    Error::new(Status::NotFound, format!("{name}: it has only {}", counted(count, noun))).into()
}

/// The options that were given, of some that have no effect unless `applies`.
pub fn idle(
    applies: bool,
    options: impl IntoIterator<Item = (&'static str, bool)>,
) -> impl Iterator<Item = &'static str> {
    options.into_iter().filter(move |&(_, is_given)| is_given && !applies).map(|(name, _)| name)
}
