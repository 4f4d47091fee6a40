//! What is no record, and records whose encoding is in doubt.

use encoding_rs::{ISO_2022_JP, SHIFT_JIS};

use crate::handle::*;

const GAME: &str = "先手：甲野太郎\n開始日時：2024/01/02 10:00:00\n手合割：平手\n▲７六歩 △３四歩\n";

#[test]
fn junk_is_no_game_of_no_moves() {
    let mut tar = vec![0; 512];
    tar.splice(257..265, *b"ustar\x0000");
    for (bytes, cause) in [
        ([b"\x1f\x8b\x08\x00\n", GAME.as_bytes()].concat(), "gzip"),
        ([b"PK\x03\x04\n", GAME.as_bytes()].concat(), "zip"),
        ([&tar, "\n".as_bytes(), GAME.as_bytes()].concat(), "tar"),
        (b"\x28\xb5\x2f\xfd\n$a".into(), "Zstandard"),
        (GAME.replace('\n', " ").into(), "line breaks"),
        (format!("#KIF version=2.0 {}", GAME.replace('\n', "\\n")).into(), "line breaks"),
        (b"N+a N-b PI + +7776FU".into(), "line breaks"),
        (b"\x01\x02\nN+\x00\x03\n".into(), "binary"),
        ("注意：これは棋譜ではありません".into(), "no move"),
        (b"$HOME/bin".into(), "no move"),
    ] {
        let failure = Record::parse(&bytes).expect_err(cause);
        assert_eq!(failure.status, RSSHOGI_ERROR_UNKNOWN_FORMAT);
        assert!(failure.message.contains(cause), "{failure:?}");
    }
}

#[test]
fn rare_ways_of_saving_are_read() {
    let record = Record::read(GAME);
    Record::parse(ISO_2022_JP.encode(GAME).0).unwrap().assert_same(&record, "ISO-2022-JP");
    for format in [KIF, KI2, CSA, JKF] {
        Record::read(&format!("\u{200b}{}", record.to_text(format))).assert_same(&record, "U+200B");
    }
}

#[test]
fn one_bad_byte_is_never_silent() {
    let record = Record::read(&format!("{GAME}*ここが勝負所。"));
    for (format, flags) in
        [KIF, KI2, CSA].into_iter().flat_map(|f| [(f, 0), (f, 1), (f, 2), (f, 3)])
    {
        let mut bytes = record.write(format, flags).unwrap().0;
        bytes.remove(bytes.len() - 2);
        let said = match Record::parse(&bytes) {
            Ok(read) => read.warnings().concat(),
            Err(failure) => failure.message,
        };
        assert!(
            said.contains("read as") && said.contains("--encoding"),
            "{format}/{flags}: {said}"
        );
    }
}

#[test]
fn a_wrong_declaration_is_a_warning_unless_the_encoding_is_named() {
    let text = format!("#KIF version=2.0 encoding=UTF-8\n{GAME}");
    let bytes = SHIFT_JIS.encode(&text).0;
    assert_eq!(
        Record::parse(&bytes).unwrap().warnings(),
        ["line 2: read as Shift_JIS, though it declares UTF-8; --encoding names another"]
    );
    assert_eq!(Record::parse_as(&bytes, RSSHOGI_ENCODING_SHIFT_JIS).unwrap().warnings(), [""; 0]);
    assert_eq!(Record::read("'CSA encoding=SHIFT_JIS\nN+a\n+7776FU").warnings(), [""; 0]);
}
