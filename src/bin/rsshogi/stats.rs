//! `rsshogi stats`

use rsshogi_core::dataset::stats::{Stats, Summary};
use rsshogi_core::types::{Color, GameResult};
use serde_json::{Value, json};

use crate::format::Format;
use crate::training::job::Inputs;
use crate::training::watcher::{report, watched};
use crate::{Failure, Outcome, book, print_line};

/// Prints the counts, results, histograms and score coefficient of all the inputs together, or describes books
#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    inputs: Inputs,
}

const RESULTS: [(GameResult, &str, &str); 4] = [
    (GameResult::BlackWon, "black", "Black won"),
    (GameResult::WhiteWon, "white", "White won"),
    (GameResult::Draw, "draw", "draw"),
    (GameResult::Undecided, "undecided", "undecided"),
];

pub fn run(args: &Args) -> Outcome {
    let Inputs { paths, from, skip_bad, options } = &args.inputs;
    if paths.iter().all(|path| from.of(path).is_ok_and(Format::is_book)) {
        if let Some((option, _)) = options
            .for_games()
            .chain(options.for_positions())
            .chain(options.for_reading())
            .find(|option| option.1)
        {
            return Err(Failure::usage(format_args!("{option} has no effect on a book")));
        }
        return book::stats::run(&from.books(paths)?, *skip_bad, args.json);
    }
    let feed = args.inputs.feed()?;
    let (stats, tally) = watched("counting", &feed, |watch| feed.stats(watch))?;
    report(&feed, &tally, &[]);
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
        "coefficient": stats.coefficient,
    })
}

fn as_text(stats: &Stats) -> String {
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
    lines.extend(stats.scores.summary().map(|summary| histogram("score", summary)));
    lines.extend(stats.move_numbers.summary().map(|summary| histogram("ply", summary)));
    if let Some(coefficient) = stats.coefficient {
        lines.push(format!("\ncoefficient: {coefficient:.2}; --rescale {coefficient:.2} brings the scores to dlshogi's"));
    }
    lines.join("\n")
}

pub fn share(name: &str, count: u64, total: u64) -> String {
    format!("  {name:<16}{count:>14} {:>5.1}%", 100.0 * count as f64 / total.max(1) as f64)
}

pub fn histogram(name: &str, Summary { count, min, max, mean, histogram }: Summary) -> String {
    let tallest = histogram.iter().map(|bin| bin.count).fold(1, u64::max);
    histogram.iter().fold(format!("\n{name}: from {min} to {max}, mean {mean:.1}"), |text, bin| {
        let row = share(&format!("{:>6} to {:>6}", bin.from, bin.to), bin.count, count);
        let bar = "#".repeat((40 * bin.count).div_ceil(tallest) as usize);
        format!("{text}\n{}", format!("{row} {bar}").trim_end())
    })
}
