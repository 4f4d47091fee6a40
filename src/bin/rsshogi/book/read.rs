//! Reading whole books, for `convert` and `stats`.

use std::path::PathBuf;

use rsshogi_core::board::Board;
use rsshogi_core::book::{Entries, Entry, Format, Metadata, Writer};
use rsshogi_core::support::Result;

use super::{doubts, open};
use crate::{BadItems, Input, Progress, counted};

/// Where the entries go.
pub enum Sink<'a> {
    Book(&'a mut Writer),
    Each(&'a mut dyn FnMut(&Entry) -> Result<()>),
}

impl Sink<'_> {
    fn add(&mut self, entry: &Entry, from: Format) -> Result<()> {
        // SBK has a state for wherever a move leads, which other books do without.
        let is_bare =
            entry.moves.is_empty() && entry.comment.is_empty() && entry.analyses.is_empty();
        match self {
            Self::Book(to) if is_bare && from == Format::Sbk && to.format() != from => Ok(()),
            Self::Book(to) => to.add(entry),
            Self::Each(take) => take(entry),
        }
    }
}

/// What the books said of themselves.
#[derive(Default)]
pub struct Read {
    pub formats: Vec<Format>,
    /// The first that says anything.
    pub metadata: Metadata,
    pub unreached: u64,
}

pub fn read_all(
    paths: &[PathBuf],
    roots: &[Board],
    skip_bad: bool,
    mut sink: Sink,
) -> Result<Read> {
    let (progress, mut bad) = (Progress::over("reading", paths)?, BadItems::new(skip_bad));
    let (mut read, mut good, mut before) = (Read::default(), 0, 0);
    for path in paths {
        let (book, name) = (open(path, false)?, Input::name_of(path));
        let warn =
            |doubt: &dyn std::fmt::Display| progress.say(format_args!("warning: {name}: {doubt}"));
        read.formats.push(book.format());
        if read.metadata == Metadata::default() {
            read.metadata = book.metadata.clone();
        } else if ![&read.metadata, &Metadata::default()].contains(&&book.metadata)
            && matches!(sink, Sink::Book(_))
        {
            warn(&"its title, author and description give way to an earlier book's");
        }
        let mut entries = Entries::new(&book);
        roots.iter().try_for_each(|root| entries.add_root(root))?;
        while let Some(entry) = entries.next() {
            progress.reach(before + entries.offset());
            let added = entry.and_then(|entry| {
                sink.add(&entry, book.format()).map_err(|error| entries.mark(error))
            });
            good += u64::from(added.is_ok());
            match added {
                Err(error) if error.item() == 0 && skip_bad && error.is_skippable() => {
                    warn(&format_args!("{error}; comments may be damaged"));
                }
                added => added.or_else(|error| bad.meet(error.context(&name), &progress))?,
            }
        }
        before += entries.offset();
        let mut unreached = entries.unreached();
        if let Sink::Book(writer) = &mut sink
            && writer.carry(&entries)?
        {
            let keys = counted(std::mem::take(&mut unreached), "key");
            progress.say(format_args!(
                "note: {name}: {keys} that no move leads to: copied as they are"
            ));
        }
        read.unreached += unreached;
        doubts(&book, unreached).for_each(|doubt| warn(&doubt));
        if let Some(offset) = book.torn_at() {
            warn(&format_args!("byte {offset}: an unfinished edit is left out"));
        }
        // The count is only a hint, so it does not stop the conversion.
        entries.check_count().unwrap_or_else(|error| warn(&error));
    }
    bad.refuse_if_nothing_good(good)?;
    drop(progress);
    bad.report("position");
    Ok(read)
}
