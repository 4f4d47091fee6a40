//! Writes a file, or one in memory, for a caller that brings a few records or games at a time.

use std::path::Path;

use super::appender::Appender;
use super::pipeline::Task;
use super::{Claim, Encoder, Filter, Item, Tally, Writer};
use crate::support::{Error, OutputFile, Result, Status};
use crate::training::Format;
use crate::training::batch::Checks;

enum State {
    File(Writer<OutputFile>),
    Memory(Writer<Vec<u8>>),
    Appending(Appender),
    Bytes(Vec<u8>),
    /// Finished, or failed with a part unwritten.
    Closed,
}

pub struct Recorder {
    state: State,
    encoder: Encoder,
    tally: Tally,
    /// The torn bytes that [`append`](Self::append) removed.
    pub dropped: u64,
}

fn closed() -> Error {
    Error::new(Status::State, "the writer has finished or failed")
}

impl Recorder {
    /// With no path, it writes to memory.
    pub fn open(path: Option<&Path>, format: Format, checks: Checks) -> Result<Self> {
        let state = match path {
            Some(path) => {
                let file = OutputFile::create(path);
                let file = file.map_err(|cause| Error::from(cause).context(path.display()))?;
                State::File(Writer::new(file, format)?)
            }
            None => State::Memory(Writer::new(Vec::new(), format)?),
        };
        Ok(Self::new(state, format, checks))
    }

    /// Adds to a file in place. One whose end is torn is `Status::Truncated`, unless `drops_torn`.
    pub fn append(path: &Path, claim: Claim, checks: Checks, drops_torn: bool) -> Result<Self> {
        let opened = Appender::open(path, claim, checks, drops_torn);
        let (appender, dropped) = opened.map_err(|error| error.context(path.display()))?;
        Ok(Self { dropped, ..Self::new(State::Appending(appender), claim.format, checks) })
    }

    fn new(state: State, format: Format, checks: Checks) -> Self {
        let encoder = Encoder::new(Some(format), Filter::ALL, checks);
        Self { state, encoder, tally: Tally::default(), dropped: 0 }
    }

    fn is_open(&self) -> bool {
        matches!(self.state, State::File(_) | State::Memory(_) | State::Appending(_))
    }

    pub fn write(&mut self, item: Item) -> Result<()> {
        self.encoder.out.clear();
        let encoded = self.encoder.item(item, &mut self.tally).map(|()| &self.encoder.out.bytes);
        match &mut self.state {
            State::File(writer) => writer.write(encoded?, 1),
            State::Memory(writer) => writer.write(encoded?, 1),
            State::Appending(file) => file.write(encoded?),
            State::Bytes(_) | State::Closed => return Err(closed()),
        }
        .inspect_err(|_| self.state = State::Closed)
    }

    /// Writes the good items, tells `report` of each by its index, and returns the first failure.
    /// A failure to write outranks bad data.
    pub fn write_all<'a>(
        &mut self,
        items: impl Iterator<Item = Item<'a>>,
        mut report: impl FnMut(usize, Result<(), Status>),
    ) -> Result<()> {
        let mut first = if self.is_open() { Ok(()) } else { Err(closed()) };
        for (index, item) in items.enumerate() {
            let was_open = self.is_open();
            let outcome = self.write(item);
            report(index, outcome.as_ref().copied().map_err(Error::status));
            if first.is_ok() || was_open != self.is_open() {
                let number = index as u64 + 1;
                first = outcome
                    .map_err(|error| error.context(format!("record {number}")).at_item(number));
            }
        }
        first
    }

    pub fn flush(&mut self) -> Result<()> {
        match &mut self.state {
            State::Appending(file) => file.flush().inspect_err(|_| self.state = State::Closed),
            State::File(_) | State::Memory(_) => {
                Err(Error::new(Status::State, "only a writer that appends can flush"))
            }
            State::Bytes(_) | State::Closed => Err(closed()),
        }
    }

    pub fn finish(&mut self) -> Result<()> {
        if !self.is_open() {
            return Err(closed());
        }
        match std::mem::replace(&mut self.state, State::Closed) {
            State::File(writer) => writer.finish()?.commit()?,
            State::Memory(writer) => self.state = State::Bytes(writer.finish()?),
            State::Appending(mut file) => file.flush()?,
            State::Bytes(_) | State::Closed => {}
        }
        Ok(())
    }

    /// What was written to memory, once it is finished.
    pub fn bytes(&self) -> Result<&[u8], Status> {
        match &self.state {
            State::Bytes(bytes) => Ok(bytes),
            _ => Err(Status::State),
        }
    }
}
