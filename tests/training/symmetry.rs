//! Colour flip and mirror.

use std::ptr::null_mut;

use rsshogi::ffi::psv_hcpe::*;
use rsshogi::ffi::training::symmetry::*;

use crate::common::*;
use crate::files::*;

const FLIP: u32 = RSSHOGI_TRANSFORM_FLIP;
const MIRROR: u32 = RSSHOGI_TRANSFORM_MIRROR;

fn transformed<T: Copy>(
    call: unsafe extern "C" fn(*const T, usize, *mut T, *mut i32, u32) -> i32,
    source: &[T],
    flags: u32,
) -> Vec<T> {
    let mut out = source.to_vec();
    assert_eq!(
        unsafe { call(source.as_ptr(), source.len(), out.as_mut_ptr(), null_mut(), flags) },
        0
    );
    out
}

#[test]
fn positions_and_moves_by_example() {
    let state = [state_of("k8/9/9/9/9/9/9/9/1+P5K1 b G2p 7")];
    for (flags, sfen, moves) in [
        (0, "k8/9/9/9/9/9/9/9/1+P5K1 b G2p 7", "8h2b+ G*3d resign"),
        (FLIP, "1k5+p1/9/9/9/9/9/9/9/8K w 2Pg 7", "2b8h+ G*7f resign"),
        (MIRROR, "8k/9/9/9/9/9/9/9/1K5+P1 b G2p 7", "2h8b+ G*7d resign"),
        (FLIP | MIRROR, "1+p5k1/9/9/9/9/9/9/9/K8 w 2Pg 7", "8b2h+ G*3f resign"),
    ] {
        assert_eq!(sfen_of(&transformed(rsshogi_position_state_transform, &state, flags)[0]), sfen);
        let texts = ["8h2b+", "G*3d", "resign"]
            .map(|text| usi(rsshogi_move_transform(mv(text), flags) as u16));
        assert_eq!(texts.join(" "), moves);
    }
}

#[test]
fn records_stay_legal_and_keep_the_movers_view() {
    for flags in [FLIP, MIRROR, FLIP | MIRROR] {
        let psv = transformed(rsshogi_psv_transform, &sample_psv(), flags);
        assert!(
            transformed(rsshogi_psv_transform, &psv, flags | RSSHOGI_CHECK_RULES) == sample_psv()
        );
        for (before, after) in sample_psv().into_iter().zip(&psv) {
            let best = rsshogi_move_transform(before.best, flags) as u16;
            assert_eq!(*after, Psv { position: after.position, best, ..before });
        }
        let writer = Writer::memory(HCPE, RSSHOGI_CHECK_RULES);
        writer.psv(&psv).unwrap();
        assert!(
            records::<Hcpe>(&writer.into_bytes())
                == transformed(rsshogi_hcpe_transform, &sample_hcpe(), flags)
        );
    }
    let declared = [Hcpe { game_result: 0x08 | 1, ..sample_hcpe()[0] }];
    assert_eq!(transformed(rsshogi_hcpe_transform, &declared, FLIP)[0].game_result, 0x08 | 2);
}
