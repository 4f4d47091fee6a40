//! floodgate's `'summary:toryo:alice win:bob lose`, which may be all that tells the result.

use crate::record::{Entry, NodeId, Record, copy_text};
use crate::support::Status;
use crate::support::text::concat;
use crate::types::{Color, GameResult};

/// The header that keeps a reason which the ending does not give.
const REASON_KEY: &str = "終局理由";
const DISCONNECTION: &str = "abnormal";
const NO_REASON: &str = "unknown";

/// A summary as it was read. It holds as long as the main line stops at `last`.
#[derive(Debug)]
pub struct Summary {
    last: NodeId,
    text: String,
    names_fit: bool,
    /// The entry at `last` before the summary corrected it, as it does `%KACHI` by `illegal kachi`.
    stated: Entry,
}

impl Summary {
    pub fn try_clone(&self) -> Result<Self, Status> {
        Ok(Self { text: copy_text(&self.text)?, ..*self })
    }
}

/// Lets the text after `'summary:` settle the result of the line that stops at `last`.
pub fn apply(record: &mut Record, last: NodeId, summary: &str) -> Result<(), Status> {
    let Some((reason, outcomes)) = summary.split_once(':') else { return Ok(()) };
    let result = result_of(outcomes, record.headers.players());
    record.server.summary = Some(Summary {
        last,
        text: copy_text(summary)?,
        names_fit: result.is_some(),
        stated: record.node(last).entry,
    });
    let node = *record.node(last);
    if let Some(result) = result.filter(|&result| record.result(last) != result) {
        if let (Entry::Ending(ending), Some(winner)) = (node.entry, result.winner()) {
            record.node_mut(last).entry =
                Entry::Ending(ending.won_by(winner, record.mover(node.ply)));
        }
        if record.result(last) != result {
            record.node_mut(last).verdict = result;
        }
    }
    if tells_more(record, reason) && record.headers.find(REASON_KEY).is_none() {
        record.headers.push(REASON_KEY, reason.trim())?;
    }
    Ok(())
}

fn tells_more(record: &Record, reason: &str) -> bool {
    let has_ending = matches!(record.node(record.line_end(Record::ROOT)).entry, Entry::Ending(_));
    reason == DISCONNECTION || (!has_ending && reason != NO_REASON)
}

/// Either player may come first. Two with one name leave the winner unknown.
fn result_of(outcomes: &str, names: [&str; 2]) -> Option<GameResult> {
    let led_by = |first: Color| {
        let (outcome, rest) = outcomes.strip_prefix(names[first])?.split_once(':')?;
        // 81Dojo adds more fields.
        match (outcome, rest.strip_prefix(names[!first])?.split(':').next()?) {
            (" win", " lose") => Some(GameResult::won_by(first)),
            (" lose", " win") => Some(GameResult::won_by(!first)),
            (" draw", " draw") => Some(GameResult::Draw),
            _ => None,
        }
    };
    match Color::ALL.map(led_by) {
        [Some(one), Some(other)] => (one == other).then_some(one),
        [one, other] => one.or(other),
    }
}

/// The text after `'summary:`, if the game was read with one, or needs one and the names allow it.
pub fn text(record: &Record) -> Result<Option<String>, Status> {
    let (last, result) = (record.line_end(Record::ROOT), record.result(Record::ROOT));
    let names @ [black, white] = record.headers.players();
    let read = record.server.summary.as_ref().filter(|summary| summary.last == last);
    if let Some(Summary { text, names_fit, .. }) = read
        && let Some((reason, outcomes)) = text.split_once(':')
        && result_of(outcomes, names) == names_fit.then_some(result)
        && record.end_reason() == Some(reason.trim())
    {
        return copy_text(text).map(Some);
    }
    let is_needed = record.node(last).verdict != GameResult::Undecided || record.was_disconnected();
    if result == GameResult::Undecided || !(is_needed || read.is_some()) {
        return Ok(None);
    }
    let outcome = |color| match result.winner() {
        None => " draw",
        Some(winner) if winner == color => " win",
        Some(_) => " lose",
    };
    let reason = record.end_reason().filter(|reason| !reason.contains(':')).unwrap_or(NO_REASON);
    let text =
        concat(&[reason, ":", black, outcome(Color::Black), ":", white, outcome(Color::White)])?;
    Ok((result_of(&text[reason.len() + 1..], names) == Some(result)).then_some(text))
}

/// The entry to write for a node. Beside the summary as it was read, it is the one that was read.
pub fn entry_beside(record: &Record, id: NodeId, summary: Option<&str>) -> Entry {
    match &record.server.summary {
        Some(read) if read.last == id && summary == Some(&read.text) => read.stated,
        _ => record.node(id).entry,
    }
}

/// Whether reading `summary` would add the last header by itself.
pub fn gives_last_header(record: &Record, summary: &str) -> bool {
    let reason = summary.split(':').next().unwrap_or_default();
    record.headers.find(REASON_KEY) == record.headers.iter().len().checked_sub(1)
        && record.headers.last() == Some((REASON_KEY, reason))
        && tells_more(record, reason)
}

impl Record {
    /// A server's word for why the game ended, such as `time up`.
    pub(crate) fn end_reason(&self) -> Option<&str> {
        self.headers.get(REASON_KEY).or_else(|| {
            let summary = self.server.summary.as_ref()?;
            let reason = summary.text.split(':').next()?.trim();
            (summary.last == self.line_end(Self::ROOT) && !tells_more(self, reason))
                .then_some(reason)
        })
    }

    /// Whether a server stopped the game because a player was cut off.
    pub(crate) fn was_disconnected(&self) -> bool {
        self.end_reason() == Some(DISCONNECTION)
    }
}
