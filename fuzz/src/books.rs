//! Opening books. The format comes from the content, so the targets differ in their seeds.

use std::ptr::null_mut;

use rsshogi::ffi::book::{entry::*, reader::*};
use rsshogi::ffi::{play::*, position::*};

use crate::*;

/// Every probe gives legal moves, and in a book that checks out every entry is found.
pub fn read(bytes: &[u8]) {
    let flags = RSSHOGI_BOOK_BORROW | u32::from(bytes.len().is_multiple_of(4));
    let (board, mut moves) = (new_board(), [rsshogi_book_move::default(); 16]);
    unsafe {
        let Some(book) = value(|out, error| {
            rsshogi_book_open_memory(bytes.as_ptr().cast(), bytes.len(), flags, out, error)
        }) else {
            return;
        };
        let book = Owned(book, rsshogi_book_free);
        let is_sound = attempt(|error| rsshogi_book_check(book.0, error)).is_some();
        let (mut cursor, mut entry) = (Owned(null_mut(), rsshogi_book_cursor_free), null_mut());
        assert_eq!(rsshogi_book_cursor_new(book.0, &mut cursor.0), 0);
        loop {
            let mut is_listed = false;
            match attempt(|error| rsshogi_book_cursor_next(cursor.0, &mut entry, error)) {
                Some(0) => return,
                Some(_) => {
                    let entry = Owned(entry, rsshogi_book_entry_free);
                    let state = value(|out, _| rsshogi_book_entry_to_position_state(entry.0, out));
                    is_listed =
                        rsshogi_board_set_position_state(board.0, &state.unwrap(), 0, null_mut())
                            == 0;
                }
                None => assert!(!is_sound),
            }
            let mut found = Owned(null_mut(), rsshogi_book_entry_free);
            let result =
                attempt(|error| rsshogi_book_find(book.0, board.0, 0, &mut found.0, error));
            assert!(!(is_sound && is_listed) || result == Some(1));
            let count = attempt(|error| {
                rsshogi_book_probe(
                    book.0,
                    board.0,
                    RSSHOGI_BOOK_FLIP,
                    moves.as_mut_ptr(),
                    16,
                    error,
                )
            });
            for line in &moves[..count.unwrap_or(0) as usize] {
                assert_eq!(rsshogi_board_check_move(board.0, line.mv).signum(), 1);
            }
        }
    }
}

/// Mutated bytes almost never pass a checksum, so those of a NativeBook are made right first.
pub fn read_native(bytes: &[u8]) {
    let mut bytes = bytes.to_vec();
    if !bytes.len().is_multiple_of(7) {
        mend_checksums(&mut bytes);
    }
    read(&bytes);
}

fn mend_checksums(bytes: &mut [u8]) -> Option<()> {
    let number = |bytes: &[u8], at: usize| {
        Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
    };
    let mend = |bytes: &mut [u8], field: usize, start: usize, length: usize| {
        bytes.get_mut(field..field + 4)?.fill(0);
        let crc = crc32c::crc32c(bytes.get(start..start + length)?);
        bytes[field..field + 4].copy_from_slice(&crc.to_le_bytes());
        Some(())
    };
    let (mut log, blocks) = (number(bytes, 16)?, number(bytes, 56)?);
    for row in (128..blocks.min(bytes.len())).step_by(56) {
        mend(bytes, row + 48, blocks + number(bytes, row + 32)?, number(bytes, row + 40)?);
    }
    mend(bytes, 96, 128, log.saturating_sub(128));
    mend(bytes, 100, 0, 128);
    loop {
        let length = 40 + number(bytes, log + 16)?;
        mend(bytes, log + 32, log, 40)?;
        mend(bytes, log + length + 16, log, length)?;
        log += length + 24;
    }
}
