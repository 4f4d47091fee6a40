use serde_json::{Value, json};

use super::*;
use crate::common::*;
use crate::files::*;

#[test]
fn check_passes_the_samples() {
    let ran = samples()
        .ok("check sample.psv sample.hcpe sample.hcpe3 sample.pack games.sbinpack games.sazpack");
    assert_eq!(ran.text().matches(": ok, ").count(), 6);
    has(ran.text(), "sample.pack: ok, 2000 good positions in 29 games");
}

#[test]
fn check_lists_faults_and_counts_them_by_cause() {
    let folder = samples();
    let mut psv = sample_psv();
    (psv[0].best, psv[7].mover_result, psv[8].mover_result) = (mv("2h2a"), 9, -3);
    psv[9].position.bytes = [0; 32];
    folder.write("bad.psv", bytes_of(&psv));
    let ran = folder.exits(1, "check bad.psv missing.psv sample.psv --max-listed 2");
    let lines: Vec<_> = ran.text().lines().map(str::trim).collect();
    has(lines[0], "bad.psv: record 1 (byte 0): best move 2h2a: the piece cannot reach");
    has(lines[1], "bad.psv: record 8 (byte 280): the game result");
    assert_eq!(lines[2], "bad.psv: 4 faults; 1996 good positions");
    has(lines[3], "2  the game result");
    assert_eq!(lines[6..], ["sample.psv: ok, 2000 good positions"]);
    has(&ran.messages, "missing.psv");
}

#[test]
fn stats_agree_with_the_records() {
    let folder = samples();
    let stats = |files| -> Value {
        serde_json::from_slice(&folder.ok(&format!("stats {files} --json")).bytes).unwrap()
    };
    let (psv, pack) = (stats("sample.psv"), stats("sample.pack"));
    let count = |result| sample_hcpe().iter().filter(|record| record.game_result == result).count();
    assert_eq!(
        psv["results"],
        json!({"draw": count(0), "black": count(1), "white": count(2), "undecided": 0})
    );
    type Field = fn(&Psv) -> i64;
    let fields: [(&str, Field); 2] =
        [("score", |it| it.score.into()), ("ply", |it| it.game_ply.into())];
    for (key, field) in fields {
        let values: Vec<_> = sample_psv().iter().map(field).collect();
        assert_eq!(psv[key]["min"], *values.iter().min().unwrap());
        let mut total = 0;
        for bin in psv[key]["histogram"].as_array().unwrap() {
            let range = bin["from"].as_i64().unwrap()..=bin["to"].as_i64().unwrap();
            let count = values.iter().filter(|value| range.contains(value)).count();
            assert_eq!(bin["count"], count);
            total += count;
        }
        assert_eq!(total, 2000);
    }
    for key in ["positions", "results", "to_move", "score", "ply"] {
        assert_eq!(psv[key], pack[key]);
    }
    assert_eq!((&pack["games"], &stats("sample.hcpe")["ply"]), (&json!(29), &Value::Null));
    assert_eq!(stats("sample.psv sample.hcpe3")["positions"], 4000);
    has(folder.ok("stats sample.psv").text(), "score: from -32000 to 32000");
}

#[test]
fn show_prints_the_records_asked_for() {
    let folder = samples();
    let row = &rows("sample.tsv")[1500];
    for input in ["sample.psv", "- --from psv"] {
        let ran = folder.ok(&format!("show {input} --start 1501 --count 1 < sample.psv"));
        assert!(ran.text().starts_with("record 1501\n") && ran.text().matches("sfen").count() == 1);
        has(
            ran.text(),
            &format!("sfen {}\nmove {}, score {}", &row["sfen"], &row["usi"], &row["score"]),
        );
    }
    let game = folder.ok("show sample.hcpe3 -n 1");
    has(game.text(), "| 香 桂 銀 金 玉 金 銀 桂 香|九");
    has(game.text(), "   1 4g4f      54  4g4f:729  6g6f:148  9i9h:64\n");
    has(game.text(), &rows("sample_games.tsv")[0]["end_sfen"]);
    has(&folder.exits(1, "show sample.pack --start 30").messages, "only 29 games");

    folder.write("moves.psv", data("promotion-and-drop.psv"));
    let ran = folder.ok("show moves.psv");
    has(ran.text(), "move 8h2b+");
    has(ran.text(), "move B*4e");
}

#[test]
fn perft_counts_leaves() {
    let folder = samples();
    assert_eq!(
        [0, 3].map(|depth| folder.ok(&format!("perft {depth}")).bytes),
        [&b"1\n"[..], b"25470\n"]
    );
    let divided = folder.ok("perft 2 --divide");
    assert!(divided.text().starts_with("1g1f 30\n") && divided.text().ends_with("\n900\n"));
    let with_sfen = |sfen| folder.command("perft 1 --sfen").arg(sfen).output().unwrap();
    assert_eq!(with_sfen("k8/9/9/9/9/9/9/9/8K b - 1").stdout, b"3\n");
    assert_eq!(with_sfen("k8/9 b - 1").status.code(), Some(1));
}
