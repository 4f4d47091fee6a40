//! A record open for changes to its tree.

use super::cursor::Cursor;
use super::{NodeId, Record};
use crate::support::{Result, Status};
use crate::types::{Ending, Move};

pub struct Editor {
    pub record: Record,
    /// Left where the last node was added, so that logging a game replays nothing.
    cursor: Option<Cursor>,
}

impl From<Record> for Editor {
    fn from(record: Record) -> Self {
        Self { record, cursor: None }
    }
}

impl Editor {
    fn at(&mut self, node: NodeId) -> Result<(&mut Cursor, &mut Record), Status> {
        let cursor = self.cursor.get_or_insert_with(|| Cursor::new(&self.record));
        cursor.seek(&self.record, node)?;
        Ok((cursor, &mut self.record))
    }

    pub fn append(&mut self, parent: NodeId, mv: Move, keep_foul: bool) -> Result<NodeId> {
        let (cursor, record) = self.at(parent)?;
        cursor.play(record, mv, keep_foul)
    }

    pub fn append_ending(&mut self, parent: NodeId, ending: Ending) -> Result<NodeId> {
        let (cursor, record) = self.at(parent)?;
        cursor.end(record, ending, "")
    }

    pub fn promote(&mut self, node: NodeId) -> Result<(), Status> {
        self.above(node).map(|record| record.promote(node))
    }

    pub fn remove(&mut self, node: NodeId) -> Result<(), Status> {
        self.above(node).map(|record| record.remove(node))
    }

    /// Takes the cursor out of the part of the tree that is about to change.
    fn above(&mut self, node: NodeId) -> Result<&mut Record, Status> {
        if node == Record::ROOT {
            return Err(Status::Argument);
        }
        Ok(self.at(self.record.node(node).parent)?.1)
    }
}
