//! PACK, YaneuraOu's games with a score for each move.

use super::{Description, Fields, Format, Framing, GameCodec, Layout};
use crate::board::Board;
use crate::packed::{Block, Hcp};
use crate::support::wire::{Cursor, Put, corrupt};
use crate::support::{Error, Result, Status};
use crate::training::game::{Game, Ply, at_ply};
use crate::types::{Ending, GameResult, Move, Position};

pub(super) static DESCRIPTION: Description = Description {
    name: "PACK",
    extensions: &["pack"],
    layout: Layout::Games(&GameCodec { framing: Framing::Bare, skip, read, write, ending }),
    holds: Fields::MOVE_NUMBER
        .union(Fields::LARGE_MOVE_NUMBER)
        .union(Fields::GAME)
        .union(Fields::PACK_END),
    is_first_position: None,
};

const OTHER_START: u8 = 0;
const USUAL_START: u8 = 1;
/// The terminator is the result times this.
const TERMINATOR_STEP: u16 = 0x81;

fn ending(game: &Game) -> Option<Ending> {
    Some(match game.end_code {
        0 => Ending::Resign,
        1 => Ending::Repetition,
        2 => Ending::MaxMoves,
        3 => Ending::Interrupt,
        4 => Ending::Timeout,
        5 => Ending::IllegalLoss,
        6 => Ending::PerpetualCheck,
        10..=12 => Ending::Declaration,
        13 => Ending::Try,
        _ => Ending::Other,
    })
}

/// A translated reason always agrees with the result, since other readers refuse it otherwise.
fn reason(game: &Game) -> u8 {
    match (game.result.winner(), game.ending) {
        _ if game.format == Some(Format::Pack) => game.end_code,
        (None, Ending::Repetition) => 1,
        (None, Ending::MaxMoves) => 2,
        (None, Ending::Declaration | Ending::Impasse) => 11,
        (None, _) => 3,
        (Some(_), Ending::Timeout) => 4,
        (Some(_), Ending::IllegalLoss | Ending::IllegalWin) => 5,
        (Some(_), Ending::PerpetualCheck) => 6,
        (Some(_), Ending::Declaration | Ending::Impasse) => 12,
        (Some(_), Ending::Try) => 13,
        (Some(_), _) => 0,
    }
}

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

fn skip(input: &mut Cursor) -> Result<()> {
    read_start(input)?;
    while !is_terminator(input.u16()?) {
        input.take(2)?;
    }
    input.u8()?;
    Ok(())
}

fn read(input: &mut Cursor, game: &mut Game, _: &mut Board) -> Result<()> {
    let start = match read_start(input)? {
        Some((block, number)) => Position { move_number: number.max(1).into(), ..block.decode()? },
        None => Position::INITIAL,
    };
    game.reset(start, GameResult::Undecided);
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
    game.set_format(Format::Pack, input.u8()?, 0)
}

fn write(game: &Game, _: &[bool], _: &mut Board, out: &mut Vec<u8>) -> Result<()> {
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
    Ok(out.put(&[reason(game)])?)
}
