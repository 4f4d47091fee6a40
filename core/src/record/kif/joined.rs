//! Where one game ends and the next begins, in a book or in files that were joined.
//!
//! Only the kinds of the lines decide, so a bad game ends where it would have if it were good.

use super::{Line, ending};
use crate::notation::bod::Part;
use crate::notation::japanese::{MoveText, Scanner};
use crate::record::headers::player_key;
use crate::support::lines::{Lines, Place};

/// How far the game has come.
#[derive(Clone, Copy)]
enum Stage<'a> {
    /// Nothing but remarks.
    Empty,
    /// Headers and the start position.
    Head,
    /// After a line of moves or an ending: its text, without any number.
    Play(&'a str),
    /// After `変化：`.
    Fork,
    /// After `まで`.
    Closed,
}

/// What stands between the game and a line that may belong to the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    /// The column title, which a page break may repeat.
    Title,
    /// Headers, which may also trail a game.
    Headers,
    /// Headers that name a player again.
    Players,
    Separator,
}

/// The parts that a head has only once.
#[derive(Default)]
struct Head {
    players: [bool; 2],
    handicap: bool,
    rows: u32,
    hands: u32,
    title: bool,
}

/// Tells the lines of one game from those of the next.
pub struct GameLines<'a, 'l> {
    pub lines: &'l mut Lines<'a>,
    stage: Stage<'a>,
    head: Head,
    /// Looking ahead has shown that no game begins before this byte.
    own_until: u64,
}

impl<'a, 'l> GameLines<'a, 'l> {
    pub fn new(lines: &'l mut Lines<'a>) -> Self {
        Self { lines, stage: Stage::Empty, head: Head::default(), own_until: 0 }
    }

    pub fn skip_rest(&mut self) {
        while self.lines.next().is_some_and(|(place, text)| self.admit(place, &Line::of(text))) {}
    }

    /// Whether the line just read is the game's own. If not, `lines` is left at the next game.
    #[inline(always)]
    pub fn admit(&mut self, place: Place, line: &Line<'a>) -> bool {
        match line {
            Line::Numbered(2.., rest) if matches!(self.stage, Stage::Play(_)) => {
                self.stage = Stage::Play(rest)
            }
            Line::Moves(moves)
                if matches!(self.stage, Stage::Play(_)) && !self.is_foreign(*line, Gap::None) =>
            {
                self.stage = Stage::Play(moves)
            }
            Line::Comment(_) => {}
            _ if place.offset >= self.own_until && self.begins_next_game(*line) => {
                self.lines.seek(place);
                return false;
            }
            _ => self.advance(*line),
        }
        true
    }

    fn advance(&mut self, line: Line<'a>) {
        let in_head = matches!(self.stage, Stage::Empty | Stage::Head);
        self.stage = match line {
            Line::Numbered(_, rest) if !in_head || is_move(rest) || ending::is_last(rest) => {
                Stage::Play(rest)
            }
            Line::Moves(moves) => Stage::Play(moves),
            Line::Summary(rest) if !in_head || rest.contains('手') => Stage::Closed,
            Line::Ending(_) => Stage::Closed,
            Line::Unknown(word) if !in_head && ending::is_last(word) => Stage::Closed,
            Line::Variation(_) if !in_head => Stage::Fork,
            Line::Header(..) | Line::Handicap(_) | Line::Diagram(_) | Line::Title if in_head => {
                self.head.note(line);
                Stage::Head
            }
            _ => self.stage,
        };
    }

    /// Looks past headers and separators, to the first line that tells whose they are.
    fn begins_next_game(&mut self, first: Line<'a>) -> bool {
        let is_open = matches!(self.stage, Stage::Head) && !self.head.is_complete();
        if matches!(self.stage, Stage::Empty) || (is_open && !matches!(first, Line::Separator)) {
            return false;
        }
        let (mut gap, mut ahead, mut line) = (Gap::None, self.lines.clone(), first);
        loop {
            match (line, gap) {
                (Line::Separator, Gap::None | Gap::Separator) => gap = Gap::Separator,
                (Line::Header(..) | Line::Comment(_) | Line::Bookmark(_), Gap::Separator) => {
                    return true;
                }
                (Line::Header(key, _), _) => gap = gap.max(self.head.gap_of(key)),
                (Line::Title, Gap::None) => gap = Gap::Title,
                (Line::Diagram(Part::Turn(_) | Part::Played(_)), Gap::None) => return false,
                (Line::Diagram(Part::Turn(_) | Part::Played(_)), _) => {}
                (Line::Blank | Line::Unknown(_) | Line::Comment(_) | Line::Bookmark(_), _)
                    if gap != Gap::None => {}
                _ => return self.is_foreign(line, gap),
            }
            self.own_until = ahead.place().offset;
            let Some((_, text)) = ahead.next() else { return false };
            line = Line::of(text);
        }
    }

    /// Whether `line` cannot be part of this game.
    fn is_foreign(&self, line: Line, gap: Gap) -> bool {
        let head = &self.head;
        match (self.stage, line) {
            (_, Line::Handicap(_) | Line::Diagram(_) | Line::Title) if gap == Gap::Separator => {
                true
            }
            (Stage::Head, Line::Handicap(_)) => head.title && (head.handicap || head.rows > 0),
            (Stage::Head, Line::Diagram(Part::Hand(..))) => head.rows >= 9 && head.hands >= 2,
            (Stage::Head, Line::Diagram(_)) => head.rows >= 9 && gap >= Gap::Headers,
            (Stage::Head, Line::Title) => head.title && gap >= Gap::Headers,
            (Stage::Head, _) => false,
            (_, Line::Handicap(_) | Line::Diagram(_)) => true,
            (_, Line::Title) => gap >= Gap::Headers,
            (Stage::Fork, _) => false,
            (_, Line::Numbered(1, _)) => gap != Gap::None || self.has_ended(),
            (_, Line::Moves(_)) if gap >= Gap::Players => true,
            (_, Line::Moves(moves)) => {
                (gap != Gap::None || moves.starts_with(['▲', '☗'])) && self.has_ended()
            }
            _ => false,
        }
    }

    fn has_ended(&self) -> bool {
        match self.stage {
            Stage::Play(text) => ending::is_last(text),
            stage => matches!(stage, Stage::Closed),
        }
    }
}

impl Head {
    fn note(&mut self, line: Line) {
        match line {
            Line::Header(key, _) => {
                player_key(key).into_iter().for_each(|c| self.players[c] = true)
            }
            Line::Handicap(_) => self.handicap = true,
            Line::Diagram(Part::Row(_)) => self.rows += 1,
            Line::Diagram(Part::Hand(..)) => self.hands += 1,
            Line::Title => self.title = true,
            _ => {}
        }
    }

    fn is_complete(&self) -> bool {
        self.title || self.rows >= 9
    }

    fn gap_of(&self, key: &str) -> Gap {
        let is_repeated = player_key(key).is_some_and(|color| self.players[color]);
        if is_repeated { Gap::Players } else { Gap::Headers }
    }
}

fn is_move(text: &str) -> bool {
    MoveText::scan(&mut Scanner(text)).is_some() || Scanner(text).pass().is_some()
}
