//! Writes KIF and KI2.

use std::fmt::{self, Write};

use super::ending::{self, Stated};
use super::line::{ENDING_REMARK, Line};
use crate::notation::bod;
use crate::notation::japanese::{HANDICAP_SIDES, MARKS, Motion, MoveText, PASS, SIDES};
use crate::record::detect::format_of;
use crate::record::headers::HANDICAP_KEY;
use crate::record::output::Output;
use crate::record::{Entry, Format, Losses, NodeId, Record, presets};
use crate::support::fallible::TryPush;
use crate::support::text::concat;
use crate::types::{GameResult, Handicap, Move32, Position};

const KIF_COLUMNS: usize = 13;
const KI2_COLUMNS: usize = 12;
const KI2_MOVES_PER_LINE: u32 = 6;

pub fn write(record: &Record, format: Format, out: &mut Output) -> fmt::Result {
    let preset = Handicap::of(record.start());
    let handicapped = preset.is_some_and(|preset| preset != Handicap::Even)
        || record.headers.iter().any(|(key, _)| HANDICAP_SIDES.contains(&key));
    let sides = if handicapped { HANDICAP_SIDES } else { SIDES };
    let mut writer = Writer { record, out, format, sides, moves_on_line: 0, padding: 0 };
    writer.head(preset)?;
    writer.tree()
}

struct Writer<'a> {
    record: &'a Record,
    out: &'a mut Output,
    format: Format,
    sides: [&'static str; 2],
    /// KI2 only: the moves on the open line, and the spaces owed before another.
    moves_on_line: u32,
    padding: usize,
}

/// An entry to be written, and the game as it stands before it.
#[derive(Clone, Copy)]
struct Point {
    id: NodeId,
    position: Position,
    seconds_used: [u64; 2],
}

impl Writer<'_> {
    fn head(&mut self, preset: Option<Handicap>) -> fmt::Result {
        let encoding = if self.out.options.shift_jis { "Shift_JIS" } else { "UTF-8" };
        // Some readers of KI2 take no remark before the first header.
        if self.format == Format::Kif {
            writeln!(self.out, "#KIF version=2.0 encoding={encoding}")?;
        }
        for (key, value) in self.record.headers.iter() {
            // What would be read as anything else is put out of harm's way. The value counts too,
            // as in `２：７六歩`.
            let line = concat(&[key, "：", value]).map_err(|_| fmt::Error)?;
            let fits = !key.contains(['\n', '\r'])
                && !key.starts_with(|c: char| c.is_ascii_punctuation())
                && !crate::record::csa::is_statement(key)
                && format_of(&line[..line.len() - value.len()]) == Some(Format::Kif)
                && matches!(Line::of(&line), Line::Header(read, _) if read == key);
            self.out.lose_if(!fits, Losses::HEADERS);
            self.out.write_str(if fits { "" } else { "# " })?;
            self.out.inline(key)?;
            self.out.write_char('：')?;
            self.out.inline(value)?;
            self.out.write_char('\n')?;
        }
        let start = self.record.start();
        if let Some(preset) = preset {
            writeln!(self.out, "{HANDICAP_KEY}：{}", presets::kif_name(preset))?;
        }
        if !preset.is_some_and(presets::is_well_known) || start.move_number != 1 {
            self.out.write_str(&bod::write_with_sides(start, self.sides))?;
        }
        let title =
            if self.format == Format::Kif { "手数----指手---------消費時間--" } else { "" };
        writeln!(self.out, "{title}")?;
        self.notes(Record::ROOT)
    }

    /// Each line is followed by its variations, the last branch first: other programs attach a
    /// variation to the line before it.
    fn tree(&mut self) -> fmt::Result {
        let root = self.record.node(Record::ROOT);
        let Some(id) = root.next() else {
            self.out.lose_if(root.verdict != GameResult::Undecided, Losses::ENDING);
            return Ok(());
        };
        let mut pending = Vec::new();
        let start = Point { id, position: *self.record.start(), seconds_used: [0; 2] };
        self.line(start, &mut pending)?;
        while let Some(point) = pending.pop() {
            let width = if self.format == Format::Kif { 0 } else { 4 };
            writeln!(self.out, "\n変化：{:width$}手", self.record.node(point.id).ply)?;
            self.line(point, &mut pending)?;
        }
        Ok(())
    }

    fn line(&mut self, mut point: Point, pending: &mut Vec<Point>) -> fmt::Result {
        for id in self.record.line(point.id) {
            let node = self.record.node(id);
            point.id = id;
            if let Some(id) = node.alternative() {
                pending.try_push(Point { id, ..point }).map_err(|_| fmt::Error)?;
            }
            if let Entry::Ending(ending) = node.entry {
                let word = self.record.notes(id).ending_word();
                self.ending(Stated { ending, word, verdict: node.verdict }, &mut point)?;
            } else if let Some(mv) = node.played() {
                let (previous, mark) =
                    (self.record.target(node.parent), MARKS[point.position.turn]);
                match (self.format, node.is_pass()) {
                    (Format::Kif, true) => self.numbered(PASS, &mut point)?,
                    (Format::Kif, false) => {
                        self.numbered(MoveText::kif(mv, previous), &mut point)?
                    }
                    (_, true) => self.marked(format_args!("{mark}{PASS}"), id)?,
                    (_, false) => self.marked(self.ki2_text(mv, &point), id)?,
                }
                point.position.force(mv.narrow()).map_err(|_| fmt::Error)?;
                let stated = node.next().is_none() && node.verdict != GameResult::Undecided;
                self.out.lose_if(stated, Losses::ENDING);
                self.notes(id)?;
            }
        }
        self.close_line()
    }

    fn numbered(&mut self, text: impl fmt::Display, point: &mut Point) -> fmt::Result {
        let node = self.record.node(point.id);
        write!(self.out, "{:4} ", node.ply)?;
        let padding = KIF_COLUMNS.saturating_sub(self.out.measure(text)?);
        let fork = if node.alternative().is_some() { "+" } else { "" };
        let Some(milliseconds) = node.milliseconds() else {
            let padding = if fork.is_empty() { 0 } else { padding.max(1) };
            return writeln!(self.out, "{:padding$}{fork}", "");
        };
        let seconds = self.out.whole_seconds(milliseconds);
        let used = &mut point.seconds_used[point.position.turn];
        *used += seconds;
        write!(self.out, "{:padding$}({:2}:{:02}/", "", seconds / 60, seconds % 60)?;
        writeln!(self.out, "{:02}:{:02}:{:02}){fork}", *used / 3600, *used / 60 % 60, *used % 60)
    }

    fn ki2_text(&self, mv: Move32, point: &Point) -> MoveText {
        let node = self.record.node(point.id);
        // At the start of a variation, some readers take 同 for the move written above it.
        let previous =
            self.record.target(node.parent).filter(|_| !self.record.is_variation(point.id));
        let mut text = MoveText::ki2(&point.position, mv, previous);
        // Bare, the foul of a pinned piece would be read as a drop.
        let narrow = mv.narrow();
        if matches!(node.entry, Entry::Foul(..))
            && !narrow.is_drop()
            && (text.flank, text.motion, text.action, text.from) == (None, None, None, None)
            && point.position.hands[point.position.turn].has(text.kind)
        {
            text.motion = Some(Motion::of(point.position.turn, narrow.from(), narrow.to()));
        }
        text
    }

    fn marked(&mut self, text: impl fmt::Display, id: NodeId) -> fmt::Result {
        if self.moves_on_line == KI2_MOVES_PER_LINE {
            self.close_line()?;
        }
        write!(self.out, "{:1$}", "", self.padding)?;
        self.padding = KI2_COLUMNS.saturating_sub(self.out.measure(text)?);
        self.moves_on_line += 1;
        self.out.lose_if(self.record.node(id).milliseconds().is_some(), Losses::TIMES);
        Ok(())
    }

    fn close_line(&mut self) -> fmt::Result {
        self.padding = 0;
        if std::mem::take(&mut self.moves_on_line) > 0 { self.out.write_char('\n') } else { Ok(()) }
    }

    fn ending(&mut self, stated: Stated, point: &mut Point) -> fmt::Result {
        let (node, mover) = (self.record.node(point.id), point.position.turn);
        let summary = ending::summary(stated, mover, self.sides);
        let numbered = self.format == Format::Kif;
        let decisive = if numbered { ending::word(stated) } else { &summary };
        self.out.lose_if(ending::read(decisive, mover) != stated, Losses::ENDING);
        self.out.lose_if(!numbered && node.milliseconds().is_some(), Losses::TIMES);
        self.close_line()?;
        let common = ending::common_summary(stated, mover, self.sides);
        // Notes come before `まで`, which some readers let nothing follow.
        if numbered {
            self.numbered(decisive, point)?;
        } else if common.as_ref() != Some(&summary) || !self.record.notes(point.id).is_blank() {
            writeln!(self.out, "{ENDING_REMARK}{summary}")?;
        }
        self.notes(point.id)?;
        common.map_or(Ok(()), |phrase| writeln!(self.out, "まで{}手で{phrase}", node.ply - 1))
    }

    fn notes(&mut self, id: NodeId) -> fmt::Result {
        let notes = self.record.notes(id);
        if !notes.is_blank() {
            self.close_line()?;
        }
        self.out
            .comments(notes.search(), notes, |out, lead, line| writeln!(out, "*{lead}{line}"))?;
        notes.bookmarks().lines().try_for_each(|name| writeln!(self.out, "&{name}"))
    }
}
