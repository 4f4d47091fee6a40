//! Opening books: `rsshogi book`, and their part in the other subcommands.

pub mod convert;
pub mod inspect;
pub mod probe;
mod read;
pub mod stats;

use std::fmt::Write;
use std::path::Path;
use std::sync::Arc;

use rsshogi_core::book::{Analysis, Book, BookMove, Bound, Entry, Format, MARKS, Score, Storage};
use rsshogi_core::support::Result;
use rsshogi_core::types::Move;

use crate::{Input, printable};

/// A book is read by position, so a pipe is first copied to a temporary file.
fn open(path: &Path, indexed: bool) -> Result<Arc<Book>> {
    let storage = match Input::size_of(path)? {
        Some(_) => Storage::open(path),
        None => Storage::copy_of(Input::open_named(path)?),
    };
    storage
        .and_then(|storage| Book::open(storage, indexed))
        .map_err(|error| error.context(Input::name_of(path)))
}

/// With the remedy that the command has.
fn doubts(book: &Book, unreached: u64) -> impl Iterator<Item = String> {
    let remedy =
        if book.format() == Format::Apery { "; convert --root follows other starts" } else { "" };
    book.doubts(unreached).map(move |doubt| doubt + remedy)
}

/// A line for an SBK's games, and one for each analysis.
fn describe_position(entry: &Entry) -> impl Iterator<Item = String> {
    let [games, black, white] = entry.games;
    let games =
        (entry.games != [0; 3]).then(|| format!("games {games} black {black} white {white}"));
    games.into_iter().chain(entry.analyses.iter().map(
        |Analysis { score, depth, nodes, variation, engine, .. }| {
            printable(
                format!("analysis score {score} depth {depth} nodes {nodes} {variation} {engine}")
                    .trim_end(),
            )
        },
    ))
}

/// A line for each move: the move, what is known of it, and its comment.
fn describe_moves(entry: &Entry) -> impl Iterator<Item = String> {
    entry.moves.iter().map(|line| {
        let BookMove { mv, reply, score, depth, count, mark, comment } = line;
        let (score, bound) = match *score {
            Score::Unknown => (None, Bound::Exact),
            Score::Centipawns(value, bound) => (Some(value.to_string()), bound),
            Score::Mate(plies, bound) => (Some(format!("mate {plies}")), bound),
            Score::Decided(sign) => {
                (Some(format!("mate {}", if sign > 0 { '+' } else { '-' })), Bound::Exact)
            }
        };
        let bound = ["", " lowerbound", " upperbound"][bound as usize];
        let fields = [
            ("reply", (*reply != Move::NONE).then(|| reply.to_string())),
            ("score", score.map(|score| score + bound)),
            ("depth", depth.map(|depth| depth.to_string())),
            ("count", count.map(|count| count.to_string())),
            ("mark", MARKS.get(usize::from(*mark).wrapping_sub(1)).map(ToString::to_string)),
            ("#", (!comment.is_empty()).then(|| printable(comment))),
        ];
        let mut text = mv.to_string();
        for (name, value) in fields {
            let _ = value.map(|value| write!(text, " {name} {value}"));
        }
        text
    })
}
