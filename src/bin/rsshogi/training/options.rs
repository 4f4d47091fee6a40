//! The options for training data, and what they ask of the core.

use std::fmt::Display;

use rsshogi_core::dataset::{self, Filter, Part, Recipe, Repair};
use rsshogi_core::training::Format;
use rsshogi_core::training::batch::Checks;

use crate::failure::{Failure, Outcome};
use crate::format;
use crate::request::idle;

/// The `--ignore-move-field` option.
#[derive(clap::Args)]
pub struct MoveField {
    /// The move of a PSV or HCPE record is something else, such as a second score: copy it unchecked
    #[arg(long = "ignore-move-field", id = "ignore_move_field")]
    is_ignored: bool,
}

impl MoveField {
    pub fn reading(
        &self,
        format: Format,
        format_is_named: bool,
        skip_bad: bool,
    ) -> dataset::Options {
        dataset::Options {
            checks: Checks { rules: false, ignore_move_field: self.is_ignored },
            skip_bad,
            threads: rayon::current_num_threads(),
            ..dataset::Options::new(format, format_is_named)
        }
    }

    /// Refuses a target that needs moves, or could not hold what stands in their place.
    pub fn check_target(&self, to: Format) -> Outcome {
        if self.is_ignored && to.record_size().is_none() {
            return Err(Failure::usage(format_args!(
                "--ignore-move-field writes PSV or HCPE, not {to}"
            )));
        }
        Ok(())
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
    /// Take only the Ith of N slices of a PSV or HCPE file, from 1/N to N/N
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
}

fn parse_shard(text: &str) -> Result<Part, &'static str> {
    let parse = |(index, count): (&str, &str)| Some((index.parse().ok()?, count.parse().ok()?));
    match text.split_once('/').and_then(parse) {
        Some((index, count)) if (1..=count).contains(&index) => Ok(Part::Shard { index, count }),
        _ => Err("expected I/N with I from 1 to N, such as 1/8"),
    }
}

impl Options {
    pub fn idle(
        &self,
        from: format::Format,
        to: format::Format,
    ) -> impl Iterator<Item = &'static str> {
        let for_reading = [
            ("--repair-results", self.repair_results),
            ("--ignore-move-field", self.move_field.is_ignored),
            ("--shard", self.shard.is_some()),
        ];
        let for_writing = [
            ("--check-rules", self.check_rules),
            ("--min-score", self.min_score.is_some()),
            ("--max-score", self.max_score.is_some()),
            ("--min-ply", self.min_ply.is_some()),
            ("--max-ply", self.max_ply.is_some()),
            ("--skip-in-check", self.skip_in_check),
            ("--skip-captures", self.skip_captures),
            ("--dlshogi-filter", self.dlshogi_filter),
        ];
        idle(!from.is_record() && to.is_training(), for_reading)
            .chain(idle(to.is_training(), for_writing))
    }

    /// For an input of game records.
    pub fn recipe(&self, target: Format, needs_scores: bool) -> Outcome<Recipe> {
        check_targets(false, "records do", target)?;
        let checks = Checks { rules: self.check_rules, ignore_move_field: false };
        Ok(Recipe { target, filter: self.filter(true, target)?, checks, needs_scores })
    }

    /// For an input of training data.
    pub fn reading(
        &self,
        from: Format,
        is_named: bool,
        skip_bad: bool,
        to: Format,
    ) -> Outcome<dataset::Options> {
        check_pair(from, to)?;
        self.move_field.check_target(to)?;
        if self.move_field.is_ignored && self.skip_captures {
            let cause = "--skip-captures needs the moves that --ignore-move-field ignores";
            return Err(Failure::usage(cause));
        }
        let filter = self.filter(from.holds_only_games(), to)?;
        if !from.has_move_numbers() && filter.move_numbers != Filter::ALL.move_numbers {
            return Err(Failure::usage(format_args!("{from} has no move numbers to filter by")));
        }
        if from.record_size().is_some() && filter.dlshogi {
            return Err(Failure::usage(format_args!("--dlshogi-filter is for games, not {from}")));
        }
        let mut options = self.move_field.reading(from, is_named, skip_bad);
        (options.filter, options.checks.rules) = (filter, self.check_rules);
        options.repair = if self.repair_results { Repair::Yes } else { Repair::No };
        options.part = self.shard.unwrap_or(Part::Whole);
        Ok(options)
    }

    /// `games` says that the input is whole games.
    fn filter(&self, games: bool, to: Format) -> Outcome<Filter> {
        let filter = Filter {
            scores: self.min_score.unwrap_or(i32::MIN)..=self.max_score.unwrap_or(i32::MAX),
            move_numbers: self.min_ply.unwrap_or(0)..=self.max_ply.unwrap_or(u32::MAX),
            skip_in_check: self.skip_in_check,
            skip_captures: self.skip_captures,
            dlshogi: self.dlshogi_filter,
        };
        if filter.scores.is_empty() || filter.move_numbers.is_empty() {
            return Err(Failure::usage("a minimum is above its maximum"));
        }
        if games && filter != Filter::ALL && !to.allows_gaps() {
            let message =
                format!("a game in {to} cannot have gaps; filter into PSV, HCPE or HCPE3");
            return Err(Failure::Usage(message));
        }
        Ok(filter)
    }
}

/// Refuses a pair of formats where conversion has no meaning.
pub fn check_pair(from: Format, to: Format) -> Outcome {
    check_targets(from.has_targets(), format_args!("{from} does"), to)
}

fn check_targets(has_them: bool, input_does: impl Display, to: Format) -> Outcome {
    if has_them || !(to.holds_only_games() && to.has_targets()) {
        return Ok(());
    }
    Err(Failure::usage(format_args!(
        "{to} needs priors and WDL targets, which {input_does} not have"
    )))
}
