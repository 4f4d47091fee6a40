//! Game records: reading and writing
//!
//! A record is headers, a start position and a tree of moves. The format is recognised from the
//! content. Limits: 1 GiB of input, 2^24 nodes, variations nested 10,000 deep (128 in JKF).

use encoding_rs::{EUC_JP, Encoding, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

use crate::ffi::boundary::{
    borrow, borrow_mut, free_handle, guard, guard_detail, guard_detail_into, guard_new, new_handle,
    optional_output, output, read_flags, text_bytes, write_text,
};
use crate::ffi::library::{rsshogi_error, rsshogi_status};
use crate::ffi::{c_char, c_void};
use rsshogi_core::record::{Editor, Format, Games, Record, WriteOptions};
use rsshogi_core::support::{Result, Status};

/// One game with its variations.
pub struct rsshogi_record(pub(super) Editor);

/// The games of a file that may hold several.
pub struct rsshogi_record_reader(Games<'static>);

/// KIF, and a BOD diagram alone.
pub const RSSHOGI_RECORD_KIF: i32 = 0;
/// KI2.
pub const RSSHOGI_RECORD_KI2: i32 = 1;
/// CSA. Games written one after another need RSSHOGI_WRITE_LATER_GAME.
pub const RSSHOGI_RECORD_CSA: i32 = 2;
/// JSON Kifu Format.
pub const RSSHOGI_RECORD_JKF: i32 = 3;
/// One USI `position` line, or one SFEN, for each game.
pub const RSSHOGI_RECORD_USI: i32 = 4;

/// When reading: judge the encoding from the bytes. As an answer: none of those below.
pub const RSSHOGI_ENCODING_UNKNOWN: i32 = 0;
/// UTF-8.
pub const RSSHOGI_ENCODING_UTF8: i32 = 1;
/// Shift_JIS as Windows extends it (CP932).
pub const RSSHOGI_ENCODING_SHIFT_JIS: i32 = 2;
/// EUC-JP.
pub const RSSHOGI_ENCODING_EUC_JP: i32 = 3;
/// UTF-16, little-endian.
pub const RSSHOGI_ENCODING_UTF16LE: i32 = 4;
/// UTF-16, big-endian.
pub const RSSHOGI_ENCODING_UTF16BE: i32 = 5;

/// Write Shift_JIS, not UTF-8. JKF refuses it.
pub const RSSHOGI_WRITE_SHIFT_JIS: u32 = 1;
/// Write CSA as V2.2, not V3.0. It cannot declare UTF-8, and most readers assume Shift_JIS.
pub const RSSHOGI_WRITE_CSA_V2_2: u32 = 2;
/// Write what follows another game in a CSA or USI file: for CSA a line "/", and no second encoding
/// line. The other formats hold one game, and give RSSHOGI_ERROR_UNREPRESENTABLE.
pub const RSSHOGI_WRITE_LATER_GAME: u32 = 4;

/// Only the main line was written.
pub const RSSHOGI_LOSS_VARIATIONS: u32 = 1;
/// Comments were left out.
pub const RSSHOGI_LOSS_COMMENTS: u32 = 2;
/// Bookmarks were left out.
pub const RSSHOGI_LOSS_BOOKMARKS: u32 = 4;
/// Evaluations were left out.
pub const RSSHOGI_LOSS_EVALUATIONS: u32 = 8;
/// Times were left out, or cut to whole seconds.
pub const RSSHOGI_LOSS_TIMES: u32 = 16;
/// A header was left out.
pub const RSSHOGI_LOSS_HEADERS: u32 = 32;
/// An ending or a result was left out, or became the nearest that the format has.
pub const RSSHOGI_LOSS_ENDING: u32 = 64;
/// The start position's move number became 1.
pub const RSSHOGI_LOSS_MOVE_NUMBER: u32 = 128;
/// Text was altered: '?' for a character outside Shift_JIS, a space for a line break in a header,
/// or a space before a comment that would be read as an evaluation.
pub const RSSHOGI_LOSS_CHARACTERS: u32 = 256;

static ENCODINGS: [(i32, Option<&Encoding>); 6] = [
    (RSSHOGI_ENCODING_UNKNOWN, None),
    (RSSHOGI_ENCODING_UTF8, Some(UTF_8)),
    (RSSHOGI_ENCODING_SHIFT_JIS, Some(SHIFT_JIS)),
    (RSSHOGI_ENCODING_EUC_JP, Some(EUC_JP)),
    (RSSHOGI_ENCODING_UTF16LE, Some(UTF_16LE)),
    (RSSHOGI_ENCODING_UTF16BE, Some(UTF_16BE)),
];

unsafe fn games<'a>(bytes: *const c_void, length: usize, encoding: i32) -> Result<Games<'a>> {
    let encoding = ENCODINGS.iter().find(|known| known.0 == encoding).ok_or(Status::Argument)?.1;
    // SAFETY: the contract.
    Games::new(unsafe { text_bytes(bytes.cast(), length) }?, encoding)
}

pub(super) fn handle(record: Record) -> Result<*mut rsshogi_record, Status> {
    new_handle(rsshogi_record(record.into()))
}

pub(super) unsafe fn borrow_record<'a>(
    record: *const rsshogi_record,
) -> Result<&'a Record, Status> {
    // SAFETY: the contract.
    Ok(&unsafe { borrow(record) }?.0.record)
}

/// Reads a file of one game from its bytes. `encoding` is an `RSSHOGI_ENCODING_*`; naming it is
/// faster, and a byte order mark overrides it. An error has the line, and the ply as its item. A
/// second game is RSSHOGI_ERROR_WRONG_FORMAT: use a reader.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_parse(
    bytes: *const c_void,
    length: usize,
    encoding: i32,
    out: *mut *mut rsshogi_record,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        let only = || games(bytes, length, encoding)?.only("rsshogi_record_reader_open");
        guard_detail_into(out, error, || Ok(handle(only()?)?))
    }
}

/// A copy with the same node numbers, or NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_clone(
    record: *const rsshogi_record,
) -> *mut rsshogi_record {
    // SAFETY: the contract.
    guard_new(|| Ok(rsshogi_record(unsafe { borrow_record(record) }?.try_clone()?.into())))
}

/// Releases a record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_free(record: *mut rsshogi_record) {
    // SAFETY: the contract.
    unsafe { free_handle(record) }
}

/// As `rsshogi_record_parse`, for any number of games. The reader keeps its own copy of the text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_reader_open(
    bytes: *const c_void,
    length: usize,
    encoding: i32,
    out: *mut *mut rsshogi_record_reader,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_detail_into(out, error, || {
            let games = games(bytes, length, encoding)?.into_owned()?;
            Ok(new_handle(rsshogi_record_reader(games))?)
        })
    }
}

/// Returns 1 and a record for the caller to free, or 0 after the last game. After a bad game, the
/// next call goes on with the one that follows it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_reader_next(
    reader: *mut rsshogi_record_reader,
    out: *mut *mut rsshogi_record,
    error: *mut rsshogi_error,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_detail(error, || {
            let out = output(out)?;
            let Some(game) = borrow_mut(reader)?.0.next() else { return Ok(false) };
            out.write(handle(game?)?);
            Ok(true)
        })
    }
}

/// Releases a reader. Its records live on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_reader_free(reader: *mut rsshogi_record_reader) {
    // SAFETY: the contract.
    unsafe { free_handle(reader) }
}

/// The `RSSHOGI_RECORD_*` format that it was read from; RSSHOGI_ERROR_NOT_FOUND if it was built.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_format(record: *const rsshogi_record) -> i32 {
    // SAFETY: the contract.
    guard(|| Ok(unsafe { borrow_record(record) }?.source.ok_or(Status::NotFound)?.0 as i32))
}

/// The `RSSHOGI_ENCODING_*` that it was read in; RSSHOGI_ERROR_NOT_FOUND if it was built.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_encoding(record: *const rsshogi_record) -> i32 {
    guard(|| {
        // SAFETY: the contract.
        let (_, used) = unsafe { borrow_record(record) }?.source.ok_or(Status::NotFound)?;
        let known = ENCODINGS.iter().find(|known| known.1 == Some(used));
        Ok(known.map_or(RSSHOGI_ENCODING_UNKNOWN, |known| known.0))
    })
}

/// Returns 1 and describes something doubtful that did not stop the reading, such as a skipped move
/// number or bytes that do not fit the encoding; or 0 if `index`, from 0, is past the last.
/// The first 100 are kept.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_warning(
    record: *const rsshogi_record,
    index: i32,
    out: *mut rsshogi_error,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let index = usize::try_from(index).map_err(|_| Status::Argument)?;
        let (warning, out) = (borrow_record(record)?.warnings().get(index), output(out)?);
        Ok(warning.map(|warning| out.write(warning.into())).is_some())
    })
}

/// Writes the record in an `RSSHOGI_RECORD_*` format, with `RSSHOGI_WRITE_*` flags. `losses`, which
/// may be NULL, gets the `RSSHOGI_LOSS_*` bits of what the format could not hold, also when only
/// the length is asked for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_record_write(
    record: *const rsshogi_record,
    format: i32,
    flags: u32,
    out: *mut c_char,
    capacity: usize,
    losses: *mut u32,
) -> i32 {
    // SAFETY: the contract.
    guard(|| unsafe {
        let record = borrow_record(record)?;
        let known = [RSSHOGI_WRITE_SHIFT_JIS, RSSHOGI_WRITE_CSA_V2_2, RSSHOGI_WRITE_LATER_GAME];
        let [shift_jis, old_csa, is_later_game] = read_flags(flags, known)?;
        let format = *Format::ALL.get(format as usize).ok_or(Status::Argument)?;
        let losses = optional_output(losses)?;
        let (mut bytes, lost) = record.write(format, WriteOptions { shift_jis, old_csa })?;
        if is_later_game {
            format.continue_file(&mut bytes)?;
        }
        let length = write_text(bytes, out, capacity)?;
        if let Some(losses) = losses {
            losses.write(lost.bits());
        }
        Ok(length)
    })
}
