//! The bytes of one unit to a record or a game.

use crate::board::Board;
use crate::support::wire::Cursor;
use crate::support::{Error, Result, Status};
use crate::training::ending::decode_result_code;
use crate::training::formats::jsonl::{self, Content};
use crate::training::formats::{hcpe3, pack, sazpack, sbinpack};
use crate::training::game::Game;
use crate::training::{Format, Hcpe, Psv, Sample, Unpacked};

/// Not to be trusted yet: a record's encoding is unchecked, and so are a game's moves.
#[derive(Clone, Copy)]
pub enum Item<'a> {
    Psv(&'a Psv),
    Hcpe(&'a Hcpe),
    /// From JSON Lines, where it can have the fields of both records.
    Position(&'a Unpacked),
    Game(&'a Game),
    /// An empty line.
    Blank,
}

pub struct Decoder {
    format: Format,
    repair_results: bool,
    psv: Psv,
    hcpe: Hcpe,
    unpacked: Unpacked,
    game: Game,
    board: Board,
}

impl Decoder {
    /// With `repair_results`, PSV result bytes are read as the codes that rsshogi 1.7 writes.
    pub fn new(format: Format, repair_results: bool) -> Self {
        let (psv, hcpe, game) = Default::default();
        Self {
            format,
            repair_results,
            psv,
            hcpe,
            unpacked: Unpacked::BLANK,
            game,
            board: Board::new(),
        }
    }

    /// The game last decoded.
    pub fn game(&self) -> &Game {
        &self.game
    }

    #[inline(always)]
    pub fn decode(&mut self, unit: &[u8]) -> Result<Item<'_>> {
        match self.format {
            Format::Psv => {
                self.psv = Psv::from_bytes(unit);
                if self.repair_results {
                    repair(&mut self.psv)?;
                }
                Ok(Item::Psv(&self.psv))
            }
            Format::Hcpe => {
                self.hcpe = Hcpe::from_bytes(unit);
                Ok(Item::Hcpe(&self.hcpe))
            }
            _ => self.decode_variable(unit),
        }
    }

    fn decode_variable(&mut self, unit: &[u8]) -> Result<Item<'_>> {
        let (input, game) = (&mut Cursor(unit), &mut self.game);
        match self.format {
            Format::Hcpe3 => hcpe3::read(input, game)?,
            Format::Pack => pack::read(input, game)?,
            Format::Sbinpack => sbinpack::read(input, game, &mut self.board)?,
            Format::Sazpack => sazpack::read(input, game)?,
            _ => match jsonl::read(unit, game)? {
                Content::Blank => return Ok(Item::Blank),
                Content::Position(unpacked) => {
                    self.unpacked = unpacked;
                    return Ok(Item::Position(&self.unpacked));
                }
                Content::Game => {}
            },
        }
        Ok(Item::Game(game))
    }
}

fn repair(record: &mut Psv) -> Result<()> {
    let code = record.mover_result.cast_unsigned();
    decode_result_code(code).and_then(|(result, _)| record.set_result(result)).map_err(|_| {
        Error::new(Status::Result, format!("result byte {code} is no win or draw of rsshogi 1.7"))
    })
}
