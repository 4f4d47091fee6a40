//! A board that follows a record's tree, and the only way to grow the tree.

use super::{Ending, Entry, MAX_DEPTH, NodeId, Record, copy_text};
use crate::board::Board;
use crate::board::validate::{Faults, explain};
use crate::support::{Error, Result, Status};
use crate::types::Move;

pub struct Cursor {
    /// After the last legal move on the way to `node`.
    board: Board,
    node: NodeId,
    /// How many variations that way turns into.
    depth: u32,
    /// Whether a move may follow: the start is playable, and `node` is no foul and no ending.
    open: bool,
    playable: bool,
}

impl Cursor {
    /// At the root.
    pub fn new(record: &Record) -> Self {
        let mut board = Board::new();
        let playable = board.position() == record.start()
            || board.set_position(record.start(), Faults::WAIVABLE).is_ok();
        Self { board, node: Record::ROOT, depth: 0, open: playable, playable }
    }

    #[inline(always)]
    pub fn node(&self) -> NodeId {
        self.node
    }

    /// The board on which the next move is to be played.
    #[inline(always)]
    pub fn board(&self, record: &Record) -> Result<&Board> {
        if self.open { Ok(&self.board) } else { Err(self.why_closed(record)) }
    }

    #[cold]
    fn why_closed(&self, record: &Record) -> Error {
        let node = record.node(self.node);
        match node.entry {
            Entry::Foul(mv, rule) => {
                let (ply, mv) = (node.ply, mv.narrow());
                let cause = format!("a move follows the illegal move {mv} at ply {ply}: {rule}");
                Error::new(rule, cause)
            }
            Entry::Ending(_) => Error::new(Status::State, "a move follows the end of the game"),
            _ => explain(record.start(), Faults::WAIVABLE)
                .context("no move can be played from the start position"),
        }
    }

    /// Goes to `target` by the shortest way.
    pub fn seek(&mut self, record: &Record, target: NodeId) -> Result<(), Status> {
        let mut way_down = Vec::new();
        let mut fork = target;
        while fork != self.node {
            if record.node(fork).ply > record.node(self.node).ply {
                way_down.try_reserve(1)?;
                way_down.push(fork);
                fork = record.node(fork).parent;
            } else {
                if let Entry::Move(_) = record.node(self.node).entry {
                    self.board.pop()?;
                }
                self.depth -= u32::from(record.is_variation(self.node));
                self.node = record.node(self.node).parent;
                self.open =
                    self.playable && !matches!(record.node(self.node).entry, Entry::Foul(..));
            }
        }
        for &id in way_down.iter().rev() {
            if let Entry::Move(mv) = record.node(id).entry {
                self.board.push(mv.narrow())?;
            }
            self.step(record.node(id).entry, id, record.is_variation(id));
        }
        Ok(())
    }

    #[inline(always)]
    fn step(&mut self, entry: Entry, id: NodeId, variation: bool) {
        self.node = id;
        self.depth += u32::from(variation);
        self.open = matches!(entry, Entry::Move(_));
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

    /// Adds a move and goes there. One that breaks a rule is kept as a foul, or refused.
    #[inline(always)]
    pub fn play(&mut self, record: &mut Record, mv: Move, keep_foul: bool) -> Result<NodeId> {
        self.board(record)?;
        let variation = self.prepare(record)?;
        let entry = match self.board.push(mv) {
            Ok(wide) => Entry::Move(wide),
            Err(status) => self.foul(mv, status, keep_foul)?,
        };
        let id = record.attach(self.node, entry);
        self.step(entry, id, variation);
        Ok(id)
    }

    #[cold]
    fn foul(&self, mv: Move, rule: Status, keep: bool) -> Result<Entry> {
        let mut position = *self.board.position();
        let cause = match position.force(mv) {
            Ok(wide) if keep && rule != Status::OutOfMemory => return Ok(Entry::Foul(wide, rule)),
            Ok(_) => rule,
            Err(impossible) => impossible,
        };
        Err(Error::from(cause).context(mv))
    }

    pub fn has_ended(&self, record: &Record) -> bool {
        matches!(record.node(self.node).entry, Entry::Ending(_))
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
