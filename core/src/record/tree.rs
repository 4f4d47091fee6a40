//! The record: headers, a start position and a tree of moves.
//!
//! Nodes lie in one array and name each other by index, so nothing recurses, not even `drop`.

use std::fmt::Display;
use std::iter::successors;

use encoding_rs::Encoding;

use super::csa::ServerLog;
use super::{Evaluation, Format, Headers, MAX_NODES, Notes, USUAL_NODES};
use crate::board::Board;
use crate::board::validate::{Faults, explain};
use crate::notation::usi_position;
use crate::support::fallible::{copy_of, with_room};
use crate::support::lines::Place;
use crate::support::{Error, Result, Status};
use crate::types::{Color, Ending, GameResult, Kind, Move, Move32, Position, Square};

pub type NodeId = u32;

/// No node has the root for a child or a sibling, so there it means "none".
const NO_LINK: NodeId = Record::ROOT;
pub(super) const NO_TIME: u32 = u32::MAX;
const NO_NOTES: u32 = u32::MAX;
const MAX_WARNINGS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Start,
    /// A move or a pass that the rules allow in the diagram as it stands.
    Move(Move32),
    /// One that breaks a rule, and which.
    Foul(Move32, Status),
    Ending(Ending),
    Removed,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub entry: Entry,
    /// The root is its own parent.
    pub parent: NodeId,
    /// Steps from the root.
    pub ply: u32,
    /// The result that the file states for the line that stops here, if no ending implies it.
    pub(super) verdict: GameResult,
    first_child: NodeId,
    last_child: NodeId,
    next_sibling: NodeId,
    time: u32,
    notes: u32,
}

impl Node {
    fn new(entry: Entry, parent: NodeId, ply: u32) -> Self {
        Self {
            entry,
            parent,
            ply,
            verdict: GameResult::Undecided,
            first_child: NO_LINK,
            last_child: NO_LINK,
            next_sibling: NO_LINK,
            time: NO_TIME,
            notes: NO_NOTES,
        }
    }

    /// The move, legal or not.
    pub fn played(&self) -> Option<Move32> {
        match self.entry {
            Entry::Move(mv) | Entry::Foul(mv, _) => Some(mv),
            _ => None,
        }
    }

    pub fn is_pass(&self) -> bool {
        self.played().is_some_and(|mv| mv.narrow() == Move::NULL)
    }

    /// Where the line goes on.
    pub fn next(&self) -> Option<NodeId> {
        Some(self.first_child).filter(|&id| id != NO_LINK)
    }

    /// The next variation that could have been played in its place.
    pub fn alternative(&self) -> Option<NodeId> {
        Some(self.next_sibling).filter(|&id| id != NO_LINK)
    }

    pub fn milliseconds(&self) -> Option<u32> {
        Some(self.time).filter(|&time| time != NO_TIME)
    }
}

/// Puts the line, and the ply unless it is 0, on `error`.
#[cold]
pub(super) fn locate(error: Error, place: Place, ply: u32) -> Error {
    let error = if ply == 0 { error } else { error.context(format_args!("ply {ply}")) };
    place.mark(error.at_item(ply.into()))
}

#[derive(Debug)]
pub struct Record {
    pub headers: Headers,
    /// What it was read from.
    pub source: Option<(Format, &'static Encoding)>,
    pub(super) server: ServerLog,
    start: Position,
    nodes: Vec<Node>,
    notes: Vec<Notes>,
    warnings: Vec<Error>,
}

impl Record {
    pub const ROOT: NodeId = 0;

    /// The even game, with no moves.
    pub fn new() -> Result<Self, Status> {
        let mut nodes = with_room(USUAL_NODES)?;
        nodes.push(Node::new(Entry::Start, Self::ROOT, 0));
        let (headers, server, notes, warnings) = Default::default();
        Ok(Self { headers, source: None, server, start: Position::INITIAL, nodes, notes, warnings })
    }

    pub fn try_clone(&self) -> Result<Self, Status> {
        let (nodes, mut notes) = (copy_of(&self.nodes)?, with_room(self.notes.len())?);
        for original in &self.notes {
            notes.push(original.try_clone()?);
        }
        let (headers, warnings) = (self.headers.try_clone()?, self.warnings.clone());
        Ok(Self { headers, server: self.server.try_clone()?, nodes, notes, warnings, ..*self })
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// For a record without moves. Any diagram will do that a set of pieces can lay out.
    pub fn set_start(&mut self, start: &Position) -> Result<()> {
        debug_assert!(self.nodes.len() == 1);
        if *start != Position::INITIAL && start.boxed().is_err() {
            return Err(explain(start, Faults::WAIVABLE));
        }
        self.start = *start;
        Ok(())
    }

    /// Checks a node number from outside.
    pub fn check(&self, id: i32) -> Result<NodeId, Status> {
        let node = usize::try_from(id).ok().and_then(|index| self.nodes.get(index));
        node.filter(|node| node.entry != Entry::Removed)
            .map(|_| id as NodeId)
            .ok_or(Status::NotFound)
    }

    #[inline(always)]
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    #[inline(always)]
    pub(super) fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id as usize]
    }

    /// Every node of the tree, in no useful order.
    pub fn nodes(&self) -> impl Iterator<Item = &Node> + Clone {
        self.nodes.iter().filter(|node| node.entry != Entry::Removed)
    }

    /// `from` and the nodes after it, never turning into a variation.
    pub fn line(&self, from: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(Some(from), |&id| self.node(id).next())
    }

    /// Where the line goes on, and then its variations.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(self.node(id).next(), |&id| self.node(id).alternative())
    }

    /// The first child that plays `mv`.
    pub fn child_with(&self, id: NodeId, mv: Move) -> Option<NodeId> {
        self.children(id).find(|&child| self.node(child).played().map(Move32::narrow) == Some(mv))
    }

    /// `from` and the nodes before it, back to the first move.
    pub(super) fn ancestors(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(from), |&id| Some(self.node(id).parent)).take_while(|&id| id != Self::ROOT)
    }

    pub fn main_moves(&self) -> impl Iterator<Item = Move32> + Clone {
        self.line(Self::ROOT).filter_map(|id| self.node(id).played())
    }

    pub fn line_end(&self, from: NodeId) -> NodeId {
        self.line(from).last().unwrap_or(from)
    }

    /// The node reached by `ply` moves of the main line.
    pub fn main_node(&self, ply: u32) -> Option<NodeId> {
        let found = self.line(Self::ROOT).nth(ply as usize);
        found.filter(|&id| !matches!(self.node(id).entry, Entry::Ending(_)))
    }

    pub(crate) fn has_variations(&self) -> bool {
        self.nodes().any(|node| node.alternative().is_some())
    }

    #[inline(always)]
    pub(super) fn is_variation(&self, id: NodeId) -> bool {
        self.node(self.node(id).parent).first_child != id
    }

    /// Whose turn the entry at `ply` is.
    pub(crate) fn mover(&self, ply: u32) -> Color {
        if ply % 2 == 1 { self.start.turn } else { !self.start.turn }
    }

    /// The target of the move at a node, which 同 in the next move means.
    #[inline(always)]
    pub(super) fn target(&self, id: NodeId) -> Option<Square> {
        self.node(id).played()?.narrow().target()
    }

    /// The move that led to the position at a node.
    pub fn last_move(&self, id: NodeId) -> Move {
        self.ancestors(id).find_map(|id| self.node(id).played()).map_or(Move::NONE, Move32::narrow)
    }

    /// How the line through a node comes out.
    pub fn result(&self, id: NodeId) -> GameResult {
        let last = self.node(self.line_end(id));
        let (ending, played) = match last.entry {
            Entry::Ending(ending) => (Some(ending), self.node(last.parent)),
            _ => (None, last),
        };
        let implied =
            ending.map_or(GameResult::Undecided, |kind| kind.result(self.mover(last.ply)));
        // After a recorded foul, "loss by a foul" can only mean the one who made it.
        let foul_decides = implied == GameResult::Undecided || ending == Some(Ending::IllegalLoss);
        match played.entry {
            _ if last.verdict != GameResult::Undecided => last.verdict,
            Entry::Foul(..) if foul_decides => GameResult::won_by(!self.mover(played.ply)),
            Entry::Move(_) if ending.is_none() && self.takes_king(played) => {
                GameResult::won_by(self.mover(played.ply))
            }
            _ => implied,
        }
    }

    /// Only the move after a foul can, so no other is replayed to find out.
    fn takes_king(&self, node: &Node) -> bool {
        let target = node.played().and_then(|mv| mv.narrow().target());
        let is_king =
            |to| self.position(node.parent).is_ok_and(|p| p.squares[to].kind() == Kind::KING);
        matches!(self.node(node.parent).entry, Entry::Foul(..)) && target.is_some_and(is_king)
    }

    /// The entries from the first to `id`.
    fn path(&self, id: NodeId) -> Result<Vec<&Node>, Status> {
        let mut path = with_room(self.node(id).ply as usize)?;
        path.extend(self.ancestors(id).map(|id| self.node(id)));
        path.reverse();
        Ok(path)
    }

    /// The position after a node's move, even a foul.
    pub fn position(&self, id: NodeId) -> Result<Position, Status> {
        let mut position = self.start;
        for mv in self.path(id)?.into_iter().filter_map(Node::played) {
            position.force(mv.narrow())?;
        }
        Ok(position)
    }

    /// A board at a node, with the moves that led there as its history. It stops at a foul.
    pub fn board(&self, id: NodeId) -> Result<Board, Status> {
        let mut board = Board::new();
        board.set_position(&self.start, Faults::WAIVABLE)?;
        for mv in self.path(id)?.into_iter().filter_map(Node::played) {
            usi_position::play(&mut board, mv.narrow())?;
        }
        Ok(board)
    }

    pub fn notes(&self, id: NodeId) -> &Notes {
        self.notes.get(self.node(id).notes as usize).unwrap_or(const { &Notes::EMPTY })
    }

    #[inline]
    pub fn notes_mut(&mut self, id: NodeId) -> Result<&mut Notes, Status> {
        let index = &mut self.nodes[id as usize].notes;
        if *index == NO_NOTES {
            self.notes.try_reserve(1)?;
            *index = self.notes.len() as u32;
            self.notes.push(Notes::EMPTY);
        }
        Ok(&mut self.notes[*index as usize])
    }

    /// Black's score in the position where a node's move was chosen, if anyone noted one.
    pub(crate) fn score_before(&self, id: NodeId) -> Option<i32> {
        match self.notes(id).evaluation() {
            Some(Evaluation::Play(score)) => Some(score),
            _ => self.notes(self.node(id).parent).analysis(),
        }
    }

    /// `None` clears it.
    #[inline(always)]
    pub(super) fn set_time(&mut self, id: NodeId, milliseconds: Option<u32>) {
        self.node_mut(id).time = milliseconds.unwrap_or(NO_TIME);
    }

    /// What was doubtful in a file that was read all the same.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    #[cold]
    pub(super) fn warn(&mut self, place: Place, ply: u32, cause: impl Display) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(locate(Error::new(Status::Syntax, cause), place, ply));
        }
    }

    /// Comes first, since it may be the cause of the others.
    #[cold]
    pub(super) fn warn_of_encoding(&mut self, place: Place, cause: String) {
        self.warnings.truncate(MAX_WARNINGS - 1);
        self.warnings.insert(0, locate(Error::new(Status::Encoding, cause), place, 0));
    }

    /// Makes room, so that the next `attach` cannot fail.
    #[inline(always)]
    pub(super) fn reserve_node(&mut self) -> Result<()> {
        if self.nodes.len() >= MAX_NODES {
            return Err(Error::new(Status::Limit, format_args!("more than {MAX_NODES} nodes")));
        }
        Ok(self.nodes.try_reserve(1)?)
    }

    /// Adds a last child.
    #[inline(always)]
    pub(super) fn attach(&mut self, parent: NodeId, entry: Entry) -> NodeId {
        let id = self.nodes.len() as NodeId;
        let above = self.node_mut(parent);
        let (elder, ply) = (std::mem::replace(&mut above.last_child, id), above.ply + 1);
        match elder {
            NO_LINK => above.first_child = id,
            _ => self.node_mut(elder).next_sibling = id,
        }
        self.nodes.push(Node::new(entry, parent, ply));
        id
    }

    fn detach(&mut self, id: NodeId) {
        let Node { parent, next_sibling, .. } = *self.node(id);
        let elder = self.children(parent).take_while(|&sibling| sibling != id).last();
        match elder {
            Some(elder) => self.node_mut(elder).next_sibling = next_sibling,
            None => self.node_mut(parent).first_child = next_sibling,
        }
        if next_sibling == NO_LINK {
            self.node_mut(parent).last_child = elder.unwrap_or(NO_LINK);
        }
    }

    /// Makes a node other than the root the first of its siblings.
    pub(super) fn promote(&mut self, id: NodeId) {
        if self.is_variation(id) {
            self.detach(id);
            let parent = self.node_mut(self.node(id).parent);
            self.node_mut(id).next_sibling = std::mem::replace(&mut parent.first_child, id);
        }
    }

    /// Removes a node other than the root, and all that follows it. Other nodes keep their numbers.
    pub(super) fn remove(&mut self, id: NodeId) {
        self.detach(id);
        let mut at = id;
        loop {
            at = self.line_end(at);
            let Node { parent, next_sibling, notes, .. } = *self.node(at);
            self.node_mut(at).entry = Entry::Removed;
            if let Some(notes) = self.notes.get_mut(notes as usize) {
                *notes = Notes::EMPTY;
            }
            if at == id {
                return;
            }
            self.node_mut(parent).first_child = next_sibling;
            at = parent;
        }
    }
}
