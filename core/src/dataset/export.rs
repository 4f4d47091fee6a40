//! A feed as text: positions as SFEN, and games as records.

use super::choice::Chooser;
use super::encoder::no_gaps;
use super::feed::refuse_if;
use super::pass::Pass;
use super::pipeline::Task;
use super::records::chosen_game;
use super::sieve::Sieve;
use super::{Content, Feed, Item, Origin, Tally, Watch};
use crate::notation::sfen::{self, SfenText};
use crate::record::{Editor, Record};
use crate::support::{Result, Status};
use crate::training::game::Game;
use crate::types::{Ending, GameResult};

/// With the scores, and an ending that gives the game's result.
fn record_of(game: &Game) -> Result<Record> {
    let (mut editor, mut node, mut mover) =
        (Editor::from(Record::new()?), Record::ROOT, game.start.turn);
    editor.record.set_start(&game.start)?;
    for ply in &game.plies {
        node = editor.append(node, ply.mv, false)?;
        let for_black = if mover.is_white() { ply.score.saturating_neg() } else { ply.score };
        editor
            .record
            .notes_mut(node)?
            .set_search(Some(for_black).filter(|_| !ply.is_unscored), "")?;
        mover = !mover;
    }
    let is_own =
        (game.ending as u8) < Ending::Other as u8 && game.ending.result(mover) == game.result;
    let ending = match game.result.winner() {
        _ if is_own => game.ending,
        Some(winner) if winner == mover => Ending::IllegalWin,
        Some(_) if game.ending == Ending::PerpetualCheck => Ending::IllegalLoss,
        Some(_) => Ending::Resign,
        None if game.result == GameResult::Draw => Ending::Draw,
        None => return Ok(editor.record),
    };
    let end = editor.append_ending(node, ending)?;
    if ending == Ending::IllegalWin && !is_own && game.ending != Ending::PerpetualCheck {
        let text = "The data says that the side to move won, and not how.";
        editor.record.notes_mut(end)?.set_comment(text)?;
    }
    Ok(editor.record)
}

struct Sfens(Sieve, Vec<SfenText>);

impl Task for Sfens {
    fn item(&mut self, item: Item, tally: &mut Tally) -> Result<()> {
        match item {
            // A line of SFEN is a game of no moves.
            Item::Game(game) if game.plies.is_empty() && game.format.is_none() => {
                tally.see(None);
                self.1.push(sfen::write(&game.start));
                Ok(())
            }
            _ => self.0.positions(item, tally, &mut self.1, |unpacked, _| {
                Ok(sfen::write(&unpacked.position))
            }),
        }
    }
}

struct Games<'a, T, W> {
    sieve: Sieve,
    work: &'a W,
    made: Vec<T>,
}

impl<T: Send, W: Fn(&Game) -> Result<T> + Sync> Task for Games<'_, T, W> {
    fn item(&mut self, item: Item, tally: &mut Tally) -> Result<()> {
        let Self { sieve, work, made } = self;
        if let Item::Game(game) = item {
            let whole =
                |tally: &mut _| work(sieve.whole_game(game, &mut Game::default(), tally)?);
            return tally.all_or_none(whole).map(|game| made.push(game));
        }
        sieve.positions(item, tally, made, |unpacked, _| match unpacked.best.is_special() {
            true => work(&Game {
                start: unpacked.position,
                result: GameResult::Undecided,
                ..Game::default()
            }),
            false => work(&Game::of_position(unpacked)?),
        })
    }
}

impl Feed {
    /// Gives `take` each position that is kept.
    pub fn sfens(
        &self,
        watch: &mut Watch,
        mut take: impl FnMut(&str) -> Result<()> + Send,
    ) -> Result<Tally> {
        let collect =
            |Sfens(_, made): &mut _| made.drain(..).try_for_each(|text| take(text.as_str()));
        Pass::new(self, None, watch)?.run(|| Sfens(self.sieve(), Vec::new()), collect)
    }

    /// Gives `take` what `work` makes of each game. A lone position is a game of its move.
    pub fn games<T: Send>(
        &self,
        watch: &mut Watch,
        work: impl Fn(&Game) -> Result<T> + Sync,
        mut take: impl FnMut(T) -> Result<()> + Send,
    ) -> Result<Tally> {
        self.refuse_gaps()?;
        let new_task = || Games { sieve: self.sieve(), work: &work, made: Vec::new() };
        Pass::new(self, None, watch)?
            .run(new_task, |task| task.made.drain(..).try_for_each(&mut take))
    }

    fn refuse_gaps(&self) -> Result<()> {
        if self.has_games() && self.filter.makes_gaps() {
            return Err(no_gaps(Status::Flags, "this format"));
        }
        Ok(())
    }

    /// The same for game records, which `work` gets as they are. Training games are made into records.
    pub fn records<T: Send>(
        &self,
        watch: &mut Watch,
        work: impl Fn(Record) -> Result<T> + Sync,
        mut take: impl FnMut(Origin, T) -> Result<()> + Send,
    ) -> Result<Tally> {
        self.refuse_gaps()?;
        let changes_games = self.choice.balanced
            || self.choice.stop_at_mate.is_some()
            || self.filter.changes_scores();
        refuse_if(
            changes_games && self.has_records(),
            "game records are chosen whole, and not changed",
        )?;
        let mut pass = Pass::new(self, None, watch)?;
        let of_record = |record: Record, chooser: &Chooser, tally: &mut Tally| {
            let mut key = None;
            if !chooser.is_idle() {
                // What a kept game lacks for training does not matter here.
                let mut own = Tally::default();
                match chosen_game(&record, chooser, false, &mut own)? {
                    Some(chosen) => key = chosen.1,
                    None => {
                        *tally += own;
                        return Ok(None);
                    }
                }
            }
            tally.games += 1;
            Ok(Some((work(record)?, key)))
        };
        let of_game = |game: &Game| work(record_of(game)?);
        let new_task = || Games { sieve: self.sieve(), work: &of_game, made: Vec::new() };
        for group in self.sources.chunk_by(|a, b| a.content == b.content) {
            if group[0].content == Content::Records {
                pass.read_records(group, of_record, &mut take)?;
            } else {
                pass.read(group, &new_task, &mut |task, path| {
                    task.made.drain(..).try_for_each(|made| take(Origin { path, game: 1 }, made))
                })?;
            }
        }
        pass.finish()
    }
}
