//! Files of many games, some of them bad.

use crate::common::*;
use crate::handle::*;

/// A good game, and a part of it with what spoils it.
const GAMES: [(&str, &str, &str); 16] = [
    ("先手：a\n手合割：平手\n手数----指手--\n1 ７六歩(77)\n2 投了\n", "(77)", "(11)"),
    ("先手：a\n手合割：平手\n*c\n1 ７六歩(77)\n変化：1手\n1 ２六歩(27)\n", "平手", "謎"),
    ("#KIF version=2.0\n先手：a\n1 ７六歩(77)\n", "７六", "七"),
    ("先手：a\n1 ７六歩(77)\n2 ３四歩(33)\n", "(33)", "(3"),
    ("手数----指手--\n1 ７六歩(77)\n", "(77)", "(55)"),
    ("1 ７六歩(77)\n2 投了 ( 0:01/00:00:01)\n", "(77)", "(55)"),
    ("先手：a\n手合割：平手\n手数----指手--\n", "平手", "謎"),
    ("先手：a\n▲７六歩 △３四歩\n", "７六歩", "５五銀"),
    ("棋戦：a\n*c\n▲７六歩\nまで1手で先手の勝ち\n", "７六歩", "５五銀"),
    ("▲７六歩 △投了\n", "７六歩", "５五銀"),
    ("N+a\nN-b\nPI\n+\n+7776FU\n%TORYO\n$END_TIME:2026/01/01\n", "7776", "5554"),
    ("$EVENT:a\nN+a\nPI\n+\n+7776FU\n", "PI", "PI55KA"),
    ("V2.2\nN+a\nPI\n+\n", "PI", "PI55KA"),
    ("PI\n+\n+7776FU\nT1\n", "FU", "F"),
    ("+7776FU,%TORYO\n", "7776", "5554"),
    ("{\"header\":{\"先手\":\"}{\"},\n\"moves\":[{}]}\n", "moves", "mews"),
];

#[test]
fn every_game_is_reached_whichever_are_bad() {
    let diagram = Record::new("4k4/9/9/9/9/9/9/9/4K4 b G 1").to_text(KI2);
    for (good, part, spoiled) in GAMES.into_iter().chain([(diagram.as_str(), "玉", "象")]) {
        let (alone, bad) = (Record::read(good), good.replace(part, spoiled));
        for pattern in 0..16 {
            let is_bad = |index: usize| pattern >> index & 1 != 0;
            let text: String =
                (0..4).map(|index| if is_bad(index) { &bad } else { good }).collect();
            let games = Record::all(&text);
            assert_eq!(games.len(), 4, "{text}");
            for (index, game) in games.into_iter().enumerate() {
                assert_eq!(game.is_err(), is_bad(index), "{text}{game:?}");
                match game {
                    Ok(game) => game.assert_same(&alone, &text),
                    Err(bad) => assert_eq!((bad.line as usize - 1) / good.lines().count(), index),
                }
            }
        }
    }
}

#[test]
fn headers_among_the_moves_begin_no_game() {
    for text in ["1 ７六歩(77)\n備考：x\n2 ３四歩(33)\n先手：a", "+7776FU\n$NOTE:x\n-3334FU\nN+a"]
    {
        let record = Record::read(text);
        assert_eq!((record.moves(), record.headers().len()), ("7g7f 3c3d".into(), 2));
    }
}

#[cfg(feature = "cli")]
mod command {
    use super::*;

    #[test]
    fn the_count_of_skipped_games_is_true() {
        let folder = Folder::with(&[]);
        for (good, part, spoiled) in GAMES {
            let bad = good.replace(part, spoiled);
            folder.write("in.kifu", [good, &bad, &bad, &good.repeat(100)].concat());
            has(&folder.ok("convert in.kifu out.usi --skip-bad").messages, "skipped 2 bad games");
            assert_eq!(Record::all(folder.read("out.usi")).len(), 101);
        }
    }

    #[test]
    fn skipping_everything_is_a_failure() {
        let folder = Folder::with(&[]);
        folder.write("bad.csa", "+5554FU\n/\n+5554FU\n");
        for target in ["out.csa", "out.hcpe", "out/ --to kif"] {
            let ran = folder.exits(1, &format!("convert bad.csa {target} --skip-bad"));
            has(&ran.messages, "no good game");
        }
        assert_eq!(folder.file_count(), 1);
    }

    #[test]
    fn a_csa_file_declares_itself_once() {
        let folder = Folder::with(&[]);
        folder.write("in.csa", "N+甲\n+7776FU\n/\n+2726FU\n");
        let text = folder.ok("convert in.csa - --to csa").text().to_owned();
        assert_eq!(text, "'CSA encoding=UTF-8\nV3.0\nN+甲\nPI\n+\n+7776FU\n/\nPI\n+\n+2726FU\n");
        has(&folder.ok("convert in.csa a.csa --csa-v2").messages, "--to-encoding shift_jis");
        assert_eq!(folder.ok("convert in.csa a.csa --csa-v2 --to-encoding sjis").messages, "");
    }

    #[test]
    fn a_failure_says_what_a_folder_keeps() {
        let folder = Folder::with(&[]);
        folder.write("in.csa", "+7776FU\n/\n+5554FU\n");
        has(&folder.exits(1, "convert in.csa out/ --to kif").messages, "keeps the 1 file written");
        assert!(folder.path("out/in.kif").exists());
    }

    #[test]
    fn a_folder_is_called_what_it_holds() {
        let folder = Folder::with(&[]);
        folder.write("csa/a.csa", "+7776FU");
        folder.write("hcpe/a.hcpe", [0; 38]);
        has(&folder.exits(2, "convert csa a.db --shard 1/2").messages, "from csa to db");
        for line in ["stats hcpe", "convert hcpe a.psv"] {
            has(&folder.exits(1, line).messages, "a.hcpe: record 1");
        }
        has(folder.exits(1, "check hcpe").text(), "a.hcpe: record 1");
    }

    /// A number that is free but was passed over shows that no name is tried twice.
    #[test]
    fn files_of_one_stem_are_numbered_on() {
        let folder = Folder::with(&[]);
        folder.write("in/a.csa", "+7776FU\n/\n+5554FU\n/\n+2726FU\n");
        folder.write("in/a.usi", "startpos moves 1g1f");
        folder.ok("convert in out/ --to usi --skip-bad");
        assert_eq!(folder.read("out/a-4.usi"), b"position startpos moves 1g1f\n");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn show_holds_one_game_of_a_folder_at_a_time() {
        let folder = Folder::with(&[]);
        for name in ["in/a.usi", "in/b.usi"] {
            folder.write(name, "startpos\n".repeat(200_000));
        }
        // The games together would take 2.7 GB.
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", r#"ulimit -v 500000 && "$0" show "$1" --start 2 -n 1"#]);
        let output =
            shell.arg(env!("CARGO_BIN_EXE_rsshogi")).arg(folder.path("in")).output().unwrap();
        has(&String::from_utf8_lossy(&output.stdout), START);
    }
}
