//! Games as USI `position` lines, one a line.

use std::fmt::{self, Write};

use super::output::Output;
use super::playhead::Playhead;
use super::tree::locate;
use super::{Entry, Losses, Record};
use crate::notation::{usi_move, usi_position};
use crate::support::lines::{Lines, Place, trim_end, trim_start};
use crate::support::text::quote;
use crate::support::{Error, Result};
use crate::types::{Ending, GameResult, Move};

/// The words that programs put after the last move.
const ENDINGS: [(&str, Ending); 14] = [
    ("resign", Ending::Resign),
    ("win", Ending::Declaration),
    ("mate", Ending::Mate),
    ("checkmate", Ending::Mate),
    ("timeout", Ending::Timeout),
    ("time_up", Ending::Timeout),
    ("rep_draw", Ending::Repetition),
    ("sennichite", Ending::Repetition),
    ("rep_win", Ending::IllegalWin),
    ("rep_lose", Ending::IllegalLoss),
    ("draw", Ending::Draw),
    ("max_moves", Ending::MaxMoves),
    ("break", Ending::Interrupt),
    ("interrupt", Ending::Interrupt),
];

pub fn ending_word(ending: Ending) -> Option<&'static str> {
    // Those words are for a perpetual check alone.
    let is_foul = matches!(ending, Ending::IllegalWin | Ending::IllegalLoss);
    ENDINGS.iter().find(|&&(_, kind)| kind == ending && !is_foul).map(|&(word, _)| word)
}

pub fn read(lines: &mut Lines) -> Result<Option<Record>> {
    for (place, line) in lines {
        let game = trim_start(line);
        if !game.is_empty() && !game.starts_with('#') {
            let place = place.plus(line.len() - game.len());
            return read_game(place, trim_end(game)).map(Some);
        }
    }
    Ok(None)
}

fn read_game(place: Place, line: &str) -> Result<Record> {
    let (start, words) = usi_position::split(line.as_bytes())
        .map_err(|error| place.plus(error.offset() as usize).mark(error))?;
    let mut record = Record::new()?;
    record.set_start(&start).map_err(|error| place.mark(error))?;
    let mut playhead = Playhead::new(&record);
    for (offset, word) in words {
        let ply = playhead.next_ply(&record);
        read_word(word, &mut playhead, &mut record)
            .map_err(|error| locate(error, place.plus(offset), ply))?;
    }
    Ok(record)
}

fn read_word(word: &[u8], playhead: &mut Playhead, record: &mut Record) -> Result<()> {
    let is_played = |mv: Move| if mv == Move::NULL { Ok(mv) } else { mv.playable() };
    match usi_move::parse(word).and_then(is_played) {
        Ok(mv) => playhead.play(record, mv, true).map(drop),
        Err(status) => match ENDINGS.iter().find(|(known, _)| known.as_bytes() == word) {
            Some(_) if playhead.has_ended(record) => Ok(()),
            Some(&(_, ending)) => playhead.end(record, ending, "").map(drop),
            None => Err(Error::new(status, format!("{} is not a move", quote(word)))),
        },
    }
}

pub fn write(record: &Record, out: &mut Output) -> fmt::Result {
    out.lose_if(record.has_variations(), Losses::VARIATIONS);
    out.lose_if(record.headers.iter().len() > 0, Losses::HEADERS);
    for id in record.line(Record::ROOT) {
        let (node, notes) = (record.node(id), record.notes(id));
        let ends = matches!(node.entry, Entry::Ending(_)) || node.verdict != GameResult::Undecided;
        out.lose_if(ends, Losses::ENDING);
        out.lose_if(node.milliseconds().is_some(), Losses::TIMES);
        out.lose_if(notes.comment_lines().next().is_some(), Losses::COMMENTS);
        out.lose_if(!notes.bookmarks().is_empty(), Losses::BOOKMARKS);
        out.lose_if(notes.evaluation().is_some(), Losses::EVALUATIONS);
    }
    let moves = record.main_moves().map(|mv| mv.narrow());
    writeln!(out, "{}", usi_position::write(record.start(), moves).map_err(|_| fmt::Error)?)
}
