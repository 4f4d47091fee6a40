//! `convert` to game records.

use std::collections::BTreeMap;
use std::path::is_separator;

use rsshogi_core::dataset::{Feed, Origin};
use rsshogi_core::notation::sfen;
use rsshogi_core::record::{self, Losses, Record};
use rsshogi_core::support::{Error, Status, members};

use super::folder::Folder;
use super::options::Options;
use crate::format::Format;
use crate::training::watcher::{report, watched};
use crate::{Files, Outcome, Output, counted, is_standard, say};

enum Target<'a> {
    Folder(Folder<'a>),
    File(Output),
}

fn has_folders(files: &Files) -> bool {
    files.inputs.iter().any(|input| input.is_dir() || members::is_archive(input))
}

fn is_folder(files: &Files) -> bool {
    let output = &files.output;
    let is_new_name = !is_standard(output) && !output.exists() && output.extension().is_none();
    output.is_dir()
        || output.to_string_lossy().ends_with(is_separator)
        || (is_new_name && has_folders(files))
}

pub fn run(
    feed: &Feed,
    files: &Files,
    given: &Options,
    named: Format,
    format: record::Format,
) -> Outcome {
    let (options, extension) = (given.writing(&files.output, named)?, named.name());
    let mut target = if is_folder(files) {
        Target::Folder(Folder::new(files, feed, &extension))
    } else {
        Target::File(Output::create(&files.output, feed.sources.iter().map(|source| &source.path))?)
    };
    let (mut games, mut losses, mut is_ascii) = (0, BTreeMap::new(), true);
    let work = |record: Record| {
        let (mut bytes, lost) = record.write(format, options)?;
        if named == Format::Sfen && record.main_moves().next().is_none() {
            bytes = format!("{}\n", sfen::write(record.start())).into_bytes();
        }
        Ok((bytes, lost))
    };
    let take = |origin: Origin, (mut bytes, lost): (Vec<u8>, Losses)| {
        lost.names().for_each(|name| *losses.entry(name).or_insert(0) += 1);
        is_ascii &= bytes.is_ascii();
        match &mut target {
            Target::Folder(folder) => folder.write(origin, &bytes)?,
            Target::File(output) => {
                if games > 0 {
                    format.continue_file(&mut bytes).map_err(|_| one_game_only(named, format))?;
                }
                output.write(&bytes)?;
            }
        }
        games += 1;
        Ok(())
    };
    let outcome = watched("converting", feed, |watch| feed.records(watch, work, take));
    if outcome.is_err() && games > 0 && matches!(target, Target::Folder(_)) {
        let (count, folder) = (counted(games, "file"), files.output.display());
        say(format_args!("note: {folder} keeps the {count} written before this failure"));
    }
    let tally = outcome?;
    if let Target::File(output) = target {
        output.commit()?;
    }

    if !losses.is_empty() {
        let list =
            losses.iter().map(|(name, &count)| format!("{name} ({})", counted(count, "game")));
        let encoding = if options.shift_jis { " in Shift_JIS" } else { "" };
        let list = list.collect::<Vec<_>>().join("; ");
        say(format_args!("note: {}{encoding} cannot hold: {list}", format.name()));
    }
    if options.old_csa && !options.shift_jis && !is_ascii {
        say("note: CSA V2.2 cannot declare UTF-8, and most programs assume Shift_JIS; \
             --to-encoding shift_jis writes that");
    }
    report(feed, &tally, &[]);
    if has_folders(files) || files.inputs.len() > 1 {
        let count = counted(feed.sources.len() as u64, "file");
        say(format_args!("converted {} from {count}", counted(games, "game")));
    }
    Ok(())
}

fn one_game_only(named: Format, format: record::Format) -> Error {
    let (name, flag) = (format.name(), named.name());
    let cause = format_args!(
        "a {name} file holds one game, and the input has more; name a folder: OUT/ --to {flag}"
    );
    Error::new(Status::Flags, cause)
}
