//! Imports run one way, as docs/architecture.md says.

use std::fs;
use std::path::Path;

const ROWS: [&[&str]; 7] = [
    &["support"],
    &["types"],
    &["board"],
    &["packed", "notation", "feen"],
    &["training", "record", "usi", "mate"],
    &["dataset"],
    &["book"],
];

fn check(path: &Path, allowed: &[&str]) {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .for_each(|entry| check(&entry.unwrap().path(), allowed));
    }
    for import in fs::read_to_string(path).unwrap().split("crate::").skip(1) {
        let folder = import.split(|c: char| !c.is_ascii_lowercase()).next().unwrap();
        assert!(allowed.contains(&folder), "{} imports crate::{folder}", path.display());
    }
}

#[test]
fn each_folder_imports_only_from_the_rows_above() {
    for (index, row) in ROWS.iter().enumerate() {
        for folder in *row {
            let allowed = [&ROWS[..index].concat()[..], &[folder]].concat();
            check(&Path::new(env!("CARGO_MANIFEST_DIR")).join("core/src").join(folder), &allowed);
        }
    }
}
