//! The usual starting positions.

use super::{Color, Kind, Piece, Position, Square};
use crate::support::{const_for, numbered};

/// Which pieces White plays without. Left and right are as White sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handicap {
    Even,
    Lance,
    RightLance,
    Bishop,
    Rook,
    RookLance,
    TwoPieces,
    ThreePieces,
    FourPieces,
    FivePieces,
    LeftFivePieces,
    SixPieces,
    LeftSevenPieces,
    RightSevenPieces,
    EightPieces,
    TenPieces,
}

impl Handicap {
    /// Each in order, with the squares that it empties as file and rank digits.
    const REMOVED: [(Self, &[u8]); 16] = [
        (Self::Even, &[]),
        (Self::Lance, &[11]),
        (Self::RightLance, &[91]),
        (Self::Bishop, &[22]),
        (Self::Rook, &[82]),
        (Self::RookLance, &[82, 11]),
        (Self::TwoPieces, &[82, 22]),
        (Self::ThreePieces, &[82, 22, 11]),
        (Self::FourPieces, &[82, 22, 11, 91]),
        (Self::FivePieces, &[82, 22, 11, 91, 81]),
        (Self::LeftFivePieces, &[82, 22, 11, 91, 21]),
        (Self::SixPieces, &[82, 22, 11, 91, 21, 81]),
        (Self::LeftSevenPieces, &[82, 22, 11, 91, 21, 81, 31]),
        (Self::RightSevenPieces, &[82, 22, 11, 91, 21, 81, 71]),
        (Self::EightPieces, &[82, 22, 11, 91, 21, 81, 31, 71]),
        (Self::TenPieces, &[82, 22, 11, 91, 21, 81, 31, 71, 41, 61]),
    ];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::REMOVED.iter().map(|&(handicap, _)| handicap)
    }

    /// White moves first in a handicap game.
    pub fn position(self) -> Position {
        let mut position = Position::INITIAL;
        let (_, removed) = Self::REMOVED[self as usize];
        for square in removed.iter().filter_map(|at| Square::new(at / 10, at % 10)) {
            position.squares[square] = Piece::NONE;
            position.turn = Color::White;
        }
        position
    }

    /// The preset that `position` is, whatever its move number.
    pub fn of(position: &Position) -> Option<Self> {
        Self::all().find(|handicap| handicap.position().same_as(position))
    }
}

numbered!(Handicap, |number| Self::all().nth(number as usize));

impl Position {
    pub const INITIAL: Self = {
        const fn place(position: &mut Position, file: u8, rank: u8, kind: Kind) {
            let square = Square::new(file, rank).unwrap();
            position.squares.0[square.index()] = Piece::new(Color::Black, kind);
            position.squares.0[square.rotated().index()] = Piece::new(Color::White, kind);
        }
        let outwards = [Kind::KING, Kind::GOLD, Kind::SILVER, Kind::KNIGHT, Kind::LANCE];
        let mut position = Self::EMPTY;
        const_for!(file in 1..10u8 => {
            place(&mut position, file, 9, outwards[file.abs_diff(5) as usize]);
            place(&mut position, file, 7, Kind::PAWN);
        });
        place(&mut position, 8, 8, Kind::BISHOP);
        place(&mut position, 2, 8, Kind::ROOK);
        position
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_handicap_is_known_by_its_position() {
        for handicap in Handicap::all() {
            assert_eq!(Handicap::of(&handicap.position()), Some(handicap));
        }
        assert_eq!(Handicap::of(&Handicap::Rook.position().mirrored()), None);
    }
}
