//! What would be misread or miswritten in silence if it were taken.

use std::fs;
use std::ptr::null_mut;

use rsshogi::ffi::library::*;
use rsshogi::ffi::psv_hcpe::*;
use rsshogi::ffi::training::{features::*, labels::*, reader::*};

use crate::common::*;
use crate::files::*;

fn open_memory(bytes: &[u8], format: i32, flags: u32) -> Result<Reader, Failure> {
    let mut out = null_mut();
    detailed(|error| unsafe {
        rsshogi_dataset_reader_open_memory(
            bytes.as_ptr().cast(),
            bytes.len(),
            format,
            flags,
            &mut out,
            error,
        )
    })
    .map(|_| Reader(out))
}

#[test]
fn sound_results_are_never_repaired() {
    let repair = RSSHOGI_DATASET_REPAIR_RESULTS;
    let from_path = |format| Reader::open(&data_path("sample.psv"), format, repair);
    for opened in [from_path(0), from_path(PSV), open_memory(&data("sample.psv"), PSV, repair)] {
        has(&opened.err().unwrap().message, "rsshogi 1.7 did not write them");
    }
}

#[test]
fn a_compressed_file_is_named_as_such() {
    let folder = Folder::with(&[]);
    folder.write("teacher.psv", GZIP);
    let path = folder.path("teacher.psv");
    has(&Reader::open(&path, 0, 0).err().unwrap().message, "gzip");
    for format in PSV..=SAZPACK {
        has(&Reader::open(&path, format, 0).err().unwrap().message, "gzip");
        has(&open_memory(GZIP, format, 0).err().unwrap().message, "gzip");
    }
}

#[test]
fn a_file_that_shrinks_between_units_is_an_error() {
    for (name, format) in [("sample.psv", PSV), ("sample.hcpe", HCPE), ("sample.pack", PACK)] {
        let (folder, bytes) = (Folder::with(&[]), data(name));
        folder.write(name, bytes.repeat(20));
        let reader = Reader::open(&folder.path(name), format, 0).unwrap();
        let file = fs::File::options().write(true).open(folder.path(name)).unwrap();
        file.set_len(15 * bytes.len() as u64).unwrap();
        let mut reads = std::iter::repeat_with(|| reader.psv(4096));
        let failure =
            reads.find(|read| read.as_ref().map_or(true, Vec::is_empty)).unwrap().unwrap_err();
        assert_eq!(failure.status, RSSHOGI_ERROR_IO);
        has(&failure.message, "has shrunk");
    }
}

#[test]
fn a_read_only_target_is_left_alone() {
    let folder = Folder::with(&["sample.psv"]);
    let path = folder.path("sample.psv");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    has(&Writer::open(&path, 0).err().unwrap().message, "read-only");
    assert_eq!(folder.file_count(), 1);
}

#[test]
fn a_message_has_no_control_characters() {
    let path = Folder::with(&[]).path("a\x1b[2J\n\u{9b}.psv");
    has(&Reader::open(&path, 0, 0).err().unwrap().message, r"a\u{1b}[2J\n\u{9b}.psv");
}

#[test]
fn a_misaligned_out_is_refused_and_a_misaligned_error_is_written() {
    let (board, mut room) = (Board::from(START), [0u64; 33]);
    let odd = room.as_mut_ptr().cast::<u8>().wrapping_add(1);
    unsafe {
        let statuses = [
            rsshogi_board_set_psv(board.0, &sample_psv()[9], odd.cast(), null_mut()),
            rsshogi_board_set_hcpe(board.0, &sample_hcpe()[9], odd.cast(), odd.cast()),
            odd.cast::<rsshogi_error>().read_unaligned().status,
        ];
        assert_eq!(statuses, [RSSHOGI_ERROR_ARGUMENT; 3]);
    }
    assert_eq!(board.sfen(), START);
}

#[test]
fn outputs_that_overlap_are_refused() {
    const SIZE: usize = RSSHOGI_FEATURES1_SIZE + RSSHOGI_FEATURES2_SIZE;
    let (board, mut floats, mut words) = (Board::from(START), vec![0.0; SIZE], [0; 60]);
    let (floats, words) = (floats.as_mut_ptr(), words.as_mut_ptr());
    let features = |at| unsafe {
        rsshogi_board_dlshogi_features(board.0, floats, SIZE, floats.add(at), SIZE - at, 0)
    };
    assert_eq!([0, 5021, 5022].map(features), [RSSHOGI_ERROR_ARGUMENT, RSSHOGI_ERROR_ARGUMENT, 0]);
    let labels =
        |at| unsafe { rsshogi_board_legal_move_labels(board.0, words, words.add(at), 30, 0) };
    assert_eq!([0, 29, 30].map(labels), [RSSHOGI_ERROR_ARGUMENT, RSSHOGI_ERROR_ARGUMENT, 30]);
}
