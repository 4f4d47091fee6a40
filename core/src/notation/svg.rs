//! A position as an SVG picture, in the style of a printed diagram.

use std::fmt::{self, Display, Write};

use super::japanese::{NUMERALS, glyph, hand_text};
use crate::types::{Color, Move, Position, Square};

const CELL: i32 = 40;
const BOARD: i32 = 9 * CELL;
const LEFT: i32 = 60;
const TOP: i32 = 56;
const WIDTH: i32 = LEFT + BOARD + 76;
const HEIGHT: i32 = TOP + BOARD + 40;
/// The most characters of a name that fit beside the board.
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
}

impl Picture<'_> {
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
            text(f, (LEFT + BOARD + 12, y + CELL / 2 + 5), 13, NUMERALS[usize::from(line)])?;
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
            let glyph = glyph(piece.kind());
            writeln!(f, r#"<text {place} font-size="30" fill="{fill}">{glyph}</text>"#)?;
        }
        Ok(())
    }

    /// A column beside the board, on its owner's right and facing as the owner's pieces do.
    fn hand(&self, f: &mut fmt::Formatter, color: Color) -> fmt::Result {
        let column = hand_text(self.position.hands[color], "");
        let (x, y, angle) =
            if color == self.viewer { (LEFT + BOARD + 48, TOP, 0) } else { (30, TOP + BOARD, 180) };
        writeln!(f, r#"<g class="hand" transform="translate({x} {y}) rotate({angle})">"#)?;
        side_mark(f, (0, 0), color)?;
        let step = ((BOARD - 28) / column.chars().count() as i32).min(25);
        for (row, character) in (1..).zip(column.chars()) {
            text(f, (0, 24 + row * step), step - 1, character)?;
        }
        f.write_str("</g>\n")
    }

    fn caption(&self, f: &mut fmt::Formatter, color: Color) -> fmt::Result {
        let y = if color == self.viewer { TOP + BOARD + 10 } else { 8 };
        side_mark(f, (LEFT + 9, y), color)?;
        let start = format_args!(r#"y="{}" font-size="13""#, y + 15);
        write!(f, r#"<text x="{}" {start} text-anchor="start">"#, LEFT + 24)?;
        let mut name = self.names[color].chars();
        for character in name.by_ref().take(NAME_LENGTH) {
            match character {
                '<' => f.write_str("&lt;")?,
                '>' => f.write_str("&gt;")?,
                '&' => f.write_str("&amp;")?,
                // XML has no way to write these.
                '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(' ')?,
                _ => f.write_char(character)?,
            }
        }
        f.write_str(if name.next().is_some() { "…</text>\n" } else { "</text>\n" })?;
        if color == self.position.turn {
            text(f, (LEFT - 20, y + 15), 13, "手番")?;
        }
        Ok(())
    }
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
        let size = format_args!(r#"width="{WIDTH}" height="{HEIGHT}""#);
        write!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {WIDTH} {HEIGHT}""#
        )?;
        writeln!(f, r#" xml:lang="ja" font-family="{FONTS}" text-anchor="middle">"#)?;
        writeln!(f, r#"<rect {size} fill="white"/>"#)?;
        self.board(f)?;
        self.pieces(f)?;
        for color in Color::ALL {
            self.hand(f, color)?;
            self.caption(f, color)?;
        }
        f.write_str("</svg>\n")
    }
}
