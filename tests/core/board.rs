//! Loading, copying and reading a board, and the texts it accepts.

use std::ptr::null_mut;

use rsshogi::ffi::board::*;
use rsshogi::ffi::library::*;
use rsshogi::ffi::moves::*;
use rsshogi::ffi::pieces::*;
use rsshogi::ffi::position::*;

use crate::common::*;

fn usi_position(board: &Board) -> String {
    text_out(|out, size| unsafe { rsshogi_board_to_usi_position(board.0, out, size) }).unwrap()
}

#[test]
fn accessors_describe_the_game() {
    let line = "position startpos moves 7g7f 3c3d 8h2b+";
    let board = Board::from(line);
    unsafe {
        assert_eq!(rsshogi_board_piece_at(board.0, 10), RSSHOGI_HORSE);
        assert_eq!(rsshogi_board_piece_at(board.0, 0), RSSHOGI_LANCE + RSSHOGI_WHITE_PIECE);
        assert_eq!(
            [0, 1].map(|color| rsshogi_board_hand_count(board.0, color, RSSHOGI_BISHOP)),
            [1, 0]
        );
        assert_eq!([0, 1].map(|color| rsshogi_board_king_square(board.0, color)), [44, 36]);
        assert_eq!((board.turn(), rsshogi_board_move_number(board.0)), (RSSHOGI_WHITE, 4));
        assert_eq!(
            list_out(|out, size| rsshogi_board_history(board.0, out, size)),
            [0x011e3b, 0x110a15, 0x0da30a]
        );
        assert_eq!(usi_position(&board), line);

        let kingless = Board::from("4k4/9/9/9/9/9/9/9/9 b G 7 moves G*5h");
        assert_eq!(rsshogi_board_king_square(kingless.0, RSSHOGI_BLACK), RSSHOGI_NO_SQUARE);
        assert_eq!(usi_position(&kingless), "position sfen 4k4/9/9/9/9/9/9/9/9 b G 7 moves G*5h");
    }
}

#[test]
fn copies_keep_the_history_and_go_their_own_way() {
    let board = Board::from("startpos moves 7g7f 3c3d");
    unsafe {
        let (clone, copy) =
            (Board(rsshogi_board_clone(board.0)), Board::from("startpos moves 2g2f 8c8d 2f2e"));
        assert_eq!(
            [rsshogi_board_copy(copy.0, board.0), rsshogi_board_copy(copy.0, copy.0)],
            [0, 0]
        );
        assert_eq!(rsshogi_board_reset(board.0), 0);
        assert_eq!((&*board.sfen(), rsshogi_board_last_move(board.0)), (START, 0));
        for other in [clone, copy] {
            assert_eq!(usi_position(&other), "position startpos moves 7g7f 3c3d");
            assert_eq!(
                [other.pop(), other.pop(), other.pop()],
                [0x110a15, 0x011e3b, RSSHOGI_ERROR_NO_HISTORY]
            );
            assert_eq!(other.sfen(), START);
        }
    }
}

#[test]
fn handicaps_remove_the_right_pieces() {
    let board = Board::new();
    for (handicap, ranks) in [
        (RSSHOGI_HANDICAP_LANCE, "lnsgkgsn1/1r5b1"),
        (RSSHOGI_HANDICAP_RIGHT_LANCE, "1nsgkgsnl/1r5b1"),
        (RSSHOGI_HANDICAP_BISHOP, "lnsgkgsnl/1r7"),
        (RSSHOGI_HANDICAP_ROOK, "lnsgkgsnl/7b1"),
        (RSSHOGI_HANDICAP_ROOK_LANCE, "lnsgkgsn1/7b1"),
        (RSSHOGI_HANDICAP_TWO_PIECES, "lnsgkgsnl/9"),
        (RSSHOGI_HANDICAP_THREE_PIECES, "lnsgkgsn1/9"),
        (RSSHOGI_HANDICAP_FOUR_PIECES, "1nsgkgsn1/9"),
        (RSSHOGI_HANDICAP_FIVE_PIECES, "2sgkgsn1/9"),
        (RSSHOGI_HANDICAP_LEFT_FIVE_PIECES, "1nsgkgs2/9"),
        (RSSHOGI_HANDICAP_SIX_PIECES, "2sgkgs2/9"),
        (RSSHOGI_HANDICAP_LEFT_SEVEN_PIECES, "2sgkg3/9"),
        (RSSHOGI_HANDICAP_RIGHT_SEVEN_PIECES, "3gkgs2/9"),
        (RSSHOGI_HANDICAP_EIGHT_PIECES, "3gkg3/9"),
        (RSSHOGI_HANDICAP_TEN_PIECES, "4k4/9"),
    ] {
        assert_eq!(unsafe { rsshogi_board_set_handicap(board.0, handicap) }, 0);
        assert_eq!(
            board.sfen(),
            format!("{ranks}/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1")
        );
    }
    assert_eq!(unsafe { rsshogi_board_set_handicap(board.0, RSSHOGI_HANDICAP_NONE) }, 0);
    assert_eq!(board.sfen(), START);
}

#[test]
fn sfen_is_read_as_people_write_it() {
    let board = Board::new();
    for text in [
        "4k4/9/9/9/9/9/9/9/4K4 w S2P10p 1",
        "sfen 4k4/45/9/9/9/9/9/9/4K13 w P10pP1S",
        "\u{feff} 4k4/9/9/9/9/9/9/9/4K4\tw  S2P4p6p 0 \r\n",
        "4k4/9/9/9/9/9/9/9/4K4_w_S2P10p_1",
    ] {
        board.set_sfen(text).unwrap();
        assert_eq!(board.sfen(), "4k4/9/9/9/9/9/9/9/4K4 w S2P10p 1");
    }
    let bare = START.strip_suffix(" 1").unwrap();
    for line in [
        "startpos 7g7f",
        "\u{feff}position  startpos\tmoves 7g7f\r\n",
        &format!("{bare} moves 7g7f"),
        &format!("sfen {bare} 7g7f"),
    ] {
        assert_eq!(usi_position(&Board::from(line)), "position startpos moves 7g7f");
    }
}

#[test]
fn a_game_of_100_000_plies_works() {
    let line = format!("position startpos moves{}", " 2h3h 8b7b 3h2h 7b8b".repeat(25_000));
    let board = Board::from(&line);
    assert_eq!(unsafe { rsshogi_board_history_length(board.0) }, 100_000);
    assert_eq!(usi_position(&board), line);
    assert_eq!(std::iter::repeat_with(|| board.pop()).take_while(|&mv| mv > 0).count(), 100_000);
    assert_eq!(board.sfen(), START);
}

#[test]
fn a_state_lists_every_fault_and_a_board_can_waive_two() {
    let faults = |state| unsafe { rsshogi_position_state_faults(&state) as u32 };
    let describe = |state| {
        text_out(|out, size| unsafe { rsshogi_position_state_describe_faults(&state, out, size) })
    };
    assert_eq!((faults(state_of(START)), describe(state_of(START))), (0, Ok(String::new())));

    let problem = state_of("N3k4/9/8P/9/9/9/9/8P/4K4 b - 1");
    let waivable = RSSHOGI_FAULT_TWO_PAWNS | RSSHOGI_FAULT_DEAD_PIECE;
    let board = Board::new();
    let load = |state, flags| unsafe {
        rsshogi_board_set_position_state(board.0, &state, flags, null_mut())
    };
    assert_eq!(faults(problem), waivable);
    assert_eq!(load(problem, 0), RSSHOGI_ERROR_TWO_PAWNS);
    assert_eq!(load(problem, RSSHOGI_FAULT_TWO_PAWNS), RSSHOGI_ERROR_DEAD_PIECE);
    assert_eq!(load(problem, RSSHOGI_FAULT_TWO_KINGS), RSSHOGI_ERROR_FLAGS);
    assert_eq!((load(problem, waivable), board.state()), (0, problem));

    let mut worst = problem;
    (worst.squares[37], worst.squares[80], worst.hands[1][6]) = (7, 8, 9);
    let others = RSSHOGI_FAULT_TOO_MANY_PIECES
        | RSSHOGI_FAULT_TWO_KINGS
        | RSSHOGI_FAULT_WAITING_SIDE_IN_CHECK;
    assert_eq!(faults(worst), waivable | others);
    assert_eq!(
        describe(worst).unwrap(),
        "9 rooks, but a set has 2; Black has more than one king; two Black pawns on file 1; the Black \
         knight on 9a can never move; White is not to move but is in check from the Black gold on 5b"
    );
    assert_eq!(sfen_of(&worst), "N3k4/4G4/8P/9/9/9/9/8P/K3K4 b 9r 1");

    let fullest = rsshogi_position_state {
        squares: [9; 81],
        hands: [[0, 255, 255, 255, 255, 255, 255, 255]; 2],
        move_number: i32::MAX as u32,
        ..worst
    };
    assert!(
        sfen_of(&fullest).len() < RSSHOGI_MAX_SFEN
            && sfen_of(&fullest).ends_with("255p 2147483647")
    );
    assert_eq!(load(fullest, waivable), RSSHOGI_ERROR_TOO_MANY_PIECES);
}

#[test]
fn fields_build_and_take_apart_every_well_formed_move() {
    let specials = [
        (RSSHOGI_MOVE_NONE, "none"),
        (RSSHOGI_MOVE_NULL, "null"),
        (RSSHOGI_MOVE_RESIGN, "resign"),
        (RSSHOGI_MOVE_WIN, "win"),
        (RSSHOGI_MOVE_END, "end"),
    ];
    let mut well_formed = 0;
    for bits in (0..=u16::MAX).filter(|&bits| rsshogi_move_to_apery(bits) >= 0) {
        well_formed += 1;
        assert_eq!(rsshogi_move_from_apery(rsshogi_move_to_apery(bits) as u16), i32::from(bits));
        assert_eq!(mv(&usi(bits)), bits);
        let (from, to, kind) = (
            rsshogi_move_origin(bits),
            rsshogi_move_destination(bits),
            rsshogi_move_dropped_kind(bits),
        );
        match (from, specials.iter().find(|special| special.0 == bits)) {
            (_, Some(special)) => {
                assert_eq!((from, &*usi(bits)), (RSSHOGI_ERROR_SPECIAL_MOVE, special.1))
            }
            (RSSHOGI_NO_SQUARE, _) => assert_eq!(rsshogi_move_make_drop(kind, to), i32::from(bits)),
            _ => assert_eq!(
                (rsshogi_move_make(from, to, rsshogi_move_is_promotion(bits)), kind),
                (i32::from(bits), 0)
            ),
        }
    }
    assert_eq!(well_formed, 81 * 80 * 2 + 7 * 81 + specials.len());
    assert_eq!(
        (0..=u16::MAX).filter(|&bits| rsshogi_move_from_apery(bits) >= 0).count(),
        well_formed
    );
}

#[test]
fn special_values_pass_through_every_conversion() {
    use rsshogi::ffi::play::*;
    let board = Board::new();
    for short in [
        RSSHOGI_MOVE_NONE,
        RSSHOGI_MOVE_NULL,
        RSSHOGI_MOVE_RESIGN,
        RSSHOGI_MOVE_WIN,
        RSSHOGI_MOVE_END,
    ] {
        let wide = u32::from(short);
        let converted = unsafe {
            [
                rsshogi_move_to_apery(short),
                rsshogi_move_from_apery(short),
                rsshogi_move_from_move32(wide),
                rsshogi_move_from_apery_move32(wide),
                rsshogi_apery_move_from_move32(wide),
                rsshogi_apery_move_from_apery_move32(wide),
                rsshogi_board_move32_from_move(board.0, short),
                rsshogi_board_move32_from_apery_move(board.0, short),
                rsshogi_board_move32_from_apery_move32(board.0, wide),
                rsshogi_board_apery_move32_from_move(board.0, short),
                rsshogi_board_apery_move32_from_apery_move(board.0, short),
                rsshogi_board_apery_move32_from_move32(board.0, wide),
            ]
        };
        assert_eq!(converted, [i32::from(short); 12]);
        assert_eq!(board.push(short), RSSHOGI_ERROR_SPECIAL_MOVE);
    }
}

/// Users store these, so they never change.
#[test]
fn hashes_keep_their_values() {
    let lines = [
        "startpos",
        "startpos moves 7g7f 3c3d 8h2b+",
        "4k4/9/9/9/9/9/9/9/+P+L+N+SK+B+R+p+l w RBGSNLP3g2s2nl15p",
    ];
    assert_eq!(
        lines.map(|line| Board::from(line).hash()),
        [9514937219838366826, 8650035093727519650, 4760043842549120485]
    );
}
