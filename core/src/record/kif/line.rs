//! What kind of line a line of KIF or KI2 is.

use super::ending;
use crate::notation::bod::Part;
use crate::notation::japanese::{MoveText, PASS, Scanner};
use crate::record::headers::HANDICAP_KEY;
use crate::support::lines::{trim_end, trim_start};

/// Before the ending of a KI2 line, where `まで` cannot say it to every program. They pass it over.
pub const ENDING_REMARK: &str = "#終局：";

#[derive(Clone, Copy)]
pub enum Line<'a> {
    /// A move or an ending of KIF: its number, and what follows.
    Numbered(u32, &'a str),
    /// Moves of KI2.
    Moves(&'a str),
    Comment(&'a str),
    Bookmark(&'a str),
    /// What follows `変化：`.
    Variation(&'a str),
    /// What follows `まで`.
    Summary(&'a str),
    /// What follows [`ENDING_REMARK`].
    Ending(&'a str),
    Handicap(&'a str),
    Diagram(Part<'a>),
    Header(&'a str, &'a str),
    /// `手数----指手--`.
    Title,
    /// A `#` line that stands between two records.
    Separator,
    Blank,
    Unknown(&'a str),
}

impl<'a> Line<'a> {
    #[inline(always)]
    pub fn of(line: &'a str) -> Self {
        let line = trim_start(line);
        match line.as_bytes() {
            [] => Self::Blank,
            [b'*', ..] => Self::Comment(&line[1..]),
            [b'0'..=b'9', ..] => Self::numbered(line).unwrap_or_else(|| Self::other(line)),
            _ => Self::other(line),
        }
    }

    #[inline(always)]
    fn numbered(line: &'a str) -> Option<Self> {
        let (mut number, mut digits) = (0u32, 0);
        for byte in line.bytes().take_while(u8::is_ascii_digit) {
            number = number.saturating_mul(10).saturating_add(u32::from(byte - b'0'));
            digits += 1;
        }
        let rest = &line[digits..];
        if rest.starts_with(' ') || rest.is_empty() || rest.starts_with(['\t', '　', '\u{a0}']) {
            return Some(Self::Numbered(number, trim_start(rest)));
        }
        let rest = trim_start(rest.trim_start_matches(['.', ':']));
        let is_pass = rest.starts_with(PASS) && Scanner(rest).pass().is_some();
        (is_pass || MoveText::scan(&mut Scanner(rest)).is_some())
            .then_some(Self::Numbered(number, rest))
    }

    /// Wide digits also begin squares, and a diagram's line of files.
    fn numbered_wide(mut text: Scanner<'a>) -> Option<Self> {
        let number = text.number()?;
        let rest = trim_start(text.0.trim_start_matches(['.', '．', ':', '：']));
        if rest.len() == text.0.len() {
            return None;
        }
        let is_entry = MoveText::scan(&mut Scanner(rest)).is_some()
            || Scanner(rest).pass().is_some()
            || ending::is_last(rest);
        is_entry.then_some(Self::Numbered(number, rest))
    }

    fn other(line: &'a str) -> Self {
        let line = trim_end(line);
        let mut text = Scanner(line);
        if text.word(ENDING_REMARK) {
            return Self::Ending(text.0);
        }
        if let Some(line) = Self::numbered_wide(text) {
            return line;
        }
        if text.word("#") {
            let separates =
                ["--separator--", "KIF version", "KI2 version"].iter().any(|w| text.word(w));
            return if separates { Self::Separator } else { Self::Blank };
        }
        if text.word("&") {
            return Self::Bookmark(text.0);
        }
        if starts_with_move(text) {
            return Self::Moves(line);
        }
        if text.word("まで") {
            return Self::Summary(text.0);
        }
        if text.word("手数-") || text.word("手数－") {
            return Self::Title;
        }
        if let Some(part) = Part::of(line.trim_end()) {
            return Self::Diagram(part);
        }
        let Some((key, value)) = line.split_once(['：', ':']) else {
            let numbered = text.word("変化") && Scanner(trim_start(text.0)).number().is_some();
            return if numbered { Self::Variation(text.0) } else { Self::Unknown(line) };
        };
        match (key.trim_end(), value.trim()) {
            ("変化", number) => Self::Variation(number),
            (key, name) if key.ends_with(HANDICAP_KEY) || key == "手合" => Self::Handicap(name),
            (key, _) if key.is_empty() || MoveText::occurs_in(key) => Self::Unknown(line),
            (key, value) => Self::Header(key, value),
        }
    }
}

/// A move, or a mark before what can only be meant as one. A mark before a name is no move.
fn starts_with_move(line: Scanner) -> bool {
    let mut text = line;
    let is_move = match text.mark() {
        Some(_) => is_meant_as_move(text),
        None => MoveText::scan(&mut text).is_some(),
    };
    is_move || { line }.pass().is_some()
}

fn is_meant_as_move(mut text: Scanner) -> bool {
    text.spaces();
    text.word("同")
        || text.number().is_some()
        || (text.count().is_some() && text.count().is_some() && text.kind().is_some())
}
