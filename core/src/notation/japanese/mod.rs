//! Shogi in Japanese: the words, and moves as KIF and KI2 write them.

mod move_text;
mod rivals;

pub use move_text::{Action, Flank, Motion, MoveText};
pub(crate) use rivals::reaching;

use crate::support::lines::trim_start;
use crate::types::{Color, Hand, Kind, Square};

pub(crate) const WIDE_DIGITS: [char; 10] =
    ['０', '１', '２', '３', '４', '５', '６', '７', '８', '９'];
pub(crate) const NUMERALS: [char; 10] =
    ['〇', '一', '二', '三', '四', '五', '六', '七', '八', '九'];
pub const MARKS: [char; 2] = ['▲', '△'];
pub const PASS: &str = "パス";

/// The names of the two sides, in an even game and in a handicap game.
pub(crate) const SIDES: [&str; 2] = ["先手", "後手"];
pub(crate) const HANDICAP_SIDES: [&str; 2] = ["下手", "上手"];

/// The one character that stands for a kind in a diagram.
pub(crate) fn glyph(kind: Kind) -> char {
    const GLYPHS: [char; Kind::TABLE] = [
        '・', '歩', '香', '桂', '銀', '角', '飛', '金', '玉', 'と', '杏', '圭', '全', '馬', '龍',
        '・',
    ];
    GLYPHS[kind.index()]
}

/// `飛　歩十二　`, with `gap` after each kind. A count of one is not written.
pub(crate) fn hand_text(hand: Hand, gap: &str) -> String {
    let mut text = String::from(if hand.is_empty() { "なし" } else { "" });
    for kind in Kind::IN_HAND.into_iter().rev().filter(|&kind| hand.has(kind)) {
        text.push(glyph(kind));
        match usize::from(hand.count(kind)) {
            1 => {}
            count @ ..100 => {
                let (tens, ones) = (count / 10, count % 10);
                text.extend((tens > 1).then_some(NUMERALS[tens]));
                text.extend((tens > 0).then_some('十'));
                text.extend((ones > 0).then_some(NUMERALS[ones]));
            }
            count => text += &count.to_string(),
        }
        text += gap;
    }
    text
}

#[inline(always)]
fn kind_of_glyph(glyph: char) -> Option<Kind> {
    Some(match glyph {
        '歩' => Kind::PAWN,
        '香' => Kind::LANCE,
        '桂' => Kind::KNIGHT,
        '銀' => Kind::SILVER,
        '金' => Kind::GOLD,
        '角' => Kind::BISHOP,
        '飛' => Kind::ROOK,
        '玉' | '王' => Kind::KING,
        'と' => Kind::PROMOTED_PAWN,
        '杏' => Kind::PROMOTED_LANCE,
        '圭' => Kind::PROMOTED_KNIGHT,
        '全' => Kind::PROMOTED_SILVER,
        '馬' => Kind::HORSE,
        '龍' | '竜' => Kind::DRAGON,
        _ => return None,
    })
}

#[inline(always)]
fn digit(c: char) -> Option<u8> {
    match c {
        '0'..='9' => Some(c as u8 - b'0'),
        '０'..='９' => Some((c as u32 - '０' as u32) as u8),
        _ => None,
    }
}

#[inline(always)]
fn numeral(c: char) -> Option<u8> {
    // The nine differ in these bits, so one look finds the only candidate.
    const fn slot(c: char) -> usize {
        (c as usize ^ c as usize >> 8) % 256
    }
    const VALUES: [u8; 256] = {
        let mut values = [0; 256];
        crate::support::const_for!(value in 1..10usize => {
            assert!(values[slot(NUMERALS[value])] == 0);
            values[slot(NUMERALS[value])] = value as u8;
        });
        values
    };
    let value = VALUES[slot(c)];
    (value != 0 && NUMERALS[usize::from(value)] == c).then_some(value)
}

/// The text still to be read. A method that finds nothing takes nothing.
#[derive(Clone, Copy)]
pub struct Scanner<'a>(pub &'a str);

impl Scanner<'_> {
    /// Takes the next character if `meaning` knows it.
    #[inline(always)]
    pub fn take<T>(&mut self, meaning: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut chars = self.0.chars();
        let value = meaning(chars.next()?)?;
        self.0 = chars.as_str();
        Some(value)
    }

    #[inline(always)]
    pub(crate) fn word(&mut self, word: &str) -> bool {
        self.0.strip_prefix(word).map(|rest| self.0 = rest).is_some()
    }

    /// Runs `read`, and goes back if it fails.
    #[inline(always)]
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    #[inline(always)]
    pub(crate) fn spaces(&mut self) {
        self.0 = trim_start(self.0);
    }

    /// `▲` or `△`, or a look-alike.
    #[inline(always)]
    pub fn mark(&mut self) -> Option<Color> {
        self.take(|c| match c {
            '▲' | '☗' | '▼' | '⛊' => Some(Color::Black),
            '△' | '☖' | '▽' | '⛉' => Some(Color::White),
            _ => None,
        })
    }

    /// `パス`, or USI's words for it, and the mark before it if there is one.
    pub(crate) fn pass(&mut self) -> Option<Option<Color>> {
        self.attempt(|text| {
            let color = text.mark();
            text.spaces();
            let words = [PASS, "ﾊﾟｽ", "pass", "Pass", "PASS", "null", "0000"];
            let found = words.iter().any(|word| text.word(word));
            // Stored files may have a header such as `pass?`, for a letter that Shift_JIS lacks.
            (found && !text.0.starts_with(|c: char| c.is_alphanumeric() || "：:?".contains(c)))
                .then_some(color)
        })
    }

    /// `先手`, `後手`, `下手` or `上手`.
    pub(crate) fn side(&mut self) -> Option<Color> {
        Color::ALL.into_iter().find(|&c| self.word(SIDES[c]) || self.word(HANDICAP_SIDES[c]))
    }

    /// `７六`, `７６` or `76`.
    #[inline(always)]
    pub fn square(&mut self) -> Option<Square> {
        self.attempt(|text| {
            let file = text.take(digit)?;
            Square::new(file, text.take(|c| numeral(c).or_else(|| digit(c)))?)
        })
    }

    #[inline(always)]
    pub fn kind(&mut self) -> Option<Kind> {
        self.take(kind_of_glyph).or_else(|| {
            self.attempt(|text| {
                text.word("成").then_some(())?;
                text.take(kind_of_glyph).filter(|kind| kind.can_promote()).map(Kind::promoted)
            })
        })
    }

    /// Digits, narrow or wide. Too large a number becomes `u32::MAX`.
    pub fn number(&mut self) -> Option<u32> {
        let mut number = u32::from(self.take(digit)?);
        while let Some(next) = self.take(digit) {
            number = number.saturating_mul(10).saturating_add(next.into());
        }
        Some(number)
    }

    /// `二`, `十`, `十八`, or digits.
    pub fn count(&mut self) -> Option<u32> {
        let first = self.take(numeral).map(u32::from);
        if self.word("十") {
            return Some(10 * first.unwrap_or(1) + self.take(numeral).map_or(0, u32::from));
        }
        first.or_else(|| self.number())
    }
}
