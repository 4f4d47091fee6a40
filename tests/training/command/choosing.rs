//! The filters on games, with what each says it left out.

use serde_json::{Value, json};

use super::{lines, samples, write_lines};
use crate::common::*;

/// A floodgate game of so many of five moves, with Black's scores where they are given.
fn game(ratings: [u32; 2], scores: &[Option<i32>], ending: &str) -> String {
    let mut text = String::from("N+A\nN-B\n");
    for (side, rating) in
        ["black", "white"].into_iter().zip(ratings).filter(|&(_, rating)| rating > 0)
    {
        text += &format!("'{side}_rate:name+hash:{rating}.0\n");
    }
    text += "PI\n+\n";
    for (mv, score) in ["+7776FU", "-3334FU", "+2726FU", "-8384FU", "+2625FU"].iter().zip(scores) {
        text += &format!("{mv}\n{}", score.map_or(String::new(), |score| format!("'** {score}\n")));
    }
    format!("{text}%{ending}\n")
}

fn floodgate() -> Folder {
    let folder = samples();
    let games = [
        game([4000, 3000], &[Some(1), Some(1), Some(1)], "TORYO"),
        game([3000, 4000], &[Some(2), None, Some(2)], "TORYO"),
        game([3900, 3900], &[Some(3), Some(100_000), Some(3), Some(3)], "KACHI"),
        game([0, 4200], &[Some(4), Some(4)], "JISHOGI"),
        game([3600, 3500], &[Some(5), Some(40_000), Some(-100_001), Some(5), Some(5)], "TIME_UP"),
    ];
    games.iter().enumerate().for_each(|(at, game)| folder.write(&format!("games/{at}.csa"), game));
    folder
}

fn scores(game: &Value) -> Vec<i64> {
    game["plies"].as_array().unwrap().iter().map(|ply| ply["score"].as_i64().unwrap_or(0)).collect()
}

#[test]
fn each_filter_keeps_its_games_and_counts_the_rest() {
    let folder = floodgate();
    for (options, kept, note) in [
        ("--min-rating 3500", &[3, 5][..], "3 games below the rating"),
        ("--min-loser-rating 3800", &[2, 3], "3 games below the rating"),
        ("--min-length 3 --max-length 4", &[1, 2, 3], "2 games too short or too long"),
        ("--endings TORYO,declaration", &[1, 2, 3], "2 games with another ending"),
        ("--endings jishogi --endings time", &[4, 5], "3 games with another ending"),
        ("--both-scored", &[1, 3, 4, 5], "1 game in which a player has no score"),
        ("--unique-games", &[1, 3, 4, 5], "1 game seen before"),
        ("--unique-games --min-loser-rating 3800", &[2, 3], "3 games below"),
        ("--skip-draws", &[1, 2, 3, 5], "1 game drawn"),
    ] {
        let firsts = |arguments: &str| {
            lines(&folder, arguments).iter().map(|game| scores(game)[0]).collect::<Vec<_>>()
        };
        assert_eq!(firsts(&format!("games {options}")), kept, "{options}");
        has(&folder.ok(&format!("convert games chosen.csa {options}")).messages, note);
        assert_eq!(firsts("chosen.csa"), kept);
        has(&folder.ok(&format!("shuffle games -o out.psv {options}")).messages, note);
    }
    has(
        &folder.exits(2, "convert sample.pack a.psv --min-rating 1").messages,
        "PACK has no ratings",
    );
    has(&folder.exits(2, "stats sample.psv --unique-games").messages, "for games, not PSV");
    let refusal = folder.exits(2, "convert sample.pack a.psv --skip-unscored");
    has(&refusal.messages, "PACK cannot mark a move as unscored");
}

#[test]
fn a_game_stops_with_its_first_mate_score() {
    let folder = floodgate();
    let lengths = |options: &str| {
        lines(&folder, &format!("games {options}"))
            .iter()
            .map(|game| scores(game).len())
            .collect::<Vec<_>>()
    };
    // A game that ends by declaration stays whole, where the format says how it ended.
    assert_eq!(lengths("--stop-at-mate"), [3, 3, 4, 2, 3]);
    assert_eq!(lengths("--stop-at-mate=40000"), [3, 3, 4, 2, 2]);
    let ran =
        folder.ok("convert games out.hcpe --stop-at-mate --skip-unscored-plies --clamp-score 3000");
    for note in [
        "4 positions after a mate score",
        "1 position with no evaluation: left out",
        "3 scores beyond the limit",
    ] {
        has(&ran.messages, note);
    }
    let kept: Vec<_> =
        lines(&folder, "out.hcpe").iter().map(|line| line["score"].as_i64().unwrap()).collect();
    assert_eq!(kept, [1, -1, 1, 2, 2, 3, -3000, 4, -4, 5, -3000, -3000]);
}

#[test]
fn training_games_and_records_are_filtered_too() {
    let folder = samples();
    let games = lines(&folder, "sample.pack");
    for threads in [1, 4] {
        assert_eq!(
            lines(&folder, &format!("sample.pack sample.pack --unique-games --threads {threads}")),
            games
        );
    }
    let decided = |all: Vec<Value>| {
        all.into_iter().filter(|line| line["result"] != "draw").collect::<Vec<_>>()
    };
    for name in ["sample.pack", "sample.psv"] {
        let (all, kept) = (lines(&folder, name), lines(&folder, &format!("{name} --skip-draws")));
        assert!(kept.len() < all.len() && kept == decided(all));
    }
    for (old, new) in games.iter().zip(lines(&folder, "sample.pack --clamp-score 50")) {
        assert_eq!(
            scores(&new),
            scores(old).iter().map(|&score| score.clamp(-50, 50)).collect::<Vec<_>>()
        );
    }
}

#[test]
fn balanced_openings_are_level_and_distinct() {
    let folder = samples();
    let long = lines(&folder, "sample.pack").into_iter().filter(|game| {
        scores(game).len() > 37
            && game["sfen"]
                .as_str()
                .unwrap()
                .starts_with("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b")
    });
    let mut games: Vec<_> = long.take(5).collect();
    for (game, (at, score)) in
        games.iter_mut().zip([(23, -170), (24, 101), (36, -101), (35, 171), (37, 900)])
    {
        game["plies"].as_array_mut().unwrap().iter_mut().for_each(|ply| ply["score"] = json!(100));
        game["plies"][at]["score"] = json!(score);
    }
    games.push(games[0].clone());
    write_lines(&folder, "games.jsonl", &games);
    let ran = folder.ok("convert games.jsonl - --to sfen --balanced");
    let opening = |game: &Value| {
        let moves =
            game["plies"].as_array().unwrap()[..36].iter().map(|ply| ply["move"].as_str().unwrap());
        format!("startpos moves {}\n", moves.collect::<Vec<_>>().join(" "))
    };
    assert_eq!(ran.text(), opening(&games[0]) + &opening(&games[4]));
    has(&ran.messages, "3 games not balanced");
    has(&ran.messages, "1 game seen before");
}

#[test]
fn aobazeros_comments_give_scores_and_visits() {
    let folder = Folder::with(&["aobazero.csa"]);
    let (games, rows) = (lines(&folder, "aobazero.csa"), rows("aobazero.tsv"));
    for (number, game) in games.iter().enumerate() {
        let rows: Vec<_> = rows.iter().filter(|row| row.get::<usize>("game") == number).collect();
        let sampled = rows[..30]
            .iter()
            .rposition(|row| row.list("candidates")[0] != row.get::<String>("move"));
        assert_eq!(
            scores(game),
            rows.iter()
                .map(|row| row.get::<String>("score").parse().unwrap_or(0))
                .collect::<Vec<_>>()
        );
        for (at, (row, ply)) in rows.iter().zip(game["plies"].as_array().unwrap()).enumerate() {
            let pairs = row.list("candidates").into_iter().zip(row.list("visits"));
            let candidates = pairs
                .map(|(mv, visits)| json!({"move": mv, "visits": visits.parse::<u32>().unwrap()}));
            assert_eq!(
                ply["candidates"],
                if Some(at) > sampled { candidates.collect() } else { Value::Null }
            );
        }
    }
    assert_eq!(games.len(), 3);

    let text = String::from_utf8(data("aobazero.csa")).unwrap();
    folder.write("limit.csa", text.replace("%TORYO", "%CHUDAN"));
    assert!(lines(&folder, "limit.csa").iter().map(|game| &game["result"]).eq([&json!("draw"); 3]));
    folder.write("bad.csa", text.replacen("2818HI,119", "2818HI,x", 1));
    has(
        &folder.exits(1, "convert bad.csa out.hcpe3").messages,
        "bad.csa: ply 1: AobaZero's visits 'x'",
    );
}
