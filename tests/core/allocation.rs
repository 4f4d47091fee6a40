//! The hot path allocates nothing once the history is reserved.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::{null, null_mut};

use rsshogi::ffi::{
    attacks::*, board::*, keys::*, movegen::*, moves::*, packed::*, play::*, psv_hcpe::*, rules::*,
    search::*, solver::*,
};

use crate::common::*;

thread_local! {
    /// This thread's calls, and the bytes it holds.
    static USE: Cell<(usize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        USE.set((USE.get().0 + 1, USE.get().1 + layout.size() as isize));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        USE.set((USE.get().0, USE.get().1 - layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

unsafe fn search_calls(board: *mut rsshogi_board) {
    let (mut moves, mut wide, mut hash) = ([0; RSSHOGI_MAX_MOVES], [0; 600], 0);
    let (out, size) = (moves.as_mut_ptr(), moves.len());
    unsafe {
        for class in RSSHOGI_MOVES_ALL..=RSSHOGI_MOVES_EVASIONS {
            assert!(
                rsshogi_board_generate_moves(board, class, out, 600, RSSHOGI_SKIP_NON_PROMOTIONS)
                    >= 0
            );
        }
        let mut results = [
            rsshogi_board_generate_recaptures(board, 40, out, size, 0),
            rsshogi_board_pseudo_legal_moves(board, out, size),
            rsshogi_board_legal_moves32(board, wide.as_mut_ptr(), wide.len()),
            rsshogi_board_legal_apery_moves32(board, wide.as_mut_ptr(), wide.len()),
            rsshogi_board_mate_in_one(board),
            rsshogi_board_mate_within(board, 3, u64::MAX, out, size),
            rsshogi_board_repetition(board, 16),
            rsshogi_board_hand(board, 0),
            rsshogi_board_keys(board, &mut Default::default()),
            rsshogi_board_checkers(board, &mut Default::default()),
            rsshogi_board_pinned(board, 1, &mut Default::default()),
            rsshogi_board_attackers(board, 1, 40, &mut Default::default()),
            rsshogi_board_pieces(board, 1, 7, &mut Default::default()),
            rsshogi_piece_attacks(6, 40, &Default::default(), &mut Default::default()),
            rsshogi_board_outcome(board, RSSHOGI_RULE_27_POINTS, 0, &mut Default::default()),
            if rsshogi_board_push_null(board) > 0 { rsshogi_board_pop(board) } else { 0 },
        ];
        for &mv in &moves[..rsshogi_board_legal_moves(board, out, size) as usize] {
            results[0] |= rsshogi_board_gives_check(board, mv)
                | rsshogi_board_hash_after(board, mv, &mut hash)
                | rsshogi_board_see_at_least(board, mv, 0, null())
                | rsshogi_board_check_move(board, mv)
                | rsshogi_move_to_usi(
                    mv,
                    [0; RSSHOGI_MAX_MOVE_TEXT].as_mut_ptr(),
                    RSSHOGI_MAX_MOVE_TEXT,
                )
                | rsshogi_board_push(board, mv)
                | rsshogi_board_last_change(board, &mut Default::default())
                | rsshogi_board_pop(board);
        }
        assert!(results.iter().all(|&result| result >= 0));
    }
}

unsafe fn codec_calls(board: *mut rsshogi_board) {
    let (mut psv, mut hcpe, mut text) =
        (Default::default(), Default::default(), [0; RSSHOGI_MAX_SFEN]);
    unsafe {
        let length = rsshogi_board_to_sfen(board, text.as_mut_ptr(), text.len());
        let results = [
            rsshogi_board_set_sfen(board, text.as_ptr(), length as usize, null_mut()),
            rsshogi_board_to_psv(board, 0, 0, 0, &mut psv),
            rsshogi_psv_to_hcpe(&psv, 1, &mut hcpe, null_mut(), RSSHOGI_CHECK_RULES),
            rsshogi_hcpe_to_psv(&hcpe, 1, &mut psv, null_mut(), 0),
            rsshogi_board_set_packed_sfen(board, &psv.position, 1, null_mut()),
            rsshogi_board_set_hcpe(board, &hcpe, null_mut(), null_mut()),
        ];
        assert_eq!(results, [0; 6]);
    }
}

#[test]
fn search_and_codec_calls_allocate_nothing() {
    let (board, positions) = (Board::new(), rows("positions.tsv"));
    assert_eq!(unsafe { rsshogi_board_reserve(board.0, 3) }, 0);
    let before = USE.get();
    for row in positions.iter().step_by(5) {
        board.set_sfen(&row["sfen"]).unwrap();
        unsafe {
            search_calls(board.0);
            codec_calls(board.0);
        }
    }
    assert_eq!(USE.get(), before);
}

#[test]
fn small_mate_searches_allocate_nothing_and_a_large_one_keeps_to_its_table() {
    const TABLE: usize = 1 << 20;
    let (board, problems, empty) = (Board::new(), rows("mate-endgames.tsv"), USE.get().1);
    let solver = value_out(|out| unsafe { rsshogi_solver_new(TABLE, out) }).unwrap();
    let solve = |sfen: &str, nodes| {
        board.set_sfen(sfen).unwrap();
        let options = rsshogi_mate_options {
            size: 32,
            flags: RSSHOGI_MATE_SHORTEST,
            nodes,
            ..Default::default()
        };
        assert!(unsafe { rsshogi_solver_solve(solver, board.0, &options, null_mut()) } >= 0);
    };
    let before = USE.get();
    problems.iter().for_each(|row| solve(&row["sfen"], 1000));
    assert_eq!(USE.get(), before);
    solve("4k4/9/9/9/9/9/9/9/9 b B4G2S9P2rb2s4n4l9p 1", 60_000);
    assert!(USE.get().1 - empty < TABLE as isize + 500_000);
    unsafe { rsshogi_solver_free(solver) };
}

#[test]
fn a_board_takes_under_1_kb_and_64_bytes_a_ply() {
    let cycle = ["2h3h", "8b7b", "3h2h", "7b8b"].map(mv);
    let before = USE.get().1;
    let board = Board::new();
    for ply in 0..10_000 {
        assert!((1..1024 + 64 * ply as isize).contains(&(USE.get().1 - before)), "at ply {ply}");
        board.push(cycle[ply % 4]);
    }
}
