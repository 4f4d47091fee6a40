//! The core's diagrams and Japanese moves, spelled as cshogi prints them.

use std::path::PathBuf;

use pyo3::prelude::*;
use rsshogi_core::board;
use rsshogi_core::notation::japanese::MoveText;
use rsshogi_core::notation::{bod, csa_diagram, sfen};
use rsshogi_core::record::Games;
use rsshogi_core::support::{Status, text};
use rsshogi_core::training::Symmetry;
use rsshogi_core::types::{Color, Hand, Kind, Move, Piece, Position};

use super::board::Board;
use super::game::Game;
use super::moves::narrow;
use crate::board::last_square;
use crate::error::{Context, Result};
use crate::record::read_file;

/// With a line for each kind in a hand.
pub fn csa_diagram(position: &Position) -> String {
    let bare = Position { hands: [Hand::EMPTY; 2], ..*position };
    let mut text = csa_diagram::write(&bare);
    let turn = text.split_off(text.len() - 2);
    for (color, sign) in Color::ALL.into_iter().zip(["P+", "P-"]) {
        for (kind, name) in
            Kind::IN_HAND.into_iter().zip(["00FU", "00KY", "00KE", "00GI", "00KI", "00KA", "00HI"])
        {
            let count = position.hands[color].count(kind).into();
            if count != 0 {
                text.extend([sign, &name.repeat(count), "\n"]);
            }
        }
    }
    text + &turn
}

fn bod(position: &Position) -> String {
    let text = bod::write(&Position { move_number: 1, ..*position }).replace("　\n", "\n");
    text.trim_end_matches("先手番\n").trim_end().to_owned()
}

pub fn bod_with_last_move(game: &Game) -> Result<String> {
    let text = bod(game.position());
    if game.history.is_empty() || last_square(game.board()?).is_none() {
        return Ok(text);
    }
    let mut before = game.board()?.try_clone()?;
    let mv = before.pop()?.narrow();
    Ok(format!("{text}\n手数＝{}　{}　まで", game.move_number() - 1, bod_move(&before, mv)?))
}

fn ki2(board: &board::Board, mv: Move) -> Result<String> {
    let wide = mv.playable().and_then(|mv| board.position().widen(mv)).at(mv)?;
    // A pinned piece is no rival to a drop, so it stays only as an obstacle.
    let (mut position, us) = (*board.position(), board.turn());
    for from in board.pinned(us).only_if(mv.is_drop()) {
        if from != mv.to() && board.check_move(Move::normal(from, mv.to(), false)).is_err() {
            position.squares[from] = Piece::new(!us, Kind::PAWN);
        }
    }
    Ok(MoveText::ki2(&position, wide, last_square(board)).to_string())
}

/// With the square before 同. cshogi drops the next character, whether or not it is a space.
fn bod_move(board: &board::Board, mv: Move) -> Result<String> {
    let text = ki2(board, mv)?;
    let Some((mark, rest)) = text.split_once('同') else { return Ok(text) };
    let square = MoveText::kif(board.position().widen(mv)?, None).to_string();
    Ok(mark
        .chars()
        .chain(square.chars().take(2))
        .chain(['同'])
        .chain(rest.chars().skip(1))
        .collect())
}

#[pyfunction]
pub fn board_to_bod(py: Python, board: &Board) -> Result<String> {
    Ok(bod(&board.position(py)?))
}

#[pyfunction]
pub fn move_to_bod(py: Python, r#move: i32, board: &Board) -> Result<String> {
    bod_move(board.0.read(py)?.board()?, narrow(r#move)?)
}

#[pyfunction]
pub fn move_to_ki2(py: Python, r#move: i32, board: &Board) -> Result<String> {
    ki2(board.0.read(py)?.board()?, narrow(r#move)?)
}

/// The legal move that a KIF or KI2 text names.
#[pyfunction]
pub fn move_from_japanese(py: Python, text: &str, board: &Board) -> Result<u32> {
    let game = board.0.read(py)?;
    let board = game.board()?;
    let mv = MoveText::parse(text, board, last_square(board))?;
    Ok(board.position().widen_legal_to_apery(mv).bits())
}

/// The start and the main line of a KIF or KI2 text's first game, with any foul.
#[pyfunction]
pub fn read_japanese(text: &str) -> Result<(String, Vec<u32>)> {
    let mut games = Games::new(text.as_bytes(), Some(encoding_rs::UTF_8))?;
    let record = games.next().ok_or(Status::NotFound)??;
    let mut position = *record.start();
    let start = sfen::write(&position).to_string();
    let mut moves = Vec::new();
    for mv in record.main_moves().map(|wide| wide.narrow()) {
        moves.push(position.widen_to_apery(mv).at(mv)?.bits());
        position.force(mv).at(mv)?;
    }
    Ok((start, moves))
}

/// A record's text, in whichever encoding it is.
#[pyfunction]
pub fn read_text(py: Python, path: PathBuf) -> Result<String> {
    let bytes = read_file(py, &path)?;
    Ok(text::decode(&bytes, None).at(path.display())?.text.into_owned())
}

#[pyfunction]
pub fn handicap_sfen(name: &str) -> Result<String> {
    read_japanese(&format!("手合割：{name}\n")).map(|(start, _)| start)
}

/// With the sides swapped. The move number stays as it is written.
#[pyfunction]
pub fn rotate_sfen(sfen: &str) -> Result<String> {
    let mut game = Game::default();
    game.set_sfen(sfen)?;
    let rotated = Symmetry { flip: true, mirror: false }.of_position(game.position());
    let number = sfen.split_ascii_whitespace().nth(3).unwrap_or("");
    Ok(format!("{} {number}", sfen::write(&rotated).without_number()))
}
