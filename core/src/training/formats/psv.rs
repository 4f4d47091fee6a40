//! PSV, YaneuraOu's samples. Its result is the mover's.

use super::{Description, Fields, Layout};
use crate::packed::{Block, PackedSfen};
use crate::support::Status;
use crate::training::sample::{head, shared_fields, word};
use crate::training::{Format, Hcpe, Psv, Sample};
use crate::types::{GameResult, Move};

pub(super) static DESCRIPTION: Description = Description {
    name: "PSV",
    extensions: &["psv", "bin"],
    layout: Layout::Psv,
    holds: Fields::MOVE_NUMBER
        .union(Fields::LARGE_MOVE_NUMBER)
        .union(Fields::PSV_PADDING)
        .union(Fields::PADDING),
    is_first_position: Some(|bytes| PackedSfen { bytes }.decode().is_ok()),
};

impl Sample for Psv {
    type Block = PackedSfen;
    type Other = Hcpe;
    type Bytes = [u8; 40];
    const FORMAT: Format = Format::Psv;

    shared_fields!();

    #[inline(always)]
    fn from_bytes(bytes: &[u8]) -> Self {
        Self {
            position: PackedSfen { bytes: *bytes.first_chunk().expect("a whole record") },
            score: word(bytes, 32) as i16,
            best: word(bytes, 34),
            game_ply: word(bytes, 36),
            mover_result: bytes[38] as i8,
            padding: bytes[39],
        }
    }

    #[inline]
    fn to_bytes(&self) -> [u8; 40] {
        let mut bytes = head(&self.position.bytes, self.score, self.best);
        bytes[36..38].copy_from_slice(&self.game_ply.to_le_bytes());
        bytes[38..].copy_from_slice(&[self.mover_result as u8, self.padding]);
        bytes
    }

    #[inline]
    fn set_fields(&mut self, best: Move, score: i16, move_number: u32) -> Result<(), Status> {
        self.game_ply = move_number.try_into().map_err(|_| Status::MoveNumber)?;
        (self.best, self.score) = (best.bits(), score);
        Ok(())
    }

    #[inline]
    fn best(&self) -> Result<Move, Status> {
        Move::try_from(self.best)
    }

    #[inline]
    fn move_number(&self) -> u16 {
        self.game_ply
    }

    #[inline]
    fn result(&self) -> Result<GameResult, Status> {
        use GameResult::{BlackWon, Draw, WhiteWon};
        static BY_MOVER: [[GameResult; 3]; 2] =
            [[WhiteWon, Draw, BlackWon], [BlackWon, Draw, WhiteWon]];
        let index = usize::from(self.mover_result.wrapping_add(1) as u8);
        BY_MOVER[self.position.turn()].get(index).copied().ok_or(Status::Result)
    }

    #[inline]
    fn set_result(&mut self, result: GameResult) -> Result<(), Status> {
        static BY_MOVER: [[i8; 3]; 2] = [[0, 1, -1], [0, -1, 1]];
        self.mover_result =
            *BY_MOVER[self.position.turn()].get(result as usize).ok_or(Status::Result)?;
        Ok(())
    }

    #[inline]
    fn flags(&self) -> u8 {
        0
    }

    #[inline]
    fn add_flags(&mut self, _: u8) {}
}
