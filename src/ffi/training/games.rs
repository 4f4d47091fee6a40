//! Training files: formats and whole games
//!
//! A game is an rsshogi_dataset_game, its plies, and the candidates of all its plies in turn. A field
//! that its format lacks is 0, so zero each struct before you fill it in.

use crate::ffi::boundary::layout;
use crate::ffi::pieces::rsshogi_game_result;
use crate::ffi::pieces::rsshogi_move;
use crate::ffi::position::rsshogi_position_state;
use rsshogi_core::dataset::Claim;
use rsshogi_core::support::{Error, Result, Status};
use rsshogi_core::training::Format;
use rsshogi_core::training::game::{Candidate, Game, Ply, Targets, at_ply};
use rsshogi_core::types::Move;

/// Opening a path: by its extension, .psv or .bin, .hcpe, .hcpe3, .pack, .sbinpack, .sazpack
/// or .hcp. With any format, a path that ends in .zst, .gz or .xz is compressed so.
/// In a game: it is from no format, and has no `end_code`.
pub const RSSHOGI_DATASET_UNSPECIFIED: i32 = 0;
/// Records of rsshogi_psv.
pub const RSSHOGI_DATASET_PSV: i32 = 1;
/// Records of rsshogi_hcpe.
pub const RSSHOGI_DATASET_HCPE: i32 = 2;
/// dlshogi's games, with candidates and visits.
pub const RSSHOGI_DATASET_HCPE3: i32 = 3;
/// YaneuraOu's games, with scores.
pub const RSSHOGI_DATASET_PACK: i32 = 4;
/// Compact games, with scores and metadata.
pub const RSSHOGI_DATASET_SBINPACK: i32 = 5;
/// Self-play games, with policy and WDL targets.
pub const RSSHOGI_DATASET_SAZPACK: i32 = 6;
/// Bare rsshogi_hcp. As records, they have no move, the score 0 and a draw.
pub const RSSHOGI_DATASET_HCP: i32 = 7;

/// A bit of an HCPE3 game's `end_code`, and of HCPE's `game_result`: it ended by repetition. With a
/// winner, that was a perpetual check.
pub const RSSHOGI_HCPE3_END_REPETITION: u8 = 0x04;
/// It ended by the declaration of an entered king.
pub const RSSHOGI_HCPE3_END_DECLARATION: u8 = 0x08;
/// It ended at the move limit.
pub const RSSHOGI_HCPE3_END_MOVE_LIMIT: u8 = 0x10;

/// A game, but for its plies and candidates.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct rsshogi_dataset_game {
    /// The first position. Its move number is 1 in HCPE3 and sazpack, and at most 1023 in sbinpack.
    pub start: rsshogi_position_state,
    /// Only sbinpack and sazpack can hold an undecided game.
    pub result: rsshogi_game_result,
    /// The RSSHOGI_DATASET_* game format whose codes `end_code` and `termination` are. A writer of
    /// another format translates them. A sazpack writer takes only games of its own format.
    pub format: i32,
    /// At most 65535.
    pub ply_count: u32,
    /// The sum over the plies.
    pub candidate_count: u32,
    /// sbinpack: the base of its score deltas.
    pub stem_score: i16,
    /// HCPE3: the RSSHOGI_HCPE3_END_* flags. PACK: the reason.
    /// sbinpack and sazpack: the result code, which must agree with `result`.
    pub end_code: u8,
    /// sazpack: why the game stopped, 0 to 9.
    pub termination: u8,
    /// sazpack: the entering-king rule, 0 to 6.
    pub king_rule: u8,
    /// HCPE3's game info. Bits 0-1: 0 self-play, 1 an external engine had Black, 2 it had White.
    /// Bits 2-3, the move limit: 0 unstated, 1 256, 2 320, 3 512. The higher bits are kept.
    pub opponent: u8,
    /// Written as 0 and never read.
    pub padding: [u8; 2],
    /// sbinpack: the bytes of `metadata` in use.
    pub metadata_size: u8,
    /// sbinpack: the producer's own bytes.
    pub metadata: [u8; 127],
}
layout!(rsshogi_dataset_game, 256, start: 0, result: 104, format: 108, ply_count: 112, candidate_count: 116, stem_score: 120, end_code: 122, termination: 123, king_rule: 124, opponent: 125, padding: 126, metadata_size: 128, metadata: 129);

/// A move of a game. The fields from `requested_visits` on are sazpack's.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_dataset_ply {
    /// The move played.
    pub mv: rsshogi_move,
    /// At most 1024. In HCPE3, 0 marks a move that is not to be trained on.
    pub candidate_count: u16,
    /// For the mover, before the move. Only sbinpack holds more than 16 bits. sazpack has none: its
    /// reader computes one from `root_wdl`, and its writer ignores it.
    pub score: i32,
    /// The search budget.
    pub requested_visits: u32,
    /// Win, draw and loss for the mover, after the search. Each WDL sums to 65535.
    pub root_wdl: [u16; 3],
    /// The actual result.
    pub outcome_wdl: [u16; 3],
    /// The network's output before the search.
    pub raw_wdl: [u16; 3],
    /// The network's probability of mate, times 65535.
    pub raw_mate: u16,
    /// The network's estimate of the plies left, times 32.
    pub raw_moves_left: u16,
    /// The actual plies to the end.
    pub plies_left: u16,
    /// The training weight, times 1000.
    pub weight: u16,
    /// A proven mate distance, in the producer's own sign and unit.
    pub mate: i16,
    /// 1 if `mate` is known, else 0.
    pub has_mate: u8,
    /// The producer's own bits.
    pub flags: u8,
    /// Written as 0 and never read.
    pub padding: [u8; 2],
}
layout!(rsshogi_dataset_ply, 44, mv: 0, candidate_count: 2, score: 4, requested_visits: 8, root_wdl: 12, outcome_wdl: 18, raw_wdl: 24, raw_mate: 30, raw_moves_left: 32, plies_left: 34, weight: 36, mate: 38, has_mate: 40, flags: 41, padding: 42);

/// A move that the search looked at. The fields from `prior` on are sazpack's.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_dataset_candidate {
    /// HCPE3 holds 16 bits, so its writer scales a ply's larger counts down together.
    pub visits: u32,
    /// The move.
    pub mv: rsshogi_move,
    /// As the search used it, noise included. A ply's priors sum to 65535.
    pub prior: u16,
    /// As the network gave it. These sum to 65535 too.
    pub raw_prior: u16,
    /// The proven lower bound on the outcome: 0 loss, 1 draw, 2 win.
    pub lower: u8,
    /// The proven upper bound.
    pub upper: u8,
}
layout!(rsshogi_dataset_candidate, 12, visits: 0, mv: 4, prior: 6, raw_prior: 8, lower: 10, upper: 11);

/// The constant of a format that C can name.
fn constant(format: Format) -> Option<i32> {
    Some(match format {
        Format::Psv => RSSHOGI_DATASET_PSV,
        Format::Hcpe => RSSHOGI_DATASET_HCPE,
        Format::Hcpe3 => RSSHOGI_DATASET_HCPE3,
        Format::Pack => RSSHOGI_DATASET_PACK,
        Format::Sbinpack => RSSHOGI_DATASET_SBINPACK,
        Format::Sazpack => RSSHOGI_DATASET_SAZPACK,
        Format::Hcp => RSSHOGI_DATASET_HCP,
        Format::Jsonl => return None,
    })
}

fn named(number: i32) -> Option<Format> {
    Format::ALL.iter().copied().find(|&format| constant(format) == Some(number))
}

/// The format that a caller names, or else that of `path`.
pub(super) fn claim_of(format: i32, path: Option<&str>) -> Result<Claim> {
    let is_named = format != RSSHOGI_DATASET_UNSPECIFIED;
    let format = match path {
        Some(path) if !is_named => {
            let format =
                Format::of_path(path.as_ref()).filter(|&format| constant(format).is_some());
            let message = "the extension names no training format";
            format.ok_or_else(|| Error::new(Status::UnknownFormat, message).context(path))?
        }
        _ => named(format).ok_or_else(|| {
            Error::new(Status::Argument, format!("{format} is no training format"))
        })?,
    };
    Ok(Claim { format, is_named })
}

impl From<&Game> for rsshogi_dataset_game {
    fn from(game: &Game) -> Self {
        Self {
            start: (&game.start).into(),
            result: game.result as i32,
            format: game.format.and_then(constant).unwrap_or(RSSHOGI_DATASET_UNSPECIFIED),
            ply_count: game.plies.len() as u32,
            candidate_count: game.candidates.len() as u32,
            stem_score: game.stem_score,
            end_code: game.end_code,
            termination: game.termination,
            king_rule: game.king_rule,
            opponent: game.opponent,
            padding: [0; 2],
            metadata_size: game.metadata.len() as u8,
            metadata: std::array::from_fn(|at| game.metadata.get(at).copied().unwrap_or(0)),
        }
    }
}

impl From<&Ply> for rsshogi_dataset_ply {
    fn from(&Ply { mv, score, candidate_count, targets, .. }: &Ply) -> Self {
        Self {
            mv: mv.bits(),
            candidate_count,
            score,
            requested_visits: targets.requested_visits,
            root_wdl: targets.root_wdl,
            outcome_wdl: targets.outcome_wdl,
            raw_wdl: targets.raw_wdl,
            raw_mate: targets.raw_mate,
            raw_moves_left: targets.raw_moves_left,
            plies_left: targets.plies_left,
            weight: targets.weight,
            mate: targets.mate.unwrap_or(0),
            has_mate: targets.mate.is_some().into(),
            flags: targets.flags,
            padding: [0; 2],
        }
    }
}

impl From<&Candidate> for rsshogi_dataset_candidate {
    fn from(&Candidate { mv, visits, prior, raw_prior, lower, upper }: &Candidate) -> Self {
        Self { visits, mv: mv.bits(), prior, raw_prior, lower, upper }
    }
}

impl rsshogi_dataset_game {
    /// Makes `game` a copy of the caller's.
    pub(super) fn copy_to(
        &self,
        plies: &[rsshogi_dataset_ply],
        mut candidates: &[rsshogi_dataset_candidate],
        game: &mut Game,
    ) -> Result<()> {
        let wrong = |message| Error::new(Status::Argument, message);
        let format = named(self.format).filter(|format| format.holds_only_games());
        if format.is_none() && (self.format, self.end_code) != (RSSHOGI_DATASET_UNSPECIFIED, 0) {
            return Err(wrong("the game's `format` is no game format"));
        }
        game.reset((&self.start).try_into()?, self.result.try_into()?);
        (game.opponent, game.king_rule) = (self.opponent, self.king_rule);
        game.stem_score = self.stem_score;
        let metadata = self.metadata.get(..self.metadata_size.into());
        game.set_metadata(metadata.ok_or_else(|| wrong("`metadata_size` is above 127"))?)?;
        let miscounted = || wrong("the game's `candidate_count` is not the sum over its plies");
        for (index, ply) in plies.iter().enumerate() {
            let own = candidates.split_off(..ply.candidate_count.into()).ok_or_else(miscounted)?;
            ply.append_to(own, game).map_err(at_ply(index))?;
        }
        if !candidates.is_empty() {
            return Err(miscounted());
        }
        format.map_or(Ok(()), |format| game.set_format(format, self.end_code, self.termination))
    }
}

impl rsshogi_dataset_ply {
    fn append_to(&self, candidates: &[rsshogi_dataset_candidate], game: &mut Game) -> Result<()> {
        let &Self { root_wdl, outcome_wdl, raw_wdl, raw_mate, raw_moves_left, plies_left, .. } =
            self;
        let targets = Targets {
            root_wdl,
            outcome_wdl,
            raw_wdl,
            raw_mate,
            raw_moves_left,
            plies_left,
            requested_visits: self.requested_visits,
            weight: self.weight,
            flags: self.flags,
            mate: (self.has_mate != 0).then_some(self.mate),
        };
        game.push_ply(Ply { targets, ..Ply::new(Move::try_from(self.mv)?, self.score) })?;
        for &rsshogi_dataset_candidate { visits, mv, prior, raw_prior, lower, upper } in candidates
        {
            let mv = Move::playable_from(mv)?;
            game.push_candidate(Candidate { mv, visits, prior, raw_prior, lower, upper })?;
        }
        Ok(())
    }
}
