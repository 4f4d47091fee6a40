//! USI's `position` line: a start and the moves played from it.

use std::fmt::Write;

use super::{Tokens, sfen, usi_move};
use crate::board::Board;
use crate::support::text::without_bom;
use crate::support::{Error, Result, Status};
use crate::types::{Move, Move32, Position};

/// The start of a line, and the words of its moves. `position`, `sfen` and `moves` may be left out.
pub fn split(line: &[u8]) -> Result<(Position, Tokens<'_>)> {
    let mut words = Tokens::new(line, line.len() - without_bom(line).len());
    words.skip_word("position");
    let mut start = Position::INITIAL;
    if !words.skip_word("startpos") {
        let end;
        (start, end) = sfen::parse_start(line, words.rest().0)?;
        words = Tokens::new(line, end);
    }
    words.skip_word("moves");
    Ok((start, words))
}

/// The game of a line. An error names the first bad move.
#[inline(always)]
pub fn parse(line: &[u8]) -> Result<Board> {
    let (start, words) = split(line)?;
    let mut game = Board::from_explained(&start)?;
    for (offset, word) in words {
        let ply = game.plies() as u64 + 1;
        play_word(word, &mut game, play).map_err(|error| {
            error.context(format_args!("ply {ply}")).at_item(ply).at_offset(offset as u64)
        })?;
    }
    Ok(game)
}

/// [`parse`] into `board`, which keeps the history it has reserved. An error changes nothing.
pub fn load(line: &[u8], board: &mut Board) -> Result<()> {
    Ok(board.copy_from(&parse(line)?)?)
}

/// Plays one move given as text.
pub fn push(word: &[u8], board: &mut Board) -> Result<Move32> {
    play_word(word, board, Board::push)
}

/// Plays a move of a game, which may be a pass.
#[inline(always)]
pub fn play(board: &mut Board, mv: Move) -> Result<Move32, Status> {
    if mv == Move::NULL { board.push_null() } else { board.push(mv) }
}

#[inline(always)]
fn play_word(
    word: &[u8],
    board: &mut Board,
    play: impl FnOnce(&mut Board, Move) -> Result<Move32, Status>,
) -> Result<Move32> {
    let mv = usi_move::parse_explained(word)?;
    play(board, mv).map_err(|status| Error::from(status).context(mv))
}

/// `position startpos moves ...`, or `position sfen ...` for any other start.
pub fn write(start: &Position, moves: impl IntoIterator<Item = Move>) -> Result<String, Status> {
    const LONGEST_WORD: usize = " moves 8h2b+ ".len();
    let mut line = if *start == Position::INITIAL {
        "position startpos".to_owned()
    } else {
        format!("position sfen {}", sfen::write(start))
    };
    for (index, mv) in moves.into_iter().enumerate() {
        let mv = if mv == Move::NULL { mv } else { mv.playable()? };
        line.try_reserve(LONGEST_WORD)?;
        let keyword = if index == 0 { " moves" } else { "" };
        write!(line, "{keyword} {mv}").map_err(|_| Status::Internal)?;
    }
    Ok(line)
}
