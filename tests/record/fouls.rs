//! Play that goes on after a foul, and passes.

use proptest::prelude::*;
use rsshogi::ffi::board::rsshogi_board_to_usi_position;

use crate::common::*;
use crate::handle::*;

fn fouls(record: &Record) -> Vec<(u32, i32)> {
    record.entries(true).iter().filter(|e| e.foul != 0).map(|e| (e.ply, e.foul)).collect()
}

fn sample(name: &str) -> Record {
    Record::parse(data(&format!("faults/{name}"))).unwrap()
}

#[test]
fn each_foul_is_flagged_and_the_recorded_result_stands() {
    let doubled = sample("play-after-foul.kif");
    assert_eq!(fouls(&doubled), [(8, RSSHOGI_ERROR_TWO_PAWNS)]);
    assert_eq!(doubled.outcome(), (RSSHOGI_ENDING_RESIGN, 2));
    assert_eq!(sample("king-captured.kif").outcome(), (RSSHOGI_ENDING_RESIGN, 1));

    // A check is ignored twice, and then the king is taken.
    let record = Record::read("startpos moves 7g7f 3c3d 8h3c+ 8c8d 2g2e pass 1g1f 8d8e 3c5a");
    let check = RSSHOGI_ERROR_KING_IN_CHECK;
    assert_eq!(
        fouls(&record),
        [(4, check), (5, RSSHOGI_ERROR_UNREACHABLE), (6, check), (8, check)]
    );
    assert_eq!(record.outcome(), (RSSHOGI_ENDING_NONE, 1));
    record.assert_survives("many fouls");
}

#[test]
fn a_board_stops_at_the_first_foul_but_a_picture_does_not() {
    let (record, board) = (sample("king-captured.kif"), Board::new());
    let load = |ply| unsafe { rsshogi_record_to_board(record.0, record.at_ply(ply), board.0) };
    assert_eq!([3, 4, 5].map(load), [0, RSSHOGI_ERROR_KING_IN_CHECK, RSSHOGI_ERROR_KING_IN_CHECK]);
    assert_eq!(board.sfen(), record.sfen(record.at_ply(3)));
    let svg = text_out(|out, size| unsafe {
        rsshogi_record_to_svg(record.0, record.end(), 0, out, size)
    });
    assert_eq!(svg.unwrap().matches('玉').count(), 1);
}

#[test]
fn a_pass_in_every_spelling() {
    for text in [
        "1 ７六歩(77)\n2 パス ( 0:01/00:00:01)\n3 ２六歩(27)",
        "1 ７六歩(77)\n2 △pass\n3 ２六歩(27)",
        "▲７六歩 △パス ▲２六歩",
        "▲７六歩\n△パス\n▲２六歩",
        "+7776FU\n%PASS\n+2726FU",
        "+7776FU,-PASS,T1,+2726FU",
        "startpos moves 7g7f pass 2g2f",
        "startpos moves 7g7f 0000 2g2f",
        "startpos moves 7g7f パス 2g2f",
        r#"{"moves":[{},{"move":{"from":{"x":7,"y":7},"to":{"x":7,"y":6},"piece":"FU"}},
           {"special":"PASS"},{"move":{"from":{"x":2,"y":7},"to":{"x":2,"y":6},"piece":"FU"}}]}"#,
    ] {
        let (record, board) = (Record::read(text), Board::new());
        assert_eq!((record.moves(), fouls(&record)), ("7g7f null 2g2f".into(), vec![]), "{text}");
        record.set_comment(record.at_ply(2), "パス");
        record.assert_survives(text);
        assert_eq!(unsafe { rsshogi_record_to_board(record.0, record.end(), board.0) }, 0);
        let line =
            text_out(|out, size| unsafe { rsshogi_board_to_usi_position(board.0, out, size) });
        assert_eq!(Board::from(line.unwrap().as_str()).sfen(), record.sfen(record.end()));
    }
}

/// Random moves anywhere in the tree, nearly all of them fouls.
#[test]
fn any_tree_of_fouls_and_passes_survives_every_format() {
    for_all(60, prop::collection::vec(any::<(u8, u8, u8, u8)>(), 300), |steps| {
        let (record, mut nodes) = (Record::new(START), vec![ROOT]);
        for (back, from, to, kind) in steps {
            let parent = nodes[nodes.len().saturating_sub(1 + usize::from(back / 240) * 3)];
            let (from, to) = (u16::from(from % 81), u16::from(to % 81));
            let mv = match kind {
                0..5 => mv("null"),
                5..70 => 1 << 14 | (from % 7 + 1) << 7 | to,
                _ => u16::from(kind > 230) << 15 | from << 7 | to,
            };
            let node =
                unsafe { rsshogi_record_append_move(record.0, parent, mv, RSSHOGI_APPEND_FOUL) };
            nodes.extend((node > 0).then_some(node));
        }
        assert!(fouls(&record).len() > 1);
        record.assert_survives("random fouls");
    });
}

#[cfg(feature = "cli")]
#[test]
fn the_command_shows_it_all_and_trains_on_what_came_before() {
    let folder = Folder::with(&["faults/play-after-foul.kif", "faults/pass-in-kif.kif"]);
    let checked = folder.ok("check play-after-foul.kif");
    has(&checked.messages, "ply 8: play goes on, though P*5e is illegal");
    has(folder.ok("show play-after-foul.kif").text(), "after a foul at ply 8, P*5e");
    has(folder.ok("show pass-in-kif.kif --ply 2").text(), "△パス (null)");
    has(folder.ok("show pass-in-kif.kif --ply 2 --svg").text(), "</svg>");
    has(&folder.ok("convert play-after-foul.kif a.psv").messages, "1 game with play after a foul");
    assert_eq!(folder.read("a.psv").len(), 7 * 40);
    folder.write("pass.usi", "startpos moves 7g7f 3c3d pass 8c8d resign");
    has(&folder.ok("convert pass.usi b.psv").messages, "1 game with a pass");
    assert_eq!(folder.read("b.psv").len(), 2 * 40);
}
