//! What a format cannot hold of the entries that it is given.

use super::{BookMove, Bound, Entry, Format, Score};
use crate::types::Move;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Losses: u32 {
        const REPLIES = 1;
        const COUNTS = 2;
        const COMMENTS = 4;
        const MOVE_NUMBERS = 8;
        const SCORE_KINDS = 16;
        const RANGE = 32;
        const ABSENCE = 64;
        const SPECIAL_MOVES = 128;
        const METADATA = 256;
        const REPEATS = 512;
    }
}

impl Losses {
    /// In the order of the bits. Merging repeats is no limit of a format.
    const NAMES: [&str; 9] = [
        "replies",
        "counts",
        "comments",
        "move numbers",
        "mate scores and bounds (written as plain scores)",
        "scores and depths beyond 16 bits (clamped)",
        "absent scores and depths (written as 0)",
        "none, resign and win as moves",
        "the title, description and depth kind",
    ];

    /// Sentences for the user.
    pub fn notes(self, format: Format) -> impl Iterator<Item = String> {
        let mut names = Self::NAMES;
        if format == Format::Db2016 {
            names[Self::COMMENTS.bits().ilog2() as usize] = "blanks around the lines of comments";
        }
        let lost: Vec<_> =
            (self - Self::REPEATS).iter().map(|loss| names[loss.bits().ilog2() as usize]).collect();
        let lost = (!lost.is_empty()).then(|| format!("{format} cannot hold: {}", lost.join("; ")));
        let merged = "repeated positions and moves are merged, under the lowest move number";
        lost.into_iter().chain(self.contains(Self::REPEATS).then(|| merged.into()))
    }

    pub(super) fn add_if(&mut self, condition: bool, loss: Self) {
        if condition {
            *self |= loss;
        }
    }

    /// Takes out of `entry` what `format` cannot hold.
    pub(super) fn fit(&mut self, entry: &mut Entry, format: Format) {
        if format != Format::Db2016 {
            let before = entry.moves.len();
            entry.moves.retain(|line| !line.mv.is_special());
            self.add_if(entry.moves.len() < before, Self::SPECIAL_MOVES);
        }
        let keeps_number = match format {
            Format::Db2016 => true,
            Format::Ybb => entry.move_number() <= u16::MAX.into(),
            Format::Native => false,
        };
        self.add_if(entry.is_numbered && !keeps_number, Self::MOVE_NUMBERS);
        entry.is_numbered &= keeps_number;
        self.fit_comment(&entry.comment, format);
        entry.moves.iter_mut().for_each(|line| self.fit_move(line, format));
    }

    fn fit_comment(&mut self, comment: &str, format: Format) {
        let is_lost = match format {
            Format::Db2016 => comment.lines().any(|line| line.trim_ascii() != line),
            Format::Ybb => !comment.is_empty(),
            Format::Native => false,
        };
        self.add_if(is_lost, Self::COMMENTS);
    }

    fn fit_move(&mut self, line: &mut BookMove, format: Format) {
        self.fit_comment(&line.comment, format);
        if format != Format::Db2016 {
            self.add_if(line.reply != Move::NONE, Self::REPLIES);
            self.add_if(line.count.is_some(), Self::COUNTS);
        }
        if format != Format::Native {
            let is_plain =
                matches!(line.score, Score::Unknown | Score::Centipawns(_, Bound::Exact));
            self.add_if(!is_plain, Self::SCORE_KINDS);
        }
        if format == Format::Ybb {
            self.add_if(line.score == Score::Unknown, Self::ABSENCE);
            let score = line.score.plain().unwrap_or(0);
            let depth = line.depth.map(|depth| depth.min(u16::MAX.into()));
            self.add_if(i16::try_from(score).is_err() || depth != line.depth, Self::RANGE);
            // Not to -32768 for a huge loss: YaneuraOu takes that for "unknown".
            let score =
                i16::try_from(score).map_or(score.signum() * i32::from(i16::MAX), i32::from);
            (line.score, line.depth) = (Score::exact(score), depth);
        }
    }
}
