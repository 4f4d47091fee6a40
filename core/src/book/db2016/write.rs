//! Writing DB2016.

use std::path::Path;

use super::{NAME, VERSION};
use crate::book::layout::{Layout, Out};
use crate::book::{Entry, Losses};
use crate::support::{Result, Scratch};

pub struct Builder {
    text: Scratch,
    positions: u64,
}

impl Builder {
    pub fn new(folder: &Path) -> Result<Self> {
        Ok(Self { text: Scratch::new(folder)?, positions: 0 })
    }

    /// Every line gets the marker, so that none can be read as a move.
    fn comment(&mut self, comment: &str) -> Result<()> {
        let mut lines = comment.split('\n').filter(|_| !comment.is_empty());
        lines.try_for_each(|line| self.text.append(&[b"# ", line.as_bytes(), b"\n"]))
    }
}

impl Layout for Builder {
    fn fit(&self, entry: &mut Entry, losses: &mut Losses) {
        let mut lines = entry.comments().flat_map(str::lines);
        losses.add_if(lines.any(|line| line.trim_ascii() != line), Losses::COMMENTS);
    }

    fn push(&mut self, key: &[u8], entry: &Entry) -> Result<()> {
        self.positions += 1;
        let mut digits = itoa::Buffer::new();
        let move_number = digits.format(entry.move_number()).as_bytes();
        self.text.append(&[b"sfen ", key, b" ", move_number, b"\n"])?;
        self.comment(&entry.comment)?;
        for line in &entry.moves {
            self.text.append(&[format!("{} {}", line.mv, line.reply).as_bytes()])?;
            // ShogiHome reads a missing score or depth as NaN. YaneuraOu takes a missing count for 1,
            // but `none` for 0.
            let always = [line.score.plain().map(i128::from), line.depth.map(i128::from)];
            for number in always.into_iter().chain(line.count.map(|count| Some(count.into()))) {
                self.text
                    .append(&[b" ", number.map_or("none", |n| digits.format(n)).as_bytes()])?;
            }
            self.text.append(&[b"\n"])?;
            self.comment(&line.comment)?;
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, out: Out) -> Result<()> {
        out(format!("#{NAME} {VERSION}\n# NOE:{}\n", self.positions).as_bytes())?;
        self.text.replay(out)
    }
}
