//! Whole files against their expected values: our own samples, and other people's real files.

use std::io::Write;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, SHIFT_JIS};
use rsshogi_core::support::text::decode;

use crate::common::*;
use crate::handle::*;

const ENDINGS: [&str; 16] = [
    "none",
    "resign",
    "mate",
    "timeout",
    "illegal_loss",
    "illegal_win",
    "declaration",
    "repetition",
    "impasse",
    "draw",
    "max_moves",
    "interrupt",
    "no_mate",
    "default_win",
    "default_loss",
    "other",
];

/// The folder of real files, which are not ours to ship.
fn real_files() -> Option<PathBuf> {
    let folder = std::env::var_os("RSSHOGI_RECORD_CORPUS").map(PathBuf::from);
    if folder.is_none() {
        // Past the test harness, which hides the output of a test that passes.
        let note = b"SKIPPED: real game records: name their folder in RSSHOGI_RECORD_CORPUS\n";
        std::io::stderr().write_all(note).unwrap();
    }
    folder.map(|folder| std::path::absolute(folder).unwrap())
}

/// Each row that expects a game, with its file's bytes.
fn good_rows(folder: &Path) -> impl Iterator<Item = (Row, Vec<u8>)> {
    let rows = rows(folder.join("expected.tsv").to_str().unwrap()).into_iter();
    rows.filter(|row| &row["initial_sfen"] != "error").map(move |row| {
        let bytes = std::fs::read(folder.join(&row["file"])).unwrap();
        (row, bytes)
    })
}

fn game(row: &Row, bytes: &[u8]) -> Record {
    let game = Record::all(bytes).swap_remove(row.get("game"));
    game.unwrap_or_else(|failure| panic!("{}: {failure:?}", &row["file"]))
}

fn read_as_expected(folder: &Path) {
    for (row, bytes) in good_rows(folder) {
        let (record, file) = (game(&row, &bytes), &row["file"]);
        assert_eq!(record.sfen(ROOT), row["initial_sfen"], "{file}");
        assert_eq!(record.moves(), row.list("moves").join(" "), "{file}");
        assert_eq!(record.sfen(record.at_ply(row.get("plies"))), row["final_sfen"], "{file}");
        assert_eq!(ENDINGS[record.outcome().0 as usize], &row["terminal"], "{file}");
        let moves = record.entries(true).iter().filter(|entry| entry.move32 != 0).count();
        assert_eq!(moves, row.get::<usize>("nodes"), "{file}");
        let foul = record.entries(false).into_iter().find(|entry| entry.foul != 0);
        assert_eq!(
            foul.map_or("-".into(), |entry| entry.ply.to_string()),
            row["illegal_ply"],
            "{file}"
        );
    }
}

fn survive_every_format(folder: &Path) {
    good_rows(folder).for_each(|(row, bytes)| game(&row, &bytes).assert_survives(&row["file"]));
}

fn read_the_same_however_saved(folder: &Path) {
    let encode = |encoding: &'static Encoding, text: &str| match encoding.encode(text) {
        (bytes, _, false) if !text.is_ascii() && encoding.decode(&bytes).0 == text => bytes.into(),
        _ => Vec::from(text),
    };
    for (row, bytes) in good_rows(folder) {
        let clean = game(&row, &bytes);
        let text = decode(&bytes, None).unwrap().text.replace("\r\n", "\n");
        let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16());
        let saved: [(&str, Vec<u8>); 9] = [
            ("UTF-8", text.clone().into()),
            ("Shift_JIS", encode(SHIFT_JIS, &text)),
            ("UTF-16", utf16.flat_map(u16::to_le_bytes).collect()),
            ("BOM", format!("\u{feff}{text}").into()),
            ("CRLF", text.replace('\n', "\r\n").into()),
            ("CR", text.replace('\n', "\r").into()),
            ("blank lines", format!("\n \n{}", text.replace('\n', "\n\n")).into()),
            ("trailing spaces", text.replace('\n', " \t \n").into()),
            ("no last line end", text.trim_end_matches('\n').into()),
        ];
        for (how, bytes) in saved {
            game(&row, &bytes).assert_same(&clean, &format!("{} with {how}", &row["file"]));
        }
    }
}

#[test]
fn samples_read_as_expected() {
    read_as_expected(&data_path("records"));
    read_as_expected(&data_path("faults"));
}

#[test]
fn samples_survive_every_format() {
    survive_every_format(&data_path("records"));
    survive_every_format(&data_path("faults"));
}

#[test]
fn samples_read_the_same_however_saved() {
    read_the_same_however_saved(&data_path("records"));
    read_the_same_however_saved(&data_path("faults"));
}

#[test]
fn bad_samples_name_their_fault() {
    let expected = [
        ("ambiguous-gold.ki2", RSSHOGI_ERROR_AMBIGUOUS_MOVE, 2, 3, "ambiguous"),
        ("foreign-piece-letter.sfen", RSSHOGI_ERROR_SYNTAX, 1, 0, "T"),
        ("handicap-unknown-no-diagram.kif", RSSHOGI_ERROR_NOT_SHOGI, 1, 0, "謎落ち"),
        ("origin-square-empty.kifu", RSSHOGI_ERROR_NO_SUCH_PIECE, 7, 3, "origin square 7g"),
    ];
    let mut bad = rows("records/expected.tsv");
    bad.retain(|row| &row["initial_sfen"] == "error");
    assert_eq!(bad.iter().map(|row| &row["file"]).collect::<Vec<_>>(), expected.map(|case| case.0));
    for (file, status, line, ply, cause) in expected {
        let failure = Record::parse(data(&format!("records/{file}"))).unwrap_err();
        assert_eq!(
            (failure.status, failure.line, failure.item),
            (status, line, ply),
            "{failure:?}"
        );
        assert!(failure.message.contains(cause), "{failure:?}");
    }
}

#[test]
fn real_files_read_as_expected() {
    real_files().inspect(|folder| read_as_expected(folder));
}

#[test]
fn real_files_survive_every_format() {
    real_files().inspect(|folder| survive_every_format(folder));
}

#[test]
fn real_files_read_the_same_however_saved() {
    real_files().inspect(|f| read_the_same_however_saved(f));
}
