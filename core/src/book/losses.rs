//! What a format cannot hold of the entries that it is given.

use super::format::Description;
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
        const SCORES = 1024;
        const DEPTHS = 2048;
        const ANNOTATIONS = 4096;
    }
}

impl Losses {
    /// In the order of the bits. Merging repeats is no limit of a format.
    const NAMES: [&str; 13] = [
        "replies",
        "counts",
        "comments",
        "move numbers",
        "mate scores and bounds (written as plain scores)",
        "scores and depths beyond 16 bits (clamped)",
        "absent scores and depths (written as 0)",
        "none, resign and win as moves",
        "the title, author, description or depth kind",
        "",
        "scores",
        "depths",
        "marks, game counts and analyses",
    ];

    /// Sentences for the user.
    pub fn notes(self, format: Format) -> impl Iterator<Item = String> {
        let mut names = Self::NAMES;
        let own: &[_] = match format {
            Format::Db2016 => &[(Self::COMMENTS, "blanks around the lines of comments")],
            Format::Ybb | Format::Native => &[],
            Format::Sbk => &[
                (Self::COMMENTS, "comments on moves"),
                (Self::RANGE, "counts beyond 31 bits (scaled down)"),
                (Self::ABSENCE, "absent counts (written as 1)"),
            ],
            Format::Apery => &[
                (Self::RANGE, "counts beyond 16 bits (scaled down)"),
                (Self::ABSENCE, "absent scores and counts (written as 0 and 1)"),
            ],
        };
        own.iter().for_each(|(loss, name)| names[loss.bits().ilog2() as usize] = name);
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

    /// Notes what `format` has no place for, and takes out of `entry` what it must not be given.
    pub(super) fn fit(&mut self, entry: &mut Entry, format: &Description) {
        let keeps_number = entry.move_number() <= format.max_move_number;
        self.add_if(entry.is_numbered && !keeps_number, Self::MOVE_NUMBERS);
        entry.is_numbered &= keeps_number;
        let mut held = Self::empty();
        held.add_if(entry.moves.iter().any(|line| line.mv.is_special()), Self::SPECIAL_MOVES);
        if format.lacks.contains(Self::SPECIAL_MOVES) {
            entry.moves.retain(|line| !line.mv.is_special());
        }
        held.add_if(entry.comments().any(|comment| !comment.is_empty()), Self::COMMENTS);
        held.add_if(entry.is_annotated(), Self::ANNOTATIONS);
        for line in &entry.moves {
            held.add_if(line.score != Score::Unknown, Self::SCORES);
            held.add_if(line.depth.is_some(), Self::DEPTHS);
            held.add_if(line.reply != Move::NONE, Self::REPLIES);
            held.add_if(line.count.is_some(), Self::COUNTS);
            let is_plain =
                matches!(line.score, Score::Unknown | Score::Centipawns(_, Bound::Exact));
            held.add_if(!is_plain, Self::SCORE_KINDS);
        }
        *self |= held & format.lacks;
    }

    /// For a format in which every move has a count, of `most` at most. Programs choose by their proportions.
    pub(super) fn fit_counts(&mut self, moves: &mut [BookMove], most: u64) {
        self.add_if(moves.iter().any(|line| line.count.is_none()), Self::ABSENCE);
        let top = moves.iter().filter_map(|line| line.count).fold(most, u64::max);
        self.add_if(top > most, Self::RANGE);
        for BookMove { count, .. } in moves {
            *count = Some(
                (u128::from(count.unwrap_or(1)) * u128::from(most)).div_ceil(top.into()) as u64
            );
        }
    }
}
