//! Writing opening books
//!
//! A writer takes entries in any order, sorts them in 16 MiB of memory and temporary files, and writes
//! beside the target. Only rsshogi_book_writer_finish gives the file its name.

use super::entry::rsshogi_book_entry;
use super::reader::RSSHOGI_BOOK_UNSPECIFIED;
use crate::ffi::boundary::{
    borrow, borrow_mut, free_handle, guard, guard_detail, guard_detail_into, new_handle, text_str,
};
use crate::ffi::c_char;
use crate::ffi::library::{rsshogi_error, rsshogi_status};
use rsshogi_core::book::{FileWriter, Format, clean_text};
use rsshogi_core::support::Status;

/// A book being written.
pub struct rsshogi_book_writer(FileWriter);

/// A bit of what a format could not hold: replies, which only DB2016 has.
pub const RSSHOGI_BOOK_LOSS_REPLIES: i32 = 1;
/// Counts, in YBB and NativeBook.
pub const RSSHOGI_BOOK_LOSS_COUNTS: i32 = 2;
/// Comments, in YBB and Apery's book; those on moves, in SBK; blanks at the ends of their lines, in DB2016.
pub const RSSHOGI_BOOK_LOSS_COMMENTS: i32 = 4;
/// Move numbers: those above 65535 in YBB, and all in the other binary formats.
pub const RSSHOGI_BOOK_LOSS_MOVE_NUMBERS: i32 = 8;
/// Mate scores and bounds, outside NativeBook. A mate in n plies becomes 32000 - n.
pub const RSSHOGI_BOOK_LOSS_SCORE_KINDS: i32 = 16;
/// Scores and depths beyond 16 bits, which YBB clamps; counts too large for SBK or Apery's book, which
/// are scaled down together.
pub const RSSHOGI_BOOK_LOSS_RANGE: i32 = 32;
/// Absent scores and depths, which become 0 in YBB and Apery's book; absent counts, which become 1
/// in Apery's book and SBK.
pub const RSSHOGI_BOOK_LOSS_ABSENCE: i32 = 64;
/// None, resign and win as moves, which only DB2016 has.
pub const RSSHOGI_BOOK_LOSS_SPECIAL_MOVES: i32 = 128;
/// The title and depth kind, outside NativeBook; the author, outside SBK; the description, outside both.
pub const RSSHOGI_BOOK_LOSS_METADATA: i32 = 256;
/// Repeats. Entries of one position merge under the lowest move number; of two equal moves the later
/// wins, and their counts add up.
pub const RSSHOGI_BOOK_LOSS_REPEATS: i32 = 512;
/// Scores, in SBK.
pub const RSSHOGI_BOOK_LOSS_SCORES: i32 = 1024;
/// Depths, in SBK and Apery's book.
pub const RSSHOGI_BOOK_LOSS_DEPTHS: i32 = 2048;
/// Marks, game counts and analyses, which only SBK has.
pub const RSSHOGI_BOOK_LOSS_ANNOTATIONS: i32 = 4096;

/// Starts a book in a format, or in RSSHOGI_BOOK_UNSPECIFIED for that of the extension.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_writer_open(
    path: *const c_char,
    length: usize,
    format: i32,
    out: *mut *mut rsshogi_book_writer,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_detail_into(out, error, || {
            let path = text_str(path, length)?;
            let named = Format::ALL.into_iter().find(|&known| known as i32 == format);
            if named.is_none() && format != RSSHOGI_BOOK_UNSPECIFIED {
                return Err(Status::Argument.into());
            }
            Ok(new_handle(rsshogi_book_writer(FileWriter::create(path, named)?))?)
        })
    }
}

/// Releases a writer. If it was not finished, the target stays as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_writer_free(writer: *mut rsshogi_book_writer) {
    // SAFETY: the contract.
    unsafe { free_handle(writer) }
}

/// Adds a copy of an entry. It refuses an unplayable position and an illegal move, and for YBB and
/// NativeBook a missing king; the writer can then go on. After RSSHOGI_ERROR_IO it cannot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_writer_add(
    writer: *mut rsshogi_book_writer,
    entry: *const rsshogi_book_entry,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_detail(error, || borrow_mut(writer)?.0.add(&borrow(entry)?.0)) }
}

/// Sets what rsshogi_book_title, rsshogi_book_description and rsshogi_book_depth_kind will give.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_writer_set_metadata(
    writer: *mut rsshogi_book_writer,
    title: *const c_char,
    title_length: usize,
    description: *const c_char,
    description_length: usize,
    depth_kind: u32,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe {
        let metadata = borrow_mut(writer)?.0.metadata()?;
        let title = clean_text(text_str(title, title_length)?)?;
        let description = clean_text(text_str(description, description_length)?)?;
        (metadata.title, metadata.description, metadata.depth_kind) =
            (title, description, depth_kind);
        Ok(())
    })
}

/// Sets what rsshogi_book_author will give.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_writer_set_author(
    writer: *mut rsshogi_book_writer,
    author: *const c_char,
    length: usize,
) -> rsshogi_status {
    // SAFETY: the contract.
    guard(|| unsafe {
        borrow_mut(writer)?.0.metadata()?.author = clean_text(text_str(author, length)?)?;
        Ok(())
    })
}

/// Writes the book and gives it its name. Returns the RSSHOGI_BOOK_LOSS_* bits of what the format could
/// not hold. After this, whether it fails or not, the writer can only be freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_writer_finish(
    writer: *mut rsshogi_book_writer,
    error: *mut rsshogi_error,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_detail(error, || Ok(borrow_mut(writer)?.0.finish()?.bits())) }
}
