//! Writes CSA V3.0 or V2.2.

use std::fmt::{self, Write};

use super::{date, keys, server, summary};
use crate::notation::csa_diagram::{self, SIGNS};
use crate::notation::csa_move;
use crate::record::ending::PASS;
use crate::record::headers::player_key;
use crate::record::output::Output;
use crate::record::{Entry, Evaluation, Losses, NodeId, Record};
use crate::types::{Color, Ending, GameResult};

/// How V3.0 begins, in UTF-8 and in Shift_JIS.
const DECLARATIONS: [&str; 2] = ["'CSA encoding=UTF-8\nV3.0\n", "'CSA encoding=SHIFT_JIS\nV3.0\n"];

/// The bytes at the start of a written game that a V3.0 file has only once.
pub fn declaration_length(written: &[u8]) -> usize {
    DECLARATIONS.iter().find(|lines| written.starts_with(lines.as_bytes())).map_or(0, |l| l.len())
}

pub fn write(record: &Record, out: &mut Output) -> fmt::Result {
    out.lose_if(record.has_variations(), Losses::VARIATIONS);
    out.lose_if(record.start().move_number != 1, Losses::MOVE_NUMBER);
    let declaration = DECLARATIONS[usize::from(out.options.shift_jis)];
    out.write_str(if out.options.old_csa { "V2.2\n" } else { declaration })?;
    let summary = summary::text(record).map_err(|_| fmt::Error)?;
    let implied = summary.as_ref().is_some_and(|text| summary::gives_last_header(record, text));
    write_headers(record, record.headers.iter().len() - usize::from(implied), out)?;
    out.write_str(&csa_diagram::write_short(record.start()))?;
    for id in record.line(Record::ROOT) {
        write_entry(record, id, summary::entry_beside(record, id, summary.as_deref()), out)?;
        write_notes(record, id, out)?;
    }
    let verdict = record.node(record.line_end(Record::ROOT)).verdict;
    out.lose_if(summary.is_none() && verdict != GameResult::Undecided, Losses::ENDING);
    summary.map_or(Ok(()), |text| write_line(out, "'summary:", &text))
}

fn write_line(out: &mut Output, start: impl fmt::Display, text: &str) -> fmt::Result {
    write!(out, "{start}")?;
    out.inline(text)?;
    out.write_char('\n')
}

fn write_headers(record: &Record, count: usize, out: &mut Output) -> fmt::Result {
    for color in Color::ALL {
        for (_, name) in record.headers.iter().filter(|(key, _)| player_key(key) == Some(color)) {
            write_line(out, format_args!("N{}", SIGNS[color]), name)?;
        }
    }
    let others = record.headers.iter().take(count).filter(|(key, _)| player_key(key).is_none());
    for (key, value) in others {
        match keys::to_csa(key, value, out.options.old_csa) {
            Some(keys::NOTE) => {
                write_line(out, "$NOTE:", &keys::escape_note(value).map_err(|_| fmt::Error)?)?;
            }
            Some(own) if keys::is_date(own) && !value.is_empty() => {
                let tidy = date::tidy(value);
                tidy.iter().try_for_each(|date| writeln!(out, "${own}:{date}"))?;
                if tidy.as_deref() != Some(value) {
                    write_as_comment(key, value, out)?;
                }
            }
            Some(own) => write_line(out, format_args!("${own}:"), value)?,
            None => server::write(record, key, value, out)
                .unwrap_or_else(|| write_as_comment(key, value, out))?,
        }
    }
    server::write_pairing(record, out)
}

/// As floodgate does for its end time: strict readers see a comment, ours a header.
fn write_as_comment(key: &str, value: &str, out: &mut Output) -> fmt::Result {
    if key.contains([':', '\n', '\r']) {
        out.lose_if(true, Losses::HEADERS);
        return Ok(());
    }
    write_line(out, format_args!("'${key}:"), value)
}

fn write_entry(record: &Record, id: NodeId, entry: Entry, out: &mut Output) -> fmt::Result {
    let (node, old) = (record.node(id), out.options.old_csa);
    if let Entry::Ending(ending) = entry {
        let known = if old && ending == Ending::MaxMoves { Ending::Impasse } else { ending };
        let (word, exact) = known.to_csa(record.notes(id).ending_word(), record.mover(node.ply));
        out.lose_if(!exact || known != ending, Losses::ENDING);
        writeln!(out, "%{word}")?;
    } else if node.is_pass() {
        writeln!(out, "%{PASS}")?;
    } else if let Some(mv) = node.played() {
        let text = csa_move::write(mv).map_err(|_| fmt::Error)?;
        writeln!(out, "{}", text.escape_ascii())?;
    }
    match node.milliseconds() {
        None => Ok(()),
        Some(time) if old || time.is_multiple_of(1000) => {
            let seconds = out.whole_seconds(time);
            writeln!(out, "T{seconds}")
        }
        Some(time) => writeln!(out, "T{}.{:03}", time / 1000, time % 1000),
    }
}

fn write_notes(record: &Record, id: NodeId, out: &mut Output) -> fmt::Result {
    let notes = record.notes(id);
    out.lose_if(!notes.bookmarks().is_empty(), Losses::BOOKMARKS);
    // A GUI's score is repeated where programs that read CSA look for one.
    let repeated = match notes.evaluation() {
        Some(Evaluation::Play(score)) if notes.search().is_empty() => Some(score.to_string()),
        _ => None,
    };
    let search = repeated.as_deref().unwrap_or(notes.search());
    out.comments(search, notes, |out, lead, line| writeln!(out, "'*{lead}{line}"))
}
