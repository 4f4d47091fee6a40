//! `check` for training data.

use std::path::Path;

use rsshogi_core::dataset::pipeline::{self, Conversion, Fault};
use rsshogi_core::dataset::probe::Finding;
use rsshogi_core::dataset::{Decoder, Encoded, Encoder, Filter, Tally};
use rsshogi_core::support::Result;
use rsshogi_core::training::Format;

use super::source::Probed;
use crate::check::{Args, Report};
use crate::progress::{BadItems, Progress, counted};

pub fn run(args: &Args, path: &Path, format: Format, report: &mut Report) -> Result<String> {
    let progress = Progress::over("checking", &[path])?;
    let probed = Probed::open(path, format, false)?;
    let mut repair_results = false;
    if let Err(doubt) = probed.accept(args.from.given.is_some(), &progress) {
        report.add(doubt);
        if probed.finding != Some(Finding::ForeignResults) {
            return Ok("the records were not checked".into());
        }
        // Otherwise this one fault would be listed for record after record, and hide the others.
        repair_results = true;
    }

    let name = probed.input.name.clone();
    let (mut tally, mut unread_from) = (Tally::default(), None);
    let new_task = || Conversion {
        decoder: Decoder::new(format, repair_results),
        encoder: Encoder::new(None, Filter::ALL, true)
            .ignoring_move_field(args.move_field.is_ignored),
        out: Encoded::default(),
    };
    let threads = rayon::current_num_threads();
    pipeline::run(probed.whole(&progress), threads, new_task, |task, faults| {
        for Fault { error, is_last } in faults {
            let error = error.context(&name);
            if !BadItems::is_skippable(&error) {
                return Err(error);
            }
            unread_from = (is_last && format.record_size().is_none()).then(|| error.offset());
            report.add(error);
        }
        tally += task.out.tally;
        task.out.clear();
        Ok(())
    })?;

    let noun = if repair_results { "otherwise good position" } else { "good position" };
    let mut content = counted(tally.positions, noun);
    if tally.games > 0 {
        content += &format!(" in {}", counted(tally.games, "game"));
    }
    content
        .extend(unread_from.map(|offset| format!("; nothing from byte {offset} on is readable")));
    Ok(content)
}
