//! Single moves, diagrams and pictures.

use std::ffi::c_char;

use rsshogi::ffi::board::rsshogi_board_set_handicap;
use rsshogi::ffi::position::rsshogi_position_state;

use crate::common::*;
use crate::handle::*;

fn ki2(board: &Board, mv: u16, previous: u16) -> Result<String, i32> {
    text_out(|out, size| unsafe { rsshogi_board_move_to_ki2(board.0, mv, previous, out, size) })
}

fn kif(board: &Board, mv: u16, previous: u16) -> Result<String, i32> {
    text_out(|out, size| unsafe { rsshogi_board_move_to_kif(board.0, mv, previous, out, size) })
}

fn read(board: &Board, text: &str, previous: u16) -> Result<String, i32> {
    let outcome = detailed(|error| unsafe {
        rsshogi_board_move_from_japanese(board.0, text.as_ptr().cast(), text.len(), previous, error)
    });
    outcome.map(|mv| usi(mv as u16)).map_err(|failure| failure.status)
}

type Parser = unsafe extern "C" fn(
    *const c_char,
    usize,
    *mut rsshogi_position_state,
    *mut rsshogi_error,
) -> i32;
type Printer = unsafe extern "C" fn(*const rsshogi_position_state, *mut c_char, usize) -> i32;

fn parse(parser: Parser, text: &str) -> Result<String, Failure> {
    let mut state = state_of(START);
    detailed(|error| unsafe { parser(text.as_ptr().cast(), text.len(), &mut state, error) })?;
    Ok(sfen_of(&state))
}

fn print(printer: Printer, sfen: &str) -> String {
    text_out(|out, size| unsafe { printer(&state_of(sfen), out, size) }).unwrap()
}

#[test]
fn ki2_vectors_hold_both_ways() {
    for row in rows("ki2.tsv") {
        let board = Board::from(&row["sfen"]);
        let previous = row.list("previous").first().map_or(0, |text| mv(text));
        assert_eq!(ki2(&board, mv(&row["usi"]), previous).unwrap(), row["ki2"], "{row:?}");
        assert_eq!(read(&board, &row["ki2"], previous).as_deref(), Ok(&row["usi"]), "{row:?}");
    }
}

#[test]
fn every_legal_move_reads_back() {
    for row in rows("ki2.tsv").iter().step_by(5) {
        let board = Board::from(&row["sfen"]);
        let previous = mv(&row["usi"]);
        for mv in board.legal_moves() {
            for text in [ki2(&board, mv, previous).unwrap(), kif(&board, mv, previous).unwrap()] {
                assert!(text.len() < 32);
                assert_eq!(read(&board, &text, previous), Ok(usi(mv)), "{text} in {row:?}");
            }
        }
    }
}

#[test]
fn kif_moves_have_origins() {
    let board = Board::from("startpos moves 7g7f 3c3d 8h2b+");
    assert_eq!(kif(&board, mv("3a2b"), mv("8h2b+")).unwrap(), "同　銀(31)");
    assert_eq!(kif(&board, mv("3a2b"), 0).unwrap(), "２二銀(31)");
    assert_eq!(kif(&board, mv("3a3c"), 0), Err(RSSHOGI_ERROR_UNREACHABLE));
    board.push(mv("3a2b"));
    assert_eq!(kif(&board, mv("B*4e"), 0).unwrap(), "４五角打");
}

#[test]
fn other_spellings_are_read_and_nothing_is_guessed() {
    let board = Board::from("startpos moves 7g7f 3c3d");
    let previous = mv("3c3d");
    for (text, expected) in [
        ("☗26歩", Ok("2g2f")),
        (" ２６歩 ", Ok("2g2f")),
        ("２二角生", Ok("8h2b")),
        ("２二角", Ok("8h2b")),
        ("５八王", Ok("5i5h")),
        ("５八金右上", Ok("4i5h")),
        ("５八金（６９）", Ok("6i5h")),
        ("５八金", Err(RSSHOGI_ERROR_AMBIGUOUS_MOVE)),
        ("５八金上", Err(RSSHOGI_ERROR_AMBIGUOUS_MOVE)),
        ("７八金右", Ok("6i7h")),
        ("７八金左", Err(RSSHOGI_ERROR_UNREACHABLE)),
        ("△２六歩", Err(RSSHOGI_ERROR_MOVE_MISMATCH)),
        ("２六銀(27)", Err(RSSHOGI_ERROR_MOVE_MISMATCH)),
        ("２六歩成", Err(RSSHOGI_ERROR_CANNOT_PROMOTE)),
        ("５五角打", Err(RSSHOGI_ERROR_NOT_IN_HAND)),
        ("２六歩です", Err(RSSHOGI_ERROR_SYNTAX)),
        ("", Err(RSSHOGI_ERROR_SYNTAX)),
    ] {
        assert_eq!(read(&board, text, previous), expected.map(String::from), "{text}");
    }
    let pinned = Board::from("4r3k/9/9/9/9/9/9/4G4/4K4 b G 1");
    assert_eq!(read(&pinned, "４八金", 0).unwrap(), "G*4h");
}

#[test]
fn diagrams_read_back() {
    let board = Board::new();
    let handicaps = (0..16).map(|handicap| {
        assert_eq!(unsafe { rsshogi_board_set_handicap(board.0, handicap) }, 0);
        board.sfen()
    });
    for sfen in rows("positions.tsv").iter().map(|row| row["sfen"].to_owned()).chain(handicaps) {
        let bod = print(rsshogi_position_state_to_bod, &sfen);
        assert_eq!(parse(rsshogi_position_state_from_bod, &bod).unwrap(), sfen);
        let csa = print(rsshogi_position_state_to_csa, &sfen);
        let unnumbered = format!("{} 1", sfen.rsplit_once(' ').unwrap().0);
        assert_eq!(parse(rsshogi_position_state_from_csa, &csa).unwrap(), unnumbered);
        Record::new(&sfen).assert_survives(&sfen);
    }
}

#[test]
fn diagrams_look_as_other_programs_write_them() {
    let sfen = "4k4/9/9/9/9/9/2+s6/9/K8 w 2R2B3G3S4N4L11Pg7p 1";
    let file = String::from_utf8(data("records/diagram-white-to-move.kifu")).unwrap();
    assert_eq!(print(rsshogi_position_state_to_bod, sfen), file[..file.find("手数-").unwrap()]);
    let csa = print(rsshogi_position_state_to_csa, "4k4/9/9/9/9/9/2+s6/9/K8 w R2p 1");
    assert!(csa.starts_with("P1 *  *  *  * -OU *  *  *  * \n"), "{csa}");
    assert!(csa.ends_with("\nP+00HI\nP-00FU00FU\n-\n"), "{csa}");
}

#[test]
fn broken_diagrams_name_their_line() {
    let (bod, csa) =
        (print(rsshogi_position_state_to_bod, START), print(rsshogi_position_state_to_csa, START));
    let line_of = |parser, text: String| parse(parser, &text).unwrap_err().line;
    assert_eq!(line_of(rsshogi_position_state_from_bod, bod.replace("v飛", "")), 5);
    assert_eq!(line_of(rsshogi_position_state_from_bod, bod.replace("v飛", "v飛v飛")), 5);
    assert_eq!(line_of(rsshogi_position_state_from_bod, bod.replace("なし", "玉")), 1);
    assert_eq!(line_of(rsshogi_position_state_from_csa, csa.replace("-HI", "-XX")), 2);
    assert_eq!(line_of(rsshogi_position_state_from_csa, csa.replace("P5", "'P5")), 9);
    assert_eq!(line_of(rsshogi_position_state_from_csa, "V2\nPI82KA".into()), 2);
    assert!(parse(rsshogi_position_state_from_bod, &csa).is_err());
    assert!(parse(rsshogi_position_state_from_csa, &bod).is_err());
}

#[test]
fn pictures_show_pieces_hands_and_the_last_move() {
    let state = state_of("8k/9/9/9/9/9/9/9/+R8 w 12Pg 1");
    let draw = |mv, viewer| {
        text_out(|out, size| unsafe {
            rsshogi_position_state_to_svg(&state, mv, viewer, out, size)
        })
        .unwrap()
    };
    let picture = draw(mv("9a9i+"), 0);
    for part in [
        r#"class="last-from" x="60" y="56""#,
        r#"class="last-to" x="60" y="376""#,
        r##"translate(80 396) rotate(0)" y="11" font-size="30" fill="#b3120c">龍<"##,
        r#"translate(400 76) rotate(180)" y="11" font-size="30" fill="black">玉<"#,
        ">十<",
        ">金<",
    ] {
        assert!(picture.contains(part), "{part} in {picture}");
    }
    assert!(draw(mv("P*9i"), 1).contains(r#"class="last-to" x="380" y="56""#));
    assert!(!draw(0, 0).contains("last-"));
}

#[test]
fn names_stay_text_in_a_picture() {
    let record = Record::new(START);
    let draw = || {
        text_out(|out, size| unsafe { rsshogi_record_to_svg(record.0, ROOT, 0, out, size) })
            .unwrap()
    };
    let tags = draw().matches('<').count();
    record.set_header("先手", "</text><script>&\u{1}x");
    assert!(draw().contains(">&lt;/text&gt;&lt;script&gt;&amp; x</text>"));
    assert_eq!(draw().matches('<').count(), tags);
}
