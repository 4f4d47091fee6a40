//! Work on many items at once, where a bad one spoils only its own output.

use std::mem::MaybeUninit;

use super::{Sample, Symmetry, Unpacked};
use crate::board::Board;
use crate::support::Status;

/// What is asked of a sample, besides a sound encoding.
#[derive(Clone, Copy, Debug, Default)]
pub struct Checks {
    /// Also the rules of each position, a sample's move and a game's candidates.
    pub rules: bool,
    /// Takes each sample as one with no move. Samples made from it get the bits of that field.
    pub ignore_move_field: bool,
}

/// Each method does all the items, and returns the first failure. Output `i` comes from item `i`,
/// and is all zero bytes if that is bad.
pub struct Batch<'a, S> {
    pub source: &'a [S],
    /// Empty, or gets 0 or the code of a [`Status`] for each item.
    pub statuses: &'a mut [MaybeUninit<i32>],
}

impl<S> Batch<'_, S> {
    /// Calls `each` with every item and its index.
    #[inline(always)]
    pub fn run(self, mut each: impl FnMut(usize, &S) -> Result<(), Status>) -> Result<(), Status> {
        let mut first = Ok(());
        for (index, item) in self.source.iter().enumerate() {
            let outcome = each(index, item);
            if let Some(status) = self.statuses.get_mut(index) {
                status.write(outcome.map_or_else(|status| status as i32, |()| 0));
            }
            first = first.and(outcome);
        }
        first
    }

    /// The part of `out` that has one entry for each item.
    #[inline(always)]
    pub fn fit<'o, T>(&self, out: &'o mut [T]) -> Result<&'o mut [T], Status> {
        out.get_mut(..self.source.len()).ok_or(Status::BufferTooSmall)
    }

    #[inline(always)]
    pub fn map<T: Copy>(
        self,
        out: &mut [MaybeUninit<T>],
        mut make: impl FnMut(&S) -> Result<T, Status>,
    ) -> Result<(), Status> {
        let out = self.fit(out)?;
        self.run(|index, item| {
            let outcome = make(item);
            out[index] = outcome.map_or(MaybeUninit::zeroed(), MaybeUninit::new);
            outcome.map(drop)
        })
    }
}

impl<S: Sample> Batch<'_, S> {
    /// [`map`](Self::map), with each sample also taken apart.
    #[inline(always)]
    pub fn map_unpacked<T: Copy>(
        self,
        checks: Checks,
        out: &mut [MaybeUninit<T>],
        mut make: impl FnMut(&S, &Unpacked) -> Result<T, Status>,
    ) -> Result<(), Status> {
        let mut unpacker = Unpacker::new(checks);
        self.map(out, |sample| make(sample, unpacker.unpack(sample)?))
    }

    /// To the other format.
    #[inline(always)]
    pub fn convert(self, checks: Checks, out: &mut [MaybeUninit<S::Other>]) -> Result<(), Status> {
        let (out, mut referee) = (self.fit(out)?, Referee::new(checks));
        self.run(|index, sample| {
            let other = out[index].write(Default::default());
            let outcome = referee.judge(sample, |judged| judged.convert(None, other));
            if checks.ignore_move_field {
                *other = other.with_move_field(sample.move_field());
            }
            outcome.inspect_err(|_| *other = Default::default())
        })
    }

    pub fn transform(
        self,
        checks: Checks,
        symmetry: Symmetry,
        out: &mut [MaybeUninit<S>],
    ) -> Result<(), Status> {
        self.map_unpacked(checks, out, |sample, unpacked| {
            let made = S::pack(&symmetry.of_sample(unpacked))?;
            Ok(if checks.ignore_move_field {
                made.with_move_field(sample.move_field())
            } else {
                made
            })
        })
    }
}

/// Applies [`Checks`] to each sample.
struct Referee {
    board: Option<Board>,
    ignore_move_field: bool,
}

impl Referee {
    #[inline(always)]
    fn new(Checks { rules, ignore_move_field }: Checks) -> Self {
        Self { board: rules.then(Board::new), ignore_move_field }
    }

    /// Shows `take` a sample that passes, with no move if that field is ignored.
    #[inline(always)]
    fn judge<S: Sample>(
        &mut self,
        sample: &S,
        take: impl FnOnce(&S) -> Result<(), Status>,
    ) -> Result<(), Status> {
        let sample = if self.ignore_move_field { &sample.with_move_field(0) } else { sample };
        self.board.as_mut().map_or(Ok(()), |board| sample.check_rules(board))?;
        take(sample)
    }
}

/// Takes apart the samples that pass its checks.
pub struct Unpacker(Referee, Unpacked);

impl Unpacker {
    #[inline]
    pub fn new(checks: Checks) -> Self {
        Self(Referee::new(checks), Unpacked::BLANK)
    }

    #[inline(always)]
    pub fn unpack(&mut self, sample: &impl Sample) -> Result<&Unpacked, Status> {
        let Self(referee, unpacked) = self;
        referee.judge(sample, |sample| sample.unpack_into(unpacked))?;
        Ok(unpacked)
    }
}
