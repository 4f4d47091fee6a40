//! A feed as the moves that were played, for a book.

use super::pass::Pass;
use super::pipeline::Task;
use super::sieve::Sieve;
use super::{Feed, Item, Tally, Watch};
use crate::packed::{Block, PackedSfen};
use crate::support::Result;
use crate::support::fallible::TryPush;
use crate::types::{GameResult, Move};

pub struct Played {
    pub position: PackedSfen,
    /// 0 if it is not known.
    pub move_number: u32,
    pub mv: Move,
    /// None if nobody searched the position.
    pub score: Option<i32>,
    pub result: GameResult,
}

struct Listing(Sieve, Vec<Played>);

impl Task for Listing {
    fn item(&mut self, item: Item, tally: &mut Tally) -> Result<()> {
        let Self(sieve, plies) = self;
        let Item::Game(game) = item else {
            return sieve.positions(item, tally, plies, |lone, _| {
                let (position, score) =
                    (PackedSfen::encode(&lone.position)?, Some(lone.score.into()));
                Ok(Played {
                    position,
                    move_number: lone.move_number(),
                    mv: lone.best,
                    score,
                    result: lone.result,
                })
            });
        };
        let before = plies.len();
        let outcome = tally.all_or_none(|tally| {
            sieve.game(game, tally, |board, ply, candidates| {
                let (position, move_number) = (
                    PackedSfen::of_board(board, board.both_kings()?),
                    board.position().move_number,
                );
                let score = game.is_scored(ply, candidates).then_some(ply.score);
                Ok(plies.try_push(Played {
                    position,
                    move_number,
                    mv: ply.mv,
                    score,
                    result: game.result,
                })?)
            })
        });
        outcome.inspect_err(|_| plies.truncate(before))
    }
}

impl Feed {
    /// Gives `take` each ply that is kept. A game with no result is not left out.
    pub fn plies(
        &self,
        watch: &mut Watch,
        mut take: impl FnMut(Played) -> Result<()> + Send,
    ) -> Result<Tally> {
        let collect = |Listing(_, plies): &mut _| plies.drain(..).try_for_each(&mut take);
        Pass::new(self, None, watch)?.run(|| Listing(self.sieve(), Vec::new()), collect)
    }
}
