//! `rsshogi stats`

use std::path::PathBuf;

use rsshogi_core::dataset::stats::{Stats, Summary};
use rsshogi_core::types::{Color, GameResult};
use serde_json::{Value, json};

use crate::failure::Outcome;
use crate::from::FromOption;
use crate::output::print_line;
use crate::training::open::Reading;
use crate::training::options::MoveField;

/// Prints the counts, results and score and ply histograms of training data
#[derive(clap::Args)]
pub struct Args {
    /// The files to count together, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    from: FromOption,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Leave out bad records and games, and report how many
    #[arg(long)]
    skip_bad: bool,
    #[command(flatten)]
    move_field: MoveField,
}

const RESULTS: [(GameResult, &str, &str); 4] = [
    (GameResult::BlackWon, "black", "Black won"),
    (GameResult::WhiteWon, "white", "White won"),
    (GameResult::Draw, "draw", "draw"),
    (GameResult::Undecided, "undecided", "undecided"),
];

pub fn run(args: &Args) -> Outcome {
    let formats = args.files.iter().map(|path| args.from.of(path)?.training());
    let formats = formats.collect::<Outcome<Vec<_>>>()?;
    let mut reading = Reading::new("counting", &args.files, args.skip_bad)?;
    let mut stats = Stats::default();
    for (path, &format) in args.files.iter().zip(&formats) {
        let options = args.move_field.reading(format, args.from.is_given(), args.skip_bad);
        reading.read(path, options, |dataset, watch| stats.add_dataset(dataset, watch))?;
    }
    let bad = reading.finish(stats.positions.iter().chain(&stats.games).sum())?;
    bad.report(formats[0].unit());
    Ok(print_line(if args.json { as_json(&stats).to_string() } else { as_text(&stats) })?)
}

fn as_json(stats: &Stats) -> Value {
    let results = |counts: &[u64; 4]| -> Value {
        RESULTS.iter().map(|&(result, key, _)| (key, counts[result as usize])).collect()
    };
    json!({
        "positions": stats.positions.iter().sum::<u64>(),
        "games": stats.games.iter().sum::<u64>(),
        "to_move": { "black": stats.to_move[Color::Black], "white": stats.to_move[Color::White] },
        "results": results(&stats.positions),
        "game_results": results(&stats.games),
        "score": stats.scores.summary(),
        "ply": stats.move_numbers.summary(),
    })
}

fn as_text(stats: &Stats) -> String {
    let share = |name: &str, count: u64, total: u64| {
        format!("  {name:<16}{count:>14} {:>5.1}%", 100.0 * count as f64 / total.max(1) as f64)
    };
    let mut lines = Vec::new();
    for (name, counts) in [("games", stats.games), ("positions", stats.positions)] {
        let total = counts.iter().sum();
        if total > 0 || name == "positions" {
            lines.push(format!("{name:<18}{total:>14}"));
            lines.extend(
                RESULTS.map(|(result, _, name)| share(name, counts[result as usize], total)),
            );
        }
    }
    let total = stats.to_move.iter().sum();
    lines.extend(
        Color::ALL.map(|side| share(&format!("{side} to move"), stats.to_move[side], total)),
    );
    for (name, summary) in
        [("score", stats.scores.summary()), ("ply", stats.move_numbers.summary())]
    {
        let Some(Summary { count, min, max, mean, histogram }) = summary else { continue };
        lines.push(format!("\n{name}: from {min} to {max}, mean {mean:.1}"));
        let tallest = histogram.iter().map(|bin| bin.count).fold(1, u64::max);
        for bin in histogram {
            let row = share(&format!("{:>6} to {:>6}", bin.from, bin.to), bin.count, count);
            let bar = "#".repeat((40 * bin.count).div_ceil(tallest) as usize);
            lines.push(format!("{row} {bar}").trim_end().to_owned());
        }
    }
    lines.join("\n")
}
