//! How the pieces move.

use super::lines::{Line, Parts};
use crate::support::const_for;
use crate::types::{Bitboard, Color, Kind, Piece, Square};

/// Spare cache lines keep the rows from all falling into a few sets of the cache.
type ByPiece = [Bitboard; Piece::TABLE + 4];
type BySquare = [Bitboard; Square::TABLE + 16];

/// Steps in files and ranks, as Black sees them. Opposites differ in the lowest bit of their index.
pub(super) const DIRECTIONS: [(i8, i8); 10] =
    [(0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, 1), (-1, -1), (1, 1), (1, -2), (-1, -2)];
const FORWARD: u16 = 0b1;
const STRAIGHT: u16 = 0b1111;
const DIAGONAL: u16 = 0b1111_0000;
const FORWARD_DIAGONAL: u16 = 0b0101_0000;
const JUMPS: u16 = 0b11_0000_0000;
/// The direction between squares that share no line. Its rays are empty.
const UNALIGNED: u8 = 8;

/// The directions in which a kind takes one step, and those in which it slides.
pub(super) const fn movement(kind: Kind) -> (u16, u16) {
    match kind {
        Kind::NONE => (0, 0),
        Kind::PAWN => (FORWARD, 0),
        Kind::LANCE => (0, FORWARD),
        Kind::KNIGHT => (JUMPS, 0),
        Kind::SILVER => (FORWARD | DIAGONAL, 0),
        Kind::BISHOP => (0, DIAGONAL),
        Kind::ROOK => (0, STRAIGHT),
        Kind::KING => (STRAIGHT | DIAGONAL, 0),
        Kind::HORSE => (STRAIGHT, DIAGONAL),
        Kind::DRAGON => (DIAGONAL, STRAIGHT),
        _ => (STRAIGHT | FORWARD_DIAGONAL, 0),
    }
}

struct Tables {
    steps: [BySquare; Piece::TABLE],
    reach: [ByPiece; Square::TABLE],
    rays: [[Bitboard; 16]; Square::TABLE],
    directions: [[u8; Square::TABLE]; Square::TABLE],
}

static TABLES: Tables = {
    let mut steps = [[Bitboard::EMPTY; _]; Piece::TABLE];
    let mut reach = [[Bitboard::EMPTY; _]; Square::TABLE];
    let mut rays = [[Bitboard::EMPTY; 16]; Square::TABLE];
    let mut directions = [[UNALIGNED; Square::TABLE]; Square::TABLE];
    const_for!(from in 0..Square::COUNT => {
        const_for!(direction in 0..DIRECTIONS.len() => {
            let (files, ranks) = DIRECTIONS[direction];
            let Some(first) = Square::at(from).offset(files, ranks) else { continue };
            // White's moves are Black's turned half a circle.
            let (mut ray, mut white_ray, mut next) = (0, 0, Some(first));
            while let (Some(to), true) = (next, direction < UNALIGNED as usize) {
                ray |= 1 << to.index();
                white_ray |= 1 << to.rotated().index();
                directions[from][to.index()] = direction as u8;
                next = to.offset(files, ranks);
            }
            rays[from][direction] = Bitboard::from_bits(ray);
            const_for!(kind in 1..15 => {
                let (stepping, sliding) = movement(Kind::at(kind));
                let white = Piece::new(Color::White, Kind::at(kind)).index();
                if stepping >> direction & 1 != 0 {
                    add(&mut steps[kind][from], 1 << first.index());
                    add(&mut reach[from][kind], 1 << first.index());
                    add(&mut steps[white][80 - from], 1 << first.rotated().index());
                    add(&mut reach[80 - from][white], 1 << first.rotated().index());
                } else if sliding >> direction & 1 != 0 {
                    add(&mut reach[from][kind], ray);
                    add(&mut reach[80 - from][white], white_ray);
                }
            });
        });
    });
    Tables { steps, reach, rays, directions }
};

const fn add(set: &mut Bitboard, bits: u128) {
    *set = Bitboard::from_bits(set.bits() | bits);
}

/// The squares that `piece` attacks by a single step or jump.
#[inline(always)]
pub const fn steps(piece: Piece, square: Square) -> Bitboard {
    TABLES.steps[piece.index()][square.index()]
}

#[inline(always)]
pub const fn neighbours(square: Square) -> Bitboard {
    steps(Piece::new(Color::Black, Kind::KING), square)
}

/// The squares that `piece` attacks on an empty board.
#[inline(always)]
pub const fn reach(piece: Piece, square: Square) -> Bitboard {
    TABLES.reach[square.index()][piece.index()]
}

/// [`reach`] for every kind of `color`.
#[inline(always)]
pub fn reach_by_kind(color: Color, square: Square) -> &'static [Bitboard; Kind::TABLE] {
    &TABLES.reach[square.index()].as_chunks().0[color as usize]
}

/// The squares beyond `origin` in the direction of `through`; empty if they share no line.
#[inline(always)]
pub const fn ray(origin: Square, through: Square) -> Bitboard {
    TABLES.rays[origin.index()][direction(origin, through)]
}

/// The part of [`ray`] that lies past `through`.
#[inline(always)]
pub const fn beyond(origin: Square, through: Square) -> Bitboard {
    TABLES.rays[through.index()][direction(origin, through)]
}

/// The squares strictly between two; empty if they share no line.
#[inline(always)]
pub fn between(a: Square, b: Square) -> Bitboard {
    let direction = direction(a, b);
    TABLES.rays[a.index()][direction] & TABLES.rays[b.index()][direction ^ 1]
}

#[inline(always)]
const fn direction(from: Square, to: Square) -> usize {
    TABLES.directions[from.index()][to.index()] as usize % 16
}

/// The attacks of a queen, if there were one.
#[inline(always)]
pub fn in_sight(square: Square, occupied: Bitboard) -> Bitboard {
    let occupied = Parts::of(occupied);
    Line::attacks(square, false, occupied) | Line::attacks(square, true, occupied)
}

/// The sliding attacks of a lance, bishop, rook, horse or dragon, with no branch on which.
#[inline(always)]
pub fn slides(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    Line::attacks(square, piece.kind().slides_diagonally(), Parts::of(occupied))
        & reach(piece, square)
}

/// The squares that `piece` attacks. A slider includes its first blocker of either colour.
#[inline(always)]
pub fn of(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    let sliding =
        if piece.kind().slides() { slides(piece, square, occupied) } else { Bitboard::EMPTY };
    steps(piece, square) | sliding
}

/// The union of [`reach`] from each of `squares`, for building tables.
pub const fn reach_of_all(piece: Piece, squares: Bitboard) -> Bitboard {
    let (mut left, mut union) = (squares.bits(), Bitboard::EMPTY);
    while left != 0 {
        add(&mut union, TABLES.reach[left.trailing_zeros() as usize][piece.index()].bits());
        left &= left - 1;
    }
    union
}
