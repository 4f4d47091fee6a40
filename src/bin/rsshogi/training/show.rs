//! `show` for training data.

use std::fmt::{Display, Write};

use rsshogi_core::board::Board;
use rsshogi_core::dataset::{Chunk, Claim, Feed, Item, Part};
use rsshogi_core::notation::{bod, sfen};
use rsshogi_core::support::Result;
use rsshogi_core::training::batch::Checks;
use rsshogi_core::training::formats::jsonl;
use rsshogi_core::training::game::Game;
use rsshogi_core::training::{Sample, Unpacked};
use rsshogi_core::types::GameResult;

use super::open::warn;
use crate::{Excerpt, Input, Outcome, Progress, has_only, print_line};

pub fn run(excerpt: &Excerpt, claim: Claim, feed: Feed) -> Outcome {
    let feed = Feed { part: Part::After(excerpt.start - 1), skip_bad: true, ..feed };
    let (name, format) = (Input::name_of(&excerpt.file), claim.format);
    let mut warn = |finding| warn(finding, &name, &Progress::hidden());
    let (dataset, _) = feed.open_file(&excerpt.file, claim, &mut warn)?;
    let (mut decoder, mut chunks) = (dataset.decoder(), dataset.chunks);

    let end = excerpt.start.saturating_add(excerpt.count);
    let (mut chunk, mut seen) = (Chunk::new(format), chunks.units_before());
    while seen + 1 < end && chunks.next(&mut chunk) {
        let wanted = |&index: &usize| (excerpt.start..end).contains(&chunk.number(index));
        for index in (0..chunk.count()).filter(wanted) {
            let text =
                decoder.decode(chunk.unit(index)).and_then(|item| describe(item, feed.checks));
            if let Some(text) = text.map_err(|error| chunk.locate(index, error).context(&name))? {
                print_line(format_args!("{} {}\n{text}", format.unit(), chunk.number(index)))?;
            }
        }
        seen += chunk.count() as u64;
        if let Some(fault) = chunk.fault.take().filter(|_| seen + 1 < end) {
            return Err(fault.context(&name).into());
        }
    }
    if excerpt.start > seen.max(1) && excerpt.count > 0 {
        return Err(has_only(name, seen, format.unit()));
    }
    Ok(())
}

fn describe(item: Item, checks: Checks) -> Result<Option<String>> {
    Ok(match item {
        Item::Psv(record) => Some(describe_record(record, checks)?),
        Item::Hcpe(record) => Some(describe_record(record, checks)?),
        Item::Position(unpacked) => Some(describe_position(unpacked, unpacked.best)),
        Item::Bare(Unpacked { position, .. }) => Some(format!(
            "{}sfen {}\n",
            bod::write(position),
            sfen::write(position).without_number()
        )),
        Item::Game(game) => Some(describe_game(game)?),
        Item::Blank => None,
    })
}

fn in_words(result: GameResult) -> &'static str {
    ["draw", "Black won", "White won", "undecided"][result as usize]
}

fn describe_record(record: &impl Sample, checks: Checks) -> Result<String> {
    if checks.ignore_move_field {
        let field = format_args!("field {}", record.move_field().cast_signed());
        return Ok(describe_position(&record.with_move_field(0).unpack()?, field));
    }
    Ok(describe_position(&record.unpack()?, record.best()?))
}

fn describe_position(unpacked: &Unpacked, best: impl Display) -> String {
    let Unpacked { position, score, result, .. } = unpacked;
    let (diagram, sfen, result) =
        (bod::write(position), jsonl::sfen_of(unpacked), in_words(*result));
    format!("{diagram}sfen {sfen}\nmove {best}, score {score}, {result}\n")
}

/// The first position, the moves with their scores and candidates, and the last position.
fn describe_game(game: &Game) -> Result<String> {
    const SHOWN_CANDIDATES: usize = 5;
    let mut text = format!("{}sfen {}\n", bod::write(&game.start), sfen::write(&game.start));
    let mut board = Board::new();
    game.replay(&mut board, |board, ply, candidates| {
        let (number, mv) = (board.position().move_number, ply.mv.to_string());
        let _ = write!(text, "{number:>4} {mv:<5} {:>6}", ply.score);
        let mut candidates = candidates.to_vec();
        candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.visits));
        for candidate in candidates.iter().take(SHOWN_CANDIDATES) {
            let _ = write!(text, "  {}:{}", candidate.mv, candidate.visits);
        }
        text += if candidates.len() > SHOWN_CANDIDATES { "  ...\n" } else { "\n" };
        Ok(())
    })?;
    let (last, result) = (board.position(), in_words(game.result));
    Ok(format!("{text}{}sfen {}\n{result}\n", bod::write(last), sfen::write(last)))
}
