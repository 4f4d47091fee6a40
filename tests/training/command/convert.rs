use rsshogi::ffi::training::reader::RSSHOGI_DATASET_DLSHOGI_FILTER;

use super::*;
use crate::common::*;
use crate::files::*;

#[test]
fn every_path_between_formats_gives_the_same_records() {
    let folder = samples();
    for from in ["psv", "hcpe", "hcpe3", "pack"] {
        for via in ["psv", "hcpe", "hcpe3", "pack", "sbinpack", "jsonl"] {
            folder.ok(&format!("convert sample.{from} via.{via} --check-rules"));
            let ran = folder.ok(&format!("convert - - --from {via} --to HCPE < via.{via}"));
            // The end flags come only from or through HCPE3, and only by a way that holds them.
            let flagged =
                matches!((from, via), ("hcpe3", "hcpe" | "hcpe3" | "jsonl") | ("pack", "hcpe3"));
            let expected = sample_hcpe_from(if flagged { "hcpe3" } else { "" });
            assert!(records::<Hcpe>(&ran.bytes) == expected, "{from} via {via}");
        }
    }
}

#[test]
fn json_lines_and_back_loses_nothing() {
    let folder = samples();
    let mut flagged = data("sample.hcpe");
    flagged[36] |= 0x08;
    folder.write("flagged.hcpe", flagged);
    folder.ok("convert sample.hcpe unnumbered.psv");
    for name in ["edge.sbinpack", "results.sbinpack", "enums.sazpack"] {
        folder.write(name, data(&format!("packs/{name}")));
    }
    let names = "sample.psv unnumbered.psv flagged.hcpe sample.hcpe3 sample.pack games.sbinpack \
                 edge.sbinpack results.sbinpack games.sazpack enums.sazpack";
    for name in names.split(' ') {
        assert_eq!(folder.ok(&format!("convert {name} lines.jsonl")).messages, "");
        let format = name.split_once('.').unwrap().1;
        assert!(
            folder.ok(&format!("convert lines.jsonl - --to {format}")).bytes == folder.read(name),
            "{name}"
        );
    }
}

#[test]
fn json_lines_may_be_saved_by_any_editor() {
    let folder = samples();
    let clean = folder.ok("convert sample.psv - --to jsonl").text().to_owned();
    has(&clean, &format!(r#"{{"sfen":"{START}","move":"4g4f","score":54,"result":"black"}}"#));
    for text in [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \n\n").replace("black", "Black"),
        clean.trim_end().to_owned(),
    ] {
        folder.write("saved.JSONL", text);
        assert!(folder.ok("convert saved.JSONL - --to psv").bytes == data("sample.psv"));
    }
    folder.write("typo.jsonl", format!("\r\n{}", clean.replace("score", "scor")));
    has(
        &folder.exits(1, "convert typo.jsonl out.psv").messages,
        "line 2 (byte 2): unknown field `scor`",
    );
    let wide =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    folder.write("wide.jsonl", wide);
    has(&folder.exits(1, "convert wide.jsonl out.psv").messages, "not UTF-8");
}

#[test]
fn it_says_what_the_target_cannot_hold() {
    let folder = samples();
    let notes = |line| folder.ok(line).messages;
    assert_eq!(notes("convert sample.psv out.hcpe"), "note: HCPE cannot hold: move numbers\n");
    has(&notes("convert sample.hcpe unnumbered.psv"), "lacks move numbers");
    assert_eq!(notes("convert unnumbered.psv out.psv"), "");
    has(&notes("convert sample.hcpe3 out.pack"), "candidates and their visits");
    has(&notes("convert games.sbinpack out.pack"), "metadata");
    has(&notes("convert games.sazpack out.psv"), "scores were computed from the root WDL");
    assert_eq!(notes("convert games.sazpack out.sazpack"), "");
    assert!(folder.read("out.sazpack") == folder.read("games.sazpack"));
    has(&folder.exits(2, "convert sample.pack out.sazpack").messages, "needs priors and WDL");
}

#[test]
fn filters_keep_the_right_positions() {
    let folder = samples();
    type Keep = fn(&Psv, &Board) -> bool;
    let filters: [(&str, Keep); 4] = [
        ("--min-score -54 --max-score 54", |record, _| record.score.abs() <= 54),
        ("--min-ply 16 --max-ply 100", |record, _| (16..=100).contains(&record.game_ply)),
        ("--skip-in-check", |_, board| !board.in_check()),
        ("--skip-captures", |record, board| {
            board.state().squares[usize::from(record.best & 127)] == 0
        }),
    ];
    for (options, keep) in filters {
        let mut kept = sample_psv();
        let mut table = rows("sample.tsv").into_iter();
        kept.retain(|record| keep(record, &Board::from(&table.next().unwrap()["sfen"])));
        assert!((1..2000).contains(&kept.len()));
        for input in ["sample.psv", "sample.pack"] {
            let ran = folder.ok(&format!("convert {input} - --to psv {options}"));
            assert!(ran.bytes == bytes_of(&kept), "{input} {options}");
            has(&ran.messages, &format!("kept {} of 2000 positions", kept.len()));
        }
    }
    folder.exits(2, "convert sample.hcpe out.psv --min-ply 16");
    folder.exits(2, "convert sample.pack out.pack --skip-captures");
}

#[test]
fn a_filtered_hcpe3_keeps_its_games_whole() {
    let folder = samples();
    folder.ok("convert sample.hcpe3 quiet.hcpe3 --skip-captures");
    let all = folder.ok("convert quiet.hcpe3 - --to hcpe").bytes;
    assert!(records::<Hcpe>(&all) == sample_hcpe_from("sample.hcpe3"));
    let expected =
        folder.ok("convert sample.hcpe3 - --to hcpe --skip-captures --dlshogi-filter").bytes;
    let reader = Reader::over(&folder.read("quiet.hcpe3"), HCPE3, RSSHOGI_DATASET_DLSHOGI_FILTER);
    assert!(drain(|| reader.hcpe(500)) == records::<Hcpe>(&expected));
}

#[test]
fn shards_join_to_the_whole() {
    let folder = samples();
    let shard =
        |index| folder.ok(&format!("convert sample.psv - --to hcpe --shard {index}/7")).bytes;
    let shards: Vec<_> = (1..=7).map(shard).collect();
    assert!(shards.iter().all(|shard| (285..=286).contains(&(shard.len() / 38))));
    assert!(shards.concat() == data("sample.hcpe"));

    let mut records = sample_psv();
    records[1500].mover_result = 9;
    folder.write("bad.psv", bytes_of(&records));
    folder.ok("convert bad.psv out.psv --shard 1/2");
    has(
        &folder.exits(1, "convert bad.psv out.psv --shard 2/2").messages,
        "record 1501 (byte 60000)",
    );
    for wrong in ["sample.psv --shard 0/2", "sample.psv --shard 3/2", "sample.pack --shard 1/2"] {
        folder.exits(2, &format!("convert {wrong} out.psv"));
    }
}

#[test]
fn any_number_of_threads_gives_the_same_output() {
    let folder = samples();
    let mut bytes = data("sample.psv").repeat(30);
    (0..30).for_each(|index| bytes[40 * 1999 * index + 38] = 9);
    folder.write("long.psv", bytes);
    folder.write("long.pack", data("sample.pack").repeat(12));
    for job in ["long.psv - --to hcpe --skip-bad", "long.pack - --to sbinpack"] {
        let [one, five] =
            [1, 5].map(|threads| folder.ok(&format!("convert {job} --threads {threads}")));
        assert!(one.bytes == five.bytes && !one.bytes.is_empty());
        assert_eq!(one.messages, five.messages);
    }
}
