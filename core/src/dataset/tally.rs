//! What a job read, left out and changed.

use std::ops::{AddAssign, Index, IndexMut};

use super::Losses;

macro_rules! counts {
    ($($count:ident: $noun:literal $words:literal,)*) => {
        /// What is left out counts once, for the first of these that applies.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Count { $($count,)* }

        impl Count {
            pub const ALL: &[Self] = &[$(Self::$count,)*];

            /// What is counted, and what to say after that.
            pub fn words(self) -> (&'static str, &'static str) {
                match self { $(Self::$count => ($noun, $words),)* }
            }
        }
    };
}

// The C ABI has them by their places here.
counts! {
    UndecidedGames: "game" "with no result: left out",
    SkippedUnscored: "game" "with no evaluation: left out",
    Rating: "game" "below the rating: left out",
    Length: "game" "too short or too long: left out",
    Ending: "game" "with another ending: left out",
    DrawnGames: "game" "drawn: left out",
    OneSided: "game" "in which a player has no score: left out",
    Unbalanced: "game" "not balanced: left out",
    Repeated: "game" "seen before: left out",
    AfterMate: "position" "after a mate score: left out",
    Draws: "position" "from a draw: left out",
    SkippedPlies: "position" "with no evaluation: left out",
    Score: "position" "with a score out of range: left out",
    MoveNumber: "position" "with a move number out of range: left out",
    InCheck: "position" "in check: left out",
    Capture: "position" "whose move captures: left out",
    Untrained: "position" "not for training: left out",
    Duplicates: "position" "seen before: left out",
    Clamped: "score" "beyond the limit: clamped",
    UnscoredGames: "game" "with no evaluation: kept; --skip-unscored leaves them out",
    UnscoredPlies: "position" "with no evaluation: given the score 0",
    LargeScores: "score" "beyond 16 bits: clamped to 32767 or -32767",
    Fouls: "illegal last move" "left out",
    CutAtFoul: "game" "with play after a foul: only the moves before it were used",
    CutAtPass: "game" "with a pass: only the moves before it were used",
    Variations: "game" "with variations: only the main line was used",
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
