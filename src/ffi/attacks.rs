//! Sets of squares and attacks

use super::board::rsshogi_board;
use super::boundary::{borrow, guard_into, layout};
use super::library::rsshogi_status;
use rsshogi_core::board::attacks;
use rsshogi_core::types::{Bitboard, Kind, Piece};

/// A set of squares, as an 81-bit value.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct rsshogi_bitboard {
    /// Bit `n` is square `n`, up to 63.
    pub low: u64,
    /// Bit `n` is square `64 + n`, up to 80.
    pub high: u64,
}
layout!(rsshogi_bitboard, 16, low: 0, high: 8);

impl From<Bitboard> for rsshogi_bitboard {
    #[inline(always)]
    fn from(set: Bitboard) -> Self {
        Self { low: set.bits() as u64, high: (set.bits() >> 64) as u64 }
    }
}

impl From<rsshogi_bitboard> for Bitboard {
    #[inline(always)]
    fn from(set: rsshogi_bitboard) -> Self {
        Self::from_bits(u128::from(set.high) << 64 | u128::from(set.low))
    }
}

/// The squares that hold a piece of either side.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_occupied(
    board: *const rsshogi_board,
    out: *mut rsshogi_bitboard,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_into(board, out, |board| Ok(board.placement().occupied().into())) }
}

/// The pieces of `color` and exactly `kind`, or all of its pieces if `kind` is RSSHOGI_NO_PIECE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_pieces(
    board: *const rsshogi_board,
    color: i32,
    kind: i32,
    out: *mut rsshogi_bitboard,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_into(board, out, |board| {
            let of_kind =
                if kind == 0 { Bitboard::ALL } else { board.of_kind(Kind::try_from(kind)?) };
            Ok((of_kind & board.placement().of_color(color.try_into()?)).into())
        })
    }
}

/// The pieces that give check to the side to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_checkers(
    board: *const rsshogi_board,
    out: *mut rsshogi_bitboard,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_into(board, out, |board| Ok(board.checkers().into())) }
}

/// The pieces of `color` that alone shield its king from an enemy slider.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_pinned(
    board: *const rsshogi_board,
    color: i32,
    out: *mut rsshogi_bitboard,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe { guard_into(board, out, |board| Ok(board.pinned(color.try_into()?).into())) }
}

/// The pieces of `color` that attack `square`, pinned or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_attackers(
    board: *const rsshogi_board,
    color: i32,
    square: i32,
    out: *mut rsshogi_bitboard,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_into(board, out, |board| {
            let occupied = board.placement().occupied();
            Ok(board.attackers(color.try_into()?, square.try_into()?, occupied).into())
        })
    }
}

/// The same as if only the squares of `occupied` held pieces: others neither block nor attack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_board_attackers_within(
    board: *const rsshogi_board,
    color: i32,
    square: i32,
    occupied: *const rsshogi_bitboard,
    out: *mut rsshogi_bitboard,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_into(board, out, |board| {
            let (color, square) = (color.try_into()?, square.try_into()?);
            Ok(board.attackers(color, square, (*borrow(occupied)?).into()).into())
        })
    }
}

/// The squares that `piece` on `square` attacks. A slider stops at, and includes, the first square
/// of `occupied`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rsshogi_piece_attacks(
    piece: i32,
    square: i32,
    occupied: *const rsshogi_bitboard,
    out: *mut rsshogi_bitboard,
) -> rsshogi_status {
    // SAFETY: the contract.
    unsafe {
        guard_into(occupied, out, |&occupied| {
            Ok(attacks::of(Piece::try_from(piece)?, square.try_into()?, occupied.into()).into())
        })
    }
}
