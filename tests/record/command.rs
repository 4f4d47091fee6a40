//! `convert`, `check` and `show` on records.

use rsshogi_core::training::{Hcpe, Psv};

use crate::common::*;
use crate::handle::*;

const SCORED: &str =
    "N+a\nN-b\nPI\n+\n+7776FU\n'** 30\n-3334FU\n'** 50\n+2726FU\n-8384FU\n'** -100000\n%TORYO\n";

fn folder_of(files: &[(&str, &[u8])]) -> Folder {
    let folder = Folder::with(&[]);
    files.iter().for_each(|(name, bytes)| folder.write(name, bytes));
    folder
}

#[test]
fn converts_among_the_formats_and_says_what_is_lost() {
    let kif = data("records/nested-variation-same-square.kif");
    let (folder, original) =
        (folder_of(&[("棋譜.KIF", &kif), ("notes.txt", &kif)]), Record::parse(&kif).unwrap());
    for (name, format, encoding) in [
        ("a.kif", KIF, RSSHOGI_ENCODING_SHIFT_JIS),
        ("a.kifu", KIF, RSSHOGI_ENCODING_UTF8),
        ("a.ki2", KI2, RSSHOGI_ENCODING_SHIFT_JIS),
        ("a.KI2U", KI2, RSSHOGI_ENCODING_UTF8),
        ("a.json", JKF, RSSHOGI_ENCODING_UTF8),
    ] {
        assert_eq!(folder.ok(&format!("convert 棋譜.KIF {name}")).messages, "");
        let copy = Record::parse(folder.read(name)).unwrap();
        copy.assert_same(&original, name);
        assert_eq!(
            unsafe { (rsshogi_record_format(copy.0), rsshogi_record_encoding(copy.0)) },
            (format, encoding)
        );
    }
    assert_eq!(
        folder.ok("convert notes.txt a.csa --csa-v2").messages,
        "note: CSA cannot hold: variations (1 game)\n"
    );
    assert!(folder.read("a.csa").starts_with(b"V2.2\n"));
    assert_eq!(
        folder.ok("convert a.csa - --to usi").text(),
        "position startpos moves 7g7f 3c3d 2g2f 8c8d\n"
    );
    folder.write("scored", SCORED);
    has(folder.ok("convert - - --to ki2 < scored").text(), "▲７六歩");
    folder.ok("convert a.kif b.kif --to-encoding UTF-8 --encoding cp932");
    assert_eq!(folder.read("b.kif"), folder.read("a.kifu"));
    folder.exits(2, "convert a.kif a.kif");
    folder.exits(2, "convert a.kif a.jkf --to-encoding sjis");
}

#[test]
fn converts_a_folder_in_order() {
    let folder = folder_of(&[
        ("in/b/two.csa", b"+7776FU\n/\n+2726FU\n"),
        ("in/a.kif", "1 １六歩(17)".as_bytes()),
        ("in/a.sfen", b"startpos moves 9g9f"),
        ("in/bad.ki2", "\n▲７六歩△５五銀".as_bytes()),
        ("in/README.md", b"not a record"),
        ("in/._a.kif", b"\0"),
    ]);
    has(
        &folder.exits(1, "convert in all.csa").messages,
        "bad.ki2:2: ply 2: △５五銀: no White silver can reach 5e",
    );
    assert!(!folder.path("all.csa").exists());
    has(
        &folder.ok("convert in all.csa --skip-bad").messages,
        "skipped 1 bad game\nconverted 4 games from 4 files",
    );
    let games: Vec<_> =
        Record::all(folder.read("all.csa")).into_iter().map(|game| game.unwrap().moves()).collect();
    assert_eq!(games, ["1g1f", "9g9f", "7g7f", "2g2f"]);

    has(&folder.exits(2, "convert all.csa all.kif").messages, "name a folder");
    folder.ok("convert in out/ --to kifu --skip-bad");
    for (name, moves) in ["a", "a-2", "b/two", "b/two-2"].iter().zip(games) {
        assert_eq!(Record::parse(folder.read(&format!("out/{name}.kifu"))).unwrap().moves(), moves);
    }
    has(&folder.exits(2, "convert in in --to kif").messages, "also an input");
}

#[test]
fn training_data_has_the_movers_scores_and_the_result() {
    let folder = folder_of(&[
        ("in/1.csa", SCORED.as_bytes()),
        ("in/2.csa", b"+7776FU\n%CHUDAN"),
        ("in/3.kifu", "1 ７六歩(77)\n*#評価値=70\n2 ３四歩(33)\n3 ２五歩(27)".as_bytes()),
        ("in/4.sfen", b"startpos moves 5g5f resign"),
    ]);
    let report = folder.ok("convert in a.psv").messages;
    for note in [
        "1 game with no result: left out",
        "1 game with no evaluation: kept",
        "3 positions with no evaluation: given the score 0",
        "1 score beyond 16 bits",
        "1 illegal last move left out",
        "wrote 7 positions of 3 games",
    ] {
        has(&report, note);
    }
    let psv = records::<Psv>(&folder.read("a.psv"));
    let fields: Vec<_> =
        psv.iter().map(|r| (usi(r.best), r.score, r.game_ply, r.mover_result)).collect();
    let expected = [
        ("7g7f", 30, 1, -1),
        ("3c3d", -50, 2, 1),
        ("2g2f", 0, 3, -1),
        ("8c8d", 32767, 4, 1),
        ("7g7f", 0, 1, -1),
        ("3c3d", -70, 2, 1),
        ("5g5f", 0, 1, 1),
    ];
    assert_eq!(fields, expected.map(|(mv, score, ply, result)| (mv.into(), score, ply, result)));

    folder.ok("convert a.psv expected.hcpe");
    for format in ["hcpe", "hcpe3", "pack"] {
        folder.ok(&format!("convert in a.{format}"));
        folder.ok(&format!("convert a.{format} b.hcpe"));
        assert_eq!(folder.read("b.hcpe"), folder.read("expected.hcpe"), "{format}");
    }
    folder.ok("convert in a.hcpe --skip-unscored --max-score 1000");
    assert_eq!(records::<Hcpe>(&folder.read("a.hcpe")).len(), 5);
    folder.exits(2, "convert a.psv a.kif");
}

#[test]
fn check_lists_every_bad_game() {
    let folder = folder_of(&[
        ("good.kifu", &data("records/ends-with-illegal-move.kifu")),
        ("in/games.csa", b"+7776FU\n/\n+5554FU\n/\n+2726FU\n+7776FU\n"),
        ("in/empty.kif", b""),
    ]);
    let good = folder.ok("check good.kifu");
    assert_eq!(good.text(), "good.kifu: ok, 1 good game, 9 moves, KIF in UTF-8\n");
    has(&good.messages, "ply 9: the last move, 3g3f, is illegal");
    let listing = folder.exits(1, "check in good.kifu").text().to_owned();
    for part in [
        "empty.kif: not a KIF",
        "games.csa:3: ply 1:",
        "games.csa:6: ply 2:",
        "in: 3 faults; 1 good game",
    ] {
        has(&listing, part);
    }
    has(&folder.exits(1, "check missing.kif").messages, "missing.kif");
}

#[test]
fn show_prints_a_ply_as_text_or_svg() {
    let folder = folder_of(&[("a.csa", format!("{SCORED}/\n+5756FU").as_bytes())]);
    let text = folder.ok("show a.csa --ply 2 -n 1").text().to_owned();
    let sfen = Board::from("startpos moves 7g7f 3c3d").sfen();
    for part in [
        "先手：a\n",
        "|v歩v歩v歩v歩v歩v歩 ・v歩v歩|三",
        &sfen,
        "ply 2 of 4: △３四歩 (3c3d), score 50",
    ] {
        has(&text, part);
    }
    let text = folder.ok("show a.csa").text().to_owned();
    has(&text, "ending: resign; White won");
    has(&text, "ply 1 of 1: ▲５六歩");
    let record = Record::read(SCORED);
    let picture = text_out(|out, size| unsafe {
        rsshogi_record_to_svg(record.0, record.at_ply(3), 1, out, size)
    });
    assert_eq!(folder.ok("show a.csa --ply 3 --svg --flip").text(), picture.unwrap());
    has(&folder.exits(1, "show a.csa --ply 5").messages, "the game has 4 moves");
    folder.exits(1, "show a.csa --start 3");
}
