//! `convert` from records to training data.

use std::path::Path;

use rsshogi_core::dataset::records::{Shortfall, training_game};
use rsshogi_core::dataset::{Encoded, Encoder, Item, Tally, Writer};
use rsshogi_core::record::Record;
use rsshogi_core::support::Result;
use rsshogi_core::training::Format;

use super::convert::{Warnings, require_a_game};
use super::source::Source;
use crate::convert::Args;
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::progress::{BadItems, counted, say};

pub fn run(args: &Args, to: Format) -> Outcome {
    if to == Format::Sazpack {
        return Err(Failure::usage(
            "sazpack needs priors and WDL targets, which records do not have",
        ));
    }
    let filter = args.training.filter(true, to)?;
    let source = Source::open(&args.input, &args.record.encoding)?;
    let inputs: Vec<&Path> = source.paths().collect();
    let mut writer = Writer::new(Output::create(&args.output, &inputs)?, to)?;
    let progress = source.progress("converting");
    let (mut bad, mut warnings) = (BadItems::new(args.skip_bad), Warnings::new());
    let (mut good, mut tally, mut shortfall) = (0, Tally::default(), Shortfall::default());
    let work = |record: Record| {
        let (game, lack) = training_game(&record, args.record.skip_unscored)?;
        let mut out = Encoded::default();
        if let Some(game) = &game {
            let mut encoder = Encoder::new(Some(to), filter.clone(), args.training.check_rules);
            encoder.encode(Item::Game(game), &mut out)?;
        }
        Ok((out, lack, Warnings::of(&record)))
    };
    source.run(&progress, work, |origin, made: Result<_>| match made {
        Ok((out, lack, doubts)) => {
            warnings.meet(origin, doubts, &progress);
            good += 1;
            tally += out.tally;
            shortfall += lack;
            writer.write(&out.bytes)
        }
        Err(error) => bad.meet(origin.name(error), &progress),
    })?;
    require_a_game(good, &args.input)?;
    writer.finish()?.commit()?;
    drop(progress);

    warnings.report();
    report(shortfall, args.record.skip_unscored);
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
