//! dlshogi's packed planes
//!
//! The planes of rsshogi_board_dlshogi_features as the bits that dlshogi sends to the GPU. Bit `i` is
//! bit `i % 8` of byte `i / 8`. In features1 it is `81 * plane + square`; in features2, the plane.
//! Every byte is written, so the arrays need no clearing. Arrays that overlap are refused.

use std::ops::Range;

use rsshogi_core::support::Status;
use rsshogi_core::training::features::PackedFeatures;
use rsshogi_core::training::{Hcpe, Psv, Sample};

use super::features::RSSHOGI_FEATURES_ENTERING_KING;
use crate::ffi::batch::{self, RECORD_FLAGS, checks, rows};
use crate::ffi::board::rsshogi_board;
use crate::ffi::boundary::{check_apart, check_flags, extent, guard, guard_ref};
use crate::ffi::library::rsshogi_status;

/// Bytes in a position's packed features1.
pub const RSSHOGI_PACKED_FEATURES1_SIZE: usize = 628;
/// Bytes in its packed features2.
pub const RSSHOGI_PACKED_FEATURES2_SIZE: usize = 8;
/// The same with RSSHOGI_FEATURES_ENTERING_KING.
pub const RSSHOGI_PACKED_FEATURES2_ENTERING_KING_SIZE: usize = 15;

/// The caller's features1 and features2, each with its capacity.
type Arrays = [(*mut u8, usize); 2];

/// Room for `count` positions, apart from the call's `other` arrays.
#[inline(always)]
unsafe fn features<'a>(
    arrays: Arrays,
    count: usize,
    flags: u32,
    [one, other]: [Range<usize>; 2],
) -> Result<PackedFeatures<'a>, Status> {
    let entering_king = flags & RSSHOGI_FEATURES_ENTERING_KING != 0;
    let sizes = PackedFeatures::byte_counts(entering_king);
    let used = |at: usize| extent(arrays[at].0, count.saturating_mul(sizes[at]).min(arrays[at].1));
    check_apart([used(0), used(1), one, other])?;
    // SAFETY: the contract.
    let room = |at: usize| unsafe { rows(arrays[at].0, arrays[at].1, count, sizes[at]) };
    Ok(PackedFeatures { first: room(0)?, second: room(1)?, entering_king })
}

/// Writes those of a board. `flags` is 0 or RSSHOGI_FEATURES_ENTERING_KING.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_dlshogi_packed(
    board: *const rsshogi_board,
    features1: *mut u8,
    capacity1: usize,
    features2: *mut u8,
    capacity2: usize,
    flags: u32,
) -> rsshogi_status {
    let arrays = [(features1, capacity1), (features2, capacity2)];
    // SAFETY: the contract.
    unsafe {
        guard_ref(board, |board| {
            check_flags(flags, RSSHOGI_FEATURES_ENTERING_KING)?;
            features(arrays, 1, flags, Default::default())?.write(0, Some(board.position()))
        })
    }
}

unsafe fn packed_batch<S: Sample>(
    (source, count): (*const S, usize),
    arrays: Arrays,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> Result<(), Status> {
    check_flags(flags, RECORD_FLAGS | RSSHOGI_FEATURES_ENTERING_KING)?;
    // SAFETY: the contract.
    unsafe {
        let features =
            features(arrays, count, flags, [extent(source, count), extent(statuses, count)])?;
        batch::of(source, count, statuses)?.dlshogi_packed(checks(flags), features)
    }
}

/// Writes those of each record, one after another, in the manner of rsshogi_psv_to_dlshogi.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_psv_to_dlshogi_packed(
    source: *const Psv,
    count: usize,
    features1: *mut u8,
    capacity1: usize,
    features2: *mut u8,
    capacity2: usize,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> rsshogi_status {
    let arrays = [(features1, capacity1), (features2, capacity2)];
    // SAFETY: the contract.
    guard(|| unsafe { packed_batch((source, count), arrays, statuses, flags) })
}

/// As rsshogi_psv_to_dlshogi_packed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_hcpe_to_dlshogi_packed(
    source: *const Hcpe,
    count: usize,
    features1: *mut u8,
    capacity1: usize,
    features2: *mut u8,
    capacity2: usize,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> rsshogi_status {
    let arrays = [(features1, capacity1), (features2, capacity2)];
    // SAFETY: the contract.
    guard(|| unsafe { packed_batch((source, count), arrays, statuses, flags) })
}
