//! The list of formats. Each describes itself in its own module.

use std::fmt;
use std::path::Path;

use super::{Losses, apery, db2016, kept, native, sbk, ybb};
use crate::notation::sfen;
use crate::packed::{Block, PackedSfen};
use crate::support::compression::has_extension;
use crate::support::{Error, Result, Status};
use crate::types::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Db2016 = 1,
    Ybb,
    Native,
    Sbk,
    Apery,
}

pub(super) struct Description {
    pub name: &'static str,
    pub extension: &'static str,
    /// Whether a file may have several entries of one position.
    pub allows_repeats: bool,
    /// 0 if it stores none.
    pub max_move_number: u32,
    /// What of an entry it has no place for at all.
    pub lacks: Losses,
}

impl Format {
    pub const HEAD_BYTES: usize = 1024;
    pub const ALL: [Self; 5] = [Self::Db2016, Self::Ybb, Self::Native, Self::Sbk, Self::Apery];

    pub(super) fn description(self) -> &'static Description {
        match self {
            Self::Db2016 => &db2016::DESCRIPTION,
            Self::Ybb => &ybb::DESCRIPTION,
            Self::Native => &native::DESCRIPTION,
            Self::Sbk => &sbk::DESCRIPTION,
            Self::Apery => &apery::DESCRIPTION,
        }
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        Self::ALL.into_iter().find(|it| has_extension(path, &[it.description().extension]))
    }

    /// The binary format of a file that begins with `head`, of [`HEAD_BYTES`](Self::HEAD_BYTES) or all
    /// that there are. A file that is cut short or of another version is still known.
    pub fn of_head(head: &[u8]) -> Option<Self> {
        let tests = [
            (head.starts_with(&ybb::MAGIC[..5]), Self::Ybb),
            (head.starts_with(&native::MAGIC[..4]) || head.starts_with(b"RSHOGIBK"), Self::Native),
            (apery::begins(head), Self::Apery),
            (sbk::begins(head), Self::Sbk),
        ];
        tests.into_iter().find(|(passes, _)| *passes).map(|(_, format)| format)
    }

    /// Whether its positions are found only by following moves.
    pub fn is_linked(self) -> bool {
        matches!(self, Self::Sbk | Self::Apery)
    }

    /// The bytes that entries ascend by. They leave out the move number.
    pub(super) fn key(self, position: &Position) -> Result<Vec<u8>, Status> {
        Ok(match self {
            Self::Db2016 => sfen::write(position).without_number().into(),
            Self::Ybb | Self::Native => PackedSfen::encode(position)?.bytes.into(),
            Self::Sbk | Self::Apery => [
                &kept::hash(position).to_be_bytes(),
                sfen::write(position).without_number().as_bytes(),
            ]
            .concat(),
        })
    }

    pub(super) fn position(self, key: &[u8]) -> Result<Position> {
        match self {
            Self::Db2016 => sfen::parse(key),
            Self::Ybb | Self::Native => unpack(key.first_chunk().ok_or(Status::Internal)?),
            Self::Sbk | Self::Apery => sfen::parse(&key[size_of::<u128>()..]),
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
