//! Fields that only some formats and tools have, and input of which nothing can be used.

use crate::common::*;

#[test]
fn a_json_position_keeps_its_flags_and_its_move_number() {
    let name = "flags-and-move-number.jsonl";
    let folder = Folder::with(&[&format!("faults/{name}")]);
    assert_eq!(folder.ok(&format!("convert {name} - --to jsonl")).bytes, folder.read(name));
    let ran = folder.ok(&format!("convert {name} - --to psv --min-ply 41"));
    assert_eq!(ran.bytes[36], 41);
    has(&ran.messages, "PSV cannot hold: the flags");
    let ran = folder.ok(&format!("convert {name} - --to hcpe"));
    assert_eq!(ran.bytes[36], 5);
    has(&ran.messages, "HCPE cannot hold: move numbers");
    has(folder.ok(&format!("stats {name}")).text(), "ply: from 41 to 41");
}

#[test]
fn spare_bytes_survive_or_are_reported() {
    let folder = Folder::with(&["faults/end-flags.hcpe3", "faults/game-info.hcpe3"]);
    let mut record = data("sample.psv")[..40].to_vec();
    record[39] = 1;
    folder.write("flagged.psv", &record);
    for (name, between) in
        [("end-flags.hcpe3", "hcpe"), ("game-info.hcpe3", "jsonl"), ("flagged.psv", "jsonl")]
    {
        folder.ok(&format!("convert {name} between.{between}"));
        folder.ok(&format!("convert between.{between} back-{name}"));
        assert_eq!(folder.read(&format!("back-{name}")), folder.read(name));
    }
    has(&folder.ok("convert flagged.psv a.hcpe").messages, "PSV's padding byte");
}

#[test]
fn a_score_in_the_move_field_is_taken_when_asked() {
    let (folder, bytes) = (Folder::with(&[]), data("faults/score-in-move-field.psv"));
    folder.write("a.psv", &bytes);
    for line in ["shuffle a.psv -o -", "dedup a.psv -o -", "convert a.psv - --to psv"] {
        folder.exits(1, line);
        assert_eq!(folder.ok(&format!("{line} --ignore-move-field")).bytes, bytes);
    }
    for (line, part) in
        [("stats", "ply: from 1"), ("check", "ok, 1 good"), ("show", "move field -200")]
    {
        folder.exits(1, &format!("{line} a.psv"));
        has(folder.ok(&format!("{line} a.psv --ignore-move-field")).text(), part);
    }
    folder.exits(2, "convert a.psv a.jsonl --ignore-move-field");
    folder.exits(2, "convert a.psv b.psv --ignore-move-field --skip-captures");
}

#[test]
fn skipping_everything_is_a_failure() {
    let folder = Folder::with(&[]);
    for name in ["a.psv", "a.hcpe", "a.pack", "a.jsonl", "a.feen"] {
        folder.write(name, [b'x'; 760]);
    }
    folder.write("a.db", "sfen x\n");
    let before = folder.file_count();
    for line in [
        "convert a.hcpe b.psv",
        "convert a.pack - --to sbinpack",
        "convert a.jsonl b.hcpe3",
        "shuffle a.psv a.hcpe -o b.psv",
        "dedup a.psv -o b.psv",
        "stats a.psv",
        "convert a.feen b.sfen",
        "convert a.db b.ybb",
    ] {
        let ran = folder.exits(1, &format!("{line} --skip-bad"));
        has(&ran.messages, "nothing in the input is good");
        assert_eq!((ran.bytes.len(), folder.file_count()), (0, before));
    }
    folder.write("empty.psv", "");
    folder.ok("convert empty.psv b.hcpe --skip-bad");
}

#[test]
fn a_compressed_file_is_named_as_such() {
    let folder = Folder::with(&[]);
    folder.write("a.dat", GZIP);
    for (from, to) in
        [("hcpe", "psv"), ("hcpe3", "psv"), ("jsonl", "psv"), ("db", "ybb"), ("feen", "sfen")]
    {
        has(
            &folder.exits(1, &format!("convert a.dat b.{to} --from {from} --skip-bad")).messages,
            "gzip",
        );
        assert_eq!(folder.file_count(), 1);
    }
}

#[test]
fn the_help_shows_a_score_filter_with_both_ends() {
    has(Folder::with(&[]).ok("convert --help").text(), "--min-score -3000 --max-score 3000");
}
