//! The loop of a batch call.

use std::mem::MaybeUninit;

use crate::board::Board;
use crate::ffi::boundary::{array, output_array};
use crate::ffi::library::{RSSHOGI_OK, rsshogi_status};
use crate::ffi::psv_hcpe::RSSHOGI_CHECK_RULES;
use crate::support::Status;
use crate::training::Sample;
use crate::training::example::{Example, Record};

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

/// Calls `each` with the index and the outcome of `read` for every item. It returns the first
/// failure, after all are done.
#[inline(always)]
pub unsafe fn run<S, T>(
    source: *const S,
    count: usize,
    statuses: *mut rsshogi_status,
    mut read: impl FnMut(&S) -> Result<T, Status>,
    mut each: impl FnMut(usize, Option<&T>),
) -> Result<(), Status> {
    // SAFETY: the contract.
    let (source, statuses) = unsafe { (array(source, count)?, optional(statuses, count)?) };
    let mut first = Ok(());
    for (index, item) in source.iter().enumerate() {
        let outcome = read(item);
        each(index, outcome.as_ref().ok());
        if let Some(status) = statuses.get_mut(index) {
            status.write(outcome.as_ref().map_or_else(|&status| status as i32, |_| RSSHOGI_OK));
        }
        first = first.and(outcome.map(drop));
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
    convert: impl FnMut(&S) -> Result<T, Status>,
) -> Result<(), Status> {
    // SAFETY: the contract.
    let out = unsafe { output_array(out, count) }?;
    let store = |index: usize, item: Option<&T>| {
        out[index] = item.map_or(MaybeUninit::zeroed(), |&item| MaybeUninit::new(item));
    };
    // SAFETY: the contract.
    unsafe { run(source, count, statuses, convert, store) }
}

/// Checks the rules of each record if `flags` ask for that.
#[inline(always)]
pub fn referee<S: Sample>(flags: u32) -> impl FnMut(&S) -> Result<(), Status> {
    let mut board = (flags & RSSHOGI_CHECK_RULES != 0).then(Board::new);
    move |record| board.as_mut().map_or(Ok(()), |board| record.check_rules(board))
}

/// Takes records apart, checking as much as `flags` ask.
pub fn unpacker<R: Record>(flags: u32) -> impl FnMut(&R) -> Result<Example, Status> {
    let mut check = referee(flags);
    move |record| check(record).and_then(|()| record.unpack())
}
