//! Deals the data to a training set and a test set, by a hash of what must not be in both.

use super::dedup::repacked;
use super::feed::refuse_if;
use super::pass::Pass;
use super::pipeline::{Survey, Task};
use super::{Destination, Encoder, Feed, Item, Tally, Watch, Writer};
use crate::packed::{Block, Hcp};
use crate::support::{Result, mixing};
use crate::training::{Format, Sample};

#[derive(Clone, Copy)]
struct Dealer {
    seed: u64,
    fraction: f64,
}

impl Dealer {
    /// 1 for the test set.
    fn side(self, position: Hcp, moves: impl Iterator<Item = u16>) -> usize {
        let words = position.bytes.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
        mixing::is_within(mixing::hash(self.seed, words.chain(moves.map(u64::from))), self.fraction)
            .into()
    }
}

struct Splitting {
    dealer: Dealer,
    targets: [Format; 2],
    sides: [Encoder; 2],
}

impl Splitting {
    /// Each side takes the game apart, and keeps its own positions.
    fn deal_plies(&mut self, item: Item, tally: &mut Tally) -> Result<()> {
        for (side, tally) in [tally, &mut Tally::default()].into_iter().enumerate() {
            let (encoder, target) = (&mut self.sides[side], self.targets[side]);
            let (start, size) = (encoder.out.bytes.len(), target.record_size().unwrap_or(1));
            encoder.item(item, tally)?;
            for record in encoder.out.bytes.split_off(start).chunks(size) {
                if self.dealer.side(repacked(record, target)?, [].into_iter()) == side {
                    encoder.out.bytes.extend_from_slice(record);
                }
            }
        }
        Ok(())
    }
}

impl Task for Splitting {
    fn survey(&mut self, chunk: Survey) {
        // The test set gets too few for a survey of them all to pay.
        self.sides[0].survey(chunk);
    }

    fn item(&mut self, item: Item, tally: &mut Tally) -> Result<()> {
        let (position, plies) = match item {
            Item::Psv(record) => (record.block().decode(), &[][..]),
            Item::Hcpe(record) => (record.block().decode(), &[][..]),
            Item::Position(unpacked) | Item::Bare(unpacked) => (Ok(unpacked.position), &[][..]),
            Item::Game(_) if self.targets.iter().all(|target| target.record_size().is_some()) => {
                return tally.all_or_none(|tally| self.deal_plies(item, tally));
            }
            Item::Game(game) => (Ok(game.start), &game.plies[..]),
            Item::Blank => return Ok(()),
        };
        // Either side says what is wrong with a bad one.
        let position = position.and_then(|position| Hcp::encode(&position)).unwrap_or_default();
        self.sides[self.dealer.side(position, plies.iter().map(|ply| ply.mv.bits()))]
            .item(item, tally)
    }
}

impl Feed {
    pub(super) fn split<D: Destination>(
        &self,
        mut outputs: [&mut Writer<D>; 2],
        fraction: f64,
        seed: u64,
        watch: &mut Watch,
    ) -> Result<Tally> {
        refuse_if(!(0.0..=1.0).contains(&fraction), "a fraction is from 0 to 1")?;
        let dealer = Dealer { seed, fraction };
        let targets = outputs.each_ref().map(|output| output.format());
        self.check(Some(targets[1]))?;
        let mut pass = Pass::new(self, Some(targets[0]), watch)?;
        pass.needs_results |= targets[1] != Format::Hcp;
        let new_task = || Splitting {
            dealer,
            targets,
            sides: targets.map(|target| self.encoder(Some(target))),
        };
        pass.run(new_task, |task| {
            let mut sides = outputs.iter_mut().zip(&mut task.sides);
            sides.try_for_each(|(output, side)| output.drain(&mut side.out))
        })
    }
}
