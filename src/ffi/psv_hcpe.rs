//! PSV and HCPE records
//!
//! Functions take and give a Move16 and an rsshogi_game_result, whatever the record stores.

use super::batch;
use super::board::rsshogi_board;
use super::boundary::{
    array_mut, borrow, borrow_mut, check_flags, guard, guard_detail, guard_into, layout,
    optional_output, output_array,
};
use super::library::{rsshogi_error, rsshogi_status};
use super::pieces::{rsshogi_game_result, rsshogi_move};
use rsshogi_core::training::{Hcpe, Psv, Sample};

layout!(Psv, 40, position: 0, score: 32, best: 34, game_ply: 36, mover_result: 38, padding: 39);
layout!(Hcpe, 38, position: 0, score: 32, best: 34, game_result: 36, padding: 37);

/// What a record says of its position, the same for both formats.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_targets {
    /// For the side to move.
    pub score: i32,
    /// Who won.
    pub result: rsshogi_game_result,
    /// A legal move, or none, resign or win.
    pub best: rsshogi_move,
    /// Written as 0.
    pub padding: u16,
}
layout!(rsshogi_targets, 12, score: 0, result: 4, best: 8, padding: 10);

/// A flag: besides the encoding, check the position's rules and the move's legality.
pub const RSSHOGI_CHECK_RULES: u32 = 1;
/// A flag, for every call that takes RSSHOGI_CHECK_RULES: the `best` of a record is no move, as
/// where a tool keeps a second score there. It is not checked, and records made from it get the same
/// bits. What needs a move, such as a label or a game, fails.
pub const RSSHOGI_IGNORE_MOVE_FIELD: u32 = 0x4_0000;

#[inline(always)]
unsafe fn load<S: Sample>(
    board: *mut rsshogi_board,
    source: *const S,
    out: *mut rsshogi_targets,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    let call = || {
        // SAFETY: the contract.
        let (board, source, out) =
            unsafe { (borrow_mut(board)?, borrow(source)?, optional_output(out)?) };
        let mut loaded = board.without_history();
        source.check_rules(&mut loaded).map_err(|status| source.explain(status))?;
        board.copy_from(&loaded)?;
        if let Some(out) = out {
            let (score, result, best) =
                (source.score().into(), source.result()? as i32, source.best()?.bits());
            out.write(rsshogi_targets { score, result, best, padding: 0 });
        }
        Ok(())
    };
    // SAFETY: the contract.
    unsafe { guard_detail(error, call) }
}

#[inline(always)]
unsafe fn convert<S: Sample>(
    source: *const S,
    count: usize,
    out: *mut S::Other,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> rsshogi_status {
    guard(|| {
        check_flags(flags, batch::RECORD_FLAGS)?;
        // SAFETY: the contract.
        let out = unsafe { output_array(out, count) }?;
        // SAFETY: the contract.
        unsafe { batch::of(source, count, statuses) }?.convert(batch::checks(flags), out)
    })
}

unsafe fn set_result<S: Sample>(
    records: *mut S,
    count: usize,
    result: rsshogi_game_result,
) -> rsshogi_status {
    guard(|| {
        let result = result.try_into()?;
        S::default().set_result(result)?;
        // SAFETY: the contract.
        unsafe { array_mut(records, count) }?
            .iter_mut()
            .try_for_each(|record| record.set_result(result))
    })
}

/// The current position as a PSV record. `best` is a legal move or a special value (none, resign,
/// win). `score` is for the side to move. A score outside int16_t, or a move number above 65535, is
/// an error. While the game goes on, pass RSSHOGI_DRAW and stamp the result afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_to_psv(
    board: *const rsshogi_board,
    best: rsshogi_move,
    score: i32,
    result: rsshogi_game_result,
    out: *mut Psv,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_into(board, out, |board| Psv::new(board, best.try_into()?, score, result.try_into()?))
    }
}

/// The same as an HCPE record, which has no move number. `best` is still a Move16.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_to_hcpe(
    board: *const rsshogi_board,
    best: rsshogi_move,
    score: i32,
    result: rsshogi_game_result,
    out: *mut Hcpe,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_into(board, out, |board| {
            Hcpe::new(board, best.try_into()?, score, result.try_into()?)
        })
    }
}

/// Loads a record's position and move number, and writes its targets to `out`, which may be NULL. It
/// checks the encoding, the rules and the move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_set_psv(
    board: *mut rsshogi_board,
    source: *const Psv,
    out: *mut rsshogi_targets,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { load(board, source, out, error) }
}

/// The same from an HCPE record. The move number becomes 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_set_hcpe(
    board: *mut rsshogi_board,
    source: *const Hcpe,
    out: *mut rsshogi_targets,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { load(board, source, out, error) }
}

/// Converts `count` records; `out[i]` comes from `source[i]`. Returns the status of the first bad
/// record, if any; bad ones are zeroed in `out` and explained in `statuses`, which may be NULL.
/// `flags` 0 checks the encoding; RSSHOGI_CHECK_RULES checks more. `padding` becomes 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_psv_to_hcpe(
    source: *const Psv,
    count: usize,
    out: *mut Hcpe,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { convert(source, count, out, statuses, flags) }
}

/// The reverse of rsshogi_psv_to_hcpe. HCPE has no move number, so `game_ply` becomes 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_hcpe_to_psv(
    source: *const Hcpe,
    count: usize,
    out: *mut Psv,
    statuses: *mut rsshogi_status,
    flags: u32,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { convert(source, count, out, statuses, flags) }
}

/// Stamps a game's result onto its records, each as its own side to move sees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_psv_set_result(
    records: *mut Psv,
    count: usize,
    result: rsshogi_game_result,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { set_result(records, count, result) }
}

/// Stamps a game's result onto its records.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_hcpe_set_result(
    records: *mut Hcpe,
    count: usize,
    result: rsshogi_game_result,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { set_result(records, count, result) }
}
