//! Training files.

use std::ptr::null_mut;

use rsshogi::ffi::psv_hcpe::RSSHOGI_CHECK_RULES;
use rsshogi::ffi::training::{features::*, games::*, reader::*, writer::*};
use rsshogi_core::training::Psv;
use rsshogi_core::training::formats::jsonl;
use rsshogi_core::training::game::Game;

use crate::*;

fn open(bytes: &[u8], format: i32, flags: u32) -> Owned<rsshogi_dataset_reader> {
    let (start, length) = (bytes.as_ptr().cast(), bytes.len());
    let reader = value(|out, error| unsafe {
        rsshogi_dataset_reader_open_memory(start, length, format, flags, out, error)
    });
    Owned(reader.unwrap(), rsshogi_dataset_reader_free)
}

/// Reads to the end, past bad records, and makes network inputs of the good ones.
pub fn records(bytes: &[u8], format: i32) {
    let flags = [0, RSSHOGI_CHECK_RULES, RSSHOGI_DATASET_DLSHOGI_FILTER][bytes.len() / 40 % 3];
    let (reader, mut batch) = (open(bytes, format, flags), [Psv::default(); 64]);
    let (mut planes1, mut planes2) =
        (vec![0.0; RSSHOGI_FEATURES1_SIZE], vec![0.0; RSSHOGI_FEATURES2_ENTERING_KING_SIZE]);
    let mut indices = vec![0; RSSHOGI_HALFKP_SIZE];
    loop {
        match attempt(|error| unsafe {
            rsshogi_dataset_reader_read_psv(reader.0, batch.as_mut_ptr(), batch.len(), error)
        }) {
            Some(0) => return,
            Some(_) => unsafe {
                let (first, second) = (planes1.as_mut_ptr(), planes2.as_mut_ptr());
                let flags = RSSHOGI_FEATURES_ENTERING_KING;
                let planes = rsshogi_psv_to_dlshogi(
                    &batch[0],
                    1,
                    first,
                    planes1.len(),
                    second,
                    planes2.len(),
                    null_mut(),
                    null_mut(),
                    null_mut(),
                    null_mut(),
                    flags,
                );
                let halfkp = rsshogi_psv_to_halfkp(
                    &batch[0],
                    1,
                    indices.as_mut_ptr(),
                    indices.len(),
                    null_mut(),
                    0,
                );
                assert_eq!((planes, halfkp), (0, 0));
            },
            None => {}
        }
    }
}

/// Copies the good games of a file. Returns the new file, and the moves of the games that it took.
fn copy(bytes: &[u8], from: i32, to: i32) -> (Vec<u8>, Vec<u16>) {
    let (reader, mut moves) = (open(bytes, from, 0), Vec::new());
    unsafe {
        let writer = value(|out, error| rsshogi_dataset_writer_open_memory(to, 0, out, error));
        let (writer, mut game) =
            (Owned(writer.unwrap(), rsshogi_dataset_writer_free), std::mem::zeroed());
        loop {
            match attempt(|error| rsshogi_dataset_reader_read_game(reader.0, &mut game, error)) {
                Some(0) => break,
                Some(_) => {}
                None => continue,
            }
            let mut plies = vec![std::mem::zeroed(); game.ply_count as usize];
            let mut candidates = vec![std::mem::zeroed(); game.candidate_count as usize];
            assert!(rsshogi_dataset_reader_plies(reader.0, plies.as_mut_ptr(), plies.len()) >= 0);
            assert!(
                rsshogi_dataset_reader_candidates(
                    reader.0,
                    candidates.as_mut_ptr(),
                    candidates.len()
                ) >= 0
            );
            if attempt(|error| {
                rsshogi_dataset_writer_write_game(
                    writer.0,
                    &game,
                    plies.as_ptr(),
                    candidates.as_ptr(),
                    error,
                )
            })
            .is_some()
            {
                moves.extend(plies.iter().map(|ply| ply.mv));
            }
        }
        attempt(|error| rsshogi_dataset_writer_finish(writer.0, error)).unwrap();
        let mut file = vec![0; rsshogi_dataset_writer_bytes(writer.0, null_mut(), 0) as usize];
        rsshogi_dataset_writer_bytes(writer.0, file.as_mut_ptr(), file.len());
        (file, moves)
    }
}

/// What is written in any game format reads back whole, and is written the same again.
pub fn games(bytes: &[u8], format: i32) {
    records(bytes, format);
    let target = RSSHOGI_DATASET_HCPE3 + bytes.len() as i32 % 4;
    let written = copy(bytes, format, target);
    assert_eq!(copy(&written.0, target, target), written);
}

pub fn json_line(bytes: &[u8]) {
    let (mut game, mut line) = (Game::default(), Vec::new());
    let written = match jsonl::read(bytes, &mut game) {
        Ok(jsonl::Content::Position(example)) => jsonl::write_position(&example, &mut line),
        Ok(jsonl::Content::Game) => jsonl::write_game(&game, &mut line),
        Ok(jsonl::Content::Blank) | Err(_) => return,
    };
    assert!(written.is_err() || jsonl::read(&line, &mut game).is_ok());
}
