//! cshogi's `Board`.

use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};
use rsshogi_core::board::{
    AperyMoves, EMPTY_BUFFER, EnteringKingRule, MoveClass, apery_keys, validate,
};
use rsshogi_core::notation::sfen;
use rsshogi_core::packed::{Block, Hcp, PackedSfen};
use rsshogi_core::support::Status;
use rsshogi_core::types::{Color, GameResult, Kind, Move, Position, Square};

use super::csa_lines::legal_csa;
use super::game::{Game, PASS, legal_usi};
use super::moves::{CAPTURE, INTS, move16_from_psv, narrow};
use super::{mate, move_list, planes, text};
use crate::arrays::{Array, read_bytes, write_bytes};
use crate::error::{Context, Result, numbered, refuse};
use crate::gil::GilCell;
use crate::position::{PositionState, pieces, set_hand_count};

#[pyclass(module = "librsshogi.cshogi", frozen, subclass)]
pub struct Board(pub GilCell<Game>);

type Find = fn(&rsshogi_core::board::Board, &[u8]) -> Option<Move>;
type Pickled = (PositionState, Vec<u32>, i32);

fn declaration_rule(law: i32) -> Result<EnteringKingRule> {
    let rules = [EnteringKingRule::Points24, EnteringKingRule::Points27];
    rules.get(law as usize).copied().ok_or(Status::Argument).at("the rule")
}

/// No limit for 0.
fn reach(ply: Option<usize>) -> usize {
    ply.filter(|&ply| ply != 0).unwrap_or(usize::MAX)
}

impl Board {
    /// 0 for a text that names no legal move.
    fn find(&self, py: Python, find: Find, text: &str, play: bool) -> Result<u32> {
        let mut game = self.0.write(py)?;
        let Some(mv) = find(game.board()?, text.as_bytes()) else { return Ok(0) };
        let bits = game.position().widen_legal_to_apery(mv).bits();
        if play {
            game.push_bits(bits)?;
        }
        Ok(bits)
    }

    /// Why a move is not legal. As in cshogi, the kind that it says it captures is not read.
    fn judge(&self, py: Python, bits: i32) -> Result<std::result::Result<Move, Status>> {
        let game = self.0.read(py)?;
        let board = game.board()?;
        Ok(Move::from_apery(bits as u16).and_then(Move::playable).and_then(|mv| {
            let moved = board.position().widen_legal_to_apery(mv).moved();
            if moved.index() as i32 != bits >> 16 & 15 {
                return Err(Status::MoveMismatch);
            }
            board.check_move(mv).map(|_| mv)
        }))
    }

    #[inline]
    fn write_block<B: Block>(&self, out: &Bound<PyAny>) -> Result<()> {
        let game = self.0.read(out.py())?;
        let block = if game.is_ok() {
            let board = game.board()?;
            B::of_board(board, board.both_kings()?)
        } else {
            B::encode(game.position())?
        };
        drop(game);
        write_bytes(out, block.bytes())
    }

    fn square_piece(&self, py: Python, square: i32) -> Result<rsshogi_core::types::Piece> {
        Ok(self.0.read(py)?.position().squares[numbered::<Square>("square", square)?])
    }

    pub fn position(&self, py: Python) -> Result<Position> {
        Ok(*self.0.read(py)?.position())
    }
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (sfen=None, board=None))]
    fn new(py: Python, sfen: Option<&str>, board: Option<&Self>) -> Result<Self> {
        let mut game =
            board.map_or_else(|| Ok(Game::default()), |board| board.0.read(py)?.try_clone())?;
        if let Some(sfen) = sfen.filter(|sfen| !sfen.is_empty()) {
            game.set_sfen(sfen)?;
        }
        Ok(Self(GilCell::new(game)))
    }

    fn copy(&self, py: Python) -> Result<Self> {
        Self::new(py, None, Some(self))
    }

    fn __copy__(&self, py: Python) -> Result<Self> {
        self.copy(py)
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Result<(Bound<'py, PyType>, (), Pickled)> {
        let game = slf.get().0.read(slf.py())?;
        let start = if game.history.is_empty() { *game.position() } else { game.board()?.start() };
        Ok((
            slf.get_type(),
            (),
            (PositionState(start), game.history.clone(), game.move_number() as i32),
        ))
    }

    fn __setstate__(&self, py: Python, state: (PyRef<PositionState>, Vec<u32>, i32)) -> Result<()> {
        let mut game = self.0.write(py)?;
        game.set(state.0.0, 1);
        state.1.into_iter().try_for_each(|bits| game.push_bits(bits))?;
        game.set_move_number(state.2.into());
        Ok(())
    }

    fn reset(&self, py: Python) -> Result<()> {
        self.0.write(py).map(|mut game| game.set(Position::INITIAL, 1))
    }

    fn set_sfen(&self, py: Python, sfen: &str) -> Result<()> {
        self.0.write(py)?.set_sfen(sfen)
    }

    fn set_position(&self, py: Python, position: &str) -> Result<()> {
        self.0.write(py)?.set_line(position)
    }

    fn set_pieces(
        &self,
        py: Python,
        pieces: [i32; Square::COUNT],
        pieces_in_hand: [[i64; 7]; 2],
    ) -> Result<()> {
        let mut game = self.0.write(py)?;
        let (mut position, number) = (*game.position(), game.move_number());
        for (square, piece) in pieces.into_iter().enumerate() {
            position.squares[Square::at(square)] = numbered("piece", piece)?;
        }
        for (hand, counts) in position.hands.iter_mut().zip(pieces_in_hand) {
            Kind::IN_HAND
                .into_iter()
                .zip(counts)
                .try_for_each(|(kind, count)| set_hand_count(hand, kind, count))?;
        }
        game.set(position, number);
        Ok(())
    }

    fn set_hcp(&self, hcp: &Bound<PyAny>) -> Result<()> {
        let block = Hcp::from_bytes(read_bytes(hcp)?);
        self.0.write(hcp.py())?.set_block(block)
    }

    fn set_psfen(&self, psfen: &Bound<PyAny>) -> Result<()> {
        let block = PackedSfen::from_bytes(read_bytes(psfen)?);
        self.0.write(psfen.py())?.set_block(block)
    }

    fn to_hcp(&self, hcp: &Bound<PyAny>) -> Result<()> {
        self.write_block::<Hcp>(hcp)
    }

    fn to_psfen(&self, psfen: &Bound<PyAny>) -> Result<()> {
        self.write_block::<PackedSfen>(psfen)
    }

    #[getter]
    fn turn(&self, py: Python) -> Result<u8> {
        Ok(self.0.read(py)?.position().turn as u8)
    }

    #[setter]
    fn set_turn(&self, py: Python, turn: i32) -> PyResult<()> {
        let (turn, mut game) = (numbered("colour", turn)?, self.0.write(py)?);
        let (position, number) = (*game.position(), game.move_number());
        if turn != position.turn {
            game.set(Position { turn, ..position }, number);
        }
        Ok(())
    }

    #[getter]
    fn move_number(&self, py: Python) -> Result<i64> {
        Ok(self.0.read(py)?.move_number())
    }

    #[setter]
    fn set_move_number(&self, py: Python, number: i32) -> PyResult<()> {
        self.0.write(py)?.set_move_number(number.into());
        Ok(())
    }

    #[getter]
    fn pieces(&self, py: Python) -> Result<[usize; Square::COUNT]> {
        Ok(pieces(self.0.read(py)?.position()))
    }

    #[getter]
    fn pieces_in_hand(&self, py: Python) -> Result<([u32; 7], [u32; 7])> {
        let hands = self.0.read(py)?.position().hands;
        Ok(hands.map(|hand| Kind::IN_HAND.map(|kind| hand.count(kind).into())).into())
    }

    fn piece(&self, py: Python, sq: i32) -> Result<usize> {
        Ok(self.square_piece(py, sq)?.index())
    }

    fn piece_type(&self, py: Python, sq: i32) -> Result<usize> {
        Ok(self.square_piece(py, sq)?.kind().index())
    }

    fn king_square(&self, py: Python, c: i32) -> Result<usize> {
        Ok(self.0.read(py)?.position().king(numbered("colour", c)?).unwrap_or(Square::NONE).index())
    }

    #[getter]
    fn legal_moves<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        let mut buffer = AperyMoves::default();
        let moves = buffer.legal(self.0.read(py)?.board()?);
        move_list::new(py, moves)
    }

    #[getter]
    fn pseudo_legal_moves<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        let mut buffer = AperyMoves::default();
        let moves = buffer.pseudo_legal(self.0.read(py)?.board()?);
        move_list::new(py, moves)
    }

    #[getter]
    fn check_moves<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        let position = self.position(py)?;
        let moves = AperyMoves::checks(self.0.read(py)?.board()?);
        let moves: Vec<_> =
            moves.into_iter().map(|mv| position.widen_legal_to_apery(mv).bits()).collect();
        move_list::new(py, &moves)
    }

    #[getter]
    fn history(&self, py: Python) -> Result<Vec<u32>> {
        Ok(self.0.read(py)?.history.clone())
    }

    fn push(&self, py: Python, r#move: i32) -> Result<()> {
        self.0.write(py)?.push_bits(r#move as u32)
    }

    fn push_usi(&self, py: Python, usi: &str) -> Result<u32> {
        self.find(py, legal_usi, usi, true)
    }

    fn push_csa(&self, py: Python, csa: &str) -> Result<u32> {
        self.find(py, legal_csa, csa, true)
    }

    fn push_move16(&self, py: Python, move16: u16) -> Result<u32> {
        self.0.write(py)?.push(Move::from_apery(move16).at(move16)?)
    }

    fn push_psv(&self, py: Python, move16: u16) -> Result<u32> {
        self.0.write(py)?.push(Move::try_from(move16).at(move16)?)
    }

    fn push_pass(&self, py: Python) -> Result<()> {
        self.0.write(py)?.push_pass()
    }

    fn pop(&self, py: Python) -> Result<Py<PyAny>> {
        let bits = self.0.write(py)?.pop()?;
        INTS.one(py, bits)
    }

    fn pop_pass(&self, py: Python) -> Result<()> {
        let mut game = self.0.write(py)?;
        if game.history.last() != Some(&PASS) {
            return refuse(Status::NoHistory, "the last move is not a pass");
        }
        let number = game.move_number();
        game.pop().map(|_| game.set_move_number(number))
    }

    fn peek(&self, py: Python) -> Result<u32> {
        Ok(self.0.read(py)?.history.last().copied().unwrap_or(0))
    }

    fn r#move(
        &self,
        py: Python,
        from_square: i32,
        to_square: i32,
        promotion: &Bound<PyAny>,
    ) -> Result<i32> {
        let promotion = i32::from(promotion.is_truthy()?);
        let kind = |square| self.piece_type(py, square).map(|kind| kind as i32);
        Ok(kind(to_square)? << 20
            | kind(from_square)? << 16
            | promotion << 14
            | from_square << 7
            | to_square)
    }

    fn drop_move(&self, to_square: i32, drop_piece_type: i32) -> Result<u16> {
        let kind = numbered::<Kind>("piece type", drop_piece_type)?;
        Ok(Move::drop(kind.for_hand().at(kind)?, numbered("square", to_square)?).to_apery().bits())
    }

    fn move_from_usi(&self, py: Python, usi: &str) -> Result<u32> {
        self.find(py, legal_usi, usi, false)
    }

    fn move_from_csa(&self, py: Python, csa: &str) -> Result<u32> {
        self.find(py, legal_csa, csa, false)
    }

    /// It only adds the pieces: scripts ask `is_legal` next.
    fn move_from_move16(&self, py: Python, move16: u16) -> Result<i32> {
        let (bits, squares) = (i32::from(move16), Square::COUNT as i32);
        let (from, to) = (bits >> 7 & 0x7f, bits & 0x7f);
        if from >= squares || to >= squares || move16 == 0 || u32::from(move16) == PASS {
            return Ok(bits);
        }
        Ok((self.piece_type(py, to)? << 20 | self.piece_type(py, from)? << 16) as i32 | bits)
    }

    fn move_from_psv(&self, py: Python, move16: u16) -> Result<i32> {
        self.move_from_move16(py, move16_from_psv(move16))
    }

    fn is_legal(&self, py: Python, r#move: i32) -> Result<bool> {
        Ok(self.judge(py, r#move)?.is_ok())
    }

    fn is_pseudo_legal(&self, py: Python, r#move: i32) -> Result<bool> {
        if r#move >> 16 & 15 == Kind::KING.index() as i32 && self.is_check(py)? {
            return self.is_legal(py, r#move);
        }
        let mut buffer = AperyMoves::default();
        let moves = buffer.pseudo_legal(self.0.read(py)?.board()?);
        Ok(moves.iter().any(|&bits| (bits ^ r#move as u32) & 0xf_ffff == 0))
    }

    fn pseudo_legal_move_is_legal(&self, py: Python, r#move: i32) -> Result<bool> {
        self.is_legal(py, r#move)
    }

    fn is_ok(&self, py: Python) -> Result<bool> {
        Ok(self.0.read(py)?.is_ok())
    }

    fn is_check(&self, py: Python) -> Result<bool> {
        let game = self.0.read(py)?;
        Ok(if game.is_ok() {
            game.board()?.in_check()
        } else {
            validate::is_in_check(game.position())
        })
    }

    fn is_game_over(&self, py: Python) -> Result<bool> {
        let mut buffer = EMPTY_BUFFER;
        Ok(self.0.read(py)?.board()?.generate(MoveClass::All, false, &mut buffer).is_empty())
    }

    #[pyo3(signature = (ply=None))]
    fn is_draw(&self, py: Python, ply: Option<usize>) -> Result<u8> {
        Ok(self.0.read(py)?.board()?.repetition(reach(ply)).0 as u8)
    }

    #[pyo3(signature = (r#move, ply=None))]
    fn move_is_draw(&self, py: Python, r#move: i32, ply: Option<usize>) -> Result<u8> {
        let mut game = self.0.write(py)?;
        game.push_bits(r#move as u32)?;
        let found = game.board()?.repetition(reach(ply)).0;
        // cshogi does not look back after a capture.
        game.pop().map(|bits| if bits < CAPTURE { found as u8 } else { 0 })
    }

    #[pyo3(signature = (rule=1))]
    fn is_nyugyoku(&self, py: Python, rule: i32) -> Result<bool> {
        Ok(self.nyugyoku_result(py, rule)? == 1)
    }

    #[pyo3(signature = (rule=0))]
    fn nyugyoku_result(&self, py: Python, rule: i32) -> Result<u8> {
        Ok(match self.0.read(py)?.board()?.declaration(declaration_rule(rule)?).result {
            GameResult::Undecided => 0,
            GameResult::BlackWon | GameResult::WhiteWon => 1,
            GameResult::Draw => 2,
        })
    }

    fn mate_move_in_1ply(&self, py: Python) -> Result<u32> {
        let game = self.0.read(py)?;
        Ok(game
            .board()?
            .mate_in_one()
            .map_or(0, |mv| game.position().widen_legal_to_apery(mv).bits()))
    }

    fn mate_move(&self, py: Python, ply: u32) -> Result<u32> {
        let mut board = self.0.read(py)?.board()?.without_history();
        let found = mate::mate_move(py, &mut board, ply)?;
        Ok(found.map_or(0, |mv| board.position().widen_legal_to_apery(mv).bits()))
    }

    fn is_mate(&self, py: Python, ply: u32) -> Result<bool> {
        let mut board = self.0.read(py)?.board()?.without_history();
        mate::is_mate(py, &mut board, ply)
    }

    fn zobrist_hash(&self, py: Python) -> Result<u64> {
        Ok(apery_keys::search_key(self.0.read(py)?.position()))
    }

    fn book_key(&self, py: Python) -> Result<u64> {
        Ok(apery_keys::book_key(self.0.read(py)?.position()))
    }

    fn book_key_after(&self, py: Python, key: u64, r#move: i32) -> Result<u64> {
        let (before, mv) = (self.position(py)?, narrow(r#move)?);
        let mut after = before;
        after.force(mv).at(mv)?;
        Ok(key ^ apery_keys::book_key(&before) ^ apery_keys::book_key(&after))
    }

    fn sfen<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyString>> {
        let game = self.0.read(py)?;
        let (text, number) = (sfen::write(game.position()), game.move_number());
        if number == i64::from(game.position().move_number) {
            return Ok(PyString::new(py, text.as_str()));
        }
        Ok(PyString::new(py, &[text.without_number(), &number.to_string()].join(" ")))
    }

    fn csa_pos(&self, py: Python) -> Result<String> {
        Ok(text::csa_diagram(self.0.read(py)?.position()))
    }

    fn __repr__(&self, py: Python) -> Result<String> {
        Ok(format!("'  9  8  7  6  5  4  3  2  1\n{}", self.csa_pos(py)?))
    }

    fn to_bod(&self, py: Python) -> Result<String> {
        text::bod_with_last_move(&*self.0.read(py)?)
    }

    #[pyo3(signature = (lastmove=None, scale=1.0))]
    fn to_svg<'py>(
        &self,
        py: Python<'py>,
        lastmove: Option<i32>,
        scale: f64,
    ) -> Result<Bound<'py, PyAny>> {
        let last_move = lastmove.map_or(Ok(Move::NONE), narrow)?;
        let position = self.position(py)?;
        let picture = rsshogi_core::notation::svg::Picture::new(&position, last_move, Color::Black);
        Ok(py
            .import("librsshogi.cshogi._svg")?
            .call_method1("scaled", (picture.to_string(), scale))?)
    }

    fn _repr_svg_<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        self.to_svg(py, Some(self.peek(py)? as i32), 1.0)
    }

    fn piece_planes(&self, features: &Array) -> Result<()> {
        planes::mark_pieces(&self.position(features.py())?, false, features)
    }

    fn piece_planes_rotate(&self, features: &Array) -> Result<()> {
        let position = self.position(features.py())?;
        planes::mark_pieces(&position, position.turn.is_white(), features)
    }
}
