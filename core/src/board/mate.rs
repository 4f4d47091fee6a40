//! Short mates, by exhaustive search with no table.

use super::{Board, EMPTY_BUFFER, MoveClass, Repetition};
use crate::support::Status;
use crate::types::Move;

pub const MAX_MATE_PLIES: usize = 15;

/// A mating line, last move first.
#[derive(Clone, Copy, Default)]
struct Line {
    moves: [Move; MAX_MATE_PLIES],
    len: usize,
}

impl Line {
    fn after(mut self, mv: Move) -> Self {
        self.moves[self.len] = mv;
        self.len += 1;
        self
    }
}

struct Search<'a> {
    board: &'a mut Board,
    nodes_left: u64,
    /// How often the game's positions have stood, by a few bits of their hash. It spares most moves
    /// a walk through the history.
    seen: [u8; 1024],
}

type Found = Result<Option<Line>, Status>;

impl<'a> Search<'a> {
    fn new(board: &'a mut Board, nodes_left: u64) -> Self {
        let mut seen = [0u8; _];
        for keys in board.game_keys() {
            let count = &mut seen[keys.hash() as usize % 1024];
            *count = count.saturating_add(1);
        }
        Self { board, nodes_left, seen }
    }

    /// Whether repetition has ended the game. A shortest line repeats no position of its own, so
    /// the other three occurrences are the game's.
    fn is_over(&self) -> bool {
        self.seen[self.board.hash() as usize % self.seen.len()] >= 3
            && self.board.fourfold_repetition() != Repetition::None
    }

    /// The shortest mate by checks within `plies`.
    fn attack(&mut self, plies: usize) -> Found {
        if let Some(mv) = self.board.mate_in_one() {
            return Ok(Some(Line::default().after(mv)));
        }
        if plies < 3 {
            return Ok(None);
        }
        let mut buffer = EMPTY_BUFFER;
        let checks = self.board.generate(MoveClass::Checks, false, &mut buffer);
        for length in (3..=plies).step_by(2) {
            for &check in checks.iter() {
                if let Some(line) = self.try_move(check, |search| search.defend(length - 1))? {
                    return Ok(Some(line));
                }
            }
        }
        Ok(None)
    }

    /// The longest defence, if every reply to the check is mated within `plies`.
    fn defend(&mut self, plies: usize) -> Found {
        let mut longest = Line::default();
        for &reply in self.board.legal_moves().iter() {
            match self.try_move(reply, |search| search.attack(plies - 1))? {
                None => return Ok(None),
                Some(line) if line.len > longest.len => longest = line,
                Some(_) => {}
            }
        }
        Ok(Some(longest))
    }

    fn try_move(&mut self, mv: Move, rest: impl FnOnce(&mut Self) -> Found) -> Found {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Status::Limit)?;
        self.board.push(mv)?;
        let found = if self.is_over() { Ok(None) } else { rest(self) };
        self.board.pop()?;
        Ok(found?.map(|line| line.after(mv)))
    }
}

impl Board {
    /// The shortest mate by consecutive checks within `plies`, against the longest defence; empty
    /// if there is none. It fails with `Limit` after `node_limit` moves. The board ends unchanged.
    pub fn mate_within(
        &mut self,
        plies: usize,
        node_limit: u64,
    ) -> Result<impl ExactSizeIterator<Item = Move> + use<>, Status> {
        if plies.is_multiple_of(2) || plies > MAX_MATE_PLIES {
            return Err(Status::Argument);
        }
        let line = Search::new(self, node_limit).attack(plies)?.unwrap_or_default();
        Ok(line.moves.into_iter().take(line.len).rev())
    }
}
