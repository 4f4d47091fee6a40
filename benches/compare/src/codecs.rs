//! Packed positions, training records and SFEN.

use std::hint::black_box;

use peer::board::Position;
use peer::board::position::{HuffmanCodedPos, PackedSfen};
use peer::types::Move;

use crate::ours::*;
use crate::samples::Sample;
use crate::timing::{BATCH, Line, Run, time};

#[derive(Clone, Copy)]
#[repr(C, align(2))]
struct Record<const N: usize>([u8; N]);

unsafe extern "C" {
    safe fn rsshogi_board_set_hcp(board: Board, source: &[u8; 32], ply: u32, error: NoError)
    -> i32;
    fn rsshogi_psv_to_hcpe(
        source: *const Record<40>,
        count: usize,
        out: *mut Record<38>,
        statuses: *mut i32,
        flags: u32,
    ) -> i32;
}

pub fn compare(run: &Run, samples: &[Sample]) {
    let all: Vec<_> = samples.iter().collect();
    let encode = |line,
                  ours: extern "C" fn(Board, &mut [u8; 32]) -> i32,
                  theirs: fn(&Position) -> [u8; 32]| {
        run.positions(
            line,
            &all,
            |board, _, results| {
                let mut bytes = [0; 32];
                ours(board, &mut bytes);
                results.take(&bytes, |bytes| *bytes);
            },
            |position, _, results| results.take(theirs(position), |bytes| bytes),
        );
    };
    encode(Line("PackedSfen encode", 13.0, 13.0), rsshogi_board_to_packed_sfen, |position| {
        position.to_packed_sfen().data
    });
    encode(Line("HCP encode", 13.0, 13.0), rsshogi_board_to_hcp, |position| {
        position.to_huffman_coded_pos().data
    });

    load(
        run,
        Line("PackedSfen decode to a board", 10.0, 8.0),
        samples,
        |board, sample| {
            assert_eq!(rsshogi_board_set_packed_sfen(board, &sample.packed_sfen, 1, None), 0)
        },
        |position, sample| {
            position.set_packed_sfen(&PackedSfen { data: sample.packed_sfen }, false, 1).unwrap()
        },
    );
    load(
        run,
        Line("HCP decode to a board", 24.0, 20.0),
        samples,
        |board, sample| assert_eq!(rsshogi_board_set_hcp(board, &sample.hcp, 1, None), 0),
        |position, sample| {
            position.set_huffman_coded_pos(&HuffmanCodedPos { data: sample.hcp }, 1).unwrap()
        },
    );
    psv_to_hcpe(run, samples);
    load(
        run,
        Line("SFEN parse", 8.0, 8.0),
        samples,
        |board, sample| board.set_sfen(&sample.sfen),
        |position, sample| position.set_sfen(&sample.sfen).unwrap(),
    );
    run.positions(
        Line("SFEN print", 7.0, 7.0),
        &all,
        |board, _, results| {
            let mut text = [0; 256];
            let length = unsafe { rsshogi_board_to_sfen(board, text.as_mut_ptr(), text.len()) };
            results.take(&text[..length as usize], <[u8]>::to_vec);
        },
        |position, _, results| results.take(position.to_sfen(None), String::into_bytes),
    );
}

/// Loads each sample into one board, as a reader of a file does.
fn load(
    run: &Run,
    line: Line,
    samples: &[Sample],
    ours: impl Fn(Board, &Sample),
    theirs: impl Fn(&mut Position, &Sample),
) {
    let batches: Vec<_> = samples.chunks(BATCH).collect();
    let (board, mut position) = (rsshogi_board_new(), Position::empty());
    run.batches(
        line,
        batches.len(),
        samples.len(),
        |batch, results| {
            // Else the side that goes first would pay for fetching the input of both.
            black_box(batches[batch].iter().map(Sample::checksum).sum::<u64>());
            time(|| {
                for sample in batches[batch] {
                    ours(board, sample);
                    results.take(board, Board::sfen);
                }
            })
        },
        |batch, results| {
            time(|| {
                for sample in batches[batch] {
                    theirs(&mut position, sample);
                    results.take(&position, |position| position.to_sfen(None));
                }
            })
        },
    );
}

fn psv_to_hcpe(run: &Run, samples: &[Sample]) {
    let record = |(index, sample): (usize, &Sample)| Record(sample.psv(index));
    let records: Vec<_> = samples.iter().enumerate().map(record).collect();
    let batches: Vec<_> = records.chunks(BATCH).collect();
    let mut position = Position::empty();
    let exact = |out: &[Record<38>; BATCH]| out.map(|record| record.0);
    run.batches(
        Line("PSV to HCPE, a record", 28.0, 28.0),
        batches.len(),
        records.len(),
        |batch, results| {
            let (source, mut out) = (batches[batch], [Record([0; 38]); BATCH]);
            time(|| {
                unsafe {
                    rsshogi_psv_to_hcpe(
                        source.as_ptr(),
                        source.len(),
                        out.as_mut_ptr(),
                        std::ptr::null_mut(),
                        0,
                    )
                };
                results.take(&out, exact);
            })
        },
        |batch, results| {
            let mut out = [Record([0; 38]); BATCH];
            time(|| {
                for (Record(psv), Record(hcpe)) in batches[batch].iter().zip(&mut out) {
                    position
                        .set_packed_sfen(
                            &PackedSfen { data: *psv.first_chunk().unwrap() },
                            false,
                            1,
                        )
                        .unwrap();
                    let best = Move::from_raw(u16::from_le_bytes([psv[34], psv[35]])).to_apery();
                    hcpe[..32].copy_from_slice(&position.to_huffman_coded_pos().data);
                    hcpe[32..34].copy_from_slice(&psv[32..34]);
                    hcpe[34..36].copy_from_slice(&best.raw().to_le_bytes());
                    let side = psv[0] & 1;
                    hcpe[36] = [2 - side, 0, 1 + side][usize::from(psv[38].wrapping_add(1))];
                }
                results.take(&out, exact);
            })
        },
    );
}
