//! What reads by path: archives, compressed files, the jobs, the loader and appending.
//!
//! An input is a file's extension, a line feed, and its content.

use std::path::Path;
use std::ptr::null;

use rsshogi::ffi::training::{counts::*, dataset::*, games::*, loader::*, nnue::*, writer::*};

use crate::*;

const EXTENSIONS: [&str; 18] = [
    "tar",
    "zip",
    "7z",
    "tar.gz",
    "tzst",
    "csa.xz",
    "csa.zst",
    "psv.gz",
    "hcpe3.zst",
    "csa",
    "sfen",
    "hcp",
    "psv",
    "hcpe",
    "hcpe3",
    "pack",
    "sbinpack",
    "sazpack",
];

fn with_path(
    path: &Path,
    call: impl FnOnce(*const c_char, usize, *mut rsshogi_error) -> i32,
) -> Option<i32> {
    let path = path.to_str().unwrap();
    attempt(|error| call(path.as_ptr().cast(), path.len(), error))
}

/// The indices of the rest of an epoch, unless the data is bad.
fn rest(loader: &Owned<rsshogi_loader>, batch: usize) -> Option<Vec<i32>> {
    let (mut all, mut indices) = (Vec::new(), vec![0; 80 * batch]);
    loop {
        let (out, size, no) = (indices.as_mut_ptr(), indices.len(), null_mut());
        match attempt(|error| unsafe {
            rsshogi_loader_next_nnue(
                loader.0,
                batch,
                out,
                size,
                no,
                no.cast(),
                no.cast(),
                no,
                no,
                error,
            )
        })? {
            0 => return Some(all),
            count => all.extend(&indices[..80 * count as usize]),
        }
    }
}

/// An epoch is the same after a seek, in batches of any size.
unsafe fn load(dataset: *mut rsshogi_dataset, batch: usize) -> Option<()> {
    unsafe {
        let loader = value(|out, error| {
            rsshogi_loader_open_nnue(dataset, RSSHOGI_NNUE_HALFKA_HM2, null(), out, error)
        });
        let loader = Owned(loader?, rsshogi_loader_free);
        let place = value(|out, _| rsshogi_loader_tell(loader.0, out)).unwrap();
        let epoch = rest(&loader, batch);
        attempt(|error| rsshogi_loader_seek(loader.0, &place, error)).unwrap();
        assert_eq!(rest(&loader, 300), epoch);

        let loader =
            value(|out, error| rsshogi_loader_open_dlshogi(dataset, 0.5, null(), out, error));
        let (loader, mut policy) = (Owned(loader?, rsshogi_loader_free), vec![0.0; 2187 * 8]);
        let (out, size, no) = (policy.as_mut_ptr(), policy.len(), null_mut());
        attempt(|error| {
            rsshogi_loader_next_dlshogi(
                loader.0,
                8,
                0,
                no,
                0,
                no,
                0,
                out,
                size,
                no.cast(),
                no.cast(),
                no.cast(),
                error,
            )
        })
        .map(drop)
    }
}

/// A refused file is not changed, and one that is taken loses only its torn end.
unsafe fn append(path: &Path, content: &[u8]) {
    let (mut writer, flags) =
        (Owned(null_mut(), rsshogi_dataset_writer_free), RSSHOGI_DATASET_DROP_TORN);
    let opened = with_path(path, |path, length, error| unsafe {
        rsshogi_dataset_writer_open_append(
            path,
            length,
            RSSHOGI_DATASET_UNSPECIFIED,
            flags,
            &mut writer.0,
            error,
        )
    });
    let dropped = opened.map_or(0, |_| unsafe { rsshogi_dataset_writer_dropped_bytes(writer.0) });
    assert!(std::fs::read(path).unwrap().starts_with(&content[..content.len() - dropped as usize]));
}

pub fn run(bytes: &[u8]) {
    let (choice, split) =
        (bytes.len(), |name: &&str| bytes.strip_prefix(name.as_bytes())?.strip_prefix(b"\n"));
    let Some((extension, content)) = EXTENSIONS.iter().find_map(|name| Some((name, split(name)?)))
    else {
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join(format!("in.{extension}"));
    let output = folder.path().join(["out.hcpe3", "out.psv"][choice % 2]);
    std::fs::write(&input, content).unwrap();
    let options = rsshogi_dataset_options {
        size: size_of::<rsshogi_dataset_options>() as u32,
        flags: [
            0,
            RSSHOGI_DATASET_SKIP_BAD,
            RSSHOGI_DATASET_SKIP_BAD | RSSHOGI_DATASET_STOP_AT_MATE,
        ][choice % 3],
        threads: 1,
        memory: 64 << 10,
        ..Default::default()
    };
    unsafe {
        let owned = value(|out, error| rsshogi_dataset_new(&options, out, error));
        let owned = Owned(owned.unwrap(), rsshogi_dataset_free);
        let dataset = owned.0;
        with_path(&input, |path, length, error| rsshogi_dataset_add(dataset, path, length, error))
            .unwrap();
        let job: unsafe extern "C" fn(_, _, _, _) -> _ = match choice % 7 {
            0 => return append(&input, content),
            1 => return load(dataset, 1 + choice % 40).unwrap_or_default(),
            2 => rsshogi_dataset_average,
            3 => rsshogi_dataset_dedup,
            _ => rsshogi_dataset_convert,
        };
        if choice % 7 == 4 {
            attempt(|error| rsshogi_dataset_fit(dataset, &mut 0.0, error));
        }
        let done = with_path(&output, |path, length, error| match choice % 7 {
            5 => rsshogi_dataset_shuffle(dataset, path, length, 1, error),
            _ => job(dataset, path, length, error),
        });
        assert_eq!(output.exists(), done.is_some());
        if done.is_some() && choice % 2 == 1 {
            let written = rsshogi_dataset_count(dataset, RSSHOGI_COUNT_WRITTEN);
            assert_eq!(output.metadata().unwrap().len(), 40 * written as u64);
        }
    }
}
