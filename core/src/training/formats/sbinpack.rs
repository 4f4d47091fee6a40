//! sbinpack: games as move indices and score deltas, in chunks.

use super::{
    Description, Fields, Format, Framing, GameCodec, Header, Layout, move_order, result_code,
};
use crate::board::Board;
use crate::board::validate::Faults;
use crate::packed::{Block, PackedSfen};
use crate::support::wire::{Cursor, Put, corrupt, unzigzag, zigzag};
use crate::support::{Error, Result, Status};
use crate::training::game::{Game, MAX_CANDIDATES, MAX_METADATA, Ply, at_ply, check_count};
use crate::types::{Move, Position};

pub(super) static DESCRIPTION: Description = Description {
    name: "sbinpack",
    extensions: &["sbinpack"],
    layout: Layout::Games(&GameCodec {
        framing: Framing::Runs(Header { read: read_header, write: header }),
        skip,
        read,
        write,
        ending: result_code::ending,
    }),
    holds: Fields::MOVE_NUMBER
        .union(Fields::GAME)
        .union(Fields::SBINPACK_END)
        .union(Fields::METADATA),
    is_first_position: None,
};

const MAGIC: [u8; 4] = *b"SBN2";
const MOVE_NUMBER_BITS: u32 = 10;
const MAX_MOVE_NUMBER: u16 = (1 << MOVE_NUMBER_BITS) - 1;

fn read_header(input: &mut Cursor) -> Result<u32> {
    if input.array()? != MAGIC {
        return Err(Error::new(Status::UnknownFormat, "no sbinpack chunk (SBN2) begins here"));
    }
    Ok(input.u32()?)
}

fn header(payload: u32) -> Vec<u8> {
    [MAGIC, payload.to_le_bytes()].concat()
}

fn read_metadata<'a>(input: &mut Cursor<'a>) -> Result<&'a [u8]> {
    let length = input.u8()?.into();
    check_count(length, MAX_METADATA, "bytes of metadata")?;
    Ok(input.take(length)?)
}

fn skip(input: &mut Cursor) -> Result<()> {
    input.take(38)?;
    read_metadata(input)?;
    for _ in 0..input.u16()? {
        input.varint()?;
        input.varint()?;
    }
    Ok(())
}

/// Turns the mover's score at a ply into the first mover's, or back.
fn alternate(score: i32, index: usize) -> Option<i32> {
    if index.is_multiple_of(2) { Some(score) } else { score.checked_neg() }
}

fn score_overflow() -> Error {
    Error::new(Status::Score, "a score or its change exceeds 32 bits")
}

fn read(input: &mut Cursor, game: &mut Game, board: &mut Board) -> Result<()> {
    let start = PackedSfen { bytes: input.array()? }.decode()?;
    let (stem_score, _first_move, fields) = (input.i16()?, input.u16()?, input.u16()?);
    let start = Position { move_number: (fields & MAX_MOVE_NUMBER).max(1).into(), ..start };
    let code = (fields >> MOVE_NUMBER_BITS) as u8;
    game.reset(start, result_code::meaning(code).0);
    game.set_format(Format::Sbinpack, code, 0)?;
    game.stem_score = stem_score;
    game.set_metadata(read_metadata(input)?)?;

    board.set_explained(&start, Faults::WAIVABLE)?;
    let (mut value, mut scratch) = (i32::from(stem_score), Vec::new());
    // Room for the moves of any position.
    scratch.try_reserve_exact(MAX_CANDIDATES)?;
    let plies = input.u16()?.into();
    let mut read_ply = |index| {
        let place = input.varint()? as usize;
        let mv = move_order::move_at(board, place, &mut scratch).map_err(|count| {
            corrupt(format_args!("move index {place}, but there are {count} legal moves"))
        })?;
        let delta = unzigzag(input.varint()?);
        value = value.checked_add(delta).ok_or_else(score_overflow)?;
        board.push(mv)?;
        game.push_ply(Ply::new(mv, alternate(value, index).ok_or_else(score_overflow)?))
    };
    (0..plies).try_for_each(|index| read_ply(index).map_err(at_ply(index)))
}

fn write(game: &Game, _: &[bool], board: &mut Board, out: &mut Vec<u8>) -> Result<()> {
    let first_move = game.plies.first().map_or(Move::NONE, |ply| ply.mv);
    let move_number = game.start.move_number.min(MAX_MOVE_NUMBER.into()) as u16;
    let code = u16::from(result_code::of(game));
    out.put(&PackedSfen::encode(&game.start)?.bytes)?;
    out.put(&game.stem_score.to_le_bytes())?;
    out.put_u16s(&[first_move.bits(), move_number | code << MOVE_NUMBER_BITS])?;
    out.put(&[game.metadata.len() as u8])?;
    out.put(&game.metadata)?;
    out.put_u16s(&[game.plies.len() as u16])?;

    let (mut previous, mut index) = (i32::from(game.stem_score), 0);
    game.replay(board, |board, ply, _| {
        let value = alternate(ply.score, index).ok_or_else(score_overflow)?;
        let delta = value.checked_sub(previous).ok_or_else(score_overflow)?;
        (previous, index) = (value, index + 1);
        out.put_varint(move_order::index_of(board, ply.mv) as u32)?;
        Ok(out.put_varint(zigzag(delta))?)
    })
}
