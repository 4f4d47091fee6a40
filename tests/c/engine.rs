//! The example USI engine.

use std::process::Command;

use rsshogi_core::support::cpu::Tier;

use crate::toolchain::*;

#[test]
fn it_answers_a_gui_alike_on_every_tier() {
    let engine = build("examples-c/usi_engine.cpp", Linking::Shared);
    let talk = |tier: &str, script: &str| {
        let output = run(Command::new(&engine).env("RSSHOGI_CPU", tier), script);
        assert!(output.status.success());
        // Elapsed times are the one thing that may differ.
        let text = String::from_utf8(output.stdout).unwrap();
        let untimed = |line: &str| match line.split_once(" time ") {
            Some((before, after)) => {
                format!("{before}{}", after.trim_start_matches(char::is_numeric))
            }
            None => line.to_owned(),
        };
        text.lines().map(untimed).collect::<Vec<_>>()
    };

    let matsuri = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1";
    let script = format!("usi\r\nisready\nusinewgame\nposition sfen {matsuri}\ngo depth 4\n");
    let first = talk("portable", &script);
    assert_eq!(first[3..5], ["usiok", "readyok"]);
    assert!(
        first[8].starts_with("info depth 4 score") && first[8].contains(" nodes "),
        "{first:?}"
    );
    for tier in Tier::available() {
        assert_eq!(talk(tier.name().to_str().unwrap(), &script), first);
    }

    for (position, go, answer) in [
        ("4k4/9/4P4/9/9/9/9/9/4K4 b G 1", "go byoyomi 1000", "bestmove G*5b"),
        ("4k4/9/4P4/9/9/9/9/9/4K4 b G 1", "go mate 1000", "checkmate G*5b"),
        ("4k4/9/4P4/9/9/9/9/9/4K4 b P 1", "go mate infinite", "checkmate nomate"),
        (
            "4k4/9/9/9/9/9/9/9/9 b B4G2S9P2rb2s4n4l9p 1",
            "go mate infinite\nstop",
            "checkmate timeout",
        ),
        ("4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1", "go btime 0 wtime 0", "bestmove resign"),
        ("RRBBKGGGG/SS7/9/9/9/9/9/9/8k b 2P 1", "go depth 1", "bestmove win"),
        (matsuri, "go infinite searchmoves 1d1e\nstop", "bestmove 1d1e"),
        (matsuri, "go depth x", "info string depth: expected a 64-bit integer, not 'x'"),
    ] {
        assert_eq!(talk("", &format!("position sfen {position}\n{go}\n")).last().unwrap(), answer);
    }
}
