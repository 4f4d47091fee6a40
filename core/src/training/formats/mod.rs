//! The training formats. Each is described once, by the `DESCRIPTION` in its file.

mod fields;
mod hcp;
mod hcpe;
pub mod hcpe3;
pub mod jsonl;
mod jsonl_end;
mod move_order;
mod pack;
mod psv;
pub(crate) mod result_code;
mod sazpack;
mod sbinpack;

use std::fmt;

pub(crate) use fields::Fields;

use super::game::Game;
use crate::board::Board;
use crate::support::Result;
use crate::support::wire::Cursor;
use crate::types::Ending;

macro_rules! formats {
    ($($format:ident: $file:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Format {
            $($format,)*
        }

        impl Format {
            pub const ALL: &[Self] = &[$(Self::$format,)*];

            #[inline]
            pub(crate) fn description(self) -> &'static Description {
                match self {
                    $(Self::$format => &$file::DESCRIPTION,)*
                }
            }
        }
    };
}

formats! {
    Psv: psv,
    Hcpe: hcpe,
    Hcpe3: hcpe3,
    Pack: pack,
    Sbinpack: sbinpack,
    Sazpack: sazpack,
    Jsonl: jsonl,
    Hcp: hcp,
}

pub(crate) struct Description {
    name: &'static str,
    extensions: &'static [&'static str],
    pub layout: Layout,
    pub holds: Fields,
    /// For a file that begins with a packed position, and so by chance as an archive does.
    pub is_first_position: Option<fn([u8; 32]) -> bool>,
}

/// What a file is a sequence of. Each of those is a *unit*.
#[derive(Clone, Copy)]
pub(crate) enum Layout {
    Psv,
    Hcpe,
    Hcp,
    Games(&'static GameCodec),
    /// A position or a game on each line.
    JsonLines,
}

pub(crate) struct GameCodec {
    pub framing: Framing,
    /// Finds a game's end without judging it.
    pub skip: fn(&mut Cursor) -> Result<()>,
    /// The board is only room to work in, here and in `write`.
    pub read: fn(&mut Cursor, &mut Game, &mut Board) -> Result<()>,
    pub write: WriteGame,
    /// What the end codes of a game mean, unless they disagree with its result.
    pub ending: fn(&Game) -> Option<Ending>,
}

/// The flags say which plies to train on. Only a format with [`Fields::UNTRAINED`] sees a false one.
type WriteGame = fn(&Game, &[bool], &mut Board, &mut Vec<u8>) -> Result<()>;

/// What stands around the games.
#[derive(Clone, Copy)]
pub(crate) enum Framing {
    Bare,
    /// Any number of runs of games, each after its own header.
    Runs(Header),
    /// One header for the whole file.
    Whole(Header),
}

/// It gives the length of the games that follow.
#[derive(Clone, Copy)]
pub(crate) struct Header {
    pub read: fn(&mut Cursor) -> Result<u32>,
    pub write: fn(u32) -> Vec<u8>,
}

impl Layout {
    pub fn framing(self) -> Framing {
        match self {
            Self::Games(codec) => codec.framing,
            Self::Psv | Self::Hcpe | Self::Hcp | Self::JsonLines => Framing::Bare,
        }
    }

    #[inline(always)]
    pub fn record_size(self) -> Option<usize> {
        match self {
            Self::Psv => Some(size_of::<super::Psv>()),
            Self::Hcpe => Some(size_of::<super::Hcpe>()),
            Self::Hcp => Some(size_of::<crate::packed::Hcp>()),
            Self::Games(_) | Self::JsonLines => None,
        }
    }
}

impl Format {
    /// The format that a file's extension names, in either letter case.
    #[cfg(feature = "files")]
    pub fn of_path(path: &std::path::Path) -> Option<Self> {
        use crate::support::compression::has_extension;
        Self::ALL
            .iter()
            .copied()
            .find(|format| has_extension(path, format.description().extensions))
    }

    #[inline]
    pub(crate) fn layout(self) -> Layout {
        self.description().layout
    }

    pub(crate) fn holds(self, fields: Fields) -> bool {
        self.description().holds.contains(fields)
    }

    /// Whether its unit is a [`Sample`](super::Sample).
    pub fn has_samples(self) -> bool {
        matches!(self.layout(), Layout::Psv | Layout::Hcpe)
    }

    /// The size of a unit, where that is fixed.
    #[inline]
    pub fn record_size(self) -> Option<usize> {
        self.layout().record_size()
    }

    pub fn holds_only_games(self) -> bool {
        matches!(self.layout(), Layout::Games(_))
    }

    /// A game that stores none counts from 1.
    pub fn has_move_numbers(self) -> bool {
        self.holds(Fields::MOVE_NUMBER) || self.holds(Fields::GAME)
    }

    /// Whether a game can be written with some of its plies filtered out.
    pub fn allows_gaps(self) -> bool {
        match self.layout() {
            Layout::Psv | Layout::Hcpe | Layout::Hcp => true,
            Layout::Games(_) => self.holds(Fields::UNTRAINED),
            Layout::JsonLines => false,
        }
    }

    /// Whether it can hold priors and WDL targets. A game format that can, also needs them.
    pub fn has_targets(self) -> bool {
        self.holds(Fields::TARGETS)
    }

    /// What its unit is called.
    pub fn unit(self) -> &'static str {
        match self.layout() {
            Layout::Psv | Layout::Hcpe | Layout::Hcp => "record",
            Layout::Games(_) => "game",
            Layout::JsonLines => "line",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.description().name)
    }
}
