//! Building a book from entries in any order, in bounded memory.

use std::path::PathBuf;

use super::layout::Layout;
use super::{
    BookMove, Entry, Format, Losses, MAX_TEXT, Metadata, Score, clean_text, db2016, native, ybb,
};
use crate::notation::sfen;
use crate::support::sorter::{Sorter, Workspace};
use crate::support::wire::{Cursor, Put};
use crate::support::{Error, Result, Status};
use crate::types::Move;

const SORTING_MEMORY: usize = 16 << 20;

pub struct Writer {
    format: Format,
    folder: PathBuf,
    /// Each value is the key, a NUL, the entry's place in the input, the entry, and the key's length.
    sorter: Sorter,
    entries: u64,
    has_depths: bool,
    pub metadata: Metadata,
}

impl Writer {
    /// Temporary files go to `folder`.
    pub fn new(format: Format, folder: PathBuf) -> Self {
        let sorter =
            Sorter::new(Workspace { memory: SORTING_MEMORY, folder: folder.clone(), threads: 1 });
        let metadata = Metadata::default();
        Self { format, folder, sorter, entries: 0, has_depths: false, metadata }
    }

    /// Refuses an entry that breaks the rules, or whose position the format cannot hold.
    pub fn add(&mut self, entry: &Entry) -> Result<()> {
        entry.check(false)?;
        let key = self.format.key(&entry.position).map_err(|status| {
            let position = sfen::write(&entry.position);
            Error::from(status).context(format_args!("{position} in {}", self.format))
        })?;
        let start = u64::from_be_bytes(*key.first_chunk().ok_or(Status::Internal)?);
        let (place, body) = (self.entries.to_be_bytes(), freeze(entry)?);
        self.sorter.push(start, &[&key, &[0], &place, &body, &[key.len() as u8]])?;
        self.entries += 1;
        self.has_depths |=
            entry.moves.iter().any(|line| line.depth.is_some() && !line.mv.is_special());
        Ok(())
    }

    /// Gives `out` the bytes of the book.
    pub fn finish(self, mut out: impl FnMut(&[u8]) -> Result<()>) -> Result<Losses> {
        let mut layout: Box<dyn Layout> = match self.format {
            Format::Db2016 => Box::new(db2016::Builder::new(&self.folder)?),
            Format::Ybb => Box::new(ybb::Builder::new(&self.folder, self.has_depths)?),
            Format::Native => Box::new(native::Builder::new(&self.folder, &self.metadata)?),
        };
        let (format, mut losses, mut repeats) = (self.format, Losses::default(), false);
        let description = format.description();
        losses.add_if(self.metadata != Metadata::default(), description.lacks & Losses::METADATA);
        let mut push = |(key, mut entry): (Vec<u8>, Entry)| {
            losses.fit(&mut entry, description);
            layout.fit(&mut entry, &mut losses);
            layout.push(&key, &entry)
        };
        let mut current = None::<(Vec<u8>, Entry)>;
        self.sorter.finish(|_, value| {
            let (&length, value) = value.split_last().ok_or(Status::Internal)?;
            let (key, rest) = value.split_at(length.into());
            let mut entry = thaw(format, key, &rest[1 + size_of::<u64>()..])?;
            match &mut current {
                Some((same, first)) if same == key => {
                    repeats = true;
                    merge_entry(first, entry)
                }
                _ => {
                    repeats |= merge_moves(&mut entry.moves, 0)?;
                    current.replace((key.into(), entry)).map_or(Ok(()), &mut push)
                }
            }
        })?;
        current.map_or(Ok(()), push)?;
        losses.add_if(repeats, Losses::REPEATS);
        layout.finish(&mut out).map(|()| losses)
    }
}

/// Keeps the lowest move number, and the moves and comments of both.
fn merge_entry(first: &mut Entry, later: Entry) -> Result<()> {
    if later.is_numbered && (!first.is_numbered || later.move_number() < first.move_number()) {
        (first.position, first.is_numbered) = (later.position, true);
    }
    join(&mut first.comment, &later.comment)?;
    let distinct = first.moves.len();
    first.moves.try_reserve(later.moves.len())?;
    first.moves.extend(later.moves);
    merge_moves(&mut first.moves, distinct).map(drop)
}

/// As YaneuraOu does, the later of two equal moves wins and their counts add up. Tells if any were.
/// The first `distinct` are known to differ. All are legal, so a search among them is short.
fn merge_moves(lines: &mut Vec<BookMove>, mut distinct: usize) -> Result<bool> {
    let (first_new, count) = (distinct, lines.len());
    for index in first_new..count {
        let mut line = std::mem::take(&mut lines[index]);
        if let Some(first) = lines[..distinct].iter_mut().find(|first| first.mv == line.mv) {
            join(&mut first.comment, &line.comment)?;
            line.count =
                [first.count, line.count].into_iter().flatten().reduce(u64::saturating_add);
            *first = BookMove { comment: std::mem::take(&mut first.comment), ..line };
        } else {
            lines[distinct] = line;
            distinct += 1;
        }
    }
    lines.truncate(distinct);
    Ok(distinct < count)
}

fn join(comment: &mut String, later: &str) -> Result<()> {
    if !later.is_empty() && comment != later {
        let separator = if comment.is_empty() { "" } else { "\n" };
        if comment.len() + separator.len() + later.len() > MAX_TEXT {
            let cause =
                format_args!("the merged comments of a position have more than {MAX_TEXT} bytes");
            return Err(Error::new(Status::Limit, cause));
        }
        comment.try_reserve(separator.len() + later.len())?;
        comment.extend([separator, later]);
    }
    Ok(())
}

/// All of an entry but its position, as bytes for the sorter.
fn freeze(entry: &Entry) -> Result<Vec<u8>, Status> {
    let mut bytes = Vec::new();
    let put_text = |bytes: &mut Vec<u8>, text: &str| {
        bytes.put_varint(text.len() as u32)?;
        bytes.put(text.as_bytes())
    };
    bytes.put_varint(entry.move_number())?;
    put_text(&mut bytes, &entry.comment)?;
    for line in &entry.moves {
        let (kind, bound, value) = line.score.parts();
        bytes.put_u16s(&[line.mv.bits(), line.reply.bits()])?;
        bytes.put(&[kind, bound, line.depth.is_some().into(), line.count.is_some().into()])?;
        bytes.put(&value.to_le_bytes())?;
        bytes.put_varint(line.depth.unwrap_or(0))?;
        bytes.put(&line.count.unwrap_or(0).to_le_bytes())?;
        put_text(&mut bytes, &line.comment)?;
    }
    Ok(bytes)
}

fn thaw(format: Format, key: &[u8], bytes: &[u8]) -> Result<Entry> {
    let text = |bytes: &mut Cursor| {
        let length = bytes.varint()? as usize;
        clean_text(str::from_utf8(bytes.take(length)?).map_err(|_| Status::Internal)?)
    };
    let bytes = &mut Cursor(bytes);
    let mut entry = Entry::new(format.position(key)?, bytes.varint()?);
    entry.comment = text(bytes)?;
    while !bytes.0.is_empty() {
        let (mv, reply) = (Move::try_from(bytes.u16()?)?, Move::try_from(bytes.u16()?)?);
        let [kind, bound, has_depth, has_count] = bytes.array()?;
        let score = Score::from_parts(kind, bound, bytes.u32()?.cast_signed());
        let depth = (has_depth != 0).then_some(bytes.varint()?);
        let count = (has_count != 0).then_some(bytes.u64()?);
        let (score, comment) = (score.ok_or(Status::Internal)?, text(bytes)?);
        entry.push(BookMove { mv, reply, score, depth, count, comment })?;
    }
    Ok(entry)
}
