//! Probes of larger books, of books as users save them, and of books out of order.

use crate::handles::*;

#[test]
fn many_threads_find_every_position_and_no_other() {
    let (folder, mut entries) = (Folder::with(&[]), generated(6000));
    for (index, entry) in entries.iter_mut().enumerate().step_by(7) {
        (entry.comment, entry.moves[0].1) = (format!("局面 {index}"), "手".repeat(index % 900));
    }
    let (present, absent) = entries.split_at(5000);
    for (name, flags) in FILES.into_iter().flat_map(|name| [(name, 0), (name, RSSHOGI_BOOK_LOAD)]) {
        Writer::write(&folder.path(name), present);
        let book = &Book::open(&folder.path(name), flags).unwrap();
        std::thread::scope(|scope| {
            for part in present.chunks(700) {
                scope.spawn(move || {
                    for entry in part {
                        let found = book.find(&entry.board(), 0).unwrap().unwrap();
                        assert_eq!(found.lines(), entry.lines(), "{name}");
                        if name != "out.ybb" {
                            assert_eq!(
                                (&found.comment, &found.moves),
                                (&entry.comment, &entry.moves)
                            );
                        }
                    }
                });
            }
            absent.iter().for_each(|entry| assert_eq!(book.find(&entry.board(), 0), Ok(None)));
        });
        assert_eq!(book.check(), Ok(0));
    }
}

#[test]
fn a_text_book_is_read_as_users_save_it() {
    let clean =
        String::from_utf8(data("books/large.db")).unwrap() + "# 最後の手についての説明です。\n";
    let (folder, expected) = (Folder::with(&[]), Book::of(clean.as_bytes(), 0).unwrap().entries());
    assert!(expected[199].moves.iter().any(|(_, comment)| comment.starts_with("最後の手")));
    for bytes in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.replace('\n', " \n\n\t").into_bytes(),
        clean.replace("sfen ", "SFEN  ").replace("none", "NONE").into_bytes(),
        clean.replace("/9/", "/45/").into_bytes(),
        clean.replace(" b ", "\tb\t").replace(" w ", "_w_").into_bytes(),
        clean[clean.find("sfen").unwrap()..].trim_end().into(),
        encoding_rs::SHIFT_JIS.encode(&clean).0.into(),
    ] {
        folder.write("a.db", bytes);
        let book = Book::open(&folder.path("a.db"), 0).unwrap();
        assert_eq!(book.entries(), expected);
        for entry in &expected {
            assert_eq!(book.find(&entry.board(), 0).unwrap().as_ref(), Some(entry));
        }
    }
    let utf16: Vec<_> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    has(&Book::of(&utf16, 0).unwrap_err().message, "UTF-16; save it as UTF-8");
}

#[test]
fn hands_in_any_order_and_several_move_numbers_are_found() {
    let kings = "4k4/9/9/9/9/9/9/9/4K4 b";
    let text =
        format!("sfen {kings} GR 7\nG*5h\nsfen {kings} GR 9\nG*5g\nsfen {kings} P 1\nP*5h\n");
    let book = Book::of(text.as_bytes(), 0).unwrap();
    let probe = |rest, flags| {
        let moves = book.probe(&Board::from(&format!("{kings} {rest}")), flags).unwrap();
        moves.iter().map(|line| usi(line.mv)).collect::<String>()
    };
    assert_eq!([probe("RG 7", 0), probe("RG 9", 0), probe("RG 8", 0)], ["G*5h", "G*5g", ""]);
    assert_eq!([probe("RG 8", RSSHOGI_BOOK_IGNORE_MOVE_NUMBER), probe("P 1", 0)], ["G*5h", "P*5h"]);
}

#[test]
fn only_legal_moves_and_replies_are_given_flipped_too() {
    let text = format!("sfen {START}\n7g7e 3c3d\n7g7f 7f7e\nresign\n2g2f 8c8d 30\n");
    let book = Book::of(text.as_bytes(), 0).unwrap();
    let pairs = |sfen: &str| {
        let moves = book.probe(&Board::from(sfen), RSSHOGI_BOOK_FLIP).unwrap();
        moves
            .iter()
            .map(|line| format!("{} {} {}", usi(line.mv), usi(line.reply), line.score))
            .collect::<Vec<_>>()
    };
    assert_eq!(pairs(START), ["7g7f none 0", "2g2f 8c8d 30"]);
    assert_eq!(pairs(&START.replace(" b ", " w ")), ["3c3d none 0", "8c8d 2g2f 30"]);
    let fault = book.check().unwrap_err();
    assert_eq!((fault.status, fault.line), (RSSHOGI_ERROR_UNREACHABLE, 1));
    has(&fault.message, "7g7e");

    let (board, mut one) = (Board::new(), rsshogi_book_move::default());
    let probed =
        detailed(|error| unsafe { rsshogi_book_probe(book.0, board.0, 0, &mut one, 1, error) });
    assert_eq!((probed.unwrap_err().status, one.mv), (RSSHOGI_ERROR_BUFFER_TOO_SMALL, 0));
}

fn text_of(entries: &[Entry]) -> String {
    let text = |entry: &Entry| {
        format!("sfen {} {}\n{}\n", entry.sfen, entry.number, usi(entry.moves[0].0.mv))
    };
    entries.iter().map(text).collect()
}

#[test]
fn an_unsorted_book_says_so_and_an_index_mends_it() {
    let shuffled = generated(8000);
    let mut sorted = shuffled.clone();
    sorted.sort_by(|a, b| a.sfen.cmp(&b.sfen));
    let (mut appended, mut joined) = (sorted.clone(), sorted.clone());
    appended[4000..].rotate_left(1);
    joined.rotate_left(3000);
    for entries in [&shuffled[..], &shuffled[..5], &appended, &joined] {
        let text = text_of(entries);
        let (plain, indexed) = (
            Book::of(text.as_bytes(), 0).unwrap(),
            Book::of(text.as_bytes(), RSSHOGI_BOOK_INDEX).unwrap(),
        );
        assert_eq!(plain.check().unwrap_err().status, RSSHOGI_ERROR_UNSORTED);
        for entry in entries.iter().rev().step_by(9) {
            assert_eq!(plain.probe(&entry.board(), 0).unwrap_err().status, RSSHOGI_ERROR_UNSORTED);
            assert_eq!(indexed.probe(&entry.board(), 0).unwrap()[0].mv, entry.moves[0].0.mv);
        }
    }

    // Disorder between the pages that opening samples is met by the searches that it would mislead.
    sorted.swap(4060, 4061);
    let book = Book::of(text_of(&sorted).as_bytes(), 0).unwrap();
    assert_eq!(book.probe(&sorted[0].board(), 0).unwrap().len(), 1);
    for entry in &sorted[4050..4070] {
        let found = book
            .probe(&entry.board(), 0)
            .map(|moves| moves.len())
            .map_err(|failure| failure.status);
        assert!(matches!(found, Ok(1) | Err(RSSHOGI_ERROR_UNSORTED)), "{found:?}");
    }
}
