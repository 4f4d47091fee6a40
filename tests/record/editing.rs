//! Building a record, as an engine or a server does, and changing it.

use std::ptr;

use proptest::prelude::*;
use rsshogi::ffi::board::rsshogi_board_history_length;

use crate::common::*;
use crate::handle::*;

#[test]
fn variations_are_added_promoted_and_removed() {
    let record = Record::new(START);
    let first = record.append(ROOT, "7g7f");
    let main = record.append(first, "3c3d 2g2f");
    let second = record.append(first, "8c8d");
    let third = record.append(first, "5c5d");
    let deep = record.append(second, "6g6f");
    record.append(second, "2g2f");
    assert_eq!(record.tree(), "1:7g7f 2:3c3d 3:2g2f 2:8c8d 3:6g6f 3:2g2f 2:5c5d");
    let copy = Record(unsafe { rsshogi_record_clone(record.0) });

    assert_eq!(unsafe { rsshogi_record_promote(record.0, third) }, 0);
    assert_eq!(unsafe { rsshogi_record_remove(record.0, second) }, 0);
    record.append(first, "1c1d");
    record.append(main, "8c8d");
    assert_eq!(record.tree(), "1:7g7f 2:5c5d 2:3c3d 3:2g2f 4:8c8d 2:1c1d");
    assert_eq!(record.node(third).parent, first);
    assert_eq!(record.append(deep, "3c3d"), RSSHOGI_ERROR_NOT_FOUND);
    assert_eq!(copy.node(deep).ply, 3);
    assert_eq!(unsafe { rsshogi_record_remove(record.0, ROOT) }, RSSHOGI_ERROR_ARGUMENT);
}

#[test]
fn a_refused_edit_changes_nothing() {
    let record = Record::new(START);
    assert_eq!(record.append(ROOT, "7g7e"), RSSHOGI_ERROR_UNREACHABLE);
    assert_eq!(record.append(ROOT, "resign"), RSSHOGI_ERROR_SPECIAL_MOVE);
    let foul =
        |text| unsafe { rsshogi_record_append_move(record.0, ROOT, mv(text), RSSHOGI_APPEND_FOUL) };
    assert_eq!(foul("5e5d"), RSSHOGI_ERROR_NO_SUCH_PIECE);
    let kept = foul("7g7e");
    assert_eq!(record.append(kept, "3c3e"), RSSHOGI_ERROR_UNREACHABLE);
    let ending = record.append_ending(kept, RSSHOGI_ENDING_ILLEGAL_WIN);
    assert_eq!(record.append(ending, "3c3d"), RSSHOGI_ERROR_STATE);
    assert_eq!(record.append_ending(ending, RSSHOGI_ENDING_RESIGN), RSSHOGI_ERROR_STATE);
    assert_eq!(record.append(kept, "3c3e"), RSSHOGI_ERROR_UNREACHABLE);
    assert_eq!(record.set_evaluation(kept, 1, "a\n+7776FU"), RSSHOGI_ERROR_ARGUMENT);
    assert_eq!(record.set_header("手合割", "角落ち"), RSSHOGI_ERROR_ARGUMENT);
    assert_eq!(record.tree(), "1:7g7e 2:end");
}

#[test]
fn headers_are_replaced_in_place() {
    let record = Record::read("下手：a\n棋戦：b\n場所：c");
    record.set_header("先手", "d");
    record.set_header("表題", "e");
    assert_eq!(unsafe { rsshogi_record_remove_header(record.0, 1) }, 0);
    let expected = [("下手", "d"), ("場所", "c"), ("表題", "e")];
    assert_eq!(record.headers(), expected.map(|(key, value)| (key.into(), value.into())));
}

#[test]
fn a_board_at_a_node_has_its_history() {
    let mut record = ptr::null_mut();
    assert_eq!(unsafe { rsshogi_record_new(ptr::null(), &mut record, ptr::null_mut()) }, 0);
    let (record, board) = (Record(record), Board::new());
    record.append(ROOT, "2g2f");
    let id = record.append(ROOT, "7g7f 3c3d 8h2b+");
    assert_eq!(unsafe { rsshogi_record_to_board(record.0, id, board.0) }, 0);
    assert_eq!(board.sfen(), Board::from("startpos moves 7g7f 3c3d 8h2b+").sfen());
    assert_eq!(unsafe { rsshogi_board_history_length(board.0) }, 3);
    assert_eq!(record.at_ply(2), RSSHOGI_ERROR_NOT_FOUND);
}

/// Random trees, with text on them that looks like structure.
#[test]
fn any_tree_survives_every_format() {
    const PIECES: [&str; 28] = [
        "\n",
        "\r",
        "\r\n",
        ",",
        "'",
        "\"",
        "\\",
        "\\n",
        "<",
        "*",
        "* 12",
        "&",
        "#",
        "/",
        "：",
        ":",
        " ",
        "表",
        "   2 ３四歩(33)",
        "▲７六歩",
        "変化：1手",
        "まで1手で中断",
        "+7776FU",
        "%TORYO",
        "後手番",
        "V2",
        "😀¥",
        "}]",
    ];
    let text =
        prop::collection::vec(prop::sample::select(&PIECES[..]), 0..5).prop_map(|p| p.concat());
    let step = (any::<usize>(), choices(12), 0..24, text.clone(), -1..90_000i64);
    let headers = prop::collection::vec((text.clone(), text), 0..3);
    for_all(300, (prop::collection::vec(step, 1..10), headers), |(steps, headers)| {
        let (record, board, mut nodes) = (Record::new(START), Board::new(), vec![ROOT]);
        for (key, value) in &headers {
            record.set_header(key, value);
            record.set_header("先手", value);
            record.set_header("備考", key);
        }
        for (parent, choices, ending, text, time) in steps {
            let mut at = nodes[parent % nodes.len()];
            assert_eq!(unsafe { rsshogi_record_to_board(record.0, at, board.0) }, 0);
            for mv in play(&board, &choices) {
                at = unsafe { rsshogi_record_append_move(record.0, at, mv, 0) };
                nodes.push(at);
            }
            assert_eq!(record.sfen(at), board.sfen());
            if (1..=RSSHOGI_ENDING_OTHER).contains(&ending) {
                at = record.append_ending(at, ending);
            }
            record.set_comment(at, &text);
            unsafe { rsshogi_record_set_time(record.0, at, time) };
            if time % 3 == 0 {
                record.set_bookmarks(at, &text);
                record.set_evaluation(at, time as i32 - 45_000, &text);
            }
        }
        record.assert_survives("a random tree");
    });
}
