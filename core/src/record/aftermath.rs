//! A line from its first foul on. No board can follow it, so it is played on the diagram.

use crate::board::Board;
use crate::support::Status;
use crate::types::{Move, Position};

#[derive(Default)]
pub struct Aftermath {
    /// After each move, the foul first.
    diagrams: Vec<Position>,
    /// Holds the last of them.
    judge: Option<Board>,
}

impl Aftermath {
    /// The board on which to check the next move, if there has been a foul.
    pub fn judge(&self) -> Option<&Board> {
        self.judge.as_ref()
    }

    pub fn push(&mut self, diagram: Position) -> Result<(), Status> {
        self.diagrams.try_reserve(1)?;
        self.judge.get_or_insert_default().set_for_judging(&diagram)?;
        self.diagrams.push(diagram);
        Ok(())
    }

    pub fn pop(&mut self) -> Result<(), Status> {
        self.diagrams.pop();
        match self.diagrams.last() {
            Some(diagram) => self.judge.get_or_insert_default().set_for_judging(diagram)?,
            None => self.judge = None,
        }
        Ok(())
    }
}

/// The rule that a move or a pass breaks.
pub fn broken_rule(board: &Board, mv: Move) -> Option<Status> {
    match mv {
        Move::NULL => board.in_check().then_some(Status::KingInCheck),
        _ => board.check_move(mv).err(),
    }
}
