//! Colour flip and left-right mirror
//!
//! `flags` has either or both of RSSHOGI_TRANSFORM_FLIP and RSSHOGI_TRANSFORM_MIRROR, or neither.
//! The batch calls behave as those for network inputs do.

use crate::ffi::batch;
use crate::ffi::boundary::{check_flags, guard, output_array};
use crate::ffi::library::rsshogi_status;
use crate::ffi::pieces::rsshogi_move;
use crate::ffi::position::rsshogi_position_state;
use rsshogi_core::support::Status;
use rsshogi_core::training::{Hcpe, Psv, Sample, Symmetry};
use rsshogi_core::types::Move;

/// Flag: swap the sides. The board turns half a circle; colours, hands, turn and winner change over.
pub const RSSHOGI_TRANSFORM_FLIP: u32 = 0x1000;
/// Flag: swap left and right.
pub const RSSHOGI_TRANSFORM_MIRROR: u32 = 0x2000;

fn symmetry(flags: u32, other_flags: u32) -> Result<Symmetry, Status> {
    check_flags(flags, RSSHOGI_TRANSFORM_FLIP | RSSHOGI_TRANSFORM_MIRROR | other_flags)?;
    let has = |flag| flags & flag != 0;
    Ok(Symmetry { flip: has(RSSHOGI_TRANSFORM_FLIP), mirror: has(RSSHOGI_TRANSFORM_MIRROR) })
}

/// Returns the transformed Move16. Special values stay as they are.
#[unsafe(no_mangle)]
pub extern "C" fn rsshogi_move_transform(mv: rsshogi_move, flags: u32) -> i32 {
    guard(|| Ok(symmetry(flags, 0)?.of_move(Move::try_from(mv)?)))
}

/// Transforms `count` positions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_position_state_transform(
    source: *const rsshogi_position_state,
    count: usize,
    out: *mut rsshogi_position_state,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> rsshogi_status {
    guard(|| {
        let symmetry = symmetry(flags, 0)?;
        let transform =
            |state: &rsshogi_position_state| Ok((&symmetry.of_position(&state.try_into()?)).into());
        // SAFETY: the contract.
        unsafe { batch::convert(source, count, out, statuses, transform) }
    })
}

unsafe fn transform_records<S: Sample>(
    (source, count): (*const S, usize),
    out: *mut S,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> Result<(), Status> {
    let symmetry = symmetry(flags, batch::RECORD_FLAGS)?;
    // SAFETY: the contract.
    let (out, batch) = unsafe { (output_array(out, count)?, batch::of(source, count, statuses)?) };
    batch.transform(batch::checks(flags), symmetry, out)
}

/// Transforms the position, move and result of `count` records. The score, which is the mover's,
/// the move number and the padding stay. `flags` may also have RSSHOGI_CHECK_RULES and
/// RSSHOGI_IGNORE_MOVE_FIELD.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_psv_transform(
    source: *const Psv,
    count: usize,
    out: *mut Psv,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe { transform_records((source, count), out, statuses, flags) })
}

/// As rsshogi_psv_transform. The flags in the result byte stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_hcpe_transform(
    source: *const Hcpe,
    count: usize,
    out: *mut Hcpe,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe { transform_records((source, count), out, statuses, flags) })
}
