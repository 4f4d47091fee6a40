//! The parts of a written move. KIF and KI2 share one grammar and differ in the parts they use.

use std::fmt::{self, Write};

use super::{MARKS, NUMERALS, Scanner, WIDE_DIGITS, glyph};
use crate::types::{Color, Kind, Move32, Square};

/// Which of several pieces, by where it stands as its owner sees it: 左, 直, 右.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flank {
    Left,
    Straight,
    Right,
}

/// 上, 寄, 引.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Forward,
    Sideways,
    Back,
}

/// 成, 不成, 打.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Promote,
    Decline,
    Drop,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveText {
    pub color: Option<Color>,
    pub to: Option<Square>,
    /// 同: the target is that of the move before.
    pub same: bool,
    /// As it stands before the move.
    pub kind: Kind,
    pub flank: Option<Flank>,
    pub motion: Option<Motion>,
    pub action: Option<Action>,
    pub from: Option<Square>,
}

impl MoveText {
    /// `７六歩(77)`. `previous` is the target of the move before.
    pub fn kif(mv: Move32, previous: Option<Square>) -> Self {
        let narrow = mv.narrow();
        let same = previous == Some(narrow.to());
        let promotion = narrow.is_promotion().then_some(Action::Promote);
        Self {
            to: (!same).then_some(narrow.to()),
            same,
            kind: mv.piece_before().kind(),
            action: if narrow.is_drop() { Some(Action::Drop) } else { promotion },
            from: (!narrow.is_drop()).then(|| narrow.from()),
            ..Self::default()
        }
    }

    /// Takes a move from the start of `text`.
    #[inline(always)]
    pub(crate) fn scan(text: &mut Scanner) -> Option<Self> {
        text.attempt(|text| {
            let mut written = Self { to: text.square(), ..Self::default() };
            if written.to.is_none() {
                written.color = text.mark();
                text.spaces();
                written.to = text.square();
            }
            written.same = text.word("同") || text.word("仝");
            if written.same {
                text.spaces();
                written.to = written.to.or_else(|| text.square());
            } else if written.to.is_none() {
                return None;
            }
            written.kind = text.kind()?;
            if !text.0.starts_with('(') {
                written.scan_modifiers(text);
            }
            match text.attempt(origin) {
                Some(None) if written.action.is_none() => written.action = Some(Action::Drop),
                Some(None) if written.action != Some(Action::Drop) => return None,
                Some(from) => written.from = from,
                None => {}
            }
            Some(written)
        })
    }

    fn scan_modifiers(&mut self, text: &mut Scanner) {
        self.flank = text.take(|c| match c {
            '左' => Some(Flank::Left),
            '直' => Some(Flank::Straight),
            '右' => Some(Flank::Right),
            _ => None,
        });
        self.motion = text.take(|c| match c {
            '上' | '行' | '入' => Some(Motion::Forward),
            '寄' => Some(Motion::Sideways),
            '引' | '下' => Some(Motion::Back),
            _ => None,
        });
        self.action = text.word("不成").then_some(Action::Decline).or_else(|| {
            text.take(|c| match c {
                '成' => Some(Action::Promote),
                '生' => Some(Action::Decline),
                '打' | '合' => Some(Action::Drop),
                _ => None,
            })
        });
    }

    /// Whether a move is written anywhere in `text`.
    pub(crate) fn occurs_in(text: &str) -> bool {
        let starts = |c: char| matches!(c, '0'..='9' | '０'..='９' | '同');
        text.match_indices(starts).any(|(at, _)| Self::scan(&mut Scanner(&text[at..])).is_some())
    }
}

/// `(77)`, or `(00)` for the hand.
#[inline(always)]
fn origin(text: &mut Scanner) -> Option<Option<Square>> {
    if let [b'(', file @ b'1'..=b'9', rank @ b'1'..=b'9', b')', ..] = *text.0.as_bytes() {
        text.0 = &text.0[4..];
        return Some(Square::new(file - b'0', rank - b'0'));
    }
    text.spaces();
    (text.word("(") || text.word("（")).then_some(())?;
    let from = if text.word("00") { None } else { Some(text.square()?) };
    (text.word(")") || text.word("）")).then_some(from)
}

impl fmt::Display for MoveText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(color) = self.color {
            f.write_char(MARKS[color])?;
        }
        if let Some(to) = self.to {
            f.write_char(WIDE_DIGITS[usize::from(to.file())])?;
            f.write_char(NUMERALS[usize::from(to.rank())])?;
        }
        let two_glyphs = matches!(
            self.kind,
            Kind::PROMOTED_LANCE | Kind::PROMOTED_KNIGHT | Kind::PROMOTED_SILVER
        );
        if self.same {
            // KIF, which has no marks, always pads; KI2 only a lone piece.
            let lone = !two_glyphs && (self.flank, self.motion, self.action) == (None, None, None);
            f.write_str(if lone || self.color.is_none() { "同　" } else { "同" })?;
        }
        if two_glyphs {
            f.write_char('成')?;
        }
        f.write_char(glyph(if two_glyphs { self.kind.unpromoted() } else { self.kind }))?;
        f.write_str(self.flank.map_or("", |flank| ["左", "直", "右"][flank as usize]))?;
        f.write_str(self.motion.map_or("", |motion| ["上", "寄", "引"][motion as usize]))?;
        f.write_str(self.action.map_or("", |action| ["成", "不成", "打"][action as usize]))?;
        self.from.map_or(Ok(()), |from| write!(f, "({}{})", from.file(), from.rank()))
    }
}
