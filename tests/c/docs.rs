//! Each C and C++ program in the manual is built and run, and prints what the `text` block after it shows.

use std::fs;
use std::process::Command;

use crate::header::HEADER;
use crate::toolchain::*;

fn pages() -> Vec<(String, String)> {
    let docs = fs::read_dir(project().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| {
        (path.file_stem().unwrap().display().to_string(), fs::read_to_string(path).unwrap())
    };
    docs.chain([project().join("README.md")]).map(read).collect()
}

#[test]
fn the_programs_print_what_the_manual_says() {
    let (folder, mut programs) = (tempfile::tempdir().unwrap(), 0);
    fs::copy(crate::common::data_path("sample.hcpe3"), folder.path().join("sample.hcpe3")).unwrap();
    for (name, page) in pages() {
        for (index, rest) in page.split("\n```c").skip(1).enumerate() {
            let (language, rest) = match rest.split_once('\n').unwrap() {
                ("", rest) => ("c", rest),
                ("pp", rest) => ("cpp", rest),
                _ => continue,
            };
            let (code, rest) = rest.split_once("\n```\n").unwrap();
            let shown = rest
                .strip_prefix("\n```text\n")
                .unwrap_or_else(|| panic!("{name}: no output shown"));
            let source =
                folder.path().join(format!("{}-{index}.{language}", name.replace('.', "-")));
            fs::write(&source, format!("{code}\n")).unwrap();
            let output = succeed(Command::new(build(source, Linking::Shared)).current_dir(&folder));
            // "..." stands for any lines.
            let mut printed = output.lines();
            for line in
                shown.lines().take_while(|&line| line != "```").filter(|&line| line != "...")
            {
                assert!(printed.any(|found| found == line), "{name}: no {line:?} in\n{output}");
            }
            programs += 1;
        }
    }
    assert!(programs >= 5);
}

#[test]
fn the_names_in_the_manual_are_in_the_header() {
    let settings = [
        "RSSHOGI_CARGO",
        "RSSHOGI_CPU",
        "RSSHOGI_GAMES",
        "RSSHOGI_INTERNAL",
        "RSSHOGI_LIBZSTD",
        "RSSHOGI_MATE_CORPUS",
        "RSSHOGI_RECORD_CORPUS",
        "RSSHOGI_REQUIRE_TOOLCHAINS",
        "RSSHOGI_TARGET",
    ];
    for (name, page) in pages() {
        let words = page.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        for word in words.filter(|word| word.to_lowercase().starts_with("rsshogi_")) {
            assert!(HEADER.contains(word) || settings.contains(&word), "{name} names {word}");
        }
    }
}
