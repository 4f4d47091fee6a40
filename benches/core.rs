//! The core through its C ABI, over the positions of the test vectors. `make compare` has the peers.

#![allow(unsafe_code, clippy::undocumented_unsafe_blocks)]

#[path = "../tests/common/mod.rs"]
pub mod common;

use std::hint::black_box;
use std::ptr::null_mut;

use common::*;
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use rsshogi::ffi::{board::*, movegen::*, packed::*, play::*, psv_hcpe::*, search::*};
use rsshogi_core::training::{Hcpe, Psv};

fn core(criterion: &mut Criterion) {
    let (table, records) = (rows("sample.tsv"), records::<Psv>(&data("sample.psv")));
    let boards: Vec<_> = table.iter().map(|row| Board::from(&row["sfen"])).collect();
    let sfens: Vec<_> = boards.iter().map(Board::sfen).collect();
    let (mut moves, mut text) = ([0; RSSHOGI_MAX_MOVES], [0; RSSHOGI_MAX_SFEN]);
    let (moves, text, scratch) = (moves.as_mut_ptr(), text.as_mut_ptr(), Board::new());

    let mut group = criterion.benchmark_group("core");
    group.throughput(Throughput::Elements(boards.len() as u64));
    let mut each = |name: &str, call: &dyn Fn(usize, *mut rsshogi_board) -> i32| {
        let run = || boards.iter().enumerate().map(|(at, board)| call(at, board.0)).min();
        assert!(run() >= Some(0), "{name} failed");
        group.bench_function(name, |bencher| bencher.iter(run));
    };
    unsafe {
        each("legal moves", &|_, board| rsshogi_board_legal_moves(board, moves, RSSHOGI_MAX_MOVES));
        each("push and pop", &|at, board| {
            rsshogi_board_push(board, records[at].best) | rsshogi_board_pop(board)
        });
        each("mate in one", &|_, board| rsshogi_board_mate_in_one(board));
        each("encode", &|_, board| {
            rsshogi_board_to_packed_sfen(board, black_box(&mut Default::default()))
        });
        each("decode", &|at, _| {
            rsshogi_board_set_packed_sfen(scratch.0, &records[at].position, 1, null_mut())
        });
        each("SFEN print", &|_, board| rsshogi_board_to_sfen(board, text, RSSHOGI_MAX_SFEN));
        each("SFEN parse", &|at, _| {
            rsshogi_board_set_sfen(
                scratch.0,
                sfens[at].as_ptr().cast(),
                sfens[at].len(),
                null_mut(),
            )
        });
    }
    let mut converted = vec![Hcpe::default(); records.len()];
    group.bench_function("PSV to HCPE", |bencher| {
        let (source, out) = (records.as_ptr(), converted.as_mut_ptr());
        bencher.iter(|| unsafe { rsshogi_psv_to_hcpe(source, records.len(), out, null_mut(), 0) });
    });
}

criterion_group!(benches, core);
criterion_main!(benches);
