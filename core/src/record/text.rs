//! A node, or a line of moves, as a viewer shows it.

use super::ending::PASS;
use super::{Editor, Entry, NodeId, kif, usi};
use crate::board::Board;
use crate::board::validate::Faults;
use crate::notation::japanese::{self, MARKS, MoveText};
use crate::notation::svg::Picture;
use crate::notation::{csa_move, usi_position, western};
use crate::support::{Status, numbered};
use crate::types::{Color, Ending, Move, Move32, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Kif,
    Ki2,
    Csa,
    Usi,
    Western,
}

numbered!(Notation, [Self::Kif, Self::Ki2, Self::Csa, Self::Usi, Self::Western]);

impl Notation {
    /// A move or a pass about to be played in `position`. `previous` is the target of the last.
    fn of_move(
        self,
        position: &Position,
        mv: Move32,
        previous: Option<Square>,
    ) -> Result<String, Status> {
        Ok(match (self, mv.narrow() == Move::NULL) {
            (Self::Usi, _) => mv.narrow().to_string(),
            (Self::Kif, false) => MoveText::kif(mv, previous).to_string(),
            (Self::Ki2, false) => MoveText::ki2(position, mv, previous).to_string(),
            (Self::Csa, false) => csa_move::write(mv)?.escape_ascii().to_string(),
            (Self::Western, false) => western::write(position, mv),
            (Self::Kif, true) => japanese::PASS.into(),
            (Self::Ki2, true) => format!("{}{}", MARKS[position.turn], japanese::PASS),
            (Self::Csa, true) => format!("%{PASS}"),
            (Self::Western, true) => "Pass".into(),
        })
    }

    /// `word` is what the file called it, if `ending` cannot say.
    fn of_ending(self, ending: Ending, word: &str, mover: Color) -> String {
        match self {
            Self::Csa => format!("%{}", ending.to_csa(word, mover).0),
            Self::Kif | Self::Ki2 => kif::ending_word(ending, word).into(),
            Self::Usi => usi::ending_word(ending).map_or_else(|| ending.to_string(), Into::into),
            Self::Western if ending == Ending::Other && !word.is_empty() => word.into(),
            Self::Western => ending.in_english().into(),
        }
    }

    /// Legal moves and passes from `start`, parted by spaces. The last may resign or declare.
    pub fn line(
        self,
        start: &Position,
        mut previous: Move,
        moves: impl ExactSizeIterator<Item = Result<Move, Status>>,
    ) -> Result<String, Status> {
        let (mut board, mut line) = (Board::new(), String::new());
        board.set_position(start, Faults::WAIVABLE)?;
        let count = moves.len();
        for (number, mv) in (1..).zip(moves) {
            let (mv, before, is_last) = (mv?, *board.position(), number == count);
            let text = match mv {
                Move::RESIGN if is_last => self.of_ending(Ending::Resign, "", before.turn),
                Move::WIN if is_last => self.of_ending(Ending::Declaration, "", before.turn),
                _ => {
                    let target = previous.target();
                    self.of_move(&before, usi_position::play(&mut board, mv)?, target)?
                }
            };
            line.try_reserve(text.len() + 1)?;
            line.extend([if number > 1 { " " } else { "" }, &text]);
            previous = mv;
        }
        Ok(line)
    }
}

/// How to draw a node.
#[derive(Clone, Copy)]
pub struct Drawing {
    pub viewer: Color,
    pub western: bool,
    /// Whether the node's ply and text stand under the picture.
    pub caption: bool,
}

impl Editor {
    /// A node's move, foul or ending. The root has no text.
    pub fn text(&self, id: NodeId, notation: Notation) -> Result<String, Status> {
        let (record, node) = (&self.record, self.record.node(id));
        match node.entry {
            Entry::Move(mv) | Entry::Foul(mv, _) => {
                notation.of_move(&self.position(node.parent)?, mv, record.target(node.parent))
            }
            Entry::Ending(ending) => Ok(notation.of_ending(
                ending,
                record.notes(id).ending_word(),
                record.mover(node.ply),
            )),
            Entry::Start | Entry::Removed => Ok(String::new()),
        }
    }

    /// The position at a node as SVG, with the players' names.
    pub fn draw(&self, id: NodeId, drawing: Drawing) -> Result<String, Status> {
        let (record, Drawing { viewer, western, caption }) = (&self.record, drawing);
        let caption = &match (caption, record.node(id).ply) {
            (false, _) | (_, 0) => String::new(),
            (_, ply) if western => format!("{ply}. {}", self.text(id, Notation::Western)?),
            (_, ply) => format!("{ply}手目 {}", self.text(id, Notation::Ki2)?),
        };
        let (position, last_move) = (&self.position(id)?, record.last_move(id));
        let names = record.headers.players();
        Ok(Picture { position, last_move, names, viewer, western, caption }.to_string())
    }
}
