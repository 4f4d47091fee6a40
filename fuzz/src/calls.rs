//! Random sequences of calls on one board, held against the naive rules. RSSHOGI_CPU picks the tier.

use std::ptr::{null, null_mut};

use rsshogi::ffi::{
    board::*, keys::*, movegen::*, packed::*, play::*, position::*, rules::*, search::*,
};

use crate::*;

fn list(call: impl FnOnce(*mut u16, usize) -> i32) -> Vec<u16> {
    let mut moves = listed(RSSHOGI_MAX_MOVES, call);
    moves.sort_unstable();
    moves
}

unsafe fn compare(board: *mut rsshogi_board, state: &rsshogi_position_state) {
    let legal = naive::legal_moves(state);
    let part = |keep: &dyn Fn(u16) -> bool| {
        legal.iter().copied().filter(|&mv| keep(mv)).collect::<Vec<_>>()
    };
    let captures = |mv| state.squares[naive::destination(mv)] != 0;
    let checks = part(&|mv| naive::in_check(&naive::after(state, mv)));
    unsafe {
        let class =
            |class| list(|out, size| rsshogi_board_generate_moves(board, class, out, size, 0));
        assert_eq!(class(RSSHOGI_MOVES_ALL), legal);
        assert_eq!(class(RSSHOGI_MOVES_CAPTURES), part(&captures));
        assert_eq!(class(RSSHOGI_MOVES_QUIETS), part(&|mv| !captures(mv)));
        assert_eq!(class(RSSHOGI_MOVES_CHECKS), checks);
        assert_eq!(part(&|mv| rsshogi_board_gives_check(board, mv) == 1), checks);
        assert_eq!(
            list(|out, size| rsshogi_board_pseudo_legal_moves(board, out, size)),
            naive::pseudo_legal_moves(state)
        );
        let mates = |&mv: &u16| naive::is_mated(&naive::after(state, mv));
        match rsshogi_board_mate_in_one(board) as u16 {
            0 => assert!(!checks.iter().any(mates)),
            mv => assert!(checks.contains(&mv) && mates(&mv)),
        }
    }
}

pub fn run(bytes: &[u8]) {
    const WAIVED: u32 = RSSHOGI_FAULT_TWO_PAWNS | RSSHOGI_FAULT_DEAD_PIECE;
    let owned = new_board();
    let (board, mut state) = (owned.0, unsafe { std::mem::zeroed() });
    unsafe {
        rsshogi_board_to_position_state(board, &mut state);
        // The naive side of the history.
        let mut states = vec![state];
        for &[action, a, b] in bytes.as_chunks().0 {
            let (now, raw) = (*states.last().unwrap(), u16::from_le_bytes([a, b]));
            let mut edited = now;
            match action % 16 {
                0..6 => {
                    let moves = list(|out, size| rsshogi_board_legal_moves(board, out, size));
                    if let Some(&mv) = moves.get(usize::from(raw) % moves.len().max(1)) {
                        rsshogi_board_push_unchecked(board, mv);
                        states.push(naive::after(&now, mv));
                    }
                }
                6 => {
                    rsshogi_board_gives_check(board, raw);
                    rsshogi_board_see_at_least(board, raw, 0, null());
                    rsshogi_board_hash_after(board, raw, &mut 0);
                    if rsshogi_board_push(board, raw) > 0 {
                        assert!(naive::legal_moves(&now).contains(&raw));
                        states.push(naive::after(&now, raw));
                    }
                }
                7 => states.truncate(states.len() - usize::from(rsshogi_board_pop(board) > 0)),
                8 if rsshogi_board_push_null(board) > 0 => {
                    states.push(rsshogi_position_state {
                        turn: 1 - now.turn,
                        move_number: now.move_number + 1,
                        ..now
                    });
                }
                9 => edited.squares[usize::from(a) % 81] = 0,
                10 => edited.squares.swap(usize::from(a) % 81, usize::from(b) % 81),
                11 => edited.squares[usize::from(a) % 81] = b % 32,
                12 => edited.hands[usize::from(a) % 2][usize::from(a) / 2 % 8] = b % 20,
                13 => {
                    rsshogi_board_outcome(
                        board,
                        i32::from(a % 6),
                        b.into(),
                        &mut Default::default(),
                    );
                    rsshogi_board_repetition(board, b.into());
                    rsshogi_board_mate_within(board, 3, 200, [0; 3].as_mut_ptr(), 3);
                    let mut hcp = Default::default();
                    if rsshogi_board_to_hcp(board, &mut hcp) == 0 {
                        assert_eq!(
                            rsshogi_position_state_from_hcp(&hcp, &mut state, null_mut()),
                            0
                        );
                        assert_eq!((state.squares, state.hands), (now.squares, now.hands));
                    }
                }
                14 => engine::try_move(board, raw),
                _ => {}
            }
            if edited != now
                && attempt(|error| rsshogi_board_set_position_state(board, &edited, WAIVED, error))
                    .is_some()
            {
                states = vec![edited];
            }
            rsshogi_board_to_position_state(board, &mut state);
            assert_eq!(Some(&state), states.last());
        }
        compare(board, &state);
        engine::solve(board, &state, bytes.len() as u32);
        let (fresh, mut hashes) = (new_board(), [0, 1]);
        assert_eq!(rsshogi_board_set_position_state(fresh.0, &state, WAIVED, null_mut()), 0);
        rsshogi_board_hash(board, &mut hashes[0]);
        rsshogi_board_hash(fresh.0, &mut hashes[1]);
        assert_eq!(hashes[0], hashes[1]);
    }
}
