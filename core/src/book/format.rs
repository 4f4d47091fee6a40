//! The three formats, and what each sorts its entries by.

use std::fmt;
use std::path::Path;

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

impl Format {
    pub const ALL: [Self; 3] = [Self::Db2016, Self::Ybb, Self::Native];

    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let mut known = Self::ALL.into_iter().zip(["db", "ybb", "book"]);
        known.find(|(_, name)| extension.eq_ignore_ascii_case(name)).map(|(format, _)| format)
    }

    /// Entries ascend by these bytes.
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
    let position = packed.decode().map_err(|status| packed.explain(status))?;
    if PackedSfen::encode(&position)? != packed {
        return Err(Error::new(
            Status::NotCanonical,
            "the hands of the key are packed in another order than a lookup uses",
        ));
    }
    Ok(position)
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Db2016 => "DB2016",
            Self::Ybb => "YBB",
            Self::Native => "NativeBook",
        })
    }
}
