//! A position as an SVG picture, in the style of a printed diagram.

use std::fmt::{self, Display, Write};

use super::japanese::{NUMERALS, glyph, hand_text};
use super::western;
use crate::types::{Color, Move, Position, Square};

const CELL: i32 = 40;
const BOARD: i32 = 9 * CELL;
const LEFT: i32 = 60;
const TOP: i32 = 56;
const WIDTH: i32 = LEFT + BOARD + 76;
const HEIGHT: i32 = TOP + BOARD + 40;
const CAPTION_HEIGHT: i32 = 28;
/// The most characters of a name or a caption that fit.
const NAME_LENGTH: usize = 28;
const FONTS: &str = "'Noto Serif CJK JP','Yu Mincho','Hiragino Mincho ProN',IPAMincho,serif";

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub position: &'a Position,
    /// Marked on the board, unless it is a special value.
    pub last_move: Move,
    /// Black's and White's. May be empty.
    pub names: [&'a str; 2],
    /// The side at the bottom.
    pub viewer: Color,
    /// Letters for the pieces and the ranks.
    pub western: bool,
    /// A line under the picture. May be empty.
    pub caption: &'a str,
}

impl<'a> Picture<'a> {
    /// In Japanese, with no names and no caption.
    pub fn new(position: &'a Position, last_move: Move, viewer: Color) -> Self {
        Self { position, last_move, names: [""; 2], viewer, western: false, caption: "" }
    }

    /// The top left corner of a square.
    fn corner(&self, square: Square) -> (i32, i32) {
        let seen = square.seen_by(self.viewer);
        (LEFT + CELL * (9 - i32::from(seen.file())), TOP + CELL * (i32::from(seen.rank()) - 1))
    }

    fn board(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = format_args!(r#"x="{LEFT}" y="{TOP}" width="{BOARD}" height="{BOARD}""#);
        writeln!(f, r##"<rect {size} fill="#f6dfa8"/>"##)?;
        let mv = self.last_move;
        if !mv.is_special() {
            let origin = (!mv.is_drop()).then(|| (mv.from(), "from", "#efc987"));
            for (square, end, fill) in origin.into_iter().chain([(mv.to(), "to", "#f29b61")]) {
                let (x, y) = self.corner(square);
                let place = format_args!(r#"x="{x}" y="{y}" width="{CELL}" height="{CELL}""#);
                writeln!(f, r#"<rect class="last-{end}" {place} fill="{fill}"/>"#)?;
            }
        }
        f.write_str(r#"<path stroke="black" d=""#)?;
        for step in (1..9).map(|line| line * CELL) {
            write!(f, "M{} {TOP}v{BOARD}M{LEFT} {}h{BOARD}", LEFT + step, TOP + step)?;
        }
        writeln!(f, "\"/>\n<rect {size} fill=\"none\" stroke=\"black\" stroke-width=\"2\"/>")?;
        for (x, y) in [(3, 3), (3, 6), (6, 3), (6, 6)] {
            writeln!(f, r#"<circle cx="{}" cy="{}" r="3"/>"#, LEFT + x * CELL, TOP + y * CELL)?;
        }
        for square in (1..=9).filter_map(|line| Square::new(line, line)) {
            let ((x, y), line) = (self.corner(square), square.file());
            text(f, (x + CELL / 2, TOP - 7), 13, line)?;
            let rank = if self.western {
                char::from(b'a' + line - 1)
            } else {
                NUMERALS[usize::from(line)]
            };
            text(f, (LEFT + BOARD + 12, y + CELL / 2 + 5), 13, rank)?;
        }
        Ok(())
    }

    fn pieces(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for square in Square::all().filter(|&square| !self.position.squares[square].is_none()) {
            let (piece, (x, y)) = (self.position.squares[square], self.corner(square));
            let (x, y) = (x + CELL / 2, y + CELL / 2);
            let angle = if piece.color() == self.viewer { 0 } else { 180 };
            let fill = if piece.kind().is_promoted() { "#b3120c" } else { "black" };
            let place = format_args!(r#"transform="translate({x} {y}) rotate({angle})" y="11""#);
            if self.western {
                // A letter alone, such as N or S, does not show which way it faces.
                let turned = format_args!(r#"transform="translate({x} {y}) rotate({angle})""#);
                let outline = r##"d="M0-18l12 5 4 30h-32l4-30z" fill="#fff6dc" stroke="black""##;
                writeln!(f, "<path {turned} {outline}/>")?;
                let name = western::letters(piece.kind());
                writeln!(f, r#"<text {place} font-size="19" fill="{fill}">{name}</text>"#)?;
                continue;
            }
            let glyph = glyph(piece.kind());
            writeln!(f, r#"<text {place} font-size="30" fill="{fill}">{glyph}</text>"#)?;
        }
        Ok(())
    }

    /// A column beside the board, on its owner's right and facing as the owner's pieces do.
    fn hand(&self, f: &mut fmt::Formatter, color: Color) -> fmt::Result {
        let hand = self.position.hands[color];
        let column = match self.western {
            true => western::held(hand),
            false => hand_text(hand, "").chars().map(String::from).collect(),
        };
        let (x, y, angle) =
            if color == self.viewer { (LEFT + BOARD + 48, TOP, 0) } else { (30, TOP + BOARD, 180) };
        writeln!(f, r#"<g class="hand" transform="translate({x} {y}) rotate({angle})">"#)?;
        side_mark(f, (0, 0), color)?;
        let step = ((BOARD - 28) / column.len().max(1) as i32).min(25);
        for (row, item) in (1..).zip(column) {
            text(f, (0, 24 + row * step), if self.western { 18 } else { step - 1 }, item)?;
        }
        f.write_str("</g>\n")
    }

    fn name(&self, f: &mut fmt::Formatter, color: Color) -> fmt::Result {
        let y = if color == self.viewer { TOP + BOARD + 10 } else { 8 };
        side_mark(f, (LEFT + 9, y), color)?;
        let start = format_args!(r#"y="{}" font-size="13""#, y + 15);
        write!(f, r#"<text x="{}" {start} text-anchor="start">"#, LEFT + 24)?;
        close_with(f, self.names[color])?;
        if color == self.position.turn {
            let (shift, words) = if self.western { (30, "to move") } else { (20, "手番") };
            text(f, (LEFT - shift, y + 15), 13, words)?;
        }
        Ok(())
    }
}

/// Ends a `text` element with a user's text.
fn close_with(f: &mut fmt::Formatter, text: &str) -> fmt::Result {
    let mut rest = text.chars();
    for character in rest.by_ref().take(NAME_LENGTH) {
        match character {
            '<' => f.write_str("&lt;")?,
            '>' => f.write_str("&gt;")?,
            '&' => f.write_str("&amp;")?,
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(' ')?,
            _ => f.write_char(character)?,
        }
    }
    f.write_str(if rest.next().is_some() { "…</text>\n" } else { "</text>\n" })
}

fn text(f: &mut fmt::Formatter, (x, y): (i32, i32), size: i32, text: impl Display) -> fmt::Result {
    writeln!(f, r#"<text x="{x}" y="{y}" font-size="{size}">{text}</text>"#)
}

/// ☗ or ☖, drawn, since many fonts lack them.
fn side_mark(f: &mut fmt::Formatter, (x, y): (i32, i32), color: Color) -> fmt::Result {
    let fill = ["black", "white"][color];
    writeln!(f, r#"<path d="M{x} {y}l6 4 3 16h-18l3-16z" fill="{fill}" stroke="black"/>"#)
}

impl Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let height = HEIGHT + if self.caption.is_empty() { 0 } else { CAPTION_HEIGHT };
        let size = format_args!(r#"width="{WIDTH}" height="{height}""#);
        write!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {WIDTH} {height}""#
        )?;
        let language = if self.western { "en" } else { "ja" };
        writeln!(f, r#" xml:lang="{language}" font-family="{FONTS}" text-anchor="middle">"#)?;
        writeln!(f, r#"<rect {size} fill="white"/>"#)?;
        self.board(f)?;
        self.pieces(f)?;
        for color in Color::ALL {
            self.hand(f, color)?;
            self.name(f, color)?;
        }
        if !self.caption.is_empty() {
            let (x, y) = (LEFT + BOARD / 2, HEIGHT + 15);
            write!(f, r#"<text class="caption" x="{x}" y="{y}" font-size="16">"#)?;
            close_with(f, self.caption)?;
        }
        f.write_str("</svg>\n")
    }
}
