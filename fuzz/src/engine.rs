//! What an engine asks of a board, held against other calls and the naive rules.

use std::ptr::null;

use rsshogi::ffi::record::viewer::*;
use rsshogi::ffi::training::{nnue::*, packed_planes::*};
use rsshogi::ffi::{
    attacks::*, keys::*, movegen::*, play::*, position::*, search::*, solver::*, view::*,
};

use crate::*;

/// Both sides' indices in order, or none without both kings.
unsafe fn indices(board: *mut rsshogi_board, set: i32) -> [Vec<i32>; 2] {
    [0, 1].map(|color| {
        let mut indices = listed(RSSHOGI_NNUE_MAX_INDICES, |out, size| unsafe {
            rsshogi_board_nnue_indices(board, set, color, out, size).max(0)
        });
        indices.sort_unstable();
        indices
    })
}

/// Plays a legal move and takes it back. What was foretold of it must come true.
pub(crate) unsafe fn try_move(board: *mut rsshogi_board, choice: u16) {
    unsafe {
        let moves = listed(RSSHOGI_MAX_MOVES, |out, size| {
            rsshogi_board_generate_moves32(board, RSSHOGI_MOVES_ALL, out, size, 0)
        });
        let Some(&wide) = moves.get(usize::from(choice) % moves.len().max(1)) else { return };
        let (mv, set, view) = (wide as u16, i32::from(choice % 9), rsshogi_board_view(board));
        let keys = value(|out, _| rsshogi_board_keys_after(board, mv, out));
        let mut partial = value(|out, _| rsshogi_board_partial_keys(board, out)).unwrap();
        let gain = value(|out, _| rsshogi_board_see(board, mv, null(), out)).unwrap();
        assert_eq!(
            [0, 1].map(|more| rsshogi_board_see_at_least(board, mv, gain + more, null())),
            [1, 0]
        );
        value(|out, _| rsshogi_board_check_info(board, out)).unwrap();
        let western = text(|out, size| {
            rsshogi_board_line_to_text(board, &mv, 1, 0, RSSHOGI_NOTATION_WESTERN, out, size)
        })
        .unwrap();
        let read = attempt(|error| {
            rsshogi_board_move_from_western(board, western.as_ptr().cast(), western.len(), error)
        });
        assert_eq!(read, Some(mv.into()));
        let before = indices(board, set);

        assert_eq!(rsshogi_board_push(board, mv), wide as i32);
        assert_eq!(Some((*view).keys), keys);
        rsshogi_board_update_partial_keys(board, &mut partial);
        assert_eq!(Some(partial), value(|out, _| rsshogi_board_partial_keys(board, out)));
        let checkers = value(|out, _| rsshogi_board_checkers(board, out));
        assert_eq!(checkers != Some(Default::default()), (*view).in_check == 1);
        let mut deltas: [rsshogi_nnue_delta; 2] = std::mem::zeroed();
        // It fails without both kings.
        let status = rsshogi_board_nnue_deltas(board, set, deltas.as_mut_ptr(), 2);
        assert_eq!(status < 0, before[0].is_empty());
        for ((delta, mut kept), after) in deltas.iter().zip(before).zip(indices(board, set)) {
            if delta.refresh == 0 {
                kept.extend(&delta.added[..delta.count as usize]);
                for index in &delta.removed[..delta.count as usize] {
                    kept.remove(kept.iter().position(|own| own == index).unwrap());
                }
                kept.sort_unstable();
                assert_eq!(kept, after);
            }
        }
        let mut first = vec![0; RSSHOGI_PACKED_FEATURES1_SIZE];
        let mut second = vec![0; RSSHOGI_PACKED_FEATURES2_SIZE];
        let (size1, size2) = (first.len(), second.len());
        assert_eq!(
            rsshogi_board_dlshogi_packed(
                board,
                first.as_mut_ptr(),
                size1,
                second.as_mut_ptr(),
                size2,
                0
            ),
            0
        );
        rsshogi_board_pop(board);
    }
}

/// The solver agrees with the search for a mate in one, and its line is legal and ends in mate.
pub(crate) unsafe fn solve(board: *mut rsshogi_board, state: &rsshogi_position_state, flags: u32) {
    let (size, flags) = (size_of::<rsshogi_mate_options>() as u32, flags % 64);
    let options = rsshogi_mate_options { size, flags, nodes: 300, ..Default::default() };
    unsafe {
        let solver = value(|out, _| rsshogi_solver_new(RSSHOGI_SOLVER_MIN_BYTES, out));
        let solver = Owned(solver.unwrap(), rsshogi_solver_free);
        let verdict = rsshogi_solver_solve(solver.0, board, &options, null_mut());
        assert_ne!(verdict, RSSHOGI_ERROR_INTERNAL);
        let other_rules = RSSHOGI_MATE_UNUSED_TO_DEFENDER | RSSHOGI_MATE_DEFENDER_TO_MOVE;
        if verdict == RSSHOGI_VERDICT_NO_MATE && flags & (other_rules | RSSHOGI_MATE_HISTORY) == 0 {
            assert_eq!(rsshogi_board_mate_in_one(board), 0);
        }
        if verdict == RSSHOGI_VERDICT_MATE && flags & RSSHOGI_MATE_UNUSED_TO_DEFENDER == 0 {
            let line = listed(300, |out, size| rsshogi_solver_line(solver.0, out, size));
            let end = line.iter().fold(*state, |state, mv| {
                assert!(naive::legal_moves(&state).contains(mv));
                naive::after(&state, *mv)
            });
            assert!(naive::is_mated(&end));
        }
    }
}
