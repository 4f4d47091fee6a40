//! `convert`, `check` and `show` on records.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use rsshogi::training::{Hcpe, Psv};
use tempfile::TempDir;

use crate::common::*;
use crate::handle::*;

const SCORED: &str =
    "N+a\nN-b\nPI\n+\n+7776FU\n'** 30\n-3334FU\n'** 50\n+2726FU\n-8384FU\n'** -100000\n%TORYO\n";

struct Folder(TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, bytes) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Self(folder)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    fn pipe(&self, arguments: &str, input: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rsshogi"));
        command.args(arguments.split(' ')).current_dir(self.0.path());
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    #[track_caller]
    fn run(&self, arguments: &str, status: i32) -> Run {
        let run = self.pipe(arguments, "");
        assert_eq!(run.status, status, "{arguments}: {}", run.err);
        run
    }
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no '{part}' in:\n{text}");
}

#[test]
fn converts_among_the_formats_and_says_what_is_lost() {
    let kif = data("records/nested-variation-same-square.kif");
    let (folder, original) =
        (Folder::with(&[("棋譜.KIF", &kif), ("notes.txt", &kif)]), Record::parse(&kif).unwrap());
    for (name, format, encoding) in [
        ("a.kif", KIF, RSSHOGI_ENCODING_SHIFT_JIS),
        ("a.kifu", KIF, RSSHOGI_ENCODING_UTF8),
        ("a.ki2", KI2, RSSHOGI_ENCODING_SHIFT_JIS),
        ("a.KI2U", KI2, RSSHOGI_ENCODING_UTF8),
        ("a.json", JKF, RSSHOGI_ENCODING_UTF8),
    ] {
        assert_eq!(folder.run(&format!("convert 棋譜.KIF {name}"), 0).err, "");
        let copy = Record::parse(folder.read(name)).unwrap();
        copy.assert_same(&original, name);
        assert_eq!(
            unsafe { (rsshogi_record_format(copy.0), rsshogi_record_encoding(copy.0)) },
            (format, encoding)
        );
    }
    assert_eq!(
        folder.run("convert notes.txt a.csa --csa-v2", 0).err,
        "note: CSA cannot hold: variations (1 game)\n"
    );
    assert!(folder.read("a.csa").starts_with(b"V2.2\n"));
    assert_eq!(
        folder.run("convert a.csa - --to usi", 0).out,
        "position startpos moves 7g7f 3c3d 2g2f 8c8d\n"
    );
    assert_has(&folder.pipe("convert - - --to ki2", SCORED).out, "▲７六歩");
    folder.run("convert a.kif b.kif --to-encoding UTF-8 --encoding cp932", 0);
    assert_eq!(folder.read("b.kif"), folder.read("a.kifu"));
    folder.run("convert a.kif a.kif", 2);
    folder.run("convert a.kif a.jkf --to-encoding sjis", 2);
}

#[test]
fn converts_a_folder_in_order() {
    let folder = Folder::with(&[
        ("in/b/two.csa", b"+7776FU\n/\n+2726FU\n"),
        ("in/a.kif", "1 １六歩(17)".as_bytes()),
        ("in/a.sfen", b"startpos moves 9g9f"),
        ("in/bad.ki2", "\n▲７六歩△５五銀".as_bytes()),
        ("in/README.md", b"not a record"),
        ("in/._a.kif", b"\0"),
    ]);
    assert_has(
        &folder.run("convert in all.csa", 1).err,
        "bad.ki2:2: ply 2: △５五銀: no White silver can reach 5e",
    );
    assert!(!folder.0.path().join("all.csa").exists());
    assert_has(
        &folder.run("convert in all.csa --skip-bad", 0).err,
        "skipped 1 bad game\nconverted 4 games from 4 files",
    );
    let games: Vec<_> =
        Record::all(folder.read("all.csa")).into_iter().map(|game| game.unwrap().moves()).collect();
    assert_eq!(games, ["1g1f", "9g9f", "7g7f", "2g2f"]);

    assert_has(&folder.run("convert all.csa all.kif", 2).err, "name a folder");
    folder.run("convert in out/ --to kifu --skip-bad", 0);
    for (name, moves) in ["a", "a-2", "b/two", "b/two-2"].iter().zip(games) {
        assert_eq!(Record::parse(folder.read(&format!("out/{name}.kifu"))).unwrap().moves(), moves);
    }
    assert_has(&folder.run("convert in in --to kif", 2).err, "also an input");
}

#[test]
fn training_data_has_the_movers_scores_and_the_result() {
    let folder = Folder::with(&[
        ("in/1.csa", SCORED.as_bytes()),
        ("in/2.csa", b"+7776FU\n%CHUDAN"),
        ("in/3.kifu", "1 ７六歩(77)\n*#評価値=70\n2 ３四歩(33)\n3 ２五歩(27)".as_bytes()),
        ("in/4.sfen", b"startpos moves 5g5f resign"),
    ]);
    let report = folder.run("convert in a.psv", 0).err;
    for note in [
        "1 game with no result: left out",
        "1 game with no evaluation: kept",
        "3 positions with no evaluation: given the score 0",
        "1 score beyond 16 bits",
        "1 illegal last move left out",
        "wrote 7 positions of 3 games",
    ] {
        assert_has(&report, note);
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

    folder.run("convert a.psv expected.hcpe", 0);
    for format in ["hcpe", "hcpe3", "pack"] {
        folder.run(&format!("convert in a.{format}"), 0);
        folder.run(&format!("convert a.{format} b.hcpe"), 0);
        assert_eq!(folder.read("b.hcpe"), folder.read("expected.hcpe"), "{format}");
    }
    folder.run("convert in a.hcpe --skip-unscored --max-score 1000", 0);
    assert_eq!(records::<Hcpe>(&folder.read("a.hcpe")).len(), 5);
    folder.run("convert a.psv a.kif", 2);
}

#[test]
fn check_lists_every_bad_game() {
    let folder = Folder::with(&[
        ("good.kifu", &data("records/ends-with-illegal-move.kifu")),
        ("in/games.csa", b"+7776FU\n/\n+5554FU\n/\n+2726FU\n+7776FU\n"),
        ("in/empty.kif", b""),
    ]);
    let good = folder.run("check good.kifu", 0);
    assert_eq!(good.out, "good.kifu: ok, 1 good game, 9 moves, KIF in UTF-8\n");
    assert_has(&good.err, "ply 9: the last move, 3g3f, is illegal");
    let listing = folder.run("check in good.kifu", 1).out;
    for part in [
        "empty.kif: not a KIF",
        "games.csa:3: ply 1:",
        "games.csa:6: ply 2:",
        "in: 3 faults; 1 good game",
    ] {
        assert_has(&listing, part);
    }
    assert_has(&folder.run("check missing.kif", 1).err, "missing.kif");
}

#[test]
fn show_prints_a_ply_as_text_or_svg() {
    let folder = Folder::with(&[("a.csa", format!("{SCORED}/\n+5756FU").as_bytes())]);
    let text = folder.run("show a.csa --ply 2 -n 1", 0).out;
    let sfen = Board::from("startpos moves 7g7f 3c3d").sfen();
    for part in [
        "先手：a\n",
        "|v歩v歩v歩v歩v歩v歩 ・v歩v歩|三",
        &sfen,
        "ply 2 of 4: △３四歩 (3c3d), score 50",
    ] {
        assert_has(&text, part);
    }
    let text = folder.run("show a.csa", 0).out;
    assert_has(&text, "ending: resign; White won");
    assert_has(&text, "ply 1 of 1: ▲５六歩");
    let record = Record::read(SCORED);
    let picture = text_out(|out, size| unsafe {
        rsshogi_record_to_svg(record.0, record.at_ply(3), 1, out, size)
    });
    assert_eq!(folder.run("show a.csa --ply 3 --svg --flip", 0).out, picture.unwrap());
    assert_has(&folder.run("show a.csa --ply 5", 1).err, "the game has 4 moves");
    folder.run("show a.csa --start 3", 1);
}
