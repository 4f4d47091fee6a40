//! The moves that leave no check standing, pins and the king's safety aside.

use std::hint::select_unpredictable;

use super::list::List;
use super::rows::{DROPS, drop_origin};
use crate::board::lines::{Line, Parts};
use crate::board::{Board, attacks};
use crate::support::cpu::Cpu;
use crate::types::{Bitboard, Kind, Move, Piece, Square};

/// Returns how many of the first are sure to be legal, if the king is safe on `flights`.
#[inline(always)]
pub fn add_moves(board: &Board, flights: Bitboard, list: &mut List<impl Cpu>) -> usize {
    let (us, placement) = (board.turn(), board.placement());
    let (mut targets, occupied) = (!placement.of_color(us), placement.occupied());
    let king = board.king(us);
    if let Some(king) = king.filter(|_| board.in_check()) {
        for checker in board.checkers() {
            let (piece, blockers) = (board.piece_at(checker), occupied.without(king));
            targets = targets.except(attacks::of(piece, checker, blockers));
        }
        list.add_piece(Piece::new(us, Kind::KING), king, targets);
        if !board.checkers().several() {
            add_pieces(board, list, board.check_answers());
            add_drops(board, list, board.check_answers().except(occupied));
        }
        return 0;
    }
    add_drops(board, list, !occupied);
    let drops = list.words().len();
    add_pieces(board, list, targets);
    let others = list.words().len();
    if let Some(king) = king {
        list.add_piece(Piece::new(us, Kind::KING), king, targets);
    }
    let unsafe_steps = (attacks::neighbours(board.kings()[us]) & targets).except(flights);
    let sure = select_unpredictable(unsafe_steps.any(), others, list.words().len());
    select_unpredictable(board.pinned(us).any(), drops, sure)
}

#[inline(always)]
fn add_drops(board: &Board, list: &mut List<impl Cpu>, targets: Bitboard) {
    let (us, hand) = (board.turn(), board.hand(board.turn()));
    let squares = targets & board.placement().drop_squares(us, Kind::PAWN);
    let squares = squares.only_if(hand.has(Kind::PAWN));
    let checking = squares & Bitboard::of(board.kings()[!us]).forward(!us);
    for to in checking {
        let is_legal = board.check_move(Move::drop(Kind::PAWN, to)).is_ok();
        list.add([drop_origin(Kind::PAWN) + to.index() as u16], is_legal.into());
    }
    list.add_squares(squares.except(checking), drop_origin(Kind::PAWN), 1);
    if hand.without(Kind::PAWN).is_empty() {
        return;
    }
    let mut held = 0;
    for (bit, &kind) in DROPS.iter().enumerate() {
        held |= u8::from(hand.has(kind)) << bit;
    }
    // The first two kinds are the knight and the lance.
    list.add_drops(us, targets, [held & !0b11, held & !0b1, held]);
}

#[inline(always)]
fn add_pieces(board: &Board, list: &mut List<impl Cpu>, targets: Bitboard) {
    let (us, placement) = (board.turn(), board.placement());
    let (own, ours) = (placement.of_color(us), |kind| placement.pieces(us, kind));
    let (steps, zone) = (ours(Kind::PAWN).forward(us) & targets, Bitboard::far_zone(us));
    for from in (steps & zone).forward(!us) {
        list.add_piece(Piece::new(us, Kind::PAWN), from, targets);
    }
    // A pawn's origin is its destination, and one more or one less.
    let behind = (1 - 2 * us as i16) << 7;
    list.add_squares(steps.except(zone), behind.cast_unsigned(), 1 << 7 | 1);

    let promoted = own & placement.king_like() & placement.sliders();
    add_group::<2>(board, list, Kind::LANCE, ours(Kind::LANCE), targets);
    add_group::<2>(board, list, Kind::KNIGHT, ours(Kind::KNIGHT), targets);
    add_group::<2>(board, list, Kind::SILVER, ours(Kind::SILVER), targets);
    add_group::<1>(board, list, Kind::BISHOP, ours(Kind::BISHOP), targets);
    add_group::<1>(board, list, Kind::ROOK, ours(Kind::ROOK), targets);
    if promoted.is_empty() {
        return add_group::<3>(board, list, Kind::GOLD, ours(Kind::GOLD), targets);
    }
    for from in ours(Kind::GOLD) | promoted {
        let (piece, occupied) = (board.piece_at(from), Parts::of(placement.occupied()));
        let slides = Line::attacks(from, piece.kind().slides_diagonally(), occupied);
        let open = slides | attacks::neighbours(from);
        list.add_piece(piece, from, open & targets);
    }
}

/// With vectors, so many are taken whether or not they are there, to spare a mispredicted branch.
#[inline(always)]
fn add_group<const USUAL: usize>(
    board: &Board,
    list: &mut List<impl Cpu>,
    kind: Kind,
    origins: Bitboard,
    targets: Bitboard,
) {
    let mut origins = origins.into_iter();
    for _ in 0..if list.is_wide() { USUAL } else { 0 } {
        add_one(board, list, kind, origins.next_or_none(), targets);
    }
    for from in origins {
        add_one(board, list, kind, from, targets);
    }
}

/// A slider's lines may run past its own reach, which the list cuts them to.
#[inline(always)]
fn add_one(board: &Board, list: &mut List<impl Cpu>, kind: Kind, from: Square, targets: Bitboard) {
    let (piece, occupied) =
        (Piece::new(board.turn(), kind), Parts::of(board.placement().occupied()));
    let open = match kind {
        Kind::LANCE => {
            let [file, _] = Line::pair(from, false);
            Bitboard::from_bits((file.reach(occupied) as u128) << file.start)
        }
        Kind::BISHOP | Kind::ROOK => Line::attacks(from, kind == Kind::BISHOP, occupied),
        _ => Bitboard::ALL,
    };
    list.add_piece(piece, from, open & targets);
}
