//! sazpack: self-play games with policy and value targets, in one chunk.

use super::{Description, Fields, Format, Framing, GameCodec, Header, Layout, result_code};
use crate::board::Board;
use crate::packed::{Block, PackedSfen};
use crate::support::wire::{Cursor, Put, corrupt};
use crate::support::{Error, Result, Status};
use crate::training::game::{
    Candidate, Game, MAX_CANDIDATES, MAX_PLIES, Ply, Targets, at_ply, check_count,
};
use crate::training::targets::score_of_value;
use crate::types::{Ending, Move};

pub(super) static DESCRIPTION: Description = Description {
    name: "sazpack",
    extensions: &["sazpack"],
    layout: Layout::Games(&GameCodec {
        framing: Framing::Whole(Header { read: read_header, write: header }),
        skip,
        read,
        write,
        ending,
    }),
    holds: Fields::GAME
        .union(Fields::SAZPACK_END)
        .union(Fields::CANDIDATES)
        .union(Fields::LARGE_VISITS)
        .union(Fields::TARGETS),
    is_first_position: None,
};

const MAGIC: [u8; 4] = *b"SAZ2";
const VERSION_AND_FLAGS: [u8; 2] = [4, 0];
/// What each WDL and each policy sums to.
const WHOLE: u32 = 65535;

fn ending(game: &Game) -> Option<Ending> {
    let ending = result_code::ending(game)?;
    Some(if matches!(game.termination, 2 | 3) { Ending::PerpetualCheck } else { ending })
}

fn read_header(input: &mut Cursor) -> Result<u32> {
    if input.array()? != MAGIC {
        return Err(Error::new(Status::UnknownFormat, "it does not begin as sazpack does (SAZ2)"));
    }
    match input.array()? {
        VERSION_AND_FLAGS => Ok(input.u32()?),
        [version, flags] => Err(Error::new(
            Status::UnknownFormat,
            format!("sazpack version {version}, flags {flags}; only version 4, flags 0 is known"),
        )),
    }
}

fn header(payload: u32) -> Vec<u8> {
    [&MAGIC[..], &VERSION_AND_FLAGS, &payload.to_le_bytes()].concat()
}

fn read_count(input: &mut Cursor, limit: usize, what: &str) -> Result<usize> {
    let count = input.varint()? as usize;
    check_count(count, limit, what).map(|()| count)
}

fn read_mate(input: &mut Cursor) -> Result<Option<i16>> {
    match input.u8()? {
        0 => Ok(None),
        1 => Ok(Some(input.i16()?)),
        tag => Err(corrupt(format_args!("mate tag {tag} is not 0 or 1"))),
    }
}

fn skip(input: &mut Cursor) -> Result<()> {
    input.take(35)?;
    for _ in 0..read_count(input, MAX_PLIES, "plies")? {
        input.take(33)?;
        read_mate(input)?;
        for _ in 0..read_count(input, MAX_CANDIDATES, "candidates")? {
            input.take(6)?;
            input.varint()?;
            input.take(2)?;
        }
    }
    Ok(())
}

fn read(input: &mut Cursor, game: &mut Game, _: &mut Board) -> Result<()> {
    let start = PackedSfen { bytes: input.array()? }.decode()?;
    let [code, termination, king_rule] = input.array()?;
    game.reset(start, result_code::meaning(code).0);
    game.king_rule = king_rule;
    for index in 0..read_count(input, MAX_PLIES, "plies")? {
        read_ply(input, game).map_err(at_ply(index))?;
    }
    check_fields(game, code, termination)?;
    game.set_format(Format::Sazpack, code, termination)
}

fn read_ply(input: &mut Cursor, game: &mut Game) -> Result<()> {
    let mv = Move::try_from(input.u16()?)?;
    let mut wdl = || Ok::<_, Status>([input.u16()?, input.u16()?, input.u16()?]);
    let targets = Targets {
        root_wdl: wdl()?,
        outcome_wdl: wdl()?,
        raw_wdl: wdl()?,
        raw_mate: input.u16()?,
        raw_moves_left: input.u16()?,
        plies_left: input.u16()?,
        requested_visits: input.u32()?,
        weight: input.u16()?,
        flags: input.u8()?,
        mate: read_mate(input)?,
    };
    let [win, draw, _] = targets.root_wdl.map(f64::from);
    let score = score_of_value((win + draw / 2.0) / f64::from(WHOLE));
    game.push_ply(Ply { targets, ..Ply::new(mv, score) })?;
    for _ in 0..input.varint()? {
        game.push_candidate(Candidate {
            mv: Move::try_from(input.u16()?)?,
            prior: input.u16()?,
            raw_prior: input.u16()?,
            visits: input.varint()?,
            lower: input.u8()?,
            upper: input.u8()?,
        })?;
    }
    Ok(())
}

fn check_sum(parts: impl IntoIterator<Item = u16>, what: &str) -> Result<()> {
    match parts.into_iter().map(u32::from).sum() {
        WHOLE => Ok(()),
        sum => Err(corrupt(format_args!("{what} sums to {sum}, not {WHOLE}"))),
    }
}

/// What the reader and the writer both enforce.
fn check_fields(game: &Game, code: u8, termination: u8) -> Result<()> {
    if result_code::decode(code).is_none() {
        return Err(Error::new(Status::Result, format!("result code {code} is unassigned")));
    }
    for (value, last, what) in [(termination, 9, "termination"), (game.king_rule, 6, "king rule")] {
        if value > last {
            return Err(corrupt(format_args!("{what} {value} is unassigned")));
        }
    }
    game.each_ply(|Ply { targets, .. }, policy| {
        check_sum(targets.root_wdl, "the root WDL")?;
        check_sum(targets.outcome_wdl, "the outcome WDL")?;
        check_sum(targets.raw_wdl, "the raw WDL")?;
        check_sum(policy.iter().map(|entry| entry.prior), "the prior")?;
        check_sum(policy.iter().map(|entry| entry.raw_prior), "the raw prior")?;
        policy.iter().try_for_each(|&Candidate { mv, lower, upper, .. }| {
            mv.playable()?;
            let fault = || corrupt(format_args!("{mv} has the bounds {lower} to {upper}"));
            (lower <= upper && upper <= 2).then_some(()).ok_or_else(fault)
        })
    })
}

fn write(game: &Game, _: &[bool], _: &mut Board, out: &mut Vec<u8>) -> Result<()> {
    if game.format != Some(Format::Sazpack) {
        let message = "sazpack needs priors and WDL targets, which only sazpack games have";
        return Err(Error::new(Status::Unrepresentable, message));
    }
    check_fields(game, game.end_code, game.termination)?;
    out.put(&PackedSfen::encode(&game.start)?.bytes)?;
    out.put(&[game.end_code, game.termination, game.king_rule])?;
    out.put_varint(game.plies.len() as u32)?;
    game.each_ply(|Ply { mv, targets, .. }, policy| {
        out.put_u16s(&[mv.bits()])?;
        out.put_u16s([targets.root_wdl, targets.outcome_wdl, targets.raw_wdl].as_flattened())?;
        out.put_u16s(&[targets.raw_mate, targets.raw_moves_left, targets.plies_left])?;
        out.put(&targets.requested_visits.to_le_bytes())?;
        out.put_u16s(&[targets.weight])?;
        out.put(&[targets.flags, targets.mate.is_some().into()])?;
        out.put_u16s(targets.mate.map(i16::cast_unsigned).as_slice())?;
        out.put_varint(policy.len() as u32)?;
        for entry in policy {
            out.put_u16s(&[entry.mv.bits(), entry.prior, entry.raw_prior])?;
            out.put_varint(entry.visits)?;
            out.put(&[entry.lower, entry.upper])?;
        }
        Ok(())
    })
}
