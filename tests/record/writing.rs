//! The exact text of each format, and what each reports as lost.

use crate::common::*;
use crate::handle::*;

fn logged_game() -> Record {
    let record = Record::new(START);
    for (key, value) in
        [("棋戦", "例"), ("先手", "甲"), ("後手", "乙"), ("持ち時間", "600+0+10"), ("表題", "題")]
    {
        record.set_header(key, value);
    }
    let opening = record.append(ROOT, "7g7f 3c3d");
    let capture = record.append(opening, "8h2b+");
    let ending = record.append_ending(record.append(capture, "3a2b"), RSSHOGI_ENDING_RESIGN);
    record.append(opening, "8h2b");
    record.set_evaluation(capture, 40, "-3122GI #1200");
    record.set_comment(capture, "a\nb");
    record.set_bookmarks(opening, "mark");
    unsafe {
        rsshogi_record_set_time(record.0, capture, 63_500);
        rsshogi_record_set_time(record.0, ending, 2000);
    }
    record
}

fn written(record: &Record, format: i32, flags: u32) -> (String, u32) {
    let (bytes, losses) = record.write(format, flags).unwrap();
    (String::from_utf8(bytes).unwrap(), losses)
}

const HEAD: &str = "棋戦：例\n先手：甲\n後手：乙\n持ち時間：600+0+10\n表題：題\n手合割：平手\n";

#[test]
fn kif() {
    let expected = format!(
        "#KIF version=2.0 encoding=UTF-8\n{HEAD}手数----指手---------消費時間--
   1 ７六歩(77)
   2 ３四歩(33)
&mark
   3 ２二角成(88) ( 1:03/00:01:03)+
** 40 -3122GI #1200\n*a\n*b
   4 同　銀(31)
   5 投了         ( 0:02/00:01:05)
まで4手で後手の勝ち

変化：3手
   3 ２二角(88)\n"
    );
    assert_eq!(written(&logged_game(), KIF, 0), (expected, RSSHOGI_LOSS_TIMES));
}

#[test]
fn ki2() {
    let expected = format!(
        "{HEAD}\n▲７六歩    △３四歩\n&mark\n▲２二角成\n\
         ** 40 -3122GI #1200\n*a\n*b\n△同　銀\nまで4手で後手の勝ち\n\n変化：   3手\n▲２二角不成\n"
    );
    assert_eq!(written(&logged_game(), KI2, 0), (expected, RSSHOGI_LOSS_TIMES));
}

#[test]
fn csa() {
    let expected = "'CSA encoding=UTF-8\nV3.0\nN+甲\nN-乙\n$EVENT:例\n$TIME:600+0+10\n'$表題:題\nPI\n+\n\
        +7776FU\n-3334FU\n+8822UM\nT63.500\n'** 40 -3122GI #1200\n'*a\n'*b\n-3122GI\n%TORYO\nT2\n";
    let losses = RSSHOGI_LOSS_VARIATIONS | RSSHOGI_LOSS_BOOKMARKS;
    assert_eq!(written(&logged_game(), CSA, 0), (expected.into(), losses));
    let old = expected
        .replace("'CSA encoding=UTF-8\nV3.0", "V2.2")
        .replace(".500", "")
        .replace("$TIME", "'$持ち時間");
    assert_eq!(
        written(&logged_game(), CSA, RSSHOGI_WRITE_CSA_V2_2),
        (old, losses | RSSHOGI_LOSS_TIMES)
    );
    assert!(Record::read("手合割：飛香落ち").to_text(CSA).ends_with("PI82HI11KY\n-\n"));
}

#[test]
fn jkf() {
    let (text, losses) = written(&logged_game(), JKF, 0);
    assert_eq!(losses, RSSHOGI_LOSS_BOOKMARKS | RSSHOGI_LOSS_TIMES);
    let json: serde_json::Value = serde_json::from_str(&text).unwrap();
    let capture = |promote| {
        serde_json::json!({"color": 0, "piece": "KA", "from": {"x": 8, "y": 8}, "to": {"x": 2, "y": 2},
            "promote": promote, "capture": "KA"})
    };
    let expected = serde_json::json!({
        "move": capture(true),
        "time": {"now": {"m": 1, "s": 3}, "total": {"h": 0, "m": 1, "s": 3}},
        "comments": ["* 40 -3122GI #1200", "a", "b"],
        "forks": [[{"move": capture(false)}]],
    });
    assert_eq!(json["moves"][3], expected);
    assert_eq!(json["moves"][4]["move"]["same"], true);
    assert_eq!(json["moves"][5]["special"], "TORYO");
    assert_eq!(json["initial"]["preset"], "HIRATE");
}

#[test]
fn usi() {
    let expected = "position startpos moves 7g7f 3c3d 8h2b+ 3a2b\n".into();
    let all_but_two = (RSSHOGI_LOSS_CHARACTERS - 1) & !RSSHOGI_LOSS_MOVE_NUMBER;
    assert_eq!(written(&logged_game(), USI, 0), (expected, all_but_two));
    assert_eq!(written(&Record::new(START), USI, 0).1, 0);
}

#[test]
fn only_endings_that_a_format_lacks_are_lost() {
    for ending in RSSHOGI_ENDING_RESIGN..RSSHOGI_ENDING_OTHER {
        let record = Record::new(START);
        record.append_ending(record.append(ROOT, "7g7f"), ending);
        let japanese = matches!(ending, RSSHOGI_ENDING_DRAW | RSSHOGI_ENDING_MAX_MOVES);
        let english = matches!(ending, RSSHOGI_ENDING_DEFAULT_WIN | RSSHOGI_ENDING_DEFAULT_LOSS);
        let lost =
            [KIF, KI2, CSA, JKF].map(|format| written(&record, format, 0).1 == RSSHOGI_LOSS_ENDING);
        assert_eq!(
            lost,
            [japanese, japanese, english, english || ending == RSSHOGI_ENDING_MAX_MOVES],
            "{ending}"
        );
        record.assert_survives("an ending");
    }
}

#[test]
fn shift_jis_reports_what_it_lacks() {
    let through_shift_jis = |name| {
        let record = Record::new(START);
        record.set_header("先手", name);
        let (bytes, losses) = record.write(CSA, RSSHOGI_WRITE_SHIFT_JIS).unwrap();
        (
            Record::parse_as(bytes, RSSHOGI_ENCODING_SHIFT_JIS).unwrap().header("先手").unwrap(),
            losses,
        )
    };
    assert_eq!(through_shift_jis("髙﨑①表〜～−"), ("髙﨑①表～～－".into(), 0));
    assert_eq!(through_shift_jis("☗a😀¥b"), ("?a??b".into(), RSSHOGI_LOSS_CHARACTERS));
    assert_eq!(logged_game().write(JKF, RSSHOGI_WRITE_SHIFT_JIS), Err(RSSHOGI_ERROR_ENCODING));
}

#[test]
fn text_that_looks_like_structure_stays_text() {
    let record = Record::new(START);
    let comment = "   2 ３四歩(33)\n-3334FU,%TORYO\n/\n変化：1手\n\"}]";
    record.set_comment(record.append(ROOT, "7g7f"), comment);
    record.set_header("先手", "a,+2726FU\n   1 ２六歩(27)\r+2726FU");
    for format in [KIF, KI2, CSA, JKF] {
        let (text, losses) = written(&record, format, 0);
        let copy = Record::read(&text);
        assert_eq!(copy.tree(), "1:7g7f");
        assert_eq!(copy.text(copy.end(), RSSHOGI_TEXT_COMMENT), comment);
        assert_eq!(
            copy.header("先手").unwrap().replace(['\n', '\r'], " "),
            "a,+2726FU    1 ２六歩(27) +2726FU"
        );
        assert_eq!(losses, if format == JKF { 0 } else { RSSHOGI_LOSS_CHARACTERS });
    }
}

#[test]
fn a_header_and_its_value_never_make_a_numbered_line() {
    for (key, value, is_kept) in [
        ("１", "２六歩(27)", false),
        ("1", "投了", false),
        ("２ 回戦", "10手まで", false),
        ("２", "二局目", true),
        ("pass?", "x", true),
    ] {
        let record = Record::new(START);
        record.append(ROOT, "7g7f");
        record.set_header(key, value);
        for format in [KIF, KI2] {
            let (text, losses) = written(&record, format, 0);
            let copy = Record::read(&text);
            assert_eq!(copy.tree(), "1:7g7f", "{text}");
            assert_eq!((copy.header(key).is_some(), losses == 0), (is_kept, is_kept), "{text}");
        }
    }
}

#[test]
fn a_summary_is_written_only_in_words_that_every_program_reads() {
    let declared = Record::read("1 ７六歩(77)\n2 入玉勝ち");
    assert!(declared.to_text(KIF).ends_with("   2 入玉勝ち\n"));
    assert_eq!(declared.to_text(KI2), "手合割：平手\n\n▲７六歩\n#終局：後手の入玉勝ち\n");
    let remarked = Record::read("1 ７六歩(77)\n2 投了\n*why");
    assert!(remarked.to_text(KI2).ends_with("#終局：先手の勝ち\n*why\nまで1手で先手の勝ち\n"));
    remarked.assert_survives("a comment on an ending");
}

#[test]
fn an_ending_that_looks_blank_or_like_a_move_gets_a_known_word() {
    for blank in ["\u{a0}", "\u{3000}", "\u{1680}", "\u{200b}", "\u{feff}"] {
        for word in [blank.to_owned(), format!("{blank}同"), format!("{blank}パス")] {
            let text = Record::read(&format!("PI\n+\n+7776FU\n%{word}\n")).to_text(KIF);
            assert!(text.ends_with("   2 中断\n"), "{text}");
        }
    }
}

#[test]
fn jkf_has_only_the_endings_of_its_schema() {
    for (csa, word) in
        [(data("faults/max-moves.csa"), "JISHOGI"), (b"PI\n+\n%ODD".into(), "CHUDAN")]
    {
        let (text, losses) = written(&Record::parse(csa).unwrap(), JKF, 0);
        has(&text, &format!(r#""special":"{word}""#));
        assert_ne!(losses & RSSHOGI_LOSS_ENDING, 0);
    }
}

#[test]
fn csa_dates_have_one_form() {
    let sample = Record::parse(data("faults/date-with-weekday.kifu")).unwrap();
    has(&sample.to_text(CSA), "\n$START_TIME:2026/01/15 19:07:12\n");
    for (date, tidy) in [
        ("2026/1/5（月） 9:07", Some("2026/01/05 09:07:00")),
        ("２０２６年１月１５日(木)", Some("2026/01/15")),
        ("2026-01-15T19:07:12.5Z", Some("2026/01/15 19:07:12")),
        ("2026/01/15 7:07:12 PM", Some("2026/01/15 19:07:12")),
        ("01/02/2026", None),
        ("昭和", None),
    ] {
        let record = Record::new(START);
        record.set_header("終了日時", date);
        let text = record.to_text(CSA);
        assert_eq!(text.lines().find_map(|line| line.strip_prefix("$END_TIME:")), tidy);
        record.assert_survives(date);
    }
}

#[test]
fn a_later_game_has_no_second_declaration() {
    let record = Record::read("+7776FU");
    assert_eq!(written(&record, CSA, RSSHOGI_WRITE_LATER_GAME).0, "/\nPI\n+\n+7776FU\n");
    assert_eq!(written(&record, USI, RSSHOGI_WRITE_LATER_GAME).0, record.to_text(USI));
    assert_eq!(record.write(KIF, RSSHOGI_WRITE_LATER_GAME), Err(RSSHOGI_ERROR_UNREPRESENTABLE));
}

#[test]
fn a_new_evaluation_replaces_the_one_in_the_comment() {
    let sample = String::from_utf8(data("faults/analysis-comment.kifu")).unwrap();
    let others =
        ["*#評価値=100", "**対局 時間 00:01.0 評価値 100 読み筋", "*100\n*P2g-2f", "** 7\n** 100"];
    for text in others.map(|lines| format!("1 ７六歩(77)\n{lines}")).into_iter().chain([sample])
    {
        for score in [-5, RSSHOGI_NO_EVALUATION] {
            let record = Record::read(&format!("{text}\n*kept"));
            assert_eq!(record.set_evaluation(record.end(), score, ""), 0);
            for format in [KIF, KI2, CSA, JKF] {
                let written = record.to_text(format);
                assert!(!written.contains("100") && written.contains("kept"), "{written}");
                let copy = Record::read(&written);
                assert_eq!(copy.node(copy.end()).evaluation, score);
            }
        }
    }
}
