//! The scores and visits of AobaZero's games.

use crate::notation::csa_move;
use crate::record::{NodeId, Record, aobazero_search};
use crate::support::{Error, Result, Status};
use crate::training::game::{Candidate, Game, Ply, at_ply};
use crate::training::targets::score_of_value;
use crate::types::{Ending, GameResult, Position};

/// Its moves are drawn at random for this many plies.
const OPENING: usize = 30;

fn search_at(record: &Record, node: NodeId) -> Option<(Option<&str>, &str)> {
    record.notes(node).comment_lines().find_map(aobazero_search)
}

fn read_ply(
    game: &mut Game,
    mut ply: Ply,
    position: &Position,
    search: (Option<&str>, &str),
) -> Result<()> {
    let bad = |what: &str, text: &str| {
        Error::new(Status::Syntax, format_args!("AobaZero's {what} '{text}'"))
    };
    if let Some(text) = search.0 {
        let value = text.parse().ok().filter(|value| (0.0..=1.0).contains(value));
        ply.score = score_of_value(value.ok_or_else(|| bad("win rate", text))?);
        ply.is_unscored = false;
    }
    game.push_ply(ply)?;
    let mut fields = search.1.split_terminator(',');
    while let Some(text) = fields.next() {
        let signed = [&b"+-"[position.turn as usize..][..1], text.as_bytes()].concat();
        let mv = csa_move::parse(&signed, position).map_err(|_| bad("candidate", text))?;
        // A letter after them is the network's prior.
        let text = fields.next().unwrap_or_default();
        let visits = text.trim_end_matches(|c: char| c.is_ascii_alphabetic()).parse();
        let visits = visits.map_err(|_| bad("visits", text))?;
        game.push_candidate(Candidate { mv, visits, ..Candidate::default() })?;
    }
    Ok(())
}

/// If the record is AobaZero's, gives its `game` the scores and the visits.
pub(super) fn read(record: &Record, game: &mut Game) -> Result<()> {
    let nodes = record.line(Record::ROOT).filter(|&node| record.node(node).played().is_some());
    if nodes.clone().take(OPENING + 1).all(|node| search_at(record, node).is_none()) {
        return Ok(());
    }
    let mut position = game.start;
    for (index, (ply, node)) in std::mem::take(&mut game.plies).into_iter().zip(nodes).enumerate() {
        let search = search_at(record, node).unwrap_or_default();
        read_ply(game, ply, &position, search).map_err(at_ply(index))?;
        position.force(ply.mv)?;
        // The result says little of the positions before a move that the search did not choose.
        let own = game.candidates.len() - usize::from(game.plies[index].candidate_count);
        if index < OPENING && game.candidates.get(own).is_some_and(|first| first.mv != ply.mv) {
            game.candidates.clear();
            game.plies.iter_mut().for_each(|ply| ply.candidate_count = 0);
        }
    }
    game.is_searched = true;
    if game.ending == Ending::Interrupt {
        (game.ending, game.result) = (Ending::MaxMoves, GameResult::Draw);
    }
    Ok(())
}
