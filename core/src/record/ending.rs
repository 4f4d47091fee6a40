//! The endings that a record can hold, and what messages, CSA and JKF call them.

use std::fmt;

use crate::support::numbered;
use crate::types::Ending::{self, *};
use crate::types::{Color, GameResult};

/// A kind, its name in messages, its word in CSA and JKF, and its text in Western notation.
type Words = (Ending, &'static str, Option<&'static str>, &'static str);

/// In the order of the kinds.
const KINDS: [Words; 15] = [
    (Resign, "resign", Some("TORYO"), "Resigns"),
    (Mate, "mate", Some("TSUMI"), "Checkmate"),
    (Timeout, "timeout", Some("TIME_UP"), "Loses on time"),
    (IllegalLoss, "illegal_loss", Some("ILLEGAL_MOVE"), "Loses by a foul"),
    (IllegalWin, "illegal_win", None, "Wins by a foul"),
    (Declaration, "declaration", Some("KACHI"), "Declares a win"),
    (Repetition, "repetition", Some("SENNICHITE"), "Repetition"),
    (Impasse, "impasse", Some("JISHOGI"), "Impasse"),
    (Draw, "draw", Some("HIKIWAKE"), "Draw"),
    (MaxMoves, "max_moves", Some("MAX_MOVES"), "Move limit"),
    (Interrupt, "interrupt", Some("CHUDAN"), "Interrupted"),
    (NoMate, "no_mate", Some("FUZUMI"), "No mate"),
    (DefaultWin, "default_win", None, "Wins by default"),
    (DefaultLoss, "default_loss", None, "Loses by default"),
    (Other, "other", None, "End"),
];

/// What CSA has for a pass, after `%` or a sign. It is no ending.
pub(super) const PASS: &str = "PASS";

/// The sign names the offender.
const ILLEGAL_ACTIONS: [&str; 2] = ["+ILLEGAL_ACTION", "-ILLEGAL_ACTION"];

impl Ending {
    fn words(self) -> Words {
        KINDS[(self as usize).min(Other as usize) - 1]
    }

    pub(super) fn in_english(self) -> &'static str {
        self.words().3
    }

    /// The kind under which a record keeps a board's outcome, unless cause and result disagree.
    pub(super) fn recorded(self, result: GameResult, mover: Color) -> Option<Self> {
        let kinds: &[Self] = match self {
            NoLegalMove => &[Mate],
            PerpetualCheck => &[IllegalWin, IllegalLoss],
            Declaration => &[Declaration, Impasse, IllegalLoss],
            // No format has a word for it, and this one keeps the winner in all of them.
            Try => &[Resign],
            _ => &[self],
        };
        kinds.iter().copied().find(|kind| kind.result(mover) == result)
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
        match KINDS.iter().find(|(_, _, known, _)| known.is_some_and(is)) {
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
            _ => self.words().2.unwrap_or("CHUDAN"),
        };
        (written, Self::of_csa(written, mover) == (self, word))
    }
}

numbered!(Ending, |number| KINDS.iter().map(|words| words.0).find(|&kind| kind as i32 == number));

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.words().1)
    }
}
