//! `book`, and `convert`, `check` and `show` on books.

use crate::handles::*;

#[test]
fn book_prints_a_line_for_each_move() {
    let folder = Folder::with(&[
        "books/quirks.db",
        "books/unsorted.db",
        "books/small.db",
        "books/tiny.book",
    ]);
    let ran = folder.ok(&format!("book quirks.db --sfen \"{START}\""));
    assert!(ran.text().starts_with(
        "7g7f reply 3c3d score 50 depth 20 count 100 # on 7g7f\n2g2f score -5 depth 18\n"
    ));
    has(&ran.messages, "初手");
    assert_eq!(
        folder.ok("book - --sfen startpos < tiny.book").text(),
        "7g7f score 50 depth 20\n2g2f score 45 depth 18\n"
    );

    let flipped = START.replace(" b ", " w ");
    assert_eq!(folder.ok(&format!("book tiny.book --sfen \"{flipped}\"")).text(), "");
    has(folder.ok(&format!("book tiny.book --flip --sfen \"{flipped}\"")).text(), "3c3d score 50");

    let later = format!("book quirks.db --sfen \"{START}3\"");
    assert_eq!(folder.ok(&later).text(), ran.text());
    assert_eq!(folder.ok(&format!("{later} --match-move-number")).text(), "");

    let unsorted = folder.ok("book unsorted.db --sfen startpos");
    has(&unsorted.messages, "not in order");
    has(unsorted.text(), "7g7f");
    assert_eq!(unsorted.text(), folder.ok("book small.db --sfen startpos").text());
    has(&folder.exits(1, "book small.db --sfen 9/9").messages, "--sfen: ");
}

#[test]
fn books_convert_among_the_formats() {
    let folder = Folder::with(&["books/large.db", "books/unsorted.db", "books/torn.book"]);
    has(&folder.ok("convert large.db a.ybb").messages, "YBB cannot hold: ");
    assert!(folder.read("a.ybb") == data("books/large.ybb"));
    has(&folder.ok("convert a.ybb a.book").messages, "NativeBook cannot hold: move numbers");
    assert_eq!(
        Book::open(&folder.path("a.book"), 0).unwrap().entries(),
        Book::sample("large.book").entries()
    );
    assert_eq!(folder.ok("convert - - --to db < unsorted.db").bytes, data("books/small.db"));

    has(&folder.ok("convert torn.book b.book").messages, "an unfinished edit is left out");
    let (copy, torn) = (Book::open(&folder.path("b.book"), 0).unwrap(), Book::sample("torn.book"));
    assert_eq!((copy.entries(), copy.metadata()), (torn.entries(), torn.metadata()));
    folder.exits(2, "convert large.db a.psv");
    folder.exits(2, "convert large.db large.db");
}

#[test]
fn bad_positions_stop_a_conversion_or_are_skipped() {
    let folder = Folder::with(&[]);
    folder
        .write("a.db", format!("sfen {START}\n7g7e\nsfen {}\n3c3d\n", START.replace(" b ", " w ")));
    has(&folder.exits(1, "convert a.db a.ybb").messages, "a.db: line 1: ");
    assert_eq!(folder.file_count(), 1);
    has(&folder.ok("convert a.db a.ybb --skip-bad").messages, "skipped 1 bad position");
    assert_eq!(
        folder.ok("show a.ybb").text(),
        format!("sfen {}\n  3c3d score 0\n", START.replace(" b ", " w "))
    );
}

#[test]
fn check_reports_disorder_cuts_and_torn_edits() {
    let names = ["large.db", "large.ybb", "large.book", "unsorted.db", "torn.book"]
        .map(|name| format!("books/{name}"));
    let folder = Folder::with(&names.each_ref().map(String::as_str));
    let good = folder.ok("check large.db large.ybb large.book");
    assert_eq!(good.text().matches("ok, 200 good positions").count(), 3);
    has(folder.exits(1, "check unsorted.db").text(), "sorts before the one that it follows");
    has(folder.exits(1, "check torn.book").text(), "never finished");
    folder.write("cut.ybb", &data("books/large.ybb")[..9000]);
    has(folder.exits(1, "check cut.ybb").text(), "cut.ybb: byte 9000: the file ends before");
    let text = String::from_utf8(data("books/large.db")).unwrap();
    folder.write("cut.db", &text[..text.rfind("sfen").unwrap()]);
    has(folder.exits(1, "check cut.db").text(), "ends after 199 of the 200 positions");
    has(&folder.ok("convert cut.db a.ybb").messages, "ends after 199 of the 200 positions");
}

#[test]
fn options_of_other_formats_are_refused() {
    let folder = Folder::with(&["books/large.db", "sample.psv"]);
    folder.write("a.sfen", START);
    for (files, option) in [
        ("large.db a.db", "--max-ply 1"),
        ("large.db a.db", "--encoding shift_jis"),
        ("a.sfen a.feen", "--skip-in-check"),
        ("a.sfen a.kif", "--csa-v2"),
        ("a.sfen a.psv", "--shard 1/2"),
        ("sample.psv a.hcpe", "--repair-hands"),
        ("sample.psv a.hcpe", "--to-encoding utf-8"),
    ] {
        let name = option.split(' ').next().unwrap();
        let ran = folder.exits(2, &format!("convert {files} {option}"));
        has(&ran.messages, &format!("{name} has no effect"));
    }
}

#[test]
fn notes_tell_of_merging_and_of_damaged_comments() {
    let folder = Folder::with(&[]);
    folder.write("a.db", format!("sfen {START}\n# good\n7g7f\nsfen {START}5\n2g2f\n"));
    has(&folder.ok("convert a.db a.book").messages, "merged, under the lowest move number");
    let mut bytes = folder.read("a.book");
    let at = bytes.windows(4).position(|word| word == b"good").unwrap();
    bytes[at] = b'f';
    folder.write("a.book", bytes);
    has(&folder.exits(1, "convert a.book b.db").messages, "fails its checksum");
    let ran = folder.ok("convert a.book b.db --skip-bad");
    has(&ran.messages, "comments may be damaged");
    has(&ran.messages, "skipped 0 bad positions");
}
