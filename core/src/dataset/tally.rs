//! What a job read, left out and changed.

use std::ops::{AddAssign, Index, IndexMut};

use super::Losses;

macro_rules! counts {
    ($($count:ident $name:ident: $noun:literal $words:literal,)*) => {
        /// What is left out counts once, for the first of these that applies.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Count { $($count,)* }

        impl Count {
            pub const ALL: &[Self] = &[$(Self::$count,)*];

            /// As its C constant ends. Python's users depend on it.
            pub fn name(self) -> &'static str {
                match self { $(Self::$count => stringify!($name),)* }
            }

            /// What is counted, and what to say after that.
            pub fn words(self) -> (&'static str, &'static str) {
                match self { $(Self::$count => ($noun, $words),)* }
            }
        }
    };
}

// The C ABI has them by their places here.
counts! {
    Undecided undecided: "game" "with no result: left out",
    SkippedUnscored skipped_unscored: "game" "with no evaluation: left out",
    Rating rating: "game" "below the rating: left out",
    Length length: "game" "too short or too long: left out",
    Ending ending: "game" "with another ending: left out",
    DrawnGames drawn_games: "game" "drawn: left out",
    OneSided one_sided: "game" "in which a player has no score: left out",
    Unbalanced unbalanced: "game" "not balanced: left out",
    Repeated repeated: "game" "seen before: left out",
    AfterMate after_mate: "position" "after a mate score: left out",
    Draws draws: "position" "from a draw: left out",
    SkippedPlies skipped_plies: "position" "with no evaluation: left out",
    Score score: "position" "with a score out of range: left out",
    MoveNumber move_number: "position" "with a move number out of range: left out",
    InCheck in_check: "position" "in check: left out",
    Capture capture: "position" "whose move captures: left out",
    Untrained untrained: "position" "not for training: left out",
    Duplicates duplicates: "position" "seen before: left out",
    Clamped clamped: "score" "beyond the limit: clamped",
    UnscoredGames unscored_games: "game" "with no evaluation: kept; --skip-unscored leaves them out",
    UnscoredPlies unscored_plies: "position" "with no evaluation: given the score 0",
    LargeScores large_scores: "score" "beyond 16 bits: clamped to 32767 or -32767",
    Fouls fouls: "illegal last move" "left out",
    CutAtFoul cut_at_foul: "game" "with play after a foul: only the moves before it were used",
    CutAtPass cut_at_pass: "game" "with a pass: only the moves before it were used",
    Variations variations: "game" "with variations: only the main line was used",
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// The good games that were chosen.
    pub games: u64,
    /// Their positions, and the good lone ones.
    pub positions: u64,
    /// The positions that passed the filter.
    pub kept: u64,
    /// The units that were passed over as bad.
    pub bad: u64,
    counts: [u64; Count::ALL.len()],
    pub losses: Losses,
}

impl Tally {
    /// Counts a good position, and returns whether it is kept.
    #[inline(always)]
    pub(super) fn see(&mut self, left_out: Option<Count>) -> bool {
        self.positions += 1;
        match left_out {
            Some(count) => self[count] += 1,
            None => self.kept += 1,
        }
        left_out.is_none()
    }

    /// Whether anything was read and not found bad.
    pub(super) fn has_good(&self) -> bool {
        self.games + self.positions + self.counts.iter().sum::<u64>() > 0
    }

    /// Runs `work`, and counts nothing of it if it fails.
    pub(super) fn all_or_none<T, E>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let before = *self;
        work(self).inspect_err(|_| *self = before)
    }
}

impl Index<Count> for Tally {
    type Output = u64;

    fn index(&self, count: Count) -> &u64 {
        &self.counts[count as usize]
    }
}

impl IndexMut<Count> for Tally {
    #[inline(always)]
    fn index_mut(&mut self, count: Count) -> &mut u64 {
        &mut self.counts[count as usize]
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.positions += other.positions;
        self.kept += other.kept;
        self.bad += other.bad;
        self.counts.iter_mut().zip(other.counts).for_each(|(count, more)| *count += more);
        self.losses.merge(other.losses);
    }
}
