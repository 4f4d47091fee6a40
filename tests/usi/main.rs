//! Lines of the USI protocol, through the C ABI.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

#[path = "../common/mod.rs"]
pub mod common;

use std::ptr::null_mut;

use common::*;
use rsshogi::ffi::library::*;
use rsshogi::ffi::usi::*;
use serde_json::{Map, Value, json};

struct Line(*mut rsshogi_usi);

impl Line {
    fn parse(text: impl AsRef<[u8]>) -> Result<Self, Failure> {
        let (text, mut line) = (text.as_ref(), null_mut());
        detailed(|error| unsafe {
            rsshogi_usi_parse(text.as_ptr().cast(), text.len(), &mut line, error)
        })?;
        Ok(Self(line))
    }

    fn has(&self, field: i32) -> bool {
        unsafe { rsshogi_usi_has(self.0, field) == 1 }
    }

    fn number(&self, field: i32) -> Option<i64> {
        let mut number = 0;
        (unsafe { rsshogi_usi_number(self.0, field, &mut number) } == 1).then_some(number)
    }

    fn text(&self, field: i32) -> Result<String, i32> {
        text_out(|out, size| unsafe { rsshogi_usi_text(self.0, field, out, size) })
    }

    fn moves(&self, field: i32) -> Vec<u16> {
        let moves = list_out(|out, size| unsafe { rsshogi_usi_moves(self.0, field, out, size) });
        assert_eq!(unsafe { rsshogi_usi_moves(self.0, field, null_mut(), 0) }, moves.len() as i32);
        moves
    }

    fn set_text(&self, field: i32, text: &str) -> i32 {
        unsafe { rsshogi_usi_set_text(self.0, field, text.as_ptr().cast(), text.len(), null_mut()) }
    }

    fn write(&self) -> Result<String, i32> {
        text_out(|out, size| unsafe { rsshogi_usi_to_string(self.0, out, size, null_mut()) })
    }

    /// A new line with the same fields, made with the setters.
    fn rebuilt(&self) -> Self {
        let copy = Self(rsshogi_usi_new(unsafe { rsshogi_usi_command(self.0) }));
        for field in (0..=RSSHOGI_USI_FIELD_PONDER_MOVE).filter(|&field| self.has(field)) {
            let status = match (self.number(field), self.text(field)) {
                (Some(number), _) => unsafe { rsshogi_usi_set_number(copy.0, field, number) },
                (_, Ok(text)) => copy.set_text(field, &text),
                _ => {
                    let moves = self.moves(field);
                    unsafe { rsshogi_usi_set_moves(copy.0, field, moves.as_ptr(), moves.len()) }
                }
            };
            assert_eq!(status, 0);
        }
        copy
    }

    /// In the form of `usi-lines.jsonl`.
    fn to_json(&self) -> Value {
        let command = unsafe { rsshogi_usi_command(self.0) };
        let name = COMMANDS.iter().find(|known| known.0 == command).unwrap().1;
        let mut object = Map::from_iter([("cmd".into(), name.into())]);
        for field in (0..=RSSHOGI_USI_FIELD_PONDER_MOVE)
            .filter(|&field| name != "unknown" && self.has(field))
        {
            let (key, value) = self.field_json(field);
            object.insert(key.into(), value);
        }
        if name == "checkmate" {
            object.entry("result").or_insert("mate".into());
        }
        object.into()
    }

    fn field_json(&self, field: i32) -> (&'static str, Value) {
        let number = || self.number(field).unwrap();
        let text = || self.text(field).unwrap();
        let moves = || {
            self.moves(field)
                .into_iter()
                .map(|mv| usi(mv).replace("null", "pass"))
                .collect::<Vec<_>>()
        };
        let named = |table: &[(i32, &'static str)]| {
            table.iter().find(|entry| entry.0 == field).map(|entry| entry.1)
        };
        match field {
            RSSHOGI_USI_FIELD_DEFAULT if self.text(RSSHOGI_USI_FIELD_TYPE).unwrap() == "check" => {
                ("default", json!(number() == 1))
            }
            RSSHOGI_USI_FIELD_MATE if number() == i64::MAX => ("mate", json!("infinite")),
            RSSHOGI_USI_FIELD_SCORE_CP => ("score", json!({"cp": number()})),
            RSSHOGI_USI_FIELD_SCORE_MATE | RSSHOGI_USI_FIELD_MATE_SIGN => {
                let plies = self.number(RSSHOGI_USI_FIELD_SCORE_MATE);
                let sign =
                    self.number(RSSHOGI_USI_FIELD_MATE_SIGN).or(plies.filter(|&plies| plies != 0));
                (
                    "score",
                    json!({"mate": plies.map(i64::abs), "sign": sign.map(|sign| if sign < 0 { "-" } else { "+" })}),
                )
            }
            RSSHOGI_USI_FIELD_LOWERBOUND => ("bound", json!("lower")),
            RSSHOGI_USI_FIELD_UPPERBOUND => ("bound", json!("upper")),
            RSSHOGI_USI_FIELD_PONDER => ("ponder", json!(number() == 1)),
            RSSHOGI_USI_FIELD_INFINITE => ("infinite", json!(number() == 1)),
            RSSHOGI_USI_FIELD_CHOICES => ("var", text().lines().collect()),
            RSSHOGI_USI_FIELD_PV_TAIL => ("pv_tail", text().split(' ').collect()),
            RSSHOGI_USI_FIELD_MOVES => ("moves", json!(moves())),
            RSSHOGI_USI_FIELD_SEARCHMOVES => ("searchmoves", json!(moves())),
            RSSHOGI_USI_FIELD_PV => ("pv", json!(moves())),
            RSSHOGI_USI_FIELD_CURRMOVE => ("currmove", json!(moves()[0])),
            RSSHOGI_USI_FIELD_BESTMOVE => ("move", json!(moves()[0])),
            RSSHOGI_USI_FIELD_PONDER_MOVE => ("ponder", json!(moves()[0])),
            _ => named(&TEXTS).map_or_else(
                || (named(&NUMBERS).unwrap(), json!(number())),
                |key| (key, json!(text())),
            ),
        }
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        unsafe { rsshogi_usi_free(self.0) }
    }
}

const COMMANDS: [(i32, &str); 18] = [
    (RSSHOGI_USI_UNKNOWN, "unknown"),
    (RSSHOGI_USI_USI, "usi"),
    (RSSHOGI_USI_ISREADY, "isready"),
    (RSSHOGI_USI_SETOPTION, "setoption"),
    (RSSHOGI_USI_USINEWGAME, "usinewgame"),
    (RSSHOGI_USI_POSITION, "position"),
    (RSSHOGI_USI_GO, "go"),
    (RSSHOGI_USI_STOP, "stop"),
    (RSSHOGI_USI_PONDERHIT, "ponderhit"),
    (RSSHOGI_USI_GAMEOVER, "gameover"),
    (RSSHOGI_USI_QUIT, "quit"),
    (RSSHOGI_USI_ID, "id"),
    (RSSHOGI_USI_OPTION, "option"),
    (RSSHOGI_USI_USIOK, "usiok"),
    (RSSHOGI_USI_READYOK, "readyok"),
    (RSSHOGI_USI_INFO, "info"),
    (RSSHOGI_USI_BESTMOVE, "bestmove"),
    (RSSHOGI_USI_CHECKMATE, "checkmate"),
];

const TEXTS: [(i32, &str); 8] = [
    (RSSHOGI_USI_FIELD_NAME, "name"),
    (RSSHOGI_USI_FIELD_AUTHOR, "author"),
    (RSSHOGI_USI_FIELD_VALUE, "value"),
    (RSSHOGI_USI_FIELD_TYPE, "type"),
    (RSSHOGI_USI_FIELD_DEFAULT_TEXT, "default"),
    (RSSHOGI_USI_FIELD_SFEN, "sfen"),
    (RSSHOGI_USI_FIELD_RESULT, "result"),
    (RSSHOGI_USI_FIELD_STRING, "string"),
];

const NUMBERS: [(i32, &str); 19] = [
    (RSSHOGI_USI_FIELD_DEFAULT, "default"),
    (RSSHOGI_USI_FIELD_MIN, "min"),
    (RSSHOGI_USI_FIELD_MAX, "max"),
    (RSSHOGI_USI_FIELD_BTIME, "btime"),
    (RSSHOGI_USI_FIELD_WTIME, "wtime"),
    (RSSHOGI_USI_FIELD_BYOYOMI, "byoyomi"),
    (RSSHOGI_USI_FIELD_BINC, "binc"),
    (RSSHOGI_USI_FIELD_WINC, "winc"),
    (RSSHOGI_USI_FIELD_MOVETIME, "movetime"),
    (RSSHOGI_USI_FIELD_MATE, "mate"),
    (RSSHOGI_USI_FIELD_DEPTH, "depth"),
    (RSSHOGI_USI_FIELD_NODES, "nodes"),
    (RSSHOGI_USI_FIELD_SELDEPTH, "seldepth"),
    (RSSHOGI_USI_FIELD_MULTIPV, "multipv"),
    (RSSHOGI_USI_FIELD_NPS, "nps"),
    (RSSHOGI_USI_FIELD_HASHFULL, "hashfull"),
    (RSSHOGI_USI_FIELD_CPULOAD, "cpuload"),
    (RSSHOGI_USI_FIELD_TIME, "time"),
    (RSSHOGI_USI_FIELD_CURRMOVENUMBER, "currmovenumber"),
];

#[test]
fn the_vectors_are_read_and_written_back() {
    let vectors = String::from_utf8(data("usi-lines.jsonl")).unwrap();
    assert!(vectors.lines().count() > 90);
    for vector in vectors.lines().map(|line| line.parse::<Value>().unwrap()) {
        let text = vector["line"].as_str().unwrap();
        match (Line::parse(text), vector["error"].as_str()) {
            (Ok(line), None) => {
                assert_eq!(line.to_json(), vector["expect"], "{text}");
                assert_eq!(
                    Line::parse(line.rebuilt().write().unwrap()).unwrap().to_json(),
                    vector["expect"]
                );
            }
            (Err(failure), Some(subject)) => {
                // The vectors name the subject in their own words.
                let wording = ["malformed", "illegal", "number", "of", "too", "many", "at", "move"];
                let mut words = subject.split(' ').filter(|word| !wording.contains(word));
                assert!(
                    words.all(|word| failure.message.contains(word)),
                    "{subject}: {}",
                    failure.message
                );
            }
            (outcome, _) => panic!("{text}: {:?}", outcome.map(|line| line.to_json())),
        }
    }
}

#[test]
fn tidy_lines_are_written_as_they_were_read() {
    for text in [
        "position startpos",
        "position sfen 4k4/9/9/9/9/9/9/9/4K4 w 2G12p 88 moves P*5e",
        "go ponder btime 1 wtime -2 binc 3 winc 4 movestogo 5 rtime 6 perft 7 searchmoves 7g7f",
        "go mate infinite",
        "setoption name Log File value <empty>",
        "option name Style type combo default <empty> var Very Solid var <empty>",
        "option name Ponder type check default true",
        "info depth 3 score mate -0 lowerbound tbhits 2 refutation 7g7f 3c3d currline 1 2g2f pv resign",
        "info score mate + currline 2g2f pv 7g7f rep_draw string pv 7g7f",
        "bestmove 8h2b+ ponder 3a2b",
        "checkmate nomate",
        "Loading...",
    ] {
        assert_eq!(Line::parse(text).unwrap().rebuilt().write().as_deref(), Ok(text));
    }
    let line = Line::parse("info currline 1 2g2f tbhits 2 refutation 7g7f").unwrap();
    assert_eq!(
        [RSSHOGI_USI_FIELD_CURRLINE_CPU, RSSHOGI_USI_FIELD_TBHITS].map(|field| line.number(field)),
        [Some(1), Some(2)]
    );
    assert_eq!(
        [RSSHOGI_USI_FIELD_CURRLINE, RSSHOGI_USI_FIELD_REFUTATION]
            .map(|field| usi(line.moves(field)[0])),
        ["2g2f", "7g7f"]
    );
}

#[test]
fn text_cannot_change_the_structure_of_a_line() {
    for (start, field, text) in [
        ("info", RSSHOGI_USI_FIELD_STRING, "hello\nbestmove resign"),
        ("info pv", RSSHOGI_USI_FIELD_PV_TAIL, "rep_draw depth 9"),
        ("setoption name A", RSSHOGI_USI_FIELD_NAME, "A value B"),
        ("option name A type combo", RSSHOGI_USI_FIELD_CHOICES, "one var two"),
        ("gameover win", RSSHOGI_USI_FIELD_RESULT, "maybe"),
        ("banner", RSSHOGI_USI_FIELD_STRING, "quit"),
    ] {
        let line = Line::parse(start).unwrap();
        assert_eq!(line.set_text(field, text), 0);
        assert!(line.write().is_err(), "{text}");
    }
}

#[test]
fn misuse_is_refused() {
    let line = Line(rsshogi_usi_new(RSSHOGI_USI_BESTMOVE));
    assert_eq!(line.write(), Err(RSSHOGI_ERROR_SYNTAX));
    assert_eq!(line.set_text(RSSHOGI_USI_FIELD_NAME, "x"), RSSHOGI_ERROR_ARGUMENT);
    assert_eq!(line.text(RSSHOGI_USI_FIELD_DEPTH), Err(RSSHOGI_ERROR_ARGUMENT));
    assert_eq!(
        unsafe { rsshogi_usi_set_moves(line.0, RSSHOGI_USI_FIELD_BESTMOVE, &0xffff, 1) },
        RSSHOGI_ERROR_MALFORMED_MOVE
    );
    assert!(rsshogi_usi_new(-1).is_null());
    assert_eq!(
        Line::parse(vec![b' '; RSSHOGI_USI_MAX_LINE + 1]).err().unwrap().status,
        RSSHOGI_ERROR_LIMIT
    );
    assert_eq!(Line::parse("usi\nquit").err().unwrap().offset, 3);
}

#[test]
fn free_text_may_be_cp932() {
    let line =
        Line::parse(encoding_rs::SHIFT_JIS.encode("info string 定跡を表示します\r\n").0).unwrap();
    assert_eq!(line.text(RSSHOGI_USI_FIELD_STRING).unwrap(), "定跡を表示します");
}

#[test]
fn a_pv_keeps_its_moves_when_a_marker_follows_them() {
    let name = "pv-ends-in-marker.info";
    let row = rows("pitfalls.tsv").into_iter().find(|row| &row["file"] == name).unwrap();
    let text = String::from_utf8(data(name)).unwrap();
    let (position, info) = text.trim_end().split_once('\n').unwrap();
    let (board, pv) =
        (Board::from(position), Line::parse(info).unwrap().moves(RSSHOGI_USI_FIELD_PV));
    // The table counts moves from the start of the pv.
    assert_eq!(board.sfen(), row["initial_sfen"].replace(" - 1", " - 3"));
    assert_eq!(pv.iter().copied().map(usi).collect::<Vec<_>>(), row.list("moves"));
    assert!(pv.into_iter().all(|mv| board.push(mv) > 0));
    assert_eq!(board.sfen(), row["final_sfen"].replace(" - 3", " - 5"));
}

#[test]
fn a_value_or_a_name_may_be_a_keyword() {
    let sample = String::from_utf8(data("faults/combo-value-is-keyword.option")).unwrap();
    let combo = |rest: &str| format!("option name S type combo {rest}");
    for (text, default, choices) in [
        (sample, "default", "default\nsharp\nsolid"),
        (combo("default var var a var var"), "var", "a\nvar"),
        (combo("var default var a default a"), "a", "default\na"),
        (combo("default a var a var use default"), "a", "a\nuse default"),
        (combo("default var a"), "", "a"),
    ] {
        let line = Line::parse(&text).unwrap();
        let read = [RSSHOGI_USI_FIELD_DEFAULT_TEXT, RSSHOGI_USI_FIELD_CHOICES]
            .map(|f| line.text(f).unwrap());
        assert_eq!(read, [default, choices], "{text}");
        assert!(line.rebuilt().write().is_ok(), "{text}");
    }
    for (text, name) in [
        ("option name Book type type check default true", "Book type"),
        ("option name type type button", "type"),
        ("setoption name value value 3", "value"),
        ("setoption name a value value", "a"),
    ] {
        let line = Line::parse(text).unwrap();
        assert_eq!(line.text(RSSHOGI_USI_FIELD_NAME).unwrap(), name);
        assert_eq!(line.write().unwrap(), text);
    }
}

#[test]
fn gameover_needs_no_result() {
    let line = Line::parse("gameover\n").unwrap();
    assert_eq!(line.to_json(), json!({"cmd": "gameover"}));
    assert_eq!(line.write().unwrap(), "gameover");
}

#[test]
fn a_position_may_hold_a_pass() {
    let sample = String::from_utf8(data("faults/pass-in-position.info")).unwrap();
    let (position, info) = sample.split_once('\n').unwrap();
    for word in ["pass", "null", "0000", "パス"] {
        let text = position.replace("pass", word);
        assert_eq!(
            Line::parse(&text).unwrap().write().unwrap(),
            "position startpos moves 7g7f null"
        );
        let pv = Line::parse(info).unwrap().moves(RSSHOGI_USI_FIELD_PV).into_iter().map(usi);
        let board = Board::from(format!("{text} {}", pv.collect::<Vec<_>>().join(" ")).as_str());
        assert_eq!(
            board.sfen(),
            "lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P4P1/PP1PPPP1P/1B5R1/LNSGKGSNL b - 5"
        );
    }
    let in_check = Line::parse("position startpos moves 7g7f 3c3d 8h3c+ pass").err().unwrap();
    assert_eq!((in_check.status, in_check.item), (RSSHOGI_ERROR_KING_IN_CHECK, 4));
}
