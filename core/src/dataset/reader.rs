//! Reads a file in order, as records or as games, for a caller that asks for a few at a time.

use super::pipeline::{Survey, Task};
use super::{Chunk, Chunks, Dataset, Decoder, Encoder, Item, Tally};
use crate::support::{Error, Result, Status};
use crate::training::game::Game;
use crate::training::{Format, Sample};

pub struct Reader {
    chunks: Chunks,
    chunk: Chunk,
    /// The next unit of the chunk.
    index: usize,
    decoder: Decoder,
    /// To PSV, to HCPE, and to check a game.
    encoders: [Encoder; 3],
    /// The encoder that has the records of the last unit, of which `given` bytes have been handed out.
    pending: usize,
    given: usize,
    tally: Tally,
    /// Met after some good records, which were returned first.
    postponed: Option<Error>,
    has_game: bool,
}

impl Reader {
    pub fn new(dataset: Dataset) -> Self {
        Self {
            decoder: dataset.decoder(),
            chunks: dataset.chunks,
            chunk: Chunk::new(dataset.format),
            index: 0,
            encoders: [Some(Format::Psv), Some(Format::Hcpe), None]
                .map(|to| dataset.feed.encoder(to)),
            pending: 0,
            given: 0,
            tally: Tally::default(),
            postponed: None,
            has_game: false,
        }
    }

    fn waiting(&self) -> &[u8] {
        &self.encoders[self.pending].out.bytes[self.given..]
    }

    /// Passes the next unit through an encoder. Returns false at the end.
    fn advance(&mut self, encoder: usize) -> Result<bool> {
        self.encoders[encoder].out.clear();
        (self.pending, self.given, self.has_game) = (encoder, 0, false);
        if let Some(error) = self.postponed.take() {
            return Err(error);
        }
        while self.index == self.chunk.count() {
            if let Some(fault) = self.chunk.fault.take() {
                return Err(fault);
            }
            self.index = 0;
            if !self.chunks.next(&mut self.chunk) {
                return Ok(false);
            }
            // The caller may yet turn to another encoder, which then checks record by record.
            self.encoders.iter_mut().for_each(|encoder| encoder.sieve.is_surveyed = false);
            self.encoders[encoder].survey(Survey::new(&self.chunk, 0, 1));
        }
        let index = self.index;
        self.index += 1;
        let locate = |error| self.chunk.locate(index, error);
        let item = self.decoder.decode(self.chunk.unit(index)).map_err(locate)?;
        self.encoders[encoder].item(item, &mut self.tally).map_err(locate)?;
        self.has_game = matches!(item, Item::Game(_));
        Ok(true)
    }

    /// Gives `put` up to `capacity` records with their indices, and returns how many: 0 at the end.
    /// A bad unit is an error of its own call, and reading goes on after it where it can.
    pub fn read_records<S: Sample>(
        &mut self,
        capacity: usize,
        mut put: impl FnMut(usize, S),
    ) -> Result<usize> {
        let encoder = usize::from(S::FORMAT == Format::Hcpe);
        if !self.waiting().is_empty() && self.pending != encoder {
            let message = format!("the rest of this game is waiting as {}", S::Other::FORMAT);
            return Err(Error::new(Status::State, message));
        }
        let mut count = 0;
        while count < capacity {
            if let Some(bytes) = self.waiting().get(..S::SIZE) {
                put(count, S::from_bytes(bytes));
                self.given += S::SIZE;
                count += 1;
                continue;
            }
            match self.advance(encoder) {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) if count == 0 => return Err(error),
                Err(error) => {
                    self.postponed = Some(error);
                    break;
                }
            }
        }
        self.has_game = false;
        Ok(count)
    }

    /// The next game, whose moves are legal, or `None` at the end.
    pub fn read_game(&mut self) -> Result<Option<&Game>> {
        let format = self.chunk.format;
        if !format.holds_only_games() {
            return Err(Error::new(Status::State, format!("{format} holds no games")));
        }
        if !self.waiting().is_empty() {
            return Err(Error::new(Status::State, "a game is partly read as records"));
        }
        self.advance(2)?;
        Ok(self.game())
    }

    /// What the last call, if it was [`read_game`](Self::read_game), returned.
    pub fn game(&self) -> Option<&Game> {
        self.has_game.then(|| self.decoder.game())
    }
}
