//! Cuts a stream into runs of whole records, games or lines, without decoding them.
//!
//! Memory follows the bytes that were read, never a count found in them.

use std::io::{self, Read};
use std::ops::Range;

use crate::support::wire::{Cursor, Put, corrupt};
use crate::support::{Error, Result, Status};
use crate::training::Format;
use crate::training::formats::{hcpe3, pack, sazpack, sbinpack};

/// The longest game or line.
pub const fn max_unit(format: Format) -> usize {
    if matches!(format, Format::Jsonl) { 64 << 20 } else { 16 << 20 }
}

/// Small enough to stay in a core's cache with its output. A game grows much when it is unpacked.
const fn chunk_size(format: Format) -> usize {
    if format.holds_only_games() { 32 << 10 } else { 256 << 10 }
}

/// Some whole units, and where they came from.
pub struct Chunk {
    format: Format,
    bytes: Vec<u8>,
    /// Unused if the records have a fixed size.
    spans: Vec<Range<usize>>,
    offset: u64,
    units_before: u64,
    /// Why nothing can be read after these units.
    pub fault: Option<Error>,
}

impl Chunk {
    pub fn new(format: Format) -> Self {
        let (bytes, spans) = Default::default();
        Self { format, bytes, spans, offset: 0, units_before: 0, fault: None }
    }

    pub fn count(&self) -> usize {
        self.format.record_size().map_or(self.spans.len(), |size| self.bytes.len() / size)
    }

    #[inline(always)]
    fn span(&self, index: usize) -> Range<usize> {
        match self.format.record_size() {
            Some(size) => size * index..size * (index + 1),
            None => self.spans[index].clone(),
        }
    }

    #[inline(always)]
    pub fn unit(&self, index: usize) -> &[u8] {
        &self.bytes[self.span(index)]
    }

    /// A unit's place in the file, from 1.
    pub fn number(&self, index: usize) -> u64 {
        self.units_before + index as u64 + 1
    }

    /// Gives an error the place of a unit.
    #[cold]
    pub fn locate(&self, index: usize, error: Error) -> Error {
        self.locate_at(index, self.span(index).start, error)
    }

    fn locate_at(&self, index: usize, start: usize, error: Error) -> Error {
        let (number, offset) = (self.number(index), self.offset + start as u64);
        let line = if self.format == Format::Jsonl { number.try_into().unwrap_or(0) } else { 0 };
        let place = format!("{} {number} (byte {offset})", self.format.unit());
        error.context(place).at_item(number).at_offset(offset).at_line(line)
    }
}

pub struct Chunks<'a> {
    format: Format,
    input: Box<dyn Read + Send + 'a>,
    /// Read, but in no chunk yet.
    ahead: Vec<u8>,
    offset: u64,
    units: u64,
    input_ended: bool,
    finished: bool,
    /// What is left of the sbinpack or sazpack payload, once a header has been seen.
    payload: Option<usize>,
}

impl<'a> Chunks<'a> {
    pub fn new(input: impl Read + Send + 'a, format: Format) -> Self {
        Self {
            format,
            input: Box::new(input),
            ahead: Vec::new(),
            offset: 0,
            units: 0,
            input_ended: false,
            finished: false,
            payload: None,
        }
    }

    /// For an input that begins `records` into a file of fixed-size records.
    pub fn after_records(self, records: u64) -> Self {
        let size = self.format.record_size().unwrap_or(0) as u64;
        Self { offset: records * size, units: records, ..self }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// The next `count` bytes, or all that are left, without using them up.
    pub fn peek(&mut self, count: usize) -> Result<&[u8]> {
        let mut ahead = std::mem::take(&mut self.ahead);
        self.fill(&mut ahead, count)?;
        self.ahead = ahead;
        Ok(&self.ahead)
    }

    fn fill(&mut self, bytes: &mut Vec<u8>, size: usize) -> Result<()> {
        let mut filled = bytes.len();
        if self.input_ended || filled >= size {
            return Ok(());
        }
        bytes.try_reserve_exact(size - filled)?;
        bytes.resize(size, 0);
        let mut outcome = Ok(());
        while filled < size && !self.input_ended {
            match self.input.read(&mut bytes[filled..]) {
                Ok(0) => self.input_ended = true,
                Ok(count) => filled += count,
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                Err(cause) => (self.input_ended, outcome) = (true, Err(cause.into())),
            }
        }
        bytes.truncate(filled);
        outcome
    }

    /// Replaces the content of `chunk`. Returns false at the end, or after a chunk with a fault.
    pub fn next(&mut self, chunk: &mut Chunk) -> bool {
        chunk.bytes.clear();
        chunk.spans.clear();
        (chunk.offset, chunk.units_before, chunk.fault) = (self.offset, self.units, None);
        if self.finished {
            return false;
        }
        let mut used = 0;
        let outcome = self.gather(chunk, &mut used);
        let unread = (chunk.bytes.len() - used) as u64;
        chunk.bytes.truncate(used);
        self.offset += used as u64;
        self.units += chunk.count() as u64;
        if let Err(error) = outcome {
            self.finished = true;
            let error = match error.status() {
                Status::Truncated => {
                    let message = format!("the file ends after {unread} bytes of it");
                    Error::new(Status::Truncated, format!("cut short: {message}"))
                }
                _ => error,
            };
            chunk.fault = Some(chunk.locate_at(chunk.count(), used, error));
        }
        true
    }

    /// Reads until the chunk holds something whole. `used` counts the bytes that belong to it.
    fn gather(&mut self, chunk: &mut Chunk, used: &mut usize) -> Result<()> {
        chunk.bytes.put(&self.ahead)?;
        self.ahead.clear();
        let mut size = chunk_size(self.format);
        while *used == 0 && !self.finished {
            self.fill(&mut chunk.bytes, size)?;
            self.split(chunk, used)?;
            if self.input_ended {
                self.finished = true;
                let closed = self.payload.map_or(self.format != Format::Sazpack, |left| left == 0);
                if *used < chunk.bytes.len() || !closed {
                    return Err(Status::Truncated.into());
                }
            }
            let limit = max_unit(self.format);
            if *used == 0 && chunk.bytes.len() >= limit {
                return Err(Error::new(Status::Limit, format!("longer than {} MiB", limit >> 20)));
            }
            size = limit.min(2 * chunk.bytes.len());
        }
        Ok(self.ahead.put(&chunk.bytes[*used..])?)
    }

    fn split(&mut self, chunk: &mut Chunk, used: &mut usize) -> Result<()> {
        if let Some(size) = self.format.record_size() {
            *used = chunk.bytes.len() / size * size;
            return Ok(());
        }
        while *used < chunk.bytes.len() {
            match self.measure(&chunk.bytes[*used..]) {
                Ok(Piece::Header(length)) => *used += length,
                Ok(Piece::Unit(length)) => {
                    chunk.spans.try_reserve(1)?;
                    chunk.spans.push(*used..*used + length);
                    *used += length;
                }
                Err(error) if error.status() == Status::Truncated => break,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// What `bytes` begins with. `Status::Truncated` asks for more.
    fn measure(&mut self, bytes: &[u8]) -> Result<Piece> {
        let length_of = |bytes: &[u8], skip: fn(&mut Cursor) -> Result<()>| {
            let mut input = Cursor(bytes);
            skip(&mut input).map(|()| bytes.len() - input.0.len())
        };
        let is_sazpack = self.format == Format::Sazpack;
        match (self.format, self.payload) {
            (Format::Hcpe3, _) => length_of(bytes, hcpe3::skip).map(Piece::Unit),
            (Format::Pack, _) => length_of(bytes, pack::skip).map(Piece::Unit),
            (Format::Sazpack, Some(0)) => {
                Err(corrupt("bytes follow the payload; sazpack files cannot be concatenated"))
            }
            (Format::Sbinpack | Format::Sazpack, None | Some(0)) => {
                let read = if is_sazpack { sazpack::read_header } else { sbinpack::read_header };
                let mut input = Cursor(bytes);
                self.payload = Some(read(&mut input)? as usize);
                Ok(Piece::Header(bytes.len() - input.0.len()))
            }
            (_, Some(left)) => {
                let skip = if is_sazpack { sazpack::skip } else { sbinpack::skip };
                let length = length_of(&bytes[..left.min(bytes.len())], skip).map_err(|error| {
                    let overruns = error.status() == Status::Truncated && left <= bytes.len();
                    if overruns { corrupt("it runs past the length in its header") } else { error }
                })?;
                self.payload = Some(left - length);
                Ok(Piece::Unit(length))
            }
            (_, None) => line_length(bytes, self.input_ended).map(Piece::Unit),
        }
    }
}

enum Piece {
    Header(usize),
    Unit(usize),
}

/// A line ends with LF, CR LF, CR or the input.
fn line_length(bytes: &[u8], is_all: bool) -> Result<usize> {
    let end = memchr::memchr2(b'\n', b'\r', bytes);
    match end.map(|end| (end, &bytes[end..])) {
        Some((end, [b'\r', b'\n', ..])) => Ok(end + 2),
        Some((end, [b'\n', ..] | [b'\r', _, ..])) => Ok(end + 1),
        _ if is_all => Ok(bytes.len()),
        _ => Err(Status::Truncated.into()),
    }
}
