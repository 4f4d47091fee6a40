//! The options for training data, and what they ask of the core.

use rsshogi_core::dataset::{Feed, Filter, Part, Repair, Source};
use rsshogi_core::training::batch::Checks;

use super::choosing;
use super::open::explain;
use crate::record::source::EncodingOption;
use crate::{Failure, Outcome};

/// The `--ignore-move-field` option.
#[derive(clap::Args)]
pub struct MoveField {
    /// The move of a PSV or HCPE record is something else, such as a second score: copy it unchecked
    #[arg(long = "ignore-move-field", id = "ignore_move_field", help_heading = "Training data")]
    is_ignored: bool,
}

impl MoveField {
    /// With no sources, and nothing left out.
    pub fn feed(&self) -> Feed {
        let checks = Checks { rules: false, ignore_move_field: self.is_ignored };
        Feed { checks, threads: rayon::current_num_threads(), explain, ..Feed::default() }
    }
}

#[derive(clap::Args)]
#[group(id = "training")]
#[command(next_help_heading = "Training data")]
pub struct Options {
    /// Also check each position's rules and each move's legality, as `check` does
    #[arg(long)]
    check_rules: bool,
    /// Read PSV result bytes as rsshogi 1.7 writes them, and correct them
    #[arg(long)]
    repair_results: bool,
    #[command(flatten)]
    move_field: MoveField,
    /// Take only the Ith of N slices of each PSV or HCPE file, from 1/N to N/N
    #[arg(long, value_name = "I/N", value_parser = parse_shard)]
    shard: Option<Part>,
    /// Keep positions whose score, for the side to move, is at least this
    #[arg(long, value_name = "SCORE", allow_negative_numbers = true)]
    min_score: Option<i32>,
    /// Keep positions whose score is at most this; without --min-score, that keeps every lost one
    #[arg(long, value_name = "SCORE", allow_negative_numbers = true)]
    max_score: Option<i32>,
    /// Keep positions whose move number is at least this
    #[arg(long, value_name = "N")]
    min_ply: Option<u32>,
    /// Keep positions whose move number is at most this
    #[arg(long, value_name = "N")]
    max_ply: Option<u32>,
    /// Leave out positions where the side to move is in check
    #[arg(long)]
    skip_in_check: bool,
    /// Leave out positions whose move is a capture
    #[arg(long)]
    skip_captures: bool,
    /// Leave out the plies of a game that dlshogi does: no candidates, or into a repetition
    #[arg(long)]
    dlshogi_filter: bool,
    /// Leave out drawn games, and positions from them
    #[arg(long)]
    skip_draws: bool,
    /// Leave out the plies of a game record that have no evaluation
    #[arg(long)]
    skip_unscored_plies: bool,
    /// Rescale scores from this coefficient, which `stats` fits, to dlshogi's 756.09
    #[arg(long, value_name = "COEFFICIENT")]
    rescale: Option<f64>,
    /// Bring the scores that are kept within this limit, on either side
    #[arg(long, value_name = "SCORE", value_parser = clap::value_parser!(u16).range(..=32767))]
    clamp_score: Option<u16>,
    #[command(flatten)]
    choosing: choosing::Options,
    #[command(flatten)]
    pub encoding: EncodingOption,
}

fn parse_shard(text: &str) -> Result<Part, &'static str> {
    let parse = |(index, count): (&str, &str)| Some((index.parse().ok()?, count.parse().ok()?));
    match text.split_once('/').and_then(parse) {
        Some((index, count)) if (1..=count).contains(&index) => Ok(Part::Shard { index, count }),
        _ => Err("expected I/N with I from 1 to N, such as 1/8"),
    }
}

impl Options {
    /// Those for reading training files, each with whether it was given.
    pub fn for_reading(&self) -> [(&'static str, bool); 3] {
        [
            ("--repair-results", self.repair_results),
            ("--ignore-move-field", self.move_field.is_ignored),
            ("--shard", self.shard.is_some()),
        ]
    }

    /// The same for those that check, keep or change a position.
    pub fn for_positions(&self) -> [(&'static str, bool); 11] {
        [
            ("--check-rules", self.check_rules),
            ("--min-score", self.min_score.is_some()),
            ("--max-score", self.max_score.is_some()),
            ("--min-ply", self.min_ply.is_some()),
            ("--max-ply", self.max_ply.is_some()),
            ("--skip-in-check", self.skip_in_check),
            ("--skip-captures", self.skip_captures),
            ("--dlshogi-filter", self.dlshogi_filter),
            ("--skip-unscored-plies", self.skip_unscored_plies),
            ("--rescale", self.rescale.is_some()),
            ("--clamp-score", self.clamp_score.is_some()),
        ]
    }

    pub fn for_games(&self) -> impl Iterator<Item = (&'static str, bool)> {
        self.choosing.given().into_iter().chain([("--skip-draws", self.skip_draws)])
    }

    pub fn feed(&self, sources: Vec<Source>, skip_bad: bool) -> Outcome<Feed> {
        let plain = self.move_field.feed();
        let feed = Feed {
            sources,
            choice: self.choosing.choice(),
            filter: Filter {
                scores: self.min_score.unwrap_or(i32::MIN)..=self.max_score.unwrap_or(i32::MAX),
                move_numbers: self.min_ply.unwrap_or(0)..=self.max_ply.unwrap_or(u32::MAX),
                skip_in_check: self.skip_in_check,
                skip_captures: self.skip_captures,
                skip_draws: self.skip_draws,
                skip_unscored: self.skip_unscored_plies,
                skip_unsearched: false,
                dlshogi: self.dlshogi_filter,
                coefficient: self.rescale,
                clamp: self.clamp_score,
            },
            checks: Checks { rules: self.check_rules, ..plain.checks },
            repair: if self.repair_results { Repair::Yes } else { Repair::No },
            part: self.shard.unwrap_or(Part::Whole),
            encoding: self.encoding.encoding,
            skip_bad,
            ..plain
        };
        if self.shard.is_some() && feed.has_records() {
            return Err(Failure::usage("--shard has no effect from game records"));
        }
        Ok(feed)
    }
}
