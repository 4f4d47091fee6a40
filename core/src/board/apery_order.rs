//! The moves in the order in which cshogi lists them, so that a script that picks among them by
//! position or breaks a tie gets the same move. The order was found by comparing lists.

use std::mem::MaybeUninit;

use super::apery_keys::HAND;
use super::{Board, CheckSquares, EMPTY_BUFFER, MAX_MOVES, attacks};
use crate::support::Status;
use crate::support::cpu::tiered;
use crate::types::{Bitboard, Kind, Move, Square};

/// Drops of all but pawns go square by square, in this order of kinds.
const DROPS: [Kind; 6] =
    [Kind::KNIGHT, Kind::LANCE, Kind::SILVER, Kind::GOLD, Kind::BISHOP, Kind::ROOK];
const PROMOTION: u32 = 1 << 14;

/// With room for a row after the last move.
type Buffer = [MaybeUninit<u32>; MAX_MOVES + 8];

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
fn safety(board: &Board) -> impl Fn(Square, Square) -> bool {
    let us = board.turn();
    let (king, pinned) = (board.kings()[us], board.pinned(us));
    let flights =
        board.king(us).map_or(Bitboard::EMPTY, |king| board.placement().king_moves(us, king));
    move |from, to| {
        if from == king {
            flights.has(to)
        } else {
            !pinned.has(from) || attacks::ray(king, from).has(to)
        }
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
        let (moves, mut at) = self.generate(board);
        let mut len = moves.len();
        let is_safe = safety(board);
        while at < len {
            let square = |shift: u32| Square::at((moves[at] >> shift & 0x7f) as usize);
            if moves[at] >> 16 == 0 || is_safe(square(7), square(0)) {
                at += 1;
            } else {
                len -= 1;
                moves[at] = moves[len];
            }
        }
        &moves[..len]
    }

    /// The legal moves, and those that unpin a piece or walk the king into a new attack.
    pub fn pseudo_legal(&mut self, board: &Board) -> &[u32] {
        self.generate(board).0
    }

    /// The legal checks. A short mate search takes the first of them that mates.
    pub fn checks(board: &Board) -> Vec<Move> {
        let (mut buffer, king) = (EMPTY_BUFFER, board.kings()[!board.turn()]);
        let mut moves = board.generate_pseudo_legal(&mut buffer).to_vec();
        let discoverers = CheckSquares::listed(board, &mut [MaybeUninit::uninit(); _]);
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
                return (2, HAND.iter().take_while(|&&kind| kind != mv.dropped()).count(), to, 0);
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
        let is_safe = safety(board);
        sift(&mut moves, |mv| is_safe(mv.from(), mv.to()));
        moves.extend(drops);
        sift(&mut moves, |mv| board.check_move(mv).is_ok());
        moves
    }

    /// Also tells how many of the first are sure to be legal.
    #[allow(unsafe_code)]
    fn generate(&mut self, board: &Board) -> (&mut [u32], usize) {
        let (len, sure) = generate(board, &mut self.0);
        // SAFETY: the length only advances over entries that have been written, and no board has
        // `MAX_MOVES` moves.
        (unsafe { std::slice::from_raw_parts_mut(self.0.as_mut_ptr().cast(), len) }, sure)
    }
}

tiered! {
    /// Returns how many moves it wrote, and how many of the first are sure to be legal.
    fn generate(_cpu: impl Cpu, board: &Board, moves: &mut Buffer) -> (usize, usize) {
        let mut list = Writer { board, moves, len: 0 };
        let (us, placement) = (board.turn(), board.placement());
        let (mut targets, occupied) = (!placement.of_color(us), placement.occupied());
        let king = board.king(us);
        if let Some(king) = king.filter(|_| board.in_check()) {
            for checker in board.checkers() {
                let (piece, blockers) = (board.piece_at(checker), occupied.without(king));
                targets = targets.except(attacks::of(piece, checker, blockers));
            }
            list.add_stepper::<8>(king, targets);
            if !board.checkers().several() {
                list.add_pieces(board.check_answers());
                list.add_drops(board.check_answers().except(occupied));
            }
            return (list.len, 0);
        }
        list.add_drops(!occupied);
        let drops = list.len;
        list.add_pieces(targets);
        let sure = if board.pinned(us).any() { drops } else { list.len };
        if let Some(king) = king {
            list.add_stepper::<8>(king, targets);
        }
        (list.len, sure)
    }
}

struct Writer<'a> {
    board: &'a Board,
    moves: &'a mut Buffer,
    len: usize,
}

/// Calls `visit` with the number of each square, in rising order.
#[inline(always)]
fn each(squares: Bitboard, mut visit: impl FnMut(u32)) {
    for (mut word, first) in [(squares.bits() as u64, 0), ((squares.bits() >> 64) as u64, 64)] {
        while word != 0 {
            visit(first + word.trailing_zeros());
            word &= word - 1;
        }
    }
}

impl Writer<'_> {
    /// Stores all of `row`, and keeps the first `count`.
    #[inline(always)]
    fn add<const N: usize>(&mut self, row: [u32; N], count: usize) {
        self.moves[self.len % MAX_MOVES..][..N].copy_from_slice(&row.map(MaybeUninit::new));
        self.len += count;
    }

    #[inline(always)]
    fn add_drops(&mut self, targets: Bitboard) {
        let board = self.board;
        let (us, hand) = (board.turn(), board.hand(board.turn()));
        let origin = |kind: Kind| (80 + kind.index() as u32) << 7;
        if hand.has(Kind::PAWN) {
            let squares = targets & board.placement().drop_squares(us, Kind::PAWN);
            let checking = squares & Bitboard::of(board.kings()[!us]).forward(!us);
            for to in checking {
                let is_legal = board.check_move(Move::drop(Kind::PAWN, to)).is_ok();
                self.add([origin(Kind::PAWN) + to.index() as u32], is_legal.into());
            }
            each(squares.except(checking), |to| self.add([origin(Kind::PAWN) + to], 1));
        }
        if hand.without(Kind::PAWN).is_empty() {
            return;
        }
        let (mut kinds, mut count) = ([0; 10], 0);
        for kind in DROPS {
            kinds[count] = origin(kind);
            count += usize::from(hand.has(kind));
        }
        let [knights, lances] = [Kind::KNIGHT, Kind::LANCE].map(|kind| usize::from(hand.has(kind)));
        let (last, last_two) = (Bitboard::last_ranks(us, 1), Bitboard::last_ranks(us, 2));
        for (zone, barred) in
            [(last, knights + lances), (last_two.except(last), knights), (!last_two, 0)]
        {
            let row: [u32; 8] = std::array::from_fn(|index| kinds[barred + index]);
            each(targets & zone, |to| self.add(row.map(|bits| bits + to), count - barred));
        }
    }

    #[inline(always)]
    fn add_pieces(&mut self, targets: Bitboard) {
        let board = self.board;
        let (us, placement) = (board.turn(), board.placement());
        let ours = |kind| placement.pieces(us, kind);
        let (steps, zone) = (ours(Kind::PAWN).forward(us) & targets, Bitboard::far_zone(us));
        let behind = |to: usize| Square::at(to + 1 - 2 * us as usize);
        for to in steps & zone {
            self.add_promoting(behind(to.index()), Bitboard::of(to));
        }
        each(steps.except(zone), |to| {
            let from = (Kind::PAWN.index() << 16 | behind(to as usize).index() << 7) as u32;
            self.add([from | self.target(to)], 1);
        });
        let (bishops, rooks) = (board.of_kind(Kind::BISHOP), board.of_kind(Kind::ROOK));
        let [bishops, rooks] = [bishops, rooks].map(|kind| kind & placement.of_color(us));
        for from in ours(Kind::LANCE) {
            self.add_slider(from, targets);
        }
        for from in ours(Kind::KNIGHT) {
            self.add_stepper::<2>(from, targets);
        }
        for from in ours(Kind::SILVER) {
            self.add_stepper::<5>(from, targets);
        }
        for from in bishops.into_iter().chain(rooks) {
            self.add_slider(from, targets);
        }
        let promoted = placement.of_color(us) & placement.king_like() & placement.sliders();
        for from in ours(Kind::GOLD) | promoted {
            if promoted.has(from) {
                self.add_slider(from, targets);
            } else {
                self.add_stepper::<6>(from, targets);
            }
        }
    }

    /// The bits that a move has from its origin.
    #[inline(always)]
    fn origin(&self, from: Square) -> u32 {
        (self.board.piece_at(from).kind().index() << 16 | from.index() << 7) as u32
    }

    #[inline(always)]
    fn target(&self, to: u32) -> u32 {
        (self.board.piece_at(Square::at(to as usize % 128)).kind().index() as u32) << 20 | to
    }

    #[inline(always)]
    fn may_promote(&self, from: Square, squares: Bitboard) -> bool {
        let piece = self.board.piece_at(from);
        piece.kind().can_promote() & (squares.with(from) & Bitboard::far_zone(piece.color())).any()
    }

    #[inline(always)]
    fn add_slider(&mut self, from: Square, targets: Bitboard) {
        let (piece, occupied) = (self.board.piece_at(from), self.board.placement().occupied());
        let squares =
            (attacks::slides(piece, from, occupied) | attacks::steps(piece, from)) & targets;
        if self.may_promote(from, squares) {
            return self.add_promoting(from, squares);
        }
        let origin = self.origin(from);
        each(squares, |to| self.add([origin | self.target(to)], 1));
    }

    /// Goes all `STEPS` rounds, so that no end of a loop is mispredicted.
    #[inline(always)]
    fn add_stepper<const STEPS: usize>(&mut self, from: Square, targets: Bitboard) {
        let squares = attacks::steps(self.board.piece_at(from), from) & targets;
        if STEPS < 6 && self.may_promote(from, squares) {
            return self.add_promoting(from, squares);
        }
        // No step goes farther than a knight's.
        let (first, origin) = (from.index().saturating_sub(11) as u32, self.origin(from));
        let mut word = (squares.bits() >> first) as u32;
        let count = word.count_ones() as usize;
        let row: [u32; STEPS] = std::array::from_fn(|_| {
            let to = first + word.trailing_zeros();
            word &= word.wrapping_sub(1);
            origin | self.target(to)
        });
        self.add(row, count);
    }

    #[inline(always)]
    fn add_promoting(&mut self, from: Square, squares: Bitboard) {
        let (piece, origin) = (self.board.piece_at(from), self.origin(from));
        let zone = Bitboard::far_zone(piece.color());
        let promoting = if zone.has(from) { Bitboard::ALL } else { zone };
        let dead = Bitboard::dead_for(piece);
        for to in squares {
            let bits = origin | self.target(to.index() as u32);
            self.add([bits | PROMOTION], promoting.has(to).into());
            self.add([bits], (!dead.has(to)).into());
        }
    }
}
