//! The header, the metadata and the texts.

use super::{BLOCK_ROW, COMMENT_ROW, MAGIC};
use crate::book::{MAX_TEXT, Metadata, clean_text};
use crate::support::wire::{Cursor, Put, corrupt};
use crate::support::{Error, Result, Status};

pub const SIZE: usize = 128;
const VERSION: u16 = 4;
const OWN_CRC: usize = 100;
const MAX_BLOCK_POSITIONS: u32 = 16_384;

/// The offsets in a header all follow from these, since the regions touch.
#[derive(Default)]
pub struct Header {
    pub positions: u64,
    pub moves: u64,
    pub comments: u64,
    pub blocks_length: u64,
    pub text_length: u64,
    pub metadata_length: u64,
    /// Of all the base after the header.
    pub crc: u32,
    pub block_positions: u32,
    pub depth_kind: u32,
}

/// Where each region starts.
pub struct Regions {
    pub blocks: u64,
    pub comment_index: u64,
    pub text: u64,
    pub metadata: u64,
    pub log: u64,
}

impl Header {
    pub fn block_count(&self) -> u64 {
        self.positions.div_ceil(self.block_positions.into())
    }

    /// Sums that overflow saturate, and so lie past the end of any file.
    pub fn regions(&self) -> Regions {
        let rows = |count: u64, size: usize| count.saturating_mul(size as u64);
        let blocks = rows(self.block_count(), BLOCK_ROW).saturating_add(SIZE as u64);
        let comment_index = blocks.saturating_add(self.blocks_length);
        let text = comment_index.saturating_add(rows(self.comments, COMMENT_ROW));
        let metadata = text.saturating_add(self.text_length);
        let log = metadata.saturating_add(self.metadata_length);
        Regions { blocks, comment_index, text, metadata, log }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let at = self.regions();
        let metadata = if self.metadata_length == 0 { 0 } else { at.metadata };
        let counts = [at.log, self.positions, self.moves, self.comments];
        let blocks = [SIZE as u64, at.blocks, self.blocks_length];
        let comments = [at.comment_index, at.text, self.text_length];
        let mut bytes = [
            MAGIC,
            [VERSION, SIZE as u16, 0, 0].map(u16::to_le_bytes).as_flattened(),
            counts.map(u64::to_le_bytes).as_flattened(),
            blocks.map(u64::to_le_bytes).as_flattened(),
            comments.map(u64::to_le_bytes).as_flattened(),
            [self.crc, 0].map(u32::to_le_bytes).as_flattened(),
            [metadata, self.metadata_length].map(u64::to_le_bytes).as_flattened(),
            [self.block_positions, self.depth_kind].map(u32::to_le_bytes).as_flattened(),
        ]
        .concat();
        let crc = crc32c::crc32c(&bytes);
        bytes[OWN_CRC..][..4].copy_from_slice(&crc.to_le_bytes());
        bytes
    }

    pub fn read(bytes: &[u8]) -> Result<Self> {
        let at = |offset: usize| Cursor(&bytes[offset..]);
        if !bytes.starts_with(MAGIC) || at(8).u16()? != VERSION {
            return Err(Error::new(Status::UnknownFormat, "only version 4 of NativeBook is known"));
        }
        if !crc_fits(bytes, OWN_CRC) {
            return Err(corrupt("the header fails its checksum"));
        }
        let header = Self {
            positions: at(24).u64()?,
            moves: at(32).u64()?,
            comments: at(40).u64()?,
            blocks_length: at(64).u64()?,
            text_length: at(88).u64()?,
            crc: at(96).u32()?,
            metadata_length: at(112).u64()?,
            block_positions: at(120).u32()?,
            depth_kind: at(124).u32()?,
        };
        if !matches!(header.block_positions, 1..=MAX_BLOCK_POSITIONS) || header.to_bytes() != bytes
        {
            return Err(corrupt("the header's offsets and sizes do not agree"));
        }
        Ok(header)
    }
}

/// Whether the four bytes at `field` are the CRC of `bytes` with those four as 0.
pub fn crc_fits(bytes: &[u8], field: usize) -> bool {
    let parts = [&bytes[..field], &[0; 4], &bytes[field + 4..]];
    parts.into_iter().fold(0, crc32c::crc32c_append).to_le_bytes() == bytes[field..][..4]
}

pub fn text(bytes: &[u8]) -> Result<String> {
    clean_text(str::from_utf8(bytes).map_err(|_| corrupt("a text is not UTF-8"))?)
}

/// Refuses a length before that much is read.
pub fn text_length(length: u64) -> Result<usize> {
    let length = usize::try_from(length).ok().filter(|&length| length <= MAX_TEXT);
    length.ok_or_else(|| corrupt(format_args!("a text has more than {MAX_TEXT} bytes")))
}

pub const MAX_METADATA: u64 = 20 + 2 * MAX_TEXT as u64;

pub fn read_metadata(bytes: &[u8]) -> Result<Metadata> {
    let mut bytes = Cursor(bytes);
    let (title, description) = (text_length(bytes.u64()?)?, text_length(bytes.u64()?)?);
    let depth_kind = bytes.u32()?;
    if bytes.0.len() != title + description {
        return Err(corrupt("the metadata's lengths do not add up"));
    }
    Ok(Metadata {
        title: text(bytes.take(title)?)?,
        description: text(bytes.0)?,
        depth_kind,
        ..Metadata::default()
    })
}

/// Empty if there is nothing to say.
pub fn write_metadata(metadata: &Metadata) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if *metadata != Metadata::default() {
        let [title, description] = [&metadata.title, &metadata.description].map(String::as_bytes);
        let lengths = [title, description].map(|text| (text.len() as u64).to_le_bytes());
        for part in [lengths.as_flattened(), &metadata.depth_kind.to_le_bytes(), title, description]
        {
            bytes.put(part)?;
        }
    }
    Ok(bytes)
}
