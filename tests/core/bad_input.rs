//! Bad input gets its own status and place, and changes nothing.

use std::ffi::CStr;
use std::ptr::null_mut;

use rsshogi::ffi::board::*;
use rsshogi::ffi::library::*;
use rsshogi::ffi::moves::*;
use rsshogi::ffi::packed::*;
use rsshogi::ffi::pieces::*;
use rsshogi::ffi::play::*;
use rsshogi::ffi::psv_hcpe::*;
use rsshogi_core::packed::{Hcp, PackedSfen};
use rsshogi_core::training::{Hcpe, Psv};

use crate::common::*;

/// The failure of `call` on a board with a history, which must come through untouched.
fn refused(call: impl FnOnce(&Board) -> Result<i32, Failure>) -> Failure {
    let board = Board::from("startpos moves 7g7f");
    let before = board.state();
    let failure = call(&board).unwrap_err();
    assert_eq!((board.state(), board.pop()), (before, 0x011e3b));
    failure
}

#[test]
fn malformed_sfen_names_the_byte_and_the_cause() {
    // `|` marks the byte that the error must name.
    for (marked, cause) in [
        ("|", "the board is missing"),
        ("4k4/9/9/9/9/9/9/4K4| b - 1", "8 ranks"),
        ("4k4/9/9/9/9/9/9/9/4K4|/9 b - 1", "more than 9 ranks"),
        ("4k3|/9/9/9/9/9/9/9/4K4 b - 1", "rank 1 ends after 8"),
        ("4k|5/9/9/9/9/9/9/9/4K4 b - 1", "rank 1 has more than 9"),
        ("4k4/9/9/9/9/9/9/9/4K4|P b - 1", "rank 9 has more than 9"),
        ("4k4/9/4| P4/9/9/9/9/9/4K4 b - 1", "rank 3 ends after 4"),
        ("4k4/|09/9/9/9/9/9/9/4K4 b - 1", "'0' is not a piece"),
        ("4k4/|T8/9/9/9/9/9/9/4K4 b - 1", "'T' is not a piece"),
        ("4k4/|歩8/9/9/9/9/9/9/4K4 b - 1", "'歩' is not a piece"),
        ("4k4/+|G8/9/9/9/9/9/9/4K4 b - 1", "'+' must"),
        ("4k4/+|+P8/9/9/9/9/9/9/4K4 b - 1", "'+' must"),
        ("4k4/9/9/9/9/9/9/9/4K3+| b - 1", "'+' must"),
        ("4k4/9/9/9/9/9/9/9/4K4|", "side to move is missing"),
        ("4k4/9/9/9/9/9/9/9/4K4 |B - 1", "not b or w"),
        ("4k4/9/9/9/9/9/9/9/4K4 b|", "hands are missing"),
        ("4k4/9/9/9/9/9/9/9/4K4 b |K 1", "cannot hold 'K'"),
        ("4k4/9/9/9/9/9/9/9/4K4 b |+P 1", "cannot hold '+'"),
        ("4k4/9/9/9/9/9/9/9/4K4 b 0|P 1", "is 0"),
        ("4k4/9/9/9/9/9/9/9/4K4 b P2| 1", "no piece letter"),
        ("4k4/9/9/9/9/9/9/9/4K4 b - |-3", "not a move number"),
        ("4k4/9/9/9/9/9/9/9/4K4 b - 1 |moves 5i5h", "unexpected 'moves'"),
    ] {
        let failure = refused(|board| board.set_sfen(&marked.replace('|', "")));
        assert_eq!(
            (failure.status, failure.offset),
            (RSSHOGI_ERROR_SYNTAX, marked.find('|').unwrap() as u64),
            "{marked}"
        );
        assert!(failure.message.contains(cause), "{marked}: {}", failure.message);
    }
}

#[test]
fn unplayable_sfen_names_the_fault() {
    for (sfen, status, cause) in [
        ("4k4/9/RRRRRRRRR/9/9/9/9/9/4K4 w - 1", RSSHOGI_ERROR_TOO_MANY_PIECES, "9 rooks"),
        ("4k4/9/9/9/9/9/9/9/4K4 b 4294967297P 1", RSSHOGI_ERROR_TOO_MANY_PIECES, "pawns"),
        ("4k4/9/9/9/9/9/9/9/K3K4 b - 1", RSSHOGI_ERROR_TWO_KINGS, "Black has more than one king"),
        ("4k4/p8/9/9/9/9/9/p8/4K4 b - 1", RSSHOGI_ERROR_TWO_PAWNS, "White pawns on file 9"),
        ("4k4/9/9/9/9/9/9/n8/4K4 b - 1", RSSHOGI_ERROR_DEAD_PIECE, "knight on 9h"),
        ("4k4/9/9/9/4L4/9/9/9/4K4 b - 1", RSSHOGI_ERROR_WAITING_SIDE_IN_CHECK, "lance on 5e"),
        ("9/9/9/9/9/9/9/4k4/4K4 b - 1", RSSHOGI_ERROR_WAITING_SIDE_IN_CHECK, "king on 5i"),
        (
            "4k4/9/9/9/9/9/9/9/4K4 b - 99999999999999999999999",
            RSSHOGI_ERROR_MOVE_NUMBER,
            "is above",
        ),
    ] {
        for failure in
            [refused(|board| board.set_sfen(sfen)), refused(|board| board.set_usi_position(sfen))]
        {
            assert_eq!(failure.status, status, "{sfen}");
            assert!(failure.message.contains(cause), "{sfen}: {}", failure.message);
        }
    }
}

#[test]
fn a_bad_move_in_a_line_names_its_ply() {
    let failure = refused(|board| board.set_usi_position("startpos moves 2g2f 8c8d 2f2d"));
    assert_eq!((failure.status, failure.item, failure.offset), (RSSHOGI_ERROR_UNREACHABLE, 3, 25));
    assert_eq!(failure.message, "ply 3: 2f2d: the piece cannot reach the destination");
    assert_eq!(
        refused(|board| board.set_usi_position("startpos moves 2g2f resign")).status,
        RSSHOGI_ERROR_SPECIAL_MOVE
    );
    let long = refused(|board| board.set_usi_position(&format!("startpos {}", "歩".repeat(999))));
    assert_eq!((long.status, long.item), (RSSHOGI_ERROR_SYNTAX, 1));
}

#[test]
fn an_illegal_move_names_its_rule() {
    let board = Board::from("7nk/6G2/4P2G1/9/4r4/9/P8/4S4/4K4 b NP 1");
    let before = board.state();
    for (text, status) in [
        ("P*9e", RSSHOGI_ERROR_TWO_PAWNS),
        ("5h4g", RSSHOGI_ERROR_KING_IN_CHECK),
        ("N*7b", RSSHOGI_ERROR_DEAD_PIECE),
        ("7g7f", RSSHOGI_ERROR_NO_SUCH_PIECE),
        ("5e5f", RSSHOGI_ERROR_NO_SUCH_PIECE),
        ("G*7g", RSSHOGI_ERROR_NOT_IN_HAND),
        ("N*5e", RSSHOGI_ERROR_OCCUPIED),
        ("5i5h", RSSHOGI_ERROR_OCCUPIED),
        ("9g9e", RSSHOGI_ERROR_UNREACHABLE),
        ("9g9f+", RSSHOGI_ERROR_CANNOT_PROMOTE),
        ("3b3a+", RSSHOGI_ERROR_CANNOT_PROMOTE),
    ] {
        let failure = detailed(|error| unsafe {
            rsshogi_board_push_usi(board.0, text.as_ptr().cast(), text.len(), error)
        });
        assert_eq!(
            failure.map_err(|failure| (failure.status, failure.message.starts_with(text))),
            Err((status, true))
        );
        assert_eq!(board.state(), before);
    }
    assert_eq!(board.push(mv("P*1b")), RSSHOGI_ERROR_PAWN_DROP_MATE);
    assert_eq!(board.push(0xffff), RSSHOGI_ERROR_MALFORMED_MOVE);
    assert_eq!(
        Board::from("4k4/9/9/9/9/9/9/9/4K4 b - 2147483647").push(mv("5i5h")),
        RSSHOGI_ERROR_MOVE_NUMBER
    );
}

#[test]
fn a_wide_move_must_name_the_right_pieces() {
    let board = Board::new();
    let csa = |text: &str| unsafe {
        rsshogi_board_move_from_csa(board.0, text.as_ptr().cast(), text.len(), null_mut())
    };
    unsafe {
        for wrong in [0x021e3b, 0x111e3b] {
            assert_eq!(rsshogi_board_push_move32(board.0, wrong), RSSHOGI_ERROR_MOVE_MISMATCH);
            assert_eq!(
                rsshogi_board_push_apery_move32(board.0, wrong),
                RSSHOGI_ERROR_MOVE_MISMATCH
            );
        }
        for malformed in [0x1e3b, 0x0f1e3b, 0x0101_1e3b, 0x01_0081, u32::MAX] {
            assert_eq!(rsshogi_board_push_move32(board.0, malformed), RSSHOGI_ERROR_MALFORMED_MOVE);
            assert_eq!(
                rsshogi_board_push_apery_move32(board.0, malformed),
                RSSHOGI_ERROR_MALFORMED_MOVE
            );
        }
    }
    assert_eq!(["-7776FU", "+7776KY"].map(csa), [RSSHOGI_ERROR_MOVE_MISMATCH; 2]);
    assert_eq!(
        ["7776FU", "+7776XX", "+7777FU", "+0055OU", "+7776FU,T1"].map(csa),
        [RSSHOGI_ERROR_SYNTAX; 5]
    );
}

#[test]
fn each_stream_check_has_its_status() {
    let (psfen, hcp) = (
        "58240000000000000000008024499224499294524aadb5b6d65a7beffd7afd7e",
        "58240000000000000000008024499224499294524a6badd55a6bbdf7fe78bc5e",
    );
    for (at, byte, status) in [
        (0, 0xa2, RSSHOGI_ERROR_PACKED_KING_SQUARE),
        (1, 0x2c, RSSHOGI_ERROR_PACKED_KINGS_OVERLAP),
        (31, 0x80, RSSHOGI_ERROR_PACKED_OVERRUN),
        (12, 0x25, RSSHOGI_ERROR_PACKED_CODE),
        (18, 0x74, RSSHOGI_ERROR_PACKED_MATERIAL),
    ] {
        let damaged = |text| {
            let mut bytes: [u8; 32] = hex(text).try_into().unwrap();
            bytes[at] = byte;
            bytes
        };
        let (psfen, hcp) = (PackedSfen { bytes: damaged(psfen) }, Hcp { bytes: damaged(hcp) });
        for failure in [
            refused(|board| {
                detailed(|error| unsafe {
                    rsshogi_board_set_packed_sfen(board.0, &psfen, 1, error)
                })
            }),
            refused(|board| {
                detailed(|error| unsafe { rsshogi_board_set_hcp(board.0, &hcp, 1, error) })
            }),
        ] {
            assert_eq!(failure.status, status);
            assert!(
                status == RSSHOGI_ERROR_PACKED_MATERIAL || failure.offset.abs_diff(at as u64) <= 1,
                "{failure:?}"
            );
        }
    }
}

#[test]
fn a_record_refuses_what_it_cannot_hold() {
    let write = |line: &str, best, score, result| unsafe {
        let board = Board::from(line);
        let psv = value_out(|out| rsshogi_board_to_psv(board.0, mv(best), score, result, out));
        (
            psv.err(),
            value_out(|out| rsshogi_board_to_hcpe(board.0, mv(best), score, result, out)).err(),
        )
    };
    let both = |status| (Some(status), Some(status));
    assert_eq!(write(START, "resign", -32768, RSSHOGI_DRAW), (None, None));
    assert_eq!(write(START, "7g7f", 32768, RSSHOGI_DRAW), both(RSSHOGI_ERROR_SCORE));
    assert_eq!(write(START, "7g7f", 0, RSSHOGI_UNDECIDED), both(RSSHOGI_ERROR_RESULT));
    assert_eq!(write(START, "7g7f", 0, -1), both(RSSHOGI_ERROR_RESULT));
    assert_eq!(write(START, "7g7e", 0, RSSHOGI_DRAW), both(RSSHOGI_ERROR_UNREACHABLE));
    assert_eq!(write(START, "null", 0, RSSHOGI_DRAW), both(RSSHOGI_ERROR_SPECIAL_MOVE));
    assert_eq!(
        write("4k4/9/9/9/9/9/9/9/9 b G 1", "none", 0, RSSHOGI_DRAW),
        both(RSSHOGI_ERROR_MISSING_KING)
    );
    assert_eq!(write("4k4/9/9/9/9/9/9/9/4K4 b - 65535", "win", 0, RSSHOGI_DRAW), (None, None));
    assert_eq!(
        write("4k4/9/9/9/9/9/9/9/4K4 b - 65536", "win", 0, RSSHOGI_DRAW),
        (Some(RSSHOGI_ERROR_MOVE_NUMBER), None)
    );
}

#[test]
fn a_batch_does_the_good_records_and_zeroes_the_bad() {
    let (good, expected) =
        (records::<Psv>(&data("sample.psv"))[0], records::<Hcpe>(&data("sample.hcpe"))[0]);
    let illegal = Psv { best: mv("7g7e"), ..good };
    let source = [
        good,
        Psv { mover_result: 2, ..good },
        Psv::default(),
        Psv { best: 0xffff, ..good },
        illegal,
        good,
    ];
    let (mut out, mut statuses) = ([expected; 6], [1; 6]);
    for (flags, fifth) in [(0, 0), (RSSHOGI_CHECK_RULES, RSSHOGI_ERROR_UNREACHABLE)] {
        let first = unsafe {
            rsshogi_psv_to_hcpe(source.as_ptr(), 6, out.as_mut_ptr(), statuses.as_mut_ptr(), flags)
        };
        let bad = [
            RSSHOGI_ERROR_RESULT,
            RSSHOGI_ERROR_PACKED_KINGS_OVERLAP,
            RSSHOGI_ERROR_MALFORMED_MOVE,
        ];
        assert_eq!((first, statuses), (bad[0], [0, bad[0], bad[1], bad[2], fifth, 0]));
        assert_eq!((out[0], &out[1..4], out[5]), (expected, &[Hcpe::default(); 3][..], expected));
    }
    unsafe {
        assert_eq!(
            rsshogi_psv_to_hcpe(source.as_ptr(), 1, out.as_mut_ptr(), null_mut(), 2),
            RSSHOGI_ERROR_FLAGS
        );
        // dlshogi keeps flags beside the result.
        let flagged = Hcpe { game_result: expected.game_result | 0x08, ..expected };
        assert_eq!(
            value_out(|out| rsshogi_hcpe_to_psv(&flagged, 1, out, null_mut(), 0)),
            Ok(Psv { game_ply: 0, ..good })
        );
        assert_eq!(
            rsshogi_hcpe_set_result(out.as_mut_ptr(), 1, RSSHOGI_UNDECIDED),
            RSSHOGI_ERROR_RESULT
        );

        let failure = refused(|board| {
            detailed(|error| rsshogi_board_set_psv(board.0, &illegal, null_mut(), error))
        });
        assert_eq!(
            (failure.offset, &*failure.message),
            (34, "best move 7g7e: the piece cannot reach the destination")
        );

        let (moves, mut apery, mut back) = ([0xa30a, 0xffff, 0x429f], [1; 3], [1; 3]);
        let status =
            rsshogi_moves_to_apery(moves.as_ptr(), 3, apery.as_mut_ptr(), statuses.as_mut_ptr());
        assert_eq!(
            (apery, &statuses[..3]),
            ([0x630a, 0, 0x2a9f], &[0, RSSHOGI_ERROR_MALFORMED_MOVE, 0][..])
        );
        assert_eq!(status, RSSHOGI_ERROR_MALFORMED_MOVE);
        assert_eq!(
            (rsshogi_moves_from_apery(apery.as_ptr(), 3, back.as_mut_ptr(), null_mut()), back),
            (0, [0xa30a, 0, 0x429f])
        );

        assert_eq!(rsshogi_board_reserve(Board::new().0, usize::MAX), RSSHOGI_ERROR_OUT_OF_MEMORY);
        assert_eq!(CStr::from_ptr(rsshogi_status_message(i32::MIN)), c"unknown status");
    }
}
