//! The names of start positions in KIF and JKF.

use crate::support::text::quote;
use crate::support::{Error, Status};
use crate::types::{Handicap, Piece, Position, Square};

/// KIF's name and JKF's, in the order of `Handicap`.
const NAMES: [(&str, &str); 16] = [
    ("平手", "HIRATE"),
    ("香落ち", "KY"),
    ("右香落ち", "KY_R"),
    ("角落ち", "KA"),
    ("飛車落ち", "HI"),
    ("飛香落ち", "HIKY"),
    ("二枚落ち", "2"),
    ("三枚落ち", "3"),
    ("四枚落ち", "4"),
    ("五枚落ち", "5"),
    ("左五枚落ち", "5_L"),
    ("六枚落ち", "6"),
    ("左七枚落ち", "7_L"),
    ("右七枚落ち", "7_R"),
    ("八枚落ち", "8"),
    ("十枚落ち", "10"),
];

/// Other names in use: a preset, and the file of one more piece to take from White's back rank.
const MORE_NAMES: [(&str, Handicap, Option<u8>); 5] = [
    ("左香落ち", Handicap::Lance, None),
    ("飛落ち", Handicap::Rook, None),
    ("両香落ち", Handicap::Lance, Some(9)),
    ("七枚落ち", Handicap::RightSevenPieces, None),
    ("九枚落ち", Handicap::EightPieces, Some(6)),
];

pub fn kif_name(handicap: Handicap) -> &'static str {
    NAMES[handicap as usize].0
}

pub fn jkf_name(handicap: Handicap) -> &'static str {
    NAMES[handicap as usize].1
}

/// Whether every program takes its name for the same position. The others need a diagram too.
pub fn is_well_known(handicap: Handicap) -> bool {
    use Handicap::*;
    !matches!(
        handicap,
        ThreePieces | FivePieces | LeftFivePieces | LeftSevenPieces | RightSevenPieces
    )
}

/// The final ち is often left out.
pub fn of_kif_name(name: &str) -> Option<Position> {
    let is = |known: &str| known == name || known.strip_suffix('ち') == Some(name);
    if let Some(handicap) = Handicap::all().find(|&handicap| is(kif_name(handicap))) {
        return Some(handicap.position());
    }
    let &(_, handicap, file) = MORE_NAMES.iter().find(|(known, ..)| is(known))?;
    let mut position = handicap.position();
    if let Some(square) = file.and_then(|file| Square::new(file, 1)) {
        position.squares[square] = Piece::NONE;
    }
    Some(position)
}

pub fn of_jkf_name(name: &str) -> Option<Position> {
    let is = |&handicap: &Handicap| jkf_name(handicap).eq_ignore_ascii_case(name);
    Handicap::all().find(is).map(Handicap::position)
}

pub fn unknown(name: &str) -> Error {
    let cause = format!("unknown handicap name {}, and no diagram", quote(name));
    Error::new(Status::NotShogi, cause)
}
