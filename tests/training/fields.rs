//! The bytes in which other tools keep more than the formats first meant.

use std::ptr::null_mut;

use rsshogi::ffi::library::*;
use rsshogi::ffi::psv_hcpe::*;
use rsshogi::ffi::training::{features::*, reader::*, symmetry::*};

use crate::common::*;
use crate::files::*;

#[test]
fn the_game_info_of_hcpe3_is_kept() {
    let bytes = data("packs/game-info.hcpe3");
    let read = games(&bytes, HCPE3).unwrap();
    let expected: Vec<u8> = rows("packs/game-info.tsv").iter().map(|row| row.get("byte")).collect();
    assert_eq!(read.iter().map(|game| game.head.opponent).collect::<Vec<_>>(), expected);
    assert!(written(&read, HCPE3) == bytes);

    let mut bytes = data("faults/game-info.hcpe3");
    for byte in [12, 0xfe] {
        bytes[35] = byte;
        assert!(written(&games(&bytes, HCPE3).unwrap(), HCPE3) == bytes);
    }
}

#[test]
fn the_end_flags_of_hcpe3_go_through_hcpe() {
    let bytes = data("faults/end-flags.hcpe3");
    let records = Reader::over(&bytes, HCPE3, 0).hcpe(9).unwrap();
    assert_eq!(records[0].game_result, 9);
    let writer = Writer::memory(HCPE3, 0);
    writer.hcpe(&records).unwrap();
    assert!(writer.into_bytes() == bytes);
}

#[test]
fn for_dlshogi_a_check_in_the_start_position_is_no_part_of_a_perpetual_one() {
    let kept = |bytes: &[u8]| {
        Reader::over(bytes, HCPE3, RSSHOGI_DATASET_DLSHOGI_FILTER).psv(9).unwrap().len()
    };
    let bytes = data("faults/start-in-check.hcpe3");
    assert_eq!(kept(&bytes), 3);

    // The same round, begun a ply later, has all its checks in the game.
    let mut game = games(&bytes, HCPE3).unwrap().remove(0);
    game.head.start = state_of("5k3/9/4R4/9/9/9/9/9/4K4 b r2b4g4s4n4l18p 1");
    game.plies.rotate_left(1);
    game.candidates.rotate_left(1);
    assert_eq!(kept(&written(&[game], HCPE3)), 4);
}

#[test]
fn the_padding_is_kept_within_its_format() {
    let psv = [Psv { padding: 7, ..sample_psv()[0] }];
    let hcpe = [Hcpe { padding: 7, ..sample_hcpe()[0] }];
    let writer = Writer::memory(PSV, 0);
    writer.psv(&psv).unwrap();
    writer.hcpe(&hcpe).unwrap();
    let read = Reader::over(&writer.into_bytes(), PSV, 0).psv(2).unwrap();
    assert_eq!([read[0].padding, read[1].padding], [7, 0]);

    let flip = RSSHOGI_TRANSFORM_FLIP;
    let psv = value_out(|out| unsafe { rsshogi_psv_transform(&psv[0], 1, out, null_mut(), flip) });
    let hcpe =
        value_out(|out| unsafe { rsshogi_hcpe_transform(&hcpe[0], 1, out, null_mut(), flip) });
    assert_eq!([psv.unwrap().padding, hcpe.unwrap().padding], [7, 7]);
}

#[test]
fn a_score_in_the_move_field_is_taken_when_asked() {
    const IGNORE: u32 = RSSHOGI_IGNORE_MOVE_FIELD | RSSHOGI_CHECK_RULES;
    let bytes = data("faults/score-in-move-field.psv");
    let psv = records::<Psv>(&bytes)[0];
    assert_eq!(
        Reader::over(&bytes, PSV, 0).psv(1).unwrap_err().status,
        RSSHOGI_ERROR_MALFORMED_MOVE
    );
    assert_eq!(Reader::over(&bytes, PSV, IGNORE).psv(1).unwrap(), [psv]);
    let writer = Writer::memory(PSV, IGNORE);
    writer.psv(&[psv]).unwrap();
    assert_eq!(writer.into_bytes(), bytes);
    assert!(Writer::memory(PACK, IGNORE).psv(&sample_psv()[..1]).is_err());

    let hcpe =
        value_out(|out| unsafe { rsshogi_psv_to_hcpe(&psv, 1, out, null_mut(), IGNORE) }).unwrap();
    assert_eq!(hcpe.best, psv.best);
    assert_eq!(Reader::over(&bytes, PSV, IGNORE).hcpe(1).unwrap(), [hcpe]);
    let flags = IGNORE | RSSHOGI_TRANSFORM_MIRROR;
    let mirrored =
        value_out(|out| unsafe { rsshogi_psv_transform(&psv, 1, out, null_mut(), flags) });
    assert_eq!(mirrored.unwrap().best, psv.best);

    let plain = Psv { best: 0, ..psv };
    let halfkp = |record: &Psv, flags| {
        value_out::<[i32; 76]>(|out| unsafe {
            rsshogi_psv_to_halfkp(record, 1, out.cast(), 76, null_mut(), flags)
        })
    };
    assert_eq!(halfkp(&psv, 0), Err(RSSHOGI_ERROR_MALFORMED_MOVE));
    assert_eq!(halfkp(&psv, IGNORE).unwrap(), halfkp(&plain, 0).unwrap());
    let position = value_out(|out| unsafe {
        rsshogi_psv_to_position_states(&psv, 1, out, null_mut(), IGNORE)
    });
    assert_eq!(sfen_of(&position.unwrap()), START);

    let planes = |record: &Psv, labels, flags| {
        let [mut a, mut b] =
            [RSSHOGI_FEATURES1_SIZE, RSSHOGI_FEATURES2_SIZE].map(|size| vec![0.0; size]);
        let status = unsafe {
            rsshogi_psv_to_dlshogi(
                record,
                1,
                a.as_mut_ptr(),
                a.len(),
                b.as_mut_ptr(),
                b.len(),
                labels,
                null_mut(),
                null_mut(),
                null_mut(),
                flags,
            )
        };
        (status, a, b)
    };
    assert!(planes(&psv, null_mut(), IGNORE) == planes(&plain, null_mut(), 0));
    assert_eq!(planes(&psv, &mut 0, IGNORE).0, RSSHOGI_ERROR_FLAGS);
}
