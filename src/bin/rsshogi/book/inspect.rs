//! `check` and `show` of books.

use std::path::Path;

use rsshogi_core::book::Entries;
use rsshogi_core::notation::sfen;
use rsshogi_core::support::{Error, Result};

use super::{describe_moves, describe_position, doubts, open};
use crate::{
    Excerpt, Input, Outcome, Progress, Report, counted, has_only, print_line, printable, say,
};

pub fn check(path: &Path, report: &mut Report) -> Result<String> {
    let name = Input::name_of(path);
    let book = match open(path, false) {
        Err(error) if error.is_skippable() => {
            report.add(error);
            return Ok("it cannot be opened".into());
        }
        book => book?,
    };
    let progress = Progress::over("checking", &[path])?;
    let add = |fault: Error| {
        let fault = fault.context(&name);
        if !fault.is_skippable() {
            return Err(fault);
        }
        report.add(fault);
        Ok(())
    };
    let summary = book.check(|offset| progress.reach(offset), add)?;
    drop(progress);
    doubts(&book, summary.unreached)
        .for_each(|doubt| say(format_args!("warning: {name}: {doubt}")));
    if summary.repeats > 0 {
        let repeats = counted(summary.repeats, "repeated position");
        say(format_args!("warning: {name}: {repeats}; `rsshogi convert` merges them"));
    }
    let (positions, moves) =
        (counted(summary.positions, "good position"), counted(summary.moves, "move"));
    Ok(format!("{positions}, {moves}, {}", book.format()))
}

pub fn show(excerpt: &Excerpt) -> Outcome {
    let (book, name) = (open(&excerpt.file, false)?, Input::name_of(&excerpt.file));
    let (mut seen, last) = (0, (excerpt.start - 1).saturating_add(excerpt.count));
    for entry in Entries::new(&book).take(last as usize) {
        seen += 1;
        if seen < excerpt.start {
            continue;
        }
        let entry = entry.map_err(|error| error.context(&name))?;
        let sfen = sfen::write(&entry.position);
        let sfen = if entry.is_numbered { sfen.as_str() } else { sfen.without_number() };
        let marker = if entry.comment.is_empty() { "" } else { " # " };
        print_line(format_args!("sfen {sfen}{marker}{}", printable(&entry.comment)))?;
        describe_position(&entry)
            .chain(describe_moves(&entry))
            .try_for_each(|line| print_line(format_args!("  {line}")))?;
    }
    if seen < excerpt.start && excerpt.count > 0 {
        return Err(has_only(name, seen, "position"));
    }
    Ok(())
}
