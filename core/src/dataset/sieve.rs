//! Checks, filters and counts the positions of a unit.

use super::{Count, Filter, Item, Tally};
use crate::board::Board;
use crate::packed::Block;
use crate::support::Result;
use crate::support::fallible::TryPush;
use crate::training::batch::Checks;
use crate::training::game::{Candidate, Game, Ply};
use crate::training::{Hcpe, Sample, Unpacked};
use crate::types::GameResult;

/// What it lets through has its score adjusted. After a failure, the tally may have a part of the unit.
pub(super) struct Sieve {
    pub filter: Filter,
    pub checks: Checks,
    pub board: Board,
    /// Whether the blocks of the records now coming are known to decode.
    pub is_surveyed: bool,
    /// For each ply of the last game, whether it was kept.
    pub kept: Vec<bool>,
}

impl Sieve {
    pub fn new(filter: Filter, checks: Checks) -> Self {
        Self { filter, checks, board: Board::new(), is_surveyed: false, kept: Vec::new() }
    }

    /// The record with no move, if that field is ignored.
    #[inline(always)]
    pub fn heeded<S: Sample>(&self, record: &S) -> S {
        if self.checks.ignore_move_field { record.with_move_field(0) } else { *record }
    }

    #[inline(always)]
    pub fn check_encoding(&self, record: &impl Sample) -> Result<()> {
        let block = if self.is_surveyed { Ok(()) } else { record.block().check() };
        block.and_then(|()| record.check_fields()).map_err(|status| record.explain(status))
    }

    /// The new score of a record that is kept. Its encoding is for the caller to check.
    #[inline(always)]
    pub fn record<S: Sample>(&mut self, record: &S, tally: &mut Tally) -> Result<Option<i16>> {
        self.judge(record, tally).inspect(|_| tally.losses.see_sample(record))
    }

    /// The same, for a caller that writes no file and so can lose no field.
    #[inline(always)]
    pub fn judge<S: Sample>(&mut self, record: &S, tally: &mut Tally) -> Result<Option<i16>> {
        let (filter, explain) = (&self.filter, |status| record.explain(status));
        if self.checks.rules {
            record.check_rules(&mut self.board).map_err(explain)?;
        }
        let mut verdict = (filter.skip_draws && record.result() == Ok(GameResult::Draw))
            .then_some(Count::Draws)
            .or_else(|| filter.judge_numbers(record.score().into(), record.move_number().into()));
        if verdict.is_none() && filter.needs_position() {
            let position = record.block().decode().map_err(explain)?;
            verdict = filter.judge_position(&position, record.best().map_err(explain)?);
        }
        Ok(tally.see(verdict).then(|| filter.adjust(record.score().into(), tally) as i16))
    }

    pub fn position(&mut self, unpacked: &Unpacked, tally: &mut Tally) -> Result<Option<Unpacked>> {
        let (filter, hcpe) = (&self.filter, Hcpe::pack(unpacked)?);
        if self.checks.rules {
            hcpe.check_rules(&mut self.board).map_err(|status| hcpe.explain(status))?;
        }
        let verdict = (filter.skip_draws && unpacked.result == GameResult::Draw)
            .then_some(Count::Draws)
            .or_else(|| filter.judge_numbers(unpacked.score.into(), unpacked.move_number()))
            .or_else(|| filter.judge_position(&unpacked.position, unpacked.best));
        tally.losses.see_unpacked(unpacked);
        let score = tally.see(verdict).then(|| filter.adjust(unpacked.score.into(), tally) as i16);
        Ok(score.map(|score| Unpacked { score, ..*unpacked }))
    }

    /// Replays the game, and shows `visit` the plies that are kept.
    pub fn game(
        &mut self,
        game: &Game,
        tally: &mut Tally,
        mut visit: impl FnMut(&mut Board, &Ply, &[Candidate]) -> Result<()>,
    ) -> Result<()> {
        if self.checks.rules {
            game.check_rules(&mut self.board)?;
        }
        self.kept.clear();
        self.kept.try_reserve(game.plies.len())?;
        tally.games += 1;
        tally.losses.see_game(game);
        game.replay(&mut self.board, |board, ply, candidates| {
            let searched = !candidates.is_empty() || !game.has_candidates();
            let kept = tally.see(self.filter.judge_ply(board, ply, searched)?);
            self.kept.push(kept);
            if !kept {
                return Ok(());
            }
            tally[Count::UnscoredPlies] += u64::from(ply.is_unscored);
            visit(board, &Ply { score: self.filter.adjust(ply.score, tally), ..*ply }, candidates)
        })
    }

    /// [`game`](Self::game), for a caller that keeps every ply: the game with its scores adjusted.
    pub fn whole_game<'a>(
        &mut self,
        game: &'a Game,
        room: &'a mut Game,
        tally: &mut Tally,
    ) -> Result<&'a Game> {
        self.game(game, tally, |_, _, _| Ok(()))?;
        if !self.filter.changes_scores() {
            return Ok(game);
        }
        room.clone_from(game);
        let uncounted = &mut Tally::default();
        room.plies.iter_mut().for_each(|ply| ply.score = self.filter.adjust(ply.score, uncounted));
        Ok(room)
    }

    /// Adds to `out` what `make` makes of each position that is kept. A failure adds and counts nothing.
    pub fn positions<T>(
        &mut self,
        item: Item,
        tally: &mut Tally,
        out: &mut Vec<T>,
        mut make: impl FnMut(&Unpacked, &[Candidate]) -> Result<T>,
    ) -> Result<()> {
        let length = out.len();
        let mut add =
            |unpacked: &_, candidates: &[_]| Ok(out.try_push(make(unpacked, candidates)?)?);
        let outcome = tally.all_or_none(|tally| {
            let kept = match item {
                Item::Psv(record) => self.unpacked_record(record, tally)?,
                Item::Hcpe(record) => self.unpacked_record(record, tally)?,
                Item::Position(unpacked) | Item::Bare(unpacked) => {
                    self.position(unpacked, tally)?
                }
                Item::Game(game) => {
                    return self.game(game, tally, |board, ply, candidates| {
                        add(&game.unpacked(board, ply)?, candidates)
                    });
                }
                Item::Blank => None,
            };
            kept.map_or(Ok(()), |unpacked| add(&unpacked, &[]))
        });
        outcome.inspect_err(|_| out.truncate(length))
    }

    fn unpacked_record(
        &mut self,
        record: &impl Sample,
        tally: &mut Tally,
    ) -> Result<Option<Unpacked>> {
        let record = self.heeded(record);
        let unpacked = record.unpack().map_err(|status| record.explain(status))?;
        Ok(self.record(&record, tally)?.map(|score| Unpacked { score, ..unpacked }))
    }
}
