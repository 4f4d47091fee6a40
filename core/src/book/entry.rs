//! What a book says about a position, in any of the formats.

use super::Analysis;
use crate::board::Board;
use crate::notation::sfen;
use crate::support::fallible::TryPush;
use crate::support::{Error, Result, Status};
use crate::types::{Move, Position, Square};

/// The most bytes of a comment, a title or a line.
pub const MAX_TEXT: usize = 16 << 20;
/// The most moves of an entry, which is what the binary formats can count.
pub(super) const MAX_MOVES: usize = u16::MAX as usize;

/// What SBK can say of a move, from 1.
pub const MARKS: [&str; 4] = ["forced", "good", "dubious", "blunder"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    Lower,
    Upper,
}

/// For the side to move, before the move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Score {
    #[default]
    Unknown,
    Centipawns(i32, Bound),
    /// Plies to the end, this move included. Positive if the mover wins.
    Mate(i32, Bound),
    /// 1 for a win and -1 for a loss, at an unknown distance.
    Decided(i32),
}

impl Score {
    /// From the numbers that NativeBook and the C ABI share.
    pub fn from_parts(kind: u8, bound: u8, value: i32) -> Option<Self> {
        let bound = *[Bound::Exact, Bound::Lower, Bound::Upper].get(usize::from(bound))?;
        match (kind, bound, value) {
            (0, Bound::Exact, 0) => Some(Self::Unknown),
            (1, ..) => Some(Self::Centipawns(value, bound)),
            (2, ..) if value != 0 && value != i32::MIN => Some(Self::Mate(value, bound)),
            (3, Bound::Exact, 1 | -1) => Some(Self::Decided(value)),
            _ => None,
        }
    }

    /// Kind, bound and value.
    pub const fn parts(self) -> (u8, u8, i32) {
        match self {
            Self::Unknown => (0, 0, 0),
            Self::Centipawns(value, bound) => (1, bound as u8, value),
            Self::Mate(value, bound) => (2, bound as u8, value),
            Self::Decided(value) => (3, 0, value),
        }
    }

    pub(super) fn exact(centipawns: i32) -> Self {
        Self::Centipawns(centipawns, Bound::Exact)
    }

    /// On YaneuraOu's one scale, where a mate is 32000 less its distance.
    pub(super) fn plain(self) -> Option<i32> {
        const MATE: i32 = 32_000;
        const FARTHEST: i32 = 1000;
        match self {
            Self::Unknown => None,
            Self::Centipawns(value, _) => Some(value),
            Self::Mate(plies, _) => Some(plies.signum() * (MATE - plies.abs().min(FARTHEST))),
            Self::Decided(sign) => Some(sign * (MATE - FARTHEST)),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BookMove {
    /// In DB2016 also none, resign or win.
    pub mv: Move,
    /// `Move::NONE` if there is none.
    pub reply: Move,
    pub score: Score,
    pub depth: Option<u32>,
    /// How often it was chosen. In SBK, its weight.
    pub count: Option<u64>,
    /// 0, or one of the [`MARKS`].
    pub mark: u8,
    pub comment: String,
}

impl BookMove {
    /// A number from outside, as a `mark`.
    pub fn mark_of(number: i32) -> Result<u8, Status> {
        u8::try_from(number)
            .ok()
            .filter(|&mark| usize::from(mark) <= MARKS.len())
            .ok_or(Status::Argument)
    }
}

#[derive(Debug)]
pub struct Entry {
    pub position: Position,
    /// Whether the move number of `position` is the book's.
    pub is_numbered: bool,
    pub comment: String,
    /// In the order that the book shows them.
    pub moves: Vec<BookMove>,
    /// The games that came here, and those that Black and White won.
    pub games: [u32; 3],
    pub analyses: Vec<Analysis>,
}

impl Entry {
    /// A `move_number` of 0 means that there is none.
    pub fn new(position: Position, move_number: u32) -> Self {
        let position = Position { move_number: move_number.max(1), ..position };
        let (comment, moves, games, analyses) = Default::default();
        Self { position, is_numbered: move_number != 0, comment, moves, games, analyses }
    }

    /// 0 if there is none.
    pub fn move_number(&self) -> u32 {
        if self.is_numbered { self.position.move_number } else { 0 }
    }

    pub fn push(&mut self, mv: BookMove) -> Result<()> {
        if self.moves.len() == MAX_MOVES {
            let cause = format!("a position has more than {MAX_MOVES} moves");
            return Err(Error::new(Status::Limit, cause));
        }
        Ok(self.moves.try_push(mv)?)
    }

    /// The entry as the other side sees it.
    pub(super) fn flipped(mut self) -> Self {
        self.position = self.position.flipped();
        for BookMove { mv, reply, .. } in &mut self.moves {
            (*mv, *reply) = (mv.map_squares(Square::rotated), reply.map_squares(Square::rotated));
        }
        self.games.swap(1, 2);
        // Their texts cannot be turned.
        self.analyses.clear();
        self
    }

    /// Drops the moves that cannot be played on `board`, and the replies that cannot follow.
    pub(super) fn keep_legal(&mut self, board: &Board) -> Result<(), Status> {
        self.moves.retain(|line| board.check_move(line.mv).is_ok());
        let mut scratch = None;
        for line in self.moves.iter_mut().filter(|line| line.reply != Move::NONE) {
            let board = scratch.get_or_insert_with(|| board.without_history());
            if check_reply(board, line)?.is_err() {
                line.reply = Move::NONE;
            }
        }
        Ok(())
    }

    /// Whether it has what only SBK holds.
    pub(super) fn is_annotated(&self) -> bool {
        self.games != [0; 3]
            || !self.analyses.is_empty()
            || self.moves.iter().any(|line| line.mark != 0)
    }

    /// That of the position, and those of its moves.
    pub(super) fn comments(&self) -> impl Iterator<Item = &str> {
        [&*self.comment].into_iter().chain(self.moves.iter().map(|line| &*line.comment))
    }

    /// Refuses an unplayable position or an illegal move, and with `replies` an illegal reply.
    pub(super) fn check(&self, replies: bool) -> Result<()> {
        let name = |error: Error| error.context(sfen::write(&self.position));
        let mut board = Board::from_explained(&self.position).map_err(name)?;
        for line in &self.moves {
            let BookMove { mv, reply, .. } = line;
            board.check_best_move(*mv).map_err(|rule| name(Error::from(rule).context(mv)))?;
            if replies && !mv.is_special() {
                let place = format_args!("the reply {reply} to {mv}");
                check_reply(&mut board, line)?
                    .map_err(|rule| name(Error::from(rule).context(place)))?;
            }
        }
        Ok(())
    }
}

/// The inner result is the verdict on the reply to a legal move.
fn check_reply(board: &mut Board, line: &BookMove) -> Result<Result<(), Status>, Status> {
    match board.push(line.mv) {
        // Nothing can follow the last move number.
        Err(Status::MoveNumber) => return Ok(Err(Status::MoveNumber)),
        pushed => pushed?,
    };
    let verdict = board.check_best_move(line.reply);
    board.pop().map(|_| verdict)
}

/// What NativeBook and SBK say about a whole book.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Metadata {
    pub title: String,
    pub author: String,
    pub description: String,
    /// 0 unspecified, 1 search depth, 2 distance by retrograde analysis.
    pub depth_kind: u32,
}

/// A text as books store it, with LF for every line end.
pub fn clean_text(text: &str) -> Result<String> {
    if text.len() > MAX_TEXT {
        return Err(Error::new(Status::Limit, format_args!("a text has at most {MAX_TEXT} bytes")));
    }
    let mut clean = String::new();
    clean.try_reserve_exact(text.len())?;
    for (index, part) in text.split('\r').enumerate() {
        if index > 0 && !part.starts_with('\n') {
            clean.push('\n');
        }
        clean.push_str(part);
    }
    Ok(clean)
}
