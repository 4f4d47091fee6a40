//! PACK, YaneuraOu's games with a score for each move.

use crate::packed::{Block, Hcp};
use crate::support::wire::{Cursor, Put, corrupt};
use crate::support::{Error, Result, Status};
use crate::training::ending::End;
use crate::training::game::{Game, Ply, at_ply};
use crate::types::{GameResult, Move, Position};

const OTHER_START: u8 = 0;
const USUAL_START: u8 = 1;
/// The terminator is the result times this.
const TERMINATOR_STEP: u16 = 0x81;

/// The origin and the destination are the same.
fn is_terminator(bits: u16) -> bool {
    bits & Move::FIELD == bits >> Move::ORIGIN_SHIFT & Move::FIELD
}

/// The position and the move number, unless the start is the usual one.
fn read_start(input: &mut Cursor) -> Result<Option<(Hcp, u16)>> {
    match input.u8()? {
        OTHER_START => Ok(Some((Hcp { bytes: input.array()? }, input.u16()?))),
        USUAL_START => Ok(None),
        tag => Err(corrupt(format_args!("start tag {tag} is reserved"))),
    }
}

pub fn skip(input: &mut Cursor) -> Result<()> {
    read_start(input)?;
    while !is_terminator(input.u16()?) {
        input.take(2)?;
    }
    input.u8()?;
    Ok(())
}

pub fn read(input: &mut Cursor, game: &mut Game) -> Result<()> {
    let start = match read_start(input)? {
        Some((block, number)) => Position { move_number: number.max(1).into(), ..block.decode()? },
        None => Position::INITIAL,
    };
    game.reset(start, GameResult::Undecided, End::default());
    let terminator = loop {
        let bits = input.u16()?;
        if is_terminator(bits) {
            break bits;
        }
        let mv = Move::from_apery(bits).map_err(|cause| at_ply(game.plies.len())(cause.into()))?;
        game.push_ply(Ply::new(mv, input.i16()?.into()))?;
    };
    game.result = [GameResult::Draw, GameResult::BlackWon, GameResult::WhiteWon]
        .into_iter()
        .find(|&result| terminator == result as u16 * TERMINATOR_STEP)
        .ok_or_else(|| Error::new(Status::Result, format!("{terminator:#06x} is not a result")))?;
    game.end = End::Pack { reason: input.u8()? };
    Ok(())
}

pub fn write(game: &Game, out: &mut Vec<u8>) -> Result<()> {
    let result = game.decided()?;
    if game.start == Position::INITIAL {
        out.put(&[USUAL_START])?;
    } else {
        out.put(&[OTHER_START])?;
        out.put(&Hcp::encode(&game.start)?.bytes)?;
        out.put_u16s(&[game.start.move_number.try_into().map_err(|_| Status::MoveNumber)?])?;
    }
    game.each_ply(|ply, _| {
        Ok(out.put_u16s(&[ply.mv.to_apery().bits(), ply.short_score()?.cast_unsigned()])?)
    })?;
    out.put_u16s(&[result as u16 * TERMINATOR_STEP])?;
    Ok(out.put(&[game.end.pack_reason(result)])?)
}
