//! Policy labels.

use rsshogi::ffi::library::*;
use rsshogi::ffi::training::labels::*;
use sha2::{Digest, Sha256};

use crate::common::*;

#[test]
fn labels_match_the_table_in_both_directions() {
    for row in rows("moves.tsv") {
        let (board, label, compact) =
            (Board::from(&row["sfen"]), row.get("label"), row.get("compact_label"));
        assert_eq!(rsshogi_move_label(row.get("move16"), board.turn()), label);
        assert_eq!(rsshogi_label_to_compact(label), compact);
        assert_eq!(rsshogi_label_from_compact(compact), label);
        assert_eq!(
            unsafe { rsshogi_board_move_from_label(board.0, label) },
            row.get::<i32>("move16")
        );
    }
}

#[test]
fn the_compact_table_has_the_published_hash() {
    let labels =
        (0..RSSHOGI_COMPACT_LABEL_COUNT).map(|compact| rsshogi_label_from_compact(compact) as u16);
    let bytes: Vec<_> = labels.flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        Sha256::digest(bytes)[..],
        hex("a910078b4565b0cc2370ca8980b541e07fcf537984bc75fd9da36f41645bb8ef")
    );
    let unused = (0..RSSHOGI_LABEL_COUNT)
        .filter(|&label| rsshogi_label_to_compact(label) == RSSHOGI_ERROR_NOT_FOUND);
    assert_eq!(unused.count(), 691);
}

#[test]
fn exactly_the_labels_of_the_legal_moves_give_a_move() {
    for row in rows("positions.tsv").iter().step_by(8) {
        let board = Board::from(&row["sfen"]);
        let labelled = |flags| {
            let mut moves = [0; 1024];
            let labels = list_out(|labels, capacity| unsafe {
                rsshogi_board_legal_move_labels(
                    board.0,
                    moves.as_mut_ptr(),
                    labels,
                    capacity,
                    flags,
                )
            });
            assert_eq!(moves[..labels.len()], board.legal_moves());
            labels.into_iter().map(i32::from).zip(moves.map(i32::from)).collect::<Vec<_>>()
        };
        let mut pairs = labelled(0);
        let compact = pairs.iter().map(|&(label, mv)| (rsshogi_label_to_compact(label), mv));
        assert!(compact.eq(labelled(RSSHOGI_LABELS_COMPACT)));
        pairs.sort();
        let all = (0..RSSHOGI_LABEL_COUNT)
            .map(|label| (label, unsafe { rsshogi_board_move_from_label(board.0, label) }));
        assert_eq!(all.filter(|&(_, mv)| mv >= 0).collect::<Vec<_>>(), pairs);
    }
}

#[test]
fn any_bits_give_a_label_or_a_status() {
    for bits in 0..=u16::MAX {
        for turn in [0, 1] {
            let label = rsshogi_move_label(bits, turn);
            let refused =
                [RSSHOGI_ERROR_MALFORMED_MOVE, RSSHOGI_ERROR_SPECIAL_MOVE].contains(&label);
            assert!(refused || (0..RSSHOGI_LABEL_COUNT).contains(&label));
        }
    }
    assert_eq!(rsshogi_move_label(0, 0), RSSHOGI_ERROR_SPECIAL_MOVE);
}
