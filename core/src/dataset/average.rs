//! One record for each position, with the mean of its values, results and policies, as dlshogi takes it.

use std::ops::Range;

use super::dedup::{BLOCK, Groups, Merger};
use super::encoder::require_move;
use super::feed::refuse_if;
use super::pass::Pass;
use super::pipeline::Task;
use super::sieve::Sieve;
use super::{Destination, Encoder, Feed, Filter, Item, Losses, Tally, Watch, Writer};
use crate::packed::{Block, Hcp};
use crate::support::wire::{Cursor, Put};
use crate::support::{Result, Status};
use crate::training::batch::Checks;
use crate::training::game::{Candidate, Game};
use crate::training::targets::{SLOPE, policy, result_target};
use crate::training::{Format, Unpacked};
use crate::types::{GameResult, Move};

/// dlshogi rounds its coefficient to this on the way back to a score.
const COEFFICIENT: f64 = 756.0;

/// Writes each occurrence as its score, its result in halves, its move number, and its moves with their shares.
struct Listing {
    sieve: Sieve,
    target: Format,
    bytes: Vec<u8>,
    found: Vec<([u8; BLOCK], Range<usize>)>,
}

impl Task for Listing {
    fn item(&mut self, item: Item, tally: &mut Tally) -> Result<()> {
        let Self { sieve, target, bytes, found } = self;
        sieve.positions(item, tally, found, |unpacked, candidates| {
            let Unpacked { position, best, score, result, .. } = unpacked;
            if *result == GameResult::Undecided {
                return Err(Status::Result.into());
            }
            let number = match *target {
                Format::Hcpe3 => require_move(unpacked, *target).map(|()| 0)?,
                Format::Psv => unpacked.move_number().try_into().or(Err(Status::MoveNumber))?,
                _ => 0,
            };
            let (start, halves) = (bytes.len(), 2.0 * result_target(*result, position.turn));
            bytes.put_u16s(&[score.cast_unsigned(), halves as u16, number])?;
            for (mv, share) in policy(*best, candidates, 1.0) {
                bytes.put_u16s(&[mv.bits()])?;
                bytes.put(&share.to_le_bytes())?;
            }
            Ok((Hcp::encode(position)?.bytes, start..bytes.len()))
        })
    }
}

#[derive(Default)]
struct Sums {
    count: u64,
    /// Of the value, and of one less it, which near 1 could not be had by subtracting.
    values: [f64; 2],
    halves: u64,
    /// That of the first.
    move_number: u16,
    /// In order of first appearance.
    policy: Vec<(Move, f64)>,
}

struct Averaging {
    sums: Sums,
    target: Format,
    encoder: Encoder,
}

impl Merger for Averaging {
    fn add(&mut self, value: &[u8], is_first: bool) -> Result<()> {
        let (mut input, sums) = (Cursor(value), &mut self.sums);
        let (score, halves, move_number) = (f64::from(input.i16()?), input.u16()?, input.u16()?);
        if is_first {
            *sums = Sums { move_number, ..Sums::default() };
        }
        (sums.count, sums.halves) = (sums.count + 1, sums.halves + u64::from(halves));
        for (sum, sign) in sums.values.iter_mut().zip([-1.0, 1.0]) {
            *sum += 1.0 / (1.0 + (sign * SLOPE * score).exp());
        }
        while !input.0.is_empty() {
            let (mv, share) = (Move::try_from(input.u16()?)?, f64::from_bits(input.u64()?));
            match sums.policy.iter_mut().find(|(known, _)| *known == mv) {
                Some((_, sum)) => *sum += share,
                None => sums.policy.push((mv, share)),
            }
        }
        Ok(())
    }

    fn unit<'a>(&'a mut self, position: &'a [u8; BLOCK]) -> Result<[&'a [u8]; 2]> {
        let Sums { count, values, halves, move_number, policy } = &self.sums;
        let mut position = Hcp { bytes: *position }.decode()?;
        position.move_number = (*move_number).max(1).into();
        // A real move comes before none, resign and win.
        let rank = |&&(mv, share): &&(Move, f64)| (!mv.is_special(), share.to_bits());
        let best = policy.iter().rev().max_by_key(rank).ok_or(Status::Internal)?.0;
        let result = match halves.cmp(count) {
            std::cmp::Ordering::Equal => GameResult::Draw,
            order => GameResult::won_by(if order.is_gt() { position.turn } else { !position.turn }),
        };
        let score = (COEFFICIENT * (values[0] / values[1]).ln()) as i16;
        let mean = Unpacked {
            position,
            numbered: *move_number != 0,
            best,
            score,
            result,
            ..Unpacked::BLANK
        };
        self.encoder.out.clear();
        if self.target == Format::Hcpe3 {
            let mut game = Game::of_position(&mean)?;
            for &(mv, sum) in policy.iter().filter(|(_, sum)| *sum > 0.0) {
                let visits = (f64::from(u16::MAX) * sum / *count as f64).round().max(1.0) as u32;
                game.push_candidate(Candidate { mv, visits, ..Candidate::default() })?;
            }
            self.encoder.item(Item::Game(&game), &mut Tally::default())?;
        } else {
            self.encoder.item(Item::Position(&mean), &mut Tally::default())?;
        }
        Ok([&self.encoder.out.bytes, &[]])
    }
}

impl Feed {
    pub(super) fn average(
        &self,
        output: &mut Writer<impl Destination>,
        watch: &mut Watch,
    ) -> Result<Tally> {
        let (target, mut groups) = (output.format(), Groups::new(self.workspace(output)));
        let cause = format_args!("averages go to PSV, HCPE or HCPE3, not {target}");
        refuse_if(!target.has_samples() && target != Format::Hcpe3, cause)?;
        refuse_if(self.checks.ignore_move_field, "to average, the move field cannot be ignored")?;
        refuse_if(
            self.formats().any(|format| format == Format::Hcp),
            "HCP has nothing to average",
        )?;
        // A game needs a legal move, and only while reading can a bad one be given its place.
        let checks = Checks { rules: self.checks.rules || target == Format::Hcpe3, ..self.checks };
        let new_task = || {
            let sieve = Sieve::new(Filter { skip_unsearched: true, ..self.filter.clone() }, checks);
            Listing { sieve, target, bytes: Vec::new(), found: Vec::new() }
        };
        let collect = |Listing { bytes, found, .. }: &mut _| {
            found.drain(..).try_for_each(|(position, span)| groups.add(&position, &bytes[span]))?;
            bytes.clear();
            Ok(())
        };
        let mut tally = Pass::new(self, Some(target), watch)?.run(new_task, collect)?;
        // The records are new, and were not asked to hold the rest.
        tally.losses = Losses::default();
        let encoder = Encoder::new(Some(target), Filter::ALL, Checks::default());
        let averaging = Averaging { sums: Sums::default(), target, encoder };
        groups.finish(averaging, output, &mut tally, watch).map(|()| tally)
    }
}
