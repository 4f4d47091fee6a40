//! HCPE, Apery's and dlshogi's samples.

use super::{Description, Fields, Layout};
use crate::packed::{Block, Hcp};
use crate::support::Status;
use crate::training::sample::{head, shared_fields, word};
use crate::training::{Format, Hcpe, Psv, Sample};
use crate::types::{GameResult, Move};

pub(super) static DESCRIPTION: Description = Description {
    name: "HCPE",
    extensions: &["hcpe"],
    layout: Layout::Hcpe,
    holds: Fields::FLAGS
        .union(Fields::HCPE_PADDING)
        .union(Fields::PADDING)
        .union(Fields::HCPE3_END),
    is_first_position: Some(|bytes| Hcp { bytes }.decode().is_ok()),
};

impl Sample for Hcpe {
    type Block = Hcp;
    type Other = Psv;
    type Bytes = [u8; 38];
    const FORMAT: Format = Format::Hcpe;

    shared_fields!();

    #[inline(always)]
    fn from_bytes(bytes: &[u8]) -> Self {
        Self {
            position: Hcp { bytes: *bytes.first_chunk().expect("a whole record") },
            score: word(bytes, 32) as i16,
            best: word(bytes, 34),
            game_result: bytes[36],
            padding: bytes[37],
        }
    }

    #[inline]
    fn to_bytes(&self) -> [u8; 38] {
        let mut bytes = head(&self.position.bytes, self.score, self.best);
        bytes[36..].copy_from_slice(&[self.game_result, self.padding]);
        bytes
    }

    #[inline]
    fn set_fields(&mut self, best: Move, score: i16, _: u32) -> Result<(), Status> {
        (self.best, self.score) = (best.to_apery().bits(), score);
        Ok(())
    }

    #[inline]
    fn best(&self) -> Result<Move, Status> {
        Move::from_apery(self.best)
    }

    #[inline]
    fn move_number(&self) -> u16 {
        0
    }

    #[inline]
    fn result(&self) -> Result<GameResult, Status> {
        let results = [GameResult::Draw, GameResult::BlackWon, GameResult::WhiteWon];
        results.get(usize::from(self.game_result & 0b11)).copied().ok_or(Status::Result)
    }

    /// Also clears the flags, which describe the old ending.
    #[inline]
    fn set_result(&mut self, result: GameResult) -> Result<(), Status> {
        if result == GameResult::Undecided {
            return Err(Status::Result);
        }
        self.game_result = result as u8;
        Ok(())
    }

    #[inline]
    fn flags(&self) -> u8 {
        self.game_result & !3
    }

    #[inline]
    fn add_flags(&mut self, flags: u8) {
        self.game_result |= flags;
    }
}
