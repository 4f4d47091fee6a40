//! Files as they come: many, in folders, compressed and archived.

use super::{lines, samples};
use crate::common::*;

/// Made by the programs of their names, from three of our records.
const PACKED: [&str; 7] = [
    "games.tar",
    "games.tar.gz",
    "games.tzst",
    "games.zip",
    "games.7z",
    "joined.csa.xz",
    "joined.csa.zst",
];

fn packed() -> Folder {
    let names = PACKED.map(|name| format!("packed/{name}"));
    let folder = Folder::with(&names.each_ref().map(String::as_str));
    for name in ["ends-with-illegal-move.kifu", "two-games-v3.csa", "pi-handicap-corner.csa"] {
        folder.write(&format!("loose/{name}"), data(&format!("records/{name}")));
    }
    folder
}

#[test]
fn many_inputs_and_folders_are_read_in_the_order_of_their_names() {
    let (folder, psv) = (samples(), data("sample.psv"));
    folder.write("data/b/1.BIN", &psv[4000..8000]);
    folder.write("data/a.psv", &psv[..4000]);
    folder.write("data/.hidden.psv", "x");
    folder.write("data/about.json", "{}");
    folder.write("rest.psv", &psv[8000..]);
    folder.ok("convert rest.psv data/c.hcpe.gz");
    folder.ok("convert data all.hcpe");
    assert_eq!(folder.read("all.hcpe"), data("sample.hcpe"));
    folder.ok("convert data/a.psv data/b rest.psv all.psv");
    assert_eq!(folder.read("all.psv"), psv);
    has(folder.ok("stats data sample.pack --json").text(), r#""positions":4000"#);

    // As a wildcard would give them.
    has(&folder.exits(2, "convert data/a.psv rest.psv all.psv").messages, "pass -o");
    assert_eq!(folder.read("all.psv"), psv);
    folder.ok("convert data/a.psv rest.psv -o all.psv");
    has(&folder.exits(2, "shuffle data -o data/a.psv").messages, "also an input");
}

#[test]
fn convert_reads_only_the_records_of_a_folder_that_has_some() {
    let folder = packed();
    std::fs::remove_file(folder.path("loose/two-games-v3.csa")).unwrap();
    folder.ok("convert loose loose/first.psv");
    has(&folder.ok("convert loose second.psv").messages, "and not 1 file of training data");
    assert_eq!(folder.read("second.psv"), folder.read("loose/first.psv"));
    folder.ok("shuffle loose -o both.psv");
    let [both, one] = ["both.psv", "second.psv"].map(|name| folder.read(name).len());
    assert!(one > 0 && both == 2 * one);
}

#[test]
fn every_family_is_read_and_written_compressed() {
    let folder = packed();
    folder.write("a.sazpack", data("packs/games.sazpack"));
    folder.write("a.psv", data("sample.psv"));
    folder.write(
        "a.db",
        "sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1\n7g7f none 1 2 3\n",
    );
    folder.write("a.feen", "k^2/1+P1 p/ S/s\n");
    folder.write("a.csa", data("records/two-games-v3.csa"));
    for (suffix, magic) in [("zst", 0x28), ("GZ", 0x1f), ("xz", 0xfd)] {
        for format in ["psv", "sazpack", "csa", "db", "feen"] {
            folder.ok(&format!("convert a.{format} plain.{format}"));
            folder.ok(&format!("convert a.{format} b.{format}.{suffix}"));
            assert_eq!(folder.read(&format!("b.{format}.{suffix}"))[0], magic);
            folder.ok(&format!("check b.{format}.{suffix}"));
            folder.ok(&format!("convert b.{format}.{suffix} c.{format}"));
            assert_eq!(
                folder.read(&format!("c.{format}")),
                folder.read(&format!("plain.{format}"))
            );
        }
    }
}

#[test]
fn damage_to_a_compressed_file_is_bad_data() {
    let folder = samples();
    for suffix in ["zst", "gz", "xz"] {
        folder.ok(&format!("convert sample.psv a.psv.{suffix}"));
        let (bytes, name) = (folder.read(&format!("a.psv.{suffix}")), format!("b.psv.{suffix}"));
        folder.write(&name, bytes.repeat(2));
        assert_eq!(
            folder.ok(&format!("convert {name} - --to psv")).bytes,
            data("sample.psv").repeat(2)
        );
        folder.write(&name, [&bytes[..], &bytes[..bytes.len() / 2]].concat());
        has(&folder.exits(1, &format!("convert {name} out.psv")).messages, "damaged or cut short");
        assert!(!folder.path("out.psv").exists());
        let saved = folder.ok(&format!("convert {name} - --to psv --skip-bad"));
        assert!(
            saved.bytes.len() >= 40_000 && data("sample.psv").repeat(2).starts_with(&saved.bytes)
        );
        has(&saved.messages, "skipped 1 bad record");
        folder.write(&name, "");
        folder.exits(1, &format!("convert {name} out.psv"));
    }
}

#[test]
fn archives_give_what_their_files_do() {
    let folder = packed();
    let loose = folder.ok("convert loose - --to usi").bytes;
    for name in &PACKED[..5] {
        assert_eq!(folder.ok(&format!("convert {name} - --to usi")).bytes, loose, "{name}");
        assert_eq!(lines(&folder, name), lines(&folder, "loose"));
        let bytes = folder.read(name);
        folder.write(&format!("cut-{name}"), &bytes[..bytes.len().min(2400) - 150]);
        has(
            &folder.exits(1, &format!("convert cut-{name} out.usi")).messages,
            "damaged or cut short",
        );
    }
    for name in &PACKED[5..] {
        assert_eq!(lines(&folder, name), lines(&folder, "loose/two-games-v3.csa"));
    }
    folder.ok("convert games.zip out --to csa");
    assert!(folder.path("out/games/two-games-v3-2.csa").exists());
}

#[test]
fn a_member_cannot_leave_the_output_folder() {
    let folder = Folder::with(&["packed/outside.tar"]);
    folder.ok("convert outside.tar deep/out/ --to csa");
    assert!(folder.path("deep/out/棋譜.csa").exists());
    assert_eq!(folder.file_count(), 2);
}
