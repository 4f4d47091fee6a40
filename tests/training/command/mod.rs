//! The `rsshogi` command, run in a folder of its own.

mod convert;
mod failures;
mod fields;
mod inspect;
#[cfg(unix)]
mod places;
mod sorting;

use crate::common::Folder;

/// A folder with the samples, and a file of each pack format.
fn samples() -> Folder {
    let plain = ["sample.psv", "sample.hcpe", "sample.hcpe3", "sample.pack"];
    Folder::with(&[&plain[..], &["packs/games.sbinpack", "packs/games.sazpack"]].concat())
}
