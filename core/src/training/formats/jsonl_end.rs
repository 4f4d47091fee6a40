//! How JSON Lines spells the end of a game.

use serde::{Deserialize, Serialize};

use super::Format;
use crate::support::Result;
use crate::training::game::Game;
use crate::types::Ending;

/// A game's format with that format's end codes, or else why it ended.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum End {
    Cause(Cause),
    Hcpe3 { flags: u8 },
    Pack { reason: u8 },
    Sbinpack { code: u8 },
    Sazpack { code: u8, termination: u8 },
}

impl Default for End {
    fn default() -> Self {
        Self::Cause(Cause::Unknown)
    }
}

impl End {
    pub fn of(game: &Game) -> Self {
        let (code, termination) = (game.end_code, game.termination);
        match game.format {
            Some(Format::Hcpe3) => Self::Hcpe3 { flags: code },
            Some(Format::Pack) => Self::Pack { reason: code },
            Some(Format::Sbinpack) => Self::Sbinpack { code },
            Some(Format::Sazpack) => Self::Sazpack { code, termination },
            Some(Format::Psv | Format::Hcpe | Format::Hcp | Format::Jsonl) | None => {
                Self::Cause(Cause::of(game.ending))
            }
        }
    }

    pub fn give_to(self, game: &mut Game) -> Result<()> {
        match self {
            Self::Cause(cause) => game.ending = cause.ending(),
            Self::Hcpe3 { flags } => game.set_format(Format::Hcpe3, flags, 0)?,
            Self::Pack { reason } => game.set_format(Format::Pack, reason, 0)?,
            Self::Sbinpack { code } => game.set_format(Format::Sbinpack, code, 0)?,
            Self::Sazpack { code, termination } => {
                game.set_format(Format::Sazpack, code, termination)?
            }
        }
        Ok(())
    }
}

/// Each word, the ending that it reads as, and any others that are written as it.
macro_rules! causes {
    ($($word:ident: $ending:ident $(| $alike:ident)*,)*) => {
        #[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Cause { $($word,)* }

        impl Cause {
            fn of(ending: Ending) -> Self {
                match ending { $(Ending::$ending $(| Ending::$alike)* => Self::$word,)* }
            }

            fn ending(self) -> Ending {
                match self { $(Self::$word => Ending::$ending,)* }
            }
        }
    };
}

causes! {
    Unknown: Other | Draw | NoMate,
    Resignation: Resign | Mate | NoLegalMove,
    Repetition: Repetition,
    PerpetualCheck: PerpetualCheck,
    MoveLimit: MaxMoves,
    Declaration: Declaration | Impasse,
    TryRule: Try,
    Time: Timeout,
    IllegalMove: IllegalLoss | IllegalWin,
    Forfeit: DefaultLoss | DefaultWin,
    Interrupted: Interrupt,
}
