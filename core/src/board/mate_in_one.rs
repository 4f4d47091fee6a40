//! Mate in one. Nearly every position has none, so the work is in ruling moves out, many at a time.

use super::movegen::endings;
use super::{Board, Net, attacks};
use crate::support::cpu::tiered;
use crate::types::{Bitboard, Hand, Kind, Move, Piece};

/// The kinds that can be dropped on any square.
const INTERPOSERS: Hand = Hand::mask(&[Kind::SILVER, Kind::GOLD, Kind::BISHOP, Kind::ROOK]);

/// Where a piece that gives check could survive and be hard to block.
#[inline(always)]
fn footholds(board: &Board, net: &Net) -> Bitboard {
    let us = board.turn();
    let around = attacks::neighbours(net.king);
    let jumps = attacks::steps(Piece::new(!us, Kind::KNIGHT), net.king);
    let distant = (!around).only_if(!board.hand(!us).has_any(INTERPOSERS));
    ((around & net.guarded()) | jumps | distant)
        .except(net.defended | board.placement().of_color(us))
}

/// From where each kind attacks the king, its first flight and its last.
#[derive(Clone, Copy)]
struct Closing([&'static [Bitboard; Kind::TABLE]; 3]);

impl Closing {
    #[inline(always)]
    fn new(board: &Board, net: &Net) -> Self {
        let flights = net.flights | Bitboard::of(net.king).only_if(net.flights.is_empty());
        let origins = |square| attacks::reach_by_kind(!board.turn(), square);
        Self([origins(net.king), origins(flights.first()), origins(flights.last())])
    }

    #[inline(always)]
    fn of(self, kind: Kind) -> Bitboard {
        self.0[0][kind.index()] & self.0[1][kind.index()] & self.0[2][kind.index()]
    }
}

tiered! {
    up_to Avx512;
    fn find(cpu: impl Cpu, board: &Board) -> Option<Move> {
        Net::around(cpu, board, board.turn(), board.king(!board.turn())?).mate_in_one(board)
    }
}

impl Net {
    /// For the net that the side to move has cast.
    #[inline(always)]
    pub fn mate_in_one(&self, board: &Board) -> Option<Move> {
        let (closing, squares) = (Closing::new(board, self), footholds(board, self));
        let hand = board.hand(board.turn());
        let mut dropped = Bitboard::EMPTY;
        for &kind in &Kind::IN_HAND[1..] {
            dropped |= closing.of(kind).only_if(hand.has(kind));
        }
        let stepped = closing.of(Kind::KNIGHT) | closing.of(Kind::SILVER) | closing.of(Kind::GOLD);
        // A horse or a dragon attacks all that any slider does.
        let placement = board.placement();
        let promoted = (placement.moving_as(Kind::HORSE) | placement.moving_as(Kind::DRAGON))
            & placement.of_color(board.turn());
        let comes = self.slid_over | self.stepped_on.only_if(promoted.any());
        let slid = (closing.of(Kind::HORSE) | closing.of(Kind::DRAGON)) & comes;
        let squares = squares
            & (dropped.except(board.placement().occupied()) | (stepped & self.stepped_on) | slid);
        let may_uncover = self.slid_over & Bitboard::of(self.king);
        if (squares | may_uncover).is_empty() { None } else { try_moves(board, self, squares) }
    }
}

tiered! {
    up_to Avx512;
    /// The direct checks on `squares` and the discovered checks, if they cover the flights.
    fn try_moves(board: &Board, net: &Net, squares: Bitboard) -> Option<Move> {
        let (us, placement, king) = (board.turn(), board.placement(), net.king);
        let (ours, occupied) = (placement.of_color(us), placement.occupied());
        let jumps = attacks::steps(Piece::new(!us, Kind::KNIGHT), king);
        let squares = squares & (attacks::in_sight(king, occupied) | jumps);
        let closing = Closing::new(board, net);
        let closing = |kind| closing.of(kind) & squares;
        let mates = |mv: Move, piece: Piece| {
            net.flights.except(attacks::reach(piece, mv.to())).is_empty() && mates(board, mv)
        };

        // The loops mispredict, so each runs only if its pieces together have a square to try.
        let (hand, mut wanted) = (board.hand(us).without(Kind::PAWN), Bitboard::EMPTY);
        for &kind in &Kind::IN_HAND[1..] {
            wanted |= closing(kind).only_if(hand.has(kind));
        }
        if wanted.except(occupied).any() {
            for kind in hand.held() {
                for to in closing(kind).except(occupied) {
                    if mates(Move::drop(kind, to), Piece::new(us, kind)) {
                        return Some(Move::drop(kind, to));
                    }
                }
            }
        }
        let wanted = closing(Kind::KNIGHT) | closing(Kind::SILVER) | closing(Kind::GOLD);
        let movers = Bitboard::ALL.only_if((wanted & net.stepped_on).any()) | placement.sliders().only_if(squares.except(jumps).any());
        let discoverers = if net.slid_over.has(king) { placement.discoverers(us, king) } else { Bitboard::EMPTY };
        if (movers | discoverers).is_empty() {
            return None;
        }
        for from in (board.would_be_checkers(king, closing(Kind::LANCE) | closing(Kind::GOLD)) & movers) | discoverers {
            let piece = board.piece_at(from);
            let anywhere = Bitboard::ALL.only_if(discoverers.has(from));
            let plain = closing(piece.kind()) | anywhere;
            let promoting = closing(piece.kind().promoted()) | anywhere;
            if (attacks::reach(piece, from) & (plain | promoting)).is_empty() {
                continue;
            }
            let targets = attacks::of(piece, from, occupied).except(ours);
            let (may_stay, may_promote) = endings(piece, from, false);
            for (squares, promote) in [(promoting & may_promote, true), (plain & may_stay, false)] {
                for to in targets & squares {
                    let mv = Move::normal(from, to, promote);
                    if mates(mv, piece.promoted_if(promote)) {
                        return Some(mv);
                    }
                }
            }
        }
        None
    }
}

tiered! {
    /// Whether `mv`, which its piece can make, is legal and mates.
    fn mates(board: &Board, mv: Move) -> bool {
        let (them, change) = (!board.turn(), board.change(mv));
        // Most that come this far were counted as their own guard.
        let staying = board.placement.occupied().without(change.from);
        let is_beside = attacks::neighbours(board.kings[them]).has(change.to);
        if is_beside && (board.placement.attackers(!them, change.to, staying) & staying).is_empty() {
            return false;
        }
        let mut placement = board.placement;
        placement.toggle(change.from, change.before, change.to, change.after, change.captured);
        placement.is_mated(them, board.kings[them], board.hand(them)) && board.check_move(mv).is_ok()
    }
}

impl Board {
    /// A legal move that mates, if there is any.
    #[inline(always)]
    pub fn mate_in_one(&self) -> Option<Move> {
        find(self)
    }
}
