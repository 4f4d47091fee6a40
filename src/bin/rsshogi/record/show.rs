//! `show` of records.

use std::fmt::Write;

use rsshogi_core::notation::{bod, sfen, western};
use rsshogi_core::record::{Drawing, Editor, Entry, NodeId, Notation, Record};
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
    /// Write the move under the picture
    #[arg(long, requires = "svg")]
    caption: bool,
    /// Use letters for the pieces, and Western notation such as P-7f
    #[arg(long)]
    western: bool,
    #[command(flatten)]
    encoding: EncodingOption,
}

impl Options {
    /// Whether one that only records have was given.
    pub fn are_used(&self) -> bool {
        self.ply.is_some() || self.svg || self.western
    }
}

pub fn run(excerpt: &Excerpt, options: &Options) -> Outcome {
    let count = if options.svg { 1 } else { excerpt.count };
    let mut seen = 0;
    // `None` stops the reading once enough has been shown.
    let outcome = Source::open(&[&excerpt.file], &options.encoding)?.each(|origin, game| {
        seen += 1;
        let Some(shown) = u64::checked_sub(seen, excerpt.start) else { return Ok(()) };
        if shown >= count {
            return Err(None);
        }
        let text =
            game.and_then(|record| render(&record.into(), options)).map_err(|e| origin.name(e))?;
        Ok(print_line(format_args!("{}{}", if shown > 0 { "\n" } else { "" }, text.trim_end()))?)
    });
    match outcome {
        Err(Some(error)) => Err(error.into()),
        _ if seen < excerpt.start => Err(has_only(excerpt.file.display(), seen, "game")),
        _ => Ok(()),
    }
}

fn render(editor: &Editor, options: &Options) -> Result<String> {
    let record = &editor.record;
    let plies = record.main_moves().count() as u32;
    let ply = options.ply.unwrap_or(plies);
    let Some(id) = record.main_node(ply) else {
        let cause =
            format!("there is no ply {ply}: the game has {}", counted(plies.into(), "move"));
        return Err(Error::new(Status::NotFound, cause));
    };
    if !options.svg {
        return describe(editor, id, plies, options.western);
    }
    let &Options { flip, western, caption, .. } = options;
    Ok(editor.draw(id, Drawing { viewer: Color::white_if(flip), western, caption })?)
}

fn describe(editor: &Editor, id: NodeId, plies: u32, western: bool) -> Result<String> {
    let record = &editor.record;
    let (node, position) = (record.node(id), editor.position(id)?);
    let mut text = String::new();
    for (key, value) in record.headers.iter().filter(|(_, value)| !value.is_empty()) {
        let _ = writeln!(text, "{}：{}", printable(key), printable(value));
    }
    let _ = write!(
        text,
        "{}sfen {}\nply {} of {plies}",
        if western { western::Diagram(&position).to_string() } else { bod::write(&position) },
        sfen::write(&position),
        node.ply
    );
    if let Some(mv) = node.played() {
        let notation = if western { Notation::Western } else { Notation::Ki2 };
        let _ = write!(text, ": {} ({})", editor.text(id, notation)?, mv.narrow());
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
