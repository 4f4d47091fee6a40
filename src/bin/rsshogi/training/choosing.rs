//! The options that choose games.

use clap::ValueEnum;
use rsshogi_core::dataset::{Choice, Endings, MateScore};

#[derive(clap::Args)]
#[group(id = "choosing")]
#[command(next_help_heading = "Choosing games")]
pub struct Options {
    /// Keep game records whose players are both rated at least this; no rating counts as 0
    #[arg(long, value_name = "RATING")]
    min_rating: Option<u32>,
    /// The same for the loser alone, or both players of a draw
    #[arg(long, value_name = "RATING")]
    min_loser_rating: Option<u32>,
    /// Keep games of at least this many plies
    #[arg(long, value_name = "PLIES")]
    min_length: Option<usize>,
    /// Keep games of at most this many plies
    #[arg(long, value_name = "PLIES")]
    max_length: Option<usize>,
    /// Keep games that ended in one of these ways, separated by commas
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    endings: Vec<Ending>,
    /// Leave out game records that have no evaluation
    #[arg(long)]
    skip_unscored: bool,
    /// Keep games in which both players have scores
    #[arg(long)]
    both_scored: bool,
    /// Leave out a game whose start and moves were seen before
    #[arg(long)]
    unique_games: bool,
    /// End a game with its first mate score [default: 100000 in records, 30000 in training data]
    #[arg(long, value_name = "SCORE", require_equals = true, num_args = 0..=1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    stop_at_mate: Option<Option<u32>>,
    /// Keep the first 36 plies of games that are level until then, and that differ after 24
    #[arg(long)]
    balanced: bool,
}

/// In the order of the bits of [`Endings`]. Each also goes by its word in CSA.
#[derive(Clone, Copy, ValueEnum)]
enum Ending {
    #[value(aliases = ["resign", "toryo"])]
    Resignation,
    #[value(alias = "tsumi")]
    Mate,
    #[value(alias = "kachi")]
    Declaration,
    #[value(alias = "sennichite")]
    Repetition,
    #[value(alias = "oute_sennichite")]
    PerpetualCheck,
    #[value(aliases = ["impasse", "jishogi", "max_moves"])]
    MoveLimit,
    #[value(alias = "time_up")]
    Time,
    #[value(alias = "illegal_move")]
    IllegalMove,
    Other,
}

impl Options {
    pub fn given(&self) -> [(&'static str, bool); 10] {
        [
            ("--min-rating", self.min_rating.is_some()),
            ("--min-loser-rating", self.min_loser_rating.is_some()),
            ("--min-length", self.min_length.is_some()),
            ("--max-length", self.max_length.is_some()),
            ("--endings", !self.endings.is_empty()),
            ("--skip-unscored", self.skip_unscored),
            ("--both-scored", self.both_scored),
            ("--unique-games", self.unique_games),
            ("--stop-at-mate", self.stop_at_mate.is_some()),
            ("--balanced", self.balanced),
        ]
    }

    pub fn choice(&self) -> Choice {
        let endings =
            self.endings.iter().map(|&ending| Endings::from_bits_retain(1 << ending as u32));
        Choice {
            min_rating: self.min_rating.unwrap_or(0),
            min_loser_rating: self.min_loser_rating.unwrap_or(0),
            lengths: self.min_length.unwrap_or(0)..=self.max_length.unwrap_or(usize::MAX),
            endings: endings.reduce(Endings::union).unwrap_or(Endings::all()),
            needs_scores: self.skip_unscored,
            both_scored: self.both_scored,
            unique: self.unique_games,
            stop_at_mate: self
                .stop_at_mate
                .map(|score| score.map_or(MateScore::Usual, MateScore::From)),
            balanced: self.balanced,
        }
    }
}
