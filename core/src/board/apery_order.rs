//! The moves in the order in which cshogi lists them, so that a script that picks among them by
//! position or breaks a tie gets the same move. The order was found by comparing lists.

use std::mem::MaybeUninit;

use super::apery_keys::HAND;
use super::{Board, CheckSquares, EMPTY_BUFFER, MAX_MOVES, attacks};
use crate::support::Status;
use crate::types::{Bitboard, Kind, Move, Piece, Square};

/// Drops of all but pawns go square by square, in this order of kinds.
const DROPS: [Kind; 6] =
    [Kind::KNIGHT, Kind::LANCE, Kind::SILVER, Kind::GOLD, Kind::BISHOP, Kind::ROOK];
const PROMOTION: u32 = 1 << 14;

/// Holds the bits of `AperyMove32`s.
pub struct AperyMoves {
    moves: [MaybeUninit<u32>; MAX_MOVES + 8],
    len: usize,
}

impl Default for AperyMoves {
    #[inline(always)]
    fn default() -> Self {
        Self { moves: [const { MaybeUninit::uninit() }; _], len: 0 }
    }
}

fn drop_bits(kind: Kind, to: Square) -> u32 {
    Move::drop(kind, to).to_apery().bits().into()
}

#[inline(always)]
fn plain_bits(board: &Board, piece: Piece, from: Square, to: Square) -> u32 {
    let captured = board.piece_at(to).kind();
    (captured.index() << 20 | piece.kind().index() << 16 | from.index() << 7 | to.index()) as u32
}

/// Whether a move between two squares keeps a pinned piece on its line, and the king unattacked.
#[inline(always)]
fn safety(board: &Board) -> impl Fn(Square, Square) -> bool {
    let (us, occupied) = (board.turn(), board.placement().occupied());
    let (king, pinned) = (board.kings()[us], board.pinned(us));
    move |from, to| {
        if from == king {
            board.attackers(!us, to, occupied.without(king)).is_empty()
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
        let first_doubt = self.generate(board);
        let moves = self.written();
        let (mut at, mut len) = (first_doubt, moves.len());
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
        self.generate(board);
        self.written()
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

    #[allow(unsafe_code)]
    fn written(&mut self) -> &mut [u32] {
        // SAFETY: `len` only advances over entries that have been written.
        unsafe { std::slice::from_raw_parts_mut(self.moves.as_mut_ptr().cast(), self.len) }
    }

    /// Returns how many of the first moves are sure to be legal.
    fn generate(&mut self, board: &Board) -> usize {
        self.len = 0;
        let (us, placement) = (board.turn(), board.placement());
        let (open, occupied) = (!placement.of_color(us), placement.occupied());
        let king = board.king(us);
        if let Some(king) = king.filter(|_| board.in_check()) {
            let mut flights = open;
            for checker in board.checkers() {
                let (piece, blockers) = (board.piece_at(checker), occupied.without(king));
                flights = flights.except(attacks::of(piece, checker, blockers));
            }
            self.add_stepper::<8>(board, king, flights);
            if !board.checkers().several() {
                self.add_pieces(board, board.check_answers());
                self.add_drops(board, board.check_answers().except(occupied));
            }
            return 0;
        }
        self.add_drops(board, !occupied);
        let drops = self.len;
        self.add_pieces(board, open);
        let sure = if board.pinned(us).any() { drops } else { self.len };
        if let Some(king) = king {
            self.add_stepper::<8>(board, king, open);
        }
        sure
    }

    #[inline(always)]
    fn add_if(&mut self, bits: u32, keep: bool) {
        self.moves[self.len].write(bits);
        self.len += usize::from(keep);
    }

    fn add_drops(&mut self, board: &Board, targets: Bitboard) {
        let (us, hand) = (board.turn(), board.hand(board.turn()));
        if hand.has(Kind::PAWN) {
            let squares = targets & board.placement().drop_squares(us, Kind::PAWN);
            let checking = squares & Bitboard::of(board.kings()[!us]).forward(!us);
            for to in checking {
                let is_legal = board.check_move(Move::drop(Kind::PAWN, to)).is_ok();
                self.add_if(drop_bits(Kind::PAWN, to), is_legal);
            }
            self.add_rows(squares.except(checking), [drop_bits(Kind::PAWN, Square::at(0))], 1);
        }
        if hand.without(Kind::PAWN).is_empty() {
            return;
        }
        let (last, last_two) = (Bitboard::last_ranks(us, 1), Bitboard::last_ranks(us, 2));
        for (zone, barred) in [(last, 2), (last_two.except(last), 1), (!last_two, 0)] {
            let (mut row, mut count) = ([0; 8], 0);
            for &kind in &DROPS[barred..] {
                row[count] = drop_bits(kind, Square::at(0));
                count += usize::from(hand.has(kind));
            }
            self.add_rows(targets & zone, row, count);
        }
    }

    /// Adds the first `count` of `row` for each square.
    #[inline(always)]
    fn add_rows<const N: usize>(&mut self, squares: Bitboard, row: [u32; N], count: usize) {
        let mut len = self.len;
        for to in squares {
            let row = row.map(|bits| MaybeUninit::new(bits + to.index() as u32));
            self.moves[len..len + N].copy_from_slice(&row);
            len += count;
        }
        self.len = len;
    }

    fn add_pieces(&mut self, board: &Board, targets: Bitboard) {
        let (us, placement) = (board.turn(), board.placement());
        let mut rest = placement.of_color(us).without(board.kings()[us]);
        let pawns = placement.pieces(us, Kind::PAWN);
        let (steps, zone) = (pawns.forward(us) & targets, Bitboard::far_zone(us));
        for squares in [steps & zone, steps.except(zone)] {
            for to in squares {
                let from = Square::at(to.index() + 1 - 2 * us as usize);
                self.add_move(board, Piece::new(us, Kind::PAWN), from, to);
            }
        }
        rest = rest.except(pawns);
        let mut take = |kind| {
            let pieces = board.of_kind(kind) & rest;
            rest = rest.except(pieces);
            pieces.into_iter()
        };
        take(Kind::LANCE).for_each(|from| self.add_slider(board, from, targets));
        take(Kind::KNIGHT).for_each(|from| self.add_stepper::<2>(board, from, targets));
        take(Kind::SILVER).for_each(|from| self.add_stepper::<5>(board, from, targets));
        take(Kind::BISHOP).for_each(|from| self.add_slider(board, from, targets));
        take(Kind::ROOK).for_each(|from| self.add_slider(board, from, targets));
        for from in rest {
            if placement.sliders().has(from) {
                self.add_slider(board, from, targets);
            } else {
                self.add_stepper::<6>(board, from, targets);
            }
        }
    }

    fn add_slider(&mut self, board: &Board, from: Square, targets: Bitboard) {
        let piece = board.piece_at(from);
        for to in attacks::of(piece, from, board.placement().occupied()) & targets {
            self.add_move(board, piece, from, to);
        }
    }

    /// Goes all `STEPS` rounds, so that no end of a loop is mispredicted.
    #[inline(always)]
    fn add_stepper<const STEPS: usize>(&mut self, board: &Board, from: Square, targets: Bitboard) {
        let piece = board.piece_at(from);
        let mut squares = (attacks::steps(piece, from) & targets).into_iter();
        for _ in 0..STEPS {
            let to = squares.next_or_none();
            if STEPS < 6 {
                self.add_move(board, piece, from, to);
            } else {
                self.add_if(plain_bits(board, piece, from, to), to != Square::NONE);
            }
        }
    }

    #[inline(always)]
    fn add_move(&mut self, board: &Board, piece: Piece, from: Square, to: Square) {
        /// By colour, the ranks from each square to the far edge.
        static DEPTHS: [[u8; Square::TABLE]; 2] = {
            let mut depths = [[0; Square::TABLE]; 2];
            let mut square = 0;
            while square < Square::COUNT {
                depths[0][square] = (square % 9) as u8;
                depths[1][square] = 8 - depths[0][square];
                square += 1;
            }
            depths
        };
        let (kind, depths) = (piece.kind(), &DEPTHS[piece.color()]);
        let (bits, depth) = (plain_bits(board, piece, from, to), depths[to.index()]);
        let (is_move, in_zone) = (to != Square::NONE, depth.min(depths[from.index()]) < 3);
        self.add_if(bits | PROMOTION, is_move & in_zone & kind.can_promote());
        self.add_if(bits, is_move & (depth >= kind.dead_ranks()));
    }
}
