//! NULL, zero and out-of-range arguments.

use std::ptr::{null, null_mut};

use rsshogi::ffi::library::*;
use rsshogi::ffi::training::features::*;
use rsshogi::ffi::training::labels::*;
use rsshogi::ffi::training::reader::*;
use rsshogi::ffi::training::symmetry::*;
use rsshogi::ffi::training::writer::*;

use crate::common::*;
use crate::files::*;

const UNKNOWN: u32 = 1 << 31;

/// NULL, of any type.
fn no<T>() -> *mut T {
    null_mut()
}

fn all_are<const N: usize>(status: i32, results: [i32; N]) {
    assert_eq!(results, [status; N]);
}

#[test]
fn null_is_refused() {
    let (board, psv, hcpe) = (Board::new(), sample_psv()[0], sample_hcpe()[0]);
    let (reader, writer) = (Reader::over(&[], PACK, 0), Writer::memory(PACK, 0));
    let head = games(&data("sample.pack"), PACK).unwrap()[0].head;
    all_are(RSSHOGI_ERROR_NULL, unsafe {
        [
            rsshogi_board_move_from_label(null(), 0),
            rsshogi_board_legal_move_labels(board.0, no(), no(), 600, 0),
            rsshogi_board_dlshogi_features(null(), no(), 0, no(), 0, 0),
            rsshogi_board_dlshogi_features(board.0, no(), 9999, no(), 9999, 0),
            rsshogi_psv_to_dlshogi(&psv, 1, no(), 9999, no(), 9999, no(), no(), no(), no(), 0),
            rsshogi_hcpe_to_halfkp(null(), 1, [0; 76].as_mut_ptr(), 76, no(), 0),
            rsshogi_psv_to_position_states(&psv, 1, no(), no(), 0),
            rsshogi_hcpe_transform(&hcpe, 1, no(), no(), 0),
            rsshogi_position_state_transform(null(), 1, no(), no(), 0),
            rsshogi_dataset_reader_open(null(), 1, PSV, 0, &mut no(), no()),
            rsshogi_dataset_reader_open_memory(null(), 1, PSV, 0, &mut no(), no()),
            rsshogi_dataset_reader_open_memory(null(), 0, PSV, 0, no(), no()),
            rsshogi_dataset_reader_read_psv(no(), no(), 0, no()),
            rsshogi_dataset_reader_read_hcpe(reader.0, no(), 1, no()),
            rsshogi_dataset_reader_read_game(reader.0, no(), no()),
            rsshogi_dataset_reader_plies(null(), no(), 0),
            rsshogi_dataset_reader_candidates(null(), no(), 0),
            rsshogi_dataset_writer_open(null(), 1, PSV, 0, &mut no(), no()),
            rsshogi_dataset_writer_open_memory(PSV, 0, no(), no()),
            rsshogi_dataset_writer_write_psv(no(), &psv, 1, no(), no()),
            rsshogi_dataset_writer_write_hcpe(writer.0, null(), 1, no(), no()),
            rsshogi_dataset_writer_write_game(writer.0, null(), null(), null(), no()),
            rsshogi_dataset_writer_write_game(writer.0, &head, null(), null(), no()),
            rsshogi_dataset_writer_finish(no(), no()),
            rsshogi_dataset_writer_bytes(null(), no(), 0) as i32,
        ]
    });
    unsafe {
        rsshogi_dataset_reader_free(no());
        rsshogi_dataset_writer_free(no());
    }
}

#[test]
fn an_empty_batch_may_be_null() {
    let writer = Writer::memory(PSV, 0);
    all_are(RSSHOGI_OK, unsafe {
        [
            rsshogi_hcpe_to_dlshogi(null(), 0, no(), 0, no(), 0, no(), no(), no(), no(), 0),
            rsshogi_psv_to_halfkp(null(), 0, no(), 0, no(), 0),
            rsshogi_hcpe_to_position_states(null(), 0, no(), no(), 0),
            rsshogi_psv_transform(null(), 0, no(), no(), 0),
            rsshogi_dataset_writer_write_psv(writer.0, null(), 0, no(), no()),
        ]
    });
}

#[test]
fn small_buffers_are_refused_and_left_alone() {
    let (board, psv) = (Board::new(), sample_psv()[0]);
    let (mut floats, mut short, mut moves, mut labels) =
        ([7.0; 5022], [7.0; 4617], [7; 29], [7; 29]);
    let (first, second) = (floats.as_mut_ptr(), short.as_mut_ptr());
    let (reader, writer) =
        (Reader::over(&data("sample.hcpe3"), HCPE3, 0), Writer::memory(SAZPACK, 0));
    reader.game().unwrap();
    writer.finish().unwrap();
    all_are(RSSHOGI_ERROR_BUFFER_TOO_SMALL, unsafe {
        [
            rsshogi_board_legal_move_labels(
                board.0,
                moves.as_mut_ptr(),
                labels.as_mut_ptr(),
                29,
                0,
            ),
            rsshogi_board_dlshogi_features(board.0, first, 5021, second, 4617, 0),
            rsshogi_board_dlshogi_features(
                board.0,
                first,
                5022,
                second,
                4617,
                RSSHOGI_FEATURES_ENTERING_KING,
            ),
            rsshogi_psv_to_dlshogi(
                &psv,
                usize::MAX,
                first,
                5022,
                second,
                4617,
                no(),
                no(),
                no(),
                no(),
                0,
            ),
            rsshogi_psv_to_halfkp(&psv, 1, [0; 75].as_mut_ptr(), 75, no(), 0),
            rsshogi_dataset_reader_plies(reader.0, no(), 0),
            rsshogi_dataset_reader_candidates(reader.0, no(), 0),
            rsshogi_dataset_reader_read_psv(reader.0, no(), 0, no()),
            rsshogi_dataset_writer_bytes(writer.0, [0; 9].as_mut_ptr(), 9) as i32,
        ]
    });
    assert!(floats == [7.0; 5022] && short == [7.0; 4617] && moves == [7; 29] && labels == [7; 29]);
}

#[test]
fn unknown_flags_and_values_are_refused() {
    let board = Board::new();
    all_are(RSSHOGI_ERROR_FLAGS, unsafe {
        [
            rsshogi_board_legal_move_labels(board.0, no(), no(), 0, UNKNOWN),
            rsshogi_board_dlshogi_features(board.0, no(), 0, no(), 0, UNKNOWN),
            rsshogi_psv_to_dlshogi(null(), 0, no(), 0, no(), 0, no(), no(), no(), no(), UNKNOWN),
            rsshogi_psv_to_halfkp(null(), 0, no(), 0, no(), UNKNOWN),
            rsshogi_psv_to_position_states(null(), 0, no(), no(), UNKNOWN),
            rsshogi_psv_transform(null(), 0, no(), no(), UNKNOWN),
            rsshogi_move_transform(0, UNKNOWN),
            rsshogi_dataset_reader_open_memory(null(), 0, PSV, UNKNOWN, &mut no(), no()),
            rsshogi_dataset_reader_open_memory(
                null(),
                0,
                PACK,
                RSSHOGI_DATASET_REPAIR_RESULTS,
                &mut no(),
                no(),
            ),
            rsshogi_dataset_writer_open_memory(PSV, UNKNOWN, &mut no(), no()),
        ]
    });
    all_are(RSSHOGI_ERROR_ARGUMENT, unsafe {
        [
            rsshogi_move_label(mv("7g7f"), 2),
            rsshogi_label_to_compact(-1),
            rsshogi_label_to_compact(RSSHOGI_LABEL_COUNT),
            rsshogi_label_from_compact(RSSHOGI_COMPACT_LABEL_COUNT),
            rsshogi_board_move_from_label(board.0, i32::MIN),
            rsshogi_dataset_reader_open_memory(null(), 0, 0, 0, &mut no(), no()),
            rsshogi_dataset_writer_open_memory(8, 0, &mut no(), no()),
        ]
    });
}

#[test]
fn paths_and_calls_out_of_order_are_refused() {
    let status = |path: &str| Reader::open(&data_path(path), 0, 0).err().unwrap().status;
    assert_eq!(
        [status("missing.psv"), status("moves.tsv")],
        [RSSHOGI_ERROR_IO, RSSHOGI_ERROR_UNKNOWN_FORMAT]
    );
    assert_eq!(
        Writer::open(&data_path("missing/out.psv"), 0).err().unwrap().status,
        RSSHOGI_ERROR_IO
    );

    let reader = Reader::over(&data("sample.pack"), PACK, 0);
    assert_eq!(reader.psv(1).unwrap(), sample_psv()[..1]);
    all_are(
        RSSHOGI_ERROR_STATE,
        [
            reader.hcpe(1).unwrap_err().status,
            reader.game().unwrap_err().status,
            unsafe { rsshogi_dataset_reader_plies(reader.0, no(), 0) },
            Reader::over(&[], PSV, 0).game().unwrap_err().status,
        ],
    );
    assert_eq!(reader.psv(1).unwrap(), sample_psv()[1..2]);
}
