//! Random sequences of calls on one game record, as an editor or a referee makes them.

use std::ptr::null;

use rsshogi::ffi::record::{edit::*, file::*, notes::*, tree::*, viewer::*};
use rsshogi::ffi::{movegen::*, position::*, rules::*};

use crate::*;

pub fn run(bytes: &[u8]) {
    unsafe {
        let owned = value(|out, error| rsshogi_record_new(null(), out, error));
        let (owned, board) = (Owned(owned.unwrap(), rsshogi_record_free), new_board());
        // Each node that was ever added, with its position by the naive rules unless it follows a foul.
        let start = value(|out, _| rsshogi_board_to_position_state(board.0, out));
        let (record, mut nodes, mut at) = (owned.0, vec![(RSSHOGI_RECORD_ROOT, start)], 0);
        for &[action, a, b] in bytes.as_chunks().0 {
            let ((node, state), raw) = (nodes[at], u16::from_le_bytes([a, b]));
            let mut shown = start.unwrap();
            // It fails for a node that was removed.
            if rsshogi_record_to_position_state(record, node, &mut shown) == 0 {
                assert!(state.is_none_or(|state| shown == state));
            }
            let (mut after, flags) = (None, u32::from(action >> 6));
            let added = match action % 16 {
                0..6 if rsshogi_record_to_board(record, node, board.0) == 0 => {
                    let moves = listed(RSSHOGI_MAX_MOVES, |out, size| {
                        rsshogi_board_legal_moves(board.0, out, size)
                    });
                    let Some(&mv) = moves.get(usize::from(raw) % moves.len().max(1)) else {
                        continue;
                    };
                    after = state.map(|state| naive::after(&state, mv));
                    rsshogi_record_append_move(record, node, mv, flags)
                }
                6 => rsshogi_record_append_move(record, node, raw, flags),
                7 => rsshogi_record_append_ending(record, node, i32::from(a % 32)),
                8 => {
                    let outcome =
                        rsshogi_outcome { reason: i32::from(a % 12), result: i32::from(b % 4) };
                    rsshogi_record_append_outcome(record, node, &outcome)
                }
                action => {
                    let status = match action {
                        9 => rsshogi_record_promote(record, node),
                        10 => rsshogi_record_remove(record, node),
                        11 => rsshogi_record_set_analysis(record, node, (raw as i16).into()),
                        12 => rsshogi_record_set_comment(record, node, [a, b].as_ptr().cast(), 2),
                        13 => rsshogi_record_children(record, node, [0; 2].as_mut_ptr(), 2),
                        _ => 0,
                    };
                    text(|out, size| {
                        rsshogi_record_node_to_text(record, node, i32::from(b % 5), out, size)
                    });
                    assert_ne!(status, RSSHOGI_ERROR_INTERNAL);
                    at = usize::from(a) % nodes.len();
                    continue;
                }
            };
            assert_ne!(added, RSSHOGI_ERROR_INTERNAL);
            if added >= 0 {
                at = nodes.len();
                nodes.push((added, after));
            }
        }
        records::rewrite(&owned, bytes.len());
    }
}
