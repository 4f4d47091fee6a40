//! Reading opening books
//!
//! YaneuraOu's DB2016 and YBB, NativeBook 4, ShogiGUI's SBK and Apery's book, told apart by their
//! content. A book is searched where it lies, so opening any but an SBK reads little, and many threads
//! may probe one handle. Damage or disorder that a search meets is an error with its byte offset.

use std::mem::MaybeUninit;
use std::sync::Arc;

use super::entry::{rsshogi_book_entry, rsshogi_book_move};
use crate::ffi::board::rsshogi_board;
use crate::ffi::boundary::{
    array, borrow, borrow_mut, free_handle, guard_detail, guard_detail_into, guard_i64, guard_into,
    guard_ref, new_handle, output, read_flags, text_str, write_array, write_text,
};
use crate::ffi::library::{rsshogi_error, rsshogi_status};
use crate::ffi::{c_char, c_void};
use rsshogi_core::book::{Book, Entries, Entry, Lookup, Storage};
use rsshogi_core::support::Result;

/// An open book.
pub struct rsshogi_book(Arc<Book>);

/// A walk over all the entries of a book.
pub struct rsshogi_book_cursor(Entries);

/// A book format: for a writer, that of the path's extension.
pub const RSSHOGI_BOOK_UNSPECIFIED: i32 = 0;
/// YaneuraOu's text book, `.db`.
pub const RSSHOGI_BOOK_DB2016: i32 = 1;
/// YaneuraOu's binary book, `.ybb`.
pub const RSSHOGI_BOOK_YBB: i32 = 2;
/// NativeBook 4, `.book`.
pub const RSSHOGI_BOOK_NATIVE: i32 = 3;
/// ShogiGUI's book, `.sbk`. A move's weight is its count.
pub const RSSHOGI_BOOK_SBK: i32 = 4;
/// Apery's book, `.bin`.
pub const RSSHOGI_BOOK_APERY: i32 = 5;

/// Flag for opening: read a DB2016 file once and index it, at 16 bytes a position, so that it need not
/// be sorted. This is the remedy for RSSHOGI_ERROR_UNSORTED.
pub const RSSHOGI_BOOK_INDEX: u32 = 1;
/// Flag for rsshogi_book_open: read the whole file into memory.
pub const RSSHOGI_BOOK_LOAD: u32 = 2;
/// Flag for rsshogi_book_open_memory: do not copy. The bytes must then stay valid and unchanged until
/// the book and its cursors are freed.
pub const RSSHOGI_BOOK_BORROW: u32 = 4;
/// Flag for probing: after a miss, try the position with the sides swapped, and turn its moves.
pub const RSSHOGI_BOOK_FLIP: u32 = 0x100;
/// Flag for probing: take the first entry of the position, whatever its move number. Without it, an
/// entry that has a move number must have the board's.
pub const RSSHOGI_BOOK_IGNORE_MOVE_NUMBER: u32 = 0x200;

fn open(storage: Storage, into_memory: bool, indexed: bool) -> Result<*mut rsshogi_book> {
    let storage = if into_memory { storage.load()? } else { storage };
    Ok(new_handle(rsshogi_book(Book::open(storage, indexed)?))?)
}

/// Opens a file. Flags: RSSHOGI_BOOK_INDEX, RSSHOGI_BOOK_LOAD. Unless it is loaded, the file must not
/// be overwritten in place while it is open; renaming another over it, as our writers do, is safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_open(
    path: *const c_char,
    length: usize,
    flags: u32,
    out: *mut *mut rsshogi_book,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_detail_into(out, error, || {
            let path = text_str(path, length)?;
            let [index, load] = read_flags(flags, [RSSHOGI_BOOK_INDEX, RSSHOGI_BOOK_LOAD])?;
            let book = Storage::open(path.as_ref()).and_then(|storage| open(storage, load, index));
            book.map_err(|error| error.context(path))
        })
    }
}

/// Opens a copy of `length` bytes. Flags: RSSHOGI_BOOK_INDEX, RSSHOGI_BOOK_BORROW.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_open_memory(
    bytes: *const c_void,
    length: usize,
    flags: u32,
    out: *mut *mut rsshogi_book,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract, and the flag's promise if the bytes are kept past this call.
    unsafe {
        guard_detail_into(out, error, || {
            let bytes = array::<u8>(bytes.cast(), length)?;
            let [index, lent] = read_flags(flags, [RSSHOGI_BOOK_INDEX, RSSHOGI_BOOK_BORROW])?;
            open(Storage::Memory(bytes.into()), !lent, index)
        })
    }
}

/// Releases a book. Its cursors stay usable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_free(book: *mut rsshogi_book) {
    // SAFETY: the contract.
    unsafe { free_handle(book) }
}

unsafe fn look_up(
    book: *const rsshogi_book,
    board: *const rsshogi_board,
    flags: u32,
    comments: bool,
) -> Result<Option<Entry>> {
    // SAFETY: the contract.
    let (book, board) = unsafe { (borrow(book)?, borrow(board)?) };
    let known = [RSSHOGI_BOOK_FLIP, RSSHOGI_BOOK_IGNORE_MOVE_NUMBER];
    let [flip, ignore_move_number] = read_flags(flags, known)?;
    book.0.look_up(board, Lookup { flip, ignore_move_number, comments })
}

/// Lists the book's moves for the board, in the book's order; 0 if it has none. Moves that are not
/// legal on the board are left out, and a reply that cannot follow is 0.
/// Flags: RSSHOGI_BOOK_FLIP, RSSHOGI_BOOK_IGNORE_MOVE_NUMBER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_probe(
    book: *const rsshogi_book,
    board: *const rsshogi_board,
    flags: u32,
    out: *mut rsshogi_book_move,
    capacity: usize,
    error: *mut rsshogi_error,
) -> i32 {
    // SAFETY: the contract.
    unsafe {
        guard_detail(error, || {
            let moves = look_up(book, board, flags, false)?.map(|entry| entry.moves);
            Ok(write_array(moves.unwrap_or_default().iter().map(Into::into), out, capacity)?)
        })
    }
}

fn give(entry: Option<Entry>, out: &mut MaybeUninit<*mut rsshogi_book_entry>) -> Result<bool> {
    let handle = entry.map(|entry| new_handle(rsshogi_book_entry(entry))).transpose()?;
    Ok(handle.map(|handle| out.write(handle)).is_some())
}

/// As rsshogi_book_probe, but gives a new entry, which has the comments too, and returns 1. It returns 0
/// if the position is absent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_find(
    book: *const rsshogi_book,
    board: *const rsshogi_board,
    flags: u32,
    out: *mut *mut rsshogi_book_entry,
    error: *mut rsshogi_error,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_detail(error, || give(look_up(book, board, flags, true)?, output(out)?)) }
}

/// Reads the whole book, and returns its first fault of encoding, order or rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_check(
    book: *const rsshogi_book,
    error: *mut rsshogi_error,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_detail(error, || borrow(book)?.0.check(|_| (), Err).map(drop)) }
}

/// One of RSSHOGI_BOOK_DB2016 to RSSHOGI_BOOK_APERY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_format(book: *const rsshogi_book) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(book, |book| Ok(book.0.format() as i32)) }
}

/// Writes a NativeBook's title. Other formats have an empty one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_title(
    book: *const rsshogi_book,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(book, |book| write_text(&book.0.metadata.title, out, capacity)) }
}

/// Writes an SBK's author. Other formats have an empty one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_author(
    book: *const rsshogi_book,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(book, |book| write_text(&book.0.metadata.author, out, capacity)) }
}

/// Writes a NativeBook's or an SBK's description. Other formats have an empty one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_description(
    book: *const rsshogi_book,
    out: *mut c_char,
    capacity: usize,
) -> i32 {
    // SAFETY: the contract.
    unsafe { guard_ref(book, |book| write_text(&book.0.metadata.description, out, capacity)) }
}

/// What a NativeBook's depths mean: 0 unspecified, 1 search depth, 2 distance by retrograde analysis.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_depth_kind(book: *const rsshogi_book) -> i64 {
    // SAFETY: the contract.
    guard_i64(|| Ok(unsafe { borrow(book) }?.0.metadata.depth_kind.into()))
}

/// The offset of a NativeBook's last edit if it was never finished, and so is ignored; else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_torn_offset(book: *const rsshogi_book) -> i64 {
    // SAFETY: the contract.
    guard_i64(|| Ok(unsafe { borrow(book) }?.0.torn_at().unwrap_or(0)))
}

/// Starts a walk over the entries, in the file's order and with a NativeBook's edits applied. An
/// Apery book has no positions, so its walk holds it in memory and follows moves from the initial position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_cursor_new(
    book: *const rsshogi_book,
    out: *mut *mut rsshogi_book_cursor,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_into(book, out, |book| new_handle(rsshogi_book_cursor(Entries::new(&book.0)))) }
}

/// Gives a new entry, as it is stored and unchecked by the rules, and returns 1; 0 is the end. Damage
/// makes one call fail, and the next goes on after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_cursor_next(
    cursor: *mut rsshogi_book_cursor,
    out: *mut *mut rsshogi_book_entry,
    error: *mut rsshogi_error,
) -> i32 {
    let call = || {
        // SAFETY: the contract.
        let (cursor, out) = unsafe { (borrow_mut(cursor)?, output(out)?) };
        give(cursor.0.next().transpose()?, out)
    };
    // SAFETY: the contract.
    unsafe { guard_detail(error, call) }
}

/// Has the walk of an Apery book also follow moves from the board's position. In other formats it does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_cursor_add_root(
    cursor: *mut rsshogi_book_cursor,
    board: *const rsshogi_board,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_ref(board, |board| Ok(borrow_mut(cursor)?.0.add_root(board)?)) }
}

/// At the end of a walk: how many states of an SBK, or keys of an Apery book, it could not reach.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_cursor_unreached(cursor: *const rsshogi_book_cursor) -> i64 {
    // SAFETY: the contract.
    guard_i64(|| Ok(unsafe { borrow(cursor) }?.0.unreached()))
}

/// Releases a cursor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_book_cursor_free(cursor: *mut rsshogi_book_cursor) {
    // SAFETY: the contract.
    unsafe { free_handle(cursor) }
}
