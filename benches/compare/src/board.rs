//! Move generation, play and mate.

use peer::board::movegen::{
    CapturesAll, ChecksAll, MoveGenType, QuietsAll, generate_legal_all, generate_legal_all_move32,
    generate_legal_evasions_all, generate_moves,
};
use peer::board::{Move32List, MoveList, Position};
use peer::types::{Move, RepetitionState};

use crate::ours::*;
use crate::samples::Sample;
use crate::timing::{Line, Run, sorted, time};

pub const CAPTURES: i32 = 1;
const QUIETS: i32 = 2;
const CHECKS: i32 = 3;
const EVASIONS: i32 = 4;

const START: &str = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";
const MATSURI: &str = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1";

unsafe extern "C" {
    fn rsshogi_board_generate_moves(
        board: Board,
        class: i32,
        out: *mut u16,
        capacity: usize,
        flags: u32,
    ) -> i32;
    safe fn rsshogi_board_push_unchecked(board: Board, mv: u16) -> i32;
    safe fn rsshogi_board_gives_check(board: Board, mv: u16) -> i32;
    safe fn rsshogi_board_repetition(board: Board, max_plies: u32) -> i32;
    safe fn rsshogi_board_mate_in_one(board: Board) -> i32;
}

#[inline(always)]
pub fn class(board: Board, class: i32, buffer: &mut Moves) -> &[u16] {
    buffer.fill(|out| unsafe { rsshogi_board_generate_moves(board, class, out, MAX_MOVES, 0) })
}

fn our_list(moves: &[u16]) -> Vec<u16> {
    sorted(moves.iter().copied())
}

/// The peer's classes are only pseudo-legal. Filtering them is not timed.
fn their_list(position: &Position, list: &MoveList) -> Vec<u16> {
    sorted(list.iter().filter(|&&mv| position.is_legal_move(mv)).map(|mv| mv.raw()))
}

fn our_perft(board: Board, depth: u32) -> u64 {
    let mut buffer = Moves::new();
    let moves = board.legal_moves(&mut buffer);
    if depth == 1 {
        return moves.len() as u64;
    }
    let below = |&mv: &u16| {
        rsshogi_board_push_unchecked(board, mv);
        let nodes = our_perft(board, depth - 1);
        rsshogi_board_pop(board);
        nodes
    };
    moves.iter().map(below).sum()
}

fn their_perft(position: &mut Position, depth: u32) -> u64 {
    if depth == 1 {
        let mut list = MoveList::new();
        generate_legal_all(position, &mut list);
        return std::hint::black_box(&list).len() as u64;
    }
    let mut list = Move32List::new();
    generate_legal_all_move32(position, &mut list);
    let below = |&mv: &_| {
        position.apply_move32(mv);
        let nodes = their_perft(position, depth - 1);
        unsafe { position.undo_move32_unchecked(mv) };
        nodes
    };
    list.iter().map(below).sum()
}

/// Each first move is a batch.
fn perft(run: &Run, line: Line, sfen: &str, depth: u32) {
    let (board, mut position) = (rsshogi_board_new(), Position::from_sfen(sfen).unwrap());
    board.set_sfen(sfen);
    let first = board.legal_moves(&mut Moves::new()).to_vec();
    run.batches(
        line,
        first.len(),
        1,
        |batch, results| {
            time(|| {
                rsshogi_board_push_unchecked(board, first[batch]);
                results.take(our_perft(board, depth - 1), |nodes| nodes);
                rsshogi_board_pop(board);
            })
        },
        |batch, results| {
            time(|| {
                position.apply_move(Move::from_raw(first[batch]));
                results.take(their_perft(&mut position, depth - 1), |nodes| nodes);
                position.undo_move(Move::from_raw(first[batch])).unwrap();
            })
        },
    );
}

fn list(
    run: &Run,
    line: Line,
    samples: &[&Sample],
    ours: impl Fn(Board, &mut Moves) -> &[u16],
    theirs: impl Fn(&Position, &mut MoveList),
) {
    run.positions(
        line,
        samples,
        |board, _, results| results.take(ours(board, &mut Moves::new()), our_list),
        |position, _, results| {
            let mut list = MoveList::new();
            theirs(position, &mut list);
            results.take(&list, |list| their_list(position, list));
        },
    );
}

fn class_list<T: MoveGenType>(run: &Run, name: &'static str, samples: &[&Sample], ours: i32) {
    list(
        run,
        Line(name, 1.0, 1.0),
        samples,
        |board, buffer| class(board, ours, buffer),
        generate_moves::<T>,
    );
}

pub fn compare(run: &Run, samples: &[Sample]) {
    let all: Vec<_> = samples.iter().collect();
    let (checked, calm): (Vec<_>, Vec<_>) = samples.iter().partition(|sample| sample.in_check);

    list(run, Line("Legal move list", 3.5, 2.2), &all, Board::legal_moves, generate_legal_all);
    perft(run, Line("Perft, start position, depth 5", 2.1, 1.4), START, 5);
    perft(run, Line("Perft, matsuri, depth 4", 3.0, 2.0), MATSURI, 4);
    run.positions(
        Line("Node: push, legal list, pop", 3.3, 2.2),
        &all,
        |board, sample, results| {
            rsshogi_board_push_unchecked(board, sample.mv);
            results.take(board.legal_moves(&mut Moves::new()), our_list);
            rsshogi_board_pop(board);
        },
        |position, sample, results| {
            let (mv, mut list) =
                (position.move32_from_move(Move::from_raw(sample.mv)), MoveList::new());
            position.apply_move32(mv);
            generate_legal_all(position, &mut list);
            results.take(&list, |list| their_list(position, list));
            unsafe { position.undo_move32_unchecked(mv) };
        },
    );
    run.positions(
        Line("Mate in 1", 4.0, 4.0),
        &calm,
        |board, _, results| results.take(rsshogi_board_mate_in_one(board), |mv| mv != 0),
        |position, _, results| {
            results.take(peer::mate::solve_mate_in_one_in_place(position), |mv| mv.is_some())
        },
    );

    class_list::<CapturesAll>(run, "Captures", &calm, CAPTURES);
    class_list::<QuietsAll>(run, "Quiets", &calm, QUIETS);
    class_list::<ChecksAll>(run, "Checks", &calm, CHECKS);
    list(
        run,
        Line("Evasions", 1.0, 1.0),
        &checked,
        |board, buffer| class(board, EVASIONS, buffer),
        generate_legal_evasions_all,
    );
    run.positions(
        Line("Checked push and pop", 1.0, 1.0),
        &all,
        |board, sample, results| {
            results.take(rsshogi_board_push(board, sample.mv), |mv| mv as u32);
            rsshogi_board_pop(board);
        },
        |position, sample, results| {
            let mv = position.move32_from_move(Move::from_raw(sample.mv));
            assert!(position.is_legal_move32(mv));
            position.apply_move32(mv);
            results.take(mv, |mv| mv.raw());
            unsafe { position.undo_move32_unchecked(mv) };
        },
    );
    run.positions(
        Line("Search node", 1.0, 1.0),
        &all,
        |board, sample, results| {
            rsshogi_board_push_unchecked(board, sample.mv);
            let repeats = rsshogi_board_repetition(board, 16) != 0;
            let gives_check = |&&mv: &&u16| rsshogi_board_gives_check(board, mv) == 1;
            let checks = board.legal_moves(&mut Moves::new()).iter().filter(gives_check).count();
            results.take((repeats, checks), |both| both);
            rsshogi_board_pop(board);
        },
        |position, sample, results| {
            let (mv, mut list) =
                (position.move32_from_move(Move::from_raw(sample.mv)), Move32List::new());
            position.apply_move32(mv);
            let repeats = position.repetition_state_with_ply(16) != RepetitionState::None;
            generate_legal_all_move32(position, &mut list);
            let checks = list.iter().filter(|&&mv| position.gives_check_move32(mv)).count();
            results.take((repeats, checks), |both| both);
            unsafe { position.undo_move32_unchecked(mv) };
        },
    );
}
