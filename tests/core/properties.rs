//! Generation, play and the codecs against their plain definitions, on random boards.

use std::cell::Cell;
use std::ptr::null_mut;

use proptest::prelude::*;
use rsshogi::ffi::board::*;
use rsshogi::ffi::library::*;
use rsshogi::ffi::movegen::*;
use rsshogi::ffi::packed::*;
use rsshogi::ffi::play::*;
use rsshogi::ffi::position::*;
use rsshogi::ffi::psv_hcpe::*;
use rsshogi_core::packed::PackedSfen;
use rsshogi_core::training::Psv;

use crate::boards::*;
use crate::common::*;
use crate::naive;

#[test]
fn the_generator_equals_the_naive_one() {
    for_all_boards(3000, |board, state| {
        assert_eq!(sorted(board.legal_moves()), naive::legal_moves(state), "{}", board.sfen());
        let pseudo =
            list_out(|out, size| unsafe { rsshogi_board_pseudo_legal_moves(board.0, out, size) });
        assert_eq!(sorted(pseudo), naive::pseudo_legal_moves(state), "{}", board.sfen());
        assert_eq!(board.in_check(), naive::in_check(state));
        assert_eq!(unsafe { rsshogi_board_is_mated(board.0) == 1 }, naive::is_mated(state));
    });
}

#[test]
fn of_all_bit_patterns_only_the_legal_moves_are_played() {
    for_all_boards(60, |board, state| {
        let accepted = (0..=u16::MAX).filter(|&mv| {
            let verdict = unsafe { rsshogi_board_check_move(board.0, mv) };
            assert_eq!(board.push(mv), verdict);
            assert_ne!(verdict, RSSHOGI_ERROR_INTERNAL);
            verdict >= 0 && board.pop() == verdict
        });
        assert_eq!(accepted.collect::<Vec<_>>(), sorted(board.legal_moves()), "{}", board.sfen());
        assert_eq!(board.state(), *state);
    });
}

#[test]
fn push_equals_a_fresh_load_and_pop_restores_everything() {
    for_all_boards(300, |board, state| {
        let before = (board.hash(), board.legal_moves());
        for &mv in &before.1 {
            let played = unsafe { rsshogi_board_push_unchecked(board.0, mv) };
            let fresh = load(&naive::after(state, mv));
            assert_eq!(board.state(), fresh.state());
            assert_eq!((board.hash(), board.legal_moves()), (fresh.hash(), fresh.legal_moves()));
            assert_ne!(board.hash(), before.0);
            assert_eq!((board.pop(), board.state()), (played, *state));
            assert_eq!((board.hash(), board.legal_moves()), before);
        }
    });
}

#[test]
fn codecs_round_trip() {
    for_all_boards(3000, |board, state| unsafe {
        assert_eq!(state_of(&board.sfen()), *state);
        let packed = value_out(|out| rsshogi_board_to_packed_sfen(board.0, out));
        let hcp = value_out(|out| rsshogi_board_to_hcp(board.0, out));
        if !state.squares.contains(&8) || !state.squares.contains(&24) {
            return assert_eq!(
                (packed, hcp),
                (Err(RSSHOGI_ERROR_MISSING_KING), Err(RSSHOGI_ERROR_MISSING_KING))
            );
        }
        let (packed, hcp) = (packed.unwrap(), hcp.unwrap());
        let expected = Ok(rsshogi_position_state { move_number: 1, ..*state });
        assert_eq!(
            value_out(|out| rsshogi_position_state_from_packed_sfen(&packed, out, null_mut())),
            expected
        );
        assert_eq!(
            value_out(|out| rsshogi_position_state_from_hcp(&hcp, out, null_mut())),
            expected
        );
        let psv = Psv { position: packed, ..Psv::default() };
        assert_eq!(
            value_out(|out| rsshogi_psv_to_hcpe(&psv, 1, out, null_mut(), 0)).unwrap().position,
            hcp
        );
    });
}

/// PackedSfen read one bit at a time, from the table of the format's description.
fn decode_slowly(bytes: &[u8; 32]) -> Result<rsshogi_position_state, i32> {
    // The kind, its count in a set, and its codes on the board, in hand and in the box.
    const CODES: [(u8, u8, &str, &str, &str); 7] = [
        (1, 18, "10", "00", "010"),
        (2, 4, "1100", "1000", "10010"),
        (3, 4, "1101", "1010", "10110"),
        (4, 4, "1110", "1100", "11010"),
        (7, 4, "11110", "1110", "11011"),
        (5, 2, "111110", "111100", "1111010"),
        (6, 2, "111111", "111110", "1111110"),
    ];
    let kings = [usize::from(bytes[0] >> 1), usize::from(bytes[1] & 127)];
    if kings.iter().any(|&king| king > 80) {
        return Err(RSSHOGI_ERROR_PACKED_KING_SQUARE);
    } else if kings[0] == kings[1] {
        return Err(RSSHOGI_ERROR_PACKED_KINGS_OVERLAP);
    }
    let mut bits = (15..256).map(|at| bytes[at / 8] >> (at % 8) & 1).peekable();
    let bit = |bits: &mut dyn Iterator<Item = u8>| bits.next().ok_or(RSSHOGI_ERROR_PACKED_OVERRUN);
    let mut state =
        rsshogi_position_state { turn: bytes[0] & 1, ..state_of("9/9/9/9/9/9/9/9/9 b - 1") };
    let mut counts = [0; 8];
    (state.squares[kings[0]], state.squares[kings[1]]) = (8, 24);
    for square in (0..81).filter(|square| !kings.contains(square)) {
        let mut code = bit(&mut bits)?.to_string();
        while code != "0" && !CODES.iter().any(|entry| entry.2 == code) {
            code += &bit(&mut bits)?.to_string();
        }
        if let Some(&(kind, ..)) = CODES.iter().find(|entry| entry.2 == code) {
            let promoted = if kind == 7 { 0 } else { bit(&mut bits)? };
            state.squares[square] = kind + 8 * promoted + 16 * bit(&mut bits)?;
            counts[usize::from(kind)] += 1;
        }
    }
    let mut code = String::new();
    while bits.peek().is_some() || !code.is_empty() {
        code += &bit(&mut bits)?.to_string();
        if let Some(&(kind, _, _, hand, _)) =
            CODES.iter().find(|entry| entry.3 == code || entry.4 == code)
        {
            if hand == code {
                state.hands[usize::from(bit(&mut bits)?)][usize::from(kind)] += 1;
            }
            counts[usize::from(kind)] += 1;
            code.clear();
        } else if !CODES
            .iter()
            .any(|entry| entry.3.starts_with(&code) || entry.4.starts_with(&code))
        {
            return Err(RSSHOGI_ERROR_PACKED_CODE);
        }
    }
    let is_a_set = CODES.iter().all(|entry| counts[usize::from(entry.0)] == entry.1);
    if is_a_set { Ok(state) } else { Err(RSSHOGI_ERROR_PACKED_MATERIAL) }
}

#[test]
fn damaged_blocks_are_judged_as_a_bitwise_decoder_judges_them() {
    let good: Vec<_> = rows("positions.tsv").iter().map(|row| hex(&row["packed_sfen"])).collect();
    let flips = prop::collection::vec(prop_oneof![0..256usize, 200..256usize], 1..4);
    for_all(
        20_000,
        (0..good.len(), flips, any::<[u8; 32]>(), 0..20),
        |(index, flips, noise, mode)| unsafe {
            let mut bytes = if mode == 0 { noise } else { good[index][..].try_into().unwrap() };
            flips.iter().for_each(|bit| bytes[bit / 8] ^= 1 << (bit % 8));
            let (position, expected) = (PackedSfen { bytes }, decode_slowly(&bytes));
            assert_eq!(
                value_out(|out| rsshogi_position_state_from_packed_sfen(
                    &position,
                    out,
                    null_mut()
                )),
                expected
            );
            // Hands that are out of order come out in order.
            let hcp = expected
                .and_then(|state| value_out(|out| rsshogi_position_state_to_hcp(&state, out)));
            let psv = Psv { position, ..Psv::default() };
            assert_eq!(
                value_out(|out| rsshogi_psv_to_hcpe(&psv, 1, out, null_mut(), 0))
                    .map(|hcpe| hcpe.position),
                hcp
            );
        },
    );
}

#[test]
fn no_write_passes_a_capacity() {
    fn check<T: Copy + PartialEq + std::fmt::Debug>(
        mark: T,
        extra: usize,
        call: impl Fn(*mut T, usize) -> i32,
    ) {
        let mut buffer = [mark; 1200];
        let count = call(buffer.as_mut_ptr(), 1100) as usize;
        let expected = buffer[..count].to_vec();
        for capacity in [0, count.saturating_sub(1), count, count + 1, count + 9, 1023, 1024] {
            buffer.fill(mark);
            let result = call(buffer.as_mut_ptr(), capacity);
            let fits = capacity >= count + extra;
            assert_eq!(result, if fits { count as i32 } else { RSSHOGI_ERROR_BUFFER_TOO_SMALL });
            assert!(!fits || buffer[..count] == expected);
            assert!(buffer[if fits { capacity } else { 0 }..].iter().all(|&entry| entry == mark));
        }
    }
    let check_board = |board: &Board| unsafe {
        check(0xffff, 0, |out, size| rsshogi_board_legal_moves(board.0, out, size));
        check(0xffff, 0, |out, size| rsshogi_board_pseudo_legal_moves(board.0, out, size));
        check(0xffff, 0, |out, size| rsshogi_board_legal_apery_moves(board.0, out, size));
        check(u32::MAX, 0, |out, size| rsshogi_board_legal_moves32(board.0, out, size));
        check(u32::MAX, 0, |out, size| rsshogi_board_legal_apery_moves32(board.0, out, size));
        check(u32::MAX, 0, |out, size| rsshogi_board_history(board.0, out, size));
        check(1, 1, |out, size| rsshogi_board_to_sfen(board.0, out, size));
    };
    for_all_boards(200, |board, _| check_board(board));
    check_board(&Board::from("R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1"));
    check_board(&Board::from("R8/4S1SS1/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP 1"));
}

/// Every tier runs this, so equal sums mean equal order. A release may change the order, and the sum.
#[test]
fn move_order_is_the_same_on_every_tier() {
    let sum = Cell::new(0u64);
    let add = |board: &Board| {
        for class in RSSHOGI_MOVES_ALL..=RSSHOGI_MOVES_EVASIONS {
            for flags in [0, RSSHOGI_SKIP_NON_PROMOTIONS] {
                let moves = list_out(|out, size| unsafe {
                    rsshogi_board_generate_moves(board.0, class, out, size, flags)
                });
                let mix = |sum: u64, mv: u16| sum.wrapping_mul(1_000_003).wrapping_add(mv.into());
                sum.set(moves.into_iter().fold(sum.get(), mix));
            }
        }
    };
    rows("positions.tsv").iter().for_each(|row| add(&Board::from(&row["sfen"])));
    for_all_boards(1000, |board, _| add(board));
    assert_eq!(sum.get(), 14147012583970934491);
}
