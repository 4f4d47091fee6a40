//! Network inputs and targets
//!
//! The batch calls are for data loaders: they need no handle, allocate nothing, and may run on
//! slices of one array in many threads. As in rsshogi_psv_to_hcpe, output i comes from `source[i]`,
//! the result is the status of the first bad record, and the outputs of a bad record are zeroed and
//! explained in `statuses`, which may be NULL. All take RSSHOGI_CHECK_RULES and
//! RSSHOGI_IGNORE_MOVE_FIELD among their flags.

use std::ptr::null_mut;

use super::labels::RSSHOGI_LABELS_COMPACT;
use super::nnue::{RSSHOGI_NNUE_HALFKP, rsshogi_hcpe_to_nnue, rsshogi_psv_to_nnue};
use crate::ffi::batch::{self, RECORD_FLAGS, checks, optional};
use crate::ffi::board::rsshogi_board;
use crate::ffi::boundary::{borrow, check_apart, check_flags, extent, guard, output_array};
use crate::ffi::library::rsshogi_status;
use crate::ffi::position::rsshogi_position_state;
use crate::ffi::psv_hcpe::RSSHOGI_IGNORE_MOVE_FIELD;
use rsshogi_core::support::Status;
use rsshogi_core::training::features::{DlshogiTargets, Features};
use rsshogi_core::training::{Hcpe, Psv, Sample};
use rsshogi_core::types::Square;

/// Floats in a position's features1: 62 planes of 81.
pub const RSSHOGI_FEATURES1_SIZE: usize = 5022;
/// Floats in a position's features2: 57 planes of 81.
pub const RSSHOGI_FEATURES2_SIZE: usize = 4617;
/// Floats in a position's features2 with RSSHOGI_FEATURES_ENTERING_KING: 119 planes of 81.
pub const RSSHOGI_FEATURES2_ENTERING_KING_SIZE: usize = 9639;
/// Indices in a position's HalfKP input: two lists of 38.
pub const RSSHOGI_HALFKP_SIZE: usize = 76;
/// HalfKP indices are below this.
pub const RSSHOGI_HALFKP_INPUT_COUNT: i32 = 125388;

/// Flag: add dlshogi's entering-king planes to features2.
pub const RSSHOGI_FEATURES_ENTERING_KING: u32 = 0x200;
/// Flag: the NNUE indices of the side to move come first, instead of Black's.
pub const RSSHOGI_HALFKP_MOVER_FIRST: u32 = 0x400;

/// The caller's features1 and features2, each with its capacity.
type Arrays = [(*mut f32, usize); 2];

/// The floats that `count` positions fill of each array, which must hold them.
fn float_counts(arrays: Arrays, count: usize, flags: u32) -> Result<[usize; 2], Status> {
    let planes = Features::plane_counts(flags & RSSHOGI_FEATURES_ENTERING_KING != 0);
    let needed = planes.map(|planes| count.saturating_mul(planes * Square::COUNT));
    let fits = needed[0] <= arrays[0].1 && needed[1] <= arrays[1].1;
    if fits { Ok(needed) } else { Err(Status::BufferTooSmall) }
}

unsafe fn features<'a>(
    arrays: Arrays,
    used: [usize; 2],
    flags: u32,
) -> Result<Features<'a>, Status> {
    // SAFETY: the contract.
    let (first, second) =
        unsafe { (output_array(arrays[0].0, used[0])?, output_array(arrays[1].0, used[1])?) };
    Ok(Features::new(first, second, flags & RSSHOGI_FEATURES_ENTERING_KING != 0))
}

/// Writes dlshogi's input planes, each value 0 or 1, indexed `[plane][square]` as the side to move
/// sees the board. `flags` is 0 or RSSHOGI_FEATURES_ENTERING_KING. Arrays that overlap are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_dlshogi_features(
    board: *const rsshogi_board,
    features1: *mut f32,
    capacity1: usize,
    features2: *mut f32,
    capacity2: usize,
    flags: u32,
) -> rsshogi_status {
    guard(|| {
        check_flags(flags, RSSHOGI_FEATURES_ENTERING_KING)?;
        let arrays = [(features1, capacity1), (features2, capacity2)];
        // SAFETY: the contract.
        let board = &unsafe { borrow(board) }?.0;
        let used = float_counts(arrays, 1, flags)?;
        check_apart([extent(features1, used[0]), extent(features2, used[1])])?;
        // SAFETY: the contract.
        unsafe { features(arrays, used, flags) }?.of_position(board.position())
    })
}

unsafe fn dlshogi_batch<S: Sample>(
    (source, count): (*const S, usize),
    arrays: Arrays,
    (labels, results, values): (*mut i64, *mut f32, *mut f32),
    statuses: *mut rsshogi_status,
    flags: u32,
) -> Result<(), Status> {
    check_flags(flags, RECORD_FLAGS | RSSHOGI_FEATURES_ENTERING_KING | RSSHOGI_LABELS_COMPACT)?;
    if flags & RSSHOGI_IGNORE_MOVE_FIELD != 0 && !labels.is_null() {
        return Err(Status::Flags);
    }
    let used = float_counts(arrays, count, flags)?;
    check_apart([
        extent(arrays[0].0, used[0]),
        extent(arrays[1].0, used[1]),
        extent(labels, count),
        extent(results, count),
        extent(values, count),
        extent(statuses, count),
        extent(source, count),
    ])?;
    // SAFETY: the contract.
    unsafe {
        let features = features(arrays, used, flags)?;
        let targets = DlshogiTargets {
            labels: optional(labels, count)?,
            compact_labels: flags & RSSHOGI_LABELS_COMPACT != 0,
            results: optional(results, count)?,
            values: optional(values, count)?,
        };
        batch::of(source, count, statuses)?.dlshogi(checks(flags), features, targets)
    }
}

/// Writes the planes of rsshogi_board_dlshogi_features for each record, one record's after another,
/// and dlshogi's three targets for the side to move. Each of these is NULL or has `count` entries:
/// `labels`, the label of the best move, without which a record is bad; `results`, 1 for a win, 0
/// for a loss and 0.5 for a draw; `values`, 1 / (1 + exp(-0.0013226 * score)).
/// Flags: RSSHOGI_CHECK_RULES, RSSHOGI_FEATURES_ENTERING_KING, RSSHOGI_LABELS_COMPACT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_psv_to_dlshogi(
    source: *const Psv,
    count: usize,
    features1: *mut f32,
    capacity1: usize,
    features2: *mut f32,
    capacity2: usize,
    labels: *mut i64,
    results: *mut f32,
    values: *mut f32,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> rsshogi_status {
    let arrays = [(features1, capacity1), (features2, capacity2)];
    // SAFETY: the contract.
    guard(|| unsafe {
        dlshogi_batch((source, count), arrays, (labels, results, values), statuses, flags)
    })
}

/// As rsshogi_psv_to_dlshogi.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_hcpe_to_dlshogi(
    source: *const Hcpe,
    count: usize,
    features1: *mut f32,
    capacity1: usize,
    features2: *mut f32,
    capacity2: usize,
    labels: *mut i64,
    results: *mut f32,
    values: *mut f32,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> rsshogi_status {
    let arrays = [(features1, capacity1), (features2, capacity2)];
    // SAFETY: the contract.
    guard(|| unsafe {
        dlshogi_batch((source, count), arrays, (labels, results, values), statuses, flags)
    })
}

/// Writes RSSHOGI_HALFKP_SIZE of YaneuraOu's HalfKP indices for each record: Black's 38, then
/// White's, each list in no set order. A piece missing from the set has the index 1548 * king square.
/// Flags: RSSHOGI_CHECK_RULES, RSSHOGI_HALFKP_MOVER_FIRST.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_psv_to_halfkp(
    source: *const Psv,
    count: usize,
    out: *mut i32,
    capacity: usize,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        rsshogi_psv_to_nnue(
            source,
            count,
            RSSHOGI_NNUE_HALFKP,
            out,
            capacity,
            null_mut(),
            statuses,
            flags,
        )
    }
}

/// As rsshogi_psv_to_halfkp.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_hcpe_to_halfkp(
    source: *const Hcpe,
    count: usize,
    out: *mut i32,
    capacity: usize,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        rsshogi_hcpe_to_nnue(
            source,
            count,
            RSSHOGI_NNUE_HALFKP,
            out,
            capacity,
            null_mut(),
            statuses,
            flags,
        )
    }
}

unsafe fn position_batch<S: Sample>(
    (source, count): (*const S, usize),
    out: *mut rsshogi_position_state,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> Result<(), Status> {
    check_flags(flags, RECORD_FLAGS)?;
    // SAFETY: the contract.
    let (out, batch) = unsafe { (output_array(out, count)?, batch::of(source, count, statuses)?) };
    batch.map_unpacked(checks(flags), out, |_, sample| Ok((&sample.position).into()))
}

/// Writes the position of each record. An unknown move number becomes 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_psv_to_position_states(
    source: *const Psv,
    count: usize,
    out: *mut rsshogi_position_state,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe { position_batch((source, count), out, statuses, flags) })
}

/// As rsshogi_psv_to_position_states.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_hcpe_to_position_states(
    source: *const Hcpe,
    count: usize,
    out: *mut rsshogi_position_state,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe { position_batch((source, count), out, statuses, flags) })
}
