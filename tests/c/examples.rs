//! The C examples, run as a user runs them.

use std::fs;
use std::process::Command;

use rsshogi_core::training::{Hcpe, Psv};

use crate::common::*;
use crate::toolchain::*;

#[test]
fn perft_counts_and_refuses() {
    let perft = build("examples-c/perft.c", Linking::Shared);
    assert_eq!(succeed(Command::new(&perft).arg("4")), "719731\n");
    assert_eq!(succeed(Command::new(&perft).args(["1", "4k4/9/9/9/9/9/9/9/4K4 b - 1"])), "5\n");
    assert_eq!(run(Command::new(&perft).args(["1", "9/9 b -"]), "").status.code(), Some(1));
    assert_eq!(run(Command::new(&perft).arg("x"), "").status.code(), Some(2));
}

#[test]
fn games_become_records_with_the_right_results() {
    let (program, folder) =
        (build("examples-c/write_games.c", Linking::Shared), tempfile::tempdir().unwrap());
    let [psv, hcpe, games] =
        ["out.psv", "out.hcpe", "games.txt"].map(|name| folder.path().join(name));
    let lines = [
        "\u{feff}position startpos moves 7g7f 3c3d resign ",
        "",
        "startpos moves 7g7f 7f7e",
        "4k4/9/4P4/9/9/9/9/9/4K4 b G 9 moves G*5b",
        "4k4/9/4P4/9/9/9/9/9/9 b G 1 moves G*5b",
        "startpos moves 2g2f",
    ];
    fs::write(&games, lines.join("\r\n")).unwrap();
    let output = run(Command::new(&program).args([&psv, &hcpe, &games]), "");
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        errors.contains(":3: left out: ply 2: 7f7e")
            && errors.contains(":5: left out: a king is missing"),
        "{errors}"
    );
    let written = records::<Psv>(&fs::read(&psv).unwrap());
    let fields: Vec<_> =
        written.iter().map(|record| (record.best, record.game_ply, record.mover_result)).collect();
    assert_eq!(
        fields,
        [(mv("7g7f"), 1, -1), (mv("3c3d"), 2, 1), (mv("G*5b"), 9, 1), (mv("2g2f"), 1, 0)]
    );
    let results: Vec<_> = records::<Hcpe>(&fs::read(&hcpe).unwrap())
        .iter()
        .map(|record| record.game_result)
        .collect();
    assert_eq!(results, [2, 2, 1, 0]);

    assert!(succeed(Command::new(&program).args([&psv, &hcpe])).starts_with("100 games"));
}

#[test]
fn the_converter_writes_all_or_nothing() {
    let (program, folder) =
        (build("examples-c/convert.c", Linking::Shared), tempfile::tempdir().unwrap());
    let [cut, out] = ["cut.psv", "out.hcpe"].map(|name| folder.path().join(name));
    succeed(Command::new(&program).arg("to-hcpe").arg(data_path("sample.psv")).arg(&out));
    fs::write(&cut, &data("sample.psv")[..100]).unwrap();
    let output = run(Command::new(&program).arg("to-hcpe").arg(&cut).arg(&out), "");
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("record 3, at byte 80: the data is cut short")
    );
    assert!(!output.status.success() && fs::read(&out).unwrap() == data("sample.hcpe"));
}

#[test]
fn missed_mates_are_listed_and_bad_games_named() {
    let (program, folder) =
        (build("examples-c/missed_mates.cpp", Linking::Shared), tempfile::tempdir().unwrap());
    let lines = [
        "4k4/9/4P4/9/9/9/9/9/4K4 b G 1 moves G*5b",
        "startpos moves 7g7f 7f7e",
        "4k4/9/4P4/9/9/9/9/9/4K4 b G 9 moves G*4b",
    ];
    fs::write(folder.path().join("games.usi"), lines.join("\n")).unwrap();
    let output =
        run(Command::new(program).args(["absent.kif", "games.usi"]).current_dir(&folder), "");
    let [found, errors] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert_eq!(found, "games.usi, game 3, move 9: ▲５二金\n");
    assert!(errors.starts_with("absent.kif: ") && errors.contains("game 2: "), "{errors}");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn the_accumulator_stays_up_to_date() {
    let report = succeed(&mut Command::new(build("examples-c/accumulator.c", Linking::Shared)));
    let plies: u32 = report.strip_suffix(" plies, 0 wrong\n").unwrap().parse().unwrap();
    assert!(plies > 50);
}
