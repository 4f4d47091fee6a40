//! Reading training files
//!
//! A reader streams a file of any size and format as PSV records, as HCPE records or, if it holds
//! games, as whole games. A bad record or game makes one call fail, with its number and byte offset in
//! the error; the next call goes on after it. Where damage hides the next game, the file ends there.

use std::io::{Cursor, Read, Seek};

use super::dataset::{feed_of, rsshogi_dataset_options};
use super::games::{
    claim_of, rsshogi_dataset_candidate, rsshogi_dataset_game, rsshogi_dataset_ply,
};
use crate::ffi::batch::RECORD_FLAGS;
use crate::ffi::boundary::{
    array, borrow, borrow_mut, check_flags, free_handle, guard, guard_detail, new_handle, output,
    output_array, text_str, write_array,
};
use crate::ffi::library::{rsshogi_error, rsshogi_status};
use crate::ffi::{c_char, c_void};
use rsshogi_core::dataset::{Claim, Reader, Refusal};
use rsshogi_core::support::wire::Put;
use rsshogi_core::support::{Error, Input, Result, Status, archive};
use rsshogi_core::training::{Hcpe, Psv, Sample};

/// A training file being read.
pub struct rsshogi_dataset_reader(Reader);

/// Flag: read PSV result bytes as the Python package rsshogi 1.7 writes them, and correct them.
pub const RSSHOGI_DATASET_REPAIR_RESULTS: u32 = 0x1_0000;
/// Flag: when games are read as records, leave out the plies that dlshogi does: those with no
/// candidates, and those that lead to a repeated, superior or inferior position.
pub const RSSHOGI_DATASET_DLSHOGI_FILTER: u32 = 0x2_0000;

pub(super) const READER_FLAGS: u32 =
    RECORD_FLAGS | RSSHOGI_DATASET_REPAIR_RESULTS | RSSHOGI_DATASET_DLSHOGI_FILTER;

fn reader(
    input: impl Read + Seek + Send + 'static,
    claim: Claim,
    flags: u32,
) -> Result<*mut rsshogi_dataset_reader> {
    check_flags(flags, READER_FLAGS)?;
    let feed = feed_of(&rsshogi_dataset_options { flags, ..Default::default() })?;
    let dataset = feed.open(input, None, claim, drop).map_err(Refusal::into_error)?;
    Ok(new_handle(rsshogi_dataset_reader(Reader::new(dataset)))?)
}

/// Opens a file. With RSSHOGI_DATASET_UNSPECIFIED as the format, it refuses a file that is really the
/// other of PSV and HCPE (RSSHOGI_ERROR_WRONG_FORMAT) or has the result bytes of rsshogi 1.7
/// (RSSHOGI_ERROR_RESULT). It always refuses a compressed file that is not named as one
/// (RSSHOGI_ERROR_UNKNOWN_FORMAT), and to repair results that are sound (RSSHOGI_ERROR_RESULT).
/// The encoding and a game's moves are always
/// checked; RSSHOGI_CHECK_RULES adds the rules of each position, a record's move and a game's
/// candidates. A file that shrinks while it is read gives RSSHOGI_ERROR_IO.
/// Other flags: RSSHOGI_IGNORE_MOVE_FIELD, RSSHOGI_DATASET_REPAIR_RESULTS, RSSHOGI_DATASET_DLSHOGI_FILTER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_reader_open(
    path: *const c_char,
    length: usize,
    format: i32,
    flags: u32,
    out: *mut *mut rsshogi_dataset_reader,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    let open = || {
        // SAFETY: the contract.
        let (path, out) = unsafe { (text_str(path, length)?, output(out)?) };
        let claim = claim_of(format, Some(path))
            .or_else(|unknown| archive::refuse_file(path.as_ref()).and(Err(unknown)))?;
        let file = Input::open_file(path.as_ref()).map_err(Error::from);
        let opened = file.and_then(|file| reader(file, claim, flags));
        out.write(opened.map_err(|error| error.context(path))?);
        Ok(())
    };
    // SAFETY: the contract.
    unsafe { guard_detail(error, open) }
}

/// As rsshogi_dataset_reader_open, over a copy of `length` bytes. The format must be named.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_reader_open_memory(
    bytes: *const c_void,
    length: usize,
    format: i32,
    flags: u32,
    out: *mut *mut rsshogi_dataset_reader,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    let open = || {
        // SAFETY: the contract.
        let (bytes, out) = unsafe { (array(bytes.cast(), length)?, output(out)?) };
        let (claim, mut copy) = (claim_of(format, None)?, Vec::new());
        copy.put(bytes)?;
        out.write(reader(Cursor::new(copy), claim, flags)?);
        Ok(())
    };
    // SAFETY: the contract.
    unsafe { guard_detail(error, open) }
}

/// Closes the file and releases the reader.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_reader_free(reader: *mut rsshogi_dataset_reader) {
    // SAFETY: the contract.
    unsafe { free_handle(reader) }
}

unsafe fn read_records<S: Sample>(
    reader: *mut rsshogi_dataset_reader,
    out: *mut S,
    capacity: usize,
) -> Result<usize> {
    // SAFETY: the contract.
    let (reader, out) = unsafe { (&mut borrow_mut(reader)?.0, output_array(out, capacity)?) };
    // A count of 0 would look like the end.
    if capacity == 0 {
        return Err(Status::BufferTooSmall.into());
    }
    reader.read_records(capacity.min(i32::MAX as usize), |index, record| {
        out[index].write(record);
    })
}

/// Reads up to `capacity` records and returns how many; 0 is the end. It gives fewer only at the end
/// and before a bad record. A game gives one record for each ply; a game begun as one record type
/// must be read to its end as that type.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_reader_read_psv(
    reader: *mut rsshogi_dataset_reader,
    out: *mut Psv,
    capacity: usize,
    error: *mut rsshogi_error,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_detail(error, || read_records(reader, out, capacity)) }
}

/// As rsshogi_dataset_reader_read_psv.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_reader_read_hcpe(
    reader: *mut rsshogi_dataset_reader,
    out: *mut Hcpe,
    capacity: usize,
    error: *mut rsshogi_error,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_detail(error, || read_records(reader, out, capacity)) }
}

/// Reads the next game and returns 1, or 0 at the end. Its moves are legal. Until the next read, the
/// two calls below give the rest of it. PSV and HCPE give RSSHOGI_ERROR_STATE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_reader_read_game(
    reader: *mut rsshogi_dataset_reader,
    out: *mut rsshogi_dataset_game,
    error: *mut rsshogi_error,
) -> i32 {
    let read = || {
        // SAFETY: the contract.
        let (reader, out) = unsafe { (&mut borrow_mut(reader)?.0, output(out)?) };
        Ok(reader.read_game()?.map(|game| out.write(game.into())).is_some())
    };
    // SAFETY: the contract.
    unsafe { guard_detail(error, read) }
}

/// Copies the plies of the game just read, and returns its `ply_count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_reader_plies(
    reader: *const rsshogi_dataset_reader,
    out: *mut rsshogi_dataset_ply,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let game = borrow(reader)?.0.game().ok_or(Status::State)?;
        write_array(game.plies.iter().map(Into::into), out, capacity)
    })
}

/// Copies the candidates of the game just read, and returns its `candidate_count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_dataset_reader_candidates(
    reader: *const rsshogi_dataset_reader,
    out: *mut rsshogi_dataset_candidate,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let game = borrow(reader)?.0.game().ok_or(Status::State)?;
        write_array(game.candidates.iter().map(Into::into), out, capacity)
    })
}
