//! floodgate's `'summary:toryo:alice win:bob lose`, which may be all that tells the result.

use crate::record::{Entry, NodeId, Record};
use crate::support::Status;
use crate::types::{Color, GameResult};

/// The header that keeps a reason which the ending does not give.
const REASON_KEY: &str = "終局理由";
const DISCONNECTION: &str = "abnormal";
const NO_REASON: &str = "unknown";

/// Lets the text after `'summary:` settle the result of the line that stops at `last`.
pub fn apply(record: &mut Record, last: NodeId, summary: &str) -> Result<(), Status> {
    let Some((reason, outcomes)) = summary.split_once(':') else { return Ok(()) };
    let Some(result) = result_of(outcomes, record.headers.players()) else { return Ok(()) };
    let node = *record.node(last);
    let ending = if let Entry::Ending(ending) = node.entry { Some(ending) } else { None };
    if let (Some(ending), Some(winner)) = (ending, result.winner())
        && record.result(last) != result
    {
        record.node_mut(last).entry = Entry::Ending(ending.won_by(winner, record.mover(node.ply)));
    }
    if record.result(last) != result {
        record.node_mut(last).verdict = result;
    }
    let tells_more = reason == DISCONNECTION || (ending.is_none() && reason != NO_REASON);
    if tells_more && record.headers.find(REASON_KEY).is_none() {
        record.headers.push(REASON_KEY, reason)?;
    }
    Ok(())
}

/// Either player may come first. Two with one name leave the winner unknown.
fn result_of(outcomes: &str, names: [&str; 2]) -> Option<GameResult> {
    let led_by = |first: Color| {
        let (outcome, rest) = outcomes.strip_prefix(names[first])?.split_once(':')?;
        match (outcome, rest.strip_prefix(names[!first])?) {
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

/// The text after `'summary:` that states `result`, if the players' names can.
pub fn text(record: &Record, result: GameResult) -> Option<String> {
    let names @ [black, white] = record.headers.players();
    let outcome =
        |color| result.winner().map_or("draw", |w| if w == color { "win" } else { "lose" });
    let outcomes = format!("{black} {}:{white} {}", outcome(Color::Black), outcome(Color::White));
    let reason = record.headers.get(REASON_KEY).filter(|reason| !reason.contains(':'));
    let text = format!("{}:{outcomes}", reason.unwrap_or(NO_REASON));
    (result_of(&outcomes, names) == Some(result)).then_some(text)
}

impl Record {
    /// Whether a server stopped the game because a player was cut off.
    pub fn was_disconnected(&self) -> bool {
        self.headers.get(REASON_KEY) == Some(DISCONNECTION)
    }
}
