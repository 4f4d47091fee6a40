//! `rsshogi book`

use std::path::PathBuf;

use rsshogi_core::board::Board;
use rsshogi_core::book::{Book, Entry, Lookup};
use rsshogi_core::notation::usi_position;
use rsshogi_core::support::{Result, Status};

use super::{describe_moves, open};
use crate::{Input, Outcome, is_standard, print_line, printable, say};

/// Prints a book's legal moves for a position, one a line
#[derive(clap::Args)]
pub struct Args {
    /// A DB2016, YBB, NativeBook, SBK or Apery file, or - for standard input
    book: PathBuf,
    /// The position: an SFEN, or a USI line such as "startpos moves 7g7f"
    #[arg(long)]
    sfen: String,
    /// If the position is absent, try it with the sides swapped
    #[arg(long)]
    flip: bool,
    /// Print nothing if the book has the position only under another move number
    #[arg(long)]
    match_move_number: bool,
    /// Read all of a DB2016 file, so that it need not be sorted
    #[arg(long)]
    index: bool,
}

fn find(args: &Args, book: &Book, board: &Board) -> Result<Option<Entry>> {
    let lookup = Lookup { flip: args.flip, ignore_move_number: false, comments: true };
    let found = book.look_up(board, lookup)?;
    if found.is_some() || args.match_move_number {
        return Ok(found);
    }
    let found = book.look_up(board, Lookup { ignore_move_number: true, ..lookup })?;
    Ok(found.inspect(|entry| {
        say(format_args!("note: the book has this position at move {}", entry.move_number()));
    }))
}

pub fn run(args: &Args) -> Outcome {
    let board =
        usi_position::parse(args.sfen.as_bytes()).map_err(|error| error.context("--sfen"))?;
    let search = |indexed| {
        let book = open(&args.book, indexed)?;
        find(args, &book, &board).map_err(|error| error.context(Input::name_of(&args.book)))
    };
    // Standard input is read whole anyway, and cannot be read again.
    let found = match search(args.index || is_standard(&args.book)) {
        Err(error) if error.status() == Status::Unsorted && args.book.is_file() => {
            say(format_args!("note: {error}; reading the whole file"));
            search(true)
        }
        found => found,
    };
    let Some(entry) = found? else { return Ok(()) };
    if !entry.comment.is_empty() {
        say(format_args!("# {}", printable(&entry.comment)));
    }
    Ok(describe_moves(&entry).try_for_each(print_line)?)
}
