//! What a viewer and a referee call: texts, pictures, steps, outcomes and an analyser's scores.

use rsshogi::ffi::rules::*;
use rsshogi_core::training::Psv;

use crate::common::*;
use crate::handle::*;

const WESTERN: i32 = RSSHOGI_NOTATION_WESTERN;
const NONE: i32 = RSSHOGI_NO_EVALUATION;

fn node_text(record: &Record, node: i32, notation: i32) -> String {
    text_out(|out, size| unsafe {
        rsshogi_record_node_to_text(record.0, node, notation, out, size)
    })
    .unwrap()
}

fn line(board: &Board, moves: &[u16], notation: i32) -> Result<String, i32> {
    text_out(|out, size| unsafe {
        rsshogi_board_line_to_text(board.0, moves.as_ptr(), moves.len(), 0, notation, out, size)
    })
}

fn read(board: &Board, text: &str) -> Result<String, i32> {
    let outcome = detailed(|error| unsafe {
        rsshogi_board_move_from_western(board.0, text.as_ptr().cast(), text.len(), error)
    });
    outcome.map(|mv| usi(mv as u16)).map_err(|failure| failure.status)
}

fn children(record: &Record, node: i32) -> Vec<i32> {
    counted_out(|out, size| unsafe { rsshogi_record_children(record.0, node, out, size) })
}

#[test]
fn nodes_and_lines_have_a_text_in_each_notation() {
    let words = "7g7f 3c3d 8h2b+ 3a2b B*4e pass 6i5h resign";
    let record = Record::read(&format!("startpos moves {words}"));
    let moves: Vec<_> = words.split(' ').map(mv).collect();
    for (notation, expected) in (0..).zip([
        "７六歩(77) ３四歩(33) ２二角成(88) 同　銀(31) ４五角打 パス ５八金(69) 投了",
        "▲７六歩 △３四歩 ▲２二角成 △同　銀 ▲４五角 △パス ▲５八金左 投了",
        "+7776FU -3334FU +8822UM -3122GI +0045KA %PASS +6958KI %TORYO",
        "7g7f 3c3d 8h2b+ 3a2b B*4e null 6i5h resign",
        "P-7f P-3d Bx2b+ Sx2b B*4e Pass G6i-5h Resigns",
    ]) {
        let texts: Vec<_> = (1..=8).map(|node| node_text(&record, node, notation)).collect();
        assert_eq!(texts.join(" "), expected);
        assert_eq!(line(&Board::new(), &moves, notation).unwrap(), expected);
        assert_eq!(node_text(&record, ROOT, notation), "");
    }
    assert_eq!(line(&Board::new(), &[mv("7g7e")], WESTERN), Err(RSSHOGI_ERROR_UNREACHABLE));
    assert_eq!(line(&Board::new(), &[], 5), Err(RSSHOGI_ERROR_ARGUMENT));
    let fouls = Record::read("startpos moves 7g7e 3c3d 7e7d");
    assert_eq!([1, 3].map(|node| node_text(&fouls, node, WESTERN)), ["P7g-7e", "P-7d"]);
}

#[test]
fn western_notation_reads_back_for_every_legal_move() {
    for_all(24, choices(200), |choices| {
        let board = Board::new();
        for choice in choices {
            for mv in board.legal_moves() {
                let text = line(&board, &[mv], WESTERN).unwrap();
                assert_eq!(read(&board, &text), Ok(usi(mv)), "{text} in {}", board.sfen());
            }
            play(&board, &[choice]);
        }
    });
}

#[test]
fn western_notation_is_read_as_people_type_it() {
    let board = Board::from("startpos moves 7g7f 3c3d");
    assert_eq!(line(&board, &[mv("8h2b")], WESTERN).unwrap(), "Bx2b=");
    for text in ["Bx2b+", "bx2B+", "Bx22+", "B8hx2b+", "B88-22+", " Bx2b+\r\n"] {
        assert_eq!(read(&board, text).unwrap(), "8h2b+");
    }
    for (text, status) in [
        ("G-5h", RSSHOGI_ERROR_AMBIGUOUS_MOVE),
        ("Px2f", RSSHOGI_ERROR_MOVE_MISMATCH),
        ("S6i-5h", RSSHOGI_ERROR_MOVE_MISMATCH),
        ("+B-5e", RSSHOGI_ERROR_UNREACHABLE),
        ("+G-5h", RSSHOGI_ERROR_SYNTAX),
        ("K*5e", RSSHOGI_ERROR_SYNTAX),
        ("P-2j", RSSHOGI_ERROR_SYNTAX),
        ("歩-2f", RSSHOGI_ERROR_SYNTAX),
        ("", RSSHOGI_ERROR_SYNTAX),
    ] {
        assert_eq!(read(&board, text), Err(status), "{text}");
    }
}

#[test]
fn a_move_is_followed_if_it_is_there() {
    let record = Record::read("startpos moves 7g7f 3c3d");
    let follow =
        |text| unsafe { rsshogi_record_append_move(record.0, 1, mv(text), RSSHOGI_APPEND_FOLLOW) };
    assert_eq!(["3c3d", "8c8d", "8c8d", "3c3d"].map(follow), [2, 3, 3, 2]);
    assert_eq!(follow("8c8e"), RSSHOGI_ERROR_UNREACHABLE);
    assert_eq!((children(&record, 1), children(&record, 2)), (vec![2, 3], vec![]));
}

#[test]
fn any_order_of_steps_gives_the_positions_of_a_replay() {
    let record = Record::read("startpos moves 7g7f 3c3d 8h2b+ 5a5d 2b3a pass resign");
    record.append(2, "2g2f 8c8d");
    let last = record.append(ROOT, "5g5f");
    let fresh = |node| Record(unsafe { rsshogi_record_clone(record.0) }).sfen(node);
    for_all(32, choices(30), |visits| {
        for node in visits.into_iter().map(|choice| i32::from(choice) % (last + 1)) {
            assert_eq!(record.sfen(node), fresh(node));
        }
    });
    assert!(record.sfen(7).starts_with("lnsg1g+Bnl/1r7/pppppp1pp/4k1p2/"));
}

fn judge(board: &Board, rule: i32, flags: u32) -> rsshogi_outcome {
    value_out(|out| unsafe { rsshogi_board_judge(board.0, rule, 0, flags, out) }).unwrap()
}

#[test]
fn an_outcome_becomes_an_ending_with_the_same_winner() {
    let checks = "1b1a 5a5b 1a1b 5b5a ".repeat(3);
    let escapes = "5a5b 1a1b 5b5a 1b1a ".repeat(3);
    let entered = |hand| format!("sfen RBGGKGGBR/SS5SS/9/9/9/9/9/9/4k4 b {hand} 1");
    let (points_24, points_27) = (RSSHOGI_RULE_24_POINTS, RSSHOGI_RULE_27_POINTS);
    for (game, rule, declared, ending, result) in [
        (
            format!("sfen 4k4/8R/9/9/9/9/9/9/4K4 b - 1 moves {checks}"),
            0,
            0,
            RSSHOGI_ENDING_ILLEGAL_LOSS,
            2,
        ),
        (
            format!("sfen 4k3R/9/9/9/9/9/9/9/4K4 w - 1 moves {escapes}"),
            0,
            0,
            RSSHOGI_ENDING_ILLEGAL_WIN,
            2,
        ),
        (
            format!("startpos moves {}", "5i5h 5a5b 5h5i 5b5a ".repeat(3)),
            0,
            0,
            RSSHOGI_ENDING_REPETITION,
            0,
        ),
        ("sfen 4k4/9/4P4/9/9/9/9/9/4K4 b G 1 moves G*5b".into(), 0, 1, RSSHOGI_ENDING_MATE, 1),
        (
            "sfen 9/4K4/9/9/9/9/9/9/k8 b - 1 moves 5b5a".into(),
            RSSHOGI_RULE_TRY,
            0,
            RSSHOGI_ENDING_RESIGN,
            1,
        ),
        (entered("P"), points_27, 1, RSSHOGI_ENDING_DECLARATION, 1),
        (entered("P"), points_24, 1, RSSHOGI_ENDING_IMPASSE, 0),
        ("startpos".into(), points_27, 1, RSSHOGI_ENDING_ILLEGAL_LOSS, 2),
    ] {
        let (record, outcome) = (Record::read(&game), judge(&Board::from(&game), rule, declared));
        let append =
            |outcome| unsafe { rsshogi_record_append_outcome(record.0, record.end(), &outcome) };
        let undecided = rsshogi_outcome { result: 3, ..outcome };
        assert_eq!(append(undecided), RSSHOGI_ERROR_ARGUMENT);
        assert!(append(outcome) > 0, "{game}");
        assert_eq!((record.outcome(), outcome.result), ((ending, result), result), "{game}");
        for format in [KIF, KI2, CSA, JKF] {
            assert_eq!(Record::read(&record.to_text(format)).outcome().1, result, "{game}");
        }
    }
    assert_eq!(judge(&Board::from(&entered("P")), points_27, 0).reason, RSSHOGI_OVER_NONE);
}

fn analysis(record: &Record, node: i32) -> i32 {
    value_out(|out| unsafe { rsshogi_record_analysis(record.0, node, out) }).unwrap()
}

#[test]
fn an_analysers_score_labels_the_position_after_its_move() {
    let record =
        Record::read("▲７六歩\n*#形勢[120]\n△３四歩\n*#形勢[+5]\n▲２六歩\nまで3手で先手の勝ち\n");
    assert_eq!([0, 1, 2].map(|node| analysis(&record, node)), [NONE, 120, 5]);
    for (node, score) in [(ROOT, 40), (2, -70)] {
        assert_eq!(unsafe { rsshogi_record_set_analysis(record.0, node, score) }, 0);
    }
    record.set_comment(2, "a remark");
    assert_eq!(record.set_evaluation(2, 9, ""), 0);
    for format in [KIF, KI2, CSA, JKF] {
        let text = record.to_text(format);
        let copy = Record::read(&text);
        assert_eq!([0, 1, 2].map(|node| analysis(&copy, node)), [40, 120, -70], "{text}");
        assert_eq!([1, 2].map(|node| copy.node(node).evaluation), [120, 9]);
    }
    if cfg!(feature = "cli") {
        let folder = Folder::with(&[]);
        folder.write("a.csa", record.to_text(CSA));
        folder.ok("convert a.csa a.psv");
        let scores: Vec<_> =
            records::<Psv>(&folder.read("a.psv")).iter().map(|psv| psv.score).collect();
        assert_eq!(scores, [40, -9, -70]);
    }
    assert_eq!(unsafe { rsshogi_record_set_analysis(record.0, 1, NONE) }, 0);
    assert_eq!(record.node(1).evaluation, NONE);
}

#[test]
fn pictures_take_letters_and_a_caption() {
    let game = "startpos moves 7g7f 3c3d 8h2b+";
    let record = Record::read(game);
    let draw = |flags| {
        text_out(|out, size| unsafe {
            rsshogi_record_to_styled_svg(record.0, 3, 0, flags, out, size)
        })
        .unwrap()
    };
    let western = draw(RSSHOGI_SVG_WESTERN | RSSHOGI_SVG_CAPTION);
    assert!(western.is_ascii() && western.contains(">+B<") && western.contains(">3. Bx2b+<"));
    has(&draw(RSSHOGI_SVG_CAPTION), ">3手目 ▲２二角成<");
    assert!(!draw(0).contains("caption"));
    let own = text_out(|out, size| unsafe {
        rsshogi_position_state_to_styled_svg(
            &state_of(START),
            0,
            0,
            0,
            c"a<b".as_ptr(),
            3,
            out,
            size,
        )
    });
    has(&own.unwrap(), ">a&lt;b<");
    if cfg!(feature = "cli") {
        let folder = Folder::with(&[]);
        folder.write("a.usi", game);
        assert_eq!(folder.ok("show a.usi --svg --western --caption").text(), western);
        let shown = folder.ok("show a.usi --western");
        has(shown.text(), "| .  r  .  .  .  .  . +B  . |b\n");
        has(shown.text(), "Black in hand: B\nWhite to move\n");
        has(shown.text(), "ply 3 of 3: Bx2b+ (8h2b+)");
    }
}
