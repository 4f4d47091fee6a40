use std::ptr::null_mut;

use rsshogi::ffi::training::{games::*, reader::*, writer::*};

use crate::allocator::*;
use crate::common::*;

#[test]
fn every_format_is_read_and_written() {
    let mut records = vec![Default::default(); 500];
    let (mut plies, mut candidates) =
        (vec![Default::default(); 999], vec![Default::default(); 99_999]);
    let names = [
        "sample.psv",
        "sample.hcpe",
        "sample.hcpe3",
        "sample.pack",
        "packs/games.sbinpack",
        "packs/games.sazpack",
    ];
    for (format, name) in (RSSHOGI_DATASET_PSV..).zip(names) {
        let bytes = data(name);
        let open = || unsafe {
            let (start, length) = (bytes.as_ptr().cast(), bytes.len());
            let read =
                |out| rsshogi_dataset_reader_open_memory(start, length, format, 1, out, null_mut());
            Owned::new(rsshogi_dataset_reader_free, read)
        };
        survives(|| unsafe {
            let write = |out| rsshogi_dataset_writer_open_memory(format, 1, out, null_mut());
            let (reader, writer) = (open()?, Owned::new(rsshogi_dataset_writer_free, write)?);
            let (batch, mut game) = (records.as_mut_ptr(), std::mem::zeroed());
            let count = check(rsshogi_dataset_reader_read_psv(open()?.0, batch, 500, null_mut()))?;
            if format <= RSSHOGI_DATASET_HCPE {
                check(rsshogi_dataset_writer_write_psv(
                    writer.0,
                    batch,
                    count as usize,
                    null_mut(),
                    null_mut(),
                ))?;
            } else {
                while check(rsshogi_dataset_reader_read_game(reader.0, &mut game, null_mut()))? > 0
                {
                    check(rsshogi_dataset_reader_plies(reader.0, plies.as_mut_ptr(), plies.len()))?;
                    check(rsshogi_dataset_reader_candidates(
                        reader.0,
                        candidates.as_mut_ptr(),
                        candidates.len(),
                    ))?;
                    check(rsshogi_dataset_writer_write_game(
                        writer.0,
                        &game,
                        plies.as_ptr(),
                        candidates.as_ptr(),
                        null_mut(),
                    ))?;
                }
            }
            check(rsshogi_dataset_writer_finish(writer.0, null_mut())).map(drop)
        });
    }
}
