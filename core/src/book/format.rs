//! The list of formats. Each describes itself in its own module.

use std::fmt;
use std::path::Path;

use super::{Losses, db2016, native, ybb};
use crate::notation::sfen;
use crate::packed::{Block, PackedSfen};
use crate::support::{Error, Result, Status};
use crate::types::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Db2016 = 1,
    Ybb,
    Native,
}

pub(super) struct Description {
    pub name: &'static str,
    pub extension: &'static str,
    /// Whether a file may have several entries of one position.
    pub allows_repeats: bool,
    /// 0 if it stores none.
    pub max_move_number: u32,
    /// What it has no place for at all.
    pub lacks: Losses,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Db2016, Self::Ybb, Self::Native];

    pub(super) fn description(self) -> &'static Description {
        match self {
            Self::Db2016 => &db2016::DESCRIPTION,
            Self::Ybb => &ybb::DESCRIPTION,
            Self::Native => &native::DESCRIPTION,
        }
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|it| extension.eq_ignore_ascii_case(it.description().extension))
    }

    /// The bytes that entries ascend by. They leave out the move number.
    pub(super) fn key(self, position: &Position) -> Result<Vec<u8>, Status> {
        Ok(match self {
            Self::Db2016 => sfen::write(position).without_number().into(),
            Self::Ybb | Self::Native => PackedSfen::encode(position)?.bytes.into(),
        })
    }

    pub(super) fn position(self, key: &[u8]) -> Result<Position> {
        match self {
            Self::Db2016 => sfen::parse(key),
            Self::Ybb | Self::Native => unpack(key.first_chunk().ok_or(Status::Internal)?),
        }
    }
}

/// The position of a packed key, which must be the bytes that a lookup would search for.
pub(super) fn unpack(key: &[u8; 32]) -> Result<Position> {
    let packed = PackedSfen { bytes: *key };
    let position = packed.decode_explained()?;
    if PackedSfen::encode(&position)? != packed {
        let cause = "the hands of the key are packed in another order than a lookup uses";
        return Err(Error::new(Status::NotCanonical, cause));
    }
    Ok(position)
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.description().name)
    }
}
