//! Apery's 16-bit moves, ready in rows.

use crate::board::attacks;
use crate::support::const_for;
use crate::types::{Bitboard, Kind, Piece, Square};

/// The words of a vector. A list has room for so many past its end.
pub const ROW: usize = 32;
pub const PROMOTION: u16 = 1 << 14;
/// Drops of all but pawns go square by square, in this order of kinds.
pub const DROPS: [Kind; 6] =
    [Kind::KNIGHT, Kind::LANCE, Kind::SILVER, Kind::GOLD, Kind::BISHOP, Kind::ROOK];

#[inline(always)]
pub const fn drop_origin(kind: Kind) -> u16 {
    (80 + kind.index() as u16) << 7
}

/// By a bit for each of [`DROPS`]: those kinds' origins.
pub static ORIGINS: [[u16; 8]; 64] = {
    let mut table = [[0; _]; _];
    const_for!(kinds in 1..table.len() => {
        const_for!(place in 1..8 => { table[kinds][place] = table[kinds & (kinds - 1)][place - 1] });
        table[kinds][0] = drop_origin(DROPS[kinds.trailing_zeros() as usize]);
    });
    table
};

#[repr(align(64))]
struct Candidates([[[u16; ROW]; Square::COUNT + 1]; Piece::TABLE]);

/// A piece's moves on an empty board: by destination, and a promotion first. The rest of a row, and
/// that of `Square::NONE`, goes to no square.
static CANDIDATES: Candidates = {
    let mut table = [[[0x7f; _]; _]; _];
    const_for!(at in 0..Piece::TABLE * Square::COUNT => {
        let (piece, from) = (Piece::at(at / Square::COUNT), Square::at(at % Square::COUNT));
        let (row, mut count) = (&mut table[piece.index()][from.index()], 0);
        let (mut left, [promoting, plain]) = (attacks::reach(piece, from).bits(), choices(piece, from));
        while left != 0 {
            let to = left.trailing_zeros();
            let mv = (from.index() as u16) << 7 | to as u16;
            if promoting >> to & 1 != 0 {
                row[count] = mv | PROMOTION;
                count += 1;
            }
            if plain >> to & 1 != 0 {
                row[count] = mv;
                count += 1;
            }
            left &= left - 1;
        }
        assert!(count <= most_candidates(piece.kind()));
    });
    Candidates(table)
};

#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
pub fn candidates(piece: Piece, from: Square) -> &'static [u16; ROW] {
    &CANDIDATES.0[piece.index()][from.index()]
}

/// How much of a row its [`candidates`] can fill, in whole groups of eight.
#[inline(always)]
pub const fn most_candidates(kind: Kind) -> usize {
    match kind {
        Kind::LANCE | Kind::SILVER => 16,
        Kind::HORSE | Kind::DRAGON => 24,
        Kind::BISHOP | Kind::ROOK => ROW,
        _ => 8,
    }
}

/// The squares on which a piece may arrive with a promotion, and without.
#[inline(always)]
pub const fn choices(piece: Piece, from: Square) -> [u128; 2] {
    let zone = Bitboard::far_zone(piece.color()).bits();
    let promoting = if zone >> from.index() & 1 != 0 { !0 } else { zone };
    [if piece.kind().can_promote() { promoting } else { 0 }, !Bitboard::dead_for(piece).bits()]
}
