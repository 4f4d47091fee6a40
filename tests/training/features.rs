//! Network inputs and targets. These tests run on every CPU tier.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr::null_mut;

use rsshogi::ffi::library::*;
use rsshogi::ffi::position::rsshogi_position_state;
use rsshogi::ffi::psv_hcpe::*;
use rsshogi::ffi::training::features::*;
use rsshogi::ffi::training::labels::*;
use rsshogi::ffi::training::nnue::*;
use sha2::{Digest, Sha256};

use crate::common::*;
use crate::files::*;

const SIZE_1: usize = RSSHOGI_FEATURES1_SIZE;

fn size_2(flags: u32) -> usize {
    match flags & RSSHOGI_FEATURES_ENTERING_KING {
        0 => RSSHOGI_FEATURES2_SIZE,
        _ => RSSHOGI_FEATURES2_ENTERING_KING_SIZE,
    }
}

/// Both arrays, joined. They start as junk, so that a value left unwritten shows.
fn planes(board: &Board, flags: u32) -> Vec<f32> {
    let mut all = vec![7.0; SIZE_1 + size_2(flags) + 1];
    let (first, second) = all.split_at_mut(SIZE_1);
    let status = unsafe {
        rsshogi_board_dlshogi_features(
            board.0,
            first.as_mut_ptr(),
            SIZE_1,
            second.as_mut_ptr(),
            size_2(flags),
            flags,
        )
    };
    assert_eq!((status, all.pop()), (0, Some(7.0)));
    all
}

#[derive(PartialEq)]
struct Batch {
    first: Vec<f32>,
    second: Vec<f32>,
    labels: Vec<i64>,
    results: Vec<f32>,
    values: Vec<f32>,
    statuses: Vec<i32>,
}

type ToDlshogi<R> = unsafe extern "C" fn(
    *const R,
    usize,
    *mut f32,
    usize,
    *mut f32,
    usize,
    *mut i64,
    *mut f32,
    *mut f32,
    *mut i32,
    u32,
) -> i32;

impl Batch {
    fn new(count: usize, flags: u32) -> Self {
        let [first, second, results, values] =
            [SIZE_1, size_2(flags), 1, 1].map(|size| vec![7.0; count * size]);
        Self { first, second, labels: vec![7; count], results, values, statuses: vec![7; count] }
    }

    fn fill<R>(&mut self, call: ToDlshogi<R>, source: &[R], flags: u32) -> i32 {
        let Self { first, second, labels, results, values, statuses } = self;
        unsafe {
            call(
                source.as_ptr(),
                source.len(),
                first.as_mut_ptr(),
                first.len(),
                second.as_mut_ptr(),
                second.len(),
                labels.as_mut_ptr(),
                results.as_mut_ptr(),
                values.as_mut_ptr(),
                statuses.as_mut_ptr(),
                flags,
            )
        }
    }
}

#[test]
fn planes_match_the_table() {
    let digest = |floats: &[f32]| {
        Sha256::digest(floats.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>())
    };
    for row in rows("features.tsv") {
        let board = Board::from(&row["sfen"]);
        let (plain, long) = (planes(&board, 0), planes(&board, RSSHOGI_FEATURES_ENTERING_KING));
        let filled = (0..119)
            .filter(|plane| long[SIZE_1 + 81 * plane] == 1.0)
            .map(|plane| plane.to_string());
        assert_eq!(filled.collect::<Vec<_>>(), row.list("features2_planes"), "{}", &row["sfen"]);
        assert_eq!(digest(&plain)[..], hex(&row["sha256"]), "{}", &row["sfen"]);
        assert_eq!(digest(&long)[..], hex(&row["sha256_nyugyoku"]), "{}", &row["sfen"]);
    }
}

#[test]
fn a_board_without_kings_has_planes() {
    let planes = planes(&Board::from("9/9/9/9/4P4/9/9/9/9 b - 1"), 0);
    let set: Vec<_> = (0..planes.len()).filter(|&index| planes[index] != 0.0).collect();
    assert_eq!(set, [40, 14 * 81 + 39, 28 * 81 + 39]);
}

#[test]
fn halfkp_matches_the_table() {
    for row in rows("features.tsv") {
        let board = Board::from(&row["sfen"]);
        let psv = value_out(|out| unsafe { rsshogi_board_to_psv(board.0, 0, 0, 0, out) }).unwrap();
        let hcpe =
            value_out(|out| unsafe { rsshogi_board_to_hcpe(board.0, 0, 0, 0, out) }).unwrap();
        let [mut by_colour, mut by_turn] = [[-1; RSSHOGI_HALFKP_SIZE]; 2];
        unsafe {
            assert_eq!(
                rsshogi_psv_to_halfkp(&psv, 1, by_colour.as_mut_ptr(), 76, null_mut(), 0),
                0
            );
            let flags = RSSHOGI_HALFKP_MOVER_FIRST;
            assert_eq!(
                rsshogi_hcpe_to_halfkp(&hcpe, 1, by_turn.as_mut_ptr(), 76, null_mut(), flags),
                0
            );
        }
        by_turn.rotate_left(38 * board.turn() as usize);
        assert_eq!(by_turn, by_colour);
        for (list, column) in by_colour.chunks_mut(38).zip(["halfkp_black", "halfkp_white"]) {
            list.sort();
            assert!(list[37] < RSSHOGI_HALFKP_INPUT_COUNT);
            assert_eq!(list.iter().map(i32::to_string).collect::<Vec<_>>(), row.list(column));
        }
    }
}

#[test]
fn batches_give_the_planes_of_a_board_and_the_targets_of_the_table() {
    for flags in [0, RSSHOGI_FEATURES_ENTERING_KING | RSSHOGI_LABELS_COMPACT | RSSHOGI_CHECK_RULES]
    {
        let (table, psv, hcpe) = (rows("sample.tsv"), sample_psv(), sample_hcpe());
        for ((table, psv), hcpe) in table.chunks(50).zip(psv.chunks(50)).zip(hcpe.chunks(50)) {
            let (mut batch, mut other) = (Batch::new(50, flags), Batch::new(50, flags));
            assert_eq!(batch.fill(rsshogi_psv_to_dlshogi, psv, flags), 0);
            assert_eq!(other.fill(rsshogi_hcpe_to_dlshogi, hcpe, flags), 0);
            assert!(batch == other);
            for (index, row) in table.iter().enumerate() {
                let expected =
                    planes(&Board::from(&row["sfen"]), flags & RSSHOGI_FEATURES_ENTERING_KING);
                assert!(batch.first[index * SIZE_1..].starts_with(&expected[..SIZE_1]));
                assert!(batch.second[index * size_2(flags)..].starts_with(&expected[SIZE_1..]));
                let label = if flags == 0 {
                    row.get("label")
                } else {
                    rsshogi_label_to_compact(row.get("label"))
                };
                assert_eq!(
                    (batch.labels[index], batch.results[index]),
                    (label.into(), row.get("result_label"))
                );
                assert!((batch.values[index] - row.get::<f32>("value_label")).abs() <= 1e-6);
            }
        }
    }
}

#[test]
fn bad_records_are_zeroed_and_the_others_done() {
    let mut source = sample_psv()[..4].to_vec();
    (source[0].best, source[1].mover_result, source[2].best) = (0, 5, mv("1a1b"));
    let mut batch = Batch::new(4, 0);
    assert_eq!(
        batch.fill(rsshogi_psv_to_dlshogi, &source, RSSHOGI_CHECK_RULES),
        RSSHOGI_ERROR_SPECIAL_MOVE
    );
    assert_eq!(
        batch.statuses,
        [RSSHOGI_ERROR_SPECIAL_MOVE, RSSHOGI_ERROR_RESULT, RSSHOGI_ERROR_NO_SUCH_PIECE, 0]
    );
    let outputs = [&batch.first[..3 * SIZE_1], &batch.second[..3 * size_2(0)], &batch.values[..3]];
    assert!(outputs.concat().iter().all(|&value| value == 0.0));
    assert!(batch.first[3 * SIZE_1..].contains(&1.0));
}

#[test]
fn a_bad_record_anywhere_in_a_batch_changes_only_its_own_planes() {
    let good = &sample_psv()[..19];
    let mut whole = Batch::new(good.len(), 0);
    assert_eq!(whole.fill(rsshogi_psv_to_dlshogi, good, 0), 0);
    for bad in 0..good.len() {
        let (mut source, mut batch) = (good.to_vec(), Batch::new(good.len(), 0));
        source[bad].mover_result = 5;
        assert_eq!(batch.fill(rsshogi_psv_to_dlshogi, &source, 0), RSSHOGI_ERROR_RESULT);
        let (mut first, mut second) = (whole.first.clone(), whole.second.clone());
        first[bad * SIZE_1..][..SIZE_1].fill(0.0);
        second[bad * size_2(0)..][..size_2(0)].fill(0.0);
        assert!(batch.first == first && batch.second == second, "record {bad}");
    }
}

fn blank_states(count: usize) -> Vec<rsshogi_position_state> {
    vec![unsafe { std::mem::zeroed() }; count]
}

#[test]
fn records_give_their_positions() {
    let (mut from_psv, mut from_hcpe) = (blank_states(2000), blank_states(2000));
    unsafe {
        assert_eq!(
            rsshogi_psv_to_position_states(
                sample_psv().as_ptr(),
                2000,
                from_psv.as_mut_ptr(),
                null_mut(),
                0
            ),
            0
        );
        assert_eq!(
            rsshogi_hcpe_to_position_states(
                sample_hcpe().as_ptr(),
                2000,
                from_hcpe.as_mut_ptr(),
                null_mut(),
                0
            ),
            0
        );
    }
    for ((row, psv), hcpe) in rows("sample.tsv").iter().zip(from_psv).zip(from_hcpe) {
        assert_eq!(sfen_of(&psv), row["sfen"]);
        assert_eq!(hcpe, rsshogi_position_state { move_number: 1, ..psv });
    }
}

struct CountingAllocator;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

#[test]
fn batch_calls_allocate_nothing() {
    use rsshogi::ffi::training::symmetry::*;

    let (mut source, mut out, flags) = (sample_psv(), sample_psv(), RSSHOGI_CHECK_RULES);
    source[9].mover_result = 5;
    let (mut batch, mut states, mut indices) =
        (Batch::new(50, 0), blank_states(50), vec![0; 50 * 76]);
    // Choosing the tier reads the environment, once.
    rsshogi_cpu_tier();
    let before = ALLOCATIONS.get();
    let statuses = unsafe {
        [
            batch.fill(rsshogi_psv_to_dlshogi, &source[..50], flags),
            rsshogi_psv_to_position_states(
                source.as_ptr(),
                50,
                states.as_mut_ptr(),
                null_mut(),
                flags,
            ),
            rsshogi_psv_to_halfkp(
                source.as_ptr(),
                50,
                indices.as_mut_ptr(),
                50 * 76,
                null_mut(),
                flags,
            ),
            rsshogi_psv_transform(
                source.as_ptr(),
                50,
                out.as_mut_ptr(),
                null_mut(),
                flags | RSSHOGI_TRANSFORM_FLIP,
            ),
        ]
    };
    assert_eq!((statuses, ALLOCATIONS.get()), ([RSSHOGI_ERROR_RESULT; 4], before));
    assert!(before > 0);
}

#[test]
fn hcpe_gives_the_nnue_indices_of_psv_for_every_set() {
    let (psv, hcpe) = (sample_psv(), sample_hcpe());
    let (count, size) = (psv.len(), psv.len() * 2 * RSSHOGI_NNUE_MAX_INDICES);
    for set in 0..=RSSHOGI_NNUE_HALFKP_FACTORED {
        let mut out = [(); 2].map(|()| (vec![-7; size], vec![-7; count]));
        let [first, second] = out.each_mut().map(|out| (out.0.as_mut_ptr(), out.1.as_mut_ptr()));
        let statuses = unsafe {
            [
                rsshogi_psv_to_nnue(
                    psv.as_ptr(),
                    count,
                    set,
                    first.0,
                    size,
                    first.1,
                    null_mut(),
                    0,
                ),
                rsshogi_hcpe_to_nnue(
                    hcpe.as_ptr(),
                    count,
                    set,
                    second.0,
                    size,
                    second.1,
                    null_mut(),
                    0,
                ),
            ]
        };
        assert_eq!(statuses, [0, 0]);
        assert!(out[0] == out[1] && !out[1].1.contains(&-7), "set {set}");
    }
}
