//! What keeps a diagram from being played.

use super::{Board, Placement};
use crate::support::{Error, Status};
use crate::types::{Bitboard, Color, Kind, Piece, Position, Square};

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Faults: u8 {
        const TOO_MANY_PIECES = 1;
        const TWO_KINGS = 2;
        const TWO_PAWNS = 4;
        const DEAD_PIECE = 8;
        const WAITING_SIDE_IN_CHECK = 16;
    }
}

/// The status of each bit of [`Faults`].
const STATUSES: [Status; 5] = [
    Status::TooManyPieces,
    Status::TwoKings,
    Status::TwoPawns,
    Status::DeadPiece,
    Status::WaitingSideInCheck,
];

impl Faults {
    pub const NONE: Self = Self::empty();
    /// Harmless to the board, and found in composed problems.
    pub const WAIVABLE: Self = Self::TWO_PAWNS.union(Self::DEAD_PIECE);

    /// The first fault as a status.
    #[inline(always)]
    pub fn check(self) -> Result<(), Status> {
        STATUSES.get(self.bits().trailing_zeros() as usize).map_or(Ok(()), |&status| Err(status))
    }

    #[inline(always)]
    const fn with(self, fault: Self, found: bool) -> Self {
        Self::from_bits_retain(self.bits() | (fault.bits() * found as u8))
    }
}

pub fn faults(position: &Position) -> Faults {
    placement_faults(&Placement::of(&position.squares), position.turn)
        .with(Faults::TOO_MANY_PIECES, position.boxed().is_err())
}

/// Every fault but the count of pieces.
#[inline(always)]
pub(super) fn placement_faults(placement: &Placement, turn: Color) -> Faults {
    let mut faults = Faults::NONE;
    for color in Color::ALL {
        faults = faults
            .with(Faults::TWO_KINGS, placement.pieces(color, Kind::KING).several())
            .with(Faults::TWO_PAWNS, placement.pieces(color, Kind::PAWN).doubled().any())
            .with(Faults::DEAD_PIECE, dead_pieces(placement, color).any());
    }
    faults.with(Faults::WAITING_SIDE_IN_CHECK, checkers(placement, !turn).any())
}

/// Whether the side to move is in check, in any diagram.
pub fn is_in_check(position: &Position) -> bool {
    checkers(&Placement::of(&position.squares), position.turn).any()
}

#[inline(always)]
fn checkers(placement: &Placement, color: Color) -> Bitboard {
    let mut found = Bitboard::EMPTY;
    for king in placement.pieces(color, Kind::KING) {
        found |= placement.attackers(!color, king, placement.occupied());
    }
    found
}

#[inline(always)]
fn dead_pieces(placement: &Placement, color: Color) -> Bitboard {
    let dead = |kind| placement.pieces(color, kind) & Bitboard::dead_for(Piece::new(color, kind));
    dead(Kind::PAWN) | dead(Kind::LANCE) | dead(Kind::KNIGHT)
}

impl Board {
    /// [`from_position`](Self::from_position), with every fault in the error.
    #[inline]
    pub fn from_explained(position: &Position) -> Result<Self, Error> {
        Self::from_position(position).map_err(|_| explain(position, Faults::NONE))
    }

    /// [`set_position`](Self::set_position), with every fault in the error.
    #[inline]
    pub fn set_explained(&mut self, position: &Position, waived: Faults) -> Result<(), Error> {
        self.set_position(position, waived).map_err(|_| explain(position, waived))
    }
}

/// An error that lists every fault not `waived`, with its place, under the status of the first.
#[cold]
pub fn explain(position: &Position, waived: Faults) -> Error {
    let placement = Placement::of(&position.squares);
    let standing = faults(position) - waived;
    let counts = |fault| standing.contains(fault);
    let on = |square: Square| format!("the {} on {square}", position.squares[square]);
    let mut found = Vec::new();
    if counts(Faults::TOO_MANY_PIECES) {
        found.extend(position.surplus());
    }
    for color in Color::ALL {
        if placement.pieces(color, Kind::KING).several() {
            found.push(format!("{color} has more than one king"));
        }
        if counts(Faults::TWO_PAWNS) {
            let doubled = placement.pieces(color, Kind::PAWN).doubled().whole_files();
            let files = (doubled & Bitboard::last_ranks(Color::Black, 1)).into_iter();
            found.extend(files.map(|at| format!("two {color} pawns on file {}", at.file())));
        }
        if counts(Faults::DEAD_PIECE) {
            let dead = dead_pieces(&placement, color).into_iter();
            found.extend(dead.map(|square| format!("{} can never move", on(square))));
        }
    }
    let waiting = !position.turn;
    found.extend(
        checkers(&placement, waiting)
            .into_iter()
            .map(|square| format!("{waiting} is not to move but is in check from {}", on(square))),
    );
    Error::new(standing.check().err().unwrap_or(Status::Internal), found.join("; "))
}
