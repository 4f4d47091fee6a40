//! Writing a NativeBook: a base with no log.

use std::path::Path;

use super::block;
use super::header::{self, Header};
use crate::book::layout::{Layout, Out};
use crate::book::{Entry, Metadata};
use crate::support::fallible::with_room;
use crate::support::zstandard::BlockPacker;
use crate::support::{Result, Scratch, Status};

const BLOCK_POSITIONS: u32 = 64;

pub struct Builder {
    header: Header,
    metadata: Vec<u8>,
    index: Scratch,
    blocks: Scratch,
    comments: Scratch,
    text: Scratch,
    /// The block being filled, and the key of its last position.
    block: Vec<u8>,
    previous: Vec<u8>,
    encoder: BlockPacker,
}

impl Builder {
    pub fn new(folder: &Path, metadata: &Metadata) -> Result<Self> {
        let depth_kind = metadata.depth_kind;
        Ok(Self {
            header: Header { block_positions: BLOCK_POSITIONS, depth_kind, ..Header::default() },
            metadata: header::write_metadata(metadata)?,
            index: Scratch::new(folder)?,
            blocks: Scratch::new(folder)?,
            comments: Scratch::new(folder)?,
            text: Scratch::new(folder)?,
            block: Vec::new(),
            previous: Vec::new(),
            encoder: BlockPacker::new().ok_or(Status::OutOfMemory)?,
        })
    }

    fn end_block(&mut self) -> Result<()> {
        // A block starts with a zero and its whole first key.
        let Some(first_key) = self.block.get(1..33) else { return Ok(()) };
        let stored = self.encoder.pack(&self.block)?;
        let fields = [stored.len() as u32, self.block.len() as u32, crc32c::crc32c(&stored), 0];
        let (start, fields) = (self.blocks.length().to_le_bytes(), fields.map(u32::to_le_bytes));
        self.index.append(&[first_key, &start, fields.as_flattened()])?;
        self.block.clear();
        self.previous.clear();
        self.blocks.append(&[&stored])
    }
}

impl Layout for Builder {
    fn push(&mut self, key: &[u8], entry: &Entry) -> Result<()> {
        let mut moves = with_room(entry.moves.len())?;
        moves.extend((0..).zip(&entry.moves));
        moves.sort_unstable_by_key(|(_, line)| line.mv);
        block::write(&mut self.block, &self.previous, key, &moves)?;
        key.clone_into(&mut self.previous);

        // A move's bits and then a 1, as the row has them; a position's comment has 0.
        let of_moves =
            moves.iter().map(|(_, line)| (u64::from(line.mv.bits()) | 1 << 16, &line.comment));
        for (target, comment) in [(0, &entry.comment)].into_iter().chain(of_moves) {
            if !comment.is_empty() {
                let row = [self.header.positions, target, self.text.length(), comment.len() as u64];
                self.comments.append(&[row.map(u64::to_le_bytes).as_flattened()])?;
                self.text.append(&[comment.as_bytes()])?;
                self.header.comments += 1;
            }
        }
        self.header.positions += 1;
        self.header.moves += moves.len() as u64;
        if self.header.positions.is_multiple_of(BLOCK_POSITIONS.into()) {
            self.end_block()?;
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, out: Out) -> Result<()> {
        self.end_block()?;
        let header = &mut self.header;
        (header.blocks_length, header.text_length) = (self.blocks.length(), self.text.length());
        header.metadata_length = self.metadata.len() as u64;
        let mut spools = [&mut self.index, &mut self.blocks, &mut self.comments, &mut self.text];
        let mut base = |out: Out| {
            spools.iter_mut().try_for_each(|spool| spool.replay(&mut *out))?;
            out(&self.metadata)
        };
        base(&mut |bytes| {
            header.crc = crc32c::crc32c_append(header.crc, bytes);
            Ok(())
        })?;
        out(&header.to_bytes())?;
        base(out)
    }
}
