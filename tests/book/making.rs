//! Books made by the command: from games, from several books, and in the linked formats.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::handles::*;
use crate::linked::assert_sbk_vectors;

const START: &str = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b -";

fn samples() -> Folder {
    Folder::with(&[
        "books/rich.sbk",
        "books/quirks.sbk",
        "books/both.bin",
        "books/black.bin",
        "sample.pack",
        "sample.psv",
    ])
}

/// By position and move: the count and the score.
fn moves_of(folder: &Folder, name: &str) -> BTreeMap<(String, String), (u64, i32)> {
    let entries = Book::open(&folder.path(name), 0).unwrap().entries();
    let lines = entries.iter().flat_map(|entry| {
        entry
            .lines()
            .into_iter()
            .map(|line| ((entry.sfen.clone(), usi(line.mv)), (line.count, line.score)))
    });
    lines.collect()
}

#[test]
fn an_sbk_keeps_all_that_it_has_and_says_what_others_lose() {
    let folder = samples();
    assert_eq!(folder.ok("convert rich.sbk copy.sbk").messages, "");
    assert_sbk_vectors(&Book::open(&folder.path("copy.sbk"), 0).unwrap(), "rich.sbk");
    has(
        folder.ok("show copy.sbk -n 200").text(),
        "analysis score -35 depth 20 nodes 5000000000 △３四歩(33) ▲２六歩(27) Engine",
    );
    // Each word, as a field.
    let bytes = folder.read("copy.sbk");
    for word in rows("books/sbk.tsv")
        .iter()
        .filter(|row| row.get::<String>("file") == "rich.sbk")
        .flat_map(|row| row.list("words"))
    {
        let number = u32::from_str_radix(word, 16).unwrap() as i32 as u64;
        let groups = (0..10)
            .take_while(|at| number >> (7 * at) != 0)
            .map(|at| (number >> (7 * at)) as u8 & 0x7f | u8::from(number >> (7 * at) > 0x7f) << 7);
        let field: Vec<_> = [8].into_iter().chain(groups).collect();
        assert!(bytes.windows(field.len()).any(|window| window == field), "{word}");
    }
    has(&folder.ok("convert rich.sbk a.db").messages, "marks, game counts and analyses");
    folder.ok("convert a.db back.sbk --memory 4K");
    assert_eq!(moves_of(&folder, "back.sbk"), moves_of(&folder, "rich.sbk"));
    for line in ["convert quirks.sbk a.db", "check quirks.sbk", "stats quirks.sbk"] {
        has(&folder.ok(line).messages, "1 state that cannot be reached");
    }
}

#[test]
fn a_cycle_that_nothing_leads_into_gets_a_root() {
    let (folder, mut text) = (samples(), String::new());
    let board = Board::from("4k4/9/9/9/9/9/9/9/4K4 b - 1");
    for name in ["5i5h", "5a5b", "5h5i", "5b5a"] {
        text += &format!("sfen {}\n{name} none 0 0 7\n", board.sfen());
        board.push(mv(name));
    }
    folder.write("cycle.db", text);
    folder.ok("convert cycle.db cycle.sbk");
    assert_eq!(moves_of(&folder, "cycle.sbk").len(), 4);
    assert_eq!(folder.read("cycle.sbk").iter().filter(|&&byte| byte == b'/').count(), 8);
}

#[test]
fn a_bin_file_is_told_by_its_content() {
    let folder = samples();
    folder.write("teacher.bin", &data("sample.psv")[..160]);
    has(
        folder.ok("check teacher.bin black.bin").text(),
        "teacher.bin: ok, 4 good positions\nblack.bin: ok, ",
    );
    has(&folder.exits(2, "convert black.bin a.hcpe").messages, "apery does not convert");
    folder.write("book.dat", data("books/rich.sbk"));
    has(folder.ok("check book.dat").text(), "SBK");

    has(&folder.ok("convert both.bin a.db").messages, "that cannot be reached");
    folder.ok("convert a.db reached.bin");
    assert_eq!(moves_of(&folder, "reached.bin"), moves_of(&folder, "both.bin"));
    has(&folder.ok("convert both.bin copy.bin").messages, "copied as they are");
    let rows = |name| {
        folder.read(name).chunks(16).map(<[u8]>::to_vec).collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(rows("copy.bin"), rows("both.bin"));
    folder.ok(r#"convert both.bin a.db --root "lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1""#);
    assert!(moves_of(&folder, "a.db").len() > moves_of(&folder, "both.bin").len());
}

#[test]
fn a_book_from_games_has_their_counts_and_mean_scores() {
    let folder = samples();
    let positions = folder.ok("convert sample.psv - --to jsonl");
    for (options, max_ply, least, winners) in [
        ("", 999, 1, false),
        ("--max-ply 20 --min-count 2", 20, 2, false),
        ("--winner-only", 999, 1, true),
    ] {
        let mut scores = BTreeMap::<_, Vec<f64>>::new();
        for line in
            positions.text().lines().map(|line| serde_json::from_str::<Value>(line).unwrap())
        {
            let (sfen, ply) = line["sfen"].as_str().unwrap().rsplit_once(' ').unwrap();
            let has_won = line["result"] == if sfen.contains(" b ") { "black" } else { "white" };
            if ply.parse::<u32>().unwrap() <= max_ply && (has_won || !winners) {
                scores
                    .entry((sfen.into(), line["move"].as_str().unwrap().into()))
                    .or_default()
                    .push(line["score"].as_f64().unwrap());
            }
        }
        scores.retain(|_, all| all.len() >= least);
        let mean = |all: Vec<f64>| {
            (all.len() as u64, (all.iter().sum::<f64>() / all.len() as f64).round() as i32)
        };
        let expected: BTreeMap<_, _> =
            scores.into_iter().map(|(key, all)| (key, mean(all))).collect();
        for (input, room) in [("sample.pack", "--memory 16K"), ("sample.psv", "--threads 1")] {
            folder.ok(&format!("convert {input} out.db {options} {room}"));
            assert!(
                !expected.is_empty() && moves_of(&folder, "out.db") == expected,
                "{input} {options}"
            );
        }
        folder.ok(&format!("convert sample.pack out.sbk {options} --memory 16K"));
        assert!(moves_of(&folder, "out.sbk").into_keys().eq(expected.into_keys()));
    }
}

#[test]
fn game_records_are_chosen_for_a_book_and_books_merge() {
    let folder = samples();
    folder.write(
        "games/a.csa",
        "+7776FU\n'** 30\n-3334FU\n%TORYO\n/\n+2726FU\n%TORYO\n/\n+7776FU\n-8384FU\n%CHUDAN\n",
    );
    has(&folder.ok("convert games a.db --min-length 2").messages, "1 game too short");
    assert_eq!(folder.ok("book a.db --sfen startpos").text(), "7g7f score 30 count 2\n");
    folder.ok("convert games b.sbk");
    has(folder.ok("show b.sbk -n 1").text(), "games 3 black 1 white 1");
    folder.ok("convert games c.bin --to apery");
    for name in ["a.db", "b.sbk", "c.bin"] {
        folder.write(&format!("books/{name}"), folder.read(name));
    }
    folder.ok("convert books all.db");
    let all = moves_of(&folder, "all.db");
    assert_eq!(["7g7f", "2g2f"].map(|name| all[&(START.into(), name.into())]), [(6, 30), (2, 0)]);
    let stats: Value = serde_json::from_str(folder.ok("stats all.db --json").text()).unwrap();
    assert_eq!(
        ["positions", "moves", "counts"].map(|key| stats[key].as_u64().unwrap()),
        [2, 4, 14]
    );
    has(&folder.exits(2, "convert a.db d.db --winner-only").messages, "has no effect");
}
