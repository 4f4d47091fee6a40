//! Reads KIF and KI2.

use super::Line;
use super::ending::{self, Stated};
use super::joined::GameLines;
use super::time::times;
use crate::notation::bod::Diagram;
use crate::notation::japanese::{MoveText, Scanner};
use crate::record::playhead::Playhead;
use crate::record::tree::locate;
use crate::record::{NodeId, Record, csa, presets};
use crate::support::lines::{Lines, Place, trim_start};
use crate::support::text::quote;
use crate::support::{Error, Result, Status};
use crate::types::{Color, Ending, Position, Square};

/// Variations out of the usual order make the reader go back over earlier lines. It may replay
/// this many plies for each byte of the file, which keeps the time linear.
const REPLAYS_PER_BYTE: u64 = 16;

/// Reads the next game, if there is one.
pub fn read(lines: &mut Lines) -> Result<Option<Record>> {
    let mut reader = Reader::new()?;
    let mut game = GameLines::new(lines);
    while let Some((place, text)) = game.lines.next() {
        // By reference: copying a line that was just written stalls the processor.
        let line = &Line::of(text);
        if !game.admit(place, line) {
            break;
        }
        if let Err(error) = reader.line(place, text, line) {
            game.skip_rest();
            return Err(error);
        }
    }
    reader.begin(None)?;
    Ok(reader.has_content.then_some(reader.record))
}

struct Reader<'a> {
    record: Record,
    /// Present from the first move or ending on.
    playhead: Option<Playhead>,
    place: Place,
    has_content: bool,
    handicap: Option<(Place, &'a str)>,
    diagram: Diagram,
    diagram_end: Place,
    /// The entry at each ply, from 1, in the newest line that reaches that far.
    by_ply: Vec<NodeId>,
    replays: u64,
    /// What the file's move numbers exceed the plies by.
    base: u32,
    /// How far the last move number was off, so that one slip gives one warning.
    slip: i64,
}

impl<'a> Reader<'a> {
    fn new() -> Result<Self> {
        Ok(Self {
            record: Record::new()?,
            playhead: None,
            place: Place::START,
            has_content: false,
            handicap: None,
            diagram: Diagram::default(),
            diagram_end: Place::START,
            by_ply: Vec::new(),
            replays: 0,
            base: 0,
            slip: 0,
        })
    }

    #[inline(always)]
    fn line(&mut self, place: Place, text: &'a str, line: &Line<'a>) -> Result<()> {
        self.place = place;
        // Errors of the start position have their own place.
        self.take(line, text).map_err(|error| match error.line() {
            0 => locate(error, place, if self.playhead.is_some() { self.next_ply() } else { 0 }),
            _ => error,
        })
    }

    #[inline(always)]
    fn take(&mut self, line: &Line<'a>, text: &'a str) -> Result<()> {
        self.has_content |= !matches!(line, Line::Blank | Line::Unknown(_) | Line::Separator);
        match *line {
            Line::Numbered(number, rest) => self.numbered(number, rest, text)?,
            Line::Comment(comment) => self.comment(comment)?,
            Line::Moves(moves) => self.moves(moves)?,
            Line::Bookmark(name) => self.record.notes_mut(self.node())?.add_bookmark(name)?,
            Line::Variation(number) if self.playhead.is_some() => self.variation(number)?,
            Line::Summary(summary) => self.summary(summary)?,
            Line::Ending(phrase) => {
                self.begin(None)?;
                self.end(phrase)?;
            }
            Line::Handicap(name) => self.handicap = Some((self.place, name)),
            Line::Diagram(_) if self.playhead.is_some() => {}
            Line::Diagram(part) => {
                self.diagram_end = self.place;
                self.diagram.add(part)?;
            }
            Line::Header(key, value) => self.record.headers.push(key, value)?,
            Line::Unknown(line) => self.unknown(line)?,
            Line::Separator => self.has_content |= text.contains(" version"),
            Line::Variation(_) | Line::Title | Line::Blank => {}
        }
        Ok(())
    }

    #[inline(always)]
    fn node(&self) -> NodeId {
        self.playhead.as_ref().map_or(Record::ROOT, Playhead::node)
    }

    #[inline(always)]
    fn next_ply(&self) -> u32 {
        self.playhead.as_ref().map_or(1, |playhead| playhead.next_ply(&self.record))
    }

    #[inline(always)]
    fn comment(&mut self, line: &str) -> Result<(), Status> {
        self.record.notes_mut(self.node())?.add_comment_line(line)
    }

    /// Settles the start position, once. The first move tells whose turn a diagram left open.
    #[inline(always)]
    fn begin(&mut self, first: Option<&MoveText>) -> Result<()> {
        if self.playhead.is_some() { Ok(()) } else { self.set_up(first) }
    }

    fn set_up(&mut self, first: Option<&MoveText>) -> Result<()> {
        let preset = match self.handicap.filter(|(_, name)| !name.is_empty()) {
            None => Position::INITIAL,
            Some((place, name)) => match presets::of_kif_name(name) {
                Some(preset) => preset,
                None if self.diagram.has_board() => Position::INITIAL,
                None => return Err(place.mark(presets::unknown(name))),
            },
        };
        let place = self.diagram_end;
        let mut start = self.diagram.finish(&preset).map_err(|error| place.mark(error))?;
        if self.diagram.has_board() && self.diagram.turn.is_none() {
            let owner =
                |from| Some(start.squares[from]).filter(|p| !p.is_none()).map(|p| p.color());
            let mover = first.and_then(|first| first.color.or(first.from.and_then(owner)));
            start.turn = mover.unwrap_or(start.turn);
        }
        self.record.set_start(&start).map_err(|error| place.mark(error))?;
        self.playhead = Some(Playhead::new(&self.record));
        Ok(())
    }

    #[inline(always)]
    fn numbered(&mut self, number: u32, rest: &'a str, line: &'a str) -> Result<()> {
        let mut text = Scanner(rest);
        let Some(written) = MoveText::scan(&mut text) else {
            return self.numbered_word(number, rest, line);
        };
        let time = times(&mut text);
        self.begin(Some(&written))?;
        if !text.0.is_empty() && !text.0.starts_with(['*', '#']) {
            return Err(not_a_move(rest));
        }
        if number != self.next_ply().wrapping_add(self.base) {
            self.misnumbered(number, Some(&written))?;
        }
        let id = self.play(&written)?;
        self.record.set_time(id, time);
        text.0.strip_prefix('*').map_or(Ok(()), |comment| Ok(self.comment(comment)?))
    }

    /// A wrong number is forgiven as long as the move is legal where it stands.
    #[cold]
    fn misnumbered(&mut self, number: u32, written: Option<&MoveText>) -> Result<()> {
        let ply = self.next_ply();
        if self.by_ply.is_empty() && self.diagram.has_board() && number > 0 {
            self.base = number - 1;
            return Ok(());
        }
        let expected = u64::from(ply) + u64::from(self.base);
        let cause = format!("the line is numbered {number}, not {expected}");
        if let (Some(written), Some(playhead)) = (written, &self.playhead) {
            let board = playhead.board(&self.record)?;
            let mv = written.resolve(board, self.previous()).map_err(|e| e.context(&cause))?;
            board
                .check_move(mv)
                .map_err(|rule| Error::from(rule).context(written).context(&cause))?;
        }
        let slip = i64::from(number) - expected as i64;
        if std::mem::replace(&mut self.slip, slip) != slip {
            self.record.warn(self.place, ply, cause);
        }
        Ok(())
    }

    /// A numbered line that holds no move: an ending, or a header whose key begins with a number.
    fn numbered_word(&mut self, number: u32, rest: &'a str, line: &'a str) -> Result<()> {
        let mut unmarked = Scanner(rest);
        if let Some(color) = unmarked.pass() {
            self.begin(Some(&MoveText { color, ..MoveText::default() }))?;
            if number != self.next_ply().wrapping_add(self.base) {
                self.misnumbered(number, None)?;
            }
            self.pass(color, &mut unmarked)?;
            return if unmarked.0.is_empty() { Ok(()) } else { Err(not_a_move(rest)) };
        }
        unmarked.mark();
        let length = unmarked.0.find(['(', '+']).unwrap_or(unmarked.0.len());
        let (word, mut text) = (unmarked.0[..length].trim(), Scanner(&unmarked.0[length..]));
        let time = times(&mut text);
        let known = ending::is_known(word);
        let in_place = number == self.next_ply().wrapping_add(self.base);
        if text.0.is_empty() && (known || (in_place && ending::is_plain_word(word))) {
            self.begin(None)?;
            if !in_place && !self.has_ended() {
                self.misnumbered(number, None)?;
            }
            if let Some(id) = self.end(word)? {
                self.record.set_time(id, time);
            }
            return Ok(());
        }
        let in_head = self.playhead.is_none() && !MoveText::occurs_in(rest);
        match line.split_once('：') {
            Some((key, value)) if in_head => {
                Ok(self.record.headers.push(key.trim(), value.trim())?)
            }
            None if in_head && number != 1 && !rest.contains('(') => Ok(()),
            _ => self.begin(None).and(Err(not_a_move(rest))),
        }
    }

    fn moves(&mut self, line: &'a str) -> Result<()> {
        let mut text = Scanner(line);
        loop {
            text.0 = trim_start(text.0.trim_start_matches(['、', ',']));
            let rest = text.0;
            if let Some(written) = MoveText::scan(&mut text) {
                self.begin(Some(&written))?;
                let time = times(&mut text);
                let id = self.play(&written)?;
                self.record.set_time(id, time);
            } else if let Some(color) = text.pass() {
                self.begin(Some(&MoveText { color, ..MoveText::default() }))?;
                self.pass(color, &mut text)?;
            } else if rest.is_empty() {
                return Ok(());
            } else if text.word("まで") {
                return self.summary(text.0);
            } else if text.word("*") {
                return Ok(self.comment(text.0)?);
            } else {
                self.begin(None)?;
                text.mark();
                let (word, after) = text.0.split_once(char::is_whitespace).unwrap_or((text.0, ""));
                if !ending::is_known(word) {
                    return Err(not_a_move(rest));
                }
                self.end(word)?;
                text.0 = after;
            }
        }
    }

    /// Decoration is passed over, but never what may be a move.
    fn unknown(&mut self, line: &'a str) -> Result<()> {
        let mut text = Scanner(line);
        let in_play = self.playhead.is_some();
        if text.mark().is_some() && (in_play || ending::is_known(text.0)) {
            return self.moves(line);
        }
        if MoveText::occurs_in(line) || csa::has_move(line) {
            let cause = format!("{} holds a move but is no move line", quote(line));
            return Err(Error::new(Status::Syntax, cause));
        }
        if line.contains(char::REPLACEMENT_CHARACTER) {
            let cause = "the line does not fit the character encoding";
            return Err(Error::new(Status::Encoding, cause));
        }
        if in_play && ending::is_known(line) {
            self.end(line)?;
        } else if in_play && line != "盤面反転" && line.contains(char::is_alphanumeric) {
            let cause = format_args!("{} was not understood", quote(line));
            self.record.warn(self.place, self.record.node(self.node()).ply, cause);
        }
        Ok(())
    }

    #[inline(always)]
    fn previous(&self) -> Option<Square> {
        match self.node() {
            Record::ROOT => self.diagram.previous,
            id => self.record.target(id),
        }
    }

    #[inline(always)]
    fn play(&mut self, written: &MoveText) -> Result<NodeId> {
        let previous = self.previous();
        let playhead = self.playhead.as_mut().ok_or(Status::Internal)?;
        let mv = written.resolve(playhead.board(&self.record)?, previous)?;
        let id = playhead.play(&mut self.record, mv, true)?;
        self.remember(id)
    }

    /// Also takes its time from `text`.
    fn pass(&mut self, color: Option<Color>, text: &mut Scanner) -> Result<()> {
        let playhead = self.playhead.as_mut().ok_or(Status::Internal)?;
        let id = playhead.pass(&mut self.record, color)?;
        self.record.set_time(id, times(text));
        self.remember(id).map(drop)
    }

    #[inline(always)]
    fn remember(&mut self, id: NodeId) -> Result<NodeId> {
        match self.by_ply.get_mut(self.record.node(id).ply as usize - 1) {
            Some(entry) => *entry = id,
            None => {
                self.by_ply.try_reserve(if self.by_ply.is_empty() { 256 } else { 1 })?;
                self.by_ply.push(id);
            }
        }
        Ok(id)
    }

    fn has_ended(&self) -> bool {
        self.playhead.as_ref().is_some_and(|playhead| playhead.has_ended(&self.record))
    }

    /// Of two endings in a row, the first counts.
    fn end(&mut self, phrase: &str) -> Result<Option<NodeId>> {
        if self.has_ended() {
            return Ok(None);
        }
        let Stated { mut ending, word, verdict } =
            ending::read(phrase, self.record.mover(self.next_ply()));
        let playhead = self.playhead.as_mut().ok_or(Status::Internal)?;
        if ending::is_perpetual_check(phrase) && !playhead.board(&self.record)?.in_check() {
            ending = Ending::IllegalLoss;
        }
        let id = playhead.end(&mut self.record, ending, word)?;
        self.record.node_mut(id).verdict = verdict;
        self.remember(id).map(Some)
    }

    /// `まで64手で後手の勝ち`.
    fn summary(&mut self, summary: &str) -> Result<()> {
        let mut text = Scanner(summary.trim_start_matches(['、', '，', ',', ' ', '　']));
        let count = text.attempt(|text| text.number().filter(|_| text.word("手")));
        text.word("で");
        let phrase = text.0.trim_start_matches('、').trim();
        if count.is_none() && !ending::is_known(phrase) {
            return Ok(());
        }
        self.begin(None)?;
        let (plies, before) = (self.next_ply() - 1, self.record.start().move_number - 1);
        match count {
            // KI2 has no other sign of counting from the diagram's move number.
            Some(count) if before > 0 && count == plies + before => self.base = before,
            // Writers disagree on whether the ending counts.
            Some(count) if count.abs_diff(plies.saturating_add(self.base)) > 1 => {
                let cause = format_args!("the summary counts {count} moves, the line has {plies}");
                self.record.warn(self.place, plies, cause);
            }
            _ => {}
        }
        if !phrase.is_empty() {
            self.end(phrase)?;
        }
        Ok(())
    }

    /// `変化：9手`: the next entry is an alternative to ply 9.
    fn variation(&mut self, text: &str) -> Result<()> {
        let fail = |status, cause: String| Err(self.place.mark(Error::new(status, cause)));
        let Some(number) = Scanner(trim_start(text)).number() else {
            return fail(Status::Syntax, format!("{} is not a move number", quote(text)));
        };
        let index = number.checked_sub(self.base).and_then(|ply| ply.checked_sub(1));
        let Some(&replaced) = index.and_then(|index| self.by_ply.get(index as usize)) else {
            let cause = format!("no line has a move {number} for this variation");
            return fail(Status::NotFound, cause);
        };
        let node = *self.record.node(replaced);
        if node.ply > self.record.node(self.node()).ply {
            self.replays += u64::from(node.ply);
            if self.replays > REPLAYS_PER_BYTE.saturating_mul(self.place.offset) {
                return fail(Status::Limit, "too many variations are out of order".into());
            }
            for id in self.record.ancestors(node.parent) {
                self.by_ply[self.record.node(id).ply as usize - 1] = id;
            }
        }
        self.slip = 0;
        Ok(self.playhead.as_mut().ok_or(Status::Internal)?.seek(&self.record, node.parent)?)
    }
}

#[cold]
fn not_a_move(text: &str) -> Error {
    Error::new(Status::Syntax, format!("{} is not a move", quote(text.trim_end())))
}
