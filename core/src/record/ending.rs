//! Why a game ended, who won, and what CSA and JKF call it.

use std::fmt;

use crate::support::Status;
use crate::types::{Color, GameResult};

/// "The mover" is the side to move after the last recorded move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Resign = 1,
    Mate,
    Timeout,
    /// The mover loses by a foul.
    IllegalLoss,
    /// The mover wins by the opponent's foul.
    IllegalWin,
    Declaration,
    Repetition,
    Impasse,
    Draw,
    MaxMoves,
    Interrupt,
    NoMate,
    DefaultWin,
    DefaultLoss,
    Other,
}

use Ending::*;

/// Each kind, in order, with its name in messages and its word in CSA and JKF.
const KINDS: [(Ending, &str, Option<&str>); 15] = [
    (Resign, "resign", Some("TORYO")),
    (Mate, "mate", Some("TSUMI")),
    (Timeout, "timeout", Some("TIME_UP")),
    (IllegalLoss, "illegal_loss", Some("ILLEGAL_MOVE")),
    (IllegalWin, "illegal_win", None),
    (Declaration, "declaration", Some("KACHI")),
    (Repetition, "repetition", Some("SENNICHITE")),
    (Impasse, "impasse", Some("JISHOGI")),
    (Draw, "draw", Some("HIKIWAKE")),
    (MaxMoves, "max_moves", Some("MAX_MOVES")),
    (Interrupt, "interrupt", Some("CHUDAN")),
    (NoMate, "no_mate", Some("FUZUMI")),
    (DefaultWin, "default_win", None),
    (DefaultLoss, "default_loss", None),
    (Other, "other", None),
];

/// What CSA has for a pass, after `%` or a sign. It is no ending.
pub(super) const PASS: &str = "PASS";

/// The sign names the offender.
const ILLEGAL_ACTIONS: [&str; 2] = ["+ILLEGAL_ACTION", "-ILLEGAL_ACTION"];

impl Ending {
    pub fn result(self, mover: Color) -> GameResult {
        match self {
            Resign | Mate | Timeout | IllegalLoss | DefaultLoss => GameResult::won_by(!mover),
            IllegalWin | Declaration | DefaultWin => GameResult::won_by(mover),
            Repetition | Impasse | Draw | MaxMoves => GameResult::Draw,
            Interrupt | NoMate | Other => GameResult::Undecided,
        }
    }

    /// The kind that agrees with a winner whom the file names. Kinds with no result stay.
    pub(super) fn won_by(self, winner: Color, mover: Color) -> Self {
        match self.result(mover) {
            GameResult::Undecided => self,
            result if result.winner() == Some(winner) => self,
            _ if self == DefaultWin => DefaultLoss,
            _ if self == DefaultLoss => DefaultWin,
            _ if winner == mover => IllegalWin,
            _ => IllegalLoss,
        }
    }

    /// The kind of a CSA word without its `%`, and the word if the kind is `Other`.
    pub(super) fn of_csa(word: &str, mover: Color) -> (Self, &str) {
        let is = |known: &str| known.eq_ignore_ascii_case(word);
        match KINDS.iter().find(|(_, _, known)| known.is_some_and(is)) {
            Some(&(kind, ..)) => (kind, ""),
            None if is(ILLEGAL_ACTIONS[mover]) => (IllegalLoss, ""),
            None if is(ILLEGAL_ACTIONS[!mover]) => (IllegalWin, ""),
            None => (Other, word),
        }
    }

    /// The CSA word, and whether it reads back as this ending with this `word`.
    pub(super) fn to_csa(self, word: &str, mover: Color) -> (&str, bool) {
        let plain = |byte: u8| byte.is_ascii_uppercase() || byte == b'_';
        let written = match self {
            IllegalWin => ILLEGAL_ACTIONS[!mover],
            Other if !word.is_empty() && word != PASS && word.bytes().all(plain) => word,
            _ => KINDS[self as usize - 1].2.unwrap_or("CHUDAN"),
        };
        (written, Self::of_csa(written, mover) == (self, word))
    }
}

impl TryFrom<i32> for Ending {
    type Error = Status;

    fn try_from(value: i32) -> Result<Self, Status> {
        let found = KINDS.iter().find(|(kind, ..)| *kind as i32 == value);
        found.map(|&(kind, ..)| kind).ok_or(Status::Argument)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(KINDS[*self as usize - 1].1)
    }
}
