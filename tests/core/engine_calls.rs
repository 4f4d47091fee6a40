//! What saves an engine a call or a board of its own, against the calls that it replaces.

use std::ptr::null;

use rsshogi::ffi::attacks::*;
use rsshogi::ffi::board::*;
use rsshogi::ffi::keys::*;
use rsshogi::ffi::library::*;
use rsshogi::ffi::movegen::*;
use rsshogi::ffi::play::*;
use rsshogi::ffi::rules::*;
use rsshogi::ffi::search::*;
use rsshogi::ffi::view::*;

use crate::boards::*;
use crate::common::*;
use crate::naive;

fn bits(set: rsshogi_bitboard) -> u128 {
    u128::from(set.high) << 64 | u128::from(set.low)
}

#[test]
fn the_view_follows_the_board() {
    for_all_boards(300, |board, _| unsafe {
        let view = rsshogi_board_view(board.0);
        let agrees = || {
            let state = board.state();
            let squares = (*view).squares;
            assert_eq!((&squares[..81], &squares[81..]), (&state.squares[..], &[0; 47][..]));
            assert_eq!(((*view).hands, (*view).turn), (state.hands, state.turn));
            assert_eq!((*view).move_number as i32, rsshogi_board_move_number(board.0));
            assert_eq!((*view).keys.board ^ (*view).keys.hands, board.hash());
            assert_eq!(
                (*view).kings.map(i32::from),
                [0, 1].map(|color| rsshogi_board_king_square(board.0, color))
            );
            assert_eq!((*view).in_check == 1, naive::in_check(&state));
        };
        for mv in board.legal_moves().into_iter().step_by(7) {
            let keys = value_out(|out| rsshogi_board_keys_after(board.0, mv, out));
            board.push(mv);
            assert_eq!(keys, Ok((*view).keys));
            agrees();
            board.pop();
            agrees();
        }
        rsshogi_board_push_null(board.0);
        agrees();
        rsshogi_board_reset(board.0);
        agrees();
    });
    assert!(rsshogi_board_view(null()).is_null());
}

#[test]
fn classes_come_as_move32() {
    for_all_boards(300, |board, _| unsafe {
        let widened = |moves: Vec<u16>| -> Vec<u32> {
            moves.into_iter().map(|mv| rsshogi_board_move32_from_move(board.0, mv) as u32).collect()
        };
        for (class, flags) in (0..5).flat_map(|class| [(class, 0), (class, 1)]) {
            let narrow = list_out(|out, size| {
                rsshogi_board_generate_moves(board.0, class, out, size, flags)
            });
            let wide = list_out(|out, size| {
                rsshogi_board_generate_moves32(board.0, class, out, size, flags)
            });
            assert_eq!(wide, widened(narrow));
        }
        for to in 0..81 {
            let narrow =
                list_out(|out, size| rsshogi_board_generate_recaptures(board.0, to, out, size, 0));
            let wide = list_out(|out, size| {
                rsshogi_board_generate_recaptures32(board.0, to, out, size, 0)
            });
            assert_eq!(wide, widened(narrow));
        }
    });
    let status =
        unsafe { rsshogi_board_generate_moves32(Board::new().0, 0, [0; 29].as_mut_ptr(), 29, 0) };
    assert_eq!(status, RSSHOGI_ERROR_BUFFER_TOO_SMALL);
}

#[test]
fn check_info_settles_every_move() {
    for_all_boards(1000, |board, state| unsafe {
        let info = value_out(|out| rsshogi_board_check_info(board.0, out)).unwrap();
        assert_eq!(info.king, rsshogi_board_king_square(board.0, 1 - board.turn()));
        for mv in board.legal_moves() {
            let (next, to) = (naive::after(state, mv), naive::destination(mv));
            let checkers = naive::checkers(&next.squares, next.turn);
            let squares = info.squares[usize::from(naive::kind(next.squares[to]))];
            assert_eq!(bits(squares) >> to & 1 == 1, checkers.contains(&to), "{}", board.sfen());
        }
        for from in 0..81 {
            let mut opened = state.squares;
            let is_ours = naive::owner(std::mem::take(&mut opened[from])) == Some(state.turn);
            let uncovers = is_ours && !naive::checkers(&opened, 1 - state.turn).is_empty();
            assert_eq!(bits(info.discoverers) >> from & 1 == 1, uncovers);
        }
    });
}

#[test]
fn partial_keys_follow_only_their_parts() {
    let keys_of = |board: &Board| {
        value_out(|out| unsafe { rsshogi_board_partial_keys(board.0, out) }).unwrap()
    };
    for_all_boards(300, |board, state| unsafe {
        let before = keys_of(board);
        for mv in board.legal_moves().into_iter().step_by(3) {
            let (mut keys, next) = (before, naive::after(state, mv));
            board.push(mv);
            assert_eq!(
                (rsshogi_board_update_partial_keys(board.0, &mut keys), keys),
                (0, keys_of(board))
            );
            board.pop();
            let same = |part: &dyn Fn(u8) -> bool| {
                let of = |squares: [u8; 81]| squares.map(|piece| piece * u8::from(part(piece)));
                of(state.squares) == of(next.squares)
            };
            assert_eq!(keys.pawns == before.pawns, same(&|piece| naive::kind(piece) == 1));
            let is_minor = |piece| matches!(naive::kind(piece), 2..=4 | 7 | 9..=12);
            assert_eq!(keys.minor_pieces == before.minor_pieces, same(&is_minor));
            for color in 0..2 {
                let counts =
                    |piece| naive::owner(piece) == Some(color as u8) && naive::kind(piece) != 1;
                assert_eq!(keys.non_pawns[color] == before.non_pawns[color], same(&counts));
            }
            let [old, new] =
                [state.squares, next.squares].map(|squares| sorted(squares.map(u16::from).into()));
            assert_eq!(keys.material == before.material, old == new);
        }
    });
    let mut keys = keys_of(&Board::new());
    let status = unsafe { rsshogi_board_update_partial_keys(Board::new().0, &mut keys) };
    assert_eq!(status, RSSHOGI_ERROR_NO_HISTORY);
}

#[test]
fn exchange_values_and_attackers_within_an_occupancy() {
    const VALUES: [i32; 16] = [7, 9, 31, 40, 49, 85, 99, 54, 7, 42, 53, 55, 56, 94, 139, 0];
    for_all_boards(300, |board, state| unsafe {
        let values = &std::array::from_fn(|kind| VALUES[kind] * i32::from(kind % 8 != 0));
        for mv in board.legal_moves() {
            let gain = value_out(|out| rsshogi_board_see(board.0, mv, VALUES.as_ptr(), out));
            assert_eq!(gain, Ok(naive::exchange(state, mv, values) as i32), "{}", board.sfen());
        }
        let all = value_out(|out| rsshogi_board_occupied(board.0, out)).unwrap();
        let kept =
            rsshogi_bitboard { low: all.low & board.hash(), high: all.high & board.hash() >> 7 };
        let squares = std::array::from_fn(|at| state.squares[at] * (bits(kept) >> at & 1) as u8);
        for (color, at) in (0..81).flat_map(|at| [(0, at), (1, at)]) {
            let found =
                value_out(|out| rsshogi_board_attackers_within(board.0, color, at, &kept, out));
            let expected = naive::attackers(&squares, color as u8, at as usize);
            assert_eq!(bits(found.unwrap()), expected.iter().map(|at| 1 << at).sum());
        }
    });
}

#[test]
fn a_repetition_tells_how_far_back_it_lies() {
    let distance = |moves: &str, most| unsafe {
        rsshogi_board_repetition_distance(Board::from(&format!("startpos moves {moves}")).0, most)
    };
    assert_eq!(distance("5i5h 5a5b 5h5i 5b5a", 16), 4);
    let triangle = "5i5h 5a5b 5h4h 5b4b 4h5i 4b5a";
    assert_eq!([6, 5].map(|most| distance(triangle, most)), [6, 0]);
}
