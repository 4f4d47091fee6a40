//! The loop of a batch call.

use std::mem::MaybeUninit;

use crate::ffi::boundary::{array, output_array};
use crate::ffi::library::{RSSHOGI_OK, rsshogi_status};
use crate::ffi::psv_hcpe::{RSSHOGI_CHECK_RULES, RSSHOGI_IGNORE_MOVE_FIELD};
use rsshogi_core::board::Board;
use rsshogi_core::support::Status;
use rsshogi_core::training::example::{Example, Record};

/// What every call on records takes.
pub const RECORD_FLAGS: u32 = RSSHOGI_CHECK_RULES | RSSHOGI_IGNORE_MOVE_FIELD;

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

/// Applies a call's [`RECORD_FLAGS`] to each record.
pub struct Referee {
    board: Option<Board>,
    ignores_move_field: bool,
}

impl Referee {
    #[inline(always)]
    pub fn new(flags: u32) -> Self {
        let board = (flags & RSSHOGI_CHECK_RULES != 0).then(Board::new);
        Self { board, ignores_move_field: flags & RSSHOGI_IGNORE_MOVE_FIELD != 0 }
    }

    /// Shows `take` a record that passes, with no move if that field is ignored.
    #[inline(always)]
    pub fn judge<R: Record>(
        &mut self,
        record: &R,
        take: impl FnOnce(&R) -> Result<(), Status>,
    ) -> Result<(), Status> {
        let record = if self.ignores_move_field { &record.with_move_field(0) } else { record };
        self.board.as_mut().map_or(Ok(()), |board| record.check_rules(board))?;
        take(record)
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
        referee.judge(record, |record| record.unpack_into(example))?;
        Ok(example)
    }
}
