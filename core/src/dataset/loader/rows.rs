//! Positions that wait to be shuffled, as small as they can be.

use std::ops::Range;

use super::Network;
use crate::dataset::pipeline::{Survey, Task};
use crate::dataset::sieve::Sieve;
use crate::dataset::{Item, Tally};
use crate::packed::{Block, Hcp, PackedSfen};
use crate::support::fallible::{TryPush, with_room};
use crate::support::memory::prefer_huge_pages;
use crate::support::{Result, Status};
use crate::training::targets::policy;
use crate::training::{Sample, label};
use crate::types::{Color, GameResult, Move, Position};

#[derive(Clone, Copy)]
enum Packed {
    Sfen(PackedSfen),
    Hcp(Hcp),
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    block: Packed,
    pub result: GameResult,
    pub best: Move,
    pub score: i16,
    share_count: u16,
    first_share: u32,
    pub move_number: u32,
}

impl Row {
    #[inline(always)]
    pub fn decode(&self, position: &mut Position) -> Result<(), Status> {
        match &self.block {
            Packed::Sfen(block) => block.decode_into(position),
            Packed::Hcp(block) => block.decode_into(position),
        }
    }

    #[inline(always)]
    pub fn turn(&self) -> Color {
        match &self.block {
            Packed::Sfen(block) => block.turn(),
            Packed::Hcp(block) => block.turn(),
        }
    }

    /// Of its policy, unless that is all on the best move.
    #[inline(always)]
    pub fn shares(&self) -> Range<usize> {
        self.first_share as usize..self.first_share as usize + usize::from(self.share_count)
    }
}

#[derive(Default)]
pub(super) struct Rows {
    pub rows: Vec<Row>,
    pub shares: Vec<(Move, f32)>,
    pub tally: Tally,
}

impl Rows {
    /// A window is read at random. If there is no room, adding to it will say so.
    pub fn for_window(bytes: usize) -> Self {
        let mut rows: Vec<Row> = with_room(bytes / size_of::<Row>()).unwrap_or_default();
        prefer_huge_pages(rows.spare_capacity_mut());
        Self { rows, ..Self::default() }
    }

    pub fn clear(&mut self) {
        self.rows.clear();
        self.shares.clear();
        self.tally = Tally::default();
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        size_of_val(&self.rows[..]) + size_of_val(&self.shares[..])
    }

    pub fn append(&mut self, other: &Self) -> Result<(), Status> {
        let before =
            u32::try_from(self.shares.len() + other.shares.len()).map(|_| self.shares.len() as u32);
        let before = before.or(Err(Status::Limit))?;
        self.rows.try_reserve(other.rows.len())?;
        self.shares.try_reserve(other.shares.len())?;
        self.rows.extend(
            other.rows.iter().map(|row| Row { first_share: row.first_share + before, ..*row }),
        );
        self.shares.extend_from_slice(&other.shares);
        self.tally += other.tally;
        Ok(())
    }
}

/// Makes rows of what a sieve keeps.
pub(super) struct Gathering {
    pub sieve: Sieve,
    pub network: Network,
    /// Otherwise a record's position is first decoded, and so checked, when its features are made.
    pub is_careful: bool,
    pub rows: Rows,
}

#[inline(always)]
fn check_label(network: Network, mv: Move, mover: Color) -> Result<(), Status> {
    match network {
        Network::Dlshogi { compact_labels, .. } => {
            label::numbered(mv, mover, compact_labels).map(drop)
        }
        Network::Nnue { .. } => Ok(()),
    }
}

impl Gathering {
    #[inline(always)]
    fn record(&mut self, record: &impl Sample, block: Packed, tally: &mut Tally) -> Result<()> {
        let record = &self.sieve.heeded(record);
        let checked = if self.is_careful { record.block().check() } else { Ok(()) };
        // What is wrong with the position says the most.
        let explain = |status| record.explain(record.unpack().err().unwrap_or(status));
        let best = checked.and(record.best()).map_err(explain)?;
        let labelled = check_label(self.network, best, record.block().turn());
        let result = labelled.and(record.result()).map_err(explain)?;
        let Some(score) = self.sieve.judge(record, tally)? else { return Ok(()) };
        Ok(self.rows.rows.try_push(Row {
            block,
            result,
            best,
            score,
            share_count: 0,
            first_share: 0,
            move_number: record.move_number().into(),
        })?)
    }
}

impl Task for Gathering {
    fn survey(&mut self, chunk: Survey) {
        self.is_careful = self.is_careful && !chunk.is_sound(None);
    }

    #[inline(always)]
    fn item(&mut self, item: Item, tally: &mut Tally) -> Result<()> {
        match item {
            Item::Psv(record) => return self.record(record, Packed::Sfen(*record.block()), tally),
            Item::Hcpe(record) => return self.record(record, Packed::Hcp(*record.block()), tally),
            Item::Game(game) if !game.plies.is_empty() => _ = game.decided()?,
            _ => {}
        }
        let (network, Rows { rows, shares, .. }) = (self.network, &mut self.rows);
        self.sieve.positions(item, tally, rows, |unpacked, candidates| {
            let (position, best, first) = (&unpacked.position, unpacked.best, shares.len());
            check_label(network, best, position.turn)?;
            if let (Network::Dlshogi { temperature, .. }, [_, ..]) = (network, candidates) {
                for (mv, share) in policy(best, candidates, temperature) {
                    check_label(network, mv, position.turn)?;
                    shares.try_push((mv, share as f32))?;
                }
            }
            Ok(Row {
                block: Packed::Hcp(Hcp::encode(position)?),
                result: unpacked.result,
                best,
                score: unpacked.score,
                share_count: (shares.len() - first) as u16,
                first_share: first as u32,
                move_number: unpacked.move_number(),
            })
        })
    }
}
