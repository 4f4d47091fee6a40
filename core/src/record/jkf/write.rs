//! Writes JKF.

use std::fmt::{self, Write};

use super::too_deep;
use crate::notation::csa_move::kind_name;
use crate::notation::japanese::{Action, MoveText, PASS};
use crate::record::output::Output;
use crate::record::{Entry, Losses, MAX_JKF_DEPTH, NodeId, Record, presets};
use crate::support::Result;
use crate::support::fallible::TryPush;
use crate::types::{Color, Ending, GameResult, Handicap, Kind, Move32, Piece, Position, Square};

/// Refuses a record that could not be read back.
pub fn check_depth(record: &Record) -> Result<()> {
    let mut pending = vec![(Record::ROOT, 0)];
    while let Some((from, depth)) = pending.pop() {
        if depth > MAX_JKF_DEPTH {
            return Err(too_deep());
        }
        for fork in record.line(from).flat_map(|id| record.children(id).skip(1)) {
            pending.try_push((fork, depth + 1))?;
        }
    }
    Ok(())
}

pub fn write(record: &Record, out: &mut Output) -> fmt::Result {
    out.lose_if(record.start().move_number != 1, Losses::MOVE_NUMBER);
    out.write_str("{\"header\":{")?;
    for (index, (key, value)) in record.headers.iter().enumerate() {
        write!(out, "{}{}:{}", comma(index), Json("", key), Json("", value))?;
    }
    out.write_str("},\n\"initial\":")?;
    write_start(record.start(), out)?;
    out.write_str(",\n\"moves\":")?;
    write_tree(record, out)?;
    out.write_str("}\n")
}

fn comma(index: usize) -> &'static str {
    if index == 0 { "" } else { "," }
}

/// A JSON string of a plain start and any text.
struct Json<'a>(&'a str, &'a str);

impl fmt::Display for Json<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // In pieces, so that a long text needs no second copy.
        write!(f, "\"{}", self.0)?;
        let mut rest = self.1;
        while !rest.is_empty() {
            let piece;
            (piece, rest) = rest.split_at(rest.ceil_char_boundary(1024));
            let quoted = serde_json::to_string(piece).map_err(|_| fmt::Error)?;
            f.write_str(&quoted[1..quoted.len() - 1])?;
        }
        f.write_char('"')
    }
}

fn write_start(start: &Position, out: &mut Output) -> fmt::Result {
    if let Some(preset) = Handicap::of(start).filter(|&preset| presets::is_well_known(preset)) {
        return write!(out, r#"{{"preset":"{}"}}"#, presets::jkf_name(preset));
    }
    write!(out, r#"{{"preset":"OTHER","data":{{"color":{},"board":["#, start.turn as u8)?;
    for (file, pieces) in start.squares.pieces().chunks(9).enumerate() {
        write!(out, "{}[", comma(file))?;
        for (rank, &piece) in pieces.iter().enumerate() {
            write!(out, "{}{{", comma(rank))?;
            if piece != Piece::NONE {
                let (color, kind) = (piece.color() as u8, kind_name(piece.kind()));
                write!(out, r#""color":{color},"kind":"{kind}""#)?;
            }
            out.write_char('}')?;
        }
        out.write_char(']')?;
    }
    out.write_str(r#"],"hands":["#)?;
    for color in Color::ALL {
        write!(out, "{}{{", comma(color as usize))?;
        for (index, kind) in Kind::IN_HAND.into_iter().enumerate() {
            let (name, count) = (kind_name(kind), start.hands[color].count(kind));
            write!(out, r#"{}"{name}":{count}"#, comma(index))?;
        }
        out.write_char('}')?;
    }
    out.write_str("]}}")
}

/// The game as it stands before an entry.
#[derive(Clone, Copy)]
struct Game {
    position: Position,
    seconds_used: [u64; 2],
}

/// An entry whose forks are being written.
struct Fork {
    entry: NodeId,
    /// The first entry of the variation now open.
    variation: NodeId,
    before: Game,
    after: Game,
}

fn write_tree(record: &Record, out: &mut Output) -> fmt::Result {
    let mut forks = Vec::<Fork>::new();
    let mut game = Game { position: *record.start(), seconds_used: [0; 2] };
    let (mut id, mut opening) = (Record::ROOT, "[{");
    loop {
        out.write_str(opening)?;
        let before = game;
        write_members(record, id, &mut game, out)?;
        // The first entry of a variation is itself in a list of forks.
        let is_first = forks.last().is_some_and(|fork| fork.variation == id);
        if let Some(variation) = record.node(id).alternative().filter(|_| !is_first) {
            forks
                .try_push(Fork { entry: id, variation, before, after: game })
                .map_err(|_| fmt::Error)?;
            (id, game, opening) = (variation, before, ",\"forks\":[\n[{");
            continue;
        }
        (id, opening) = loop {
            if let Some(next) = record.node(id).next() {
                break (next, "},\n{");
            }
            out.write_str("}]")?;
            let Some(fork) = forks.last_mut() else { return Ok(()) };
            if let Some(variation) = record.node(fork.variation).alternative() {
                (fork.variation, game) = (variation, fork.before);
                break (variation, ",[{");
            }
            out.write_char(']')?;
            (id, game) = (fork.entry, fork.after);
            forks.pop();
        };
    }
}

fn write_members(record: &Record, id: NodeId, game: &mut Game, out: &mut Output) -> fmt::Result {
    let (node, notes, mover) = (record.node(id), record.notes(id), game.position.turn);
    out.lose_if(!notes.bookmarks().is_empty(), Losses::BOOKMARKS);
    out.lose_if(node.next().is_none() && node.verdict != GameResult::Undecided, Losses::ENDING);
    if let Entry::Ending(ending) = node.entry {
        // JKF's schema lists its words.
        let (known, word) = match (ending, notes.ending_word()) {
            (Ending::MaxMoves, _) => (Ending::Impasse, ""),
            (Ending::Other, word) if !matches!(word, "MATTA" | "ERROR") => (Ending::Interrupt, ""),
            both => both,
        };
        let (word, exact) = known.to_csa(word, mover);
        out.lose_if(!exact || known != ending, Losses::ENDING);
        write!(out, r#""special":"{word}""#)?;
    } else if let Some(mv) = node.played() {
        if node.is_pass() {
            // It has no pass, so an entry without a move says so in its first comment.
            write!(out, r#""comments":["{PASS}""#)?;
        } else {
            write_move(&game.position, mv, record.target(node.parent), out)?;
        }
        game.position.force(mv.narrow()).map_err(|_| fmt::Error)?;
    }
    if node.is_pass() {
        out.comments(notes.search(), notes, |out, lead, line| {
            write!(out, ",{}", Json(lead, line))
        })?;
        out.write_char(']')?;
    }
    if let Some(milliseconds) = node.milliseconds() {
        let now = out.whole_seconds(milliseconds);
        game.seconds_used[mover] += now;
        let total = game.seconds_used[mover];
        write!(out, r#","time":{{"now":{{"m":{},"s":{}}},"#, now / 60, now % 60)?;
        let (h, m, s) = (total / 3600, total / 60 % 60, total % 60);
        write!(out, r#""total":{{"h":{h},"m":{m},"s":{s}}}}}"#)?;
    }
    if node.is_pass() {
        return Ok(());
    }
    let opening = if id == Record::ROOT { "\"comments\":[" } else { ",\"comments\":[" };
    let mut opened = false;
    out.comments(notes.search(), notes, |out, lead, line| {
        let before = if std::mem::replace(&mut opened, true) { "," } else { opening };
        write!(out, "{before}{}", Json(lead, line))
    })?;
    out.write_str(if opened { "]" } else { "" })
}

fn write_move(
    position: &Position,
    mv: Move32,
    previous: Option<Square>,
    out: &mut Output,
) -> fmt::Result {
    let (text, mv) = (MoveText::ki2(position, mv, previous), mv.narrow());
    write!(out, r#""move":{{"color":{},"piece":"{}""#, position.turn as u8, kind_name(text.kind))?;
    let origin = (!mv.is_drop()).then(|| ("from", mv.from()));
    for (name, square) in origin.into_iter().chain([("to", mv.to())]) {
        write!(out, r#","{name}":{{"x":{},"y":{}}}"#, square.file(), square.rank())?;
    }
    if text.same {
        out.write_str(r#","same":true"#)?;
    }
    if let Some(Action::Promote | Action::Decline) = text.action {
        write!(out, r#","promote":{}"#, mv.is_promotion())?;
    }
    let captured = position.squares[mv.to()];
    if captured != Piece::NONE && captured.kind() != Kind::KING {
        write!(out, r#","capture":"{}""#, kind_name(captured.kind()))?;
    }
    let relative = [
        text.flank.map_or("", |flank| ["L", "C", "R"][flank as usize]),
        text.motion.map_or("", |motion| ["U", "M", "D"][motion as usize]),
        if text.action == Some(Action::Drop) { "H" } else { "" },
    ];
    if relative != [""; 3] {
        write!(out, r#","relative":"{}""#, relative.concat())?;
    }
    out.write_char('}')
}
