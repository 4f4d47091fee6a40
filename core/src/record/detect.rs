//! Tells a record's format from its content, since file names lie.

use super::kif::Line;
use super::{Format, csa};
use crate::support::lines::{Lines, trim_start};

/// The first line that only one format could hold decides. Headers count only if there is none.
pub fn format_of(text: &str) -> Option<Format> {
    let mut likely = None;
    for (_, line) in Lines::new(text) {
        let line = trim_start(line);
        let hint = match line.as_bytes() {
            [] => None,
            [b'{', ..] if likely.is_none() => return Some(Format::Jkf),
            [b'#', b'K', b'I', b'F', ..] => Some(Format::Kif),
            [b'#', b'K', b'I', b'2', ..] => Some(Format::Ki2),
            [b'\'' | b'#' | b'*' | b'&', ..] => None,
            [b'N', b'+' | b'-', ..] | [b'$', ..] => Some(Format::Csa),
            _ if csa::is_statement(line) => return Some(Format::Csa),
            _ if likely.is_none() && is_usi(line) => return Some(Format::Usi),
            _ => match Line::of(line) {
                Line::Title => return Some(Format::Kif),
                Line::Numbered(_, rest) if !rest.is_ascii() => return Some(Format::Kif),
                Line::Moves(moves) if !moves.is_ascii() => return Some(Format::Ki2),
                Line::Header(key, _) if key.is_ascii() && !line.contains('：') => None,
                Line::Header(..) | Line::Handicap(_) | Line::Diagram(_) | Line::Summary(_) => {
                    Some(Format::Kif)
                }
                _ => None,
            },
        };
        likely = likely.or(hint);
    }
    likely
}

fn is_usi(line: &str) -> bool {
    let word = line.split_ascii_whitespace().next().unwrap_or_default();
    matches!(word, "position" | "startpos" | "sfen")
        || (word.is_ascii() && !word.contains(':') && word.matches('/').count() >= 8)
}
