//! A board that follows a record's tree, and the only way to grow the tree.

use super::aftermath::{Aftermath, broken_rule};
use super::{Entry, MAX_DEPTH, NodeId, Record, USUAL_NODES, copy_text};
use crate::board::Board;
use crate::board::validate::{Faults, explain};
use crate::notation::usi_position;
use crate::support::fallible::TryPush;
use crate::support::{Error, Result, Status};
use crate::types::{Color, Ending, Move, Move32, Position};

pub struct Playhead {
    /// At `node`, or before the first foul on the way there.
    board: Board,
    aftermath: Aftermath,
    node: NodeId,
    /// How many variations that way turns into.
    depth: u32,
    /// Whether `board` can take the next move: the start is playable, and no foul or ending has come.
    open: bool,
    playable: bool,
}

impl Playhead {
    /// At the root.
    pub fn new(record: &Record) -> Self {
        let mut board = Board::new();
        let playable = board.position() == record.start()
            || board.set_position(record.start(), Faults::WAIVABLE).is_ok();
        // Without memory for this, the first move says so.
        let _ = board.reserve(USUAL_NODES);
        let aftermath = Aftermath::default();
        Self { board, aftermath, node: Record::ROOT, depth: 0, open: playable, playable }
    }

    #[inline(always)]
    pub fn node(&self) -> NodeId {
        self.node
    }

    pub fn position(&self, record: &Record) -> Position {
        let board = self.aftermath.judge().or(self.playable.then_some(&self.board));
        *board.map_or(record.start(), Board::position)
    }

    /// The board on which the next move is to be checked.
    #[inline(always)]
    pub fn board(&self, record: &Record) -> Result<&Board> {
        if self.open { Ok(&self.board) } else { self.board_after_foul(record) }
    }

    #[cold]
    fn board_after_foul(&self, record: &Record) -> Result<&Board> {
        if self.has_ended(record) {
            return Err(Error::new(Status::State, "a move follows the end of the game"));
        }
        self.aftermath.judge().ok_or_else(|| {
            explain(record.start(), Faults::WAIVABLE)
                .context("no move can be played from the start position")
        })
    }

    /// Goes to `target` by the shortest way.
    pub fn seek(&mut self, record: &Record, target: NodeId) -> Result<(), Status> {
        let mut way_down = Vec::new();
        let mut fork = target;
        while fork != self.node {
            if record.node(fork).ply > record.node(self.node).ply {
                way_down.try_push(fork)?;
                fork = record.node(fork).parent;
            } else {
                self.step_back(record)?;
            }
        }
        for &id in way_down.iter().rev() {
            let node = record.node(id);
            match (node.entry, node.played().map(Move32::narrow)) {
                (Entry::Move(_), Some(mv)) if self.open => {
                    usi_position::play(&mut self.board, mv)?;
                }
                (_, Some(mv)) => {
                    let mut diagram = *self.aftermath.judge().unwrap_or(&self.board).position();
                    diagram.force(mv)?;
                    self.aftermath.push(diagram)?;
                }
                (_, None) => {}
            }
            self.step(node.entry, id, record.is_variation(id));
        }
        Ok(())
    }

    #[inline(always)]
    fn step(&mut self, entry: Entry, id: NodeId, variation: bool) {
        self.node = id;
        self.depth += u32::from(variation);
        self.open &= matches!(entry, Entry::Move(_));
    }

    fn step_back(&mut self, record: &Record) -> Result<(), Status> {
        let node = record.node(self.node);
        match (node.played(), self.aftermath.judge()) {
            (Some(_), Some(_)) => self.aftermath.pop()?,
            (Some(_), None) => self.board.pop().map(drop)?,
            (None, _) => {}
        }
        self.depth -= u32::from(record.is_variation(self.node));
        self.node = node.parent;
        self.open = self.playable && self.aftermath.judge().is_none();
        Ok(())
    }

    /// Checks that a node can be added, and tells whether it will start a variation.
    #[inline(always)]
    fn prepare(&self, record: &mut Record) -> Result<bool> {
        let variation = record.node(self.node).next().is_some();
        if variation && self.depth >= MAX_DEPTH {
            let cause = format_args!("variations are nested more than {MAX_DEPTH} deep");
            return Err(Error::new(Status::Limit, cause));
        }
        record.reserve_node().map(|()| variation)
    }

    /// Adds a move or a pass and goes there. One that breaks a rule is kept as a foul, or refused.
    #[inline(always)]
    pub fn play(&mut self, record: &mut Record, mv: Move, keep_foul: bool) -> Result<NodeId> {
        self.board(record)?;
        let variation = self.prepare(record)?;
        let entry = match self.open.then(|| usi_position::play(&mut self.board, mv)) {
            Some(Ok(wide)) => Entry::Move(wide),
            Some(Err(Status::OutOfMemory)) => return Err(Status::OutOfMemory.into()),
            _ => self.force(mv, keep_foul).map_err(|cause| Error::from(cause).context(mv))?,
        };
        let id = record.attach(self.node, entry);
        self.step(entry, id, variation);
        Ok(id)
    }

    /// Adds a file's pass. `color` is the side that the file names for it.
    pub fn pass(&mut self, record: &mut Record, color: Option<Color>) -> Result<NodeId> {
        let mover = self.board(record)?.turn();
        if color == Some(!mover) {
            return Err(Error::new(Status::MoveMismatch, format!("a pass: it is {mover}'s turn")));
        }
        self.play(record, Move::NULL, true)
    }

    /// Carries out a foul, or any move after one.
    #[cold]
    fn force(&mut self, mv: Move, keep_foul: bool) -> Result<Entry, Status> {
        let board = self.aftermath.judge().unwrap_or(&self.board);
        let mut diagram = *board.position();
        let wide = diagram.force(mv)?;
        let entry = match broken_rule(board, mv) {
            None => Entry::Move(wide),
            Some(rule) if keep_foul => Entry::Foul(wide, rule),
            Some(rule) => return Err(rule),
        };
        self.aftermath.push(diagram).map(|()| entry)
    }

    pub fn has_ended(&self, record: &Record) -> bool {
        matches!(record.node(self.node).entry, Entry::Ending(_))
    }

    /// The ply of the next entry, or that of the ending once there is one.
    #[inline(always)]
    pub fn next_ply(&self, record: &Record) -> u32 {
        record.node(self.node).ply + u32::from(!self.has_ended(record))
    }

    /// Adds an ending and goes there. `word` is what the file called it, if `ending` cannot say.
    pub fn end(&mut self, record: &mut Record, ending: Ending, word: &str) -> Result<NodeId> {
        if self.has_ended(record) {
            return Err(Error::new(Status::State, "the line has already ended"));
        }
        let (variation, word) = (self.prepare(record)?, copy_text(word)?);
        let id = record.attach(self.node, Entry::Ending(ending));
        self.step(Entry::Ending(ending), id, variation);
        if !word.is_empty() {
            record.notes_mut(id)?.ending_word = word;
        }
        Ok(id)
    }
}
