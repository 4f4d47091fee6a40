//! Text from files and their names must not steer a terminal, or pass for a line of ours.

use std::fmt::{self, Display, Write};

/// Shows a text with its control characters as `\n`, `\u{1b}` and the like.
pub struct Escaped<T> {
    text: T,
    kept: &'static [char],
}

impl<T: Display> Escaped<T> {
    pub fn line(text: T) -> Self {
        Self { text, kept: &[] }
    }

    /// Keeps line feeds and tabs.
    pub fn lines(text: T) -> Self {
        Self { text, kept: &['\n', '\t'] }
    }
}

/// Besides the controls, Unicode's line breaks and what reverses the direction of the text.
fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

struct Filter<'a, 'b>(&'a mut fmt::Formatter<'b>, &'static [char]);

impl Write for Filter<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let (Self(out, kept), mut done) = (self, 0);
        for (at, found) in text.match_indices(|c| steers(c) && !kept.contains(&c)) {
            write!(out, "{}{}", &text[done..at], found.escape_default())?;
            done = at + found.len();
        }
        out.write_str(&text[done..])
    }
}

impl<T: Display> Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(Filter(f, self.kept), "{}", self.text)
    }
}
