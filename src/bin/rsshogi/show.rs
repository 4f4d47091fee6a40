//! `rsshogi show`

use crate::format::Family;
use crate::from::FromOption;
use crate::{Excerpt, Failure, Outcome};
use crate::{book, feen, record, training};

/// Prints records, games, FEEN positions or book entries as text
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    from: FromOption,
    #[command(flatten)]
    excerpt: Excerpt,
    #[command(flatten)]
    record: record::show::Options,
    #[command(flatten)]
    move_field: training::options::MoveField,
}

pub fn run(args: &Args) -> Outcome {
    let excerpt = &args.excerpt;
    match args.from.of(&excerpt.file)?.family() {
        Family::Record(_) => record::show::run(excerpt, &args.record),
        _ if args.record.are_used() => {
            Err(Failure::usage("--ply, --svg and --western are for game records"))
        }
        Family::Training(format) => {
            training::show::run(excerpt, args.from.claim(format), args.move_field.feed())
        }
        Family::Feen => feen::show(excerpt),
        Family::Book(_) => book::inspect::show(excerpt),
    }
}
