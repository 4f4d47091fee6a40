//! Reads JKF.

use serde_json::value::RawValue;

use super::json::{Json, member};
use super::schema::{self, File, Initial, List, Text};
use crate::notation::csa_move::parse_kind;
use crate::notation::japanese::{Action, Flank, Motion, MoveText, PASS};
use crate::record::ending;
use crate::record::headers::HANDICAP_KEY;
use crate::record::playhead::Playhead;
use crate::record::tree::locate;
use crate::record::{NodeId, Record, presets};
use crate::support::lines::Lines;
use crate::support::text::quote;
use crate::support::{Error, Result, Status};
use crate::types::{Color, Ending, Kind, Piece, Position, Square};

/// Reads the game of `text` that `lines` have come to.
pub fn read(text: &str, lines: &mut Lines) -> Result<Record> {
    let json = Json::at(text, lines.place());
    lines.seek(json.end(text));
    let file: File = json.whole()?;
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
        outcome.map_err(|error| json.place_of(raw).mark(error))?;
    }
    let mut reader = Reader { json, playhead: Playhead::new(&record), record };
    reader.tree(file.moves)?;
    Ok(reader.record)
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
            let kind = kind(name)?;
            if !kind.fits_hand() {
                return Err(Error::new(Status::Syntax, format!("a hand cannot hold a {kind}")));
            }
            hand.set(kind, *count);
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
    json: Json<'a>,
    record: Record,
    playhead: Playhead,
}

impl<'a> Reader<'a> {
    fn tree(&mut self, main_line: List<schema::Entry<'a>>) -> Result<()> {
        let mut pending = vec![(Record::ROOT, main_line, false)];
        while let Some((from, List(line), is_fork)) = pending.pop() {
            self.playhead.seek(&self.record, from)?;
            for (index, entry) in line.iter().enumerate() {
                let before = self.playhead.node();
                self.entry(entry, index == 0 && !is_fork)?;
                let Some(forks) = entry.forks else { continue };
                // An entry that adds nothing shares the place of the one before.
                let added = self.playhead.node() != before;
                let ended = self.playhead.has_ended(&self.record);
                let parent = if added || !ended { before } else { self.record.node(before).parent };
                let List(forks) = self.json.part(forks.get())?;
                pending.try_reserve(forks.len())?;
                pending.extend(forks.into_iter().rev().map(|fork| (parent, fork, true)));
            }
        }
        Ok(())
    }

    fn entry(&mut self, entry: &schema::Entry, is_start: bool) -> Result<()> {
        let ended = self.playhead.has_ended(&self.record);
        let ply = self.playhead.next_ply(&self.record);
        let json = self.json;
        let at = |raw| move |error| locate(error, json.place_of(raw), ply);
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
        let is_list = raw.get().starts_with('[');
        let comments = if is_list { member(raw) } else { member(raw).map(|one| List(vec![one])) };
        let List::<Text>(comments) = comments.map_err(at(raw))?;
        let is_bare = entry.mv.is_none() && entry.special.is_none() && !is_start && !ended;
        let is_pass = is_bare && comments.first().is_some_and(|Text(first)| first == PASS);
        if is_pass {
            let id = self.playhead.pass(&mut self.record, None).map_err(at(raw))?;
            self.record.set_time(id, entry.time.and_then(milliseconds));
        }
        let notes = self.record.notes_mut(added.unwrap_or(self.playhead.node()))?;
        for Text(comment) in &comments[usize::from(is_pass)..] {
            let blank = comment.is_empty().then_some("");
            for line in Lines::new(comment).map(|(_, line)| line).chain(blank) {
                notes.add_comment_line(line)?;
            }
        }
        Ok(())
    }

    fn play(&mut self, raw: &RawValue) -> Result<NodeId> {
        let previous = self.record.target(self.playhead.node());
        let mv = move_text(member(raw)?)?.resolve(self.playhead.board(&self.record)?, previous)?;
        self.playhead.play(&mut self.record, mv, true)
    }

    fn end(&mut self, raw: &RawValue) -> Result<NodeId> {
        let Text(word) = member(raw)?;
        let mover = self.record.mover(self.record.node(self.playhead.node()).ply + 1);
        let word = word.trim().trim_start_matches('%');
        if word.eq_ignore_ascii_case(ending::PASS) {
            return self.playhead.pass(&mut self.record, None);
        }
        let (ending, word) = Ending::of_csa(word, mover);
        self.playhead.end(&mut self.record, ending, word)
    }
}
