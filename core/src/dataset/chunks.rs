//! Cuts a stream into runs of whole records, games or lines, without decoding them.
//!
//! Memory follows the bytes that were read, never a count found in them.

use std::io::{self, Read};
use std::ops::Range;

use crate::support::lines::first_line;
use crate::support::wire::{Cursor, Put, corrupt};
use crate::support::{Error, Result, Status};
use crate::training::Format;
use crate::training::formats::{Framing, GameCodec, Layout};

/// The longest game or line.
pub(super) fn max_unit(format: Format) -> usize {
    match format.layout() {
        Layout::Psv | Layout::Hcpe | Layout::Hcp | Layout::Games(_) => 16 << 20,
        Layout::JsonLines => 64 << 20,
    }
}

/// Small enough to stay in a core's cache with its output. A game grows much when it is unpacked.
fn chunk_size(format: Format) -> usize {
    if format.holds_only_games() { 32 << 10 } else { 256 << 10 }
}

/// Some whole units, and where they came from.
pub struct Chunk {
    pub(super) format: Format,
    record_size: Option<usize>,
    bytes: Vec<u8>,
    /// Unused if the records have a fixed size.
    spans: Vec<Range<usize>>,
    pub(super) start: Mark,
    /// Why nothing can be read after these units.
    pub fault: Option<Error>,
}

impl Chunk {
    pub fn new(format: Format) -> Self {
        let (record_size, bytes, spans) = (format.record_size(), Vec::new(), Vec::new());
        Self { format, record_size, bytes, spans, start: Mark::default(), fault: None }
    }

    pub fn count(&self) -> usize {
        self.record_size.map_or(self.spans.len(), |size| self.bytes.len() / size)
    }

    #[inline(always)]
    fn span(&self, index: usize) -> Range<usize> {
        match self.record_size {
            Some(size) => size * index..size * (index + 1),
            None => self.spans[index].clone(),
        }
    }

    #[inline(always)]
    pub fn unit(&self, index: usize) -> &[u8] {
        &self.bytes[self.span(index)]
    }

    /// The unit at `index` and all after it.
    pub(super) fn bytes_from(&self, index: usize) -> &[u8] {
        if index < self.count() { &self.bytes[self.span(index).start..] } else { &[] }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Becomes the `length` bytes of whole units at a mark, which `read` supplies.
    pub(super) fn load(
        &mut self,
        mark: Mark,
        length: usize,
        read: impl FnOnce(&mut [u8]) -> Result<()>,
    ) -> Result<()> {
        self.spans.clear();
        self.bytes.try_reserve(length.saturating_sub(self.bytes.len()))?;
        self.bytes.resize(length, 0);
        self.start = mark;
        read(&mut self.bytes)?;
        let mut rest = Chunks { input_ended: true, ..Chunks::new(io::empty(), self.format, mark) };
        let mut used = 0;
        match rest.split(self, &mut used) {
            Ok(()) if used == length => Ok(()),
            _ => Err(Error::new(Status::Io, "the file has changed since it was opened")),
        }
    }

    /// A unit's place in the file, from 1.
    pub fn number(&self, index: usize) -> u64 {
        self.start.units + index as u64 + 1
    }

    /// Gives an error the place of a unit.
    #[cold]
    pub fn locate(&self, index: usize, error: Error) -> Error {
        self.locate_at(index, self.span(index).start, error)
    }

    fn locate_at(&self, index: usize, start: usize, error: Error) -> Error {
        let (number, offset) = (self.number(index), self.start.offset + start as u64);
        let line = if self.format == Format::Jsonl { number.try_into().unwrap_or(0) } else { 0 };
        let place = format!("{} {number} (byte {offset})", self.format.unit());
        error.context(place).at_item(number).at_offset(offset).at_line(line)
    }
}

/// A place between two units, with what it takes to read on from there.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    pub offset: u64,
    pub units: u64,
    /// What is left of the length in the last header, once one has been seen.
    pub payload: Option<u32>,
}

pub struct Chunks {
    format: Format,
    input: Box<dyn Read + Send>,
    /// Read, but in no chunk yet.
    ahead: Vec<u8>,
    /// Where the next chunk begins.
    mark: Mark,
    input_ended: bool,
    finished: bool,
    /// The length in the last header.
    declared: u32,
}

impl Chunks {
    /// The input begins at `mark` in its file.
    pub(super) fn new(input: impl Read + Send + 'static, format: Format, mark: Mark) -> Self {
        let (input, ahead) = (Box::new(input), Vec::new());
        Self { format, input, ahead, mark, input_ended: false, finished: false, declared: 0 }
    }

    /// How many units of the file come before the next chunk.
    pub fn units_before(&self) -> u64 {
        self.mark.units
    }

    /// How much of the last header's length has been read as whole games, unless that is all of it.
    pub(super) fn unfinished_run(&self) -> Option<u32> {
        self.mark.payload.filter(|&left| left > 0).map(|left| self.declared - left)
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
        (chunk.start, chunk.fault) = (self.mark, None);
        if self.finished {
            return false;
        }
        let mut used = 0;
        let outcome = self.gather(chunk, &mut used);
        let unread = (chunk.bytes.len() - used) as u64;
        chunk.bytes.truncate(used);
        self.mark.offset += used as u64;
        self.mark.units += chunk.count() as u64;
        if let Err(error) = outcome {
            self.finished = true;
            let error = match error.status() {
                Status::Truncated => {
                    let cause = format_args!("cut short: the file ends after {unread} bytes of it");
                    Error::new(Status::Truncated, cause)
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
            // What came before a failure is as good as the rest.
            let filled = self.fill(&mut chunk.bytes, size);
            self.split(chunk, used).and(filled)?;
            if self.input_ended {
                self.finished = true;
                let needs_header = matches!(self.format.layout().framing(), Framing::Whole(_));
                let closed = self.mark.payload.map_or(!needs_header, |left| left == 0);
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
        while *used < chunk.bytes.len() {
            let rest = &chunk.bytes[*used..];
            let piece = match self.format.layout() {
                Layout::Psv | Layout::Hcpe | Layout::Hcp => {
                    *used += rest.len() - rest.len() % chunk.record_size.unwrap_or(1);
                    break;
                }
                Layout::Games(codec) => self.measure(rest, codec),
                Layout::JsonLines => match first_line(rest, self.input_ended) {
                    Some((_, length)) => Ok(Piece::Unit(length)),
                    None => break,
                },
            };
            match piece {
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
    fn measure(&mut self, bytes: &[u8], codec: &GameCodec) -> Result<Piece> {
        let game_length = |bytes: &[u8]| {
            let mut input = Cursor(bytes);
            (codec.skip)(&mut input).map(|()| bytes.len() - input.0.len())
        };
        match (codec.framing, self.mark.payload) {
            (Framing::Bare, _) => game_length(bytes).map(Piece::Unit),
            (Framing::Whole(_), Some(0)) => Err(corrupt(format_args!(
                "bytes follow the payload; {} files cannot be concatenated",
                self.format
            ))),
            (Framing::Runs(header) | Framing::Whole(header), None | Some(0)) => {
                let mut input = Cursor(bytes);
                self.declared = (header.read)(&mut input)?;
                self.mark.payload = Some(self.declared);
                Ok(Piece::Header(bytes.len() - input.0.len()))
            }
            (Framing::Runs(_) | Framing::Whole(_), Some(left)) => {
                let left = left as usize;
                let length = game_length(&bytes[..left.min(bytes.len())]).map_err(|error| {
                    let overruns = error.status() == Status::Truncated && left <= bytes.len();
                    if overruns { corrupt("it runs past the length in its header") } else { error }
                })?;
                self.mark.payload = Some((left - length) as u32);
                Ok(Piece::Unit(length))
            }
        }
    }
}

enum Piece {
    Header(usize),
    Unit(usize),
}
