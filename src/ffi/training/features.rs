//! Network inputs and targets
//!
//! The batch calls are for data loaders: they need no handle, allocate nothing, and may run on
//! slices of one array in many threads. As in rsshogi_psv_to_hcpe, output i comes from `source[i]`,
//! the result is the status of the first bad record, and the outputs of a bad record are zeroed and
//! explained in `statuses`, which may be NULL. All take RSSHOGI_CHECK_RULES and
//! RSSHOGI_IGNORE_MOVE_FIELD among their flags.

use std::ops::Range;

use super::labels::RSSHOGI_LABELS_COMPACT;
use crate::ffi::batch::{self, RECORD_FLAGS, Unpacker, optional, rows};
use crate::ffi::board::rsshogi_board;
use crate::ffi::boundary::{borrow, check_apart, check_flags, extent, guard};
use crate::ffi::library::rsshogi_status;
use crate::ffi::position::rsshogi_position_state;
use crate::ffi::psv_hcpe::RSSHOGI_IGNORE_MOVE_FIELD;
use rsshogi_core::support::Status;
use rsshogi_core::training::example::Record;
use rsshogi_core::training::planes::{
    self, PLANES_1, PLANES_2, PLANES_2_ENTERING_KING, Plane, Planes,
};
use rsshogi_core::training::targets::{result_target, value_of_score};
use rsshogi_core::training::{Hcpe, Psv, halfkp, label};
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
/// Flag: the HalfKP list of the side to move comes first, instead of Black's.
pub const RSSHOGI_HALFKP_MOVER_FIRST: u32 = 0x400;

/// The two feature arrays of a call, as planes.
struct Features<'a> {
    first: &'a mut [Plane],
    second: &'a mut [Plane],
    second_planes: usize,
    entering_king: bool,
}

impl Features<'_> {
    fn second_planes(flags: u32) -> usize {
        if flags & RSSHOGI_FEATURES_ENTERING_KING != 0 { PLANES_2_ENTERING_KING } else { PLANES_2 }
    }

    /// What will be written of each array.
    fn extents(
        arrays: [(*mut f32, usize); 2],
        count: usize,
        flags: u32,
    ) -> Result<[Range<usize>; 2], Status> {
        let used = |(out, capacity): (*mut f32, usize), planes: usize| {
            let needed = count.saturating_mul(planes * Square::COUNT);
            if needed <= capacity { Ok(extent(out, needed)) } else { Err(Status::BufferTooSmall) }
        };
        Ok([used(arrays[0], PLANES_1)?, used(arrays[1], Self::second_planes(flags))?])
    }

    unsafe fn new(
        arrays: [(*mut f32, usize); 2],
        count: usize,
        flags: u32,
    ) -> Result<Self, Status> {
        let entering_king = flags & RSSHOGI_FEATURES_ENTERING_KING != 0;
        let second_planes = Self::second_planes(flags);
        let view = |(out, capacity), planes| {
            // SAFETY: the contract.
            unsafe { rows(out, capacity, count, planes * Square::COUNT) }
                .map(|floats| floats.as_chunks_mut().0)
        };
        let (first, second) = (view(arrays[0], PLANES_1)?, view(arrays[1], second_planes)?);
        Ok(Self { first, second, second_planes, entering_king })
    }

    fn write(&mut self, index: usize, planes: &Planes) {
        let second = &mut self.second[index * self.second_planes..][..self.second_planes];
        planes::write(planes, &mut self.first[index * PLANES_1..][..PLANES_1], second);
    }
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
        check_apart(Features::extents(arrays, 1, flags)?)?;
        // SAFETY: the contract.
        let mut features = unsafe { Features::new(arrays, 1, flags) }?;
        let mut planes = Planes::ZEROS;
        planes::find(board.position(), features.entering_king, &mut planes);
        features.write(0, &planes);
        Ok(())
    })
}

/// A record's floats push the tables out of the cache, so they are written for this many at once.
const GROUP: usize = 8;

unsafe fn dlshogi_batch<R: Record>(
    (source, count): (*const R, usize),
    arrays: [(*mut f32, usize); 2],
    (labels, results, values): (*mut i64, *mut f32, *mut f32),
    statuses: *mut rsshogi_status,
    flags: u32,
) -> Result<(), Status> {
    check_flags(flags, RECORD_FLAGS | RSSHOGI_FEATURES_ENTERING_KING | RSSHOGI_LABELS_COMPACT)?;
    if flags & RSSHOGI_IGNORE_MOVE_FIELD != 0 && !labels.is_null() {
        return Err(Status::Flags);
    }
    let [first, second] = Features::extents(arrays, count, flags)?;
    check_apart([
        first,
        second,
        extent(labels, count),
        extent(results, count),
        extent(values, count),
        extent(statuses, count),
        extent(source, count),
    ])?;
    // SAFETY: the contract.
    let (mut features, labels, results, values) = unsafe {
        let features = Features::new(arrays, count, flags)?;
        (features, optional(labels, count)?, optional(results, count)?, optional(values, count)?)
    };
    let (mut unpacker, labelled) = (Unpacker::new(flags), !labels.is_empty());
    let compact = flags & RSSHOGI_LABELS_COMPACT != 0;
    let mut group = [Planes::ZEROS; GROUP];
    let each = |index: usize, record: &R| {
        let place = index % GROUP;
        let outcome = unpacker.unpack(record).and_then(|example| {
            let turn = example.position.turn;
            let label = if labelled { label::numbered(example.best, turn, compact)? } else { 0 };
            planes::find(&example.position, features.entering_king, &mut group[place]);
            Ok((label, result_target(example.result, turn), Some(example.score)))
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
                .for_each(|(index, planes)| features.write(index, planes));
        }
        outcome.map(drop)
    };
    // SAFETY: the contract.
    unsafe { batch::run(source, count, statuses, each) }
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

unsafe fn halfkp_batch<R: Record>(
    (source, count): (*const R, usize),
    (out, capacity): (*mut i32, usize),
    statuses: *mut rsshogi_status,
    flags: u32,
) -> Result<(), Status> {
    check_flags(flags, RECORD_FLAGS | RSSHOGI_HALFKP_MOVER_FIRST)?;
    // SAFETY: the contract.
    let out = unsafe { rows(out, capacity, count, RSSHOGI_HALFKP_SIZE) }?;
    let out = out.as_mut_ptr().cast::<[[i32; halfkp::LIST]; 2]>();
    let mut unpacker = Unpacker::new(flags);
    let lists = |record: &R| {
        let position = &unpacker.unpack(record)?.position;
        let first =
            usize::from(flags & RSSHOGI_HALFKP_MOVER_FIRST != 0 && position.turn.is_white());
        halfkp::indices(position).map(|lists| [lists[first], lists[first ^ 1]])
    };
    // SAFETY: the contract, and `rows` has found room for `count` pairs of lists.
    unsafe { batch::convert(source, count, out, statuses, lists) }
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
    guard(|| unsafe { halfkp_batch((source, count), (out, capacity), statuses, flags) })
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
    guard(|| unsafe { halfkp_batch((source, count), (out, capacity), statuses, flags) })
}

unsafe fn position_batch<R: Record>(
    (source, count): (*const R, usize),
    out: *mut rsshogi_position_state,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> Result<(), Status> {
    check_flags(flags, RECORD_FLAGS)?;
    let mut unpacker = Unpacker::new(flags);
    let position = |record: &R| Ok((&unpacker.unpack(record)?.position).into());
    // SAFETY: the contract.
    unsafe { batch::convert(source, count, out, statuses, position) }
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
