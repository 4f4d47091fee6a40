//! `Board`.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyList, PyType};
use rsshogi_core::board::{
    self, EMPTY_BUFFER, EnteringKingRule, Faults, MoveClass, Repetition, apery_keys,
};
use rsshogi_core::notation::{
    bod, csa_diagram, csa_move, japanese::MoveText, sfen, svg::Picture, usi_position, western,
};
use rsshogi_core::packed::{Block, Hcp, PackedSfen};
use rsshogi_core::record::Notation;
use rsshogi_core::support::text::quote;
use rsshogi_core::training::{Hcpe, Psv, Sample};
use rsshogi_core::types::{self, Color, GameResult, Position};

use crate::arrays::{read_bytes, write_bytes};
use crate::error::{Context, Result, numbered};
use crate::gil::GilCell;
use crate::moves::{AperyMove32, Given, MOVES, MOVES32, Move, Move32};
use crate::position::{PositionState, hand_counts};

/// A playable position and the moves that led to it.
#[pyclass(module = "librsshogi", frozen, subclass)]
pub struct Board(pub GilCell<board::Board>);

/// The start and the moves.
type Pickled = (PositionState, Vec<u16>);
/// An `Ending` and a `GameResult`, or none while the game goes on.
type Outcome<'py> = Option<(Bound<'py, PyAny>, Bound<'py, PyAny>)>;
/// None if the bytes went into `out`.
type Delivered<'py> = Option<Bound<'py, PyBytes>>;

impl From<board::Board> for Board {
    fn from(board: board::Board) -> Self {
        Self(GilCell::new(board))
    }
}

pub fn color(py: Python, color: Color) -> PyResult<Py<PyAny>> {
    static COLORS: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();
    let members = || {
        crate::class!(py, "Color")?
            .try_iter()?
            .map(|member| Ok(member?.unbind()))
            .collect::<PyResult<_>>()
    };
    Ok(COLORS.get_or_try_init(py, members)?[color as usize].clone_ref(py))
}

fn outcome(py: Python, over: Option<(types::Ending, GameResult)>) -> Result<Outcome> {
    let Some((ending, result)) = over else { return Ok(None) };
    let ending = crate::class!(py, "Ending")?.call1((ending as u8,))?;
    Ok(Some((ending, crate::class!(py, "GameResult")?.call1((result as u8,))?)))
}

pub fn last_square(board: &board::Board) -> Option<types::Square> {
    board.last_move()?.narrow().target()
}

/// As `bytes`, or into `out`.
fn deliver<'py>(
    py: Python<'py>,
    bytes: &[u8],
    out: Option<&Bound<PyAny>>,
) -> Result<Delivered<'py>> {
    out.map_or_else(
        || Ok(Some(PyBytes::new(py, bytes))),
        |out| write_bytes(out, bytes).map(|()| None),
    )
}

impl Board {
    fn set_block(&self, py: Python, block: impl Block, ply: u32) -> Result<()> {
        Ok(block.load(&mut *self.0.write(py)?, ply).map_err(|status| block.explain(status))?)
    }

    fn block<B: Block>(&self, py: Python) -> Result<B> {
        let board = self.0.read(py)?;
        Ok(B::of_board(&board, board.both_kings()?))
    }

    fn sample<S: Sample>(&self, py: Python, best: Given, score: i32, result: i32) -> Result<S> {
        let result: GameResult = numbered("GameResult, which names the winner", result)?;
        let board = self.0.read(py)?;
        let best = best.on(board.position())?;
        S::new(&board, best, score, result).at(format_args!("{best} with the score {score}"))
    }

    fn generate<'py>(
        &self,
        py: Python<'py>,
        legal: bool,
        wide: bool,
    ) -> Result<Bound<'py, PyList>> {
        let (mut buffer, board) = (EMPTY_BUFFER, self.0.read(py)?);
        let moves = if legal {
            board.generate(MoveClass::All, false, &mut buffer)
        } else {
            board.generate_pseudo_legal(&mut buffer)
        };
        if !wide {
            drop(board);
            return MOVES.list(py, moves, |mv| mv.bits().into());
        }
        let position = *board.position();
        drop(board);
        MOVES32.list(py, moves, |mv| position.widen_legal(mv).bits())
    }
}

#[pymethods]
impl Board {
    /// From an SFEN, a USI `position` line, or the initial position.
    #[new]
    #[pyo3(signature = (sfen=None))]
    fn new(sfen: Option<&str>) -> Result<Self> {
        let given = sfen.map(|line| usi_position::parse(line.as_bytes())).transpose()?;
        Ok(given.unwrap_or_default().into())
    }

    fn reset(&self, py: Python) -> Result<()> {
        Ok(self.0.write(py)?.set_position(&Position::INITIAL, Faults::NONE)?)
    }

    fn set_sfen(&self, py: Python, sfen: &str) -> Result<()> {
        Ok(sfen::load(sfen.as_bytes(), &mut *self.0.write(py)?)?)
    }

    /// Loads a line such as `position startpos moves 7g7f`, with its moves as the history.
    fn set_usi_position(&self, py: Python, line: &str) -> Result<()> {
        Ok(usi_position::load(line.as_bytes(), &mut *self.0.write(py)?)?)
    }

    /// `lenient` lets doubled pawns and dead pieces through, as composed problems have them.
    #[pyo3(signature = (state, *, lenient=false))]
    fn set_position_state(&self, py: Python, state: &PositionState, lenient: bool) -> Result<()> {
        let waived = if lenient { Faults::WAIVABLE } else { Faults::NONE };
        Ok(self.0.write(py)?.set_explained(&state.0, waived)?)
    }

    #[pyo3(signature = (data, ply=1))]
    fn set_hcp(&self, data: &Bound<PyAny>, ply: u32) -> Result<()> {
        self.set_block(data.py(), Hcp::from_bytes(read_bytes(data)?), ply)
    }

    #[pyo3(signature = (data, ply=1))]
    fn set_packed_sfen(&self, data: &Bound<PyAny>, ply: u32) -> Result<()> {
        self.set_block(data.py(), PackedSfen::from_bytes(read_bytes(data)?), ply)
    }

    #[getter]
    fn turn(&self, py: Python) -> Result<Py<PyAny>> {
        let turn = self.0.read(py)?.turn();
        Ok(color(py, turn)?)
    }

    /// The number of the next move, from 1.
    #[getter]
    fn game_ply(&self, py: Python) -> Result<u32> {
        Ok(self.0.read(py)?.position().move_number)
    }

    /// The piece's type, plus 16 for White; 0 for an empty square.
    fn piece_on(&self, py: Python, square: i32) -> Result<usize> {
        Ok(self.0.read(py)?.piece_at(numbered("square", square)?).index())
    }

    fn king_square(&self, py: Python, color: i32) -> Result<Option<usize>> {
        Ok(self.0.read(py)?.king(numbered("colour", color)?).map(types::Square::index))
    }

    fn hand_counts<'py>(&self, py: Python<'py>, color: i32) -> Result<Bound<'py, PyAny>> {
        let hand = self.0.read(py)?.hand(numbered("colour", color)?);
        hand_counts(py, hand)
    }

    fn legal_moves<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyList>> {
        self.generate(py, true, false)
    }

    fn legal_moves_move32<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyList>> {
        self.generate(py, true, true)
    }

    /// The legal moves, and those that only leave the king in check or mate by dropping a pawn.
    fn pseudo_legal_moves<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyList>> {
        self.generate(py, false, false)
    }

    fn is_legal_move(&self, py: Python, r#move: Given) -> Result<bool> {
        let board = self.0.read(py)?;
        Ok(r#move.fit(board.position()).and_then(|mv| board.check_move(mv)).is_ok())
    }

    fn gives_check(&self, py: Python, r#move: Given) -> Result<bool> {
        let board = self.0.read(py)?;
        let mv = r#move.on(board.position())?;
        board.check_move(mv).map(|_| board.gives_check(mv)).at(mv)
    }

    /// Plays a move, or names the rule that it breaks and changes nothing.
    fn push_move(&self, py: Python, r#move: Given) -> Result<Py<PyAny>> {
        let mut board = self.0.write(py)?;
        let played = r#move.fit(board.position()).and_then(|mv| usi_position::play(&mut board, mv));
        drop(board);
        MOVES32.one(py, played.at(r#move.narrow())?.bits())
    }

    fn push_move32(&self, py: Python, r#move: Given) -> Result<Py<PyAny>> {
        self.push_move(py, r#move)
    }

    fn push_usi(&self, py: Python, usi: &str) -> Result<Py<PyAny>> {
        let played = usi_position::push(usi.as_bytes(), &mut *self.0.write(py)?);
        MOVES32.one(py, played?.bits())
    }

    fn apply_usi(&self, py: Python, usi: &str) -> Result<()> {
        self.push_usi(py, usi).map(drop)
    }

    /// Takes the last move back and returns it, if there is one.
    fn pop(&self, py: Python) -> Result<Option<Py<PyAny>>> {
        let popped = self.0.write(py)?.pop();
        popped.ok().map(|mv| MOVES32.one(py, mv.bits())).transpose()
    }

    fn last_move(&self, py: Python) -> Result<Option<Move32>> {
        Ok(self.0.read(py)?.last_move().map(Move32))
    }

    /// The moves played, oldest first.
    fn history(&self, py: Python) -> Result<Vec<Move32>> {
        Ok(self.0.read(py)?.moves().map(Move32).collect())
    }

    pub fn move32_from_move(&self, py: Python, r#move: Given) -> Result<Move32> {
        let position = *self.0.read(py)?.position();
        position.widen(r#move.on(&position)?).map(Move32).at(r#move.narrow())
    }

    pub fn apery_move32_from_move(&self, py: Python, r#move: Given) -> Result<AperyMove32> {
        let position = *self.0.read(py)?.position();
        position.widen_to_apery(r#move.on(&position)?).map(AperyMove32).at(r#move.narrow())
    }

    /// From `+7776FU`.
    fn move_from_csa(&self, py: Python, text: &str) -> Result<Move32> {
        let board = self.0.read(py)?;
        let mv = csa_move::parse(text.as_bytes(), board.position());
        mv.and_then(|mv| board.check_move(mv)).map(Move32).at(quote(text))
    }

    /// From `▲７六歩` or `７六歩(77)`.
    fn move_from_japanese(&self, py: Python, text: &str) -> Result<Move32> {
        let board = self.0.read(py)?;
        let mv = MoveText::parse(text, &board, last_square(&board))?;
        Ok(Move32(board.position().widen_legal(mv)))
    }

    /// From `P-7f` or `Bx2b+`.
    fn move_from_western(&self, py: Python, text: &str) -> Result<Move32> {
        let board = self.0.read(py)?;
        Ok(Move32(board.position().widen_legal(western::parse(text, &board)?)))
    }

    /// Legal moves from here, such as a pv, parted by spaces.
    fn line_to_text(&self, py: Python, moves: Vec<Given>, notation: i32) -> Result<String> {
        let (board, notation) = (self.0.read(py)?, numbered::<Notation>("notation", notation)?);
        let previous = board.last_move().unwrap_or_default().narrow();
        Ok(notation.line(board.position(), previous, moves.iter().map(|mv| Ok(mv.narrow())))?)
    }

    fn is_in_check(&self, py: Python) -> Result<bool> {
        Ok(self.0.read(py)?.in_check())
    }

    fn is_mated(&self, py: Python) -> Result<bool> {
        Ok(self.0.read(py)?.is_mated())
    }

    /// Whether the position has stood `threshold` times before. The default is the official rule.
    #[pyo3(signature = (threshold=3))]
    fn is_repetition(&self, py: Python, threshold: usize) -> Result<bool> {
        Ok(self.0.read(py)?.occurrences().nth(threshold).is_some())
    }

    /// The engines' test: how the last position with the same board compares, for the side to move.
    #[pyo3(signature = (max_plies=None))]
    fn repetition_state<'py>(
        &self,
        py: Python<'py>,
        max_plies: Option<usize>,
    ) -> Result<Bound<'py, PyAny>> {
        let state: Repetition = self.0.read(py)?.repetition(max_plies.unwrap_or(usize::MAX)).0;
        Ok(crate::class!(py, "RepetitionState")?.call1((state as u8,))?)
    }

    #[pyo3(signature = (rule=EnteringKingRule::Points27 as i32))]
    fn can_declare_win(&self, py: Python, rule: i32) -> Result<bool> {
        let result = self.0.read(py)?.declaration(numbered("rule", rule)?).result;
        Ok(matches!(result, GameResult::BlackWon | GameResult::WhiteWon))
    }

    /// Why the game is over and who won, if it is. `move_limit` is the last move number played.
    #[pyo3(signature = (rule=EnteringKingRule::Points27 as i32, move_limit=None))]
    fn outcome<'py>(
        &self,
        py: Python<'py>,
        rule: i32,
        move_limit: Option<u32>,
    ) -> Result<Outcome<'py>> {
        let over = self.0.read(py)?.outcome(numbered("rule", rule)?, move_limit);
        outcome(py, over)
    }

    /// As `outcome`, but a declaration is the player's to make. One that falls short loses.
    #[pyo3(signature = (rule=EnteringKingRule::Points27 as i32, move_limit=None, *, declared=false))]
    fn judge<'py>(
        &self,
        py: Python<'py>,
        rule: i32,
        move_limit: Option<u32>,
        declared: bool,
    ) -> Result<Outcome<'py>> {
        let over = self.0.read(py)?.judge(numbered("rule", rule)?, move_limit, declared);
        outcome(py, over)
    }

    fn solve_mate_in_one(&self, py: Python) -> Result<Option<Move>> {
        Ok(self.0.read(py)?.mate_in_one().map(Move))
    }

    fn zobrist_hash(&self, py: Python) -> Result<u64> {
        Ok(self.0.read(py)?.hash())
    }

    /// The key of an Apery book.
    fn book_key(&self, py: Python) -> Result<u64> {
        Ok(apery_keys::book_key(self.0.read(py)?.position()))
    }

    fn to_sfen<'py>(&self, py: Python<'py>) -> Result<Bound<'py, pyo3::types::PyString>> {
        Ok(pyo3::types::PyString::new(py, sfen::write(self.0.read(py)?.position()).as_str()))
    }

    /// The start and the history as a USI `position` line.
    fn to_usi_position(&self, py: Python) -> Result<String> {
        let board = self.0.read(py)?;
        Ok(usi_position::write(&board.start(), board.moves().map(types::Move32::narrow))?)
    }

    fn to_position_state(&self, py: Python) -> Result<PositionState> {
        Ok(PositionState(*self.0.read(py)?.position()))
    }

    fn to_bod(&self, py: Python) -> Result<String> {
        Ok(bod::write(self.0.read(py)?.position()))
    }

    fn to_csa(&self, py: Python) -> Result<String> {
        Ok(csa_diagram::write(self.0.read(py)?.position()))
    }

    /// `viewer` is the side at the bottom.
    #[pyo3(signature = (viewer=0, *, western=false, caption=""))]
    fn to_svg(&self, py: Python, viewer: i32, western: bool, caption: &str) -> Result<String> {
        let board = self.0.read(py)?;
        let last_move = board.last_move().unwrap_or_default().narrow();
        let plain = Picture::new(board.position(), last_move, numbered("colour", viewer)?);
        Ok(Picture { western, caption, ..plain }.to_string())
    }

    #[pyo3(signature = (out=None))]
    fn to_hcp<'py>(&self, py: Python<'py>, out: Option<&Bound<PyAny>>) -> Result<Delivered<'py>> {
        deliver(py, self.block::<Hcp>(py)?.bytes(), out)
    }

    #[pyo3(signature = (out=None))]
    fn to_packed_sfen<'py>(
        &self,
        py: Python<'py>,
        out: Option<&Bound<PyAny>>,
    ) -> Result<Delivered<'py>> {
        deliver(py, self.block::<PackedSfen>(py)?.bytes(), out)
    }

    /// An integer as `best_move` is Apery's, like the field. `game_result` names the winner.
    #[pyo3(signature = (best_move, score, game_result, out=None))]
    fn to_hcpe<'py>(
        &self,
        best_move: &Bound<'py, PyAny>,
        score: i32,
        game_result: i32,
        out: Option<&Bound<PyAny>>,
    ) -> Result<Delivered<'py>> {
        let py = best_move.py();
        let sample: Hcpe = self.sample(py, Given::of_apery(best_move)?, score, game_result)?;
        deliver(py, sample.to_bytes().as_ref(), out)
    }

    /// `game_result` names the winner, and is stored as the side to move sees it.
    #[pyo3(signature = (score, r#move, game_ply=None, game_result=0, out=None))]
    fn to_psv<'py>(
        &self,
        py: Python<'py>,
        score: i32,
        r#move: Given,
        game_ply: Option<u16>,
        game_result: i32,
        out: Option<&Bound<PyAny>>,
    ) -> Result<Delivered<'py>> {
        let mut sample: Psv = self.sample(py, r#move, score, game_result)?;
        sample.game_ply = game_ply.unwrap_or(sample.game_ply);
        deliver(py, sample.to_bytes().as_ref(), out)
    }

    /// With the history.
    fn copy(&self, py: Python) -> Result<Self> {
        Ok(self.0.read(py)?.try_clone()?.into())
    }

    fn __copy__(&self, py: Python) -> Result<Self> {
        self.copy(py)
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> Result<(Bound<'py, PyType>, (), Pickled)> {
        let board = slf.get().0.read(slf.py())?;
        let moves = board.moves().map(|mv| mv.narrow().bits()).collect();
        Ok((slf.get_type(), (), (PositionState(board.start()), moves)))
    }

    fn __setstate__(&self, py: Python, state: (PyRef<PositionState>, Vec<Given>)) -> Result<()> {
        self.set_position_state(py, &state.0, true)?;
        state.1.into_iter().try_for_each(|mv| self.push_move(py, mv).map(drop))
    }

    fn __str__(&self, py: Python) -> Result<String> {
        self.to_bod(py)
    }

    fn __repr__(&self, py: Python) -> Result<String> {
        Ok(format!("Board('{}')", sfen::write(self.0.read(py)?.position())))
    }

    fn _repr_svg_(&self, py: Python) -> Result<String> {
        self.to_svg(py, 0, false, "")
    }
}
