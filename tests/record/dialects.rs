//! What the many writers of each format do differently.

use crate::common::*;
use crate::handle::*;

const DRAW: i32 = 0;
const BLACK_WON: i32 = 1;
const WHITE_WON: i32 = 2;
const UNDECIDED: i32 = 3;

const TWO_MOVES: &str = "1 ７六歩(77)\n2 ３四歩(33)\n";

#[test]
fn one_game_in_many_spellings() {
    for (format, text) in [
        (
            KIF,
            "1 ▲7六歩(77)\n2 △3四歩(33)\n3 ２２角成(88)\n4 同銀(31)\n5 ４五角打(00)\n後手番\n盤面反転",
        ),
        (KIF, "1.７六歩(77)\n2\t３四歩 (33)\n3２二角成(88)\n4　同 銀(31)+\n5 ４五角"),
        (KI2, "▲羽生 △佐藤\n☗７六歩☖３四歩☗２二角成☖２二同銀☗４五角打"),
        (KI2, "７六歩 ３四歩、２二角成　同　銀 ４五角"),
        (CSA, "+7776FU\n-3334FU\n+8822UM\n-3122GI\n+0045KA"),
        (CSA, "V2\nPI,+\n+7776fu, T1 ,-3334FU '1,2\n+8822UM -3122GI\n  +0045KA,T1"),
        (CSA, "+7776FU,L599\t-3334FU,L600\t+8822UM,L590\t-3122GI,L598\t+0045KA,L580"),
        (USI, "# a note\nstartpos 7g7f 3c3d 8h2b+ 3a2b B*4e"),
        (USI, &format!("{START} moves 7g7f 3c3d 8h2b+ 3a2b B*4e")),
        (
            JKF,
            r#"{"moves":[{},{"move":{"from":{"x":7,"y":7},"to":{"x":7,"y":6},"piece":"FU"},"x":[[]]},
            {"move":{"to":{"x":3,"y":4},"piece":"FU","relative":"U"}},
            {"move":{"from":{"x":8,"y":8},"to":{"x":2,"y":2},"piece":"KA","promote":true}},
            {"move":{"from":{"x":3,"y":1},"same":true,"piece":"GI","promote":null}},
            {"move":{"from":null,"to":{"x":4,"y":5},"piece":"KA"}}],"initial":null}"#,
        ),
    ] {
        let record = Record::read(text);
        assert_eq!(record.moves(), "7g7f 3c3d 8h2b+ 3a2b B*4e", "{text}");
        assert_eq!(unsafe { rsshogi_record_format(record.0) }, format, "{text}");
        assert_eq!(record.outcome(), (RSSHOGI_ENDING_NONE, UNDECIDED), "{text}");
        assert_eq!(record.warnings(), [""; 0], "{text}");
    }
}

#[test]
fn move_numbers_may_be_wide() {
    assert_eq!(Record::parse(data("faults/full-width-numbers.kifu")).unwrap().moves(), "7g7f 3c3d");
    let record = Record::read("１．７六歩(77)\n２　パス\n変化：２手\n２ ８四歩(83)");
    assert_eq!(record.tree(), "1:7g7f 2:null 2:8c8d");
}

#[test]
fn endings_and_winners() {
    for (ending, kind, result) in [
        ("3 投了\nまで2手で先手の勝ち", RSSHOGI_ENDING_RESIGN, WHITE_WON),
        ("3 Time-up ( 0:7/)", RSSHOGI_ENDING_TIMEOUT, WHITE_WON),
        ("3 宣言勝ち\n4 投了", RSSHOGI_ENDING_DECLARATION, BLACK_WON),
        ("3 27点宣言勝ち", RSSHOGI_ENDING_DECLARATION, BLACK_WON),
        ("３　投了", RSSHOGI_ENDING_RESIGN, WHITE_WON),
        ("3 反則手", RSSHOGI_ENDING_ILLEGAL_WIN, BLACK_WON),
        ("まで2手で先手の反則手", RSSHOGI_ENDING_ILLEGAL_LOSS, WHITE_WON),
        ("3 連続王手の千日手", RSSHOGI_ENDING_ILLEGAL_LOSS, WHITE_WON),
        ("3 ３三角成(88)\n4 連続王手の千日手", RSSHOGI_ENDING_ILLEGAL_WIN, WHITE_WON),
        ("3 不戦勝", RSSHOGI_ENDING_DEFAULT_WIN, BLACK_WON),
        ("3 引き分け", RSSHOGI_ENDING_DRAW, DRAW),
        ("3 封じ手", RSSHOGI_ENDING_INTERRUPT, UNDECIDED),
        ("3 切断", RSSHOGI_ENDING_OTHER, UNDECIDED),
        ("▲投了", RSSHOGI_ENDING_RESIGN, WHITE_WON),
        ("まで、2手で後手の勝ち", RSSHOGI_ENDING_RESIGN, WHITE_WON),
        ("まで2手で先手の勝ち", RSSHOGI_ENDING_ILLEGAL_WIN, BLACK_WON),
        ("まで2手で後手の反則勝ち", RSSHOGI_ENDING_ILLEGAL_LOSS, WHITE_WON),
        ("まで2手で後手の反則負け", RSSHOGI_ENDING_ILLEGAL_WIN, BLACK_WON),
        ("まで2手で時間切れにより後手の勝ち", RSSHOGI_ENDING_TIMEOUT, WHITE_WON),
        ("まで2手で後手の不戦勝", RSSHOGI_ENDING_DEFAULT_LOSS, WHITE_WON),
        ("まで2手で後手のトライ勝ち", RSSHOGI_ENDING_OTHER, WHITE_WON),
        ("まで2手詰", RSSHOGI_ENDING_MATE, WHITE_WON),
        ("まで2手", RSSHOGI_ENDING_NONE, UNDECIDED),
    ] {
        let record = Record::read(&format!("{TWO_MOVES}{ending}"));
        assert_eq!(record.outcome(), (kind, result), "{ending}");
        record.assert_survives(ending);
    }
    for (ending, kind, result) in [
        ("%+ILLEGAL_ACTION", RSSHOGI_ENDING_ILLEGAL_LOSS, WHITE_WON),
        ("%-ILLEGAL_ACTION", RSSHOGI_ENDING_ILLEGAL_WIN, BLACK_WON),
        ("%KACHI,'* win\n%TORYO", RSSHOGI_ENDING_DECLARATION, BLACK_WON),
        ("%ERROR", RSSHOGI_ENDING_OTHER, UNDECIDED),
        ("%KACHI\n'summary:illegal kachi:b win:a lose", RSSHOGI_ENDING_ILLEGAL_LOSS, WHITE_WON),
        ("'summary:time up:a lose:b win", RSSHOGI_ENDING_NONE, WHITE_WON),
        ("'summary:max_moves:a draw:b draw", RSSHOGI_ENDING_NONE, DRAW),
        ("'summary:time up:x lose:y win", RSSHOGI_ENDING_NONE, UNDECIDED),
        ("GOTE_WIN_TIMEOUT", RSSHOGI_ENDING_TIMEOUT, WHITE_WON),
        ("SENTE_WIN_DISCONNECT", RSSHOGI_ENDING_OTHER, BLACK_WON),
    ] {
        let record = Record::read(&format!("N+a\nN-b\n+7776FU\n-3334FU\n{ending}"));
        assert_eq!(record.outcome(), (kind, result), "{ending}");
        record.assert_survives(ending);
    }
    assert_eq!(
        Record::read("startpos moves 7g7f resign").outcome(),
        (RSSHOGI_ENDING_RESIGN, BLACK_WON)
    );
    let other = Record::read(&format!("{TWO_MOVES}3 切断"));
    assert_eq!(other.text(other.end(), RSSHOGI_TEXT_ENDING), "切断");
}

#[test]
fn a_last_foul_is_kept_and_loses() {
    for (game, rule) in [
        ("sfen 4k4/9/9/9/9/9/4P4/9/4K4 b P 1 moves P*5e", RSSHOGI_ERROR_TWO_PAWNS),
        ("sfen 4r3k/9/9/9/9/9/9/4G4/4K4 b G 1 moves 5h4h", RSSHOGI_ERROR_KING_IN_CHECK),
        ("sfen 4k4/8P/9/9/9/9/9/9/4K4 b - 1 moves 1b1a", RSSHOGI_ERROR_DEAD_PIECE),
        ("sfen 7nk/9/7G1/9/9/9/9/9/4K4 b P 1 moves P*1b", RSSHOGI_ERROR_PAWN_DROP_MATE),
        ("startpos moves 8h2b+", RSSHOGI_ERROR_UNREACHABLE),
    ] {
        let record = Record::read(game);
        assert_eq!(record.node(record.end()).foul, rule, "{game}");
        assert_eq!(record.outcome(), (RSSHOGI_ENDING_NONE, WHITE_WON));
        assert_eq!(
            unsafe { rsshogi_record_to_board(record.0, record.end(), Board::new().0) },
            rule
        );
        record.assert_survives(game);
        record.append_ending(record.end(), RSSHOGI_ENDING_ILLEGAL_LOSS);
        assert_eq!(record.outcome().1, WHITE_WON);
    }
}

#[test]
fn times() {
    for (time, expected) in [
        ("( 1:03/00:01:21)+", 63_000),
        ("(0:4/0:0:4)", 4000),
        ("( 0:7/)", 7000),
        ("(00:01 / 00:00:01)", 1000),
        ("(123:00/02:03:00)", 7_380_000),
        ("(1:00:00/1:00:00)", 3_600_000),
        ("( 0:02/00:00:02) ( 0:09/00:00:09)", 2000),
        ("( 0:00/00:00:00)", 0),
        ("( / )", RSSHOGI_NO_TIME),
        ("", RSSHOGI_NO_TIME),
    ] {
        let record = Record::read(&format!("1 ７六歩(77) {time}"));
        assert_eq!(record.node(record.end()).milliseconds, expected, "{time}");
    }
    let record = Record::read("+7776FU\nT12.3\n-3334FU,T0.025\n%TORYO\nT7");
    let times: Vec<_> = record.entries(false).iter().map(|entry| entry.milliseconds).collect();
    assert_eq!(times, [RSSHOGI_NO_TIME, 12_300, 25, 7000]);
}

#[test]
fn evaluations() {
    for (comment, expected) in [
        ("** -113 -3334FU %TORYO #1200", -113),
        ("*互角\n**評価値=8", 8),
        ("*#評価値=-102", -102),
        ("**詰み=後手勝ち:7手", -30_000),
        ("**対局 時間 00:01.0 深さ 20/25 ノード数 99 評価値 57↑ 読み筋 △３四歩(33)", 57),
        (
            "**解析 0 候補2 時間 00:01.0 評価値 1 読み筋\n**解析 0 候補1 時間 00:01.0 評価値 +詰 7 読み筋",
            30_000,
        ),
        ("*45\n*P2g-2f P8c-8d", 45),
        ("*45\n*years ago", RSSHOGI_NO_EVALUATION),
        ("*評価値=8", RSSHOGI_NO_EVALUATION),
    ] {
        let record = Record::read(&format!("1 ７六歩(77)\n{comment}"));
        assert_eq!(record.node(record.end()).evaluation, expected, "{comment}");
        record.assert_survives(comment);
    }
    let record = Record::read("+7776FU\n'** 40 -8384FU,+2625FU #1200\n'*good, 'really'\n'skipped");
    assert_eq!(record.text(record.end(), RSSHOGI_TEXT_EVALUATION), "40 -8384FU,+2625FU #1200");
    assert_eq!(record.text(record.end(), RSSHOGI_TEXT_COMMENT), "good, 'really'");
}

#[test]
fn headers_comments_and_bookmarks_keep_their_order() {
    let record = Record::read(
        "*first\n棋戦:a：b\n手数：7\n1 回戦：x\n上手：\n手合割：香落ち　\n下手： 甲　\n&start\n\
         手数----指手--\n*\n**second\n1 ３四歩(33)\n&a\n&b\n*▲７六歩\n備考：late",
    );
    let headers = record.headers().into_iter().map(|(key, value)| format!("{key}={value}"));
    assert_eq!(
        headers.collect::<Vec<_>>(),
        ["棋戦=a：b", "手数=7", "1 回戦=x", "上手=", "下手=甲", "備考=late"]
    );
    assert_eq!(record.header("先手").unwrap(), "甲");
    assert_eq!(record.text(ROOT, RSSHOGI_TEXT_COMMENT), "first\n\n*second");
    assert_eq!(record.text(ROOT, RSSHOGI_TEXT_BOOKMARKS), "start");
    assert_eq!(record.text(record.end(), RSSHOGI_TEXT_BOOKMARKS), "a\nb");

    let record = Record::read(
        "N+a,b\n$NOTE:x\\ny\\\\n\n$OWN:1\nPI\n+\n'Max_Moves:256\n'$END_TIME:2016/06/14 04:19:38",
    );
    let expected = [
        ("先手", "a,b"),
        ("備考", "x\ny\\n"),
        ("OWN", "1"),
        ("最大手数", "256"),
        ("終了日時", "2016/06/14 04:19:38"),
    ];
    assert_eq!(record.headers(), expected.map(|(key, value)| (key.into(), value.into())));
}

#[test]
fn start_positions() {
    let white_ranks = |name: &str| {
        Record::read(&format!("手合割：{name}")).sfen(ROOT).replace(&START[15..57], "")
    };
    assert_eq!(white_ranks("両香落ち"), "1nsgkgsn1/1r5b1 w - 1");
    assert_eq!(white_ranks("九枚落ち"), "4kg3/9 w - 1");
    assert_eq!(white_ranks("角落"), "lnsgkgsnl/1r7 w - 1");

    let diagram = Record::new("4k4/4P4/9/9/9/9/9/9/9 w G 1").to_text(KI2).replace("後手番\n", "");
    let rest =
        diagram.replace("後手の持駒：なし", "玉方持駒：残り全部").replace("先手の", "☗先手の");
    assert_eq!(Record::read(&rest).sfen(ROOT), "4k4/4P4/9/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1");
    assert_eq!(Record::read(&format!("{diagram}1 ４一玉(51)")).moves(), "5a4a");
    let resumed = format!("{diagram}手数＝11  ▲５二歩  まで\n");
    for moves in [
        "12 同　玉(51)\n13 ４二金打\n変化：13手\n13 ６二金打",
        "1 同　玉(51)\n2 ４二金打\n変化：2手\n2 ６二金打",
        "△同　玉▲４二金\nまで13手\n変化：13手\n▲６二金",
    ] {
        let record = Record::read(&format!("{resumed}{moves}"));
        assert_eq!(record.sfen(ROOT), "4k4/4P4/9/9/9/9/9/9/9 w G 12");
        assert_eq!(record.tree(), "1:5a5b 2:G*4b 2:G*6b");
        assert_eq!(record.warnings(), [""; 0]);
    }
    // Unplayable, but a position all the same.
    let in_check = Record::read("sfen 4k4/4G4/9/9/9/9/9/9/9 b - 1");
    assert_eq!(in_check.append(ROOT, "5b5a"), RSSHOGI_ERROR_WAITING_SIDE_IN_CHECK);
    assert!(in_check.append_ending(ROOT, RSSHOGI_ENDING_MATE) > 0);
    in_check.assert_survives("unplayable");
}

#[test]
fn variations_attach_to_the_newest_line_that_reaches_them() {
    let record = Record::read(
        "変化：1手\n▲７六歩△３四歩▲２六歩△８四歩\nまで4手で中断\n\
         変化：5手\n▲２五歩\n変化：1手\n▲５六歩\n変化：3手目\n▲２二角成△同銀\n変化：  4手\n△同飛\n\
         変化：2手\nまで1手で先手の勝ち",
    );
    let expected = "1:7g7f 2:3c3d 3:2g2f 4:8c8d 5:end 5:2f2e 3:8h2b+ 4:3a2b 4:8b2b 2:end 1:5g5f";
    assert_eq!(record.tree(), expected);
    record.assert_survives("variations");
}

#[test]
fn doubtful_counts_are_warnings() {
    let record = Record::read("1 ７六歩(77)\n4 ３四歩(33)\n5 ２六歩(27)\nまで9手で中断");
    assert_eq!(
        record.warnings(),
        [
            "line 2: ply 2: the line is numbered 4, not 2",
            "line 4: ply 3: the summary counts 9 moves, the line has 3"
        ]
    );
}

#[test]
fn files_of_several_games() {
    let kif = |name: &str, end: &str| format!("先手：{name}\n手合割：平手\n{TWO_MOVES}{end}");
    for text in [
        kif("a", "3 投了\n") + &kif("b", ""),
        kif("a", "#--separator--\n") + &kif("b", "#--separator--\n"),
        "先手：a\n▲７六歩△３四歩\nまで2手で中断\n\n先手：b\n▲７六歩△３四歩".into(),
        "N+a\n+7776FU\n-3334FU\n/\n/\nN+b\n+7776FU\n-3334FU\n/\n'the end\n".into(),
        "V2\nN+a\n+7776FU\n-3334FU\nV2\nN+b\n+7776FU\n-3334FU".into(),
    ] {
        let games = Record::all(&text).into_iter().map(Result::unwrap);
        let games: Vec<_> = games.map(|game| (game.headers(), game.moves())).collect();
        let expected =
            |name: &str| (vec![("先手".to_owned(), name.to_owned())], "7g7f 3c3d".to_owned());
        assert_eq!(games, ["a", "b"].map(expected), "{text}");
        assert_eq!(Record::parse(&text).unwrap_err().status, RSSHOGI_ERROR_WRONG_FORMAT);
    }
    for text in [
        "+7776FU\n/\n+7876FU\n-3334FU\n/\n+2726FU",
        "startpos 7g7f\n\nstartpos 7h7f 3c3d\nstartpos 2g2f",
    ] {
        let games = Record::all(text).into_iter();
        let games: Vec<_> = games.map(|game| game.map(|g| g.moves()).map_err(|f| f.line)).collect();
        assert_eq!(games, [Ok("7g7f".into()), Err(3), Ok("2g2f".into())]);
    }
}

#[test]
fn the_encoding_can_be_named_and_asked_for() {
    let text = "開始日時：平成二十年\n先手：羽生善治\n1 ７六歩(77)\n";
    for (encoding, code) in [
        (encoding_rs::UTF_8, RSSHOGI_ENCODING_UTF8),
        (encoding_rs::SHIFT_JIS, RSSHOGI_ENCODING_SHIFT_JIS),
        (encoding_rs::EUC_JP, RSSHOGI_ENCODING_EUC_JP),
    ] {
        for named in [RSSHOGI_ENCODING_UNKNOWN, code] {
            let record = Record::parse_as(encoding.encode(text).0, named).unwrap();
            assert_eq!(unsafe { rsshogi_record_encoding(record.0) }, code);
            assert_eq!(record.header("先手").unwrap(), "羽生善治");
        }
    }
    // The wrong name must not pass for a game without moves.
    assert!(
        Record::parse_as(encoding_rs::SHIFT_JIS.encode(text).0, RSSHOGI_ENCODING_UTF8).is_err()
    );
    assert!(Record::parse_as(text, RSSHOGI_ENCODING_SHIFT_JIS).is_err());
    let ki2 = Record::read(text).write(KI2, RSSHOGI_WRITE_SHIFT_JIS).unwrap().0;
    assert!(Record::parse_as(ki2, RSSHOGI_ENCODING_UTF8).is_err());
    let damaged = Record::parse_as(b"N+a\xff\n+7776FU", RSSHOGI_ENCODING_UTF8).unwrap();
    assert_eq!(damaged.header("先手").unwrap(), "a\u{fffd}");
}
