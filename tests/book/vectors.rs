//! The sample books, against what the crate and Python package rsshogi 1.7 read from them.

use serde_json::Value;

use crate::handles::*;

fn samples(name: &str) -> serde_json::Map<String, Value> {
    serde_json::from_slice(&data(&format!("books/{name}"))).unwrap()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or("").into()
}

fn line(name: &Value, score: &Value, depth: &Value) -> rsshogi_book_move {
    rsshogi_book_move {
        mv: name.as_str().map_or(0, mv),
        score: score.as_i64().unwrap_or(0) as i32,
        score_kind: score.is_number().into(),
        depth: depth.as_u64().unwrap_or(0) as u32,
        has_depth: depth.is_number().into(),
        ..Default::default()
    }
}

fn entries(list: &Value, moves: impl Fn(&Value) -> Vec<(rsshogi_book_move, String)>) -> Vec<Entry> {
    let entry = |entry: &Value| Entry {
        sfen: text(&entry["sfen"]),
        number: entry["ply"].as_u64().unwrap_or(0) as u32,
        comment: text(&entry["comment"]),
        moves: moves(&entry["moves"]),
    };
    list.as_array().unwrap().iter().map(entry).collect()
}

/// From the file, from memory and from borrowed memory, the walk and the lookups give `expected`.
fn assert_holds(name: &str, format: i32, expected: &[Entry]) {
    let (path, flags) = (data_path(&format!("books/{name}")), u32::from(name == "unsorted.db"));
    let bytes = std::fs::read(&path).unwrap();
    for book in [
        Book::open(&path, flags),
        Book::open(&path, flags | RSSHOGI_BOOK_LOAD),
        Book::of(&bytes, flags),
        Book::of(&bytes, flags | RSSHOGI_BOOK_BORROW),
    ] {
        let book = book.unwrap();
        assert_eq!(unsafe { rsshogi_book_format(book.0) }, format);
        assert_eq!(book.entries(), expected, "{name}");
        for entry in expected {
            let (board, mut playable) = (entry.board(), entry.clone());
            playable.moves.retain(|(line, _)| board.legal_moves().contains(&line.mv));
            assert_eq!(book.probe(&board, 0).unwrap(), playable.lines(), "{name}");
            assert_eq!(book.find(&board, 0).unwrap(), Some(playable), "{name}");
        }
    }
}

#[test]
fn db2016_samples() {
    for (name, list) in samples("db2016.json") {
        let with_comment = |m: &Value| {
            let (reply, count) = (m[1].as_str().map_or(0, mv), m[4].as_u64());
            let (has_count, count) = (count.is_some().into(), count.unwrap_or(0));
            (
                rsshogi_book_move { reply, count, has_count, ..line(&m[0], &m[2], &m[3]) },
                text(&m[5]),
            )
        };
        let expected =
            entries(&list, |moves| moves.as_array().unwrap().iter().map(with_comment).collect());
        assert_holds(&name, RSSHOGI_BOOK_DB2016, &expected);
    }
}

#[test]
fn ybb_samples() {
    for (name, list) in samples("ybb.json") {
        let plain = |m: &Value| (line(&m[0], &m[1], &m[2]), String::new());
        let expected =
            entries(&list, |moves| moves.as_array().unwrap().iter().map(plain).collect());
        assert_holds(&name, RSSHOGI_BOOK_YBB, &expected);
    }
}

#[test]
fn native_samples() {
    for (name, sample) in samples("native.json") {
        let number = |value: &Value, names: &[&str]| {
            names.iter().position(|name| value == name).unwrap() as u8
        };
        let typed = |m: &Value| {
            let score_kind = number(&m[1], &["unknown", "cp", "mate", "mate_unknown"]);
            let bound = number(&m[3], &["exact", "lower", "upper"]);
            (rsshogi_book_move { score_kind, bound, ..line(&m[0], &m[2], &m[4]) }, text(&m[6]))
        };
        let expected = entries(&sample["positions"], |moves| {
            let mut moves = moves.as_array().unwrap().clone();
            moves.sort_by_key(|m| m[5].as_u64());
            moves.iter().map(typed).collect()
        });
        assert_holds(&name, RSSHOGI_BOOK_NATIVE, &expected);

        let (book, torn_at) = (Book::sample(&name), sample["torn_at"].as_u64());
        let depth_kind = sample["depth_kind"].as_i64().unwrap();
        assert_eq!(
            book.metadata(),
            (text(&sample["title"]), text(&sample["description"]), depth_kind)
        );
        assert_eq!(unsafe { rsshogi_book_torn_offset(book.0) } as u64, torn_at.unwrap_or(0));
        assert_eq!(book.check().err().map(|failure| failure.offset), torn_at, "{name}");
    }
}

#[test]
fn lookups() {
    let rows = rows("books/lookups.tsv");
    assert_eq!(rows.len(), 94);
    for row in rows {
        let flags = RSSHOGI_BOOK_IGNORE_MOVE_NUMBER * row.get::<u32>("ignore_ply")
            + RSSHOGI_BOOK_FLIP * row.get::<u32>("flip");
        let found = Book::sample(&row["file"]).find(&Board::from(&row["sfen"]), flags).unwrap();
        let moves = found.map_or("miss".into(), |entry| match entry.lines()[..] {
            [] => "empty".into(),
            ref lines => lines.iter().map(|line| usi(line.mv)).collect::<Vec<_>>().join(" "),
        });
        assert_eq!(moves, row["moves"], "{row:?}");
    }
}

#[test]
fn written_again_the_samples_have_the_same_bytes_or_content() {
    let folder = Folder::with(&[]);
    for name in ["tiny.ybb", "no-depth.ybb", "large.ybb", "small.db", "large.db", "empty.book"] {
        assert_eq!(Writer::write(&folder.path(name), &Book::sample(name).entries()), 0);
        assert!(folder.read(name) == data(&format!("books/{name}")), "{name}");
    }
    // Their compression and their spelling are free.
    for name in ["large.book", "rich.book", "edited.book", "quirks.db", "empty.ybb"] {
        let entries = Book::sample(name).entries();
        assert_eq!(Writer::write(&folder.path(name), &entries), 0);
        assert_eq!(Book::open(&folder.path(name), 0).unwrap().entries(), entries, "{name}");
    }
}
