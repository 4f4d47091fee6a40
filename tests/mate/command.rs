//! `rsshogi mate`

use serde_json::{Value, json};

use crate::common::*;
use crate::handle::HARD;

const ONE: &str = "4k4/9/4P4/9/9/9/9/9/9 b G 1";
const NONE: &str = "4k4/9/4P4/9/9/9/9/9/9 b P 1";
/// The rook mates from afar, since every drop is taken at once.
const AFAR: &str = "8k/7pp/6N2/9/9/9/9/9/4R4 b - 1";

fn solve(problem: &str, flags: &str) -> String {
    let output = Folder::with(&[])
        .command(&format!("mate {flags}"))
        .args(["--sfen", problem])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn each_problem_gets_a_line_in_order() {
    let folder = Folder::with(&[]);
    folder.write("a.sfen", format!("\u{feff}{ONE}\r\n\r\nsfen {NONE}\r\n{HARD}\r\n"));
    let lines = "mate 1 G*5b\nnomate\nunknown\n";
    assert_eq!(folder.ok("mate a.sfen --nodes 2000 --memory 1M").text(), lines);
    assert_eq!(
        folder.ok("mate a.sfen a.sfen --time 60 --nodes 12000 --threads 2").text(),
        lines.repeat(2)
    );

    folder.write("a.sfen", format!("{ONE}\n9/9 b -\n{NONE}\n"));
    let ran = folder.exits(1, "mate a.sfen");
    assert_eq!(ran.text(), "mate 1 G*5b\nerror\nnomate\n");
    has(&ran.messages, "a.sfen:2: ");
}

#[test]
fn a_record_is_solved_at_its_diagram_and_a_game_at_its_end() {
    let folder = Folder::with(&[]);
    folder.write("solved.usi", format!("sfen {ONE} moves G*5b"));
    std::fs::create_dir(folder.path("all")).unwrap();
    folder.ok("convert solved.usi all/1.kif");
    folder.write("all/2.csa", "PI\n+\n+7776FU\n-3334FU\n");
    assert_eq!(folder.ok("mate all").text(), "mate 1 G*5b\nnomate\n");
    assert_eq!(folder.ok("mate all/1.kif --at end --defender-to-move").text(), "mate 0\n");
    assert_eq!(folder.ok("mate solved.usi --at start --japanese").text(), "mate 1 ▲５二金\n");
}

#[test]
fn requests_reach_the_solver() {
    let flags = "--shortest --unused-to-defender --composers-line --alternatives";
    assert!(solve(AFAR, flags).starts_with("mate 1 5i5a+; ply 1 5i5a mate"));
    let found: Value =
        serde_json::from_str(&solve(AFAR, &format!("{flags} --json --japanese"))).unwrap();
    assert_eq!((&found["verdict"], &found["is_shortest"]), (&json!("mate"), &json!(true)));
    assert_eq!(found["composers_line"], json!(["▲５一飛成"]));
    assert_eq!(
        found["alternatives"][0],
        json!({"ply": 1, "move": "▲５一飛不成", "verdict": "mate"})
    );
    assert!(found["line"][2].as_str().unwrap().starts_with("▲同"), "{found}");

    assert!(
        solve(&format!("{ONE} moves G*4b"), "--defender-to-move --history")
            .starts_with("nomate 5a")
    );
    assert_eq!(solve("9/9/4k4/9/4P4/9/9/9/9 b 4G 1", "--move-limit 4"), "nomate\n");
}

#[test]
fn a_shortest_line_that_was_not_proved_is_said_to_be_so() {
    let folder = Folder::with(&[]);
    folder.write("a.sfen", "9/9/4k4/9/4P4/9/9/9/9 b 4G 1");
    let nodes =
        &serde_json::from_str::<Value>(folder.ok("mate a.sfen --json").text()).unwrap()["nodes"];
    let ran = folder.ok(&format!("mate a.sfen --shortest --nodes {}", nodes.as_u64().unwrap() + 1));
    assert!(ran.text().starts_with("mate "));
    has(&ran.messages, "a.sfen: a limit was reached before the line was proved the shortest");
}

#[test]
fn wrong_usage_is_named() {
    let folder = Folder::with(&[]);
    for (line, part) in [
        ("mate", "FILE"),
        ("mate a.sfen --time 0", "above 0"),
        ("mate a.sfen --memory 8K", "64K"),
        ("mate a.sfen --threads 300", "256"),
    ] {
        has(&folder.exits(2, line).messages, part);
    }
    has(&folder.exits(1, "mate a.sfen").messages, "a.sfen");
    has(&folder.exits(1, "mate --sfen 9/9").messages, "--sfen");
}
