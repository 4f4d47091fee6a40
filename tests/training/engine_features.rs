//! Network inputs from a live board: NNUE indices and their deltas, and packed planes.

use std::ptr::null_mut;

use rsshogi::ffi::board::*;
use rsshogi::ffi::library::*;
use rsshogi::ffi::play::rsshogi_board_push_null;
use rsshogi::ffi::position::rsshogi_position_state;
use rsshogi::ffi::psv_hcpe::*;
use rsshogi::ffi::training::features::RSSHOGI_FEATURES_ENTERING_KING;
use rsshogi::ffi::training::nnue::*;
use rsshogi::ffi::training::packed_planes::*;
use sha2::{Digest, Sha256};

use crate::common::*;
use crate::files::*;

/// For each set: the king's multiplier, whether it is mirrored, the enemy king's first number, and
/// the number of inputs.
const SETS: [(i32, i32, bool, Option<i32>, i32); 9] = [
    (RSSHOGI_NNUE_HALFKP, 1548, false, None, 125_388),
    (RSSHOGI_NNUE_HALFKP_VM, 1548, true, None, 69_660),
    (RSSHOGI_NNUE_HALFKA1, 1710, false, Some(1629), 138_510),
    (RSSHOGI_NNUE_HALFKA2, 1629, false, Some(1548), 131_949),
    (RSSHOGI_NNUE_HALFKA_HM1, 1710, true, Some(1629), 76_950),
    (RSSHOGI_NNUE_HALFKA_HM2, 1629, true, Some(1548), 73_305),
    (RSSHOGI_NNUE_K_P, 0, false, Some(1629), 1710),
    (RSSHOGI_NNUE_K_A2, 0, false, Some(1548), 1791),
    (RSSHOGI_NNUE_HALFKP_FACTORED, 1548, false, None, 127_017),
];

pub fn plain_indices(state: &rsshogi_position_state, set: usize, color: u8) -> Vec<i32> {
    const ORDER: [i32; 15] = [0, 0, 1, 2, 3, 5, 7, 4, 0, 4, 4, 4, 4, 6, 8];
    const HANDS: [(usize, [i32; 2]); 7] = [
        (1, [1, 20]),
        (2, [39, 44]),
        (3, [49, 54]),
        (4, [59, 64]),
        (7, [69, 74]),
        (5, [79, 82]),
        (6, [85, 88]),
    ];
    let (name, stride, mirrors, enemy_king, _) = SETS[set];
    let turned = |at: usize| if color == 1 { 80 - at as i32 } else { at as i32 };
    let king_of = |color| state.squares.iter().position(|&piece| piece == 8 + 16 * color).unwrap();
    let is_mirrored = mirrors && turned(king_of(color)) >= 45;
    let seen =
        |at| if is_mirrored { 9 * (8 - turned(at) / 9) + turned(at) % 9 } else { turned(at) };
    let mut numbers = Vec::new();
    for (at, &piece) in state.squares.iter().enumerate().filter(|&(_, piece)| piece % 8 != 0) {
        numbers.push(
            90 + 162 * ORDER[usize::from(piece % 16)]
                + 81 * i32::from(piece / 16 != color)
                + seen(at),
        );
    }
    for (kind, bases) in HANDS {
        for (owner, base) in [color, 1 - color].into_iter().zip(bases) {
            numbers.extend(base..base + i32::from(state.hands[usize::from(owner)][kind]));
        }
    }
    numbers.resize(38, 0);
    let (own, enemy) = (seen(king_of(color)), seen(king_of(1 - color)));
    numbers.extend(enemy_king.into_iter().flat_map(|base| [1548 + own, base + enemy]));
    if name == RSSHOGI_NNUE_K_A2 {
        numbers.extend([1629 + own, 1710 + enemy]);
    }
    let factors = numbers.iter().map(|number| 125_469 + number).chain([125_388 + own]);
    let factors = factors.filter(|_| name == RSSHOGI_NNUE_HALFKP_FACTORED);
    sorted(numbers.iter().map(|number| stride * own + number).chain(factors).collect())
}

pub fn sorted(mut list: Vec<i32>) -> Vec<i32> {
    list.sort_unstable();
    list
}

fn indices(board: &Board, set: i32, color: u8) -> Vec<i32> {
    sorted(list_out(|out, size| unsafe {
        rsshogi_board_nnue_indices(board.0, set, color.into(), out, size)
    }))
}

#[test]
fn deltas_turn_the_old_indices_into_a_fresh_list() {
    for_all(48, (0..SETS.len(), 0..16, choices(200)), |(at, handicap, choices)| {
        let (board, (set, stride, .., inputs)) = (Board::new(), SETS[at]);
        assert_eq!(
            unsafe {
                (rsshogi_board_set_handicap(board.0, handicap), rsshogi_nnue_input_count(set))
            },
            (0, inputs)
        );
        let mut lists = [0, 1].map(|color| indices(&board, set, color));
        for choice in choices {
            let kings = |color| unsafe { rsshogi_board_king_square(board.0, color) };
            let before = [0, 1].map(kings);
            let has_passed = choice % 32 == 0 && unsafe { rsshogi_board_push_null(board.0) } > 0;
            if !has_passed && play(&board, &[choice]).is_empty() {
                break;
            }
            let mut deltas =
                [rsshogi_nnue_delta { refresh: 7, count: 7, removed: [0; _], added: [0; _] }; 2];
            assert_eq!(
                unsafe { rsshogi_board_nnue_deltas(board.0, set, deltas.as_mut_ptr(), 2) },
                0
            );
            for (color, (delta, list)) in (0..).zip(deltas.iter().zip(&mut lists)) {
                let fresh = indices(&board, set, color);
                assert_eq!(fresh, plain_indices(&board.state(), at, color), "{}", board.sfen());
                assert!(fresh[fresh.len() - 1] < inputs);
                let has_moved = before[usize::from(color)] != kings(color.into());
                assert_eq!(delta.refresh, u32::from(has_moved && stride != 0));
                for (removed, &added) in
                    delta.removed.iter().zip(&delta.added).take(delta.count as usize)
                {
                    *list.iter_mut().find(|index| *index == removed).unwrap() = added;
                }
                assert!(if delta.refresh == 1 {
                    delta.count == 0
                } else {
                    sorted(list.clone()) == fresh
                });
                *list = fresh;
            }
        }
    });
}

#[test]
fn indices_need_kings_room_and_a_move() {
    let (board, kingless) = (Board::new(), Board::from("4k4/9/9/9/9/9/9/9/9 b G 1"));
    let list = |board: &Board, set, size| unsafe {
        rsshogi_board_nnue_indices(board.0, set, 0, [0; 80].as_mut_ptr(), size)
    };
    assert_eq!(
        [list(&kingless, 0, 80), list(&board, 9, 80), list(&board, 0, 37), list(&board, 0, 38)],
        [RSSHOGI_ERROR_MISSING_KING, RSSHOGI_ERROR_ARGUMENT, RSSHOGI_ERROR_BUFFER_TOO_SMALL, 38]
    );
    let refusal = |capacity| {
        value_out(|out: *mut [rsshogi_nnue_delta; 2]| unsafe {
            rsshogi_board_nnue_deltas(board.0, 0, out.cast(), capacity)
        })
        .unwrap_err()
    };
    assert_eq!([1, 2].map(refusal), [RSSHOGI_ERROR_BUFFER_TOO_SMALL, RSSHOGI_ERROR_NO_HISTORY]);
}

/// Both arrays for `count` positions. They start as junk, and a guard byte follows each.
fn packed(
    count: usize,
    flags: u32,
    call: impl FnOnce(*mut u8, usize, *mut u8, usize) -> i32,
) -> (i32, [Vec<u8>; 2]) {
    let [mut first, mut second] =
        [628, if flags == 0 { 8 } else { 15 }].map(|size| vec![0x77; size * count + 1]);
    let status = call(first.as_mut_ptr(), first.len() - 1, second.as_mut_ptr(), second.len() - 1);
    assert_eq!([first.pop(), second.pop()], [Some(0x77); 2]);
    (status, [first, second])
}

fn packed_of(board: &Board, flags: u32) -> [Vec<u8>; 2] {
    let (status, arrays) = packed(1, flags, |a, b, c, d| unsafe {
        rsshogi_board_dlshogi_packed(board.0, a, b, c, d, flags)
    });
    assert_eq!(status, 0);
    arrays
}

#[test]
fn packed_planes_are_dlshogis() {
    for row in rows("packed-planes.tsv") {
        for (flags, column) in
            [(0, "features2_57"), (RSSHOGI_FEATURES_ENTERING_KING, "features2_119")]
        {
            let [first, second] = packed_of(&Board::from(&row["sfen"]), flags);
            assert_eq!(
                (Sha256::digest(first).to_vec(), second),
                (hex(&row["features1_sha256"]), hex(&row[column]))
            );
        }
    }
}

#[test]
fn packed_batches_equal_their_boards_and_zero_a_bad_record() {
    let (mut psv, board) = (records::<Psv>(&data("sample.psv")[..40 * 20]), Board::new());
    let mut expected = [Vec::new(), Vec::new()];
    for record in &psv {
        assert_eq!(unsafe { rsshogi_board_set_psv(board.0, record, null_mut(), null_mut()) }, 0);
        expected.iter_mut().zip(packed_of(&board, 0)).for_each(|(all, one)| all.extend(one));
    }
    let hcpe = records::<Hcpe>(&data("sample.hcpe"));
    let found = packed(20, 0, |a, b, c, d| unsafe {
        rsshogi_hcpe_to_dlshogi_packed(hcpe.as_ptr(), 20, a, b, c, d, null_mut(), 0)
    });
    assert!(found == (0, expected.clone()));

    psv[0].position.bytes = [0xff; 32];
    expected[0][..628].fill(0);
    expected[1][..8].fill(0);
    let convert = |count, a, b, c, d| unsafe {
        rsshogi_psv_to_dlshogi_packed(psv.as_ptr(), count, a, b, c, d, null_mut(), 0)
    };
    assert!(
        packed(20, 0, |a, b, c, d| convert(20, a, b, c, d))
            == (RSSHOGI_ERROR_PACKED_KING_SQUARE, expected)
    );
    assert_eq!(
        packed(19, 0, |a, b, c, d| convert(20, a, b, c, d)).0,
        RSSHOGI_ERROR_BUFFER_TOO_SMALL
    );
    assert_eq!(packed(20, 0, |a, b, _, d| convert(20, a, b, a, d)).0, RSSHOGI_ERROR_ARGUMENT);
}
