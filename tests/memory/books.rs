use std::path::Path;
use std::ptr::null_mut;

use rsshogi::ffi::book::{entry::*, reader::*, writer::*};

use crate::allocator::*;
use crate::common::*;

fn open(path: &Path, flags: u32) -> Result<Owned<rsshogi_book>, i32> {
    let path = path.to_str().unwrap();
    Owned::new(rsshogi_book_free, |out| unsafe {
        rsshogi_book_open(path.as_ptr().cast(), path.len(), flags, out, null_mut())
    })
}

fn convert(from: &Path, to: &Path, title: &str) -> Result<(), i32> {
    let (book, to) = (open(from, 0)?, to.to_str().unwrap());
    unsafe {
        let cursor =
            Owned::new(rsshogi_book_cursor_free, |out| rsshogi_book_cursor_new(book.0, out))?;
        let write =
            |out| rsshogi_book_writer_open(to.as_ptr().cast(), to.len(), 0, out, null_mut());
        let writer = Owned::new(rsshogi_book_writer_free, write)?;
        let (text, length) = (title.as_ptr().cast(), title.len());
        check(rsshogi_book_writer_set_metadata(writer.0, text, length, text, length, 0))?;
        loop {
            let entry = Owned::new(rsshogi_book_entry_free, |out| {
                rsshogi_book_cursor_next(cursor.0, out, null_mut())
            })?;
            if entry.0.is_null() {
                return check(rsshogi_book_writer_finish(writer.0, null_mut())).map(drop);
            }
            check(rsshogi_book_writer_add(writer.0, entry.0, null_mut()))?;
        }
    }
}

#[test]
fn every_format_is_written_and_searched() {
    let (folder, text) = (Folder::with(&[]), "これは".repeat(1000));
    let board = Board::from("4k4/9/9/9/9/9/9/9/4K4 b RB 1");
    let moves = (1..=9)
        .flat_map(|file| ('b'..='h').map(move |rank| format!("R*{file}{rank}\nB*{file}{rank}\n")));
    let entry = format!("sfen {}\n# {text}\n{}", board.sfen(), moves.collect::<String>());
    folder.write("in.db", format!("{entry}# a{text}\n{entry}# b{text}\n"));
    for name in ["out.db", "out.ybb", "out.book"] {
        let path = folder.path(name);
        survives(|| convert(&folder.path("in.db"), &path, &text));
        for flags in [0, RSSHOGI_BOOK_INDEX | RSSHOGI_BOOK_LOAD] {
            survives(|| unsafe {
                let book = open(&path, flags)?;
                let entry = Owned::new(rsshogi_book_entry_free, |out| {
                    rsshogi_book_find(book.0, board.0, 0, out, null_mut())
                })?;
                assert!(!entry.0.is_null());
                check(rsshogi_book_check(book.0, null_mut())).map(drop)
            });
        }
    }
    assert_eq!(folder.file_count(), 4);
}

#[test]
fn a_large_book_is_searched() {
    let board = Board::from(START);
    for name in ["books/large.db", "books/large.ybb", "books/large.book", "books/edited.book"] {
        let path = data_path(name);
        survives(|| unsafe {
            let book = open(&path, RSSHOGI_BOOK_LOAD)?;
            Owned::new(rsshogi_book_entry_free, |out| {
                rsshogi_book_find(book.0, board.0, 0, out, null_mut())
            })
            .map(drop)
        });
    }
}

#[test]
fn merging_the_comments_of_a_repeated_position_is_linear() {
    let folder = Folder::with(&[]);
    let [few, many] = [500, 2000].map(|count| {
        let entry = |game| format!("sfen {START}\n# game {game}\n7g7f none 0 0 1 # game {game}\n");
        folder.write("in.db", (0..count).map(entry).collect::<String>());
        bytes_allocated(|| convert(&folder.path("in.db"), &folder.path("out.db"), "").unwrap())
    });
    assert!(many < 5 * few, "{few} bytes, and {many} for four times the input");
    let text = String::from_utf8(folder.read("out.db")).unwrap();
    has(&text, "# game 1999\n7g7f none 0 0 2000\n# game 0\n# game 1\n");
}
