//! Random boards: games from each handicap, and scattered pieces with or without kings.

use std::ptr::null_mut;

use proptest::prelude::*;
use rsshogi::ffi::board::*;
use rsshogi::ffi::position::*;

use crate::common::*;
use crate::naive;

const SET: [(u8, usize); 8] = [(8, 2), (6, 2), (5, 2), (7, 4), (4, 4), (3, 4), (2, 4), (1, 18)];
const WAIVED: u32 = RSSHOGI_FAULT_TWO_PAWNS | RSSHOGI_FAULT_DEAD_PIECE;

pub fn load(state: &rsshogi_position_state) -> Board {
    let board = Board::new();
    assert_eq!(unsafe { rsshogi_board_set_position_state(board.0, state, WAIVED, null_mut()) }, 0);
    board
}

/// Each piece of a set goes to a square, a hand or the box. Two pawns and dead pieces stay.
fn scatter(places: &[(usize, u8, bool)], spread: usize, turn: u8) -> rsshogi_position_state {
    let mut state = rsshogi_position_state { turn, ..state_of("9/9/9/9/9/9/9/9/9 b - 1") };
    let kinds = SET.into_iter().flat_map(|(kind, count)| std::iter::repeat_n(kind, count));
    for (index, (kind, &(place, color, promote))) in kinds.zip(places).enumerate() {
        let (place, color) =
            if kind == 8 { (place % 88, index as u8) } else { (place % spread, color) };
        if state.squares.get(place) == Some(&0) {
            state.squares[place] = kind + 16 * color + if promote && kind <= 6 { 8 } else { 0 };
        } else if kind != 8 && place % 4 != 0 {
            state.hands[usize::from(color)][usize::from(kind)] += 1;
        }
    }
    while let Some(&checker) = naive::checkers(&state.squares, 1 - turn).first() {
        state.squares[checker] = 0;
    }
    state
}

pub fn for_all_boards(cases: u32, test: impl Fn(&Board, &rsshogi_position_state)) {
    for_all(cases / 4, (0..16, choices(160)), |(handicap, choices)| {
        let board = Board::new();
        assert_eq!(unsafe { rsshogi_board_set_handicap(board.0, handicap) }, 0);
        play(&board, &choices);
        test(&board, &board.state());
    });
    let places = prop::collection::vec((0..10_000usize, 0..2u8, prop::bool::weighted(0.25)), 40);
    for_all(
        cases,
        (places, 81..300usize, 0..2u8, choices(2)),
        |(places, spread, turn, choices)| {
            let board = load(&scatter(&places, spread, turn));
            play(&board, &choices);
            test(&board, &board.state());
        },
    );
}

pub fn sorted(mut moves: Vec<u16>) -> Vec<u16> {
    moves.sort_unstable();
    moves
}
