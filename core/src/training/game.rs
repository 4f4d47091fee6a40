//! A training game, with room for every field of every game format.

use serde::{Deserialize, Serialize};

use super::Unpacked;
use super::formats::{Fields, Format, Layout};
use crate::board::Board;
use crate::board::validate::Faults;
use crate::support::fallible::TryPush;
use crate::support::{Error, Result, Status};
use crate::types::{Ending, GameResult, Move, Position};

pub const MAX_PLIES: usize = u16::MAX as usize;
/// For one ply. No position has more than 593 legal moves.
pub(crate) const MAX_CANDIDATES: usize = 1024;
pub(crate) const MAX_METADATA: usize = 127;

#[derive(Clone, Debug, Default)]
pub struct Game {
    pub start: Position,
    pub result: GameResult,
    pub ending: Ending,
    /// The game format that it is from, if any. See [`set_format`](Self::set_format).
    pub format: Option<Format>,
    /// As `format` stored the end, so that rewriting in that format changes nothing.
    pub end_code: u8,
    /// sazpack: its second end code.
    pub termination: u8,
    pub plies: Vec<Ply>,
    /// Those of all the plies, in turn.
    pub candidates: Vec<Candidate>,
    /// A ply with no candidates is not for training, even if none has any.
    pub is_searched: bool,
    /// HCPE3: the whole byte, with the opponent in bits 0-1 and the move limit in bits 2-3.
    pub opponent: u8,
    /// sbinpack: the base of the score deltas.
    pub stem_score: i16,
    /// sbinpack: the producer's own bytes.
    pub metadata: Vec<u8>,
    /// sazpack: the entering-king rule.
    pub king_rule: u8,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Ply {
    pub mv: Move,
    /// For the mover, before the move.
    pub score: i32,
    pub candidate_count: u16,
    /// From a game record that gave it no score.
    pub is_unscored: bool,
    pub targets: Targets,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Candidate {
    pub mv: Move,
    pub visits: u32,
    /// This field and the rest are sazpack's.
    pub prior: u16,
    pub raw_prior: u16,
    pub lower: u8,
    pub upper: u8,
}

/// What sazpack stores for a ply. A WDL is win, draw and loss, in 65535ths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Targets {
    pub root_wdl: [u16; 3],
    pub outcome_wdl: [u16; 3],
    pub raw_wdl: [u16; 3],
    pub raw_mate: u16,
    pub raw_moves_left: u16,
    pub plies_left: u16,
    pub requested_visits: u32,
    pub weight: u16,
    pub flags: u8,
    pub mate: Option<i16>,
}

impl Ply {
    pub fn new(mv: Move, score: i32) -> Self {
        Self { mv, score, ..Self::default() }
    }

    /// The score, as every format but sbinpack stores it.
    pub(crate) fn short_score(&self) -> Result<i16> {
        let too_large =
            |_| Error::new(Status::Score, format!("score {} exceeds 16 bits", self.score));
        self.score.try_into().map_err(too_large)
    }
}

impl Candidate {
    /// Stands for the search behind a move that came with no statistics.
    pub(crate) fn only(mv: Move) -> Self {
        Self { mv, visits: 1, ..Self::default() }
    }
}

/// Names the ply, counted from 0, that an error belongs to.
pub fn at_ply(index: usize) -> impl Fn(Error) -> Error {
    move |error| error.context(format_args!("ply {}", index + 1))
}

#[cold]
fn move_error(mv: Move, cause: Status) -> Error {
    Error::new(cause, format!("move {mv}: {cause}"))
}

pub fn check_count(count: usize, limit: usize, what: &str) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    Err(Error::new(Status::Limit, format!("{count} {what}; the limit is {limit}")))
}

impl Game {
    /// Begins another game in the same memory.
    pub fn reset(&mut self, start: Position, result: GameResult) {
        self.plies.clear();
        self.candidates.clear();
        self.metadata.clear();
        (self.start, self.result, self.ending, self.format) = (start, result, Ending::Other, None);
        (self.end_code, self.termination, self.is_searched) = (0, 0, false);
        (self.opponent, self.stem_score, self.king_rule) = (0, 0, 0);
    }

    /// Makes it a game of `format` with these end codes, which must agree with its result.
    pub fn set_format(&mut self, format: Format, end_code: u8, termination: u8) -> Result<()> {
        let Layout::Games(codec) = format.layout() else { return Err(Status::Argument.into()) };
        (self.format, self.end_code, self.termination) = (Some(format), end_code, termination);
        let fault = || Error::new(Status::Result, "the end code does not agree with the result");
        self.ending = (codec.ending)(self).ok_or_else(fault)?;
        Ok(())
    }

    /// What its format holds. A game from none is taken to know its move number.
    pub(crate) fn fields(&self) -> Fields {
        self.format.map_or(Fields::MOVE_NUMBER, |format| format.description().holds)
    }

    /// Adds a ply, with no candidates yet.
    #[inline(always)]
    pub fn push_ply(&mut self, ply: Ply) -> Result<()> {
        check_count(self.plies.len() + 1, MAX_PLIES, "plies")?;
        Ok(self.plies.try_push(Ply { candidate_count: 0, ..ply })?)
    }

    /// Adds a candidate to the last ply.
    #[inline(always)]
    pub fn push_candidate(&mut self, candidate: Candidate) -> Result<()> {
        let ply = self.plies.last_mut().ok_or(Status::State)?;
        check_count(usize::from(ply.candidate_count) + 1, MAX_CANDIDATES, "candidates")?;
        self.candidates.try_push(candidate)?;
        ply.candidate_count += 1;
        Ok(())
    }

    /// Keeps the first `count` plies.
    pub(crate) fn truncate(&mut self, count: usize) {
        self.plies.truncate(count);
        self.candidates
            .truncate(self.plies.iter().map(|ply| usize::from(ply.candidate_count)).sum());
    }

    pub fn set_metadata(&mut self, bytes: &[u8]) -> Result<()> {
        check_count(bytes.len(), MAX_METADATA, "bytes of metadata")?;
        self.metadata.clear();
        self.metadata.extend_from_slice(bytes);
        Ok(())
    }

    /// Whether a ply with no candidates is one to replay but not to train on.
    pub(crate) fn has_candidates(&self) -> bool {
        self.is_searched || !self.candidates.is_empty() || self.fields().contains(Fields::UNTRAINED)
    }

    /// Whether the score of one of its plies comes from a search.
    pub(crate) fn is_scored(&self, ply: &Ply, candidates: &[Candidate]) -> bool {
        !ply.is_unscored && (!candidates.is_empty() || !self.has_candidates())
    }

    /// The result, for a format that cannot say "undecided".
    pub(crate) fn decided(&self) -> Result<GameResult> {
        match self.result {
            GameResult::Undecided => {
                Err(Error::new(Status::Result, "the game has no result, and the target needs one"))
            }
            result => Ok(result),
        }
    }

    /// A ply of the game as a lone position. `board` is before its move.
    #[inline]
    pub(crate) fn unpacked(&self, board: &Board, ply: &Ply) -> Result<Unpacked> {
        // As in dlshogi's converter. Other formats' endings would only surprise readers of HCPE.
        let flags = if self.format == Some(Format::Hcpe3) { self.end_code } else { 0 };
        let (position, score, result) = (*board.position(), ply.short_score()?, self.result);
        Ok(Unpacked { position, numbered: true, best: ply.mv, score, result, flags, padding: 0 })
    }

    /// A game of one move.
    pub(crate) fn of_position(unpacked: &Unpacked) -> Result<Self> {
        let mut game =
            Self { start: unpacked.position, result: unpacked.result, ..Self::default() };
        game.push_ply(Ply::new(unpacked.best, unpacked.score.into()))?;
        if unpacked.flags != 0 {
            game.set_format(Format::Hcpe3, unpacked.flags, 0)?;
            game.push_candidate(Candidate::only(unpacked.best))?;
        }
        Ok(game)
    }

    /// Calls `visit` with each ply and its candidates, and names the ply in an error.
    pub(crate) fn each_ply(
        &self,
        mut visit: impl FnMut(&Ply, &[Candidate]) -> Result<()>,
    ) -> Result<()> {
        let mut rest = &self.candidates[..];
        self.plies.iter().enumerate().try_for_each(|(index, ply)| {
            let candidates =
                rest.split_off(..ply.candidate_count.into()).ok_or(Status::Argument)?;
            visit(ply, candidates).map_err(at_ply(index))
        })
    }

    /// Plays the game on `board`, and shows `visit` each legal move before it is made.
    pub fn replay(
        &self,
        board: &mut Board,
        mut visit: impl FnMut(&mut Board, &Ply, &[Candidate]) -> Result<()>,
    ) -> Result<()> {
        board.set_explained(&self.start, Faults::WAIVABLE)?;
        self.each_ply(|ply, candidates| {
            board.check_move(ply.mv).map_err(|cause| move_error(ply.mv, cause))?;
            visit(board, ply, candidates)?;
            board.push(ply.mv)?;
            Ok(())
        })
    }

    /// What a replay leaves out: the two faults that it waives at the start, and the candidates.
    pub(crate) fn check_rules(&self, board: &mut Board) -> Result<()> {
        board.set_explained(&self.start, Faults::NONE)?;
        self.replay(board, |board, _, candidates| {
            candidates.iter().try_for_each(|&Candidate { mv, .. }| match board.check_move(mv) {
                Ok(_) => Ok(()),
                Err(cause) => Err(move_error(mv, cause).context("candidates")),
            })
        })
    }
}
