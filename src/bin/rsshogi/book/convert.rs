//! `convert` to and from books.

use std::path::PathBuf;

use rsshogi_core::board::Board;
use rsshogi_core::book::{self, Entry, Format, Tallying, Writer};
use rsshogi_core::dataset::Feed;
use rsshogi_core::notation::{sfen, usi_position};
use rsshogi_core::support::Result;

use super::read::{Sink, read_all};
use crate::memory::Room;
use crate::training::watcher::{report, watched};
use crate::{Files, Outcome, Output, Progress, counted, idle, say};

#[derive(clap::Args)]
#[group(id = "book")]
#[command(next_help_heading = "Books")]
pub struct Options {
    /// From games: keep the moves that were played at least this often
    #[arg(long, value_name = "N")]
    min_count: Option<u64>,
    /// From games: count only the moves of the player who won
    #[arg(long)]
    winner_only: bool,
    /// Follow an Apery book from this SFEN or USI line too, besides the initial position
    #[arg(long, value_name = "SFEN")]
    root: Vec<String>,
    #[command(flatten)]
    room: Room,
}

impl Options {
    pub fn idle(
        &self,
        from_games: bool,
        from_books: bool,
        to_book: bool,
    ) -> impl Iterator<Item = &'static str> {
        idle(
            from_games && to_book,
            [("--min-count", self.min_count.is_some()), ("--winner-only", self.winner_only)],
        )
        .chain(idle(from_books, [("--root", !self.root.is_empty())]))
        .chain(idle(
            to_book,
            [
                ("--memory", self.room.memory.is_some()),
                ("--temp-dir", self.room.temp_dir.is_some()),
            ],
        ))
    }

    fn roots(&self) -> Result<Vec<Board>> {
        let boards = self.root.iter().map(|line| usi_position::parse(line.as_bytes()));
        boards.collect::<Result<_>>().map_err(|error| error.context("--root"))
    }
}

fn finish(writer: Writer, mut output: Output) -> Outcome {
    let (progress, format) = (Progress::new("writing", None), writer.format());
    let losses = writer.finish(|bytes| {
        progress.advance(bytes.len() as u64);
        output.write(bytes)
    })?;
    output.commit()?;
    drop(progress);
    losses.notes(format).for_each(|note| say(format_args!("note: {note}")));
    Ok(())
}

pub fn merge(books: &[PathBuf], files: &Files, options: &Options, to: Format) -> Outcome {
    let output = Output::create(&files.output, books)?;
    let mut writer = match options.room.memory {
        Some(_) => Writer::within(to, options.room.workspace(&output, 1)),
        None => Writer::new(to, options.room.workspace(&output, 1).folder),
    };
    let sink = Sink::Book(&mut writer);
    writer.metadata = read_all(books, &options.roots()?, files.skip_bad, sink)?.metadata;
    finish(writer, output)
}

pub fn from_games(feed: &Feed, files: &Files, options: &Options, to: Format) -> Outcome {
    let output = Output::create(&files.output, feed.sources.iter().map(|source| &source.path))?;
    let rules =
        Tallying { min_count: options.min_count.unwrap_or(1), winner_only: options.winner_only };
    // Two sorts, and the games that are being read.
    let workspace = options.room.workspace(&output, 3);
    let mut writer = Writer::within(to, workspace.clone());
    let (tally, [positions, moves]) = watched("reading", feed, |watch| {
        book::from_games(feed, rules, workspace, &mut writer, watch)
    })?;
    finish(writer, output)?;
    report(feed, &tally, &[]);
    say(format_args!(
        "wrote {} with {}, from {}",
        counted(positions, "position"),
        counted(moves, "move"),
        counted(tally.games, "game")
    ));
    Ok(())
}

pub fn to_sfen(books: &[PathBuf], files: &Files, options: &Options) -> Outcome {
    let mut output = Output::create(&files.output, books)?;
    let mut write = |entry: &Entry| output.write_line(sfen::write(&entry.position).as_str());
    read_all(books, &options.roots()?, files.skip_bad, Sink::Each(&mut write))?;
    output.commit()?;
    say("note: SFEN cannot hold: a book's moves and comments");
    Ok(())
}
