//! NULL and out-of-range arguments give a status.

use std::ptr::{null, null_mut};

use crate::common::*;
use crate::handle::*;

/// Every call that takes a record and a node.
unsafe fn node_calls(record: *mut rsshogi_record, node: i32) -> Vec<i32> {
    let (mut state, board) = (state_of(START), Board::new());
    unsafe {
        vec![
            rsshogi_record_node(record, node, &mut std::mem::zeroed()),
            rsshogi_record_line_end(record, node),
            rsshogi_record_result(record, node),
            rsshogi_record_to_position_state(record, node, &mut state),
            rsshogi_record_to_board(record, node, board.0),
            rsshogi_record_to_svg(record, node, 0, null_mut(), 0),
            rsshogi_record_text(record, node, 0, null_mut(), 0),
            rsshogi_record_set_comment(record, node, null(), 0),
            rsshogi_record_set_bookmarks(record, node, null(), 0),
            rsshogi_record_set_time(record, node, 0),
            rsshogi_record_set_evaluation(record, node, 0, null(), 0),
            rsshogi_record_append_move(record, node, mv("7g7f"), 0),
            rsshogi_record_append_ending(record, node, 1),
            rsshogi_record_promote(record, node),
            rsshogi_record_remove(record, node),
            rsshogi_record_header_key(record, node, null_mut(), 0),
            rsshogi_record_header_value(record, node, null_mut(), 0),
            rsshogi_record_remove_header(record, node),
        ]
    }
}

#[test]
fn null_pointers() {
    let (record, board, state, text) =
        (Record::new(START), Board::new(), state_of(START), c"PI".as_ptr());
    let mut statuses = unsafe { node_calls(null_mut(), 0) };
    unsafe {
        statuses.extend([
            rsshogi_record_parse(null(), 1, 0, &mut null_mut(), null_mut()),
            rsshogi_record_parse(text.cast(), 2, 0, null_mut(), null_mut()),
            rsshogi_record_reader_open(null(), 1, 0, &mut null_mut(), null_mut()),
            rsshogi_record_reader_open(text.cast(), 2, 0, null_mut(), null_mut()),
            rsshogi_record_reader_next(null_mut(), &mut null_mut(), null_mut()),
            rsshogi_record_new(null(), null_mut(), null_mut()),
            rsshogi_record_format(null()),
            rsshogi_record_encoding(null()),
            rsshogi_record_warning(record.0, 0, null_mut()),
            rsshogi_record_write(null(), KIF, 0, null_mut(), 0, null_mut()),
            rsshogi_record_write(record.0, KIF, 0, null_mut(), 1, null_mut()),
            rsshogi_record_node(record.0, ROOT, null_mut()),
            rsshogi_record_node_at_ply(null(), 0),
            rsshogi_record_main_line(record.0, null_mut(), 1),
            rsshogi_record_to_position_state(record.0, ROOT, null_mut()),
            rsshogi_record_to_board(record.0, ROOT, null_mut()),
            rsshogi_record_header_count(null()),
            rsshogi_record_find_header(record.0, null(), 1),
            rsshogi_record_set_header(record.0, text, 2, null(), 1),
            rsshogi_record_set_comment(record.0, ROOT, null(), usize::MAX),
            rsshogi_board_move_to_ki2(null(), mv("7g7f"), 0, null_mut(), 0),
            rsshogi_board_move_to_kif(null(), mv("7g7f"), 0, null_mut(), 0),
            rsshogi_board_move_from_japanese(board.0, null(), 1, 0, null_mut()),
            rsshogi_position_state_to_bod(null(), null_mut(), 0),
            rsshogi_position_state_to_csa(&state, null_mut(), 1),
            rsshogi_position_state_to_svg(null(), 0, 0, null_mut(), 0),
            rsshogi_position_state_from_bod(text, 2, null_mut(), null_mut()),
            rsshogi_position_state_from_csa(text, 2, null_mut(), null_mut()),
        ]);
        assert!(rsshogi_record_clone(null()).is_null());
        rsshogi_record_free(null_mut());
        rsshogi_record_reader_free(null_mut());
    }
    assert!(statuses.iter().all(|&status| status == RSSHOGI_ERROR_NULL), "{statuses:?}");
}

#[test]
fn values_out_of_range() {
    let record = Record::read("startpos moves 7g7f 3c3d");
    for value in [-1, 16, i32::MAX, i32::MIN] {
        let statuses = unsafe { node_calls(record.0, value) };
        assert!(statuses.iter().all(|&status| status == RSSHOGI_ERROR_NOT_FOUND), "{statuses:?}");
        let statuses = unsafe {
            [
                Record::parse_as("PI", value).unwrap_err().status,
                record.write(value, 0).unwrap_err(),
                record.append_ending(ROOT, value),
                rsshogi_record_text(record.0, ROOT, value, null_mut(), 0),
                rsshogi_record_to_svg(record.0, ROOT, value, null_mut(), 0),
                rsshogi_record_set_time(record.0, record.end(), i64::from(value) << 32),
            ]
        };
        assert_eq!(statuses, [RSSHOGI_ERROR_ARGUMENT; 6]);
    }
    assert_eq!(record.write(KIF, 8), Err(RSSHOGI_ERROR_FLAGS));
    assert_eq!(
        unsafe { rsshogi_record_append_move(record.0, ROOT, mv("2g2f"), 4) },
        RSSHOGI_ERROR_FLAGS
    );
    assert_eq!(unsafe { rsshogi_record_format(Record::new(START).0) }, RSSHOGI_ERROR_NOT_FOUND);
}

#[test]
fn small_buffers_are_left_alone() {
    let record = Record::read("startpos moves 7g7f 3c3d");
    let (mut moves, mut text, mut losses) = ([7], [7; 8], 7);
    unsafe {
        assert_eq!(
            rsshogi_record_main_line(record.0, moves.as_mut_ptr(), 1),
            RSSHOGI_ERROR_BUFFER_TOO_SMALL
        );
        let status = rsshogi_record_write(record.0, USI, 0, text.as_mut_ptr(), 8, &mut losses);
        assert_eq!(status, RSSHOGI_ERROR_BUFFER_TOO_SMALL);
    }
    assert_eq!((moves, text, losses), ([7], [7; 8], 7));
}

#[test]
fn any_bits_as_a_move() {
    let (record, board) = (Record::read("sfen 4k4/9/9/9/9/9/9/1R7/4K4 b P 1"), Board::new());
    for bits in 0..=u16::MAX {
        let statuses = unsafe {
            [
                rsshogi_record_append_move(record.0, ROOT, bits, RSSHOGI_APPEND_FOUL),
                rsshogi_board_move_to_ki2(board.0, bits, 0, null_mut(), 0),
                rsshogi_board_move_to_kif(board.0, mv("7g7f"), bits, null_mut(), 0),
            ]
        };
        assert!(!statuses.contains(&RSSHOGI_ERROR_INTERNAL), "{bits:#x}");
    }
    record.assert_survives("every possible foul");
}
