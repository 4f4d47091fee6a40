//! Some rows of a window with their features made, in a small form that is quick to write out.

use std::mem::MaybeUninit;
use std::ops::Range;

use super::plan::{Bench, Plan};
use super::rows::{Row, Rows};
use super::{Arrays, Network, Place, Settings};
use crate::dataset::Tally;
use crate::support::fallible::TryPush;
use crate::support::mixing::{self, Permutation};
use crate::support::{Error, Result, Status};
use crate::training::planes::{self, Planes};
use crate::training::targets::{result_target, value_of_score};
use crate::training::{Symmetry, label, nnue};
use crate::types::Position;

const MOST_ROWS: usize = 256;

/// The rows of some blocks, which are shuffled together.
#[derive(Default)]
pub(super) struct Window {
    pub epoch: u64,
    /// In the epoch's order.
    pub blocks: Range<usize>,
    pub rows: Rows,
    pub failure: Option<Error>,
}

/// What a row's position adds to it.
struct Targets {
    label: u16,
    bucket: i32,
    policy: Range<u32>,
}

#[derive(Default)]
pub(super) struct Piece {
    /// Of its first row.
    pub place: Place,
    /// Then it has no rows.
    pub ends_epoch: bool,
    /// The window's, if this is the first piece to be taken from that.
    pub tally: Option<Tally>,
    pub failure: Option<Error>,
    rows: Vec<Row>,
    targets: Vec<Targets>,
    planes: Vec<Planes>,
    policy: Vec<(u16, f32)>,
    indices: Vec<MaybeUninit<i32>>,
}

impl Network {
    /// Some tens of microseconds of work, which stays in a core's cache.
    pub(super) fn piece_rows(self) -> usize {
        if matches!(self, Self::Dlshogi { .. }) { 32 } else { MOST_ROWS }
    }
}

fn resize<T>(items: &mut Vec<T>, count: usize, new: impl FnMut() -> T) -> Result<(), Status> {
    items.try_reserve(count.saturating_sub(items.len()))?;
    items.resize_with(count, new);
    Ok(())
}

impl Piece {
    pub fn count(&self) -> usize {
        self.targets.len()
    }

    /// Becomes these places of the window's order. It keeps their indices, unless `indices` has room.
    pub fn prepare(
        &mut self,
        plan: &Plan,
        window: &Window,
        places: Range<usize>,
        indices: &mut [MaybeUninit<i32>],
        bench: &mut Bench,
    ) {
        self.targets.clear();
        self.failure = window.failure.clone().or_else(|| {
            let status = self.make(plan.settings, window, places, indices).err()?;
            // A row does not know where it is from, so the window is read again, with care.
            let load =
                |index| plan.load((window.epoch, index), true, bench, &mut Rows::default()).err();
            Some(window.blocks.clone().find_map(load).unwrap_or(status.into()))
        });
    }

    fn make(
        &mut self,
        settings: Settings,
        window: &Window,
        places: Range<usize>,
        indices: &mut [MaybeUninit<i32>],
    ) -> Result<(), Status> {
        let (Settings { network, seed, rank, mirror, .. }, all) = (settings, &window.rows);
        let key = mixing::hash(
            seed.unwrap_or(0),
            [window.epoch, window.blocks.start as u64, rank.into()],
        );
        let order = seed.map(|_| Permutation::new(all.rows.len(), key));
        let (count, width) = (places.len(), network.widths().indices);
        self.policy.clear();
        self.targets.try_reserve(count)?;
        resize(&mut self.planes, if width == 0 { count } else { 0 }, || Planes::ZEROS)?;
        let indices = if indices.is_empty() {
            resize(&mut self.indices, count * width, MaybeUninit::zeroed)?;
            &mut self.indices
        } else {
            indices
        };

        let mut position = Position::EMPTY;
        let mut chosen = [0; MOST_ROWS];
        match order {
            Some(order) => order.fill(places.start, &mut chosen[..count]),
            None => chosen.iter_mut().zip(places.clone()).for_each(|(index, place)| *index = place),
        }
        // In a loop of their own, the waits for memory overlap.
        self.rows.clear();
        self.rows.try_reserve(count)?;
        self.rows.extend(chosen[..count].iter().map(|&index| all.rows[index]));
        for (index, (row, place)) in self.rows.iter().zip(places).enumerate() {
            row.decode(&mut position)?;
            let is_mirrored =
                mirror > 0.0 && mixing::is_within(mixing::hash(key, [place as u64]), mirror);
            if is_mirrored {
                position = position.mirrored();
            }
            let (turn, first) = (position.turn, self.policy.len() as u32);
            let (label, bucket) = match network {
                Network::Nnue { set, mover_first } => (
                    0,
                    nnue::lists(
                        set,
                        &position,
                        mover_first,
                        &mut indices[width * index..][..width],
                    ),
                ),
                Network::Dlshogi { entering_king, compact_labels, .. } => {
                    planes::find(&position, entering_king, &mut self.planes[index]);
                    let symmetry = Symmetry { flip: false, mirror: is_mirrored };
                    let label_of = |mv| label::numbered(symmetry.of_move(mv), turn, compact_labels);
                    let (shares, only) = (&all.shares[row.shares()], [(row.best, 1.0)]);
                    for &(mv, share) in if shares.is_empty() { &only } else { shares } {
                        self.policy.try_push((label_of(mv)?, share))?;
                    }
                    (label_of(row.best)?, 0)
                }
            };
            self.targets.push(Targets { label, bucket, policy: first..self.policy.len() as u32 });
        }
        Ok(())
    }

    /// Fills `out`, which has as many rows.
    pub fn write(&self, network: Network, rows: Range<usize>, out: Arrays) {
        fn column<T, R>(out: &mut [MaybeUninit<T>], rows: &[R], of: impl Fn(&R) -> T) {
            out.iter_mut().zip(rows).for_each(|(slot, row)| _ = slot.write(of(row)));
        }
        fn rows_of<T>(array: &mut [T], width: usize) -> impl Iterator<Item = &mut [T]> {
            array.chunks_exact_mut(width.max(1))
        }
        let (targets, widths) = (&self.targets[rows.clone()], network.widths());
        let stored = self.rows.get(rows.clone()).unwrap_or_default();
        column(out.results, stored, |row| result_target(row.result, row.turn()));
        column(out.values, stored, |row| value_of_score(row.score));
        column(out.scores, stored, |row| row.score.into());
        column(out.turns, stored, |row| row.turn() as i32);
        column(out.move_numbers, stored, |row| row.move_number as i32);
        column(out.labels, targets, |row| row.label.into());
        column(out.buckets, targets, |row| row.bucket);
        out.indices
            .copy_from_slice(&self.indices[widths.indices * rows.start..][..out.indices.len()]);
        for (dense, row) in rows_of(out.policy, widths.policy).zip(targets) {
            dense.fill(MaybeUninit::new(0.0));
            let sparse = &self.policy[row.policy.start as usize..row.policy.end as usize];
            let mut seen = [0u64; label::LABELS.div_ceil(64)];
            for &(label, share) in sparse {
                // A file may list a move twice.
                let (word, bit) = (&mut seen[usize::from(label) / 64], 1 << (label % 64));
                let sum =
                    || sparse.iter().filter(|other| other.0 == label).map(|other| other.1).sum();
                dense[usize::from(label)].write(if *word & bit == 0 { share } else { sum() });
                *word |= bit;
            }
        }
        let planes = self.planes.get(rows).unwrap_or_default();
        for ((first, second), planes) in rows_of(out.floats1, widths.floats1)
            .zip(rows_of(out.floats2, widths.floats2))
            .zip(planes)
        {
            planes::write(planes, first.as_chunks_mut().0, second.as_chunks_mut().0);
        }
        for ((first, second), planes) in
            rows_of(out.bytes1, widths.bytes1).zip(rows_of(out.bytes2, widths.bytes2)).zip(planes)
        {
            planes::write_bytes(planes, first, second);
        }
        for ((first, second), planes) in
            rows_of(out.bits1, widths.bits1).zip(rows_of(out.bits2, widths.bits2)).zip(planes)
        {
            planes::write_bits(planes, first, second);
        }
    }
}
