//! The arguments of a batch call.

use std::mem::MaybeUninit;

use crate::ffi::boundary::{array, output_array};
use crate::ffi::library::rsshogi_status;
use crate::ffi::psv_hcpe::{RSSHOGI_CHECK_RULES, RSSHOGI_IGNORE_MOVE_FIELD};
use rsshogi_core::support::Status;
use rsshogi_core::training::batch::{Batch, Checks};

/// What every call on records takes.
pub const RECORD_FLAGS: u32 = RSSHOGI_CHECK_RULES | RSSHOGI_IGNORE_MOVE_FIELD;

pub fn checks(flags: u32) -> Checks {
    let has = |flag| flags & flag != 0;
    Checks { rules: has(RSSHOGI_CHECK_RULES), ignore_move_field: has(RSSHOGI_IGNORE_MOVE_FIELD) }
}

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
    let needed = count.saturating_mul(width);
    // SAFETY: the contract.
    let out = unsafe { output_array(out, needed.min(capacity)) }?;
    if needed <= capacity { Ok(out) } else { Err(Status::BufferTooSmall) }
}

#[inline(always)]
pub unsafe fn of<'a, S>(
    source: *const S,
    count: usize,
    statuses: *mut rsshogi_status,
) -> Result<Batch<'a, S>, Status> {
    // SAFETY: the contract.
    unsafe { Ok(Batch { source: array(source, count)?, statuses: optional(statuses, count)? }) }
}

/// [`Batch::map`] on the caller's arrays.
#[inline(always)]
pub unsafe fn convert<S, T: Copy>(
    source: *const S,
    count: usize,
    out: *mut T,
    statuses: *mut rsshogi_status,
    convert: impl FnMut(&S) -> Result<T, Status>,
) -> Result<(), Status> {
    // SAFETY: the contract.
    let (out, batch) = unsafe { (output_array(out, count)?, of(source, count, statuses)?) };
    batch.map(out, convert)
}
