//! Network inputs and targets for batches of samples.

use std::mem::MaybeUninit;

use super::batch::{Batch, Checks, Unpacker};
use super::nnue::FeatureSet;
use super::planes::{self, BYTES_1, PLANES_1, PLANES_2, PLANES_2_ENTERING_KING, Plane, Planes};
use super::targets::{result_target, value_of_score};
use super::{Sample, label, nnue};
use crate::support::Status;
use crate::types::Position;

/// A sample's floats push the tables out of the cache, so they are written for this many at once.
const GROUP: usize = 8;

/// dlshogi's features1 and features2, one position's after another.
pub struct Features<'a> {
    first: &'a mut [Plane],
    second: &'a mut [Plane],
    entering_king: bool,
}

impl<'a> Features<'a> {
    /// Of one position, in each array.
    #[inline]
    pub fn plane_counts(entering_king: bool) -> [usize; 2] {
        [PLANES_1, if entering_king { PLANES_2_ENTERING_KING } else { PLANES_2 }]
    }

    #[inline]
    pub fn new(
        first: &'a mut [MaybeUninit<f32>],
        second: &'a mut [MaybeUninit<f32>],
        entering_king: bool,
    ) -> Self {
        Self { first: first.as_chunks_mut().0, second: second.as_chunks_mut().0, entering_king }
    }

    #[inline]
    pub fn of_position(mut self, position: &Position) -> Result<(), Status> {
        self.check_room(1)?;
        let mut planes = Planes::ZEROS;
        planes::find(position, self.entering_king, &mut planes);
        self.write(0, &planes);
        Ok(())
    }

    #[inline]
    fn check_room(&self, count: usize) -> Result<(), Status> {
        let [first, second] = Self::plane_counts(self.entering_king);
        let fits = count * first <= self.first.len() && count * second <= self.second.len();
        if fits { Ok(()) } else { Err(Status::BufferTooSmall) }
    }

    #[inline]
    fn write(&mut self, index: usize, planes: &Planes) {
        let [first, second] = Self::plane_counts(self.entering_king);
        let second = &mut self.second[index * second..][..second];
        planes::write(planes, &mut self.first[index * first..][..first], second);
    }
}

/// The same as bits.
pub struct PackedFeatures<'a> {
    pub first: &'a mut [MaybeUninit<u8>],
    pub second: &'a mut [MaybeUninit<u8>],
    pub entering_king: bool,
}

impl PackedFeatures<'_> {
    /// Of one position, in each array.
    #[inline]
    pub fn byte_counts(entering_king: bool) -> [usize; 2] {
        [BYTES_1, Features::plane_counts(entering_king)[1].div_ceil(8)]
    }

    /// Writes the bits of the position at `index`, or zeros for none.
    #[inline]
    pub fn write(&mut self, index: usize, position: Option<&Position>) -> Result<(), Status> {
        let size = Self::byte_counts(self.entering_king)[1];
        let first = self.first.as_chunks_mut().0.get_mut(index).ok_or(Status::BufferTooSmall)?;
        let second = self.second.chunks_exact_mut(size).nth(index).ok_or(Status::BufferTooSmall)?;
        match position {
            Some(position) => planes::pack(position, self.entering_king, first, second),
            None => [&mut first[..], second]
                .into_iter()
                .for_each(|bytes| bytes.fill(MaybeUninit::new(0))),
        }
        Ok(())
    }
}

/// For the side to move. Each array is empty, or has an entry for each sample.
pub struct DlshogiTargets<'a> {
    /// If these are wanted, a sample whose move has no label is bad.
    pub labels: &'a mut [MaybeUninit<i64>],
    pub compact_labels: bool,
    pub results: &'a mut [MaybeUninit<f32>],
    pub values: &'a mut [MaybeUninit<f32>],
}

impl<S: Sample> Batch<'_, S> {
    pub fn dlshogi(
        self,
        checks: Checks,
        mut features: Features,
        targets: DlshogiTargets,
    ) -> Result<(), Status> {
        let DlshogiTargets { labels, compact_labels: compact, results, values } = targets;
        let (count, labelled) = (self.source.len(), !labels.is_empty());
        features.check_room(count)?;
        let (mut unpacker, mut group) = (Unpacker::new(checks), [Planes::ZEROS; GROUP]);
        self.run(|index, sample| {
            let place = index % GROUP;
            let outcome = unpacker.unpack(sample).and_then(|sample| {
                let turn = sample.position.turn;
                let label = if labelled { label::numbered(sample.best, turn, compact)? } else { 0 };
                planes::find(&sample.position, features.entering_king, &mut group[place]);
                Ok((label, result_target(sample.result, turn), Some(sample.score)))
            });
            let (label, result, score) = outcome.unwrap_or_else(|_| {
                group[place] = Planes::ZEROS;
                (0, 0.0, None)
            });
            labels.get_mut(index).map(|slot| slot.write(label.into()));
            results.get_mut(index).map(|slot| slot.write(result));
            values.get_mut(index).map(|slot| slot.write(score.map_or(0.0, value_of_score)));
            if place + 1 == GROUP || index + 1 == count {
                (index - place..=index)
                    .zip(&group)
                    .for_each(|(at, planes)| features.write(at, planes));
            }
            outcome.map(drop)
        })
    }

    pub fn dlshogi_packed(
        self,
        checks: Checks,
        mut features: PackedFeatures,
    ) -> Result<(), Status> {
        let mut unpacker = Unpacker::new(checks);
        self.run(|index, sample| {
            let position = unpacker.unpack(sample).map(|sample| &sample.position);
            features.write(index, position.ok()).and(position.map(drop))
        })
    }

    /// Two lists of indices for each sample: Black's first, or else the mover's. `buckets` may be empty.
    pub fn nnue(
        self,
        checks: Checks,
        (set, mover_first): (FeatureSet, bool),
        indices: &mut [MaybeUninit<i32>],
        buckets: &mut [MaybeUninit<i32>],
    ) -> Result<(), Status> {
        let (width, mut unpacker) = (2 * set.index_count(), Unpacker::new(checks));
        let indices = indices.get_mut(..width * self.source.len()).ok_or(Status::BufferTooSmall)?;
        self.run(|index, sample| {
            let row = &mut indices[width * index..][..width];
            let sample = unpacker.unpack(sample);
            let bucket = sample.map(|sample| nnue::lists(set, &sample.position, mover_first, row));
            buckets.get_mut(index).map(|slot| slot.write(bucket.unwrap_or(0)));
            bucket.map(drop).inspect_err(|_| row.fill(MaybeUninit::new(0)))
        })
    }
}
