//! Puts encoded units in a file, with the headers that their format needs.

use std::io::{Seek, Write};
use std::path::PathBuf;

use super::encoder::Encoded;
use super::{Event, Watch};
use crate::support::wire::Put;
use crate::support::{Error, HAS_SYSTEM, OutputFile, Result, Scratch, Status};
use crate::training::Format;
use crate::training::formats::Framing;

/// A run of games under one header is closed once it holds this much.
const RUN: usize = 8 << 20;
const BUFFER: usize = 64 << 10;

pub trait Destination: Send {
    fn append(&mut self, bytes: &[u8]) -> Result<()>;

    /// Whether [`rewrite_start`](Self::rewrite_start) works. A pipe cannot go back.
    fn can_rewrite(&self) -> bool;

    /// The last call, if it is made.
    fn rewrite_start(&mut self, bytes: &[u8]) -> Result<()>;

    /// A place for large scratch files.
    fn folder(&self) -> PathBuf {
        if HAS_SYSTEM { std::env::temp_dir() } else { PathBuf::new() }
    }
}

impl Destination for Vec<u8> {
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

impl Destination for OutputFile {
    fn append(&mut self, bytes: &[u8]) -> Result<()> {
        Ok(self.write_all(bytes)?)
    }

    fn can_rewrite(&self) -> bool {
        self.can_seek()
    }

    fn rewrite_start(&mut self, bytes: &[u8]) -> Result<()> {
        self.rewind()?;
        self.append(bytes)
    }

    fn folder(&self) -> PathBuf {
        self.folder()
    }
}

pub struct Writer<D> {
    destination: D,
    format: Format,
    framing: Framing,
    buffer: Vec<u8>,
    /// The bytes of all units so far.
    payload: u64,
    /// How much of that a watch has been told of.
    shown: u64,
    /// How many units those are.
    count: u64,
    /// Holds the payload until its length is known, if the destination cannot go back.
    spool: Option<Scratch>,
}

impl<D: Destination> Writer<D> {
    pub fn new(mut destination: D, format: Format) -> Result<Self> {
        let (framing, mut spool) = (format.layout().framing(), None);
        if let Framing::Whole(header) = framing {
            if destination.can_rewrite() {
                destination.append(&(header.write)(0))?;
            } else {
                spool = Some(Scratch::new(&destination.folder())?);
            }
        }
        Ok(Self {
            destination,
            format,
            framing,
            buffer: Vec::new(),
            payload: 0,
            shown: 0,
            count: 0,
            spool,
        })
    }

    pub(super) fn format(&self) -> Format {
        self.format
    }

    pub(super) fn folder(&self) -> PathBuf {
        self.destination.folder()
    }

    #[inline]
    pub(super) fn write_watched(
        &mut self,
        units: &[u8],
        count: u64,
        watch: &mut Watch,
    ) -> Result<()> {
        if self.payload - self.shown >= 1 << 20 {
            watch(Event::Progress(
                self.payload - std::mem::replace(&mut self.shown, self.payload),
            ))?;
        }
        self.write(units, count)
    }

    /// Takes all of `units`, and leaves that empty.
    pub(super) fn drain(&mut self, units: &mut Encoded) -> Result<()> {
        self.write(&units.bytes, units.count(self.format)).map(|()| units.clear())
    }

    /// Takes `count` whole units.
    pub(super) fn write(&mut self, units: &[u8], count: u64) -> Result<()> {
        (self.payload, self.count) = (self.payload + units.len() as u64, self.count + count);
        let size = match self.framing {
            Framing::Whole(_) if self.payload > u32::MAX.into() => {
                let cause = format_args!("a {} file holds at most 4 GiB", self.format);
                return Err(Error::new(Status::Limit, cause));
            }
            Framing::Bare | Framing::Whole(_) => BUFFER,
            Framing::Runs(_) => RUN,
        };
        // The system takes aligned blocks much more cheaply. A pipe is only ever given whole units.
        if size == BUFFER
            && self.destination.can_rewrite()
            && let Some((head, rest)) = units.split_at_checked(BUFFER - self.buffer.len())
        {
            let (blocks, tail) = rest.split_at(rest.len() - rest.len() % BUFFER);
            self.buffer.put(head)?;
            return self.flush_with(blocks).and_then(|()| Ok(self.buffer.put(tail)?));
        }
        if units.len() >= size && (self.buffer.is_empty() || size == BUFFER) {
            return self.flush_with(units);
        }
        self.buffer.put(units)?;
        if self.buffer.len() >= size { self.flush_with(&[]) } else { Ok(()) }
    }

    /// Writes what is buffered, and then `more` without copying it, as one run.
    fn flush_with(&mut self, more: &[u8]) -> Result<()> {
        if let Framing::Runs(header) = self.framing {
            let length = (self.buffer.len() + more.len()).try_into().or(Err(Status::Limit))?;
            self.destination.append(&(header.write)(length))?;
        }
        match &mut self.spool {
            Some(spool) => spool.append(&[&self.buffer, more]),
            None => {
                self.destination.append(&self.buffer).and_then(|()| self.destination.append(more))
            }
        }
        .map(|()| self.buffer.clear())
    }

    /// Completes them all before any takes its name, and returns how many units each got.
    pub fn commit_all(writers: Vec<Self>, commit: fn(D) -> Result<()>) -> Result<Vec<u64>> {
        let counts = writers.iter().map(|writer| writer.count).collect();
        let finished: Vec<_> = writers.into_iter().map(Self::finish).collect::<Result<_>>()?;
        finished.into_iter().try_for_each(commit).map(|()| counts)
    }

    /// Completes the data, and hands the destination back to be committed.
    pub(super) fn finish(mut self) -> Result<D> {
        // A file of runs with no games is one empty run.
        if !self.buffer.is_empty() || self.payload == 0 {
            self.flush_with(&[])?;
        }
        if let Framing::Whole(header) = self.framing {
            let header = (header.write)(self.payload as u32);
            match self.spool.take() {
                None => self.destination.rewrite_start(&header)?,
                Some(mut spool) => {
                    self.destination.append(&header)?;
                    spool.replay(|bytes| self.destination.append(bytes))?;
                }
            }
        }
        Ok(self.destination)
    }
}
