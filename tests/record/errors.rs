//! Bad input is named by its line, ply and cause, and is never read as a shorter game.

use proptest::prelude::*;

use crate::common::*;
use crate::handle::*;

#[test]
fn faults_have_a_line_a_ply_and_a_cause() {
    let jkf = |entry: &str| format!("{{\"moves\":[{{}},\n{entry}]}}");
    for (text, status, line, ply, cause) in [
        ("1 ７六歩(77)\n2 ３四(33)", RSSHOGI_ERROR_SYNTAX, 2, 2, "３四(33)"),
        ("1 ７六歩(77)\n2 ３四歩(3", RSSHOGI_ERROR_SYNTAX, 2, 2, "not a move"),
        ("1 ７六歩(77)\n2 同", RSSHOGI_ERROR_SYNTAX, 2, 2, "not a move"),
        ("1 ７六歩(77)\n2", RSSHOGI_ERROR_SYNTAX, 2, 2, "not a move"),
        ("1 ７六歩(77) 2 ３四歩(33)", RSSHOGI_ERROR_SYNTAX, 1, 1, "not a move"),
        (
            "1 ７六歩(77)\n> 2 ３四歩(33) ( 0:01/00:00:01)",
            RSSHOGI_ERROR_SYNTAX,
            2,
            2,
            "holds a move",
        ),
        ("1 ７六歩(77)\n3 ２六歩(27)", RSSHOGI_ERROR_MOVE_MISMATCH, 2, 2, "numbered 3, not 2"),
        ("1 ７六歩(77)\n4 ３五歩(33)", RSSHOGI_ERROR_UNREACHABLE, 2, 2, "numbered 4, not 2"),
        ("1 同　歩(77)", RSSHOGI_ERROR_SYNTAX, 1, 1, "no move before"),
        ("1 ５五角打", RSSHOGI_ERROR_NOT_IN_HAND, 1, 1, "B*5e"),
        ("1 ７七角(88)", RSSHOGI_ERROR_OCCUPIED, 1, 1, "8h7g"),
        ("1 投了\n2 ７六歩(77)", RSSHOGI_ERROR_STATE, 2, 1, "follows the end"),
        (
            "1 ７六歩(77)\n変化：2手\n2 ３四歩(33)",
            RSSHOGI_ERROR_NOT_FOUND,
            2,
            0,
            "no line has a move 2",
        ),
        ("▲７六歩 △５五銀", RSSHOGI_ERROR_UNREACHABLE, 1, 2, "no White silver can reach 5e"),
        ("▲７六歩 ▲２六歩", RSSHOGI_ERROR_MOVE_MISMATCH, 1, 2, "White's turn"),
        ("▲７六歩\n▲パス", RSSHOGI_ERROR_MOVE_MISMATCH, 2, 2, "White's turn"),
        ("手合割：5五将棋\n1 ２四銀(35)", RSSHOGI_ERROR_NOT_SHOGI, 1, 0, "5五将棋"),
        ("羽生の持駒：なし", RSSHOGI_ERROR_SYNTAX, 1, 0, "names no side"),
        ("先手の持駒：飛\n1 ７六歩(77)", RSSHOGI_ERROR_TOO_MANY_PIECES, 1, 0, "rook"),
        ("PI\n+\n+7776FU\n+2726FU", RSSHOGI_ERROR_MOVE_MISMATCH, 4, 2, "White's turn"),
        ("PI\n+\n+7776FU\n-3334F", RSSHOGI_ERROR_SYNTAX, 4, 2, "-3334F"),
        ("PI\n+\n+7776FU\n3334FU", RSSHOGI_ERROR_SYNTAX, 4, 2, "3334FU"),
        ("PI\n+\n+7776KI", RSSHOGI_ERROR_MOVE_MISMATCH, 3, 1, "+7776KI"),
        ("PI\n+\n+7776FU,PI", RSSHOGI_ERROR_SYNTAX, 3, 2, "follows moves"),
        ("PI\nP+00FU\n+\n+7776FU", RSSHOGI_ERROR_TOO_MANY_PIECES, 2, 0, "pawn"),
        ("\nstartpos moves 7g7f 3c3", RSSHOGI_ERROR_SYNTAX, 2, 2, "3c3"),
        ("startpos moves resign 7g7f", RSSHOGI_ERROR_STATE, 1, 1, "follows the end"),
        (
            &jkf(r#"{"move":{"to":{"x":7,"y":0},"piece":"FU"}}"#),
            RSSHOGI_ERROR_SYNTAX,
            2,
            1,
            "no square",
        ),
        (&jkf(r#"{"move":{"to":{"x":7,"y":6}}}"#), RSSHOGI_ERROR_SYNTAX, 2, 1, "piece"),
        (&jkf("{"), RSSHOGI_ERROR_SYNTAX, 2, 0, "not JKF"),
        ("{}", RSSHOGI_ERROR_SYNTAX, 1, 0, "moves"),
        ("", RSSHOGI_ERROR_UNKNOWN_FORMAT, 0, 0, "empty"),
        ("Dear reader: hello", RSSHOGI_ERROR_UNKNOWN_FORMAT, 0, 0, "Dear reader"),
    ] {
        let failure = Record::parse(text).expect_err(text);
        assert_eq!(
            (failure.status, failure.line, failure.item),
            (status, line, ply),
            "{text}: {failure:?}"
        );
        assert!(failure.message.contains(cause), "{text}: {failure:?}");
    }
}

#[test]
fn the_message_and_the_offset_give_the_place() {
    let failure = Record::parse("先手：a\r\n▲５五銀").unwrap_err();
    assert_eq!(failure.message, "line 2: ply 1: ▲５五銀: no Black silver can reach 5e");
    assert_eq!(failure.offset, "先手：a\r\n".len() as u64);
}

/// Whatever is made of a damaged file is a real record: it can be written and read again.
#[test]
fn damaged_files_give_an_error_or_a_sound_record() {
    let mut samples = Vec::new();
    for file in [
        "nested-variation-same-square.kif",
        "handicap-named-tsume.kif",
        "ends-with-illegal-move.kifu",
        "two-games-v3.csa",
    ] {
        let record = Record::all(data(&format!("records/{file}"))).swap_remove(0).unwrap();
        samples.extend([KIF, KI2, CSA, JKF, USI].map(|format| record.to_text(format)));
    }
    let edits = prop::collection::vec(any::<(usize, usize, u8)>(), 1..4);
    for_all(6000, (prop::sample::select(samples), edits), |(text, edits)| {
        let mut text: Vec<char> = text.chars().collect();
        for (at, from, how) in edits {
            let (at, from) = (at % text.len(), from % text.len());
            match how % 5 {
                0 => text[at] = text[from],
                1 => text.insert(at, text[from]),
                2 => text.truncate(at + 1),
                3 => drop(
                    text.splice(at..at, text[from..].iter().take(40).copied().collect::<Vec<_>>()),
                ),
                _ => drop(text.drain(at + 1..text.len().min(at + usize::from(how) / 16 + 1))),
            }
        }
        let text = String::from_iter(text);
        for game in Record::all(&text) {
            match game {
                Ok(record) => record.assert_survives(&text),
                Err(failure) => assert_ne!(failure.status, RSSHOGI_ERROR_INTERNAL, "{text}"),
            }
        }
    });
}
