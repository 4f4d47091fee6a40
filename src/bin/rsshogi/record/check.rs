//! `check` of records.

use std::collections::BTreeSet;
use std::path::Path;

use rsshogi_core::record::{Entry, Record};
use rsshogi_core::support::{Error, Result};

use super::source::{EncodingOption, Source};
use super::warnings::Warnings;
use crate::{Report, counted};

pub fn run(path: &Path, encoding: &EncodingOption, report: &mut Report) -> Result<String> {
    let source = Source::open(&[path], encoding)?;
    let progress = source.progress("checking");
    let (mut games, mut moves, mut kinds, mut warnings) =
        (0, 0, BTreeSet::new(), Warnings::default());
    let work = |record: Record| {
        let moves = record.nodes().filter(|node| node.played().is_some()).count() as u64;
        let doubts: Vec<_> = record.warnings().iter().cloned().chain(fouls(&record)).collect();
        Ok((moves, record.source, doubts))
    };
    source.run(&progress, work, |origin, made| {
        match made {
            Ok((count, source, doubts)) => {
                (games, moves) = (games + 1, moves + count);
                kinds.extend(source.map(|(format, encoding)| (format.name(), encoding.name())));
                doubts.into_iter().for_each(|doubt| warnings.meet(origin.name(doubt), &progress));
            }
            Err(error) if error.is_skippable() || path.is_dir() => {
                report.add(origin.name(error));
            }
            Err(error) => return Err(origin.name(error)),
        }
        Ok(())
    })?;
    drop(progress);
    warnings.report();
    let kinds = kinds.iter().map(|(format, encoding)| format!(", {format} in {encoding}"));
    let kinds: String = kinds.collect();
    Ok(format!("{}, {}{kinds}", counted(games, "good game"), counted(moves, "move")))
}

/// Real games have fouls, so one is worth a word but is no fault of the file.
fn fouls(record: &Record) -> impl Iterator<Item = Error> {
    record.nodes().filter_map(|node| {
        let Entry::Foul(mv, rule) = node.entry else { return None };
        let goes_on = node.next().is_some_and(|next| record.node(next).played().is_some());
        let (ply, mv) = (node.ply, mv.narrow());
        let place = match goes_on {
            true => format!("ply {ply}: play goes on, though {mv} is illegal"),
            false => format!("ply {ply}: the last move, {mv}, is illegal"),
        };
        Some(Error::from(rule).context(place))
    })
}
