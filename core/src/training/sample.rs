//! A sample: one PSV or HCPE record. Results are absolute here, and turned only at the edge.

use std::fmt::Debug;

use super::Format;
use crate::board::Board;
use crate::packed::Block;
use crate::support::{Error, Status};
use crate::types::{GameResult, Move, Position};

/// Where both records have their move.
pub const BEST_OFFSET: usize = 34;

/// A [`Sample`] taken apart, with room for the fields of both formats.
#[derive(Clone, Copy, Debug)]
pub struct Unpacked {
    pub position: Position,
    /// Whether the position's move number is known.
    pub numbered: bool,
    pub best: Move,
    pub score: i16,
    pub result: GameResult,
    /// The bits of HCPE's result byte above the result.
    pub flags: u8,
    pub padding: u8,
}

impl Unpacked {
    /// Something to unpack into.
    pub const BLANK: Self = Self {
        position: Position::EMPTY,
        numbered: false,
        best: Move::NONE,
        score: 0,
        result: GameResult::Draw,
        flags: 0,
        padding: 0,
    };

    /// 0 if it is not known.
    #[inline]
    pub fn move_number(&self) -> u32 {
        if self.numbered { self.position.move_number } else { 0 }
    }
}

/// A position with its best move, score and result. Nothing here allocates.
pub trait Sample: Copy + Debug + Default + Eq + Send + Sync + 'static {
    type Block: Block;
    type Other: Sample<Block = <Self::Block as Block>::Other, Other = Self>;
    /// `SIZE` bytes.
    type Bytes: AsRef<[u8]>;
    const SIZE: usize = size_of::<Self>();
    const FORMAT: Format;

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

    fn flags(&self) -> u8;
    /// Does nothing where there are none.
    fn add_flags(&mut self, flags: u8);

    fn with_score(self, score: i16) -> Self;

    fn padding(&self) -> u8;
    fn with_padding(self, padding: u8) -> Self;

    /// The bits of `best`. Some tools keep a second score there.
    fn move_field(&self) -> u16;
    fn with_move_field(self, bits: u16) -> Self;

    /// Its result is a draw until one is set.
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

    /// This and taking one apart check only the encoding.
    #[inline]
    fn pack(unpacked: &Unpacked) -> Result<Self, Status> {
        let Unpacked { position, best, score, .. } = unpacked;
        let number = unpacked.move_number();
        let mut record = Self::assemble(Block::encode(position)?, *best, *score, number)?;
        record.set_result(unpacked.result)?;
        record.add_flags(unpacked.flags);
        if unpacked.flags & 3 == 0 {
            Ok(record.with_padding(unpacked.padding))
        } else {
            Err(Status::Result)
        }
    }

    #[inline]
    fn unpack(&self) -> Result<Unpacked, Status> {
        let mut unpacked = Unpacked::BLANK;
        self.unpack_into(&mut unpacked)?;
        Ok(unpacked)
    }

    /// For loops: a position that travels in a `Result` is copied several times.
    #[inline]
    fn unpack_into(&self, unpacked: &mut Unpacked) -> Result<(), Status> {
        let Unpacked { position, numbered, best, score, result, flags, padding } = unpacked;
        self.block().decode_into(position)?;
        position.move_number = self.move_number().max(1).into();
        (*best, *result) = (self.best()?, self.result()?);
        (*numbered, *score, *flags) = (self.move_number() != 0, self.score(), self.flags());
        *padding = self.padding();
        Ok(())
    }

    /// Writes the record in the other format, in place since moving one out of a `Result` stalls.
    /// Checks the encoding, not the rules. A failure leaves `other` half written. `block` is the new
    /// one, if that is known.
    #[inline(always)]
    fn convert(&self, block: Option<&[u8; 32]>, other: &mut Self::Other) -> Result<(), Status> {
        match block {
            Some(block) => *other.block_mut().bytes_mut() = *block,
            None => self.block().transcode(other.block_mut())?,
        }
        other.set_fields(self.best()?, self.score(), 0)?;
        other.set_result(self.result()?)
    }

    /// Checks the encoding of all but the block.
    #[inline(always)]
    fn check_fields(&self) -> Result<(), Status> {
        self.best().and(self.result()).map(drop)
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

#[inline(always)]
pub(super) fn word(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// The 36 bytes that the two formats lay out alike, and zeros after them.
#[inline(always)]
pub(super) fn head<const N: usize>(block: &[u8; 32], score: i16, best: u16) -> [u8; N] {
    let mut bytes = [0; N];
    bytes[..32].copy_from_slice(block);
    bytes[32..34].copy_from_slice(&score.to_le_bytes());
    bytes[34..36].copy_from_slice(&best.to_le_bytes());
    bytes
}

/// The fields that both records name alike.
macro_rules! shared_fields {
    () => {
        #[inline(always)]
        fn block(&self) -> &Self::Block {
            &self.position
        }

        #[inline(always)]
        fn block_mut(&mut self) -> &mut Self::Block {
            &mut self.position
        }

        #[inline(always)]
        fn score(&self) -> i16 {
            self.score
        }

        #[inline(always)]
        fn with_score(self, score: i16) -> Self {
            Self { score, ..self }
        }

        #[inline(always)]
        fn padding(&self) -> u8 {
            self.padding
        }

        #[inline(always)]
        fn with_padding(self, padding: u8) -> Self {
            Self { padding, ..self }
        }

        #[inline(always)]
        fn move_field(&self) -> u16 {
            self.best
        }

        #[inline(always)]
        fn with_move_field(self, best: u16) -> Self {
            Self { best, ..self }
        }
    };
}
pub(super) use shared_fields;
