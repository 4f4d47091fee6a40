//! JSON Lines: a position or a game on each line, with every field of its source.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::jsonl_end::End;
use super::{Description, Fields, Layout};
use crate::notation::{sfen, usi_move};
use crate::support::text::{quote, without_bom};
use crate::support::wire::Put;
use crate::support::{Error, Result, Status};
use crate::training::Unpacked;
use crate::training::game::{Candidate, Game, Ply, Targets, at_ply};
use crate::types::{GameResult, Move};

pub(super) static DESCRIPTION: Description = Description {
    name: "JSON Lines",
    extensions: &["jsonl", "ndjson"],
    layout: Layout::JsonLines,
    holds: Fields::all(),
    is_first_position: None,
};

const RESULTS: [&str; 4] = ["draw", "black", "white", "undecided"];

/// A game if it has `plies`.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    sfen: String,
    #[serde(rename = "move", default, skip_serializing_if = "is_default")]
    best: Option<UsiMove>,
    #[serde(default, skip_serializing_if = "is_default")]
    score: Option<i16>,
    result: String,
    #[serde(default, skip_serializing_if = "is_default")]
    flags: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    padding: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    end: End,
    #[serde(default, skip_serializing_if = "is_default")]
    opponent: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    stem_score: i16,
    /// In hexadecimal.
    #[serde(default, skip_serializing_if = "is_default")]
    metadata: String,
    #[serde(default, skip_serializing_if = "is_default")]
    king_rule: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    plies: Option<Vec<PlyObject>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlyObject {
    #[serde(rename = "move")]
    mv: UsiMove,
    score: i32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    targets: Option<Targets>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    candidates: Vec<CandidateObject>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CandidateObject {
    #[serde(rename = "move")]
    mv: UsiMove,
    visits: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    prior: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    raw_prior: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    lower: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    upper: u8,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "String")]
struct UsiMove(Move);

impl Serialize for UsiMove {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl TryFrom<String> for UsiMove {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mv = usi_move::parse(text.trim().as_bytes());
        mv.map(Self).map_err(|_| format!("{} is not a USI move", quote(&text)))
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn syntax(message: impl fmt::Display) -> Error {
    Error::new(Status::Syntax, message)
}

pub enum Content {
    Blank,
    Position(Unpacked),
    /// It is in the `game` passed to [`read`].
    Game,
}

pub fn read(bytes: &[u8], game: &mut Game) -> Result<Content> {
    let bytes = without_bom(bytes).trim_ascii_end();
    if bytes.is_empty() {
        return Ok(Content::Blank);
    }
    let text = str::from_utf8(bytes)
        .map_err(|_| Error::new(Status::Encoding, "not UTF-8, which JSON Lines must be"))?;
    // serde_json sees one line at a time, so its own line number would mislead.
    let line: Line = serde_json::from_str(text).map_err(|cause| {
        let kind = if cause.is_data() { "" } else { "not one JSON object: " };
        syntax(format!("{kind}{cause}").replace(" at line 1 column", " at column"))
    })?;
    let position = sfen::parse(line.sfen.as_bytes()).map_err(|error| error.context("sfen"))?;
    let result =
        RESULTS.iter().position(|name| name.eq_ignore_ascii_case(line.result.trim())).ok_or_else(
            || syntax(format_args!("result {} is not one of {RESULTS:?}", quote(&line.result))),
        )?;
    let result = GameResult::try_from(result as i32)?;

    let has_game_fields = !is_default(&(line.end, line.opponent, line.stem_score, line.king_rule))
        || !line.metadata.is_empty();
    match (line.plies, line.best, line.score) {
        (None, Some(UsiMove(best)), Some(score)) if !has_game_fields => {
            let numbered = line
                .sfen
                .split_whitespace()
                .next_back()
                .is_some_and(|last| last.parse::<u32>().is_ok_and(|number| number > 0));
            Ok(Content::Position(Unpacked {
                position,
                numbered,
                best,
                score,
                result,
                flags: line.flags,
                padding: line.padding,
            }))
        }
        (Some(plies), None, None) if line.flags == 0 && line.padding == 0 => {
            game.reset(position, result);
            (game.opponent, game.stem_score) = (line.opponent, line.stem_score);
            game.king_rule = line.king_rule;
            game.set_metadata(&parse_hex(&line.metadata)?)?;
            for (index, ply) in plies.into_iter().enumerate() {
                read_ply(ply, game).map_err(at_ply(index))?;
            }
            line.end.give_to(game).map(|()| Content::Game)
        }
        _ => Err(syntax("a line has either `move` and `score`, or `plies` and a game's fields")),
    }
}

fn read_ply(ply: PlyObject, game: &mut Game) -> Result<()> {
    let targets = ply.targets.unwrap_or_default();
    game.push_ply(Ply { targets, ..Ply::new(ply.mv.0, ply.score) })?;
    ply.candidates.into_iter().try_for_each(|object| {
        let CandidateObject { mv, visits, prior, raw_prior, lower, upper } = object;
        game.push_candidate(Candidate {
            mv: mv.0.playable()?,
            visits,
            prior,
            raw_prior,
            lower,
            upper,
        })
    })
}

fn parse_hex(text: &str) -> Result<Vec<u8>> {
    let digit = |byte: u8| char::from(byte).to_digit(16);
    let pair = |pair: &[u8]| Some((digit(pair[0])? << 4 | digit(*pair.get(1)?)?) as u8);
    let bytes: Option<_> = text.as_bytes().chunks(2).map(pair).collect();
    bytes.ok_or_else(|| syntax("the metadata is not pairs of hexadecimal digits"))
}

/// The SFEN of a record, with no move number if the record has none.
pub fn sfen_of(unpacked: &Unpacked) -> String {
    let text = sfen::write(&unpacked.position);
    if unpacked.numbered { text.as_str() } else { text.without_number() }.to_owned()
}

pub fn write_position(unpacked: &Unpacked, out: &mut Vec<u8>) -> Result<()> {
    let line = Line {
        sfen: sfen_of(unpacked),
        best: Some(UsiMove(unpacked.best)),
        score: Some(unpacked.score),
        result: RESULTS[unpacked.result as usize].to_owned(),
        flags: unpacked.flags,
        padding: unpacked.padding,
        ..Line::default()
    };
    write_line(&line, out)
}

pub fn write_game(game: &Game, out: &mut Vec<u8>) -> Result<()> {
    let (mut plies, has_targets) = (Vec::new(), game.fields().contains(Fields::TARGETS));
    game.each_ply(|ply, candidates| {
        let object = |&Candidate { mv, visits, prior, raw_prior, lower, upper }| CandidateObject {
            mv: UsiMove(mv),
            visits,
            prior,
            raw_prior,
            lower,
            upper,
        };
        plies.push(PlyObject {
            mv: UsiMove(ply.mv),
            score: ply.score,
            targets: Some(ply.targets).filter(|targets| has_targets || !is_default(targets)),
            candidates: candidates.iter().map(object).collect(),
        });
        Ok(())
    })?;
    let mut metadata = String::new();
    game.metadata
        .iter()
        .try_for_each(|byte| write!(metadata, "{byte:02x}"))
        .or(Err(Status::Internal))?;
    let line = Line {
        sfen: sfen::write(&game.start).as_str().to_owned(),
        result: RESULTS[game.result as usize].to_owned(),
        end: End::of(game),
        opponent: game.opponent,
        stem_score: game.stem_score,
        metadata,
        king_rule: game.king_rule,
        plies: Some(plies),
        ..Line::default()
    };
    write_line(&line, out)
}

fn write_line(line: &Line, out: &mut Vec<u8>) -> Result<()> {
    serde_json::to_writer(&mut *out, line).or(Err(Status::Internal))?;
    Ok(out.put(b"\n")?)
}
