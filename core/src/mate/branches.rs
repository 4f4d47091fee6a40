//! A position's moves, as branches. Moves that nearly always share their fate form one branch and are
//! tried in turn, so that each is mostly settled by what the one before it left in the table.

use std::ops::Range;

use super::table::Node;
use super::value::Numbers;
use crate::board::{Board, Net};
use crate::types::{Bitboard, Kind, Move};

#[derive(Clone)]
pub struct Branch {
    /// In the search's stack of moves. The first is being tried, and the others wait.
    pub moves: Range<u32>,
    /// Where the first leads.
    pub node: Node,
    /// Of that position, for the side that moves into it.
    pub numbers: Numbers,
    /// It has been searched before.
    pub is_known: bool,
}

/// Orders the moves, and calls `add` with each branch and its first move.
#[inline(always)]
pub fn split(
    board: &Board,
    is_attacker: bool,
    net: &Net,
    moves: &mut [Move],
    add: impl FnMut(Range<usize>, Move),
) {
    if is_attacker { of_checks(board, moves, add) } else { of_replies(net, moves, add) }
}

/// A check that declines a promotion for no gain waits behind the one that takes it.
#[inline(always)]
fn of_checks(board: &Board, moves: &mut [Move], mut add: impl FnMut(Range<usize>, Move)) {
    let mut index = 0;
    while let Some(&mv) = moves.get(index) {
        let has_twin =
            moves.get(index + 1).is_some_and(|next| next.bits() ^ mv.bits() == Move::PROMOTION);
        let waits = has_twin
            && match board.piece_at(mv.from()).kind() {
                Kind::PAWN | Kind::BISHOP | Kind::ROOK => true,
                Kind::LANCE => Bitboard::last_ranks(board.turn(), 2).has(mv.to()),
                _ => false,
            };
        if waits && !mv.is_promotion() {
            moves.swap(index, index + 1);
        }
        let end = index + 1 + usize::from(waits);
        add(index..end, moves[index]);
        index = end;
    }
}

/// The drops come last. Those on one square are a branch, cheapest
/// first, and so are those on all the squares that nothing defends.
#[inline(always)]
fn of_replies(net: &Net, moves: &mut [Move], mut add: impl FnMut(Range<usize>, Move)) {
    const COST: [u8; 8] = [0, 0, 1, 2, 3, 5, 6, 4];
    let mut index = 0;
    while let Some(&mv) = moves.get(index).filter(|mv| !mv.is_drop()) {
        add(index..index + 1, mv);
        index += 1;
    }
    let drops = &mut moves[index..];
    if drops.is_empty() {
        return;
    }
    // At most seven kinds on seven squares, unless the root is no check.
    let mut ranked = [0u32; 49];
    let Some(ranked) = ranked.get_mut(..drops.len()) else {
        return (index..moves.len()).for_each(|index| add(index..index + 1, moves[index]));
    };
    for (rank, mv) in ranked.iter_mut().zip(&*drops) {
        let distance = mv.to().index().abs_diff(net.king.index()) as u32;
        let is_bare = u32::from(!net.defended.has(mv.to()));
        *rank = is_bare << 31
            | distance << 24
            | u32::from(COST[mv.dropped().index()]) << 16
            | u32::from(mv.bits());
    }
    ranked.sort_unstable();
    for branch in ranked.chunk_by(|a, b| (a ^ b) >> 24 == 0 || (a & b) >> 31 != 0) {
        let range = index..index + branch.len();
        for (mv, &rank) in moves[range.clone()].iter_mut().zip(branch) {
            *mv = Move::from_bits(rank as u16);
        }
        add(range, moves[index]);
        index += branch.len();
    }
}
