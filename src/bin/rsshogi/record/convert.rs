//! `convert` between record formats.

use std::collections::BTreeMap;
use std::path::{Path, is_separator};

use rsshogi_core::notation::sfen;
use rsshogi_core::record::{self, Losses, Record};
use rsshogi_core::support::{Error, Result, Status};

use super::folder::Folder;
use super::options::Writing;
use super::source::{EncodingOption, Source};
use super::warnings::Warnings;
use crate::failure::{Failure, Outcome};
use crate::format::Format;
use crate::input::{Input, is_standard};
use crate::output::{Buffered, Output};
use crate::progress::{BadItems, counted, say};
use crate::request::Files;

enum Target<'a> {
    Folder(Folder<'a>),
    File(Buffered),
}

fn is_folder(files: &Files) -> bool {
    let output = &files.output;
    let is_new_name = !is_standard(output) && !output.exists() && output.extension().is_none();
    output.is_dir()
        || output.to_string_lossy().ends_with(is_separator)
        || (is_new_name && files.input.is_dir())
}

pub fn run(files: &Files, encoding: &EncodingOption, writing: Writing) -> Outcome {
    let Writing { named, format, options } = writing;
    let extension = named.name();

    let source = Source::open(&files.input, encoding)?;
    let mut target = if is_folder(files) {
        Target::Folder(Folder::new(&files.input, &source, &files.output, &extension))
    } else {
        let inputs: Vec<&Path> = source.paths().collect();
        Target::File(Buffered::new(Output::create(&files.output, &inputs)?))
    };
    let progress = source.progress("converting");
    let (mut bad, mut warnings) = (BadItems::new(files.skip_bad), Warnings::new());
    let (mut games, mut losses, mut is_ascii) = (0, BTreeMap::new(), true);
    let work = |record: Record| {
        let (mut bytes, lost) = record.write(format, options)?;
        if named == Format::Sfen && record.main_moves().next().is_none() {
            bytes = format!("{}\n", sfen::write(record.start())).into_bytes();
        }
        Ok(((bytes, lost), Warnings::of(&record)))
    };
    let outcome = source.run(&progress, work, |origin, made: Result<_>| -> Outcome {
        let ((mut bytes, lost), doubts): ((Vec<u8>, Losses), _) = match made {
            Ok(made) => made,
            Err(error) => return Ok(bad.meet(origin.name(error), &progress)?),
        };
        warnings.meet(origin, doubts, &progress);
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
    });
    drop(progress);
    if outcome.is_err() && games > 0 && matches!(target, Target::Folder(_)) {
        let (count, folder) = (counted(games, "file"), files.output.display());
        say(format_args!("note: {folder} keeps the {count} written before this failure"));
    }
    outcome?;
    require_a_game(games, &files.input)?;
    if let Target::File(output) = target {
        output.commit()?;
    }

    warnings.report();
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
    bad.report("game");
    if files.input.is_dir() {
        let count = counted(source.paths().len() as u64, "file");
        say(format_args!("converted {} from {count}", counted(games, "game")));
    }
    Ok(())
}

/// Skipping every game is a failure, not an empty output.
pub fn require_a_game(good: u64, input: &Path) -> Result<()> {
    if good > 0 {
        return Ok(());
    }
    Err(Error::new(Status::NotFound, "there is no good game").context(Input::name_of(input)))
}

fn one_game_only(named: Format, format: record::Format) -> Failure {
    let (name, flag) = (format.name(), named.name());
    Failure::usage(format_args!(
        "a {name} file holds one game, and the input has more; name a folder: OUT/ --to {flag}"
    ))
}
