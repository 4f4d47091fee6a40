//! SBK and Apery's book, whose positions are found by following moves.

use std::collections::BTreeSet;
use std::ptr::null_mut;

use rsshogi::ffi::keys::rsshogi_board_apery_key;

use crate::handles::*;

fn column(moves: &[rsshogi_book_move], of: impl Fn(&rsshogi_book_move) -> String) -> Vec<String> {
    moves.iter().map(of).collect()
}

/// The positions of a whole walk, and how many it could not reach.
fn walk(book: &Book, roots: &[Board]) -> (BTreeSet<String>, i64) {
    let (mut cursor, mut positions) = (null_mut(), BTreeSet::new());
    unsafe {
        assert_eq!(rsshogi_book_cursor_new(book.0, &mut cursor), 0);
        roots.iter().for_each(|root| assert_eq!(rsshogi_book_cursor_add_root(cursor, root.0), 0));
        let mut entry = null_mut();
        while detailed(|error| rsshogi_book_cursor_next(cursor, &mut entry, error)).unwrap() == 1 {
            let mut state =
                value_out(|out| rsshogi_book_entry_to_position_state(entry, out)).unwrap();
            state.move_number = 1;
            assert!(positions.insert(sfen_of(&state)));
            rsshogi_book_entry_free(entry);
        }
        let unreached = rsshogi_book_cursor_unreached(cursor);
        rsshogi_book_cursor_free(cursor);
        (positions, unreached)
    }
}

pub fn assert_sbk_vectors(book: &Book, name: &str) {
    let rows: Vec<_> =
        rows("books/sbk.tsv").into_iter().filter(|row| row.get::<String>("file") == name).collect();
    for row in &rows {
        let (board, mut entry) = (Board::from(&row.get::<String>("sfen")), null_mut());
        let found =
            detailed(|error| unsafe { rsshogi_book_find(book.0, board.0, 0, &mut entry, error) })
                .unwrap();
        assert_eq!(found == 0, row.list("moves") == ["miss"], "{}", board.sfen());
        if found == 0 {
            continue;
        }
        let moves = book.probe(&board, 0).unwrap();
        assert_eq!(column(&moves, |line| usi(line.mv)), row.list("moves"));
        assert_eq!(column(&moves, |line| line.count.to_string()), row.list("weights"));
        let marks = (0..moves.len() as i32)
            .map(|at| unsafe { rsshogi_book_entry_mark(entry, at) }.to_string());
        assert_eq!(marks.collect::<Vec<_>>(), row.list("marks"));
        let games = value_out(|out| unsafe { rsshogi_book_entry_games(entry, out) }).unwrap();
        assert_eq!(
            [games.count, games.black_wins, games.white_wins],
            ["games", "black_wins", "white_wins"].map(|name| row.get::<u32>(name))
        );
        unsafe { rsshogi_book_entry_free(entry) };
    }
    let listed = rows.iter().filter(|row| row.list("moves") != ["miss"]).map(|row| row.get("sfen"));
    assert_eq!(walk(book, &[]).0, listed.collect());
    book.check().unwrap();
}

#[test]
fn sbk_vectors() {
    for (file, name, unreached) in
        [("tiny", "tiny", 0), ("rich", "rich", 0), ("sparse", "rich", 0), ("quirks", "quirks", 1)]
    {
        let book = Book::sample(&format!("{file}.sbk"));
        assert_sbk_vectors(&book, &format!("{name}.sbk"));
        assert_eq!(
            (unsafe { rsshogi_book_format(book.0) }, walk(&book, &[]).1),
            (RSSHOGI_BOOK_SBK, unreached)
        );
    }
    let rich = Book::sample("rich.sbk");
    assert_eq!(
        text_out(|out, size| unsafe { rsshogi_book_author(rich.0, out, size) }).unwrap(),
        "作者"
    );
    assert_eq!(
        (rich.metadata().1, rich.entries()[0].comment.clone()),
        ("test book".into(), "初期局面\nsecond line".into())
    );
}

#[test]
fn sample_apery_books() {
    for name in ["both.bin", "black.bin", "white.bin"] {
        let (book, mut reached, mut others) = (Book::sample(name), BTreeSet::new(), Vec::new());
        for row in rows("books/apery.tsv").iter().filter(|row| row.get::<String>("file") == name) {
            let board = Board::from(&row.get::<String>("sfen"));
            let key = value_out(|out| unsafe { rsshogi_board_apery_key(board.0, out) }).unwrap();
            assert_eq!(format!("{key:016x}"), row.get::<String>("key"));
            let moves = book.probe(&board, 0).unwrap();
            if row.list("moves") == ["miss"] {
                assert!(moves.is_empty());
                continue;
            }
            assert_eq!(column(&moves, |line| usi(line.mv)), row.list("moves"));
            assert_eq!(column(&moves, |line| line.count.to_string()), row.list("counts"));
            assert_eq!(column(&moves, |line| line.score.to_string()), row.list("scores"));
            if row.get::<u8>("reached") == 1 {
                reached.insert(board.sfen());
            } else {
                others.push(board);
            }
        }
        assert_eq!(walk(&book, &[]), (reached.clone(), others.len() as i64), "{name}");
        let (all, unreached) = walk(&book, &others);
        assert_eq!((all.len(), unreached), (reached.len() + others.len(), 0));
    }
}

#[test]
fn a_cut_or_damaged_file_is_an_error_with_its_offset() {
    let (sbk, apery) = (data("books/rich.sbk"), data("books/both.bin"));
    let mut whole = 0;
    for length in (12..sbk.len()).step_by(3) {
        match Book::of(&sbk[..length], 0) {
            // Between two states, nothing but the links shows a cut.
            Ok(_) => whole += 1,
            Err(failure) => assert!(
                failure.offset > 0 && failure.offset <= length as u64,
                "{length}: {failure:?}"
            ),
        }
    }
    assert!(whole < 80);
    let failure = Book::of(&apery[..1000], 0).err().unwrap();
    assert_eq!((failure.status, failure.offset), (RSSHOGI_ERROR_TRUNCATED, 992));

    // A state, and then a comment in one, that claim two gigabytes.
    for claim in [&b"\x1a\xff\xff\xff\xff\x07"[..], b"\x1a\x06\x42\xff\xff\xff\xff\x07"] {
        has(
            &Book::of(&[&sbk[..], claim].concat(), 0).err().unwrap().message,
            &format!("byte {}", sbk.len()),
        );
    }
    for (at, byte, offset) in [(16 * 9 + 8, 0x7f, 16 * 9), (16 * 100 + 7, 0, 16 * 100)] {
        let mut bytes = apery.clone();
        bytes[at] = byte;
        assert_eq!(Book::of(&bytes, 0).unwrap().check().unwrap_err().offset, offset);
    }
}

#[test]
fn what_is_written_reads_back_from_any_roots() {
    let (folder, entries) = (Folder::with(&[]), generated(300));
    for (name, lost) in
        [("out.sbk", RSSHOGI_BOOK_LOSS_SCORES), ("out.bin", RSSHOGI_BOOK_LOSS_DEPTHS)]
    {
        assert!(Writer::write(&folder.path(name), &entries) & lost != 0);
        let book = Book::open(&folder.path(name), 0).unwrap();
        for entry in &entries {
            let names = |moves: &[rsshogi_book_move]| {
                moves.iter().map(|line| line.mv).collect::<BTreeSet<_>>()
            };
            assert_eq!(names(&book.probe(&entry.board(), 0).unwrap()), names(&entry.lines()));
        }
        book.check().unwrap();
    }
}

#[test]
fn marks_and_games_that_are_set_come_back_from_an_sbk() {
    let (folder, board, mut entry) = (tempfile::tempdir().unwrap(), Board::from(START), null_mut());
    let (path, games) = (
        folder.path().join("a.sbk"),
        rsshogi_book_games { count: 9, black_wins: 5, white_wins: 3 },
    );
    let mut find = |book: &Book| {
        assert_eq!(unsafe { rsshogi_book_find(book.0, board.0, 0, &mut entry, null_mut()) }, 1);
        entry
    };
    let (entry, writer) = (find(&Book::sample("small.db")), Writer::open(&path).unwrap());
    unsafe {
        for (index, mark) in [(0, -1), (0, 5), (0, 258), (-1, 1), (99, 1)] {
            assert_eq!(rsshogi_book_entry_set_mark(entry, index, mark), RSSHOGI_ERROR_ARGUMENT);
        }
        assert_eq!(rsshogi_book_entry_set_mark(entry, 0, RSSHOGI_BOOK_MARK_BLUNDER), 0);
        assert_eq!(rsshogi_book_entry_set_games(entry, &games), 0);
        assert_eq!(rsshogi_book_writer_add(writer.0, entry, null_mut()), 0);
        rsshogi_book_entry_free(entry);
        writer.finish().unwrap();

        let entry = find(&Book::open(&path, 0).unwrap());
        let marks = [0, 1].map(|index| rsshogi_book_entry_mark(entry, index));
        assert_eq!(marks, [RSSHOGI_BOOK_MARK_BLUNDER, RSSHOGI_BOOK_MARK_NONE]);
        assert_eq!(value_out(|out| rsshogi_book_entry_games(entry, out)), Ok(games));
        rsshogi_book_entry_free(entry);
    }
}
