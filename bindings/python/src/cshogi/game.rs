//! The state of a cshogi board, which is looser than the core's: any diagram, and any move number.

use rsshogi_core::board::{Board, Faults, validate};
use rsshogi_core::notation::{sfen, usi_move};
use rsshogi_core::packed::Block;
use rsshogi_core::support::{Status, text::quote};
use rsshogi_core::types::{AperyMove32, Move, Position};

use crate::error::{Context, Result, refuse};

pub const PASS: u32 = Move::NULL.bits() as u32;

#[derive(Default)]
pub struct Game {
    board: Board,
    /// Stands in for the board. Scripts load such a diagram and then ask `is_ok`.
    unplayable: Option<Box<Position>>,
    /// The move number less the board's. It may be set to anything.
    shift: i64,
    pub history: Vec<u32>,
}

pub fn legal_usi(board: &Board, text: &[u8]) -> Option<Move> {
    usi_move::parse(text).ok().filter(|&mv| board.check_move(mv).is_ok())
}

impl Game {
    #[inline(always)]
    pub fn position(&self) -> &Position {
        self.unplayable.as_deref().unwrap_or(self.board.position())
    }

    #[inline(always)]
    pub fn board(&self) -> Result<&Board> {
        match &self.unplayable {
            None => Ok(&self.board),
            Some(position) => Err(validate::explain(position, Faults::WAIVABLE).into()),
        }
    }

    #[inline(always)]
    fn board_mut(&mut self) -> Result<&mut Board> {
        self.board()?;
        Ok(&mut self.board)
    }

    pub fn is_ok(&self) -> bool {
        self.unplayable.is_none() && self.board.checkers().count() <= 2
    }

    pub fn try_clone(&self) -> Result<Self> {
        let (unplayable, history) = (self.unplayable.clone(), self.history.clone());
        Ok(Self { board: self.board.try_clone()?, unplayable, shift: self.shift, history })
    }

    pub fn move_number(&self) -> i64 {
        i64::from(self.position().move_number) + self.shift
    }

    pub fn set_move_number(&mut self, number: i64) {
        self.shift += number - self.move_number();
    }

    pub fn set(&mut self, position: Position, number: i64) {
        let position = Position { move_number: 1, ..position };
        let is_refused = self.board.set_position(&position, Faults::WAIVABLE).is_err();
        self.unplayable = is_refused.then(|| Box::new(position));
        self.shift = number - 1;
        self.history.clear();
    }

    #[inline]
    pub fn set_block(&mut self, block: impl Block) -> Result<()> {
        if block.load(&mut self.board, 1).is_ok() {
            (self.unplayable, self.shift) = (None, 0);
            self.history.clear();
        } else {
            self.set(block.decode_explained()?, 1);
        }
        Ok(())
    }

    /// A missing move number is 0, and whatever follows it is passed over.
    pub fn set_sfen(&mut self, text: &str) -> Result<()> {
        let text = text.trim_start().trim_start_matches("sfen ");
        let mut words = text.split_ascii_whitespace();
        let end = words
            .nth(2)
            .map_or(text.len(), |hands| hands.as_ptr().addr() + hands.len() - text.as_ptr().addr());
        let number: Option<i32> = words.next().and_then(|word| word.parse().ok());
        self.set(sfen::parse(&text.as_bytes()[..end])?, number.unwrap_or(0).into());
        Ok(())
    }

    /// `startpos` or `sfen ...`, and then `moves ...`.
    pub fn set_line(&mut self, line: &str) -> Result<()> {
        let (start, moves) = line.split_once("moves").unwrap_or((line, ""));
        let start = start.trim_start().trim_start_matches("position ");
        match start.split_ascii_whitespace().next() {
            Some("startpos") => self.set(Position::INITIAL, 1),
            Some("sfen") => self.set_sfen(start)?,
            _ => refuse(
                Status::Syntax,
                format_args!("{} starts with neither startpos nor sfen", quote(line)),
            )?,
        }
        for (index, word) in moves.split_ascii_whitespace().enumerate() {
            let mv = usi_move::parse(word.as_bytes()).and_then(|mv| self.board.check_move(mv));
            self.board()?;
            self.push(mv.at(format_args!("move {}, {}", index + 1, quote(word)))?.narrow())?;
        }
        Ok(())
    }

    pub fn push(&mut self, mv: Move) -> Result<u32> {
        let bits = self.position().widen_to_apery(mv).at(mv)?.bits();
        self.push_bits(bits).map(|()| bits)
    }

    /// The integer must name the pieces that are there.
    #[inline(always)]
    pub fn push_bits(&mut self, bits: u32) -> Result<()> {
        let board = self.board_mut()?;
        let mv = Move::from_apery(bits as u16).at(bits)?;
        if mv.is_special() || board.position().widen_legal_to_apery(mv).bits() != bits {
            if bits == PASS {
                board.push_null().at("a pass")?;
                self.history.push(PASS);
                return Ok(());
            }
            let fits = AperyMove32::try_from(bits).and_then(|_| board.check_move(mv));
            return fits.and(Err(Status::MoveMismatch)).at(format_args!("{bits} ({mv})"));
        }
        board.push(mv).at(mv)?;
        self.history.push(bits);
        Ok(())
    }

    /// Unlike a pass that is pushed as a move, it leaves the move number alone.
    pub fn push_pass(&mut self) -> Result<()> {
        let number = self.move_number();
        self.push_bits(PASS).map(|()| self.set_move_number(number))
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Result<u32> {
        let bits = self.history.pop().ok_or(Status::NoHistory)?;
        self.board.pop()?;
        Ok(bits)
    }
}
