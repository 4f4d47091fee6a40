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
fn a_reader_that_turns_to_another_format_still_checks_each_record() {
    let mut records = sample_psv().repeat(20_000 / sample_psv().len() + 1);
    records[15_000].position.bytes = [0; 32];
    let reader = Reader::over(&bytes_of(&records), PSV, 0);
    assert!(reader.psv(100).unwrap() == records[..100]);
    assert!(
        reader.hcpe(14_800).unwrap().iter().eq(sample_hcpe().iter().cycle().skip(100).take(14_800))
    );
    assert!(reader.psv(200).unwrap() == records[14_900..15_000]);
    assert_eq!(reader.psv(200).unwrap_err().item, 15_001);
}

#[test]
#[cfg(feature = "cli")]
fn a_file_converts_as_its_records_do_one_by_one() {
    use std::ptr::null_mut;

    use rsshogi::ffi::psv_hcpe::rsshogi_psv_to_hcpe;

    // Two flips near the end put hands out of order, pieces in the box, or the block beyond repair.
    let flipped = sample_psv().into_iter().cycle().take(60_000).enumerate().map(|(at, mut psv)| {
        for bit in [255 - at % 61, 255 - at % 61 - at / 61 % 7] {
            psv.position.bytes[bit / 8] ^= 1 << (bit % 8);
        }
        psv
    });
    let alone = |psv: &Psv| {
        value_out(|out| unsafe { rsshogi_psv_to_hcpe(psv, 1, out, null_mut(), 0) }).ok()
    };
    let (folder, all): (_, Vec<_>) = (Folder::with(&[]), flipped.collect());
    let expected: Vec<_> = all.iter().filter_map(alone).collect();
    assert!((10_000..50_000).contains(&expected.len()));
    let decodable: Vec<_> = all.iter().copied().filter(|psv| alone(psv).is_some()).collect();
    for input in [all, decodable] {
        folder.write("all.psv", bytes_of(&input));
        folder.ok("convert all.psv all.hcpe --skip-bad");
        assert!(records::<Hcpe>(&folder.read("all.hcpe")) == expected);
    }

    // Now every block is good and in order, so all are transcoded together, there and back.
    folder.ok("convert all.hcpe good.psv");
    let good: Vec<Psv> = records(&folder.read("good.psv"));
    assert!(good.iter().map(alone).eq(expected.into_iter().map(Some)));
    assert!(folder.ok("convert good.psv - --to hcpe").bytes == folder.read("all.hcpe"));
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
