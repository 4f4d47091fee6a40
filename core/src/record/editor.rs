//! A record open for changes to its tree.

use super::playhead::Playhead;
use super::{NodeId, Record};
use crate::support::{Result, Status};
use crate::types::{Ending, Move};

pub struct Editor {
    pub record: Record,
    /// Left where the last node was added, so that logging a game replays nothing.
    playhead: Option<Playhead>,
}

impl From<Record> for Editor {
    fn from(record: Record) -> Self {
        Self { record, playhead: None }
    }
}

impl Editor {
    fn at(&mut self, node: NodeId) -> Result<(&mut Playhead, &mut Record), Status> {
        let playhead = self.playhead.get_or_insert_with(|| Playhead::new(&self.record));
        playhead.seek(&self.record, node)?;
        Ok((playhead, &mut self.record))
    }

    pub fn append(&mut self, parent: NodeId, mv: Move, keep_foul: bool) -> Result<NodeId> {
        let (playhead, record) = self.at(parent)?;
        playhead.play(record, mv, keep_foul)
    }

    pub fn append_ending(&mut self, parent: NodeId, ending: Ending) -> Result<NodeId> {
        let (playhead, record) = self.at(parent)?;
        playhead.end(record, ending, "")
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
