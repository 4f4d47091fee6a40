//! Writes CSA V3.0 or V2.2.

use std::fmt::{self, Write};

use super::{keys, summary};
use crate::notation::csa_diagram::{self, SIGNS};
use crate::notation::csa_move;
use crate::record::headers::player_key;
use crate::record::output::Output;
use crate::record::{Ending, Entry, Evaluation, Losses, NodeId, Record};
use crate::types::{Color, GameResult};

pub fn write(record: &Record, out: &mut Output) -> fmt::Result {
    out.lose_if(record.has_variations(), Losses::VARIATIONS);
    out.lose_if(record.start().move_number != 1, Losses::MOVE_NUMBER);
    if out.options.old_csa {
        out.write_str("V2.2\n")?;
    } else {
        let encoding = if out.options.shift_jis { "SHIFT_JIS" } else { "UTF-8" };
        writeln!(out, "'CSA encoding={encoding}\nV3.0")?;
    }
    write_headers(record, out)?;
    out.write_str(&csa_diagram::write_short(record.start()))?;
    for id in record.line(Record::ROOT) {
        write_entry(record, id, out)?;
        write_notes(record, id, out)?;
    }
    let verdict = record.node(record.line_end(Record::ROOT)).verdict;
    if verdict != GameResult::Undecided {
        let text = summary::text(record, verdict);
        out.lose_if(text.is_none(), Losses::ENDING);
        text.map_or(Ok(()), |text| write_line(out, "'summary:", &text))?;
    }
    Ok(())
}

fn write_line(out: &mut Output, start: impl fmt::Display, text: &str) -> fmt::Result {
    write!(out, "{start}")?;
    out.inline(text)?;
    out.write_char('\n')
}

fn write_headers(record: &Record, out: &mut Output) -> fmt::Result {
    for color in Color::ALL {
        for (_, name) in record.headers.iter().filter(|(key, _)| player_key(key) == Some(color)) {
            write_line(out, format_args!("N{}", SIGNS[color]), name)?;
        }
    }
    for (key, value) in record.headers.iter().filter(|(key, _)| player_key(key).is_none()) {
        match keys::to_csa(key, value, out.options.old_csa) {
            Some(keys::NOTE) => write_line(out, "$NOTE:", &keys::escape_note(value))?,
            Some(key) => write_line(out, format_args!("${key}:"), value)?,
            None if key.contains([':', '\n', '\r']) => out.lose_if(true, Losses::HEADERS),
            // As floodgate does for its end time: strict readers see a comment, ours a header.
            None => write_line(out, format_args!("'${key}:"), value)?,
        }
    }
    Ok(())
}

fn write_entry(record: &Record, id: NodeId, out: &mut Output) -> fmt::Result {
    let (node, old) = (record.node(id), out.options.old_csa);
    if let Entry::Ending(ending) = node.entry {
        let known = if old && ending == Ending::MaxMoves { Ending::Impasse } else { ending };
        let (word, exact) = known.to_csa(record.notes(id).ending_word(), record.mover(node.ply));
        out.lose_if(!exact || known != ending, Losses::ENDING);
        writeln!(out, "%{word}")?;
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
