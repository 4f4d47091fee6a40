//! Puts encoded units in a file, with the headers that their format needs.

use std::io::{Seek, Write};

use crate::support::wire::Put;
use crate::support::{Error, OutputFile, Result, Scratch, Status};
use crate::training::Format;
use crate::training::formats::{sazpack, sbinpack};

/// An sbinpack chunk is closed once it holds this much.
const SBINPACK_CHUNK: usize = 8 << 20;
const BUFFER: usize = 64 << 10;

pub trait Sink {
    fn append(&mut self, bytes: &[u8]) -> Result<()>;

    /// Whether [`rewrite_start`](Self::rewrite_start) works. A pipe cannot go back.
    fn can_rewrite(&self) -> bool;

    /// The last call, if it is made.
    fn rewrite_start(&mut self, bytes: &[u8]) -> Result<()>;
}

impl Sink for Vec<u8> {
    fn append(&mut self, bytes: &[u8]) -> Result<()> {
        Ok(self.put(bytes)?)
    }

    fn can_rewrite(&self) -> bool {
        true
    }

    fn rewrite_start(&mut self, bytes: &[u8]) -> Result<()> {
        self[..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }
}

impl Sink for OutputFile {
    fn append(&mut self, bytes: &[u8]) -> Result<()> {
        Ok(self.write_all(bytes)?)
    }

    fn can_rewrite(&self) -> bool {
        self.temporary_path().is_some()
    }

    fn rewrite_start(&mut self, bytes: &[u8]) -> Result<()> {
        self.rewind()?;
        self.append(bytes)
    }
}

pub struct Writer<S> {
    sink: S,
    format: Format,
    buffer: Vec<u8>,
    /// The bytes of all units so far.
    payload: u64,
    /// Holds a sazpack payload until its length is known, if the sink cannot go back.
    spool: Option<Scratch>,
}

impl<S: Sink> Writer<S> {
    pub fn new(mut sink: S, format: Format) -> Result<Self> {
        let mut spool = None;
        if format == Format::Sazpack {
            if sink.can_rewrite() {
                sink.append(&sazpack::header(0))?;
            } else {
                spool = Some(Scratch::new(&std::env::temp_dir())?);
            }
        }
        Ok(Self { sink, format, buffer: Vec::new(), payload: 0, spool })
    }

    /// Takes any number of whole units.
    pub fn write(&mut self, units: &[u8]) -> Result<()> {
        self.payload += units.len() as u64;
        if self.format == Format::Sazpack && self.payload > u32::MAX.into() {
            return Err(Error::new(Status::Limit, "a sazpack file holds at most 4 GiB"));
        }
        let size = if self.format == Format::Sbinpack { SBINPACK_CHUNK } else { BUFFER };
        if self.buffer.is_empty() && units.len() >= size {
            return self.emit(units);
        }
        self.buffer.put(units)?;
        if self.buffer.len() >= size { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> Result<()> {
        let buffer = std::mem::take(&mut self.buffer);
        self.emit(&buffer)?;
        self.buffer = buffer;
        self.buffer.clear();
        Ok(())
    }

    fn emit(&mut self, units: &[u8]) -> Result<()> {
        if self.format == Format::Sbinpack {
            self.sink.append(&sbinpack::header(units.len().try_into().or(Err(Status::Limit))?))?;
        }
        match &mut self.spool {
            Some(spool) => spool.append(&[units]),
            None => self.sink.append(units),
        }
    }

    /// Completes the data, and hands the sink back to be committed.
    pub fn finish(mut self) -> Result<S> {
        // An sbinpack file with no games is one empty chunk.
        if !self.buffer.is_empty() || self.payload == 0 {
            self.flush()?;
        }
        if self.format == Format::Sazpack {
            let header = sazpack::header(self.payload as u32);
            match self.spool.take() {
                None => self.sink.rewrite_start(&header)?,
                Some(mut spool) => {
                    self.sink.append(&header)?;
                    spool.replay(|bytes| self.sink.append(bytes))?;
                }
            }
        }
        Ok(self.sink)
    }
}
