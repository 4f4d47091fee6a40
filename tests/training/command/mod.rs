//! The `rsshogi` command, run in a folder of its own.

mod choosing;
mod convert;
mod failures;
mod fields;
mod inspect;
mod packing;
#[cfg(unix)]
mod places;
mod preparing;
mod sorting;

use serde_json::Value;

use crate::common::Folder;

/// A folder with the samples, and a file of each pack format.
fn samples() -> Folder {
    let plain = ["sample.psv", "sample.hcpe", "sample.hcpe3", "sample.pack"];
    Folder::with(&[&plain[..], &["packs/games.sbinpack", "packs/games.sazpack"]].concat())
}

/// The positions or games that `convert` gives for these arguments.
#[track_caller]
fn lines(folder: &Folder, arguments: &str) -> Vec<Value> {
    let ran = folder.ok(&format!("convert {arguments} -o - --to jsonl"));
    ran.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn write_lines(folder: &Folder, name: &str, lines: &[Value]) {
    folder.write(name, lines.iter().map(|line| format!("{line}\n")).collect::<String>());
}
