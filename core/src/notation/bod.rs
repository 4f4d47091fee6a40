//! BOD: the text diagram of KIF and KI2 files.

use super::japanese::{NUMERALS, SIDES, Scanner, glyph, hand_text};
use crate::support::lines::{Lines, trim_start};
use crate::support::text::quote;
use crate::support::{Error, Result, Status};
use crate::types::{Color, Hand, Kind, MAX_MOVE_NUMBER, Mailbox, Piece, Position, Square};

const FILES: &str = "  ９ ８ ７ ６ ５ ４ ３ ２ １\n";
const BORDER: &str = "+---------------------------+\n";

pub fn write(position: &Position) -> String {
    write_with_sides(position, SIDES)
}

/// `sides` names Black and White: 先手 and 後手, or 下手 and 上手.
pub(crate) fn write_with_sides(position: &Position, sides: [&str; 2]) -> String {
    let hand = |color: Color| {
        format!("{}の持駒：{}\n", sides[color], hand_text(position.hands[color], "　"))
    };
    let mut text = hand(Color::White) + FILES + BORDER;
    for rank in 1..=9 {
        text.push('|');
        for square in (1..=9).rev().filter_map(|file| Square::new(file, rank)) {
            let piece = position.squares[square];
            text.extend([[' ', 'v'][piece.color()], glyph(piece.kind())]);
        }
        text.extend(['|', NUMERALS[usize::from(rank)], '\n']);
    }
    text += BORDER;
    text += &hand(Color::Black);
    if position.move_number > 1 {
        text += &format!("手数＝{}\n", position.move_number - 1);
    }
    text + sides[position.turn] + "番\n"
}

/// Reads the diagram in `text`, passing over the lines that are no part of one.
pub fn parse(text: &str) -> Result<Position> {
    let mut diagram = Diagram::default();
    let mut last = None;
    for (place, line) in Lines::new(text).filter(|(_, line)| !line.starts_with(['*', '#'])) {
        if let Some(part) = Part::of(trim_start(line).trim_end()) {
            diagram.add(part).map_err(|error| place.mark(error))?;
            last = Some(place);
        }
    }
    let Some(last) = last.filter(|_| diagram.has_board()) else {
        return Err(Error::new(Status::Syntax, "there is no diagram: no line starts with '|'"));
    };
    diagram.finish(&Position::EMPTY).map_err(|error| last.mark(error))
}

/// A line of a diagram.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Row(&'a str),
    /// Its owner as written, and its pieces.
    Hand(&'a str, &'a str),
    Turn(Color),
    /// What follows `手数＝`.
    Played(&'a str),
}

impl<'a> Part<'a> {
    /// For a trimmed line.
    pub fn of(line: &'a str) -> Option<Self> {
        let mut text = Scanner(line);
        if text.word("|") || text.word("｜") {
            return Some(Self::Row(text.0));
        }
        if text.word("手数＝") || text.word("手数=") {
            return Some(Self::Played(text.0));
        }
        if let (Some(side), "番") = (text.side(), text.0) {
            return Some(Self::Turn(side));
        }
        let (key, pieces) = line.split_once(['：', ':'])?;
        let key = key.trim_end();
        let owner = key.strip_suffix("持駒").or(key.strip_suffix("持ち駒"))?;
        Some(Self::Hand(owner.trim_end_matches('の'), pieces))
    }
}

/// Problems speak of the attacker and the king's side, or name only the attacker's hand.
fn owner_named(name: &str) -> Result<Color> {
    let mut text = Scanner(name);
    let mark = text.mark();
    match (text.side().or(mark), text.0) {
        (Some(color), _) => Ok(color),
        (None, "" | "攻方" | "攻め方") => Ok(Color::Black),
        (None, "玉方" | "受方" | "受け方") => Ok(Color::White),
        _ => Err(Error::new(Status::Syntax, format!("{} names no side for a hand", quote(name)))),
    }
}

/// The lines of a diagram read so far.
pub struct Diagram {
    squares: Mailbox,
    rows: u8,
    hands: [Hand; 2],
    /// The side that holds every piece not placed.
    holds_rest: Option<Color>,
    played: u32,
    pub turn: Option<Color>,
    /// The target of the move that led here.
    pub previous: Option<Square>,
}

impl Default for Diagram {
    fn default() -> Self {
        let (squares, hands) = (Mailbox::EMPTY, [Hand::EMPTY; 2]);
        Self { squares, rows: 0, hands, holds_rest: None, played: 0, turn: None, previous: None }
    }
}

impl Diagram {
    pub(crate) fn has_board(&self) -> bool {
        self.rows > 0
    }

    pub fn add(&mut self, part: Part) -> Result<()> {
        match part {
            Part::Row(cells) => self.add_row(cells)?,
            Part::Hand(owner, pieces) => self.add_hand(owner_named(owner)?, pieces)?,
            Part::Turn(color) => self.turn = Some(color),
            Part::Played(rest) => {
                let mut text = Scanner(rest);
                text.spaces();
                self.played = text.number().unwrap_or(0);
                if self.played >= MAX_MOVE_NUMBER {
                    return Err(Status::MoveNumber.into());
                }
                text.spaces();
                self.turn = self.turn.or(text.mark().map(|mover| !mover));
                self.previous = text.square();
            }
        }
        Ok(())
    }

    fn add_row(&mut self, cells: &str) -> Result<()> {
        if self.rows == 9 {
            return Err(Error::new(Status::Syntax, "the diagram has more than 9 rows"));
        }
        self.rows += 1;
        let mut text = Scanner(cells);
        let fail = |found: &str| {
            let found = quote(found);
            Error::new(Status::Syntax, format!("a row of the diagram needs 9 cells: at {found}"))
        };
        for square in (1..=9).rev().filter_map(|file| Square::new(file, self.rows)) {
            text.spaces();
            if text.take(|c| matches!(c, '・' | '･' | '·').then_some(())).is_none() {
                let color = Color::white_if(!text.word("^") && (text.word("v") || text.word("V")));
                self.squares[square] = Piece::new(color, text.kind().ok_or_else(|| fail(text.0))?);
            }
        }
        text.spaces();
        if text.0.is_empty() || text.0.starts_with(['|', '｜']) {
            Ok(())
        } else {
            Err(fail(text.0))
        }
    }

    fn add_hand(&mut self, color: Color, pieces: &str) -> Result<()> {
        let mut text = Scanner(pieces);
        let mut hand = Hand::EMPTY;
        text.spaces();
        if matches!(text.0, "残り全部" | "残り駒全部" | "残り全て" | "残り") {
            self.holds_rest = Some(color);
        } else if !matches!(text.0, "なし" | "無し" | "ナシ") {
            while !text.0.is_empty() {
                let Some(kind) = text.attempt(|text| text.kind().filter(|kind| kind.fits_hand()))
                else {
                    let cause = format!("{} is not a piece in hand", quote(text.0));
                    return Err(Error::new(Status::Syntax, cause));
                };
                let count = text.count().unwrap_or(1).saturating_add(hand.count(kind).into());
                hand.set(kind, count.try_into().map_err(|_| Status::TooManyPieces)?);
                text.0 =
                    text.0.trim_start_matches(|c: char| c.is_whitespace() || "、,".contains(c));
            }
        }
        self.hands[color] = hand;
        Ok(())
    }

    /// The position. `preset` supplies the board and the turn if the lines gave none.
    pub fn finish(&self, preset: &Position) -> Result<Position> {
        let turn = self.turn.unwrap_or(preset.turn);
        let mut position = Position { hands: self.hands, turn, ..*preset };
        match self.rows {
            0 => {}
            9 => (position.squares, position.move_number) = (self.squares, self.played + 1),
            rows => {
                let cause = format!("the diagram has {rows} rows, not 9");
                return Err(Error::new(Status::Syntax, cause));
            }
        }
        if let Some(color) = self.holds_rest {
            give_rest(&mut position, color);
        }
        Ok(position)
    }
}

/// Puts every piece of a set that `position` lacks, kings aside, into the hand of `color`.
pub(super) fn give_rest(position: &mut Position, color: Color) {
    for kind in Kind::IN_HAND {
        let pieces = position.squares.pieces().iter();
        let placed = pieces.filter(|piece| piece.kind().in_hand() == kind).count() as u8;
        let taken = placed.saturating_add(position.hands[!color].count(kind));
        let rest = Hand::FULL_SET.count(kind).saturating_sub(taken);
        let hand = &mut position.hands[color];
        hand.set(kind, rest.max(hand.count(kind)));
    }
}
