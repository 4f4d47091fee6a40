//! Signs that a text was decoded wrongly, or is no record though it could be read as one.

use encoding_rs::{EUC_JP, Encoding, ISO_2022_JP, SHIFT_JIS, UTF_8};

use super::kif::Line;
use super::{Format, Record, csa, headers};
use crate::notation::japanese::MoveText;
use crate::support::lines::{Lines, Place, trim_end, trim_start};
use crate::support::text::{Decoded, quote};
use crate::support::{Error, Result, Status};

/// Old editors close a text file with it.
const DOS_END: char = '\x1a';

/// Why the encoding that was used may be the wrong one.
#[derive(Clone, Copy)]
pub enum Doubt {
    /// Some bytes do not fit an encoding that was named.
    Damaged,
    /// Some do not fit the guess, which they may have swayed.
    DamagedGuess,
    Declared(&'static Encoding),
    NotJapanese,
}

impl Doubt {
    pub fn of(decoded: &Decoded) -> Option<Self> {
        if !decoded.is_guess {
            return decoded.is_damaged.then_some(Self::Damaged);
        }
        // A doubt bears only on lines that are not ASCII.
        if decoded.text.is_ascii() {
            return None;
        }
        let declared = declaration(&decoded.text).filter(|&named| named != decoded.encoding);
        match declared {
            Some(declared) => Some(Self::Declared(declared)),
            _ if decoded.is_damaged => Some(Self::DamagedGuess),
            _ if [UTF_8, SHIFT_JIS, EUC_JP, ISO_2022_JP].contains(&decoded.encoding) => None,
            _ => Some(Self::NotJapanese),
        }
    }

    /// The first line that it bears on, of those from `lines` up to the byte `end`.
    pub fn place(self, lines: Lines, end: u64) -> Option<Place> {
        let game = lines.take_while(|(place, _)| place.offset < end);
        let damaged = game.clone().find(|(_, line)| line.contains(char::REPLACEMENT_CHARACTER));
        let guessed = || game.clone().find(|(_, line)| !line.is_ascii());
        let found = if matches!(self, Self::Damaged) { damaged } else { damaged.or_else(guessed) };
        found.map(|(place, _)| place)
    }

    pub fn describe(self, used: &'static Encoding) -> String {
        let reason = match self {
            Self::Damaged | Self::DamagedGuess => "which some bytes do not fit".into(),
            Self::Declared(declared) => format!("though it declares {}", declared.name()),
            Self::NotJapanese => "by a guess".into(),
        };
        format!("read as {}, {reason}; --encoding names another", used.name())
    }

    pub fn add_to(self, error: Error, used: &'static Encoding) -> Error {
        Error::new(error.status(), format_args!("{error} ({})", self.describe(used)))
            .at_line(error.line())
            .at_offset(error.offset())
            .at_item(error.item())
    }
}

/// `#KIF version=2.0 encoding=UTF-8` or `'CSA encoding=SHIFT_JIS`.
fn declaration(text: &str) -> Option<&'static Encoding> {
    let (_, first) = Lines::new(trim_start(text).strip_prefix(['#', '\''])?).next()?;
    let (_, label) = first.rsplit_once('=').filter(|(key, _)| key.ends_with("encoding"))?;
    Encoding::for_label(label.as_bytes())
}

/// Any line with a colon can pass for a header. So a game of no moves that states no start position
/// has to look like the head of a record, and nothing else.
pub fn check_empty<'a>(
    record: &Record,
    format: Format,
    lines: impl Iterator<Item = (Place, &'a str)> + Clone,
) -> Result<()> {
    if matches!(format, Format::Jkf | Format::Usi)
        || record.node(Record::ROOT).next().is_some()
        || states_start(format, lines.clone().map(|(_, line)| trim_end(trim_start(line))))
    {
        return Ok(());
    }
    let refuse = |place: Place, line, cause| {
        let cause = format_args!("not a {} record: {} {cause}", format.name(), quote(line));
        Err(place.mark(Error::new(Status::UnknownFormat, cause)))
    };
    for (place, line) in lines.clone() {
        let is_comment = line.starts_with('*') || line.starts_with("'*");
        if line.contains(|c: char| c.is_ascii_control() && !matches!(c, '\t' | '\x0c' | DOS_END)) {
            return refuse(place, line, "is binary data");
        } else if !is_comment && (MoveText::occurs_in(line) || csa::has_move(line)) {
            return refuse(place, line, "holds moves, but its line breaks are missing");
        }
    }
    let mut keys = record.headers.iter().map(|(key, _)| key);
    match lines.clone().find(|(_, line)| !trim_start(line).is_empty()) {
        Some((place, line)) if !keys.any(headers::is_usual) => {
            refuse(place, line, "begins a text with no move, position or usual header")
        }
        _ => Ok(()),
    }
}

fn states_start<'a>(format: Format, mut lines: impl Iterator<Item = &'a str>) -> bool {
    if format == Format::Csa {
        lines.any(|line| line.starts_with('P') && csa::is_statement(line) && line.is_ascii())
    } else {
        lines.any(|line| {
            matches!(Line::of(line), Line::Handicap(_) | Line::Diagram(_) | Line::Title)
        })
    }
}
