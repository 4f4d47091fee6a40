//! `show` of records.

use std::fmt::Write;

use rsshogi_core::notation::japanese::{MARKS, MoveText, PASS};
use rsshogi_core::notation::svg::Picture;
use rsshogi_core::notation::{bod, sfen};
use rsshogi_core::record::{Entry, NodeId, Record};
use rsshogi_core::support::{Error, Result, Status};
use rsshogi_core::types::{Color, GameResult};

use super::source::{EncodingOption, Source};
use crate::{Excerpt, Outcome, counted, has_only, print_line, printable};

#[derive(clap::Args)]
#[group(id = "record")]
#[command(next_help_heading = "Game records")]
pub struct Options {
    /// Show the position after this many moves of the main line [default: all of them]
    #[arg(long, value_name = "N")]
    ply: Option<u32>,
    /// Print one game's position as an SVG picture
    #[arg(long)]
    svg: bool,
    /// Put White at the bottom of the picture
    #[arg(long, requires = "svg")]
    flip: bool,
    #[command(flatten)]
    encoding: EncodingOption,
}

impl Options {
    /// Whether one that only records have was given.
    pub fn are_used(&self) -> bool {
        self.ply.is_some() || self.svg
    }
}

pub fn run(excerpt: &Excerpt, options: &Options) -> Outcome {
    let count = if options.svg { 1 } else { excerpt.count };
    let mut seen = 0;
    // `None` stops the reading once enough has been shown.
    let outcome = Source::open(&excerpt.file, &options.encoding)?.each(|origin, game| {
        seen += 1;
        let Some(shown) = u64::checked_sub(seen, excerpt.start) else { return Ok(()) };
        if shown >= count {
            return Err(None);
        }
        let text = game.and_then(|record| render(&record, options)).map_err(|e| origin.name(e))?;
        Ok(print_line(format_args!("{}{}", if shown > 0 { "\n" } else { "" }, text.trim_end()))?)
    });
    match outcome {
        Err(Some(error)) => Err(error.into()),
        _ if seen < excerpt.start => Err(has_only(excerpt.file.display(), seen, "game")),
        _ => Ok(()),
    }
}

fn render(record: &Record, options: &Options) -> Result<String> {
    let plies = record.main_moves().count() as u32;
    let ply = options.ply.unwrap_or(plies);
    let Some(id) = record.main_node(ply) else {
        let cause =
            format!("there is no ply {ply}: the game has {}", counted(plies.into(), "move"));
        return Err(Error::new(Status::NotFound, cause));
    };
    if !options.svg {
        return describe(record, id, plies);
    }
    let (position, last_move) = (&record.position(id)?, record.last_move(id));
    let (names, viewer) = (record.headers.players(), Color::white_if(options.flip));
    Ok(Picture { position, last_move, names, viewer }.to_string())
}

fn describe(record: &Record, id: NodeId, plies: u32) -> Result<String> {
    let (node, position) = (record.node(id), record.position(id)?);
    let mut text = String::new();
    for (key, value) in record.headers.iter().filter(|(_, value)| !value.is_empty()) {
        let _ = writeln!(text, "{}：{}", printable(key), printable(value));
    }
    let _ = write!(
        text,
        "{}sfen {}\nply {} of {plies}",
        bod::write(&position),
        sfen::write(&position),
        node.ply
    );
    if let Some(mv) = node.played() {
        let previous = record.last_move(node.parent).playable().ok().map(|mv| mv.to());
        let japanese = match node.is_pass() {
            true => format!("{}{PASS}", MARKS[!position.turn]),
            false => MoveText::ki2(&record.position(node.parent)?, mv, previous).to_string(),
        };
        let _ = write!(text, ": {japanese} ({})", mv.narrow());
    }
    if let Entry::Foul(_, rule) = node.entry {
        let _ = write!(text, ", illegal: {rule}");
    }
    if let Some(evaluation) = record.notes(id).evaluation() {
        let _ = write!(text, ", score {} for Black", evaluation.score());
    }
    let earlier = record.line(Record::ROOT).take(node.ply as usize).map(|id| record.node(id));
    for foul in earlier {
        if let Entry::Foul(mv, rule) = foul.entry {
            let _ = write!(text, "\nafter a foul at ply {}, {}: {rule}", foul.ply, mv.narrow());
        }
    }
    for line in record.notes(id).comment_lines() {
        let _ = write!(text, "\n*{}", printable(line));
    }
    if node.ply == plies {
        let ending = match record.node(record.line_end(id)).entry {
            Entry::Ending(ending) => ending.to_string(),
            _ => "none".into(),
        };
        let result = match record.result(id) {
            GameResult::BlackWon => "Black won",
            GameResult::WhiteWon => "White won",
            GameResult::Draw => "a draw",
            GameResult::Undecided => "no result",
        };
        let _ = write!(text, "\nending: {ending}; {result}");
    }
    Ok(text)
}
