//! The bytes of one unit to a record or a game.

use crate::board::Board;
use crate::packed::{Block, Hcp};
use crate::support::wire::Cursor;
use crate::support::{Error, Result, Status};
use crate::training::formats::jsonl::{self, Content};
use crate::training::formats::{Layout, result_code};
use crate::training::game::Game;
use crate::training::{Format, Hcpe, Psv, Sample, Unpacked};

/// Not to be trusted yet: a record's encoding is unchecked, and so are a game's moves.
#[derive(Clone, Copy)]
pub enum Item<'a> {
    Psv(&'a Psv),
    Hcpe(&'a Hcpe),
    /// From JSON Lines, where it can have the fields of both records.
    Position(&'a Unpacked),
    /// From HCP: all but the position is made up.
    Bare(&'a Unpacked),
    Game(&'a Game),
    /// An empty line, or a game that is not wanted.
    Blank,
}

pub struct Decoder {
    layout: Layout,
    repair_results: bool,
    psv: Psv,
    hcpe: Hcpe,
    unpacked: Unpacked,
    game: Game,
    board: Board,
}

impl Decoder {
    /// With `repair_results`, PSV result bytes are read as the codes that rsshogi 1.7 writes.
    pub(super) fn new(format: Format, repair_results: bool) -> Self {
        let (psv, hcpe, game) = Default::default();
        let (layout, unpacked) = (format.layout(), Unpacked::BLANK);
        Self { layout, repair_results, psv, hcpe, unpacked, game, board: Board::new() }
    }

    /// The game last decoded.
    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    /// The units of `bytes`, if they are PSV that needs no repair.
    #[inline(always)]
    pub(super) fn plain_psv<'a>(&self, bytes: &'a [u8]) -> Option<&'a [[u8; size_of::<Psv>()]]> {
        (matches!(self.layout, Layout::Psv) && !self.repair_results).then_some(bytes.as_chunks().0)
    }

    #[inline(always)]
    pub fn decode(&mut self, unit: &[u8]) -> Result<Item<'_>> {
        self.decode_if(unit, |_| Ok(true))
    }

    /// `keeps` may cut a game short.
    #[inline(always)]
    pub(super) fn decode_if(
        &mut self,
        unit: &[u8],
        keeps: impl FnOnce(&mut Game) -> Result<bool>,
    ) -> Result<Item<'_>> {
        match self.layout {
            Layout::Psv => {
                self.psv = Psv::from_bytes(unit);
                if self.repair_results {
                    repair(&mut self.psv)?;
                }
                return Ok(Item::Psv(&self.psv));
            }
            Layout::Hcpe => {
                self.hcpe = Hcpe::from_bytes(unit);
                return Ok(Item::Hcpe(&self.hcpe));
            }
            Layout::Hcp => {
                self.unpacked.position = Hcp { bytes: Cursor(unit).array()? }.decode_explained()?;
                return Ok(Item::Bare(&self.unpacked));
            }
            Layout::Games(codec) => {
                (codec.read)(&mut Cursor(unit), &mut self.game, &mut self.board)?
            }
            Layout::JsonLines => match jsonl::read(unit, &mut self.game)? {
                Content::Blank => return Ok(Item::Blank),
                Content::Position(unpacked) => {
                    self.unpacked = unpacked;
                    return Ok(Item::Position(&self.unpacked));
                }
                Content::Game => {}
            },
        }
        Ok(if keeps(&mut self.game)? { Item::Game(&self.game) } else { Item::Blank })
    }
}

fn repair(record: &mut Psv) -> Result<()> {
    let code = record.mover_result.cast_unsigned();
    result_code::decode(code).and_then(|(result, _)| record.set_result(result).ok()).ok_or_else(
        || {
            Error::new(
                Status::Result,
                format!("result byte {code} is no win or draw of rsshogi 1.7"),
            )
        },
    )
}
