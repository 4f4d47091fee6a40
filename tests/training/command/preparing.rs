//! Samples, splits, means and the coefficient, each beside a plain statement of it.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{lines, samples, write_lines};
use crate::common::*;

const START: &str = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b -";

fn position(line: &Value) -> String {
    line["sfen"].as_str().unwrap().split(' ').take(3).collect::<Vec<_>>().join(" ")
}

fn result_for_mover(line: &Value) -> f64 {
    match (line["result"].as_str().unwrap(), position(line).contains(" b ")) {
        ("draw", _) => 0.5,
        (winner, black_moves) => f64::from((winner == "black") == black_moves),
    }
}

#[test]
fn a_seed_keeps_the_order_of_the_first_release() {
    let folder = samples();
    folder.write("long.psv", data("sample.psv").repeat(30));
    for (options, digest) in [
        ("long.psv --to psv", "5af3beee3479dbc9"),
        ("sample.pack sample.hcpe3 --to hcpe3", "a0c7ae27374aa47e"),
    ] {
        for room in [
            "--memory 64K",
            "--memory 600K",
            "--memory 2M --threads 1",
            "--memory 5M",
            "--threads 3",
        ] {
            let bytes = folder.ok(&format!("shuffle {options} -o - --seed 7 {room}")).bytes;
            assert_eq!(Sha256::digest(bytes)[..8], hex(digest), "{options} {room}");
        }
    }
}

#[test]
fn a_sample_is_the_beginning_of_the_shuffle() {
    let folder = samples();
    folder.write("long.psv", data("sample.psv").repeat(50));
    let all = folder.ok("shuffle long.psv -o - --seed 3").bytes;
    for (count, memory) in [(0, "4K"), (1, "1G"), (777, "4K"), (30_000, "1M"), (100_000, "1G")] {
        let ran = folder.ok(&format!("sample long.psv -n {count} -o - --seed 3 --memory {memory}"));
        assert!(ran.bytes == all[..40 * count], "{count}");
    }
    has(&folder.exits(1, "sample sample.psv -n 2001 -o out.psv").messages, "there are only 2000");
    assert!(!folder.path("out.psv").exists());
    has(&folder.ok("sample sample.pack -n 5 -o out.pack --seed 1").messages, "sampled 5 games");
    assert_eq!(lines(&folder, "out.pack").len(), 5);
}

#[test]
fn no_position_is_on_both_sides_of_a_split() {
    let folder = samples();
    let mut test_sets = HashSet::new();
    for (inputs, to) in [("sample.psv sample.hcpe", "hcpe"), ("sample.pack sample.hcpe3", "psv")] {
        folder
            .ok(&format!("split {inputs} -o train.psv --test test.{to} --fraction 0.25 --seed 5"));
        let [train, test] = ["train.psv", &format!("test.{to}")].map(|name| lines(&folder, name));
        assert!(train.len() + test.len() == 4000 && (800..1200).contains(&test.len()));
        let (all, test): (_, Vec<_>) =
            (lines(&folder, "sample.psv sample.psv"), test.iter().map(position).collect());
        let rest: Vec<_> =
            all.iter().map(position).filter(|position| !test.contains(position)).collect();
        assert_eq!(train.iter().map(position).collect::<Vec<_>>(), rest);
        test_sets.insert(test);
    }
    assert_eq!(test_sets.len(), 1);
    has(&folder.exits(2, "split sample.psv -o a.psv --test ./a.psv").messages, "the same file");
    has(
        &folder.exits(2, "split sample.psv -o a.psv --test b.psv --fraction 10").messages,
        "from 0 to 1",
    );
}

#[test]
fn a_split_keeps_games_whole() {
    let folder = samples();
    folder.ok(
        "split sample.hcpe3 sample.hcpe3 -o train.hcpe3 --test test.hcpe3 --fraction 0.3 --seed 1",
    );
    let [all, train, test] =
        ["sample.hcpe3", "train.hcpe3", "test.hcpe3"].map(|name| lines(&folder, name));
    assert!(!test.is_empty() && train.len() + test.len() == 2 * all.len());
    assert!(all.iter().all(|game| train.contains(game) != test.contains(game)));
    folder.ok(
        "split sample.hcpe3 sample.hcpe3 -o train.hcpe3 --test test.hcpe --fraction 0.3 --seed 1",
    );
    assert_eq!(folder.read("test.hcpe"), folder.ok("convert test.hcpe3 - --to hcpe").bytes);
}

#[test]
fn means_follow_dlshogis_formulas() {
    let folder = samples();
    let mut all = lines(&folder, "sample.hcpe");
    all.extend(all.clone().into_iter().step_by(3).map(|mut line| {
        (line["score"], line["result"]) =
            (json!(line["score"].as_i64().unwrap() / 2 - 99), json!("white"));
        line
    }));
    write_lines(&folder, "all.jsonl", &all);
    let (mut order, mut groups) = (Vec::new(), HashMap::<_, Vec<_>>::new());
    for line in &all {
        groups
            .entry(position(line))
            .or_insert_with(|| (order.push(position(line)), Vec::new()).1)
            .push(line);
    }
    folder.ok("dedup --average all.jsonl -o mean.hcpe");
    let means = lines(&folder, "mean.hcpe");
    assert_eq!(means.iter().map(position).collect::<Vec<_>>(), order);
    for line in &means {
        let group = &groups[&position(line)];
        let mean = |of: &dyn Fn(&Value) -> f64| {
            group.iter().map(|line| of(line)).sum::<f64>() / group.len() as f64
        };
        let value =
            mean(&|line| 1.0 / (1.0 + (-0.0013226 * line["score"].as_f64().unwrap()).exp()));
        if value < 1.0 - 1e-9 {
            assert_eq!(line["score"], (-756.0 * (1.0 / value - 1.0).ln()) as i64);
        }
        assert_eq!(result_for_mover(line).total_cmp(&0.5), mean(&result_for_mover).total_cmp(&0.5));
        let share = |mv: &Value| mean(&|line| f64::from(line["move"] == *mv));
        assert!(group.iter().all(|other| share(&other["move"]) <= share(&line["move"])));
    }
    assert_eq!(
        folder.ok("dedup --average all.jsonl -o - --to hcpe --memory 4K --threads 1").bytes,
        folder.read("mean.hcpe")
    );
}

#[test]
fn hcpe3_gets_the_mean_policy_and_an_even_result_is_a_draw() {
    let folder = samples();
    let game = |result, mv, visits: &[(&str, u32)]| {
        let candidates: Vec<_> =
            visits.iter().map(|(mv, visits)| json!({"move": mv, "visits": visits})).collect();
        let plies = json!([{"move": mv, "score": 100, "candidates": candidates}, {"move": "3c3d", "score": 9}]);
        json!({"sfen": START, "result": result, "plies": plies})
    };
    let games = [
        game("black", "7g7f", &[("7g7f", 30), ("2g2f", 10)]),
        game("white", "5g5f", &[("2g2f", 5)]),
    ];
    write_lines(&folder, "games.jsonl", &games);
    has(
        &folder.ok("dedup --average games.jsonl -o mean.hcpe3").messages,
        "2 positions not for training",
    );
    let candidates = json!([{"move": "7g7f", "visits": 24576}, {"move": "2g2f", "visits": 40959}]);
    let [mean] = &lines(&folder, "mean.hcpe3")[..] else { panic!() };
    assert_eq!(mean["result"], "draw");
    assert_eq!(mean["plies"], json!([{"move": "2g2f", "score": 99, "candidates": candidates}]));
}

#[test]
fn the_coefficient_has_the_least_squared_error_and_rescales() {
    let folder = samples();
    let mut all = lines(&folder, "sample.hcpe");
    for (index, line) in all.iter_mut().enumerate() {
        let score = (index % 41) as f64 * 100.0 - 2000.0;
        let wins = (index * 37 % 100) as f64 / 100.0 < 1.0 / (1.0 + (-score / 400.0).exp());
        line["result"] =
            json!(if wins == position(line).contains(" b ") { "black" } else { "white" });
        line["score"] = json!(if index % 50 == 0 { -30_000 } else { score as i64 });
    }
    write_lines(&folder, "all.jsonl", &all);
    let fit = |name: &str| {
        serde_json::from_str::<Value>(folder.ok(&format!("stats {name} --json")).text()).unwrap()["coefficient"].as_f64()
    };
    let error = |a: f64| -> f64 {
        let points =
            all.iter().map(|line| (line["score"].as_f64().unwrap(), result_for_mover(line)));
        points
            .filter(|(score, _)| score.abs() < 30_000.0)
            .map(|(score, result)| (result - 1.0 / (1.0 + (-score / a).exp())).powi(2))
            .sum()
    };
    let a = fit("all.jsonl").unwrap();
    assert!(
        (350.0..450.0).contains(&a) && error(a) < error(a - 0.01) && error(a) < error(a + 0.01)
    );
    folder.ok(&format!("convert all.jsonl scaled.hcpe --rescale {a}"));
    for (old, new) in all.iter().zip(lines(&folder, "scaled.hcpe")) {
        assert_eq!(
            new["score"],
            ((old["score"].as_f64().unwrap() * 756.0864962951762 / a) as i64).max(-32767)
        );
    }
    assert!((fit("scaled.hcpe").unwrap() - 756.0).abs() < 1.0);
    assert_eq!(fit("all.jsonl --clamp-score 0"), None);
}

#[test]
fn positions_go_to_hcp_and_sfen() {
    let folder = samples();
    let blocks: Vec<_> =
        data("sample.hcpe").chunks(38).flat_map(|record| record[..32].to_vec()).collect();
    let sfens: String = lines(&folder, "sample.psv")
        .iter()
        .map(|line| format!("{}\n", line["sfen"].as_str().unwrap()))
        .collect();
    for name in ["sample.psv", "sample.pack"] {
        has(
            &folder.ok(&format!("convert {name} all.hcp")).messages,
            "HCP cannot hold: moves, scores and results",
        );
        assert_eq!(folder.read("all.hcp"), blocks);
        assert_eq!(folder.ok(&format!("convert {name} - --to sfen")).text(), sfens);
    }
    folder.ok("convert all.hcp all.sfen");
    assert_eq!(folder.ok("convert all.sfen - --to hcp").bytes, blocks);
    has(
        &folder.ok("convert all.hcp made.psv").messages,
        "each got no move, the score 0 and a draw",
    );
    has(folder.ok("show all.hcp -n 1").text(), START);
    folder.write("a.db", format!("sfen {START} 1\n7g7f none 1 2 3\n"));
    assert_eq!(folder.ok("convert a.db - --to sfen").text(), format!("{START} 1\n"));
}

#[test]
fn training_games_come_back_from_game_records() {
    let folder = samples();
    let essence = |name: &str| folder.ok(&format!("convert {name} - --to hcpe")).bytes;
    folder.ok("convert sample.pack all.csa");
    assert_eq!(essence("all.csa"), data("sample.hcpe"));
    folder.ok("convert sample.hcpe3 games/ --to kif");
    let files: Vec<_> = (2..=29).map(|number| format!("games/sample-{number}.kif")).collect();
    assert_eq!(essence(&format!("games/sample.kif {}", files.join(" "))), data("sample.hcpe"));
    let usi = folder.ok("convert sample.pack - --to usi");
    assert!(
        usi.text().lines().count() == 29
            && usi.text().starts_with("position startpos moves 4g4f 6a6b")
    );
    has(&folder.exits(2, "convert sample.pack one.kif").messages, "name a folder");
}
