//! Where one game ends and the next begins, with or without a `/` between them.
//!
//! Only the kinds of the lines decide, so a bad game ends where it would have if it were good.

use super::{has_move, is_version, starts_with_move};
use crate::notation::csa_diagram::Diagram;
use crate::support::lines::{Lines, Place, trim_end, trim_start};

const SUMMARY: &str = "'summary:";
/// `P1` and nine squares. A line no longer than this is taken for a rank without a search for moves.
const RANK_BYTES: usize = 29;

/// How far the game has come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Head,
    /// A position has been stated.
    Laid,
    /// So has the first mover.
    Ready,
    Play,
    Ended,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Separator,
    Version,
    /// Black's or White's.
    Name(usize),
    Header,
    Position,
    Turn,
    Move {
        by_black: bool,
    },
    /// A move of Black, and an ending further on in the line.
    Game,
    /// An ending, or what only follows one.
    Ending,
    Other,
}

impl Kind {
    /// The commonest lines of a head, and comments, are told by their first bytes.
    #[inline(always)]
    fn of(line: &str) -> Self {
        let line = trim_start(line);
        match line.as_bytes() {
            [b'\'', ..] if line.starts_with(SUMMARY) => Self::Ending,
            [b'#' | b'\'', ..] => Self::Other,
            // It may stand anywhere, and mostly last.
            _ if line.starts_with("$END_TIME") => Self::Other,
            [b'$', ..] => Self::Header,
            [b'N' | b'n', sign @ (b'+' | b'-'), ..] => Self::Name(usize::from(*sign == b'-')),
            [b'P', b'1'..=b'9', ..] if trim_end(line).len() <= RANK_BYTES => Self::Position,
            _ => Self::of_statements(trim_end(line)),
        }
    }

    fn of_statements(line: &str) -> Self {
        let code = || &line[..line.bytes().position(|byte| byte == b'\'').unwrap_or(line.len())];
        match line.as_bytes() {
            b"/" => Self::Separator,
            b"+" | b"-" => Self::Turn,
            bytes @ [sign, _, _, _, _, _, _] if starts_with_move(bytes) => {
                Self::Move { by_black: *sign == b'+' }
            }
            bytes if is_version(bytes) => Self::Version,
            _ if Diagram::takes(line) && !has_move(code()) => Self::Position,
            [first, ..] if has_ending(code()) => {
                if *first == b'+' {
                    Self::Game
                } else {
                    Self::Ending
                }
            }
            [sign @ (b'+' | b'-'), b'0'..=b'9', ..] => Self::Move { by_black: *sign == b'+' },
            _ if has_move(code()) => Self::Move { by_black: line.starts_with('+') },
            _ => Self::Other,
        }
    }
}

fn has_ending(code: &str) -> bool {
    let is_pass = |word: &str| word.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("PASS"));
    // Most lines have neither sign, and the searches are slow to start.
    code.bytes().any(|byte| matches!(byte, b'%' | b'_'))
        && (!code.split('%').skip(1).all(is_pass)
            || code.contains("_WIN_")
            || code.contains("DRAW_"))
}

/// Tells the lines of one game from those of the next.
pub struct GameLines<'a, 'l> {
    pub lines: &'l mut Lines<'a>,
    stage: Stage,
    named: [bool; 2],
    /// Looking ahead has shown that no game begins before this byte.
    own_until: u64,
}

impl<'a, 'l> GameLines<'a, 'l> {
    pub fn new(lines: &'l mut Lines<'a>) -> Self {
        Self { lines, stage: Stage::Head, named: [false; 2], own_until: 0 }
    }

    /// If so, a line with only a move is the game's own, and `admit` need not see it.
    #[inline(always)]
    pub fn is_in_play(&self) -> bool {
        self.stage == Stage::Play
    }

    pub fn skip_rest(&mut self) {
        while self.lines.next().is_some_and(|(place, line)| self.admit(place, line)) {}
    }

    /// Whether the line just read is the game's own. If not, `lines` is left at the next game.
    #[inline(always)]
    pub fn admit(&mut self, place: Place, line: &str) -> bool {
        let kind = Kind::of(line);
        if kind == Kind::Separator {
            return false;
        }
        if place.offset >= self.own_until && self.begins_next_game(kind) {
            self.lines.seek(place);
            return false;
        }
        match kind {
            Kind::Name(side) => self.named[side] = true,
            Kind::Position => self.stage = self.stage.max(Stage::Laid),
            Kind::Turn if self.stage == Stage::Laid => self.stage = Stage::Ready,
            Kind::Move { .. } => self.stage = self.stage.max(Stage::Play),
            Kind::Game | Kind::Ending => self.stage = Stage::Ended,
            _ => {}
        }
        true
    }

    #[inline(always)]
    fn begins_next_game(&mut self, kind: Kind) -> bool {
        match (kind, self.stage) {
            (Kind::Version, stage) => stage >= Stage::Laid || self.named != [false; 2],
            (Kind::Name(_) | Kind::Header, stage) => {
                stage >= Stage::Ready && self.head_follows(kind)
            }
            (Kind::Position, stage) => stage >= Stage::Play,
            (Kind::Turn | Kind::Game | Kind::Move { by_black: true }, stage) => {
                stage == Stage::Ended
            }
            _ => false,
        }
    }

    /// Names and headers may also trail a game, so the line after them tells whose they are.
    fn head_follows(&mut self, first: Kind) -> bool {
        let (mut ahead, mut kind, mut renamed) = (self.lines.clone(), first, false);
        loop {
            match kind {
                Kind::Name(side) => renamed |= self.named[side],
                Kind::Header | Kind::Other => {}
                Kind::Position | Kind::Turn => return true,
                Kind::Game | Kind::Move { .. } => return renamed || self.stage == Stage::Ended,
                Kind::Ending | Kind::Separator | Kind::Version => return false,
            }
            self.own_until = ahead.place().offset;
            let Some((_, line)) = ahead.next() else { return false };
            kind = Kind::of(line);
        }
    }
}
