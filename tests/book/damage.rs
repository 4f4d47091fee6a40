//! Books that are damaged or cut.

use crate::handles::*;

#[test]
fn a_cut_binary_book_does_not_open() {
    for name in ["tiny.ybb", "no-depth.ybb", "rich.book"] {
        let bytes = data(&format!("books/{name}"));
        for length in 8..bytes.len() {
            let failure = Book::of(&bytes[..length], 0).unwrap_err();
            assert_eq!((failure.status, failure.offset), (RSSHOGI_ERROR_TRUNCATED, length as u64));
        }
    }
    for bytes in [&b""[..], b"YAN", b"\0\0\0\0", b"N+Sente\nPI\n+\n", b"#YANEURAOU-DB2016 2.00\n"] {
        assert_eq!(Book::of(bytes, 0).unwrap_err().status, RSSHOGI_ERROR_UNKNOWN_FORMAT);
    }
}

#[test]
fn a_cut_log_loses_only_its_last_transaction() {
    let (whole, base) = (data("books/edited.book"), data("books/rich.book").len());
    let mut torn = 0;
    for length in base..whole.len() {
        let book = Book::of(&whole[..length], 0).unwrap();
        let offset = unsafe { rsshogi_book_torn_offset(book.0) } as usize;
        let sound = if offset == 0 { length } else { offset };
        assert_eq!(book.entries(), Book::of(&whole[..sound], 0).unwrap().entries());
        torn += usize::from(offset > 0);
    }
    assert_eq!(torn, whole.len() - base - 3);

    let stray = Book::of(&[&whole[..], b"\r\n"].concat(), 0).unwrap_err();
    assert_eq!((stray.status, stray.offset), (RSSHOGI_ERROR_CORRUPT, whole.len() as u64));
}

#[test]
fn a_damaged_key_of_a_ybb_hides_no_other_position() {
    let (whole, entries) = (data("books/large.ybb"), Book::sample("large.ybb").entries());
    let boards: Vec<_> = entries.iter().map(|entry| entry.board()).collect();
    for (row, bit) in (0..entries.len()).flat_map(|row| [(row, 2), (row, 64)]) {
        let mut bytes = whole.clone();
        bytes[32 + 44 * row] ^= bit;
        let book = Book::of(&bytes, 0).unwrap();
        for other in (0..entries.len()).filter(|&other| other != row) {
            match book.probe(&boards[other], 0) {
                Ok(moves) => assert_eq!(moves, entries[other].lines(), "row {row} hides {other}"),
                Err(failure) => has(&failure.message, &format!("byte {}: ", failure.offset)),
            }
        }
    }
}

#[test]
fn no_changed_byte_of_a_native_book_goes_unnoticed() {
    for name in ["stored.book", "edited.book"] {
        let (whole, entries) = (data(&format!("books/{name}")), Book::sample(name).entries());
        for at in 0..whole.len() {
            let mut bytes = whole.clone();
            bytes[at] ^= 0x10;
            let Ok(book) = Book::of(&bytes, 0) else { continue };
            assert!(book.check().unwrap_err().offset > 0, "{name}: byte {at}");
            for entry in &entries {
                match book.probe(&entry.board(), 0) {
                    Ok(moves) => assert_eq!(moves, entry.lines(), "{name}: byte {at}"),
                    Err(failure) => has(&failure.message, &format!("byte {}: ", failure.offset)),
                }
            }
        }
    }
}

#[test]
fn a_comment_of_no_position_is_a_fault_even_under_a_good_checksum() {
    let whole = data("books/rich.book");
    let field = |at: usize| u64::from_le_bytes(*whole[at..].first_chunk().unwrap()) as usize;
    let (first_row, last_row) = (field(72), field(80) - 32);
    for (row, position) in [(first_row, 99), (last_row, 99), (last_row, 0)] {
        let mut bytes = whole.clone();
        bytes[row] = position;
        for (at, range) in [(96, 128..whole.len()), (100, 0..128)] {
            bytes[at..at + 4].fill(0);
            let crc = crc32c::crc32c(&bytes[range]);
            bytes[at..at + 4].copy_from_slice(&crc.to_le_bytes());
        }
        let fault = Book::of(&bytes, 0).unwrap().check().unwrap_err();
        assert_eq!((fault.status, fault.offset), (RSSHOGI_ERROR_CORRUPT, row as u64));
    }
}

#[test]
fn damage_to_a_ybb_is_named_and_the_walk_goes_on() {
    let (whole, entries) = (data("books/large.ybb"), Book::sample("large.ybb").entries());
    let (row, moves) = (32 + 44 * 100, 32 + 44 * 200);
    for (at, item, status, offset) in [
        (moves, 0, RSSHOGI_ERROR_CORRUPT, moves),
        (row + 38, 100, RSSHOGI_ERROR_TRUNCATED, whole.len()),
    ] {
        let mut bytes = whole.clone();
        bytes[at..at + 2].fill(0xff);
        let book = Book::of(&bytes, 0).unwrap();
        let failure = book.probe(&entries[item].board(), 0).unwrap_err();
        assert_eq!((failure.status, failure.offset), (status, offset as u64));
        let walk = book.walk();
        assert_eq!(walk[item].as_ref().unwrap_err().item, item as u64 + 1);
        assert_eq!(walk.iter().flatten().count(), 199);
    }
    let mut bytes = whole.clone();
    bytes[row..row + 32].fill(0);
    assert!(Book::of(&bytes, 0).unwrap().probe(&entries[100].board(), 0).is_err());
    bytes[24] = 2;
    assert_eq!(Book::of(&bytes, 0).unwrap_err().offset, 24);
}

#[test]
fn damage_to_a_text_book_is_named_and_the_walk_goes_on() {
    let (whole, entries) = (data("books/large.db"), Book::sample("large.db").entries());
    let whole = String::from_utf8(whole).unwrap();
    let start = whole.find(&entries[100].sfen).unwrap() - "sfen ".len();
    let end = start + whole[start..].find('\n').unwrap() + 1;
    let line = whole[..start].lines().count() as u32 + 1;
    for (damaged, offset, line, cause) in [
        (
            [&whole[..end], "7g7f none 1e3\n", &whole[end..]].concat(),
            end,
            line + 1,
            "'1e3' is not a score",
        ),
        (
            [&whole[..start], "x", &whole[start..]].concat(),
            start,
            line,
            "'xsfen' is not a USI move",
        ),
        (whole[..end - 30].into(), start, line, ""),
    ] {
        let book = Book::of(damaged.as_bytes(), 0).unwrap();
        let failure = book.probe(&entries[100].board(), 0).unwrap_err();
        assert_eq!(failure.offset, offset as u64);
        has(&failure.message, cause);
        assert_eq!(book.check().unwrap_err().line, line);
        assert_eq!(book.walk().iter().filter(|entry| entry.is_err()).count(), 1);
    }
}

#[test]
fn a_file_that_shrinks_while_open_is_an_error() {
    let folder = Folder::with(&["books/large.db", "books/large.ybb", "books/large.book"]);
    for name in ["large.db", "large.ybb", "large.book"] {
        let book = Book::open(&folder.path(name), 0).unwrap();
        folder.write(name, "");
        has(&book.probe(&Board::new(), 0).unwrap_err().message, "has shrunk");
        assert_eq!(book.walk().len(), 1);
    }
}
