//! Writing DB2016.

use super::{NAME, VERSION};
use crate::book::Entry;
use crate::book::spool::{Layout, Out, Spool};
use crate::support::Result;
use crate::support::sorter::Workspace;

pub struct Builder<'a> {
    text: Spool<'a>,
    positions: u64,
}

impl<'a> Builder<'a> {
    pub fn new(workspace: &'a Workspace) -> Result<Self> {
        Ok(Self { text: Spool::new(workspace)?, positions: 0 })
    }

    /// Every line gets the marker, so that none can be read as a move.
    fn comment(&mut self, comment: &str) -> Result<()> {
        let mut lines = comment.split('\n').filter(|_| !comment.is_empty());
        lines.try_for_each(|line| self.text.append(&[b"# ", line.as_bytes(), b"\n"]))
    }
}

impl Layout for Builder<'_> {
    fn push(&mut self, key: &[u8], entry: &Entry) -> Result<()> {
        self.positions += 1;
        let mut digits = itoa::Buffer::new();
        self.text.append(&[
            b"sfen ",
            key,
            b" ",
            digits.format(entry.move_number()).as_bytes(),
            b"\n",
        ])?;
        self.comment(&entry.comment)?;
        for line in &entry.moves {
            self.text.append(&[format!("{} {}", line.mv, line.reply).as_bytes()])?;
            let numbers = [
                line.score.plain().map(i128::from),
                line.depth.map(i128::from),
                line.count.map(i128::from),
            ];
            // Absent fields at the end are left out: YaneuraOu takes a missing count for 1, but `none` for 0.
            let written = numbers.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
            for number in &numbers[..written] {
                self.text
                    .append(&[b" ", number.map_or("none", |n| digits.format(n)).as_bytes()])?;
            }
            self.text.append(&[b"\n"])?;
            self.comment(&line.comment)?;
        }
        Ok(())
    }

    fn finish(mut self, out: Out) -> Result<()> {
        out(format!("#{NAME} {VERSION}\n# NOE:{}\n", self.positions).as_bytes())?;
        self.text.replay(out)
    }
}
