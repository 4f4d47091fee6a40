//! What PSV and HCPE records share. Results are absolute here, and turned only at the edge.

use std::fmt::Debug;

use super::{Hcpe, Psv};
use crate::board::Board;
use crate::packed::{Block, Hcp, PackedSfen};
use crate::support::{Error, Status};
use crate::types::{GameResult, Move};

/// Where both records have their move.
pub const BEST_OFFSET: usize = 34;

/// A position with its best move, score and result. Nothing here allocates.
pub trait Sample: Copy + Debug + Default + Eq + Send + Sync + 'static {
    type Block: Block;
    type Other: Sample<Block = <Self::Block as Block>::Other, Other = Self>;
    /// `SIZE` bytes.
    type Bytes: AsRef<[u8]>;
    const SIZE: usize = size_of::<Self>();
    const NAME: &'static str;

    /// From the first `SIZE` bytes.
    fn from_bytes(bytes: &[u8]) -> Self;
    fn to_bytes(&self) -> Self::Bytes;

    fn block_mut(&mut self) -> &mut Self::Block;
    /// Only PSV keeps `move_number`, and refuses one above 65,535.
    fn set_fields(&mut self, best: Move, score: i16, move_number: u32) -> Result<(), Status>;

    fn block(&self) -> &Self::Block;
    fn best(&self) -> Result<Move, Status>;
    fn score(&self) -> i16;
    /// 0 if it is not known.
    fn move_number(&self) -> u16;
    fn result(&self) -> Result<GameResult, Status>;
    /// Refuses `Undecided`.
    fn set_result(&mut self, result: GameResult) -> Result<(), Status>;

    /// A drawn record.
    #[inline]
    fn assemble(
        block: Self::Block,
        best: Move,
        score: i16,
        move_number: u32,
    ) -> Result<Self, Status> {
        let mut sample = Self::default();
        *sample.block_mut() = block;
        sample.set_fields(best, score, move_number).map(|()| sample)
    }

    /// `best` is a legal move, none, resign or win.
    #[inline]
    fn new(board: &Board, best: Move, score: i32, result: GameResult) -> Result<Self, Status> {
        board.check_best_move(best)?;
        let score = score.try_into().map_err(|_| Status::Score)?;
        let block = Self::Block::of_board(board, board.both_kings()?);
        let mut sample = Self::assemble(block, best, score, board.position().move_number)?;
        sample.set_result(result).map(|()| sample)
    }

    /// Writes the record in the other format, in place since moving one out of a `Result` stalls.
    /// Checks the encoding, not the rules. A failure leaves `other` half written.
    #[inline(always)]
    fn convert(&self, other: &mut Self::Other) -> Result<(), Status> {
        self.block().transcode(other.block_mut())?;
        other.set_fields(self.best()?, self.score(), 0)?;
        other.set_result(self.result()?)
    }

    /// Loads the position into `board`, and checks the encoding, the rules and the move.
    #[inline]
    fn check_rules(&self, board: &mut Board) -> Result<(), Status> {
        self.block().load(board, self.move_number().into())?;
        board.check_best_move(self.best()?)?;
        self.result().map(drop)
    }

    /// Adds the place and the detail to a status that came from reading this record.
    #[cold]
    fn explain(&self, status: Status) -> Error {
        if self.block().load(&mut Board::new(), 1) == Err(status) {
            return self.block().explain(status);
        }
        let error = Error::from(status);
        match self.best() {
            _ if status == Status::Result => error.at_offset(Self::SIZE as u64 - 2),
            Ok(best) => {
                error.context(format_args!("best move {best}")).at_offset(BEST_OFFSET as u64)
            }
            Err(_) => error.context("best move").at_offset(BEST_OFFSET as u64),
        }
    }
}

fn word(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// The 36 bytes that the two formats lay out alike, and zeros after them.
fn head<const N: usize>(block: &[u8; 32], score: i16, best: u16) -> [u8; N] {
    let mut bytes = [0; N];
    bytes[..32].copy_from_slice(block);
    bytes[32..34].copy_from_slice(&score.to_le_bytes());
    bytes[34..36].copy_from_slice(&best.to_le_bytes());
    bytes
}

impl Sample for Psv {
    type Block = PackedSfen;
    type Other = Hcpe;
    type Bytes = [u8; 40];
    const NAME: &'static str = "PSV";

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
    fn block_mut(&mut self) -> &mut PackedSfen {
        &mut self.position
    }

    #[inline]
    fn set_fields(&mut self, best: Move, score: i16, move_number: u32) -> Result<(), Status> {
        self.game_ply = move_number.try_into().map_err(|_| Status::MoveNumber)?;
        (self.best, self.score) = (best.bits(), score);
        Ok(())
    }

    #[inline]
    fn block(&self) -> &PackedSfen {
        &self.position
    }

    #[inline]
    fn best(&self) -> Result<Move, Status> {
        Move::try_from(self.best)
    }

    #[inline]
    fn score(&self) -> i16 {
        self.score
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
}

impl Sample for Hcpe {
    type Block = Hcp;
    type Other = Psv;
    type Bytes = [u8; 38];
    const NAME: &'static str = "HCPE";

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
    fn block_mut(&mut self) -> &mut Hcp {
        &mut self.position
    }

    #[inline]
    fn set_fields(&mut self, best: Move, score: i16, _: u32) -> Result<(), Status> {
        (self.best, self.score) = (best.to_apery().bits(), score);
        Ok(())
    }

    #[inline]
    fn block(&self) -> &Hcp {
        &self.position
    }

    #[inline]
    fn best(&self) -> Result<Move, Status> {
        Move::from_apery(self.best)
    }

    #[inline]
    fn score(&self) -> i16 {
        self.score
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
}
