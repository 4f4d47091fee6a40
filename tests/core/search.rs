//! What a search asks, against plain definitions.

use std::ptr::null;

use rsshogi::ffi::attacks::*;
use rsshogi::ffi::board::*;
use rsshogi::ffi::keys::*;
use rsshogi::ffi::library::*;
use rsshogi::ffi::movegen::*;
use rsshogi::ffi::pieces::*;
use rsshogi::ffi::play::*;
use rsshogi::ffi::position::rsshogi_position_state;
use rsshogi::ffi::search::*;

use crate::boards::*;
use crate::common::*;
use crate::naive::{self, destination, origin};

#[test]
fn each_class_is_its_part_of_the_legal_list() {
    for_all_boards(2500, |board, state| {
        let captures = |mv: u16| state.squares[destination(mv)] != 0;
        let classes: [(i32, &dyn Fn(u16) -> bool); 5] = [
            (RSSHOGI_MOVES_ALL, &|_| true),
            (RSSHOGI_MOVES_CAPTURES, &captures),
            (RSSHOGI_MOVES_QUIETS, &|mv| !captures(mv)),
            (RSSHOGI_MOVES_CHECKS, &|mv| naive::in_check(&naive::after(state, mv))),
            (RSSHOGI_MOVES_EVASIONS, &|_| board.in_check()),
        ];
        for flags in [0, RSSHOGI_SKIP_NON_PROMOTIONS] {
            let mut legal = sorted(board.legal_moves());
            legal.retain(|&mv| flags == 0 || !naive::is_pruned(state, mv));
            let part = |keep: &dyn Fn(u16) -> bool| {
                legal.iter().copied().filter(|&mv| keep(mv)).collect::<Vec<_>>()
            };
            for (class, belongs) in classes {
                let moves = list_out(|out, size| unsafe {
                    rsshogi_board_generate_moves(board.0, class, out, size, flags)
                });
                assert_eq!(
                    sorted(moves),
                    part(belongs),
                    "class {class}, flags {flags}: {}",
                    board.sfen()
                );
            }
            for to in 0..81 {
                let moves = list_out(|out, size| unsafe {
                    rsshogi_board_generate_recaptures(board.0, to, out, size, flags)
                });
                assert_eq!(
                    sorted(moves),
                    part(&|mv| captures(mv) && destination(mv) == to as usize)
                );
            }
        }
    });
}

#[test]
fn questions_about_a_move_match_playing_it() {
    for_all_boards(1500, |board, state| unsafe {
        for mv in board.legal_moves() {
            let (gives_check, next) =
                (rsshogi_board_gives_check(board.0, mv), naive::after(state, mv));
            let hash = value_out(|out| rsshogi_board_hash_after(board.0, mv, out));
            board.push(mv);
            assert_eq!((gives_check == 1, hash), (naive::in_check(&next), Ok(board.hash())));

            let (us, to, is_drop) =
                (usize::from(state.turn), destination(mv), mv & naive::DROP != 0);
            let held =
                (1..8).find(|&kind| next.hands[us][kind] != state.hands[us][kind]).unwrap_or(0);
            let expected = rsshogi_change {
                from: if is_drop { 81 } else { origin(mv) as u8 },
                to: to as u8,
                before: if is_drop { next.squares[to] } else { state.squares[origin(mv)] },
                after: next.squares[to],
                captured: state.squares[to],
                hand_kind: held as u8,
                hand_before: state.hands[us][held],
                hand_after: next.hands[us][held],
            };
            assert_eq!(value_out(|out| rsshogi_board_last_change(board.0, out)), Ok(expected));
            board.pop();
        }
    });
}

#[test]
fn a_null_move_only_passes_the_turn() {
    for_all_boards(500, |board, state| unsafe {
        let (moves, hash) = (
            board.legal_moves(),
            value_out(|out| rsshogi_board_hash_after(board.0, RSSHOGI_MOVE_NULL, out)),
        );
        if board.in_check() {
            return assert_eq!(rsshogi_board_push_null(board.0), RSSHOGI_ERROR_KING_IN_CHECK);
        }
        assert_eq!(rsshogi_board_push_null(board.0), i32::from(RSSHOGI_MOVE_NULL));
        let fresh = load(&rsshogi_position_state { turn: 1 - state.turn, ..*state });
        assert_eq!(
            (board.legal_moves(), board.hash(), hash),
            (fresh.legal_moves(), fresh.hash(), Ok(fresh.hash()))
        );
        assert_eq!(value_out(|out| rsshogi_board_last_change(board.0, out)).unwrap().to, 81);
        assert_eq!(
            (board.pop(), board.state(), board.legal_moves()),
            (i32::from(RSSHOGI_MOVE_NULL), *state, moves)
        );
    });
}

#[test]
fn keys_part_the_board_from_the_hands() {
    let describe = |hands: &str| unsafe {
        let board = Board::from(&format!("4k4/9/9/9/9/9/9/9/4K4 b {hands}"));
        let keys = value_out(|out| rsshogi_board_keys(board.0, out)).unwrap();
        assert_eq!(keys.board ^ keys.hands, board.hash());
        (keys, rsshogi_board_hand(board.0, RSSHOGI_BLACK))
    };
    let [(rich, most), (poor, fewer), (_, other)] = ["2R4G18P", "R4G17Prp", "B"].map(describe);
    assert!(rich.board == poor.board && rich.hands != poor.hands);
    assert_eq!(most, 0x4200_0012);
    let pairs =
        [(most, fewer), (most, most), (fewer, most), (most, other), (other, 0), (19, 0), (-1, 0)];
    let bad = RSSHOGI_ERROR_ARGUMENT;
    assert_eq!(
        pairs.map(|(hand, other)| rsshogi_hand_covers(hand, other)),
        [1, 1, 0, 0, 1, bad, bad]
    );
}

fn squares(call: impl FnOnce(*mut rsshogi_bitboard) -> i32) -> Vec<usize> {
    let set = value_out(call).unwrap();
    (0..128)
        .filter(|square| (u128::from(set.high) << 64 | u128::from(set.low)) >> square & 1 != 0)
        .collect()
}

#[test]
fn square_sets_match_the_mailbox() {
    for_all_boards(300, |board, state| unsafe {
        let cells = &state.squares;
        let holding =
            |keep: &dyn Fn(u8) -> bool| (0..81).filter(|&at| keep(cells[at])).collect::<Vec<_>>();
        assert_eq!(
            squares(|out| rsshogi_board_occupied(board.0, out)),
            holding(&|piece| piece != 0)
        );
        assert_eq!(
            squares(|out| rsshogi_board_checkers(board.0, out)),
            naive::checkers(cells, state.turn)
        );
        let occupied = value_out(|out| rsshogi_board_occupied(board.0, out)).unwrap();
        for color in 0..2u8 {
            let ours = holding(&|piece| naive::owner(piece) == Some(color));
            assert_eq!(squares(|out| rsshogi_board_pieces(board.0, color.into(), 0, out)), ours);
            let shields = |&at: &usize| {
                let mut opened = *cells;
                opened[at] = 0;
                naive::checkers(&opened, color).len() > naive::checkers(cells, color).len()
            };
            let pinned: Vec<_> = ours.into_iter().filter(shields).collect();
            assert_eq!(squares(|out| rsshogi_board_pinned(board.0, color.into(), out)), pinned);
            for at in 0..81 {
                let found = squares(|out| rsshogi_board_attackers(board.0, color.into(), at, out));
                assert_eq!(found, naive::attackers(cells, color, at as usize));
            }
            for kind in 1..=14 {
                let piece = kind + 16 * color;
                let found =
                    squares(|out| rsshogi_board_pieces(board.0, color.into(), kind.into(), out));
                assert_eq!(found, holding(&|other| other == piece));
                let from = (board.hash() >> kind) as usize % 81;
                let mut expected = naive::attacks(cells, piece, from);
                expected.sort_unstable();
                assert_eq!(
                    squares(|out| rsshogi_piece_attacks(piece.into(), from as i32, &occupied, out)),
                    expected
                );
            }
        }
    });
}

#[test]
fn exchanges_match_a_plain_minimax() {
    const DEFAULT: [i32; 16] =
        [0, 100, 300, 400, 500, 800, 1000, 600, 0, 600, 600, 600, 600, 1100, 1300, 0];
    const OWN: [i32; 16] = [0, 9, 31, 40, 49, 85, 99, 54, 0, 42, 53, 55, 56, 94, 139, 0];
    for_all_boards(500, |board, state| {
        for mv in board.legal_moves() {
            for (values, pointer) in [(&DEFAULT, null()), (&OWN, OWN.as_ptr())] {
                let gain = naive::exchange(state, mv, values) as i32;
                let reaches = |threshold| unsafe {
                    rsshogi_board_see_at_least(board.0, mv, threshold, pointer)
                };
                let verdicts = [i32::MIN, gain, gain + 1, i32::MAX].map(reaches);
                assert_eq!(verdicts, [1, 1, 0, 0], "{} in {}", usi(mv), board.sfen());
            }
        }
    });
}

#[test]
fn mate_in_one_misses_none() {
    let found = std::cell::Cell::new(0);
    for_all_boards(20_000, |board, state| {
        let mates = |&mv: &u16| {
            board.push(mv);
            let is_mate = board.in_check() && board.legal_moves().is_empty();
            board.pop();
            is_mate
        };
        let all: Vec<_> = board.legal_moves().into_iter().filter(mates).collect();
        match unsafe { rsshogi_board_mate_in_one(board.0) } as u16 {
            0 => assert_eq!(all, [0u16; 0], "{}", board.sfen()),
            mv => assert!(
                all.contains(&mv) && naive::is_mated(&naive::after(state, mv)),
                "{}",
                board.sfen()
            ),
        }
        found.set(found.get() + usize::from(!all.is_empty()));
    });
    assert!(found.get() > 500);
}

fn mate_within(board: &Board, plies: u32, node_limit: u64) -> Result<Vec<u16>, i32> {
    let mut line = [0; RSSHOGI_MAX_MATE_PLIES as usize];
    let length = unsafe {
        rsshogi_board_mate_within(board.0, plies, node_limit, line.as_mut_ptr(), line.len())
    };
    Ok(line[..usize::try_from(length).map_err(|_| length)?].to_vec())
}

#[test]
fn mate_within_gives_the_shortest_forced_line() {
    let longer = std::cell::Cell::new(0);
    for_all_boards(400, |board, state| {
        let line = mate_within(board, 3, u64::MAX).unwrap();
        let shortest = [1, 3].into_iter().find(|&plies| naive::mates_within(state, plies));
        assert_eq!(
            (line.len(), board.state()),
            (shortest.unwrap_or(0) as usize, *state),
            "{}",
            board.sfen()
        );
        assert!(line.iter().all(|&mv| board.push(mv) > 0));
        assert!(line.is_empty() || naive::is_mated(&board.state()));
        longer.set(longer.get() + usize::from(line.len() == 3));
    });
    assert!(longer.get() > 5);
}

#[test]
fn mate_within_keeps_to_its_limits() {
    // Each gold drives the king back a rank.
    let board = Board::from("9/9/4k4/9/4P4/9/9/9/9 b 4G 1");
    let (before, line) = (board.state(), mate_within(&board, 7, u64::MAX).unwrap());
    assert_eq!(line.len(), 5);
    assert_eq!(mate_within(&board, 3, u64::MAX), Ok(vec![]));
    assert_eq!(mate_within(&board, 5, 3), Err(RSSHOGI_ERROR_LIMIT));
    for plies in [0, 2, RSSHOGI_MAX_MATE_PLIES + 2] {
        assert_eq!(mate_within(&board, plies, 1000), Err(RSSHOGI_ERROR_ARGUMENT));
    }
    assert_eq!((board.state(), unsafe { rsshogi_board_history_length(board.0) }), (before, 0));
}

#[test]
fn mate_within_does_not_run_into_a_fourfold_repetition() {
    const START: &str = "sfen l2+R5/2gPk2l1/p2pppLgs/1b2n1p1p/2+b2N1P1/2pRPPP2/PP2KS2P/\
                         2G1NG1+p1/1+p6L w Ssnp 2 moves";
    let after = |cycles: usize| {
        let moves = " 5b4b 6a3a 4b5b 3a6a".repeat(cycles);
        Board::from(&format!("{START}{moves} 5b4b 6a3a 4b5b"))
    };
    assert_eq!(mate_within(&after(1), 7, u64::MAX).unwrap()[0], mv("3a6a"));
    // Now 3a6a would lose by perpetual check.
    let line = mate_within(&after(2), 7, u64::MAX).unwrap();
    assert_ne!(line.first(), Some(&mv("3a6a")));

    // Here the check is allowed, but the reply to it would be the fourth occurrence.
    let later = Board::from(&format!("sfen {}", Board::from(&format!("{START} 5b4b")).sfen()));
    for text in " 6a3a 4b5b 3a6a 5b4b".repeat(3).split_whitespace().take(10) {
        assert!(later.push(mv(text)) > 0);
    }
    assert_ne!(mate_within(&later, 7, u64::MAX).unwrap().first(), Some(&mv("3a6a")));
}

/// A lone dragon can check for ever and never mates, so the search goes as deep as it may.
#[test]
fn mate_within_reaches_its_greatest_depth() {
    let board = Board::from("4k4/9/9/9/9/9/9/9/+R8 b - 1");
    assert_eq!(mate_within(&board, 15, 50_000_000), Ok(vec![]));
}
