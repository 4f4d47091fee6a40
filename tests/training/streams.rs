//! The four samples, read and written in every direction.

use std::fs;
use std::ptr::null_mut;

use rsshogi::ffi::library::*;
use rsshogi::ffi::psv_hcpe::RSSHOGI_CHECK_RULES;
use rsshogi::ffi::training::reader::*;
use rsshogi::ffi::training::writer::*;

use crate::common::*;
use crate::files::*;

#[test]
fn every_sample_reads_as_the_same_records() {
    let unnumbered = |records: Vec<Psv>| -> Vec<_> {
        records.into_iter().map(|record| Psv { game_ply: 0, ..record }).collect()
    };
    for name in ["sample.psv", "sample.hcpe", "sample.hcpe3", "sample.pack"] {
        for batch in [1, 7, 5000] {
            let open = || Reader::open(&data_path(name), 0, RSSHOGI_CHECK_RULES).unwrap();
            let (as_hcpe, as_psv) = (open(), open());
            assert!(drain(|| as_hcpe.hcpe(batch)) == sample_hcpe_from(name), "{name}");
            let psv = drain(|| as_psv.psv(batch));
            match name {
                "sample.hcpe" => assert!(psv == unnumbered(sample_psv())),
                "sample.hcpe3" => assert!(unnumbered(psv) == unnumbered(sample_psv())),
                _ => assert!(psv == sample_psv(), "{name}"),
            }
        }
    }
}

#[test]
fn games_have_the_fields_of_the_tables() {
    let packs = games(&data("sample.pack"), PACK).unwrap();
    let hcpe3s = games(&data("sample.hcpe3"), HCPE3).unwrap();
    let table = rows("sample_games.tsv");
    assert_eq!([packs.len(), hcpe3s.len()], [table.len(); 2]);
    for ((row, pack), hcpe3) in table.iter().zip(&packs).zip(&hcpe3s) {
        assert_eq!(sfen_of(&pack.head.start), row["start_sfen"]);
        assert_eq!(pack.end().sfen(), row["end_sfen"]);
        assert_eq!(
            (pack.head.result, pack.head.end_code),
            (row.get("result"), row.get("pack_reason"))
        );
        assert_eq!(hcpe3.head.ply_count, row.get::<u32>("move_count"));
        assert_eq!(hcpe3.head.result as u8 | hcpe3.head.end_code, row.get::<u8>("hcpe3_result"));
    }
    let plies: Vec<_> = hcpe3s.iter().flat_map(Game::plies_with_candidates).collect();
    assert_eq!(plies.len(), 2000);
    for (row, (ply, candidates)) in rows("sample.tsv").iter().zip(plies) {
        assert_eq!((ply.mv, ply.score), (mv(&row["usi"]), row.get("score")));
        let listed = candidates.iter().map(|entry| format!("{}:{}", usi(entry.mv), entry.visits));
        assert_eq!(listed.collect::<Vec<_>>(), row.list("candidates"));
    }
}

#[test]
fn the_dlshogi_filter_keeps_what_dlshogi_keeps() {
    let reader = Reader::over(&data("sample.hcpe3"), HCPE3, RSSHOGI_DATASET_DLSHOGI_FILTER);
    let kept = rows("sample.tsv")
        .into_iter()
        .zip(sample_hcpe_from("sample.hcpe3"))
        .filter(|(row, _)| &row["dlshogi_keeps"] == "1");
    assert!(drain(|| reader.hcpe(100)).into_iter().eq(kept.map(|(_, record)| record)));
}

#[test]
fn writers_reproduce_the_samples() {
    for (name, format) in [("sample.hcpe3", HCPE3), ("sample.pack", PACK)] {
        let games = games(&data(name), format).unwrap();
        assert!(written(&games, format) == data(name));
        assert!(records::<Hcpe>(&written(&games, HCPE)) == sample_hcpe_from(name));
    }
    let (psv, hcpe) = (Writer::memory(PSV, 0), Writer::memory(HCPE, RSSHOGI_CHECK_RULES));
    psv.psv(&sample_psv()).unwrap();
    hcpe.psv(&sample_psv()[..900]).unwrap();
    hcpe.hcpe(&sample_hcpe()[900..]).unwrap();
    assert!(psv.into_bytes() == data("sample.psv") && hcpe.into_bytes() == data("sample.hcpe"));
}

#[test]
fn endings_are_translated() {
    let packs = games(&data("sample.pack"), PACK).unwrap();
    let hcpe3s = games(&written(&packs, HCPE3), HCPE3).unwrap();
    for (row, game) in rows("sample_games.tsv").iter().zip(&hcpe3s) {
        assert_eq!(game.head.result as u8 | game.head.end_code, row.get::<u8>("hcpe3_result"));
        assert!(
            game.plies
                .iter()
                .map(|ply| (ply.mv, 1))
                .eq(game.candidates.iter().map(|it| (it.mv, it.visits)))
        );
    }
    let back =
        games(&written(&games(&written(&packs, SBINPACK), SBINPACK).unwrap(), PACK), PACK).unwrap();
    for (mut before, after) in packs.into_iter().zip(back) {
        // sbinpack has one code for all declarations, and counts perpetual check as illegal.
        before.head.end_code = match before.head.end_code {
            6 => 5,
            10 => 12,
            reason => reason,
        };
        assert_eq!(before, after);
    }
}

#[test]
fn records_become_games_of_one_move() {
    for format in [HCPE3, PACK, SBINPACK] {
        let writer = Writer::memory(format, 0);
        writer.psv(&sample_psv()).unwrap();
        let no_move = Psv { best: 0, ..sample_psv()[0] };
        assert_eq!(writer.psv(&[no_move]).unwrap_err().status, RSSHOGI_ERROR_UNREPRESENTABLE);
        let reader = Reader::over(&writer.into_bytes(), format, 0);
        assert!(drain(|| reader.hcpe(512)) == sample_hcpe());
    }
    let refused = Writer::memory(SAZPACK, 0).psv(&sample_psv()[..1]);
    assert_eq!(refused.unwrap_err().status, RSSHOGI_ERROR_UNREPRESENTABLE);
}

#[test]
fn long_files_read_across_chunks() {
    for (name, format) in GAME_FILES {
        let once = games(&data(name), format).unwrap();
        let many: Vec<_> = once.iter().cycle().take(25 * once.len()).cloned().collect();
        assert!(games(&written(&many, format), format).unwrap() == many, "{name}");
    }
}

#[test]
fn a_game_may_have_65535_plies() {
    let mut game = games(&data("sample.pack"), PACK).unwrap().remove(0);
    let ply = |text| rsshogi::ffi::training::games::rsshogi_dataset_ply {
        mv: mv(text),
        ..Default::default()
    };
    game.plies = ["5i5h", "5a5b", "5h5i", "5b5a"].map(ply).repeat(16384);
    game.head.ply_count = 65536;
    assert_eq!(Writer::memory(PACK, 0).game(&game).unwrap_err().status, RSSHOGI_ERROR_LIMIT);
    game.head.ply_count = 65535;
    game.plies.pop();
    let game = [game];
    assert!(games(&written(&game, PACK), PACK).unwrap() == game);
}

#[test]
fn a_writer_keeps_the_good_records_of_a_batch() {
    let mut batch = sample_psv()[..4].to_vec();
    batch[1].mover_result = 9;
    batch[2].best = mv("1a1b");
    let (writer, mut statuses) = (Writer::memory(PSV, RSSHOGI_CHECK_RULES), [1; 4]);
    let failure = detailed(|error| unsafe {
        rsshogi_dataset_writer_write_psv(writer.0, batch.as_ptr(), 4, statuses.as_mut_ptr(), error)
    });
    assert_eq!(
        failure.map_err(|failure| (failure.status, failure.item)),
        Err((RSSHOGI_ERROR_RESULT, 2))
    );
    assert_eq!(statuses, [0, RSSHOGI_ERROR_RESULT, RSSHOGI_ERROR_NO_SUCH_PIECE, 0]);
    assert_eq!(records::<Psv>(&writer.into_bytes()), [batch[0], batch[3]]);
}

#[test]
fn a_file_takes_its_name_only_when_finished() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("棋譜.SAZPACK");
    fs::write(&path, "old").unwrap();
    let begin = || {
        let writer = Writer::open(&path, 0).unwrap();
        for game in games(&data("packs/games.sazpack"), SAZPACK).unwrap() {
            writer.game(&game).unwrap();
        }
        writer
    };
    drop(begin());
    let writer = begin();
    assert_eq!(fs::read(&path).unwrap(), b"old");
    writer.finish().unwrap();
    assert!(fs::read(&path).unwrap() == data("packs/games.sazpack"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(writer.finish().unwrap_err().status, RSSHOGI_ERROR_STATE);
    assert_eq!(
        unsafe { rsshogi_dataset_writer_bytes(writer.0, null_mut(), 0) },
        i64::from(RSSHOGI_ERROR_STATE)
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_writer_that_met_a_full_disk_cannot_finish() {
    let writer = Writer::open("/dev/full".as_ref(), PSV).unwrap();
    assert_eq!(writer.psv(&sample_psv()).unwrap_err().status, RSSHOGI_ERROR_IO);
    assert_eq!(writer.finish().unwrap_err().status, RSSHOGI_ERROR_STATE);
}

#[test]
fn a_mislabelled_file_is_refused_unless_its_format_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("teacher.bin");
    let status =
        |format, flags| Reader::open(&path, format, flags).err().map(|failure| failure.status);
    fs::write(&path, data("sample.hcpe")).unwrap();
    assert_eq!([status(0, 0), status(PSV, 0)], [Some(RSSHOGI_ERROR_WRONG_FORMAT), None]);
    fs::write(&path, bytes_of(&with_foreign_results())).unwrap();
    assert_eq!(status(0, 0), Some(RSSHOGI_ERROR_RESULT));
    let repaired = Reader::open(&path, 0, RSSHOGI_DATASET_REPAIR_RESULTS).unwrap();
    assert!(drain(|| repaired.psv(300)) == sample_psv());
}
