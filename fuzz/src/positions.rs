//! SFEN, USI lines, packed positions and FEEN.

use std::ptr::null_mut;

use rsshogi::ffi::{
    board::*, feen::*, moves::*, packed::*, play::*, position::*, psv_hcpe::*, usi::*,
};
use rsshogi_core::packed::{Hcp, PackedSfen};
use rsshogi_core::training::{Hcpe, Psv};

use crate::*;

/// Whatever is accepted is written as something that reads back the same.
pub fn usi(bytes: &[u8]) {
    let (start, length, board) = (bytes.as_ptr().cast(), bytes.len(), new_board());
    unsafe {
        let read = |text: &[u8]| {
            value(|out, error| {
                rsshogi_position_state_from_sfen(text.as_ptr().cast(), text.len(), out, error)
            })
        };
        let loads =
            attempt(|error| rsshogi_board_set_sfen(board.0, start, length, error)).is_some();
        let state = read(bytes);
        assert_eq!(loads, state.is_some_and(|state| rsshogi_position_state_faults(&state) == 0));
        if let Some(state) = state {
            assert_eq!(
                read(&text(|out, size| rsshogi_position_state_to_sfen(&state, out, size)).unwrap()),
                Some(state)
            );
        }
        attempt(|error| rsshogi_move_from_usi(start, length, error));
        attempt(|error| rsshogi_board_move_from_csa(board.0, start, length, error));
        attempt(|error| rsshogi_board_set_usi_position(board.0, start, length, error));
        if let Some(line) = value(|out, error| rsshogi_usi_parse(start, length, out, error)) {
            let line = Owned(line, rsshogi_usi_free);
            text(|out, size| rsshogi_usi_to_string(line.0, out, size, null_mut()));
        }
    }
}

/// The table walk that converts a record agrees with decoding it and encoding it again.
pub fn packed(bytes: &[u8]) {
    let Some(&bytes) = bytes.first_chunk() else { return };
    let psv = Psv { position: PackedSfen { bytes }, ..Psv::default() };
    let hcpe = Hcpe { position: Hcp { bytes }, ..Hcpe::default() };
    let (board, mut as_psv, mut as_hcpe) = (new_board(), psv, hcpe);
    let (mut packed_sfen, mut hcp) = Default::default();
    unsafe {
        if let Some(state) =
            value(|out, error| rsshogi_position_state_from_packed_sfen(&psv.position, out, error))
        {
            assert_eq!(rsshogi_position_state_to_hcp(&state, &mut hcp), 0);
        }
        if let Some(state) =
            value(|out, error| rsshogi_position_state_from_hcp(&hcpe.position, out, error))
        {
            assert_eq!(rsshogi_position_state_to_packed_sfen(&state, &mut packed_sfen), 0);
        }
        rsshogi_psv_to_hcpe(&psv, 1, &mut as_hcpe, null_mut(), 0);
        rsshogi_hcpe_to_psv(&hcpe, 1, &mut as_psv, null_mut(), 0);
        assert_eq!((as_psv.position, as_hcpe.position), (packed_sfen, hcp));
        attempt(|error| rsshogi_board_set_psv(board.0, &psv, null_mut(), error));
        attempt(|error| rsshogi_board_set_hcpe(board.0, &hcpe, null_mut(), error));
    }
}

/// A position has one spelling, and what is repaired is then that spelling.
pub fn feen(bytes: &[u8]) {
    let read = |parse: unsafe extern "C" fn(_, _, _, _) -> _, text_in: &[u8]| unsafe {
        let feen = value(|out, error| parse(text_in.as_ptr().cast(), text_in.len(), out, error));
        let feen = Owned(feen?, rsshogi_feen_free);
        assert!(rsshogi_feen_shape(feen.0, null_mut(), 0) <= rsshogi_feen_dimensions(feen.0));
        text(|out, size| rsshogi_feen_to_string(feen.0, out, size))
    };
    let repaired = read(rsshogi_feen_parse_repairing, bytes);
    assert_eq!(read(rsshogi_feen_parse, bytes).is_some(), repaired.as_deref() == Some(bytes));
    if let Some(repaired) = repaired {
        assert_eq!(read(rsshogi_feen_parse, &repaired), Some(repaired));
    }
    let board = new_board();
    attempt(|error| unsafe {
        rsshogi_board_set_feen(board.0, bytes.as_ptr().cast(), bytes.len(), error)
    });
}
