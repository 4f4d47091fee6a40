//! Searching and walking a NativeBook, with its log applied.

use std::sync::{Mutex, PoisonError};

use super::block::{Block, Ranked};
use super::header::{self, Header, Regions};
use super::log::Log;
use super::{BLOCK_ROW, COMMENT_ROW};
use crate::book::format::unpack;
use crate::book::reader::Wanted;
use crate::book::search::{Key, Table};
use crate::book::storage::{Storage, Window, at_byte};
use crate::book::{Entry, Metadata};
use crate::packed::{Block as _, PackedSfen};
use crate::support::lines::Place;
use crate::support::wire::{Cursor, corrupt};
use crate::support::zstandard::BlockUnpacker;
use crate::support::{Error, Result, Status};

const MAX_BLOCK: u32 = 64 << 20;

pub struct Reader {
    header: Header,
    regions: Regions,
    blocks: Table<Key, BLOCK_ROW>,
    /// By the number of the position.
    comments: Table<u64, COMMENT_ROW>,
    pub log: Log,
    /// Making a decoder costs more than expanding a block, so idle ones are kept.
    decoders: Mutex<Vec<BlockUnpacker>>,
}

/// A reader's views of the regions.
#[derive(Default)]
struct Windows {
    index: Window,
    blocks: Window,
    comments: Window,
    text: Window,
}

impl Reader {
    pub fn open(storage: &Storage, metadata: &mut Metadata) -> Result<Self> {
        let window = &mut Window::default();
        let header = Header::read(window.exact(storage, 0, header::SIZE, "the header")?)
            .map_err(|error| at_byte(0, error))?;
        let regions = header.regions();
        storage.check_span(0, regions.log, format_args!("the base, at byte {}", regions.log))?;
        metadata.depth_kind = header.depth_kind;
        if header.metadata_length > 0 {
            let length = header.metadata_length.min(header::MAX_METADATA + 1) as usize;
            let bytes = window.exact(storage, regions.metadata, length, "the metadata")?;
            *metadata =
                header::read_metadata(bytes).map_err(|error| at_byte(regions.metadata, error))?;
            if metadata.depth_kind != header.depth_kind {
                let cause = corrupt("the depth kind is not the header's");
                return Err(at_byte(regions.metadata, cause));
            }
        }
        let position_of = |row: &[u8]| Cursor(row).u64().unwrap_or(0);
        let (index, comment_index) = (header::SIZE as u64, regions.comment_index);
        let blocks = Table::new(storage, index, header.block_count(), "the index", Key::of)?;
        let comments =
            Table::new(storage, comment_index, header.comments, "the comments", position_of)?;
        let log = Log::read(storage, regions.log, metadata)?;
        Ok(Self { header, regions, blocks, comments, log, decoders: Mutex::default() })
    }

    /// The number of a block's first position.
    fn first_of(&self, block: u64) -> u64 {
        block * u64::from(self.header.block_positions)
    }

    /// Expands a block, and returns where it is stored.
    fn load(
        &self,
        storage: &Storage,
        windows: &mut Windows,
        number: u64,
        block: &mut Block,
    ) -> Result<u64> {
        let row = self.blocks.row(storage, &mut windows.index, number)?;
        let mut row = Cursor(&row);
        let (key, start, stored, expanded) = (row.array()?, row.u64()?, row.u32()?, row.u32()?);
        let is_inside = start.saturating_add(stored.into()) <= self.header.blocks_length;
        if !is_inside || stored > MAX_BLOCK || expanded > MAX_BLOCK {
            let cause =
                corrupt(format_args!("the index row of block {} is out of range", number + 1));
            return Err(at_byte(self.blocks.offset_of(number), cause));
        }
        let offset = self.regions.blocks + start;
        let bytes = windows.blocks.exact(storage, offset, stored as usize, "a block")?;
        if crc32c::crc32c(bytes) != row.u32()? {
            return Err(in_block(number, offset, corrupt("it fails its checksum")));
        }
        block.bytes.clear();
        block.bytes.try_reserve_exact(expanded as usize)?;
        let idle = || self.decoders.lock().unwrap_or_else(PoisonError::into_inner);
        let taken = idle().pop();
        let mut decoder = taken.or_else(BlockUnpacker::new).ok_or(Status::OutOfMemory)?;
        let length = decoder.unpack(bytes, &mut block.bytes);
        idle().push(decoder);
        if length != Some(expanded as usize) {
            let cause = corrupt("it does not expand to its stated length");
            return Err(in_block(number, offset, cause));
        }
        let left = self.header.positions - self.first_of(number);
        block.start(key, left.min(self.header.block_positions.into()));
        Ok(offset)
    }

    /// Gives position `number` the comments from `row` on that are its own, and moves `row` past them.
    fn add_comments(
        &self,
        storage: &Storage,
        windows: &mut Windows,
        (number, row): (u64, &mut u64),
        entry: &mut Entry,
        moves: &mut Ranked,
    ) -> Result<()> {
        while *row < self.comments.rows() {
            let bytes = self.comments.row(storage, &mut windows.comments, *row)?;
            let (mut bytes, place) = (Cursor(&bytes), self.comments.offset_of(*row));
            let (position, mv, [target, ..]) = (bytes.u64()?, bytes.u16()?, bytes.array::<6>()?);
            if position > number {
                break;
            }
            *row += 1;
            let (start, length) = (bytes.u64()?, bytes.u64()?);
            let found = moves.0.binary_search_by_key(&mv, |(_, line)| line.mv.bits());
            let comment = match (target, mv, found) {
                _ if position < number => None,
                _ if start.saturating_add(length) > self.header.text_length => None,
                (0, 0, _) => Some(&mut entry.comment),
                (1, _, Ok(index)) => Some(&mut moves.0[index].1.comment),
                _ => None,
            };
            let comment = comment.filter(|comment| comment.is_empty() && length > 0);
            let comment =
                comment.ok_or_else(|| at_byte(place, corrupt("a comment's row is malformed")))?;
            let length = header::text_length(length).map_err(|error| at_byte(place, error))?;
            let offset = self.regions.text + start;
            let bytes = windows.text.exact(storage, offset, length, "a comment")?;
            *comment = header::text(bytes).map_err(|error| at_byte(offset, error))?;
        }
        Ok(())
    }

    pub fn find(&self, storage: &Storage, wanted: &Wanted) -> Result<Option<Entry>> {
        let Ok(PackedSfen { bytes: key }) = PackedSfen::encode(wanted.position) else {
            return Ok(None);
        };
        let mut entry = Entry::new(*wanted.position, 0);
        if let Some(edit) = self.log.find(&key) {
            return edit.entry(storage, entry);
        }
        let (windows, target) = (&mut Windows::default(), Key::of(&key));
        let next = self.blocks.first_from(storage, &mut windows.index, &target)?;
        let next_key = (next < self.blocks.rows())
            .then(|| self.blocks.row(storage, &mut windows.index, next).map(|row| Key::of(&row)))
            .transpose()?;
        // The index has no checksum that a probe could afford, but a block confirms its row's key.
        let block_number = if next_key == Some(target) { next } else { next.saturating_sub(1) };
        if block_number == self.blocks.rows() {
            return Ok(None);
        }
        let (block, mut number) = (&mut Block::default(), self.first_of(block_number));
        let offset = self.load(storage, windows, block_number, block)?;
        let place = |error| in_block(block_number, offset, error);
        while !block.is_done() {
            if let Some(mut moves) = block.next(|found| *found == key).map_err(place)? {
                if wanted.lookup.comments {
                    let mut row =
                        self.comments.first_from(storage, &mut windows.comments, &number)?;
                    let row = (number, &mut row);
                    self.add_comments(storage, windows, row, &mut entry, &mut moves)?;
                }
                entry.moves = moves.in_display_order().map_err(place)?;
                return Ok(Some(entry));
            }
            if Key::of(&block.key) > target {
                return Ok(None);
            }
            number += 1;
        }
        // The key falls between two blocks, if the index is right about the second.
        if next_key.is_some() {
            let offset = self.load(storage, windows, next, block)?;
            block.next(|_| false).map_err(|error| in_block(next, offset, error))?;
        }
        Ok(None)
    }

    /// Only this checksum covers the comments.
    pub fn check_base(&self, storage: &Storage) -> Result<()> {
        let (window, mut crc) = (&mut Window::default(), 0);
        for offset in (header::SIZE as u64..self.regions.log).step_by(Window::STREAMING) {
            let length = (self.regions.log - offset).min(Window::STREAMING as u64) as usize;
            crc = crc32c::crc32c_append(crc, window.exact(storage, offset, length, "the base")?);
        }
        if crc != self.header.crc {
            let cause = format!("the base, up to byte {}, fails its checksum", self.regions.log);
            return Err(at_byte(header::SIZE as u64, corrupt(cause)));
        }
        Ok(())
    }

    fn check_comments_end(&self, walk: &mut Walk) -> Result<()> {
        let row = std::mem::replace(&mut walk.comment_row, self.comments.rows());
        if row == self.comments.rows() || walk.has_failed {
            return Ok(());
        }
        Err(at_byte(self.comments.offset_of(row), corrupt("a comment belongs to no position")))
    }

    fn next_in_base(
        &self,
        storage: &Storage,
        walk: &mut Walk,
    ) -> Result<Option<([u8; 32], Entry)>> {
        if walk.block.is_done() {
            let number = walk.blocks_read;
            if number == self.blocks.rows() {
                return self.check_comments_end(walk).map(|()| None);
            }
            (walk.blocks_read, walk.position) = (number + 1, self.first_of(number));
            walk.offset = self.load(storage, &mut walk.windows, number, &mut walk.block)?;
        }
        let (number, block_number, offset) = (walk.position, walk.blocks_read - 1, walk.offset);
        let place = |error| in_block(block_number, offset, error);
        walk.position += 1;
        let mut moves = walk.block.next(|_| true).map_err(place)?.unwrap_or_default();
        let mut entry = Entry::new(unpack(&walk.block.key).map_err(place)?, 0);
        if std::mem::take(&mut walk.has_failed) {
            walk.comment_row =
                self.comments.first_from(storage, &mut walk.windows.comments, &number)?;
        }
        let row = (number, &mut walk.comment_row);
        self.add_comments(storage, &mut walk.windows, row, &mut entry, &mut moves)?;
        entry.moves = moves.in_display_order().map_err(place)?;
        Ok(Some((walk.block.key, entry)))
    }

    /// The next entry in the order of the keys, and where its block or edit is.
    pub fn next(&self, storage: &Storage, walk: &mut Walk) -> Result<Option<(Place, Entry)>> {
        loop {
            if walk.waiting.is_none() {
                let next = self.next_in_base(storage, walk);
                walk.waiting = next.inspect_err(|_| walk.has_failed = true)?;
            }
            let base_key = walk.waiting.as_ref().map(|(key, _)| *key);
            let edit = self.log.edits.get(walk.edits_read);
            let Some(edit) = edit.filter(|edit| base_key.is_none_or(|key| edit.key <= key)) else {
                return Ok(walk.waiting.take().map(|(_, entry)| (Place::at(walk.offset), entry)));
            };
            walk.edits_read += 1;
            walk.waiting.take_if(|(key, _)| *key == edit.key);
            let position = unpack(&edit.key).map_err(|error| at_byte(edit.offset, error))?;
            if let Some(entry) = edit.entry(storage, Entry::new(position, 0))? {
                return Ok(Some((Place::at(edit.offset), entry)));
            }
        }
    }
}

fn in_block(number: u64, offset: u64, error: Error) -> Error {
    at_byte(offset, error.context(format_args!("block {}", number + 1)))
}

#[derive(Default)]
pub struct Walk {
    /// Positions were skipped, and `comment_row` may still be on theirs.
    has_failed: bool,
    windows: Windows,
    block: Block,
    /// Of `block`.
    offset: u64,
    blocks_read: u64,
    position: u64,
    comment_row: u64,
    /// The next entry of the base, which edits may come before.
    waiting: Option<([u8; 32], Entry)>,
    edits_read: usize,
}

impl Walk {
    pub fn new() -> Self {
        let [index, blocks, comments, text] = [Window::STREAMING; 4].map(Window::new);
        Self { windows: Windows { index, blocks, comments, text }, ..Self::default() }
    }
}
