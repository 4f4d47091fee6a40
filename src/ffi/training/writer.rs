//! Writing training files
//!
//! A writer takes records and games, and converts them to its format: a game to a record for each
//! ply, a record to a game of one move. It checks them as a reader does, and what it refuses leaves
//! no trace. After a failure to write, such as a full disk, every call gives RSSHOGI_ERROR_STATE.

use super::games::{
    claim_of, rsshogi_dataset_candidate, rsshogi_dataset_game, rsshogi_dataset_ply,
};
use crate::ffi::batch::{RECORD_FLAGS, checks, optional};
use crate::ffi::boundary::{
    array, borrow, borrow_mut, check_flags, free_handle, guard_detail, guard_i64, new_handle,
    output, text_str, write_array,
};
use crate::ffi::c_char;
use crate::ffi::library::{rsshogi_error, rsshogi_status};
use rsshogi_core::dataset::{Item, Recorder};
use rsshogi_core::support::Result;
use rsshogi_core::training::game::{Game, MAX_PLIES, check_count};
use rsshogi_core::training::{Hcpe, Psv};

/// A training file being written.
pub struct rsshogi_dataset_writer(Recorder, Game);

/// Flag for rsshogi_dataset_writer_open_append: remove a torn last game or record, and go on.
pub const RSSHOGI_DATASET_DROP_TORN: u32 = 0x8_0000;

unsafe fn open(
    path: Option<&str>,
    format: i32,
    flags: u32,
    out: *mut *mut rsshogi_dataset_writer,
) -> Result<()> {
    check_flags(flags, RECORD_FLAGS)?;
    // SAFETY: the contract.
    let out = unsafe { output(out) }?;
    let format = claim_of(format, path)?.format;
    let recorder = Recorder::open(path.map(AsRef::as_ref), format, checks(flags))?;
    out.write(new_handle(rsshogi_dataset_writer(recorder, Game::default()))?);
    Ok(())
}

/// Begins a file. It is written beside `path` and takes that name only in
/// rsshogi_dataset_writer_finish. A descriptor, device or pipe is written in place, and a read-only
/// file is refused. Flags: RSSHOGI_CHECK_RULES, RSSHOGI_IGNORE_MOVE_FIELD.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_writer_open(
    path: *const c_char,
    length: usize,
    format: i32,
    flags: u32,
    out: *mut *mut rsshogi_dataset_writer,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_detail(error, || open(Some(text_str(path, length)?), format, flags, out)) }
}

/// Begins a file in memory, for rsshogi_dataset_writer_bytes. The format must be named.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_writer_open_memory(
    format: i32,
    flags: u32,
    out: *mut *mut rsshogi_dataset_writer,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_detail(error, || open(None, format, flags, out)) }
}

/// Adds to the end of a regular file in place, and creates it if need be. sazpack is refused
/// (RSSHOGI_ERROR_UNREPRESENTABLE), and so is a file that has such a writer (RSSHOGI_ERROR_IO).
/// It first checks the whole file. If that ends within a game or record, as after a kill, it gives
/// RSSHOGI_ERROR_TRUNCATED, with the place of the torn bytes in the error. Damage or another format
/// gives another status, even with RSSHOGI_DATASET_DROP_TORN. A refused file is not changed.
/// A later failure to write leaves whole games only, and all that were flushed.
/// Other flags: RSSHOGI_CHECK_RULES, RSSHOGI_IGNORE_MOVE_FIELD.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_writer_open_append(
    path: *const c_char,
    length: usize,
    format: i32,
    flags: u32,
    out: *mut *mut rsshogi_dataset_writer,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    let open = || {
        check_flags(flags, RECORD_FLAGS | RSSHOGI_DATASET_DROP_TORN)?;
        // SAFETY: the contract.
        let (path, out) = unsafe { (text_str(path, length)?, output(out)?) };
        let claim = claim_of(format, Some(path))?;
        let drops_torn = flags & RSSHOGI_DATASET_DROP_TORN != 0;
        let recorder = Recorder::append(path.as_ref(), claim, checks(flags), drops_torn)?;
        out.write(new_handle(rsshogi_dataset_writer(recorder, Game::default()))?);
        Ok(())
    };
    // SAFETY: the contract.
    unsafe { guard_detail(error, open) }
}

/// Returns how many bytes RSSHOGI_DATASET_DROP_TORN removed when the writer was opened.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_writer_dropped_bytes(
    writer: *const rsshogi_dataset_writer,
) -> i64 {
    // SAFETY: the contract.
    guard_i64(|| Ok(unsafe { borrow(writer) }?.0.dropped))
}

/// Releases the writer. A file that was not finished is removed, and its target stays as it was. A
/// writer that appends keeps its file, and writes what it still holds, but cannot report a failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_writer_free(writer: *mut rsshogi_dataset_writer) {
    // SAFETY: the contract.
    unsafe { free_handle(writer) }
}

unsafe fn write_records<'a, R: 'a>(
    writer: *mut rsshogi_dataset_writer,
    (source, count): (*const R, usize),
    statuses: *mut rsshogi_status,
    item: fn(&'a R) -> Item<'a>,
) -> Result<()> {
    // SAFETY: the contract.
    let (writer, source, statuses) =
        unsafe { (borrow_mut(writer)?, array(source, count)?, optional(statuses, count)?) };
    writer.0.write_all(source.iter().map(item), |index, outcome| {
        statuses
            .get_mut(index)
            .map(|slot| slot.write(outcome.map_or_else(|bad| bad as i32, |()| 0)));
    })
}

/// Writes the good ones of `count` records. Returns the status of the first bad one, if any, with its
/// number in `source` as the error's `item`. `statuses` is NULL or gets the status of each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_writer_write_psv(
    writer: *mut rsshogi_dataset_writer,
    source: *const Psv,
    count: usize,
    statuses: *mut rsshogi_status,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_detail(error, || write_records(writer, (source, count), statuses, Item::Psv)) }
}

/// As rsshogi_dataset_writer_write_psv.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_writer_write_hcpe(
    writer: *mut rsshogi_dataset_writer,
    source: *const Hcpe,
    count: usize,
    statuses: *mut rsshogi_status,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_detail(error, || write_records(writer, (source, count), statuses, Item::Hcpe)) }
}

/// Writes a game, with `game->ply_count` plies and `game->candidate_count` candidates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_writer_write_game(
    writer: *mut rsshogi_dataset_writer,
    game: *const rsshogi_dataset_game,
    plies: *const rsshogi_dataset_ply,
    candidates: *const rsshogi_dataset_candidate,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    let write = || {
        // SAFETY: the contract.
        let (rsshogi_dataset_writer(recorder, copy), game) =
            unsafe { (borrow_mut(writer)?, borrow(game)?) };
        check_count(game.ply_count as usize, MAX_PLIES, "plies")?;
        // SAFETY: the contract.
        let (plies, candidates) = unsafe {
            (
                array(plies, game.ply_count as usize)?,
                array(candidates, game.candidate_count as usize)?,
            )
        };
        game.copy_to(plies, candidates, copy)?;
        recorder.write(Item::Game(copy))
    };
    // SAFETY: the contract.
    unsafe { guard_detail(error, write) }
}

/// Returns once all that an appending writer has taken is on the disk. Any other writer gives
/// RSSHOGI_ERROR_STATE, and can go on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_writer_flush(
    writer: *mut rsshogi_dataset_writer,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_detail(error, || borrow_mut(writer)?.0.flush()) }
}

/// Completes the file and gives it its name, or flushes and closes one that is appended to.
/// The writer must still be freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_writer_finish(
    writer: *mut rsshogi_dataset_writer,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_detail(error, || borrow_mut(writer)?.0.finish()) }
}

/// Copies the file of a finished memory writer, and returns its size. NULL with capacity 0 asks for
/// that size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_writer_bytes(
    writer: *const rsshogi_dataset_writer,
    out: *mut u8,
    capacity: usize,
) -> i64 {
    guard_i64(|| {
        // SAFETY: the contract.
        let bytes = unsafe { borrow(writer) }?.0.bytes()?;
        if !out.is_null() || capacity != 0 {
            // SAFETY: the contract.
            unsafe { write_array(bytes.iter().copied(), out, capacity) }?;
        }
        Ok(bytes.len() as u64)
    })
}
