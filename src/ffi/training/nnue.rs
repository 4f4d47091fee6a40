//! NNUE inputs
//!
//! The indices are YaneuraOu's. A board needs both kings, and nothing here allocates.

use std::mem::MaybeUninit;

use rsshogi_core::support::Status;
use rsshogi_core::training::nnue::{FeatureSet, Perspective};
use rsshogi_core::training::{Hcpe, Psv, Sample};
use rsshogi_core::types::Color;

use super::features::RSSHOGI_HALFKP_MOVER_FIRST;
use crate::ffi::batch::{self, RECORD_FLAGS, checks, optional, rows};
use crate::ffi::board::rsshogi_board;
use crate::ffi::boundary::{
    check_apart, check_flags, extent, guard, guard_ref, layout, output, output_array,
};
use crate::ffi::library::rsshogi_status;

/// A feature set: HalfKP, with 38 indices.
pub const RSSHOGI_NNUE_HALFKP: i32 = 0;
/// HalfKP_vm: the same, mirrored when the king is on files 6 to 9.
pub const RSSHOGI_NNUE_HALFKP_VM: i32 = 1;
/// HalfKA1, with 40: each king is a piece of its own.
pub const RSSHOGI_NNUE_HALFKA1: i32 = 2;
/// HalfKA2, with 40: the two kings share their numbers.
pub const RSSHOGI_NNUE_HALFKA2: i32 = 3;
/// HalfKA_hm1: HalfKA1, mirrored.
pub const RSSHOGI_NNUE_HALFKA_HM1: i32 = 4;
/// HalfKA_hm2: HalfKA2, mirrored. It is that of SFNN-1536, and nnue-pytorch's HalfKA_hm.
pub const RSSHOGI_NNUE_HALFKA_HM2: i32 = 5;
/// K-P, with 40. It never needs a refresh.
pub const RSSHOGI_NNUE_K_P: i32 = 6;
/// K-A2, with 42. It never needs a refresh.
pub const RSSHOGI_NNUE_K_A2: i32 = 7;
/// nnue-pytorch's HalfKP^, with 77: HalfKP's 38, the king's square alone, and each piece alone. The
/// input for the king's square, the 39th, has the value 38 in place of 1.
pub const RSSHOGI_NNUE_HALFKP_FACTORED: i32 = 8;

/// Room for one side's indices in any feature set, later ones included.
pub const RSSHOGI_NNUE_MAX_INDICES: usize = 80;

/// What a move did to one side's indices.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct rsshogi_nnue_delta {
    /// 1 if that side's king moved and so changed them all. Then `count` is 0: list them afresh.
    pub refresh: u32,
    /// How many entries of each array were written. It is at most 4 in the present feature sets.
    pub count: u32,
    /// The indices that went.
    pub removed: [i32; 40],
    /// The indices that came.
    pub added: [i32; 40],
}
layout!(rsshogi_nnue_delta, 328, refresh: 0, count: 4, removed: 8, added: 168);

/// The number that the indices of `set`, RSSHOGI_NNUE_*, are below.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_nnue_input_count(set: i32) -> i32 {
    guard(|| FeatureSet::try_from(set).map(FeatureSet::input_count))
}

/// How many indices one side has in `set`.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_nnue_index_count(set: i32) -> i32 {
    guard(|| FeatureSet::try_from(set).map(FeatureSet::index_count))
}

/// Writes the active inputs as `color` sees them, in no set order, and returns their count. Each
/// piece missing from the set counts as piece number 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_nnue_indices(
    board: *const rsshogi_board,
    set: i32,
    color: i32,
    out: *mut i32,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_ref(board, |board| {
            FeatureSet::try_from(set)?.indices(
                board,
                color.try_into()?,
                output_array(out, capacity)?,
            )
        })
    }
}

/// Writes what the last move did to them: `out[0]` for Black and `out[1]` for White, so `capacity` is
/// at least 2. A null move changes no index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_nnue_deltas(
    board: *const rsshogi_board,
    set: i32,
    out: *mut rsshogi_nnue_delta,
    capacity: usize,
) -> rsshogi_status {
    let write = |board: &rsshogi_board| {
        if capacity < Color::ALL.len() {
            return Err(Status::BufferTooSmall);
        }
        // SAFETY: the contract. A delta is these 82 words, and only those in use are written.
        let out = unsafe { output(out.cast::<[[MaybeUninit<i32>; 82]; 2]>())?.assume_init_mut() };
        let (set, kings) = (set.try_into()?, board.both_kings()?);
        for color in Color::ALL {
            let (words, mut count) = (&mut out[color], 0);
            let refresh = Perspective::new(set, color, kings).delta(board, |removed, added| {
                words[2 + count].write(removed);
                words[42 + count].write(added);
                count += 1;
            })?;
            words[0].write(refresh.into());
            words[1].write(count as i32);
        }
        Ok(())
    };
    // SAFETY: the contract.
    unsafe { guard_ref(board, write) }
}

unsafe fn nnue_batch<S: Sample>(
    (source, count): (*const S, usize),
    set: i32,
    (indices, capacity): (*mut i32, usize),
    buckets: *mut i32,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> Result<(), Status> {
    check_flags(flags, RECORD_FLAGS | RSSHOGI_HALFKP_MOVER_FIRST)?;
    let (set, mover_first) = (FeatureSet::try_from(set)?, flags & RSSHOGI_HALFKP_MOVER_FIRST != 0);
    let width = 2 * set.index_count();
    check_apart([
        extent(indices, count.saturating_mul(width).min(capacity)),
        extent(buckets, count),
    ])?;
    // SAFETY: the contract.
    unsafe {
        let (indices, buckets) =
            (rows(indices, capacity, count, width)?, optional(buckets, count)?);
        batch::of(source, count, statuses)?.nnue(
            checks(flags),
            (set, mover_first),
            indices,
            buckets,
        )
    }
}

/// As rsshogi_psv_to_halfkp, for any set: twice rsshogi_nnue_index_count indices for each record.
/// `buckets` is NULL or gets each record's layer stack, "k3k3", from 0 to 8: 3 * a + b, where a is the
/// third of the board that the mover's king is in and b the other's, each counted from its far zone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_psv_to_nnue(
    source: *const Psv,
    count: usize,
    set: i32,
    indices: *mut i32,
    capacity: usize,
    buckets: *mut i32,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe {
        nnue_batch((source, count), set, (indices, capacity), buckets, statuses, flags)
    })
}

/// As rsshogi_psv_to_nnue.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_hcpe_to_nnue(
    source: *const Hcpe,
    count: usize,
    set: i32,
    indices: *mut i32,
    capacity: usize,
    buckets: *mut i32,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe {
        nnue_batch((source, count), set, (indices, capacity), buckets, statuses, flags)
    })
}
