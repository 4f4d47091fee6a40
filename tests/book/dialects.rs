//! DB2016 as other programs write and read it.

use crate::handles::*;

/// The move lines of a book, as we write them back.
fn rewritten(book: &[u8]) -> Vec<String> {
    let (folder, book) = (Folder::with(&[]), Book::of(book, 0).unwrap());
    Writer::write(&folder.path("out.db"), &book.entries());
    assert_eq!(book.probe(&Board::from(START), 0).unwrap(), book.entries()[0].lines());
    String::from_utf8(folder.read("out.db")).unwrap().lines().skip(3).map(Into::into).collect()
}

#[test]
fn empty_fields_are_told_from_padded_columns() {
    let lines = rewritten(&data("faults/book-empty-fields.db"));
    assert_eq!(lines, ["7g7f 3c3d none none 12", "2g2f none 40 18 3"]);
    for (given, meant) in [
        ("7g7f 3c3d 50  3", "7g7f 3c3d 50 none 3"),
        ("7g7f 3c3d  20 ", "7g7f 3c3d none 20"),
        ("7g7f  50 20 3", "7g7f none 50 20 3"),
        ("7g7f none   5000000000 # a", "7g7f none none none 5000000000\n# a"),
        ("7g7f none   ", "7g7f none none none"),
        ("7g7f  3c3d    50  20   3", "7g7f 3c3d 50 20 3"),
        ("7g7f 3c3d    50", "7g7f 3c3d 50 none"),
        ("7g7f 3c3d  -50 20", "7g7f 3c3d -50 20"),
        ("7g7f\t3c3d\t50\t20", "7g7f 3c3d 50 20"),
        ("7g7f 3c3d  50 20\n# a\n2g2f 8c8d 120 20", "7g7f 3c3d 50 20\n# a\n2g2f 8c8d 120 20"),
    ] {
        for end in ["\n", "\r\n"] {
            let book = format!("sfen {START}\n{given}\n").replace('\n', end);
            assert_eq!(rewritten(book.as_bytes()).join("\n"), meant, "{given:?}");
        }
    }
}

#[test]
fn score_and_depth_are_always_written() {
    let lines = rewritten(&data("faults/book-no-score.db"));
    assert_eq!(lines, ["7g7f none none none", "# memo", "2g2f none 30 none"]);
}

#[test]
fn a_compressed_book_is_named_as_such() {
    has(&Book::of(GZIP, 0).err().unwrap().message, "gzip");
}

#[test]
fn a_book_that_shrinks_is_an_error() {
    for name in ["large.db", "large.ybb", "large.book"] {
        let folder = Folder::with(&[&format!("books/{name}")]);
        let book = Book::open(&folder.path(name), 0).unwrap();
        folder.write(name, "");
        has(&book.probe(&Board::from(START), 0).unwrap_err().message, "has shrunk");
        has(&book.check().unwrap_err().message, "has shrunk");
    }
}
