//! The conformance vectors for positions, moves and records.

use std::ptr::null_mut;

use rsshogi::ffi::board::*;
use rsshogi::ffi::movegen::*;
use rsshogi::ffi::moves::*;
use rsshogi::ffi::packed::*;
use rsshogi::ffi::play::*;
use rsshogi::ffi::position::*;
use rsshogi::ffi::psv_hcpe::*;
use rsshogi::ffi::search::*;
use rsshogi_core::training::{Hcpe, Psv};

use crate::common::*;

#[test]
fn positions_give_their_moves_check_and_mate() {
    let board = Board::new();
    for row in rows("positions.tsv") {
        let sfen = &row["sfen"];
        board.set_sfen(sfen).unwrap();
        assert_eq!(board.sfen(), sfen);
        let mut moves: Vec<_> = board.legal_moves().into_iter().map(usi).collect();
        moves.sort();
        assert_eq!(moves, row.list("legal_moves"), "{sfen}");
        assert_eq!(moves.len(), row.get::<usize>("legal_count"));
        assert_eq!(board.in_check(), &row["in_check"] == "1", "{sfen}");
        assert_eq!(
            unsafe { rsshogi_position_state_is_in_check(&board.state()) },
            row.get::<i32>("in_check")
        );
        let is_mated = row["tags"].split(',').any(|tag| tag == "mated");
        assert_eq!(unsafe { rsshogi_board_is_mated(board.0) }, i32::from(is_mated), "{sfen}");

        let mate = unsafe { rsshogi_board_mate_in_one(board.0) } as u16;
        assert_eq!(mate != 0, &row["mate_in_1"] == "1", "{sfen}");
        assert!(mate == 0 || row.list("mating_moves").contains(&&*usi(mate)), "{sfen}");
    }
}

#[test]
fn positions_pack_to_their_bytes_and_back() {
    let loaded = Board::new();
    for row in rows("positions.tsv") {
        let board = Board::from(&row["sfen"]);
        let state = board.state();
        let unnumbered = rsshogi_position_state { move_number: 1, ..state };
        unsafe {
            let packed = value_out(|out| rsshogi_board_to_packed_sfen(board.0, out)).unwrap();
            assert_eq!(packed.bytes[..], hex(&row["packed_sfen"]), "{row:?}");
            assert_eq!(
                value_out(|out| rsshogi_position_state_to_packed_sfen(&state, out)),
                Ok(packed)
            );
            let unpacked =
                value_out(|out| rsshogi_position_state_from_packed_sfen(&packed, out, null_mut()));
            assert_eq!(unpacked, Ok(unnumbered));
            assert_eq!(
                rsshogi_board_set_packed_sfen(loaded.0, &packed, state.move_number, null_mut()),
                0
            );
            assert_eq!((loaded.state(), loaded.hash()), (state, board.hash()));

            let hcp = value_out(|out| rsshogi_board_to_hcp(board.0, out)).unwrap();
            assert_eq!(hcp.bytes[..], hex(&row["hcp"]), "{row:?}");
            assert_eq!(value_out(|out| rsshogi_position_state_to_hcp(&state, out)), Ok(hcp));
            assert_eq!(
                value_out(|out| rsshogi_position_state_from_hcp(&hcp, out, null_mut())),
                Ok(unnumbered)
            );
            assert_eq!(rsshogi_board_set_hcp(loaded.0, &hcp, 0, null_mut()), 0);
            assert_eq!((loaded.state(), loaded.legal_moves()), (unnumbered, board.legal_moves()));

            let psv = Psv { position: packed, ..Psv::default() };
            let hcpe = value_out(|out| rsshogi_psv_to_hcpe(&psv, 1, out, null_mut(), 0)).unwrap();
            assert_eq!(hcpe.position, hcp);
            assert_eq!(value_out(|out| rsshogi_hcpe_to_psv(&hcpe, 1, out, null_mut(), 0)), Ok(psv));
        }
    }
}

#[test]
fn moves_convert_among_all_encodings() {
    for row in rows("moves.tsv") {
        let board = Board::from(&row["sfen"]);
        let [m16, m32, a16, a32] =
            ["move16", "move32", "apery16", "apery32"].map(|name| row.get::<i32>(name));
        let (short, wide, apery, apery_wide) = (m16 as u16, m32 as u32, a16 as u16, a32 as u32);
        assert_eq!((mv(&row["usi"]), &*usi(short)), (short, &row["usi"]));
        unsafe {
            let csa = &row["csa"];
            assert_eq!(
                text_out(|out, capacity| rsshogi_move32_to_csa(wide, out, capacity)).unwrap(),
                csa
            );
            let to_move16 = [
                rsshogi_move_from_apery(apery),
                rsshogi_move_from_move32(wide),
                rsshogi_move_from_apery_move32(apery_wide),
                rsshogi_board_move_from_csa(board.0, csa.as_ptr().cast(), csa.len(), null_mut()),
            ];
            assert_eq!(to_move16, [m16; 4], "{row:?}");
            let to_apery = [
                rsshogi_move_to_apery(short),
                rsshogi_apery_move_from_move32(wide),
                rsshogi_apery_move_from_apery_move32(apery_wide),
            ];
            assert_eq!(to_apery, [a16; 3], "{row:?}");
            let to_move32 = [
                rsshogi_board_move32_from_move(board.0, short),
                rsshogi_board_move32_from_apery_move(board.0, apery),
                rsshogi_board_move32_from_apery_move32(board.0, apery_wide),
                rsshogi_board_check_move(board.0, short),
                rsshogi_move32_make(short, rsshogi_move32_piece(wide)),
            ];
            assert_eq!(to_move32, [m32; 5], "{row:?}");
            let moved = rsshogi_apery_move32_moved_kind(apery_wide);
            let to_apery32 = [
                rsshogi_board_apery_move32_from_move(board.0, short),
                rsshogi_board_apery_move32_from_apery_move(board.0, apery),
                rsshogi_board_apery_move32_from_move32(board.0, wide),
                rsshogi_apery_move32_make(
                    apery,
                    moved,
                    rsshogi_apery_move32_captured_kind(apery_wide),
                ),
            ];
            assert_eq!(to_apery32, [a32; 4], "{row:?}");

            let index = board.legal_moves().iter().position(|&legal| legal == short).unwrap();
            assert_eq!(
                list_out(|out, size| rsshogi_board_legal_moves32(board.0, out, size))[index],
                wide
            );
            assert_eq!(
                list_out(|out, size| rsshogi_board_legal_apery_moves(board.0, out, size))[index],
                apery
            );
            let apery_moves =
                list_out(|out, size| rsshogi_board_legal_apery_moves32(board.0, out, size));
            assert_eq!(apery_moves[index], apery_wide);

            assert_eq!(
                rsshogi_board_gives_check(board.0, short),
                row.get::<i32>("gives_check"),
                "{row:?}"
            );
            let text = &row["usi"];
            let pushes: [&dyn Fn() -> i32; 6] = [
                &|| rsshogi_board_push(board.0, short),
                &|| rsshogi_board_push_unchecked(board.0, short),
                &|| rsshogi_board_push_move32(board.0, wide),
                &|| rsshogi_board_push_apery_move(board.0, apery),
                &|| rsshogi_board_push_apery_move32(board.0, apery_wide),
                &|| rsshogi_board_push_usi(board.0, text.as_ptr().cast(), text.len(), null_mut()),
            ];
            for push in pushes {
                assert_eq!((push(), rsshogi_board_last_move(board.0)), (m32, m32), "{row:?}");
                assert_eq!(board.in_check(), &row["gives_check"] == "1");
                assert_eq!(board.pop(), m32);
            }
        }
    }
}

fn perft(board: &Board, depth: u32) -> u64 {
    let mut moves = std::mem::MaybeUninit::<[u16; RSSHOGI_MAX_MOVES]>::uninit();
    let moves = moves.as_mut_ptr().cast();
    let count = unsafe { rsshogi_board_legal_moves(board.0, moves, RSSHOGI_MAX_MOVES) } as usize;
    if depth == 1 {
        return count as u64;
    }
    let below = |index| {
        unsafe { rsshogi_board_push_unchecked(board.0, moves.add(index).read()) };
        let nodes = perft(board, depth - 1);
        board.pop();
        nodes
    };
    (0..count).map(below).sum()
}

/// `tests/perft.sh` runs every row, the longest too, on the release build.
#[test]
fn perft_counts_match() {
    for row in rows("perft.tsv").into_iter().filter(|row| row.get::<u64>("nodes") < 10_000_000) {
        assert_eq!(
            perft(&Board::from(&row["sfen"]), row.get("depth")),
            row.get::<u64>("nodes"),
            "{row:?}"
        );
    }
}

#[test]
fn samples_are_written_and_read_field_for_field() {
    let (psv, hcpe) = (records::<Psv>(&data("sample.psv")), records::<Hcpe>(&data("sample.hcpe")));
    let (table, loaded) = (rows("sample.tsv"), Board::new());
    assert_eq!((psv.len(), hcpe.len()), (table.len(), table.len()));
    for ((row, psv), hcpe) in table.iter().zip(psv).zip(hcpe) {
        let board = Board::from(&row["sfen"]);
        let (best, score, result) = (mv(&row["usi"]), row.get("score"), row.get("hcpe_result"));
        let targets = rsshogi_targets { score, result, best, padding: 0 };
        unsafe {
            assert_eq!(
                value_out(|out| rsshogi_board_to_psv(board.0, best, score, result, out)),
                Ok(psv)
            );
            assert_eq!(
                value_out(|out| rsshogi_board_to_hcpe(board.0, best, score, result, out)),
                Ok(hcpe)
            );
            assert_eq!(
                value_out(|out| rsshogi_board_set_psv(loaded.0, &psv, out, null_mut())),
                Ok(targets)
            );
            assert_eq!(loaded.sfen(), &row["sfen"]);
            assert_eq!(
                value_out(|out| rsshogi_board_set_hcpe(loaded.0, &hcpe, out, null_mut())),
                Ok(targets)
            );
            assert_eq!(loaded.hash(), board.hash());

            let mut stamped = (Psv { mover_result: 7, ..psv }, Hcpe { game_result: 7, ..hcpe });
            assert_eq!(rsshogi_psv_set_result(&mut stamped.0, 1, result), 0);
            assert_eq!(rsshogi_hcpe_set_result(&mut stamped.1, 1, result), 0);
            assert_eq!(stamped, (psv, hcpe));
        }
    }
}

#[test]
fn sample_files_convert_into_each_other() {
    let (psv, hcpe) = (records::<Psv>(&data("sample.psv")), records::<Hcpe>(&data("sample.hcpe")));
    let unnumbered: Vec<_> = psv.iter().map(|&record| Psv { game_ply: 0, ..record }).collect();
    for flags in [0, RSSHOGI_CHECK_RULES] {
        let (mut to_hcpe, mut to_psv) =
            (vec![Hcpe::default(); psv.len()], vec![Psv::default(); psv.len()]);
        unsafe {
            assert_eq!(
                rsshogi_psv_to_hcpe(
                    psv.as_ptr(),
                    psv.len(),
                    to_hcpe.as_mut_ptr(),
                    null_mut(),
                    flags
                ),
                0
            );
            assert_eq!(
                rsshogi_hcpe_to_psv(
                    hcpe.as_ptr(),
                    hcpe.len(),
                    to_psv.as_mut_ptr(),
                    null_mut(),
                    flags
                ),
                0
            );
        }
        assert!(to_hcpe == hcpe && to_psv == unnumbered);
    }
}

#[test]
fn psv_keeps_a_promotion_in_bit_15_and_a_drop_in_bit_14() {
    let (name, board) = ("promotion-and-drop.psv", Board::new());
    let table: Vec<_> =
        rows("pitfalls.tsv").into_iter().filter(|row| &row["file"] == name).collect();
    assert_eq!(table.len(), 2);
    let unnumbered = |sfen: &str| sfen.rsplit_once(' ').unwrap().0.to_owned();
    for (row, psv) in table.iter().zip(records::<Psv>(&data(name))) {
        let best =
            value_out(|out| unsafe { rsshogi_board_set_psv(board.0, &psv, out, null_mut()) })
                .unwrap()
                .best;
        assert_eq!(
            (unnumbered(&board.sfen()), &*usi(best)),
            (unnumbered(&row["initial_sfen"]), &row["moves"])
        );
        board.push(best);
        assert_eq!(unnumbered(&board.sfen()), unnumbered(&row["final_sfen"]));
    }
}
