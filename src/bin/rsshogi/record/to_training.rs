//! `convert` from records to training data.

use std::path::Path;

use rsshogi_core::dataset::{Recipe, Shortfall, Tally, Writer};
use rsshogi_core::record::Record;
use rsshogi_core::support::Result;

use super::convert::require_a_game;
use super::source::{EncodingOption, Source};
use super::warnings::Warnings;
use crate::failure::Outcome;
use crate::output::Output;
use crate::progress::{BadItems, counted, say};
use crate::request::Files;

pub fn run(files: &Files, encoding: &EncodingOption, recipe: &Recipe) -> Outcome {
    let source = Source::open(&files.input, encoding)?;
    let inputs: Vec<&Path> = source.paths().collect();
    let mut writer = Writer::new(Output::create(&files.output, &inputs)?, recipe.target)?;
    let progress = source.progress("converting");
    let (mut bad, mut warnings) = (BadItems::new(files.skip_bad), Warnings::new());
    let (mut good, mut tally, mut shortfall) = (0, Tally::default(), Shortfall::default());
    let work = |record: Record| Ok((recipe.encode(&record)?, Warnings::of(&record)));
    source.run(&progress, work, |origin, made: Result<_>| match made {
        Ok(((out, lack), doubts)) => {
            warnings.meet(origin, doubts, &progress);
            good += 1;
            tally += out.tally;
            shortfall += lack;
            writer.write(&out.bytes)
        }
        Err(error) => bad.meet(origin.name(error), &progress),
    })?;
    require_a_game(good, &files.input)?;
    writer.finish()?.commit()?;
    drop(progress);

    warnings.report();
    report(shortfall, recipe.needs_scores);
    bad.report("game");
    say(format_args!(
        "wrote {} of {}",
        counted(tally.kept, "position"),
        counted(tally.games, "game")
    ));
    Ok(())
}

fn report(lack: Shortfall, skip_unscored: bool) {
    let unscored = if skip_unscored { "left out" } else { "kept; --skip-unscored leaves them out" };
    for (count, noun, note) in [
        (lack.undecided_games, "game", "with no result: left out"),
        (lack.unscored_games, "game", &format!("with no evaluation: {unscored}")),
        (lack.unscored_plies, "position", "with no evaluation: given the score 0"),
        (lack.clamped_scores, "score", "beyond 16 bits: clamped to 32767 or -32767"),
        (lack.fouls, "illegal last move", "left out"),
        (lack.cut_at_foul, "game", "with play after a foul: only the moves before it were used"),
        (lack.cut_at_pass, "game", "with a pass: only the moves before it were used"),
        (lack.games_with_variations, "game", "with variations: only the main line was used"),
    ] {
        if count > 0 {
            say(format_args!("note: {} {note}", counted(count, noun)));
        }
    }
}
