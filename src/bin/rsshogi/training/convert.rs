//! `convert` between training formats.

use rsshogi_core::dataset::{Filter, Options, Tally, Writer};
use rsshogi_core::training::Format;

use super::open::Reading;
use crate::failure::Outcome;
use crate::output::Output;
use crate::progress::{counted, say};
use crate::request::Files;

/// Says what the target could not hold.
pub fn report_losses(tally: &Tally, to: Format) {
    tally.losses.notes(to).iter().for_each(|note| say(format_args!("note: {note}")));
}

pub fn run(files: &Files, options: Options, to: Format) -> Outcome {
    let (unit, filters) = (options.format.unit(), options.filter != Filter::ALL);
    let mut reading = Reading::new("converting", &[&files.input], files.skip_bad)?;
    let mut writer = Writer::new(Output::create(&files.output, &[&files.input])?, to)?;
    let tally = reading.read(&files.input, options, |dataset, watch| {
        dataset.convert(Some(to), watch, &mut |out| writer.write(&out.bytes))
    })?;
    let bad = reading.finish(tally.positions + tally.games)?;
    writer.finish()?.commit()?;

    report_losses(&tally, to);
    bad.report(unit);
    if filters {
        say(format_args!("kept {} of {}", tally.kept, counted(tally.positions, "position")));
    }
    Ok(())
}
