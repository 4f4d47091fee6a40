//! HCPE3, dlshogi's games with candidate moves and their visits.

use super::{Description, Fields, Format, Framing, GameCodec, Layout};
use crate::board::Board;
use crate::packed::{Block, Hcp};
use crate::support::wire::{Cursor, Put, corrupt};
use crate::support::{Result, Status};
use crate::training::game::{Candidate, Game, MAX_CANDIDATES, Ply, at_ply, check_count};
use crate::types::{Ending, GameResult, Move};

pub(super) static DESCRIPTION: Description = Description {
    name: "HCPE3",
    extensions: &["hcpe3"],
    layout: Layout::Games(&GameCodec { framing: Framing::Bare, skip, read, write, ending }),
    holds: Fields::FLAGS
        .union(Fields::GAME)
        .union(Fields::HCPE3_END)
        .union(Fields::CANDIDATES)
        .union(Fields::UNTRAINED)
        .union(Fields::OPPONENT),
    is_first_position: Some(|bytes| Hcp { bytes }.decode().is_ok()),
};

// The end flags, which share a byte with the result.
pub const REPETITION: u8 = 0x04;
pub const DECLARATION: u8 = 0x08;
pub const MOVE_LIMIT: u8 = 0x10;

fn ending(game: &Game) -> Option<Ending> {
    let has = |flag| game.end_code & flag != 0;
    (!has(3)).then_some(match game.result.winner() {
        None if has(REPETITION) => Ending::Repetition,
        Some(_) if has(REPETITION) => Ending::PerpetualCheck,
        _ if has(DECLARATION) => Ending::Declaration,
        _ if has(MOVE_LIMIT) => Ending::MaxMoves,
        _ => Ending::Other,
    })
}

fn end_flags(game: &Game) -> u8 {
    match (game.format, game.ending) {
        (Some(Format::Hcpe3), _) => game.end_code,
        (_, Ending::Repetition) => REPETITION,
        // A game record's impasse is a draw that nobody declared.
        (None, Ending::Declaration | Ending::Impasse) if game.result == GameResult::Draw => {
            MOVE_LIMIT
        }
        (_, Ending::Declaration | Ending::Impasse) => DECLARATION,
        (_, Ending::MaxMoves) => MOVE_LIMIT,
        _ => 0,
    }
}

fn skip(input: &mut Cursor) -> Result<()> {
    input.take(32)?;
    let plies = input.u16()?;
    input.take(2)?;
    for index in 0..plies.into() {
        input.take(4)?;
        let candidates = input.u16()?.into();
        check_count(candidates, MAX_CANDIDATES, "candidates").map_err(at_ply(index))?;
        input.take(4 * candidates)?;
    }
    Ok(())
}

fn read(input: &mut Cursor, game: &mut Game, _: &mut Board) -> Result<()> {
    let start = Hcp { bytes: input.array()? }.decode()?;
    let plies = input.u16()?;
    let byte = input.u8()?;
    let result = match GameResult::try_from(i32::from(byte & 3))? {
        GameResult::Undecided => return Err(Status::Result.into()),
        result => result,
    };
    game.reset(start, result);
    game.set_format(Format::Hcpe3, byte & !3, 0)?;
    game.opponent = check_opponent(input.u8()?)?;
    (0..plies.into()).try_for_each(|index| read_ply(input, game).map_err(at_ply(index)))
}

fn read_ply(input: &mut Cursor, game: &mut Game) -> Result<()> {
    game.push_ply(Ply::new(Move::from_apery(input.u16()?)?, input.i16()?.into()))?;
    for _ in 0..input.u16()? {
        let (mv, visits) = (Move::from_apery(input.u16()?)?.playable()?, input.u16()?.into());
        game.push_candidate(Candidate { mv, visits, ..Candidate::default() })?;
    }
    Ok(())
}

/// The higher bits hold the move limit and whatever else the generator keeps there.
fn check_opponent(byte: u8) -> Result<u8> {
    match byte & 3 {
        3 => Err(corrupt("opponent 3 is not 0, 1 or 2")),
        _ => Ok(byte),
    }
}

/// The plies that are not to be trained on are written with no candidates.
fn write(game: &Game, train_on: &[bool], _: &mut Board, out: &mut Vec<u8>) -> Result<()> {
    let result = game.decided()?;
    out.put(&Hcp::encode(&game.start)?.bytes)?;
    out.put_u16s(&[game.plies.len() as u16])?;
    out.put(&[result as u8 | end_flags(game), check_opponent(game.opponent)?])?;
    let mut train_on = train_on.iter();
    game.each_ply(|ply, candidates| {
        let played = [Candidate::only(ply.mv)];
        let candidates = match train_on.next() {
            Some(false) => &[],
            _ if game.has_candidates() => candidates,
            _ => &played,
        };
        let score = ply.short_score()?.cast_unsigned();
        out.put_u16s(&[ply.mv.to_apery().bits(), score, candidates.len() as u16])?;
        // Only the proportions matter, so visits past 16 bits are scaled down together.
        let most = candidates.iter().map(|candidate| candidate.visits).fold(0xffff, u32::max);
        for candidate in candidates {
            let visits = match most {
                0xffff => candidate.visits.into(),
                _ => (u64::from(candidate.visits) * 0xffff).div_ceil(most.into()),
            };
            out.put_u16s(&[candidate.mv.playable()?.to_apery().bits(), visits as u16])?;
        }
        Ok(())
    })
}
