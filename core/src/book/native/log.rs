//! The edits appended after the base.

use std::cmp::Reverse;

use super::block::Ranked;
use super::header::{self, crc_fits};
use crate::book::entry::MAX_MOVES;
use crate::book::storage::{Storage, Window, at_byte};
use crate::book::{Entry, Metadata, Score};
use crate::support::fallible::TryPush;
use crate::support::wire::{Cursor, corrupt};
use crate::support::{Error, Result};

const MAGIC: &[u8; 8] = b"RSSHGTX4";
const HEAD: usize = 40;
const TAIL: usize = 24;
const MAX_PAYLOAD: u64 = (256 << 20) - (HEAD + TAIL) as u64;
const REPLACE: u64 = 1;
const DELETE: u64 = 2;
const SET_METADATA: u64 = 3;

/// The last word on a position.
pub struct Edit {
    pub key: [u8; 32],
    /// Of its snapshot.
    pub offset: u64,
    /// Of its snapshot, or 0 if the position is deleted.
    length: u32,
}

impl Edit {
    /// Fills `entry`, or gives none for a deleted position.
    pub fn entry(&self, storage: &Storage, entry: Entry) -> Result<Option<Entry>> {
        let window = &mut Window::default();
        let bytes = window.exact(storage, self.offset, self.length as usize, "an edit")?;
        let read = (!bytes.is_empty()).then(|| read_snapshot(Cursor(bytes), entry));
        read.transpose().map_err(|error| at_byte(self.offset, error))
    }
}

#[derive(Default)]
pub struct Log {
    /// In the order of their keys.
    pub edits: Vec<Edit>,
    /// Where a transaction starts that was never finished.
    pub torn_at: Option<u64>,
}

impl Log {
    pub fn read(storage: &Storage, mut offset: u64, metadata: &mut Metadata) -> Result<Self> {
        let (mut log, window) = (Self::default(), &mut Window::new(Window::STREAMING));
        let mut number = 0;
        while offset < storage.length() {
            number += 1;
            let place =
                |error: Error| at_byte(offset, error.context(format_args!("transaction {number}")));
            let left = storage.length() - offset;
            let head =
                window.exact(storage, offset, left.min(HEAD as u64) as usize, "a transaction")?;
            let (payload, operations) = read_head(head, number).map_err(place)?;
            let length = HEAD + payload + TAIL;
            if left < length as u64 {
                log.torn_at = Some(offset);
                break;
            }
            let bytes = window.exact(storage, offset, length, "a transaction")?;
            let (body, tail) = bytes.split_at(HEAD + payload);
            let crc = u64::from(crc32c::crc32c(body));
            if tail != [*b"RSSHGCMT", number.to_le_bytes(), crc.to_le_bytes()].as_flattened() {
                return Err(place(corrupt("it fails its checksum")));
            }
            let end = offset + body.len() as u64;
            log.apply(Cursor(&body[HEAD..]), operations, end, metadata).map_err(place)?;
            offset += length as u64;
        }
        log.edits.sort_unstable_by_key(|edit| (edit.key, Reverse(edit.offset)));
        log.edits.dedup_by_key(|edit| edit.key);
        Ok(log)
    }

    /// `end` is the offset at which `bytes` end.
    fn apply(
        &mut self,
        mut bytes: Cursor,
        count: u64,
        end: u64,
        metadata: &mut Metadata,
    ) -> Result<()> {
        let mut previous = None;
        for index in 0..count {
            let (code, key, length) = (bytes.u64()?, bytes.array()?, bytes.u64()?);
            let offset = end - bytes.0.len() as u64;
            let data = bytes.take(length.try_into().unwrap_or(usize::MAX))?;
            match (code, data.len()) {
                (SET_METADATA, _) if index == 0 && key == [0; 32] => {
                    *metadata = header::read_metadata(data)?;
                }
                (REPLACE, 1..) | (DELETE, 0) if previous.replace(key) < Some(key) => {
                    self.edits.try_push(Edit { key, offset, length: length as u32 })?;
                }
                _ => return Err(corrupt(format_args!("operation {} is malformed", index + 1))),
            }
        }
        if bytes.0.is_empty() { Ok(()) } else { Err(corrupt("its operations do not fill it")) }
    }

    pub fn find(&self, key: &[u8; 32]) -> Option<&Edit> {
        self.edits.binary_search_by(|edit| edit.key.cmp(key)).ok().map(|index| &self.edits[index])
    }
}

/// The length of the payload and the count of operations: none, if the header itself is cut.
fn read_head(head: &[u8], number: u64) -> Result<(usize, u64)> {
    if head.len() < HEAD && head.iter().zip(MAGIC).all(|(byte, magic)| byte == magic) {
        return Ok((0, 0));
    }
    let mut bytes = Cursor(head);
    if head.len() < HEAD || bytes.array()? != *MAGIC || !crc_fits(head, 32) {
        return Err(corrupt("its header is damaged"));
    }
    match (bytes.u64()?, bytes.u64()?, bytes.u64()?) {
        (stored, ..) if stored != number => Err(corrupt(format_args!("it is numbered {stored}"))),
        (_, payload @ ..=MAX_PAYLOAD, count @ 1..) => Ok((payload as usize, count)),
        _ => Err(corrupt("its size is out of range")),
    }
}

fn read_snapshot(mut bytes: Cursor, mut entry: Entry) -> Result<Entry> {
    let malformed = || corrupt("the edit of a position is malformed");
    let (count, text_length) = (bytes.u64()?, bytes.u64()?);
    if count > MAX_MOVES as u64 {
        return Err(malformed());
    }
    let mut moves = Ranked::default();
    for _ in 0..count {
        let (bits, [kind, bound], value) = (bytes.u16()?, bytes.array()?, bytes.u32()?);
        let depth = match (bytes.u32()?, bytes.u16()?) {
            (0, 0) => None,
            (depth, 1) => Some(depth),
            _ => return Err(malformed()),
        };
        let score = Score::from_parts(kind, bound, value.cast_signed());
        moves.push(bits, score, depth, bytes.u16()?.into())?;
    }
    let mut ends = Cursor(bytes.take(8 * (count as usize + 2))?);
    let mut start = ends.u64()?;
    if start != 0 || bytes.0.len() as u64 != text_length {
        return Err(malformed());
    }
    let comments = moves.0.iter_mut().map(|(_, line)| &mut line.comment);
    for comment in [&mut entry.comment].into_iter().chain(comments) {
        let end = ends.u64()?;
        let length = header::text_length(end.checked_sub(start).ok_or_else(malformed)?)?;
        (*comment, start) = (header::text(bytes.take(length).map_err(|_| malformed())?)?, end);
    }
    entry.moves = moves.in_display_order()?;
    if bytes.0.is_empty() { Ok(entry) } else { Err(malformed()) }
}
