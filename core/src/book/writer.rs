//! Building a book from entries in any order, in bounded memory.

use std::path::PathBuf;

use prost::Message;

use super::layout::Layout;
use super::{
    Analysis, BookMove, Entries, Entry, Format, Losses, MAX_TEXT, Metadata, Score, apery,
    clean_text, db2016, native, sbk, ybb,
};
use crate::notation::sfen;
use crate::support::sorter::{Sorter, Workspace};
use crate::support::wire::{Cursor, Put};
use crate::support::{Error, Result, Status};
use crate::types::Move;

const SORTING_MEMORY: usize = 16 << 20;

pub struct Writer {
    format: Format,
    /// For each sort. The linked formats have two at once.
    workspace: Workspace,
    /// Only for an Apery book.
    rows: Option<apery::Builder>,
    /// Each value is the key, a NUL, the entry's place in the input, the entry, and the key's length.
    sorter: Sorter,
    entries: u64,
    has_depths: bool,
    pub metadata: Metadata,
}

impl Writer {
    /// Temporary files go to `folder`.
    pub fn new(format: Format, folder: PathBuf) -> Self {
        Self::within(format, Workspace { memory: SORTING_MEMORY, folder, threads: 1 })
    }

    pub fn within(format: Format, workspace: Workspace) -> Self {
        let sorts = if format.is_linked() { 2 } else { 1 };
        let workspace = Workspace { memory: workspace.memory / sorts, ..workspace };
        let rows = (format == Format::Apery).then(|| apery::Builder::new(workspace.clone()));
        let (sorter, metadata) = (Sorter::new(workspace.clone()), Metadata::default());
        Self { format, workspace, rows, sorter, entries: 0, has_depths: false, metadata }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// After a walk, takes over the keys that it never reached. Only one Apery book can from another.
    /// Returns whether this is such a one.
    pub fn carry(&mut self, entries: &Entries) -> Result<bool> {
        let Some(rows) = &mut self.rows else { return Ok(false) };
        entries.unreached_keys().flatten().try_fold(false, |_, row| rows.add(row).map(|()| true))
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
        let folder = &self.workspace.folder;
        let mut layout: Box<dyn Layout> = match self.format {
            Format::Db2016 => Box::new(db2016::Builder::new(folder)?),
            Format::Ybb => Box::new(ybb::Builder::new(folder, self.has_depths)?),
            Format::Native => Box::new(native::Builder::new(folder, &self.metadata)?),
            Format::Sbk => Box::new(sbk::Builder::new(self.workspace.clone(), &self.metadata)?),
            Format::Apery => Box::new(self.rows.ok_or(Status::Internal)?),
        };
        let (format, mut losses, mut repeats) = (self.format, Losses::default(), false);
        let description = format.description();
        let Metadata { title, author, depth_kind, .. } = &self.metadata;
        let loses_metadata = match format {
            Format::Native => !author.is_empty(),
            Format::Sbk => !title.is_empty() || *depth_kind != 0,
            _ => self.metadata != Metadata::default(),
        };
        losses.add_if(loses_metadata, Losses::METADATA);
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
    first.games = [0, 1, 2].map(|at| first.games[at].saturating_add(later.games[at]));
    for analysis in later.analyses {
        // Only the last few are compared, so that merging stays linear.
        if !first.analyses.iter().rev().take(64).any(|known| *known == analysis) {
            first.analyses.push(analysis);
        }
    }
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
            let mark = if line.mark == 0 { first.mark } else { line.mark };
            *first = BookMove { comment: std::mem::take(&mut first.comment), mark, ..line };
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
    entry
        .games
        .into_iter()
        .chain([entry.analyses.len() as u32])
        .try_for_each(|count| bytes.put_varint(count))?;
    for analysis in &entry.analyses {
        bytes.put(&analysis.encode_length_delimited_to_vec())?;
    }
    for line in &entry.moves {
        let (kind, bound, value) = line.score.parts();
        bytes.put_u16s(&[line.mv.bits(), line.reply.bits()])?;
        bytes.put(&[
            kind,
            bound,
            line.depth.is_some().into(),
            line.count.is_some().into(),
            line.mark,
        ])?;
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
    entry.games = [bytes.varint()?, bytes.varint()?, bytes.varint()?];
    for _ in 0..bytes.varint()? {
        entry
            .analyses
            .push(Analysis::decode_length_delimited(&mut bytes.0).or(Err(Status::Internal))?);
    }
    while !bytes.0.is_empty() {
        let (mv, reply) = (Move::try_from(bytes.u16()?)?, Move::try_from(bytes.u16()?)?);
        let [kind, bound, has_depth, has_count, mark] = bytes.array()?;
        let score = Score::from_parts(kind, bound, bytes.u32()?.cast_signed());
        let depth = (has_depth != 0).then_some(bytes.varint()?);
        let count = (has_count != 0).then_some(bytes.u64()?);
        let (score, comment) = (score.ok_or(Status::Internal)?, text(bytes)?);
        entry.push(BookMove { mv, reply, score, depth, count, mark, comment })?;
    }
    Ok(entry)
}
