//! A PSV or HCPE record, taken apart.

use super::{Format, Hcpe, Psv, Sample};
use crate::packed::Block;
use crate::support::Status;
use crate::types::{GameResult, Move, Position};

#[derive(Clone, Copy, Debug)]
pub struct Example {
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

impl Example {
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

/// The two symmetries of shogi, alone or together.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    /// Swaps the sides.
    pub flip: bool,
    /// Swaps left and right.
    pub mirror: bool,
}

impl Symmetry {
    pub fn of_move(self, mv: Move) -> Move {
        mv.map_squares(|square| {
            let square = if self.flip { square.rotated() } else { square };
            if self.mirror { square.mirrored() } else { square }
        })
    }

    pub fn of_position(self, position: &Position) -> Position {
        let position = if self.flip { position.flipped() } else { *position };
        if self.mirror { position.mirrored() } else { position }
    }

    /// The score is the mover's, so it stays.
    pub fn of_example(self, example: &Example) -> Example {
        let winner = example.result.winner().filter(|_| self.flip);
        Example {
            position: self.of_position(&example.position),
            best: self.of_move(example.best),
            result: winner.map_or(example.result, |winner| GameResult::won_by(!winner)),
            ..*example
        }
    }
}

/// A fixed-size record. Taking one apart and putting one together check only the encoding.
pub trait Record: Sample {
    const FORMAT: Format;
    const OTHER_FORMAT: Format;

    fn flags(&self) -> u8;

    /// Does nothing where there are none.
    fn add_flags(&mut self, flags: u8);

    fn padding(&self) -> u8;
    fn with_padding(self, padding: u8) -> Self;

    /// The bits of `best`. Some tools keep a second score there.
    fn move_field(&self) -> u16;
    fn with_move_field(self, bits: u16) -> Self;

    #[inline]
    fn pack(example: &Example) -> Result<Self, Status> {
        let Example { position, best, score, .. } = example;
        let number = example.move_number();
        let mut record = Self::assemble(Block::encode(position)?, *best, *score, number)?;
        record.set_result(example.result)?;
        record.add_flags(example.flags);
        if example.flags & 3 == 0 {
            Ok(record.with_padding(example.padding))
        } else {
            Err(Status::Result)
        }
    }

    #[inline]
    fn unpack(&self) -> Result<Example, Status> {
        let mut example = Example::BLANK;
        self.unpack_into(&mut example)?;
        Ok(example)
    }

    /// For loops: a position that travels in a `Result` is copied several times.
    #[inline]
    fn unpack_into(&self, example: &mut Example) -> Result<(), Status> {
        let Example { position, numbered, best, score, result, flags, padding } = example;
        self.block().decode_into(position)?;
        position.move_number = self.move_number().max(1).into();
        (*best, *result) = (self.best()?, self.result()?);
        (*numbered, *score, *flags) = (self.move_number() != 0, self.score(), self.flags());
        *padding = self.padding();
        Ok(())
    }
}

/// The fields that both records name alike.
macro_rules! shared_fields {
    () => {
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

impl Record for Psv {
    const FORMAT: Format = Format::Psv;
    const OTHER_FORMAT: Format = Format::Hcpe;

    shared_fields!();

    fn flags(&self) -> u8 {
        0
    }

    fn add_flags(&mut self, _: u8) {}
}

impl Record for Hcpe {
    const FORMAT: Format = Format::Hcpe;
    const OTHER_FORMAT: Format = Format::Psv;

    shared_fields!();

    fn flags(&self) -> u8 {
        self.game_result & !3
    }

    fn add_flags(&mut self, flags: u8) {
        self.game_result |= flags;
    }
}
