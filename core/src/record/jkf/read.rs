//! Reads JKF.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::schema::{self, File, Initial, List, Text};
use super::too_deep;
use crate::notation::csa_move::parse_kind;
use crate::notation::japanese::{Action, Flank, Motion, MoveText};
use crate::record::cursor::Cursor;
use crate::record::headers::HANDICAP_KEY;
use crate::record::tree::locate;
use crate::record::{Ending, MAX_JKF_DEPTH, NodeId, Record, presets};
use crate::support::lines::{Lines, Place, trim_end, trim_start};
use crate::support::text::quote;
use crate::support::{Error, Result, Status};
use crate::types::{Color, Kind, Piece, Position, Square};

pub fn read(text: &str) -> Result<Record> {
    let file = parse_file(text)?;
    let mut record = Record::new()?;
    let mut handicap = None;
    for (Text(key), raw) in file.header.iter().flat_map(|header| &header.0) {
        let value = member(raw).map_or(raw.get().into(), |Text(value)| value);
        match key.trim() {
            HANDICAP_KEY => handicap = Some((*raw, value)),
            key if key.is_empty() || raw.get() == "null" => {}
            key => record.headers.push(key, value.trim())?,
        }
    }
    let start = match (file.initial, handicap) {
        (Some(raw), _) => Some((raw, member(raw).and_then(start_position))),
        (None, Some((raw, name))) if !name.trim().is_empty() => {
            Some((raw, presets::of_kif_name(name.trim()).ok_or_else(|| presets::unknown(&name))))
        }
        _ => None,
    };
    if let Some((raw, start)) = start {
        let outcome = start.and_then(|start| record.set_start(&start));
        outcome.map_err(|error| place_of(text, raw).mark(error))?;
    }
    let mut reader = Reader { text, cursor: Cursor::new(&record), record };
    reader.tree(&file.moves.0)?;
    Ok(reader.record)
}

fn parse_file(text: &str) -> Result<File<'_>> {
    let json = trim_start(text);
    let skipped = text.len() - json.len();
    if let Some(offset) = overflowing_bracket(json) {
        return Err(place_at(text, skipped + offset).mark(too_deep()));
    }
    let mut parser = serde_json::Deserializer::from_str(trim_end(json));
    parser.disable_recursion_limit();
    File::deserialize(&mut parser).and_then(|file| parser.end().map(|()| file)).map_err(|cause| {
        let line_start: usize =
            json.split_inclusive('\n').take(cause.line().saturating_sub(1)).map(str::len).sum();
        let offset = skipped + line_start + cause.column().saturating_sub(1);
        place_at(text, offset).mark(malformed(&cause))
    })
}

/// The first bracket nested deeper than the deepest variation needs. The parser recurses.
fn overflowing_bracket(json: &str) -> Option<usize> {
    // The file, `moves` and an entry; three more for each variation; a move and its square.
    const MAX_BRACKETS: u32 = 3 + 3 * MAX_JKF_DEPTH + 2;
    let (mut depth, mut in_string, mut escaped) = (0u32, false, false);
    json.bytes().position(|byte| {
        match byte {
            _ if std::mem::take(&mut escaped) => {}
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_BRACKETS
    })
}

fn place_at(text: &str, offset: usize) -> Place {
    let line = Lines::new(text).take_while(|(place, _)| place.offset <= offset).count();
    Place { line: line as u32, offset }
}

fn place_of(text: &str, member: &RawValue) -> Place {
    place_at(text, member.get().as_ptr().addr() - text.as_ptr().addr())
}

fn malformed(cause: &serde_json::Error) -> Error {
    let cause = cause.to_string();
    let without_place = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
    Error::new(Status::Syntax, format!("not JKF: {without_place}"))
}

fn member<'a, T: Deserialize<'a>>(raw: &'a RawValue) -> Result<T> {
    serde_json::from_str(raw.get()).map_err(|cause| malformed(&cause))
}

fn color(number: u8) -> Result<Color> {
    let unknown = |_| Error::new(Status::Syntax, format!("the color {number} is not 0 or 1"));
    Color::try_from(i32::from(number)).map_err(unknown)
}

fn kind(name: &str) -> Result<Kind> {
    parse_kind(name.as_bytes())
        .ok_or_else(|| Error::new(Status::Syntax, format!("{} is not a piece", quote(name))))
}

fn square(schema::Point { x, y }: schema::Point) -> Result<Square> {
    Square::new(x, y)
        .ok_or_else(|| Error::new(Status::Syntax, format!("x {x}, y {y} is no square")))
}

fn start_position(initial: Initial) -> Result<Position> {
    let Some(diagram) = initial.data else {
        let name = initial.preset.map_or("HIRATE".into(), |Text(name)| name);
        return presets::of_jkf_name(&name).ok_or_else(|| presets::unknown(&name));
    };
    let mut position = Position { turn: color(diagram.color)?, ..Position::EMPTY };
    for (square, cell) in Square::all().zip(diagram.board.as_flattened()) {
        if let Some(schema::Cell { color: owner, kind: Some(name) }) = cell {
            let colorless =
                || Error::new(Status::Syntax, format!("the piece on {square} has no color"));
            position.squares[square] =
                Piece::new(color(owner.ok_or_else(colorless)?)?, kind(name)?);
        }
    }
    for (hand, counts) in position.hands.iter_mut().zip(&diagram.hands) {
        for (Text(name), count) in counts.0.iter().filter(|(_, count)| *count > 0) {
            match kind(name)? {
                kind if kind.fits_hand() => hand.set(kind, *count),
                kind => {
                    return Err(Error::new(Status::Syntax, format!("a hand cannot hold a {kind}")));
                }
            }
        }
    }
    Ok(position)
}

fn move_text(mv: schema::Move) -> Result<MoveText> {
    let mut text = MoveText {
        color: mv.color.map(color).transpose()?,
        same: mv.same == Some(true) && mv.to.is_none(),
        to: mv.to.map(square).transpose()?,
        from: mv.from.filter(|from| (from.x, from.y) != (0, 0)).map(square).transpose()?,
        kind: kind(mv.piece)?,
        action: mv.promote.map(|yes| if yes { Action::Promote } else { Action::Decline }),
        ..MoveText::default()
    };
    if text.to.is_none() && !text.same {
        return Err(Error::new(Status::Syntax, "the move has no target"));
    }
    if text.from.is_none() {
        // A file made from KI2 may have modifiers in place of an origin.
        for letter in mv.relative.unwrap_or_default().chars() {
            let flanks = [Flank::Left, Flank::Straight, Flank::Right];
            let motions = [Motion::Forward, Motion::Sideways, Motion::Back];
            text.flank = "LCR".find(letter).map(|index| flanks[index]).or(text.flank);
            text.motion = "UMD".find(letter).map(|index| motions[index]).or(text.motion);
        }
        if (text.flank, text.motion) == (None, None) && mv.promote != Some(true) {
            text.action = Some(Action::Drop);
        }
    }
    Ok(text)
}

/// An unreadable time is no time.
fn milliseconds(raw: &RawValue) -> Option<u32> {
    let schema::Time { now } = member(raw).ok()?;
    let [h, m, s] = [now.h, now.m, now.s].map(Option::unwrap_or_default);
    u32::try_from(((3600.0 * h + 60.0 * m + s) * 1000.0).round() as i64).ok()
}

struct Reader<'a> {
    text: &'a str,
    record: Record,
    cursor: Cursor,
}

impl Reader<'_> {
    fn tree(&mut self, main_line: &[schema::Entry]) -> Result<()> {
        let mut pending = vec![(Record::ROOT, main_line)];
        while let Some((from, line)) = pending.pop() {
            self.cursor.seek(&self.record, from)?;
            for entry in line {
                let before = self.cursor.node();
                self.entry(entry)?;
                // An entry that adds nothing shares the place of the one before.
                let added = self.cursor.node() != before;
                let ended = self.cursor.has_ended(&self.record);
                let parent = if added || !ended { before } else { self.record.node(before).parent };
                let forks = entry.forks.as_ref().map_or(&[][..], |forks| &forks.0);
                pending.try_reserve(forks.len())?;
                pending.extend(forks.iter().rev().map(|fork| (parent, &fork.0[..])));
            }
        }
        Ok(())
    }

    fn entry(&mut self, entry: &schema::Entry) -> Result<()> {
        let ended = self.cursor.has_ended(&self.record);
        let ply = self.record.node(self.cursor.node()).ply + u32::from(!ended);
        let text = self.text;
        let at = |raw| move |error| locate(error, place_of(text, raw), ply);
        let mut added = None;
        if let Some(raw) = entry.mv {
            added = Some(self.play(raw).map_err(at(raw))?);
        }
        if let Some(raw) = entry.special.filter(|_| !ended) {
            let id = self.end(raw).map_err(at(raw))?;
            added = added.or(Some(id));
        }
        if let Some(id) = added {
            self.record.set_time(id, entry.time.and_then(milliseconds));
        }
        let Some(raw) = entry.comments else { return Ok(()) };
        let comments = member(raw).or_else(|_| member(raw).map(|one| List(vec![one])));
        let notes = self.record.notes_mut(added.unwrap_or(self.cursor.node()))?;
        for Text(comment) in comments.map_err(at(raw))?.0 {
            let blank = comment.is_empty().then_some("");
            for line in Lines::new(&comment).map(|(_, line)| line).chain(blank) {
                notes.add_comment_line(line)?;
            }
        }
        Ok(())
    }

    fn play(&mut self, raw: &RawValue) -> Result<NodeId> {
        let previous = self.record.target(self.cursor.node());
        let mv = move_text(member(raw)?)?.resolve(self.cursor.board(&self.record)?, previous)?;
        self.cursor.play(&mut self.record, mv, true)
    }

    fn end(&mut self, raw: &RawValue) -> Result<NodeId> {
        let Text(word) = member(raw)?;
        let mover = self.record.mover(self.record.node(self.cursor.node()).ply + 1);
        let (ending, word) = Ending::of_csa(word.trim().trim_start_matches('%'), mover);
        self.cursor.end(&mut self.record, ending, word)
    }
}
