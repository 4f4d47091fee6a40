//! `rsshogi convert`

use crate::failure::{Failure, Outcome};
use crate::format::{Family, Format};
use crate::from::FromOption;
use crate::request::Files;
use crate::{book, feen, record, training};

/// Converts a file to another format, and says what that format cannot hold
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    from: FromOption,
    /// The format of the output, whatever its extension
    #[arg(long, value_name = "FORMAT", ignore_case = true, hide_possible_values = true)]
    to: Option<Format>,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    training: training::options::Options,
    #[command(flatten)]
    record: record::options::Options,
    #[command(flatten)]
    feen: feen::Options,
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

/// Of the options that were given and have no effect on this conversion, the first.
fn idle_option(args: &Args, from: Format, to: Format) -> Option<&'static str> {
    let idle =
        args.training.idle(from, to).chain(args.record.idle(from, to)).chain(args.feen.idle(from));
    idle.min_by_key(|name| {
        std::env::args_os().position(|word| word.as_encoded_bytes().starts_with(name.as_bytes()))
    })
}

pub fn run(args: &Args) -> Outcome {
    let Args { files, training, record, .. } = args;
    let to = Format::choose(args.to, "--to", &files.output)?;
    let from = match args.from.of(&files.input) {
        // Records and books tell their format by their content.
        Err(_) if matches!(to.family(), Family::Record(_) | Family::Book(_)) => to,
        from => from?,
    };
    if let Some(option) = idle_option(args, from, to) {
        let (from, to) = (from.name(), to.name());
        return Err(Failure::usage(format_args!("{option} has no effect from {from} to {to}")));
    }
    match (from.family(), to.family()) {
        (Family::Record(_), Family::Record(format)) => record::convert::run(
            files,
            &record.encoding,
            record.writing(&files.output, to, format)?,
        ),
        (Family::Record(_), Family::Training(to)) => {
            let recipe = training.recipe(to, record.skip_unscored)?;
            record::to_training::run(files, &record.encoding, &recipe)
        }
        (Family::Training(from), Family::Training(to)) => {
            let options = training.reading(from, args.from.is_given(), files.skip_bad, to)?;
            training::convert::run(files, options, to)
        }
        (Family::Record(_), Family::Feen) => feen::convert_to(files, &record.encoding),
        (Family::Feen, _) => feen::convert_from(files, args.feen.hands(), to),
        (Family::Book(_), Family::Book(to)) => book::files::convert(files, to),
        _ => Err(Failure::usage(format_args!("{} does not convert to {}", from.name(), to.name()))),
    }
}
