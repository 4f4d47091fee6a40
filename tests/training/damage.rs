//! Cut and damaged files.

use proptest::prelude::*;
use rsshogi::ffi::library::*;
use rsshogi::ffi::psv_hcpe::RSSHOGI_CHECK_RULES;

use crate::common::*;
use crate::files::*;

fn place(failure: Failure) -> (i32, u64, u64) {
    (failure.status, failure.item, failure.offset)
}

#[test]
fn reading_goes_on_after_a_bad_record() {
    let mut records = sample_psv()[..6].to_vec();
    records[3].position.bytes = [0; 32];
    let reader = Reader::over(&bytes_of(&records)[..239], PSV, 0);
    assert_eq!(reader.psv(10).unwrap(), records[..3]);
    assert_eq!(place(reader.psv(10).unwrap_err()), (RSSHOGI_ERROR_PACKED_KINGS_OVERLAP, 4, 120));
    assert_eq!(reader.psv(10).unwrap(), records[4..5]);
    assert_eq!(place(reader.psv(10).unwrap_err()), (RSSHOGI_ERROR_TRUNCATED, 6, 200));
    assert_eq!(reader.psv(10).unwrap(), []);
}

#[test]
fn reading_goes_on_after_a_game_with_an_illegal_move() {
    let offset: usize = rows("sample_games.tsv")[1].get("pack_offset");
    let mut bytes = data("sample.pack");
    bytes[offset + 5..][..2].copy_from_slice(&mv("5e5d").to_le_bytes());
    let mut outcomes = Reader::over(&bytes, PACK, 0).outcomes();
    let failure = outcomes.remove(1).unwrap_err();
    assert!(failure.message.starts_with("game 2 (byte 368): ply 2: move 5e5d: "), "{failure:?}");
    assert_eq!(place(failure), (RSSHOGI_ERROR_NO_SUCH_PIECE, 2, 368));
    assert_eq!(outcomes.into_iter().map(Result::unwrap).count(), 28);
}

#[test]
fn illegal_candidates_are_found_when_rules_are_checked() {
    let mut games = games(&data("sample.hcpe3"), HCPE3).unwrap();
    games[0].candidates[0].mv = mv("1a1b");
    let bytes = written(&games, HCPE3);
    assert!(Reader::over(&bytes, HCPE3, 0).game().is_ok());
    let failure = Reader::over(&bytes, HCPE3, RSSHOGI_CHECK_RULES).game().unwrap_err();
    assert_eq!(failure.status, RSSHOGI_ERROR_NO_SUCH_PIECE);
}

#[test]
fn a_cut_names_the_game_that_it_falls_in() {
    let table = rows("sample_games.tsv");
    for (name, format, column) in
        [("sample.pack", PACK, "pack_offset"), ("sample.hcpe3", HCPE3, "hcpe3_offset")]
    {
        let (bytes, start) = (data(name), table[1].get::<usize>(column));
        for cut in start + 1..table[2].get(column) {
            let failure = games(&bytes[..cut], format).unwrap_err();
            assert_eq!(place(failure), (RSSHOGI_ERROR_TRUNCATED, 2, start as u64));
        }
    }
    for (name, format) in [("packs/branches.sbinpack", SBINPACK), ("packs/tiny.sazpack", SAZPACK)] {
        let bytes = data(name);
        for cut in 1..bytes.len() {
            assert_eq!(games(&bytes[..cut], format).unwrap_err().status, RSSHOGI_ERROR_TRUNCATED);
        }
    }
}

#[test]
fn a_game_that_never_ends_meets_the_limit() {
    let failure = games(&vec![1; 17 << 20], PACK).unwrap_err();
    assert_eq!(place(failure), (RSSHOGI_ERROR_LIMIT, 1, 0));
}

#[test]
fn whatever_survives_random_damage_can_be_written_and_read_again() {
    for (name, format) in GAME_FILES {
        let clean = data(name);
        for_all(
            150,
            prop::collection::vec((0..clean.len().min(3000), any::<u8>()), 1..4),
            |edits| {
                let mut bytes = clean.clone();
                edits.into_iter().for_each(|(at, byte)| bytes[at] = byte);
                let outcomes = Reader::over(&bytes, format, 0).outcomes();
                assert!(
                    outcomes.iter().all(|it| !it
                        .as_ref()
                        .is_err_and(|bad| bad.status == RSSHOGI_ERROR_INTERNAL))
                );
                let good: Vec<_> = outcomes.into_iter().flatten().collect();
                assert!(games(&written(&good, format), format).unwrap() == good);
            },
        );
    }
}
