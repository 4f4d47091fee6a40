//! The moves in the order in which cshogi lists them, so that a script that picks among them by
//! position or breaks a tie gets the same move. The order was found by comparing lists.

mod generate;
mod list;
mod rows;

use std::mem::MaybeUninit;

use super::{Board, EMPTY_BUFFER, MAX_MOVES, attacks};
use crate::support::Status;
use crate::support::cpu::{Portable, tiered};
use crate::support::memory::prefetch;
use crate::types::{Bitboard, Kind, Move, Square};
use list::List;
use rows::ROW;

/// With room for a row after the last move.
type Buffer = [MaybeUninit<u32>; MAX_MOVES + ROW];

/// Holds the bits of `AperyMove32`s.
pub struct AperyMoves(Buffer);

impl Default for AperyMoves {
    #[inline(always)]
    fn default() -> Self {
        Self([const { MaybeUninit::uninit() }; _])
    }
}

/// Whether a move between two squares keeps a pinned piece on its line, and the king unattacked.
#[inline(always)]
fn safety(board: &Board, flights: Bitboard) -> impl Fn(Square, Square) -> bool {
    let us = board.turn();
    let (king, pinned) = (board.kings()[us], board.pinned(us));
    move |from, to| {
        let allowed = match from {
            _ if from == king => flights.bits(),
            _ if pinned.has(from) => attacks::ray(king, from).bits(),
            _ => return true,
        };
        allowed >> to.index() & 1 != 0
    }
}

/// The last move takes the place of each one that goes.
fn sift(moves: &mut Vec<Move>, keep: impl Fn(Move) -> bool) {
    let mut at = 0;
    while let Some(&mv) = moves.get(at) {
        if keep(mv) {
            at += 1;
        } else {
            moves.swap_remove(at);
        }
    }
}

impl AperyMoves {
    /// The legal moves.
    pub fn legal(&mut self, board: &Board) -> &[u32] {
        self.generate(board, true)
    }

    /// The legal moves, and those that unpin a piece or walk the king into a new attack.
    pub fn pseudo_legal(&mut self, board: &Board) -> &[u32] {
        self.generate(board, false)
    }

    /// The legal checks. A short mate search takes the first of them that mates.
    pub fn checks(board: &Board) -> Vec<Move> {
        let (mut buffer, king) = (EMPTY_BUFFER, board.kings()[!board.turn()]);
        let mut moves = board.generate_pseudo_legal(&mut buffer).to_vec();
        let discoverers = board.placement().discoverers(board.turn(), king);
        let leaves_line = |mv: Move| !attacks::ray(king, mv.from()).has(mv.to());
        moves.retain(|&mv| {
            if !mv.is_drop() && mv.from() == board.kings()[board.turn()] {
                return discoverers.has(mv.from()) && leaves_line(mv);
            }
            board.gives_check(mv) && board.check_move(mv) != Err(Status::PawnDropMate)
        });
        moves.sort_by_key(|&mv| {
            let (to, promotes) = (mv.to().index(), usize::from(mv.is_promotion()));
            if mv.is_drop() {
                let slot = Kind::IN_HAND.iter().take_while(|&&kind| kind != mv.dropped()).count();
                return (2, slot, to, 0);
            }
            let (from, kind) = (mv.from().index(), board.piece_at(mv.from()).kind());
            if discoverers.has(mv.from()) {
                (0, from, to, promotes ^ usize::from(kind == Kind::PAWN || leaves_line(mv)))
            } else if kind == Kind::SILVER {
                (1, from, promotes, to)
            } else {
                (1, from, to, promotes ^ 1)
            }
        });
        let drops = moves.split_off(moves.partition_point(|mv| !mv.is_drop()));
        let is_safe = safety(board, board.flights(Portable));
        sift(&mut moves, |mv| is_safe(mv.from(), mv.to()));
        moves.extend(drops);
        sift(&mut moves, |mv| board.check_move(mv).is_ok());
        moves
    }

    #[allow(unsafe_code)]
    fn generate(&mut self, board: &Board, only_legal: bool) -> &[u32] {
        // A script's boards are often out of the cache, and the kernel would find that line by line.
        for offset in (0..size_of::<Board>()).step_by(64) {
            prefetch(std::ptr::from_ref(board).wrapping_byte_add(offset));
        }
        let len = generate(board, only_legal, &mut self.0);
        // SAFETY: it has written so many, for which both of its buffers have room.
        unsafe { std::slice::from_raw_parts(self.0[..len].as_ptr().cast(), len) }
    }
}

tiered! {
    up_to Avx512;
    /// Returns how many moves it wrote.
    fn generate(cpu: impl Cpu, board: &Board, only_legal: bool, out: &mut Buffer) -> usize {
        let room = &mut [MaybeUninit::uninit(); MAX_MOVES + ROW];
        let mut list = List::new(cpu, room);
        let flights = if only_legal { board.flights(cpu) } else { Bitboard::ALL };
        let sure = generate::add_moves(board, flights, &mut list);
        if only_legal {
            list.sift(sure, safety(board, flights));
        }
        list.widen(&board.position().squares, out);
        list.words().len()
    }
}
