//! Reads CSA.

use super::aobazero::aobazero_search;
use super::joined::GameLines;
use super::{date, has_move, is_version, keys, server, starts_with_move, summary};
use crate::notation::csa_diagram::{Diagram, color_of_sign};
use crate::notation::csa_move;
use crate::notation::japanese::{MoveText, SIDES};
use crate::record::ending::PASS;
use crate::record::headers::HANDICAP_KEY;
use crate::record::playhead::Playhead;
use crate::record::tree::locate;
use crate::record::{NodeId, Record};
use crate::support::lines::{Lines, Place, trim_end, trim_start};
use crate::support::text::quote;
use crate::support::{Error, Result, Status};
use crate::types::{Color, Ending, GameResult, Handicap, Move, Position};

/// Reads the next game, if there is one.
pub fn read(lines: &mut Lines) -> Result<Option<Record>> {
    while lines.clone().next().is_some() {
        let mut reader = Reader::new()?;
        reader.read(lines)?;
        if reader.has_content {
            return Ok(Some(reader.record));
        }
    }
    Ok(None)
}

struct Reader<'a> {
    record: Record,
    /// Present from the first move or ending on.
    playhead: Option<Playhead>,
    place: Place,
    has_content: bool,
    diagram: Diagram,
    diagram_end: Place,
    summary: Option<&'a str>,
}

impl<'a> Reader<'a> {
    fn new() -> Result<Self> {
        Ok(Self {
            record: Record::new()?,
            playhead: None,
            place: Place::START,
            has_content: false,
            diagram: Diagram::default(),
            diagram_end: Place::START,
            summary: None,
        })
    }

    fn read(&mut self, lines: &mut Lines<'a>) -> Result<()> {
        let mut game = GameLines::new(lines);
        while let Some((place, line)) = game.lines.next() {
            self.place = place;
            let bytes = line.as_bytes();
            let outcome = if let Some((mv, time)) = plain_move(bytes) {
                if !game.is_in_play() && !game.admit(place, line) {
                    break;
                }
                self.play(mv).map(|()| time.map_or((), |time| self.time(time)))
            } else if let [b'T', seconds @ ..] = bytes
                && let Some(time) = milliseconds(seconds)
            {
                self.time(time);
                continue;
            } else if let Some(comment) = line.strip_prefix("'*") {
                self.note(trim_end(comment))
            } else if game.admit(place, line) {
                self.line(trim_end(trim_start(line)))
            } else {
                break;
            };
            if let Err(error) = outcome {
                game.skip_rest();
                return Err(self.locate(error));
            }
        }
        let last = self.begin(None)?.0.node();
        self.summary.map_or(Ok(()), |text| Ok(summary::apply(&mut self.record, last, text)?))
    }

    #[cold]
    fn locate(&self, error: Error) -> Error {
        match &self.playhead {
            // Errors of the start position have their own place.
            _ if error.line() != 0 => error,
            None => self.place.mark(error),
            Some(playhead) => locate(error, self.place, playhead.next_ply(&self.record)),
        }
    }

    #[inline(always)]
    fn node(&self) -> NodeId {
        self.playhead.as_ref().map_or(Record::ROOT, Playhead::node)
    }

    fn line(&mut self, mut line: &'a str) -> Result<()> {
        match line.as_bytes() {
            [b'N' | b'n', sign @ (b'+' | b'-'), ..] => {
                self.has_content = true;
                let color = Color::white_if(*sign == b'-');
                return Ok(self.record.headers.push(SIDES[color], line[2..].trim())?);
            }
            [b'$', ..] => {
                self.has_content = true;
                return self.header(&line[1..]);
            }
            // The server's own messages.
            [b'#', ..] => return Ok(()),
            _ => {}
        }
        while let Some(first) = line.bytes().next() {
            if first == b'\'' {
                return self.comment(&line[1..]);
            }
            let spaces_end_it = matches!(first, b'+' | b'-' | b'%');
            let ends =
                |byte| matches!(byte, b',' | b'\'' | b'\t') || (byte == b' ' && spaces_end_it);
            let (statement, rest) =
                line.split_at(line.bytes().position(ends).unwrap_or(line.len()));
            self.statement(trim_end(statement))?;
            line = trim_start(rest.strip_prefix(',').unwrap_or(rest));
        }
        Ok(())
    }

    fn statement(&mut self, statement: &str) -> Result<()> {
        let bytes = statement.as_bytes();
        match bytes {
            [] => return Ok(()),
            [sign @ (b'+' | b'-')] if self.playhead.is_none() => {
                self.diagram.turn = color_of_sign(*sign)
            }
            [sign @ (b'+' | b'-' | b'%'), word @ ..]
                if word.eq_ignore_ascii_case(PASS.as_bytes()) =>
            {
                let (playhead, record) = self.begin(color_of_sign(*sign))?;
                playhead.pass(record, color_of_sign(*sign))?;
            }
            [b'+' | b'-', ..] => self.play(bytes)?,
            [b'T' | b't', seconds @ ..] => match milliseconds(seconds.trim_ascii()) {
                Some(time) => self.time(time),
                None => return self.unknown(statement),
            },
            [b'%', ..] => self.end(|mover| Ending::of_csa(&statement[1..], mover), None)?,
            _ if Diagram::takes(statement) && self.playhead.is_some() => {
                let cause = "a position follows moves; '/' parts games";
                return Err(Error::new(Status::Syntax, cause));
            }
            _ if Diagram::takes(statement) => {
                self.diagram_end = self.place;
                self.diagram.add(statement)?;
            }
            _ if is_version(bytes) => {}
            _ => return self.unknown(statement),
        }
        self.has_content = true;
        Ok(())
    }

    /// Shogi Wars' statements are understood. Others are passed over, unless they may be moves.
    fn unknown(&mut self, statement: &str) -> Result<()> {
        let bytes = statement.as_bytes();
        if let Some((ending, winner)) = shogi_wars_ending(statement) {
            return self
                .end(|_| (ending, if ending == Ending::Other { statement } else { "" }), winner);
        }
        let unsigned_move = bytes.len() >= 6 && starts_with_move(&[b"+", &bytes[..6]].concat());
        if unsigned_move || has_move(statement) || MoveText::occurs_in(statement) {
            return Err(not_a_move(bytes));
        }
        if !matches!(bytes, [b'L', seconds @ ..] if milliseconds(seconds).is_some()) {
            let ply = self.record.node(self.node()).ply;
            self.record.warn(self.place, ply, format_args!("{} is not CSA", quote(statement)));
        }
        Ok(())
    }

    fn header(&mut self, text: &str) -> Result<()> {
        let (key, value) = text.split_once(':').unwrap_or((text, ""));
        let (key, value, headers) = (key.trim(), value.trim(), &mut self.record.headers);
        match key {
            "" | HANDICAP_KEY => {}
            keys::NOTE => headers.push(keys::to_kif(key), keys::unescape_note(value)?.trim())?,
            _ => headers.push(keys::to_kif(key), value)?,
        }
        Ok(())
    }

    fn comment(&mut self, text: &'a str) -> Result<()> {
        if let Some(line) = text.strip_prefix('*').or_else(|| aobazero_search(text).map(|_| text)) {
            self.note(line)?;
        } else if let Some(header) = text.strip_prefix('$').filter(|rest| rest.contains(':')) {
            // A date that CSA does not allow is written twice: tidied, and then as it was.
            if let Some((key, value)) = header.split_once(':')
                && let Some(tidy) = date::tidy(value).filter(|tidy| tidy != value)
                && self.record.headers.last() == Some((key, &tidy))
            {
                self.record.headers.pop();
            }
            self.header(header)?;
        } else if let Some(summary) = text.strip_prefix("summary:") {
            self.summary = Some(summary);
        } else {
            server::read(&mut self.record, text)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn note(&mut self, line: &str) -> Result<()> {
        Ok(self.record.notes_mut(self.node())?.add_comment_line(line)?)
    }

    #[inline(always)]
    fn time(&mut self, milliseconds: u32) {
        let id = self.node();
        if id != Record::ROOT && self.record.node(id).milliseconds().is_none() {
            self.record.set_time(id, Some(milliseconds));
        }
    }

    /// Settles the start position, once. The first move tells the turn if no line did.
    #[inline(always)]
    fn begin(&mut self, first_mover: Option<Color>) -> Result<(&mut Playhead, &mut Record)> {
        if self.playhead.is_none() {
            self.set_up(first_mover)?;
        }
        Ok((self.playhead.as_mut().ok_or(Status::Internal)?, &mut self.record))
    }

    fn set_up(&mut self, first_mover: Option<Color>) -> Result<()> {
        self.diagram.turn = self.diagram.turn.or(first_mover);
        let place = self.diagram_end;
        let start = self.diagram.finish().map_err(|error| place.mark(error))?;
        self.record.set_start(&start).map_err(|error| place.mark(error))?;
        if start.turn == Color::White && Handicap::of(&start).is_some() {
            self.record.headers.use_handicap_sides()?;
        }
        self.playhead = Some(Playhead::new(&self.record));
        Ok(())
    }

    #[inline(always)]
    fn play(&mut self, text: &[u8]) -> Result<()> {
        self.has_content = true;
        let (playhead, record) = self.begin(color_of_sign(text[0]))?;
        let position = playhead.board(record)?.position();
        let mv = csa_move::parse(text, position).or_else(|_| parse_again(text, position))?;
        playhead.play(record, mv, true).map(drop)
    }

    /// Of two endings in a row, the first counts.
    fn end<'w>(
        &mut self,
        read: impl FnOnce(Color) -> (Ending, &'w str),
        winner: Option<Color>,
    ) -> Result<()> {
        let (playhead, record) = self.begin(None)?;
        if !playhead.has_ended(record) {
            let mover = record.mover(playhead.next_ply(record));
            let (ending, word) = read(mover);
            let ending = winner.map_or(ending, |winner| ending.won_by(winner, mover));
            let id = playhead.end(record, ending, word)?;
            if let Some(winner) = winner.filter(|_| ending == Ending::Other) {
                record.node_mut(id).verdict = GameResult::won_by(winner);
            }
        }
        Ok(())
    }
}

/// The usual line: a move alone, or with its time.
#[inline(always)]
fn plain_move(line: &[u8]) -> Option<(&[u8], Option<u32>)> {
    match line.split_first_chunk()? {
        (mv @ [b'+' | b'-', b'0'..=b'9', _, _, _, _, b'A'..=b'Z'], []) => Some((mv, None)),
        (mv, [b',', b'T', seconds @ ..]) if starts_with_move(mv) => {
            Some((mv, Some(milliseconds(seconds)?)))
        }
        _ => None,
    }
}

/// Reads a move in lower case, or explains why it is none.
#[cold]
fn parse_again(text: &[u8], position: &Position) -> Result<Move> {
    if text.len() != 7 || !starts_with_move(text) {
        return Err(not_a_move(text));
    }
    csa_move::parse(&text.to_ascii_uppercase(), position).map_err(|status| {
        let error = match color_of_sign(text[0]) {
            Some(color) if color == position.turn => Error::from(status),
            _ => Error::new(Status::MoveMismatch, format!("it is {}'s turn", position.turn)),
        };
        error.context(String::from_utf8_lossy(text))
    })
}

fn not_a_move(text: &[u8]) -> Error {
    Error::new(Status::Syntax, format!("{} is not a CSA move", quote(text)))
}

/// `12` or `12.345` seconds.
#[inline(always)]
fn milliseconds(text: &[u8]) -> Option<u32> {
    let (mut seconds, mut rest) = (0u32, text);
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        seconds = seconds.checked_mul(10)?.checked_add(u32::from(digit - b'0'))?;
        rest = after;
    }
    let fraction = match rest {
        [] if !text.is_empty() => 0,
        [b'.', digits @ ..] if digits.iter().all(u8::is_ascii_digit) => digits
            .iter()
            .zip([100, 10, 1])
            .map(|(digit, unit)| u32::from(digit - b'0') * unit)
            .sum(),
        _ => return None,
    };
    seconds.checked_mul(1000)?.checked_add(fraction)
}

/// `SENTE_WIN_TORYO` or `DRAW_SENNICHI`, and the winner.
fn shogi_wars_ending(statement: &str) -> Option<(Ending, Option<Color>)> {
    let (winner, cause) = match statement.split_once("_WIN_") {
        Some(("SENTE", cause)) => (Color::Black, cause),
        Some(("GOTE", cause)) => (Color::White, cause),
        _ if statement == "DRAW_SENNICHI" => return Some((Ending::Repetition, None)),
        _ => return statement.starts_with("DRAW_").then_some((Ending::Draw, None)),
    };
    let ending = match cause {
        "TORYO" => Ending::Resign,
        "CHECKMATE" => Ending::Mate,
        "TIMEOUT" => Ending::Timeout,
        "ENTERINGKING" => Ending::Declaration,
        "OUTE_SENNICHI" => Ending::IllegalLoss,
        _ => Ending::Other,
    };
    Some((ending, Some(winner)))
}
