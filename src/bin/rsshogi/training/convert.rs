//! `convert` between training formats.

use rsshogi_core::dataset::pipeline::Conversion;
use rsshogi_core::dataset::{Encoded, Encoder, Filter, Tally, Writer};
use rsshogi_core::training::Format;

use super::source::{MoveField, Reading, Shard, Source};
use crate::convert::Args;
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::progress::{BadItems, Progress, counted, say};

#[derive(clap::Args)]
#[group(id = "training")]
#[command(next_help_heading = "Training data")]
pub struct Options {
    /// Also check each position's rules and each move's legality, as `check` does
    #[arg(long)]
    pub check_rules: bool,
    /// Read PSV result bytes as rsshogi 1.7 writes them, and correct them
    #[arg(long)]
    repair_results: bool,
    #[command(flatten)]
    move_field: MoveField,
    /// Take only the Ith of N slices of a PSV or HCPE file, from 1/N to N/N
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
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

impl Options {
    /// `games` says that the input is whole games.
    pub fn filter(&self, games: bool, to: Format) -> Outcome<Filter> {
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
        if games
            && filter != Filter::ALL
            && !matches!(to, Format::Psv | Format::Hcpe | Format::Hcpe3)
        {
            let message =
                format!("a game in {to} cannot have gaps; filter into PSV, HCPE or HCPE3");
            return Err(Failure::Usage(message));
        }
        Ok(filter)
    }
}

/// Refuses a pair of formats where conversion has no meaning.
pub fn check_pair(from: Format, to: Format) -> Outcome {
    if to == Format::Sazpack && !matches!(from, Format::Sazpack | Format::Jsonl) {
        let message = format!("sazpack needs priors and WDL targets, which {from} does not have");
        return Err(Failure::Usage(message));
    }
    Ok(())
}

/// Says what the target could not hold.
pub fn report_losses(tally: &Tally, to: Format) {
    tally.losses.notes(to).iter().for_each(|note| say(format_args!("note: {note}")));
}

pub fn run(args: &Args, from: Format, to: Format) -> Outcome {
    let options = &args.training;
    check_pair(from, to)?;
    options.move_field.check_target(to)?;
    if options.move_field.is_ignored && options.skip_captures {
        return Err(Failure::usage(
            "--skip-captures needs the moves that --ignore-move-field ignores",
        ));
    }
    let filter = options.filter(from.holds_only_games(), to)?;
    if from == Format::Hcpe && filter.move_numbers != Filter::ALL.move_numbers {
        return Err(Failure::usage("HCPE has no move numbers to filter by"));
    }
    if from.record_size().is_some() && filter.dlshogi {
        return Err(Failure::usage(format_args!("--dlshogi-filter is for games, not {from}")));
    }
    let reading = Reading {
        skip_bad: args.skip_bad,
        repair_results: options.repair_results,
        shard: options.shard,
        ..Reading::new(&args.from)
    };

    let progress = Progress::over("converting", &[&args.input])?;
    let mut writer = Writer::new(Output::create(&args.output, &[&args.input])?, to)?;
    let (mut tally, mut bad) = (Tally::default(), BadItems::new(args.skip_bad));
    let new_task = |decoder| Conversion {
        decoder,
        encoder: Encoder::new(Some(to), filter.clone(), options.check_rules)
            .ignoring_move_field(options.move_field.is_ignored),
        out: Encoded::default(),
    };
    Source::open(&args.input, from, reading, &progress)?.run(&mut bad, new_task, |task| {
        writer.write(&task.out.bytes)?;
        tally += task.out.tally;
        task.out.clear();
        Ok(())
    })?;
    bad.refuse_if_nothing_good(tally.positions + tally.games)?;
    writer.finish()?.commit()?;
    drop(progress);

    report_losses(&tally, to);
    bad.report(from.unit());
    if filter != Filter::ALL {
        say(format_args!("kept {} of {}", tally.kept, counted(tally.positions, "position")));
    }
    Ok(())
}
