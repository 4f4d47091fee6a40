//! A book of the moves that were played in some games.

use std::cmp::Reverse;

use super::{BookMove, Entry, Format, Score, Writer};
use crate::dataset::{Feed, Played, Tally, Watch};
use crate::packed::{Block, PackedSfen};
use crate::support::sorter::{Sorter, Workspace};
use crate::support::wire::Cursor;
use crate::support::{Result, Status};
use crate::types::{GameResult, Move};

/// Which moves go into the book.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tallying {
    pub min_count: u64,
    /// A move counts only where its player went on to win.
    pub winner_only: bool,
}

#[derive(Default)]
struct Sums {
    mv: Move,
    count: u64,
    scored: u64,
    scores: i64,
}

/// What has been added up of one position.
#[derive(Default)]
struct Group {
    position: PackedSfen,
    move_number: Option<u32>,
    games: [u32; 3],
    moves: Vec<Sums>,
}

impl Group {
    fn add(&mut self, value: &mut Cursor, rules: Tallying) -> Result<()> {
        let (mv, number, score) =
            (Move::try_from(value.u16()?)?, value.u32()?, value.u32()?.cast_signed());
        let [is_scored, result] = value.array()?;
        let winner = GameResult::try_from(i32::from(result))?.winner();
        self.move_number =
            self.move_number.into_iter().chain(Some(number).filter(|&number| number > 0)).min();
        for count in [Some(0), winner.map(|winner| 1 + winner as usize)].into_iter().flatten() {
            self.games[count] = self.games[count].saturating_add(1);
        }
        if rules.winner_only && winner != Some(self.position.turn()) {
            return Ok(());
        }
        // Equal moves come together.
        if self.moves.last().is_none_or(|last| last.mv != mv) {
            self.moves.push(Sums { mv, ..Sums::default() });
        }
        let sums = self.moves.last_mut().ok_or(Status::Internal)?;
        (sums.count, sums.scored, sums.scores) =
            (sums.count + 1, sums.scored + u64::from(is_scored), sums.scores + i64::from(score));
        Ok(())
    }

    /// Returns how many moves it wrote.
    fn write(mut self, writer: &mut Writer, rules: Tallying) -> Result<u64> {
        self.moves.retain(|sums| sums.count >= rules.min_count);
        if self.moves.is_empty() {
            return Ok(0);
        }
        self.moves.sort_by_key(|sums| Reverse(sums.count));
        let mut entry = Entry::new(self.position.decode()?, self.move_number.unwrap_or(0));
        // Nobody asked for these, so another format does not lose them.
        entry.games = if writer.format() == Format::Sbk { self.games } else { [0; 3] };
        for &Sums { mv, count, scored, scores } in &self.moves {
            let mean =
                (scored > 0).then(|| Score::exact((scores as f64 / scored as f64).round() as i32));
            entry.push(BookMove {
                mv,
                score: mean.unwrap_or_default(),
                count: Some(count),
                ..BookMove::default()
            })?;
        }
        writer.add(&entry).map(|()| self.moves.len() as u64)
    }
}

/// Gives `writer` each position with its moves, the most played first, and also returns how many of
/// both those are.
pub fn from_games(
    feed: &Feed,
    rules: Tallying,
    workspace: Workspace,
    writer: &mut Writer,
    watch: &mut Watch,
) -> Result<(Tally, [u64; 2])> {
    // An illegal move can be given its place only while it is read.
    let mut feed = feed.clone();
    feed.checks.rules = true;
    let mut sorter = Sorter::new(workspace);
    let tally = feed.plies(watch, |Played { position, move_number, mv, score, result }| {
        let (start, rest) = position.bytes.split_first_chunk().ok_or(Status::Internal)?;
        let (number, value) = (move_number.to_le_bytes(), score.unwrap_or(0).to_le_bytes());
        let parts = [
            rest,
            &mv.bits().to_le_bytes(),
            &number,
            &value,
            &[score.is_some().into(), result as u8],
        ];
        if mv.is_special() { Ok(()) } else { sorter.push(u64::from_le_bytes(*start), &parts) }
    })?;
    let (mut group, mut counts) = (Group::default(), [0; 2]);
    let mut write = |group: Group| {
        group
            .write(writer, rules)
            .map(|moves| counts = [counts[0] + moves.min(1), counts[1] + moves])
    };
    sorter.finish(|start, value| {
        let (mut value, mut position) = (Cursor(value), PackedSfen::default());
        position.bytes[..8].copy_from_slice(&start.to_le_bytes());
        position.bytes[8..].copy_from_slice(value.take(24)?);
        if position != group.position {
            write(std::mem::replace(&mut group, Group { position, ..Group::default() }))?;
        }
        group.add(&mut value, rules)
    })?;
    write(group)?;
    Ok((tally, counts))
}
