//! Readers and writers that free themselves.

use std::path::Path;
use std::ptr::null_mut;

use rsshogi::ffi::training::games::*;
use rsshogi::ffi::training::reader::*;
use rsshogi::ffi::training::writer::*;
pub use rsshogi_core::training::{Hcpe, Psv};

use crate::common::*;

pub const PSV: i32 = RSSHOGI_DATASET_PSV;
pub const HCPE: i32 = RSSHOGI_DATASET_HCPE;
pub const HCPE3: i32 = RSSHOGI_DATASET_HCPE3;
pub const PACK: i32 = RSSHOGI_DATASET_PACK;
pub const SBINPACK: i32 = RSSHOGI_DATASET_SBINPACK;
pub const SAZPACK: i32 = RSSHOGI_DATASET_SAZPACK;

/// A file of each game format.
pub const GAME_FILES: [(&str, i32); 4] = [
    ("sample.hcpe3", HCPE3),
    ("sample.pack", PACK),
    ("packs/games.sbinpack", SBINPACK),
    ("packs/games.sazpack", SAZPACK),
];

pub fn sample_psv() -> Vec<Psv> {
    records(&data("sample.psv"))
}

pub fn sample_hcpe() -> Vec<Hcpe> {
    records(&data("sample.hcpe"))
}

/// `sample.hcpe` as it comes from `name`: HCPE3 also gives each record the end flags of its game.
pub fn sample_hcpe_from(name: &str) -> Vec<Hcpe> {
    if !name.ends_with("hcpe3") {
        return sample_hcpe();
    }
    let games = rows("sample_games.tsv");
    let results =
        games.iter().flat_map(|game| vec![game.get("hcpe3_result"); game.get("move_count")]);
    sample_hcpe()
        .into_iter()
        .zip(results)
        .map(|(record, game_result)| Hcpe { game_result, ..record })
        .collect()
}

pub fn bytes_of(records: &[Psv]) -> Vec<u8> {
    unsafe { std::slice::from_raw_parts(records.as_ptr().cast(), size_of_val(records)) }.to_vec()
}

/// `sample.psv` with the result bytes that rsshogi 1.7 writes.
pub fn with_foreign_results() -> Vec<Psv> {
    let foreign = |(psv, hcpe): (Psv, Hcpe)| Psv {
        mover_result: [2, 0, 1][usize::from(hcpe.game_result)],
        ..psv
    };
    sample_psv().into_iter().zip(sample_hcpe()).map(foreign).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub head: rsshogi_dataset_game,
    pub plies: Vec<rsshogi_dataset_ply>,
    pub candidates: Vec<rsshogi_dataset_candidate>,
}

impl Game {
    pub fn plies_with_candidates(
        &self,
    ) -> Vec<(rsshogi_dataset_ply, &[rsshogi_dataset_candidate])> {
        let mut rest = &self.candidates[..];
        let pair = |&ply: &rsshogi_dataset_ply| {
            (ply, rest.split_off(..ply.candidate_count.into()).unwrap())
        };
        self.plies.iter().map(pair).collect()
    }

    /// The board after the last move.
    pub fn end(&self) -> Board {
        let board = Board::from(&sfen_of(&self.head.start));
        self.plies.iter().for_each(|ply| assert!(board.push(ply.mv) > 0));
        board
    }
}

pub struct Reader(pub *mut rsshogi_dataset_reader);

impl Reader {
    pub fn open(path: &Path, format: i32, flags: u32) -> Result<Self, Failure> {
        let (path, mut out) = (path.to_str().unwrap(), null_mut());
        detailed(|error| unsafe {
            rsshogi_dataset_reader_open(
                path.as_ptr().cast(),
                path.len(),
                format,
                flags,
                &mut out,
                error,
            )
        })
        .map(|_| Self(out))
    }

    pub fn over(bytes: &[u8], format: i32, flags: u32) -> Self {
        let mut out = null_mut();
        detailed(|error| unsafe {
            rsshogi_dataset_reader_open_memory(
                bytes.as_ptr().cast(),
                bytes.len(),
                format,
                flags,
                &mut out,
                error,
            )
        })
        .unwrap();
        Self(out)
    }

    pub fn psv(&self, capacity: usize) -> Result<Vec<Psv>, Failure> {
        let mut out = vec![Psv::default(); capacity];
        detailed(|error| unsafe {
            rsshogi_dataset_reader_read_psv(self.0, out.as_mut_ptr(), capacity, error)
        })
        .map(|count| out[..count as usize].to_vec())
    }

    pub fn hcpe(&self, capacity: usize) -> Result<Vec<Hcpe>, Failure> {
        let mut out = vec![Hcpe::default(); capacity];
        detailed(|error| unsafe {
            rsshogi_dataset_reader_read_hcpe(self.0, out.as_mut_ptr(), capacity, error)
        })
        .map(|count| out[..count as usize].to_vec())
    }

    pub fn game(&self) -> Result<Option<Game>, Failure> {
        let mut head: rsshogi_dataset_game = unsafe { std::mem::zeroed() };
        if detailed(|error| unsafe { rsshogi_dataset_reader_read_game(self.0, &mut head, error) })?
            == 0
        {
            return Ok(None);
        }
        let mut plies = vec![Default::default(); head.ply_count as usize];
        let mut candidates = vec![Default::default(); head.candidate_count as usize];
        let counts = unsafe {
            [
                rsshogi_dataset_reader_plies(self.0, plies.as_mut_ptr(), plies.len()),
                rsshogi_dataset_reader_candidates(
                    self.0,
                    candidates.as_mut_ptr(),
                    candidates.len(),
                ),
            ]
        };
        assert_eq!(counts, [plies.len() as i32, candidates.len() as i32]);
        Ok(Some(Game { head, plies, candidates }))
    }

    /// Every game and every failure, to the end.
    pub fn outcomes(&self) -> Vec<Result<Game, Failure>> {
        std::iter::from_fn(|| self.game().transpose()).collect()
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        unsafe { rsshogi_dataset_reader_free(self.0) }
    }
}

pub fn games(bytes: &[u8], format: i32) -> Result<Vec<Game>, Failure> {
    Reader::over(bytes, format, 0).outcomes().into_iter().collect()
}

/// Calls `read` until it gives nothing.
pub fn drain<T>(read: impl Fn() -> Result<Vec<T>, Failure>) -> Vec<T> {
    std::iter::from_fn(|| Some(read().unwrap()).filter(|batch| !batch.is_empty()))
        .flatten()
        .collect()
}

pub struct Writer(pub *mut rsshogi_dataset_writer);

impl Writer {
    pub fn open(path: &Path, format: i32) -> Result<Self, Failure> {
        let (path, mut out) = (path.to_str().unwrap(), null_mut());
        detailed(|error| unsafe {
            rsshogi_dataset_writer_open(
                path.as_ptr().cast(),
                path.len(),
                format,
                0,
                &mut out,
                error,
            )
        })
        .map(|_| Self(out))
    }

    pub fn memory(format: i32, flags: u32) -> Self {
        let mut out = null_mut();
        detailed(|error| unsafe {
            rsshogi_dataset_writer_open_memory(format, flags, &mut out, error)
        })
        .unwrap();
        Self(out)
    }

    pub fn psv(&self, records: &[Psv]) -> Result<i32, Failure> {
        detailed(|error| unsafe {
            rsshogi_dataset_writer_write_psv(
                self.0,
                records.as_ptr(),
                records.len(),
                null_mut(),
                error,
            )
        })
    }

    pub fn hcpe(&self, records: &[Hcpe]) -> Result<i32, Failure> {
        detailed(|error| unsafe {
            rsshogi_dataset_writer_write_hcpe(
                self.0,
                records.as_ptr(),
                records.len(),
                null_mut(),
                error,
            )
        })
    }

    pub fn game(&self, game: &Game) -> Result<i32, Failure> {
        let (plies, candidates) = (game.plies.as_ptr(), game.candidates.as_ptr());
        detailed(|error| unsafe {
            rsshogi_dataset_writer_write_game(self.0, &game.head, plies, candidates, error)
        })
    }

    pub fn finish(&self) -> Result<i32, Failure> {
        detailed(|error| unsafe { rsshogi_dataset_writer_finish(self.0, error) })
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.finish().unwrap();
        let size = unsafe { rsshogi_dataset_writer_bytes(self.0, null_mut(), 0) };
        let mut bytes = vec![0; size as usize];
        assert_eq!(
            unsafe { rsshogi_dataset_writer_bytes(self.0, bytes.as_mut_ptr(), bytes.len()) },
            size
        );
        bytes
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        unsafe { rsshogi_dataset_writer_free(self.0) }
    }
}

pub fn written(games: &[Game], format: i32) -> Vec<u8> {
    let writer = Writer::memory(format, 0);
    for game in games {
        writer.game(game).unwrap();
    }
    writer.into_bytes()
}
