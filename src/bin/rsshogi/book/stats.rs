//! `stats` of books.

use std::path::PathBuf;

use rsshogi_core::book::{Entry, Metadata, Stats};
use rsshogi_core::types::Color;
use serde_json::json;

use super::read::{Sink, read_all};
use crate::stats::{histogram, share};
use crate::{Outcome, print_line, printable};

pub fn run(books: &[PathBuf], skip_bad: bool, as_json: bool) -> Outcome {
    let mut stats = Stats::default();
    let mut add = |entry: &Entry| {
        stats.add(entry);
        Ok(())
    };
    let read = read_all(books, &[], skip_bad, Sink::Each(&mut add))?;
    let mut formats: Vec<_> = read.formats.iter().map(ToString::to_string).collect();
    formats.dedup();
    let (Metadata { title, author, description, .. }, format) =
        (&read.metadata, &formats.join(", "));
    let texts =
        [("format", format), ("title", title), ("author", author), ("description", description)];
    let positions = stats.to_move.iter().sum();
    let counts = [
        ("positions", positions),
        ("unreached", read.unreached),
        ("moves", stats.moves),
        ("replies", stats.replies),
        ("comments", stats.comments),
        ("counts", stats.counts),
    ];
    let summaries = [
        ("score", stats.scores.summary()),
        ("depth", stats.depths.summary()),
        ("ply", stats.move_numbers.summary()),
    ];
    if as_json {
        let to_move = (
            "to_move",
            json!({ "black": stats.to_move[Color::Black], "white": stats.to_move[Color::White] }),
        );
        let fields = texts
            .map(|(key, text)| (key, json!(text)))
            .into_iter()
            .chain(counts.map(|(key, count)| (key, json!(count))));
        let fields =
            fields.chain([to_move]).chain(summaries.map(|(key, summary)| (key, json!(summary))));
        return Ok(print_line(fields.collect::<serde_json::Value>())?);
    }
    let texts = texts.into_iter().filter(|(_, text)| !text.is_empty());
    let mut lines: Vec<_> =
        texts.map(|(name, text)| format!("{name:<18}{:>14}", printable(text))).collect();
    for (name, count) in counts {
        lines.push(format!("{name:<18}{count:>14}"));
        let sides = Color::ALL.into_iter().filter(|_| name == "positions");
        lines.extend(
            sides.map(|side| share(&format!("{side} to move"), stats.to_move[side], positions)),
        );
    }
    lines.extend(
        summaries.into_iter().filter_map(|(name, summary)| Some(histogram(name, summary?))),
    );
    Ok(print_line(lines.join("\n"))?)
}
