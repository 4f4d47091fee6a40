//! The loop of a batch call.

use std::mem::MaybeUninit;

use crate::ffi::boundary::{array, output_array};
use crate::ffi::library::{RSSHOGI_OK, rsshogi_status};
use crate::ffi::psv_hcpe::RSSHOGI_CHECK_RULES;
use rsshogi_core::board::Board;
use rsshogi_core::support::Status;
use rsshogi_core::training::Sample;
use rsshogi_core::training::example::{Example, Record};

/// An array of `count` that the caller may leave NULL, which gives an empty one.
pub unsafe fn optional<'a, T>(
    out: *mut T,
    count: usize,
) -> Result<&'a mut [MaybeUninit<T>], Status> {
    // SAFETY: the contract.
    unsafe { output_array(out, if out.is_null() { 0 } else { count }) }
}

/// The first `count` rows of `width` in an array that must hold them.
pub unsafe fn rows<'a, T>(
    out: *mut T,
    capacity: usize,
    count: usize,
    width: usize,
) -> Result<&'a mut [MaybeUninit<T>], Status> {
    // SAFETY: the contract.
    let out = unsafe { output_array(out, capacity) }?;
    count.checked_mul(width).and_then(|needed| out.get_mut(..needed)).ok_or(Status::BufferTooSmall)
}

/// Calls `each` with every item and its index. It returns the first failure, after all are done.
#[inline(always)]
pub unsafe fn run<S>(
    source: *const S,
    count: usize,
    statuses: *mut rsshogi_status,
    mut each: impl FnMut(usize, &S) -> Result<(), Status>,
) -> Result<(), Status> {
    // SAFETY: the contract.
    let (source, statuses) = unsafe { (array(source, count)?, optional(statuses, count)?) };
    let mut first = Ok(());
    for (index, item) in source.iter().enumerate() {
        let outcome = each(index, item);
        if let Some(status) = statuses.get_mut(index) {
            status.write(outcome.map_or_else(|status| status as i32, |()| RSSHOGI_OK));
        }
        first = first.and(outcome);
    }
    first
}

/// [`run`] where `out[i]` comes from `source[i]`, and is all zero bytes if that is bad.
#[inline(always)]
pub unsafe fn convert<S, T: Copy>(
    source: *const S,
    count: usize,
    out: *mut T,
    statuses: *mut rsshogi_status,
    mut convert: impl FnMut(&S) -> Result<T, Status>,
) -> Result<(), Status> {
    // SAFETY: the contract.
    let out = unsafe { output_array(out, count) }?;
    let each = |index: usize, item: &S| {
        let outcome = convert(item);
        out[index] = outcome.map_or(MaybeUninit::zeroed(), MaybeUninit::new);
        outcome.map(drop)
    };
    // SAFETY: the contract.
    unsafe { run(source, count, statuses, each) }
}

/// Checks the rules of each record if the call's flags ask for that.
pub struct Referee(Option<Board>);

impl Referee {
    #[inline(always)]
    pub fn new(flags: u32) -> Self {
        Self((flags & RSSHOGI_CHECK_RULES != 0).then(Board::new))
    }

    #[inline(always)]
    pub fn check(&mut self, record: &impl Sample) -> Result<(), Status> {
        self.0.as_mut().map_or(Ok(()), |board| record.check_rules(board))
    }
}

/// Takes apart the records that its referee passes.
pub struct Unpacker(Referee, Example);

impl Unpacker {
    pub fn new(flags: u32) -> Self {
        Self(Referee::new(flags), Example::BLANK)
    }

    #[inline(always)]
    pub fn unpack(&mut self, record: &impl Record) -> Result<&Example, Status> {
        let Self(referee, example) = self;
        referee.check(record)?;
        record.unpack_into(example)?;
        Ok(example)
    }
}
