//! `convert`, `check` and `show` of books.

use std::path::Path;

use rsshogi_core::book::{Entries, Format, Writer};
use rsshogi_core::notation::sfen;
use rsshogi_core::support::{Error, Result, Status};

use super::{describe_moves, open};
use crate::failure::Outcome;
use crate::input::Input;
use crate::output::{Output, print_line, printable};
use crate::progress::{BadItems, Progress, counted, say};
use crate::report::Report;
use crate::request::{Excerpt, Files};

pub fn convert(files: &Files, to: Format) -> Outcome {
    let (book, name) = (open(&files.input, false)?, Input::name_of(&files.input));
    let mut output = Output::create(&files.output, &[&files.input])?;
    let mut writer = Writer::new(to, output.folder());
    writer.metadata = book.metadata.clone();
    let (progress, mut bad) =
        (Progress::over("reading", &[&files.input])?, BadItems::new(files.skip_bad));
    let (mut entries, mut good) = (Entries::new(&book), 0);
    while let Some(entry) = entries.next() {
        progress.reach(entries.offset());
        let added = entry.and_then(|entry| writer.add(&entry).map_err(|error| entries.mark(error)));
        good += u64::from(added.is_ok());
        match added.map_err(|error| error.context(&name)) {
            Err(error) if error.item() == 0 && files.skip_bad && BadItems::is_skippable(&error) => {
                progress.say(format_args!("warning: {error}; comments may be damaged"));
            }
            added => added.or_else(|error| bad.meet(error, &progress))?,
        }
    }
    drop(progress);
    bad.refuse_if_nothing_good(good)?;
    let progress = Progress::new("writing", None);
    let losses = writer.finish(|bytes| {
        progress.advance(bytes.len() as u64);
        output.write(bytes)
    })?;
    output.commit()?;
    drop(progress);

    if let Some(offset) = book.torn_at() {
        say(format_args!("warning: {name}: byte {offset}: an unfinished edit is left out"));
    }
    // The count is only a hint, so it does not stop the conversion.
    entries.check_count().unwrap_or_else(|error| say(format_args!("warning: {name}: {error}")));
    losses.notes(to).for_each(|note| say(format_args!("note: {note}")));
    bad.report("position");
    Ok(())
}

pub fn check(path: &Path, report: &mut Report) -> Result<String> {
    let name = Input::name_of(path);
    let book = match open(path, false) {
        Err(error) if BadItems::is_skippable(&error) => {
            report.add(error);
            return Ok("it cannot be opened".into());
        }
        book => book?,
    };
    let progress = Progress::over("checking", &[path])?;
    let add = |fault: Error| {
        let fault = fault.context(&name);
        if !BadItems::is_skippable(&fault) {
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
        let cause = format!("it has only {}", counted(seen, "position"));
        return Err(Error::new(Status::NotFound, cause).context(name).into());
    }
    Ok(())
}
