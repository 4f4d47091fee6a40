//! Turns what a sieve keeps of a record or a game into units of a format.

use super::chunks::max_unit;
use super::pipeline::{Survey, Task};
use super::sieve::Sieve;
use super::{Filter, Item, Tally};
use crate::packed::{Block, Hcp, Pairs};
use crate::support::wire::Put;
use crate::support::{Error, Result, Status};
use crate::training::batch::Checks;
use crate::training::formats::{Layout, jsonl};
use crate::training::game::Game;
use crate::training::{BEST_OFFSET, Format, Hcpe, Psv, Sample, Unpacked};

/// Whole units of the target format, ready for a [`Writer`](super::Writer).
#[derive(Default)]
pub(super) struct Encoded {
    pub bytes: Vec<u8>,
    /// Where each unit ends, unless the records have a fixed size.
    ends: Vec<usize>,
}

impl Encoded {
    pub fn clear(&mut self) {
        self.bytes.clear();
        self.ends.clear();
    }

    pub fn count(&self, format: Format) -> u64 {
        format.record_size().map_or(self.ends.len(), |size| self.bytes.len() / size) as u64
    }

    pub fn units(&self, format: Format) -> impl Iterator<Item = &[u8]> {
        let records = format.record_size().into_iter().flat_map(|size| self.bytes.chunks(size));
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        records.chain(starts.zip(&self.ends).map(|(start, &end)| &self.bytes[start..end]))
    }

    fn end_unit(&mut self, format: Format) -> Result<()> {
        let (length, limit) = (self.bytes.len() - self.ends.last().unwrap_or(&0), max_unit(format));
        if length > limit {
            let message = format!("as {format} it is longer than {} MiB", limit >> 20);
            return Err(Error::new(Status::Limit, message));
        }
        self.ends.try_reserve(1)?;
        self.ends.push(self.bytes.len());
        Ok(())
    }

    /// For a format whose units have a fixed size.
    #[inline(always)]
    fn put_record(&mut self, unpacked: &Unpacked, layout: Layout) -> Result<()> {
        Ok(match layout {
            Layout::Psv => self.bytes.put(&Psv::pack(unpacked)?.to_bytes()),
            Layout::Hcpe => self.bytes.put(&Hcpe::pack(unpacked)?.to_bytes()),
            Layout::Hcp => self.bytes.put(&Hcp::encode(&unpacked.position)?.bytes),
            Layout::Games(_) | Layout::JsonLines => Err(Status::Internal),
        }?)
    }
}

pub(super) struct Encoder {
    target: Option<Format>,
    pub sieve: Sieve,
    /// A chunk's blocks, transcoded already, and how many of them are behind us.
    pairs: Pairs,
    passed: usize,
    pub out: Encoded,
}

impl Task for Encoder {
    fn survey(&mut self, chunk: Survey) {
        let transcodes = self.target.is_some_and(|to| to.has_samples() && to != chunk.format);
        self.pairs.clear();
        self.passed = 0;
        // The rules check a block in passing.
        self.sieve.is_surveyed = (transcodes || !self.sieve.checks.rules)
            && chunk.is_sound(transcodes.then_some(&mut self.pairs));
    }

    /// Appends to `out`, which a failure leaves as it was.
    #[inline(always)]
    fn item(&mut self, item: Item, tally: &mut Tally) -> Result<()> {
        let length = self.out.bytes.len();
        match item {
            Item::Psv(record) if self.sieve.checks.ignore_move_field => {
                self.moveless(record, tally)
            }
            Item::Hcpe(record) if self.sieve.checks.ignore_move_field => {
                self.moveless(record, tally)
            }
            Item::Psv(record) => self.record(record, tally),
            Item::Hcpe(record) => self.record(record, tally),
            Item::Position(unpacked) | Item::Bare(unpacked) => tally.all_or_none(|tally| {
                let kept = self.sieve.position(unpacked, tally)?.zip(self.target);
                kept.map_or(Ok(()), |(unpacked, target)| self.lone_position(&unpacked, target))
            }),
            Item::Game(game) => tally.all_or_none(|tally| self.game(game, tally)),
            Item::Blank => Ok(()),
        }
        .inspect_err(|_| self.out.bytes.truncate(length))
    }
}

impl Encoder {
    /// With no target it only checks and counts. The encoding and a game's moves are always checked.
    ///
    /// A game cannot have gaps, so only HCPE3 and the formats of lone positions filter one. HCPE3 keeps
    /// every ply, and gives the unwanted ones no candidates.
    pub fn new(target: Option<Format>, filter: Filter, checks: Checks) -> Self {
        let (pairs, passed, out) = Default::default();
        Self { target, sieve: Sieve::new(filter, checks), pairs, passed, out }
    }

    #[inline(always)]
    fn record<S: Sample>(&mut self, record: &S, tally: &mut Tally) -> Result<()> {
        let (mut converted, explain) = (Default::default(), |status| record.explain(status));
        if self.target == Some(S::Other::FORMAT) {
            // By its bytes, since not every record comes here, and not every one has a pair.
            let mut ahead = self.pairs[self.passed..].iter();
            let pair = ahead.find(|[own, _]| own == record.block().bytes());
            self.passed = self.pairs.len() - ahead.len();
            record.convert(pair.map(|[_, other]| other), &mut converted).map_err(explain)?;
        } else if !self.sieve.checks.rules {
            self.sieve.check_encoding(record)?;
        }
        let Some((score, target)) = self.sieve.record(record, tally)?.zip(self.target) else {
            return Ok(());
        };
        if target == S::FORMAT {
            Ok(self.out.bytes.put(record.with_score(score).to_bytes().as_ref())?)
        } else if target == S::Other::FORMAT {
            Ok(self.out.bytes.put(converted.with_score(score).to_bytes().as_ref())?)
        } else {
            self.lone_position(&record.with_score(score).unpack()?, target).inspect_err(|_| {
                (tally.positions, tally.kept) = (tally.positions - 1, tally.kept - 1);
            })
        }
    }

    fn moveless<S: Sample>(&mut self, record: &S, tally: &mut Tally) -> Result<()> {
        let start = self.out.bytes.len();
        self.record(&record.with_move_field(0), tally)?;
        if self.target.is_some_and(Format::has_samples) && self.out.bytes.len() > start {
            self.out.bytes[start + BEST_OFFSET..][..2]
                .copy_from_slice(&record.move_field().to_le_bytes());
        }
        Ok(())
    }

    fn lone_position(&mut self, unpacked: &Unpacked, target: Format) -> Result<()> {
        let Self { sieve: Sieve { board, .. }, out, .. } = self;
        match target.layout() {
            Layout::JsonLines => jsonl::write_position(unpacked, &mut out.bytes)?,
            Layout::Games(codec) => {
                require_move(unpacked, target)?;
                let game = Game::of_position(unpacked)?;
                game.replay(board, |_, _, _| Ok(()))?;
                (codec.write)(&game, &[], board, &mut out.bytes)?;
            }
            layout => return out.put_record(unpacked, layout),
        }
        out.end_unit(target)
    }

    fn game(&mut self, game: &Game, tally: &mut Tally) -> Result<()> {
        let Self { sieve, out, .. } = self;
        let Some(target) = self.target else { return sieve.game(game, tally, |_, _, _| Ok(())) };
        let layout = target.layout();
        if layout.record_size().is_some() {
            match (game.plies.is_empty(), target) {
                // A line of SFEN is a game of no moves.
                (true, Format::Hcp) if game.format.is_none() => {
                    tally.see(None);
                    out.bytes.put(&Hcp::encode(&game.start)?.bytes)?;
                }
                (false, Format::Psv | Format::Hcpe) => _ = game.decided()?,
                _ => {}
            }
            let put =
                |board: &mut _, ply: &_, _: &_| out.put_record(&game.unpacked(board, ply)?, layout);
            return sieve.game(game, tally, put);
        }
        let room = &mut Game::default();
        let game = sieve.whole_game(game, room, tally)?;
        if !target.allows_gaps() && sieve.kept.contains(&false) {
            return Err(no_gaps(Status::Unrepresentable, target));
        }
        match layout {
            Layout::Games(codec) => {
                (codec.write)(game, &sieve.kept, &mut sieve.board, &mut out.bytes)?
            }
            _ => jsonl::write_game(game, &mut out.bytes)?,
        }
        out.end_unit(target)
    }
}

pub(super) fn no_gaps(status: Status, target: impl std::fmt::Display) -> Error {
    let cause = format_args!("a game in {target} cannot have gaps; filter into PSV, HCPE or HCPE3");
    Error::new(status, cause)
}

pub(super) fn require_move(unpacked: &Unpacked, target: Format) -> Result<()> {
    if !unpacked.best.is_special() {
        return Ok(());
    }
    let message = format!("{target} needs a move, and the record has '{}'", unpacked.best);
    Err(Error::new(Status::Unrepresentable, message))
}
