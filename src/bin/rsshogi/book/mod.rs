//! Opening books: `rsshogi book`, and their part in the other subcommands.

pub mod files;
pub mod probe;

use std::fmt::Write;
use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::Arc;

use rsshogi_core::book::{Book, BookMove, Bound, Entry, Score, Storage};
use rsshogi_core::support::{Error, Result};
use rsshogi_core::types::Move;

use crate::input::{Input, is_standard};
use crate::output::printable;

/// A book is read by position, so a pipe is first copied to a temporary file.
fn open(path: &Path, indexed: bool) -> Result<Arc<Book>> {
    let mut input = Input::open(path)?;
    let file = match input.size {
        Some(_) if !is_standard(path) => File::open(path),
        _ => {
            tempfile::tempfile().and_then(|mut file| io::copy(&mut input, &mut file).map(|_| file))
        }
    };
    let book = file.map_err(Error::from).and_then(|file| Book::open(Storage::file(file)?, indexed));
    book.map_err(|error| input.error(error))
}

/// A line for each move: the move, what is known of it, and its comment.
fn describe_moves(entry: &Entry) -> impl Iterator<Item = String> {
    entry.moves.iter().map(|line| {
        let BookMove { mv, reply, score, depth, count, comment } = line;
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
            ("#", (!comment.is_empty()).then(|| printable(comment))),
        ];
        let mut text = mv.to_string();
        for (name, value) in fields {
            let _ = value.map(|value| write!(text, " {name} {value}"));
        }
        text
    })
}
