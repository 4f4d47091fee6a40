//! A record open for stepping through, and for changes to its tree.

use std::sync::Mutex;

use super::playhead::Playhead;
use super::tree::NO_TIME;
use super::{NodeId, Record};
use crate::support::{Result, Status};
use crate::types::{Ending, GameResult, Move, Position};

pub struct Editor {
    pub record: Record,
    /// Left at the last node added or looked at, so that a step from there replays nothing.
    playhead: Mutex<Option<Playhead>>,
}

impl From<Record> for Editor {
    fn from(record: Record) -> Self {
        Self { record, playhead: Mutex::new(None) }
    }
}

impl Editor {
    fn at(&mut self, node: NodeId) -> Result<(&mut Playhead, &mut Record), Status> {
        let playhead = self.playhead.get_mut().or(Err(Status::Internal))?;
        let playhead = playhead.get_or_insert_with(|| Playhead::new(&self.record));
        playhead.seek(&self.record, node)?;
        Ok((playhead, &mut self.record))
    }

    /// The position after a node's move, even a foul.
    pub fn position(&self, node: NodeId) -> Result<Position, Status> {
        // Readers never wait for each other: while one has the playhead, the rest replay.
        let Ok(mut playhead) = self.playhead.try_lock() else { return self.record.position(node) };
        let playhead = playhead.get_or_insert_with(|| Playhead::new(&self.record));
        playhead.seek(&self.record, node).map(|()| playhead.position(&self.record))
    }

    pub fn append(&mut self, parent: NodeId, mv: Move, keep_foul: bool) -> Result<NodeId> {
        let (playhead, record) = self.at(parent)?;
        playhead.play(record, mv, keep_foul)
    }

    pub fn append_ending(&mut self, parent: NodeId, ending: Ending) -> Result<NodeId> {
        let (playhead, record) = self.at(parent)?;
        playhead.end(record, ending, "")
    }

    /// Adds the ending for what [`Board::outcome`](crate::board::Board::outcome) gave.
    pub fn append_outcome(
        &mut self,
        parent: NodeId,
        outcome: (Ending, GameResult),
    ) -> Result<NodeId> {
        let mover = self.record.mover(self.record.node(parent).ply + 1);
        self.append_ending(parent, outcome.0.recorded(outcome.1, mover).ok_or(Status::Argument)?)
    }

    /// The time spent on a move or an ending.
    pub fn set_time(&mut self, node: NodeId, milliseconds: Option<u32>) -> Result<(), Status> {
        if node == Record::ROOT || milliseconds == Some(NO_TIME) {
            return Err(Status::Argument);
        }
        self.record.set_time(node, milliseconds);
        Ok(())
    }

    pub fn promote(&mut self, node: NodeId) -> Result<(), Status> {
        self.above(node).map(|record| record.promote(node))
    }

    pub fn remove(&mut self, node: NodeId) -> Result<(), Status> {
        self.above(node).map(|record| record.remove(node))
    }

    /// Takes the playhead out of the part of the tree that is about to change.
    fn above(&mut self, node: NodeId) -> Result<&mut Record, Status> {
        if node == Record::ROOT {
            return Err(Status::Argument);
        }
        Ok(self.at(self.record.node(node).parent)?.1)
    }
}
