//! `convert`, `check` and `show` of books.

use std::path::Path;

use rsshogi_core::book::{Entries, Entry, Format, Metadata, Writer};
use rsshogi_core::notation::sfen;
use rsshogi_core::support::{Error, Result};

use super::{describe_moves, open};
use crate::{
    BadItems, Excerpt, Files, Input, Outcome, Output, Progress, Report, counted, has_only,
    print_line, printable, say,
};

/// Gives `add` each good entry of the books, and returns the first book's metadata.
fn read_all(
    files: &Files,
    bad: &mut BadItems,
    mut add: impl FnMut(&Entry) -> Result<()>,
) -> Result<Metadata> {
    let progress = Progress::over("reading", &files.inputs)?;
    let (mut metadata, mut good, mut before) = (None, 0, 0);
    for path in &files.inputs {
        let (book, name) = (open(path, false)?, Input::name_of(path));
        metadata.get_or_insert_with(|| book.metadata.clone());
        let mut entries = Entries::new(&book);
        while let Some(entry) = entries.next() {
            progress.reach(before + entries.offset());
            let added = entry.and_then(|entry| add(&entry).map_err(|error| entries.mark(error)));
            good += u64::from(added.is_ok());
            match added.map_err(|error| error.context(&name)) {
                Err(error) if error.item() == 0 && files.skip_bad && error.is_skippable() => {
                    progress.say(format_args!("warning: {error}; comments may be damaged"));
                }
                added => added.or_else(|error| bad.meet(error, &progress))?,
            }
        }
        before += entries.offset();
        if let Some(offset) = book.torn_at() {
            progress.say(format_args!(
                "warning: {name}: byte {offset}: an unfinished edit is left out"
            ));
        }
        // The count is only a hint, so it does not stop the conversion.
        entries
            .check_count()
            .unwrap_or_else(|error| progress.say(format_args!("warning: {name}: {error}")));
    }
    bad.refuse_if_nothing_good(good).map(|()| metadata.unwrap_or_default())
}

pub fn convert(files: &Files, to: Format) -> Outcome {
    let (mut output, mut bad) =
        (Output::create(&files.output, &files.inputs)?, BadItems::new(files.skip_bad));
    let mut writer = Writer::new(to, output.folder());
    writer.metadata = read_all(files, &mut bad, |entry| writer.add(entry))?;
    let progress = Progress::new("writing", None);
    let losses = writer.finish(|bytes| {
        progress.advance(bytes.len() as u64);
        output.write(bytes)
    })?;
    output.commit()?;
    drop(progress);
    losses.notes(to).for_each(|note| say(format_args!("note: {note}")));
    bad.report("position");
    Ok(())
}

pub fn to_sfen(files: &Files) -> Outcome {
    let (mut output, mut bad) =
        (Output::create(&files.output, &files.inputs)?, BadItems::new(files.skip_bad));
    read_all(files, &mut bad, |entry| output.write_line(sfen::write(&entry.position).as_str()))?;
    output.commit()?;
    say("note: SFEN cannot hold: a book's moves and comments");
    bad.report("position");
    Ok(())
}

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
        describe_moves(&entry).try_for_each(|line| print_line(format_args!("  {line}")))?;
    }
    if seen < excerpt.start && excerpt.count > 0 {
        return Err(has_only(name, seen, "position"));
    }
    Ok(())
}
