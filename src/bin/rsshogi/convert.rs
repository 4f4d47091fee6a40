//! `rsshogi convert`

use std::path::PathBuf;

use rsshogi_core::dataset::{Content, Feed, Filter, Job, Source, Wanted};
use rsshogi_core::notation::usi_position;
use rsshogi_core::support::Result;
use rsshogi_core::support::compression::has_extension;
use rsshogi_core::training::game::Game;

use crate::format::{Family, Format};
use crate::from::FromOption;
use crate::training::watcher::{report, watched};
use crate::{Failure, Files, Outcome, Output, counted, idle, say};
use crate::{book, feen, record, training};

/// Converts files to another format, and says what that format cannot hold
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = "rsshogi convert [OPTIONS] <IN>... <OUT>")]
pub struct Args {
    /// The files and folders to read, and last the file to write or a folder/ for one record file a game
    #[arg(value_name = "IN... OUT", required = true)]
    paths: Vec<PathBuf>,
    /// The output, in place of the last path
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    from: FromOption,
    /// The format of the output, whatever its extension
    #[arg(long, value_name = "FORMAT", ignore_case = true, hide_possible_values = true)]
    to: Option<Format>,
    /// Leave out bad records and games, and report how many
    #[arg(long)]
    skip_bad: bool,
    #[command(flatten)]
    training: training::options::Options,
    #[command(flatten)]
    record: record::options::Options,
    #[command(flatten)]
    feen: feen::Options,
    #[command(flatten)]
    book: book::convert::Options,
}

const EXAMPLES: &str = "\
Examples:
  rsshogi convert teacher.psv teacher.hcpe
  rsshogi convert games.pack quiet.psv --skip-in-check --skip-captures --min-score -3000 --max-score 3000
  rsshogi convert teacher.psv - --to jsonl | head
  rsshogi convert game.kif game.csa
  rsshogi convert floodgate/ 2025.7z teacher.hcpe3.zst --min-rating 3500 --min-length 50 --skip-bad
  rsshogi convert selfplay.hcpe3 games/ --to kif
  rsshogi convert positions.sfen positions.feen
  rsshogi convert standard_book.db standard_book.ybb
  rsshogi convert floodgate/ opening.db --max-ply 40 --min-count 3 --winner-only --min-rating 3500";

impl Args {
    fn files(&self) -> Outcome<Files> {
        let mut inputs = self.paths.clone();
        let output = self.output.clone().or_else(|| inputs.pop()).filter(|_| !inputs.is_empty());
        let output = output.ok_or_else(|| Failure::usage("name an input and an output"))?;
        // `convert *.psv` must not replace the last of them.
        if let (None, [_, .., last]) = (&self.output, &inputs[..])
            && output.is_file()
            && Format::of_path(last) == Format::of_path(&output)
        {
            let output = output.display();
            return Err(Failure::usage(format_args!(
                "{output} exists and looks like one more input; pass -o to replace it"
            )));
        }
        Ok(Files { inputs, output, skip_bad: self.skip_bad })
    }

    /// Refuses the first option that was given and has no effect. `from` has the format of each input.
    fn refuse_idle(&self, from: &[Format], to: Format) -> Outcome {
        let (reads_records, reads_training) =
            (from.iter().any(|from| from.is_record()), from.iter().any(|from| from.is_training()));
        let is_fed = (reads_records || reads_training) && to != Format::Feen;
        let idle = idle(is_fed && reads_training, self.training.for_reading())
            .chain(idle(
                is_fed && (reads_training || !to.is_record()),
                self.training.for_positions(),
            ))
            .chain(idle(is_fed, self.training.for_games()))
            .chain(idle(reads_records, [("--encoding", self.training.encoding.encoding.is_some())]))
            .chain(self.record.idle(is_fed, to))
            .chain(self.feen.idle(from[0]))
            .chain(self.book.idle(is_fed, from[0].is_book(), to.is_book()));
        let place = |name: &&str| {
            std::env::args_os()
                .position(|word| word.as_encoded_bytes().starts_with(name.as_bytes()))
        };
        idle.min_by_key(place).map_or(Ok(()), |option| {
            Err(Failure::usage(format_args!(
                "{option} has no effect from {} to {}",
                from[0].name(),
                to.name()
            )))
        })
    }
}

pub fn run(args: &Args) -> Outcome {
    let files = &args.files()?;
    let to = Format::choose(args.to, "--to", &files.output)?;
    // Records and books tell their format by their content.
    let tells = to.is_record() || to.is_book();
    let from = files.inputs.iter().map(|path| match args.from.of(path) {
        Err(_) if tells && !path.is_dir() => Ok(to),
        from => from,
    });
    let from = from.collect::<Outcome<Vec<_>>>()?;
    // `.bin` is PSV, which no book becomes.
    let is_book = from.iter().all(|from| from.is_book());
    let to = if is_book && args.to.is_none() && has_extension(&files.output, &["bin"]) {
        Format::Apery
    } else {
        to
    };
    args.refuse_idle(&from, to)?;
    let feed = || {
        let mut sources = Vec::new();
        for (path, from) in files.inputs.iter().zip(&from) {
            match from.is_record() && !path.is_dir() {
                true => sources.push(Source::new(path, Content::Records, false)?),
                false => sources.extend(args.from.sources(&[path], Wanted::RecordsFirst)?),
            }
        }
        args.training.feed(sources, files.skip_bad)
    };
    let all = |test: fn(Family) -> bool| from.iter().all(|from| test(from.family()));
    let is_fed = all(|from| matches!(from, Family::Record(_) | Family::Training(_)));
    match to.family() {
        Family::Training(to) if is_fed => to_training(&feed()?, files, to),
        Family::Record(kind) if is_fed => match feed()? {
            feed if feed.choice.balanced && matches!(to, Format::Sfen | Format::Usi) => {
                to_openings(&feed, files, to)
            }
            feed if to == Format::Sfen && !feed.has_records() => to_sfen(&feed, files),
            feed => record::convert::run(&feed, files, &args.record, to, kind),
        },
        Family::Feen if all(|from| matches!(from, Family::Record(_))) => {
            feen::convert_to(files, &args.training.encoding)
        }
        _ if all(|from| from == Family::Feen) => feen::convert_from(files, args.feen.hands(), to),
        Family::Book(to) if is_fed => book::convert::from_games(&feed()?, files, &args.book, to),
        Family::Book(to) if is_book => {
            book::convert::merge(&args.from.books(&files.inputs)?, files, &args.book, to)
        }
        _ if is_book && to == Format::Sfen => {
            book::convert::to_sfen(&args.from.books(&files.inputs)?, files, &args.book)
        }
        _ => {
            let mut names: Vec<_> = from.iter().map(|from| from.name()).collect();
            names.dedup();
            Err(Failure::usage(format_args!(
                "{} does not convert to {}",
                names.join(" with "),
                to.name()
            )))
        }
    }
}

fn to_training(feed: &Feed, files: &Files, to: rsshogi_core::training::Format) -> Outcome {
    let (tally, _) =
        training::job::write("converting", feed, Job::Convert, &[&files.output], &[to])?;
    if feed.has_records() {
        say(format_args!(
            "wrote {} of {}",
            counted(tally.kept, "position"),
            counted(tally.games, "game")
        ));
    } else if feed.filter != Filter::ALL {
        say(format_args!("kept {} of {}", tally.kept, counted(tally.positions, "position")));
    }
    Ok(())
}

fn to_sfen(feed: &Feed, files: &Files) -> Outcome {
    let mut output = Output::create(&files.output, feed.sources.iter().map(|source| &source.path))?;
    let tally =
        watched("converting", feed, |watch| feed.sfens(watch, |sfen| output.write_line(sfen)))?;
    output.commit()?;
    report(feed, &tally, &[]);
    say(format_args!(
        "wrote {}, without moves, scores or results",
        counted(tally.kept, "position")
    ));
    Ok(())
}

/// Engines' files of start positions have no `position` before each.
fn to_openings(feed: &Feed, files: &Files, to: Format) -> Outcome {
    let mut output = Output::create(&files.output, feed.sources.iter().map(|source| &source.path))?;
    let line = |game: &Game| -> Result<_> {
        Ok(usi_position::write(&game.start, game.plies.iter().map(|ply| ply.mv))?)
    };
    let unwanted = if to == Format::Sfen { "position " } else { "" };
    let write = |line: String| output.write_line(line.strip_prefix(unwanted).unwrap_or(&line));
    let tally = watched("converting", feed, |watch| feed.games(watch, line, write))?;
    output.commit()?;
    report(feed, &tally, &[]);
    say(format_args!("wrote {}", counted(tally.games, "opening")));
    Ok(())
}
