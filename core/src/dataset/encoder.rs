//! Checks a record or a game, filters it, and turns it into units of a format.

use std::ops::AddAssign;

use super::chunks::max_unit;
use super::{Filter, Item, Losses};
use crate::board::Board;
use crate::packed::Block;
use crate::support::wire::Put;
use crate::support::{Error, Result, Status};
use crate::training::batch::Checks;
use crate::training::formats::{Layout, jsonl};
use crate::training::game::{Candidate, Game, Ply};
use crate::training::{BEST_OFFSET, Format, Hcpe, Psv, Sample, Unpacked};

/// Counts of the good input.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub games: u64,
    pub positions: u64,
    /// The positions that passed the filter.
    pub kept: u64,
    /// Of what they were turned into.
    pub bytes: u64,
    pub losses: Losses,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.positions += other.positions;
        self.kept += other.kept;
        self.bytes += other.bytes;
        self.losses.merge(other.losses);
    }
}

/// Whole units of the target format, ready for a [`Writer`](super::Writer).
#[derive(Default)]
pub struct Encoded {
    pub bytes: Vec<u8>,
    /// Where each unit ends, unless the records have a fixed size.
    ends: Vec<usize>,
    pub tally: Tally,
}

impl Encoded {
    pub(super) fn clear(&mut self) {
        self.bytes.clear();
        self.ends.clear();
        self.tally = Tally::default();
    }

    pub(super) fn units(&self, format: Format) -> impl Iterator<Item = &[u8]> {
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
}

pub(super) struct Encoder {
    target: Option<Format>,
    filter: Filter,
    checks: Checks,
    board: Board,
    /// For each ply of the game in hand, whether the filter keeps it.
    kept: Vec<bool>,
}

impl Encoder {
    /// With no target it only checks and counts. The encoding and a game's moves are always checked.
    ///
    /// A game cannot have gaps, so only PSV, HCPE and HCPE3 filter one. HCPE3 keeps every ply, and
    /// gives the unwanted ones no candidates.
    pub fn new(target: Option<Format>, filter: Filter, checks: Checks) -> Self {
        let (board, kept) = Default::default();
        Self { target, filter, checks, board, kept }
    }

    /// Appends to `out`, which a failure leaves as it was.
    #[inline(always)]
    pub fn encode(&mut self, item: Item, out: &mut Encoded) -> Result<()> {
        let length = out.bytes.len();
        match item {
            Item::Psv(record) if self.checks.ignore_move_field => self.moveless(record, out),
            Item::Hcpe(record) if self.checks.ignore_move_field => self.moveless(record, out),
            Item::Psv(record) => self.record(record, out),
            Item::Hcpe(record) => self.record(record, out),
            Item::Position(unpacked) => self.unpacked(unpacked, out),
            Item::Game(game) => self.game(game, out),
            Item::Blank => Ok(()),
        }
        .inspect_err(|_| out.bytes.truncate(length))?;
        out.tally.bytes = out.bytes.len() as u64;
        Ok(())
    }

    #[inline(always)]
    fn record<S: Sample>(&mut self, record: &S, out: &mut Encoded) -> Result<()> {
        let explain = |status| record.explain(status);
        if self.checks.rules {
            record.check_rules(&mut self.board).map_err(explain)?;
        }
        // Converting is also the fastest way to check the encoding.
        let is_needed = !self.checks.rules || self.target == Some(S::Other::FORMAT);
        let mut converted = Default::default();
        if is_needed {
            record.convert(&mut converted).map_err(explain)?;
        }
        let kept = self.filter.keeps_numbers(record.score().into(), record.move_number().into())
            && (!self.filter.needs_position()
                || self.filter.keeps_position(&record.block().decode()?, record.best()?));
        match self.target.filter(|_| kept) {
            None => {}
            Some(target) if target == S::FORMAT => out.bytes.put(record.to_bytes().as_ref())?,
            Some(target) if target == S::Other::FORMAT => {
                out.bytes.put(converted.to_bytes().as_ref())?
            }
            Some(target) => self.lone_position(&record.unpack()?, target, out)?,
        }
        out.tally.positions += 1;
        out.tally.kept += u64::from(kept);
        out.tally.losses.see_sample(record);
        Ok(())
    }

    fn moveless<S: Sample>(&mut self, record: &S, out: &mut Encoded) -> Result<()> {
        let start = out.bytes.len();
        self.record(&record.with_move_field(0), out)?;
        if self.target.and_then(Format::record_size) == Some(out.bytes.len() - start) {
            out.bytes[start + BEST_OFFSET..][..2]
                .copy_from_slice(&record.move_field().to_le_bytes());
        }
        Ok(())
    }

    fn unpacked(&mut self, unpacked: &Unpacked, out: &mut Encoded) -> Result<()> {
        let hcpe = Hcpe::pack(unpacked)?;
        if self.checks.rules {
            hcpe.check_rules(&mut self.board).map_err(|status| hcpe.explain(status))?;
        }
        let kept = self.filter.keeps_numbers(unpacked.score.into(), unpacked.move_number())
            && self.filter.keeps_position(&unpacked.position, unpacked.best);
        match self.target.filter(|_| kept) {
            None => {}
            Some(Format::Hcpe) => out.bytes.put(&hcpe.to_bytes())?,
            Some(target) => self.lone_position(unpacked, target, out)?,
        }
        out.tally.positions += 1;
        out.tally.kept += u64::from(kept);
        out.tally.losses.see_unpacked(unpacked);
        Ok(())
    }

    fn lone_position(
        &mut self,
        unpacked: &Unpacked,
        target: Format,
        out: &mut Encoded,
    ) -> Result<()> {
        let codec = match target.layout() {
            Layout::Psv => return Ok(out.bytes.put(&Psv::pack(unpacked)?.to_bytes())?),
            Layout::Hcpe => return Ok(out.bytes.put(&Hcpe::pack(unpacked)?.to_bytes())?),
            Layout::JsonLines => {
                jsonl::write_position(unpacked, &mut out.bytes)?;
                return out.end_unit(target);
            }
            Layout::Games(codec) => codec,
        };
        if unpacked.best.is_special() {
            let message = format!("{target} needs a move, and the record has '{}'", unpacked.best);
            return Err(Error::new(Status::Unrepresentable, message));
        }
        let mut game =
            Game { start: unpacked.position, result: unpacked.result, ..Game::default() };
        game.push_ply(Ply::new(unpacked.best, unpacked.score.into()))?;
        if unpacked.flags != 0 {
            game.set_format(Format::Hcpe3, unpacked.flags, 0)?;
            game.push_candidate(Candidate::only(unpacked.best))?;
        }
        game.replay(&mut self.board, |_, _, _| Ok(()))?;
        (codec.write)(&game, &[], &mut self.board, &mut out.bytes)?;
        out.end_unit(target)
    }

    fn game(&mut self, game: &Game, out: &mut Encoded) -> Result<()> {
        if self.checks.rules {
            game.check_rules(&mut self.board)?;
        }
        match self.target.map(|target| (target, target.layout())) {
            None => self.filter_game(game, |_, _| Ok(()))?,
            Some((_, Layout::Psv)) => self.game_to_records::<Psv>(game, &mut out.bytes)?,
            Some((_, Layout::Hcpe)) => self.game_to_records::<Hcpe>(game, &mut out.bytes)?,
            Some((target, Layout::Games(codec))) => {
                self.filter_whole_game(game, target)?;
                (codec.write)(game, &self.kept, &mut self.board, &mut out.bytes)?;
                out.end_unit(target)?;
            }
            Some((target, Layout::JsonLines)) => {
                self.filter_whole_game(game, target)?;
                jsonl::write_game(game, &mut out.bytes)?;
                out.end_unit(target)?;
            }
        }
        out.tally.games += 1;
        out.tally.positions += game.plies.len() as u64;
        out.tally.kept += self.kept.iter().filter(|&&kept| kept).count() as u64;
        out.tally.losses.see_game(game);
        Ok(())
    }

    /// Replays the game, and shows `visit` the plies that are kept.
    fn filter_game(
        &mut self,
        game: &Game,
        mut visit: impl FnMut(&Board, &Ply) -> Result<()>,
    ) -> Result<()> {
        self.kept.clear();
        self.kept.try_reserve(game.plies.len())?;
        game.replay(&mut self.board, |board, ply, candidates| {
            let searched = !candidates.is_empty() || !game.has_candidates();
            let kept = self.filter.keeps_ply(board, ply.mv, ply.score, searched)?;
            self.kept.push(kept);
            if kept { visit(board, ply) } else { Ok(()) }
        })
    }

    fn game_to_records<S: Sample>(&mut self, game: &Game, out: &mut Vec<u8>) -> Result<()> {
        let result = if game.plies.is_empty() { game.result } else { game.decided()? };
        // As in dlshogi's converter. Other formats' endings would only surprise readers of HCPE.
        let flags = if game.format == Some(Format::Hcpe3) { game.end_code } else { 0 };
        self.filter_game(game, |board, ply| {
            let (position, best, score) = (*board.position(), ply.mv, ply.short_score()?);
            let unpacked =
                Unpacked { position, numbered: true, best, score, result, flags, padding: 0 };
            Ok(out.put(S::pack(&unpacked)?.to_bytes().as_ref())?)
        })
    }

    fn filter_whole_game(&mut self, game: &Game, target: Format) -> Result<()> {
        self.filter_game(game, |_, _| Ok(()))?;
        if target.allows_gaps() || !self.kept.contains(&false) {
            return Ok(());
        }
        let cause =
            format_args!("a game in {target} cannot have gaps; filter into PSV, HCPE or HCPE3");
        Err(Error::new(Status::Unrepresentable, cause))
    }
}
