//! Long move lists on the AVX-512 tier, in the same order as on the others.
//!
//! A vector holds a piece's moves on an empty board. One permutation looks up every destination, and
//! one compression keeps the moves that are open.
//!
//! Take a Black silver on 5d, with Black's pawn on 4c and White's on 6c. Its group has a word for
//! each neighbour, plain and then promoting, and a table says which of them a silver can play:
//!
//! ```text
//! destination   4c 4d 4e 5c 5e 6c 6d 6e   4c+ 4d+ 4e+ 5c+ 5e+ 6c+ 6d+ 6e+
//! can play       1  0  1  1  0  1  0  1    1   0   0   1   0   1   0   0
//! is a target    0  1  1  1  1  1  1  1    0   1   1   1   1   1   1   1   (the permutation)
//! kept          5d4e 5d5c 5d6c 5d6e 5d5c+ 5d6c+                            (the compression)
//! ```
//!
//! A slider has one more row: no square that the move passes over may be occupied.

mod candidates;
pub mod king;
mod squares;

use std::hint::black_box;

use candidates::{MASK_BITS, PROMOTIONS, STEP_GROUP, Slides, Stepper};
use squares::{BY_DROP, Order, Squares};

use super::drops;
use super::pieces::PieceMoves;
use super::sink::Sink;
use crate::board::Board;
use crate::support::Vector;
use crate::support::cpu::Avx512;
use crate::types::{Bitboard, Kind, Move, Square};

/// The bits of a square's flags.
const TARGET: u8 = 4;
const OCCUPIED: u8 = 2;

/// So many pairs of steppers, and so many sliders, are handled whether or not they are there. That
/// spares most boards a mispredicted branch.
const USUAL: usize = 4;

/// Moves at the front of a vector, and their count.
type Found = (Vector, u32);

/// As the rest of `Board::add_legal`.
#[inline(always)]
pub fn add_legal(
    cpu: Avx512,
    pieces: &PieceMoves,
    sink: &mut Sink,
    movers: Bitboard,
    targets: Bitboard,
) {
    let &PieceMoves { board, prune } = pieces;
    let (us, king) = (board.turn(), board.kings[board.turn()]);
    let king_moves = king::moves(cpu, &board.placement, us, king);
    let wide = Wide::new(cpu, board, targets, prune);
    wide.add_pieces(sink, pieces.groups(movers, targets));
    PieceMoves::add_king(sink, king, king_moves & targets);
    board.add_pinned(sink, targets, prune);
    if !board.hand(us).is_empty() {
        wide.add_drops(sink, board.pawn_drop_targets(Bitboard::ALL));
    }
}

struct Wide<'a> {
    cpu: Avx512,
    board: &'a Board,
    /// A byte for each square.
    flags: [Vector; 2],
    prune: bool,
}

impl<'a> Wide<'a> {
    #[inline(always)]
    fn new(cpu: Avx512, board: &'a Board, targets: Bitboard, prune: bool) -> Self {
        let (targets, occupied) = (targets.bits(), board.placement.occupied().bits());
        let mut flags = [cpu.all_bytes(0); 2];
        for (half, flags) in flags.iter_mut().enumerate() {
            let target = cpu.all_bytes(TARGET).only_bytes((targets >> (64 * half)) as u64);
            *flags =
                target.or(cpu.all_bytes(OCCUPIED).only_bytes((occupied >> (64 * half)) as u64));
        }
        Self { cpu, board, flags, prune }
    }

    /// The moves of the sets that `PieceMoves::groups` gives.
    #[inline(always)]
    fn add_pieces(&self, sink: &mut Sink, [pawns, steppers, lances, sliders]: [Bitboard; 4]) {
        let (cpu, steppers) = (self.cpu, Squares::of(self.cpu, steppers));
        let sliders = Squares::of(cpu, lances).and_then(Squares::of(cpu, sliders));
        // Kept in memory, from where a byte is quicker to read than from a register.
        let lists = Order([steppers.bytes.to_bytes(), sliders.bytes.to_bytes()]);
        let Order([stepping, sliding]) = black_box(&lists);

        let pawns = Squares::of(cpu, pawns);
        let pushes = pawns.bytes.widened()[0].times_words(cpu.all_words(Move::STAY)).to_words();
        let forward = self.board.turn().forward_step();
        sink.add::<16>(pushes.first_chunk().unwrap(), forward, pawns.count as usize);

        let (usual, more) = stepping.as_chunks().0.split_at(USUAL);
        for pair in usual {
            add(sink, self.steps(pair));
        }
        for pair in more.iter().take_while(|pair| usize::from(pair[0]) < Square::COUNT) {
            add(sink, self.steps(pair));
        }
        let (usual, more) = sliding.split_at(USUAL);
        for &from in usual {
            add(sink, self.slides(from));
        }
        for &from in more.iter().take_while(|&&from| usize::from(from) < Square::COUNT) {
            add(sink, self.slides(from));
        }
    }

    #[inline(always)]
    fn steps(&self, pair: &[u8; 2]) -> Found {
        let [first, second] = pair.map(|from| {
            let from = Square::at(from.into());
            Stepper::of(self.board.piece_at(from), from, self.prune)
        });
        let [bases, masks] = self.cpu.halves(first.0, second.0);
        let moves = bases.plus_words(self.cpu.words(&STEP_GROUP));
        let mask = masks.words_with(self.cpu.words(&MASK_BITS));
        self.onto_targets(moves, moves.look_up(self.flags), mask)
    }

    #[inline(always)]
    fn slides(&self, from: u8) -> Found {
        let from = Square::at(from.into());
        let piece = self.board.piece_at(from);
        let slides = Slides::of(piece, from);
        let moves = self.cpu.eights_twice(&slides.moves);
        let flags = moves.look_up(self.flags);
        let stops = flags.words_with(self.cpu.all_words(OCCUPIED.into()));
        let unblocked = self.cpu.clear_in_halves(stops, &slides.passed);
        let mask = Slides::mask(piece, from, self.prune) & unblocked;
        self.onto_targets(moves.or(self.cpu.words(&PROMOTIONS)), flags, mask)
    }

    #[inline(always)]
    fn onto_targets(&self, moves: Vector, flags: Vector, mask: u32) -> Found {
        let kept = flags.words_with(self.cpu.all_words(TARGET.into())) & mask;
        (moves.pack_words(kept), kept.count_ones())
    }

    /// Pawns on `pawn_targets`, and every other kind in hand wherever it may go.
    #[inline(always)]
    fn add_drops(&self, sink: &mut Sink, pawn_targets: Bitboard) {
        const RANK: u32 = 9;
        if (!self.board.placement.occupied()).count() > squares::MOST {
            return drops::add_drops(self.board, sink, &pawn_targets);
        }
        let pawns = Squares::of(self.cpu, pawn_targets);
        add_drops_of(sink, Kind::PAWN, pawns.bytes, pawns.count);

        let (us, order) = (self.board.turn(), &BY_DROP[self.board.turn()]);
        let (near, far) = (self.empty(&order.0[0], 7 * RANK), self.empty(&order.0[1], 2 * RANK));
        let squares = Squares::among(self.cpu, order, [near, far]).bytes;
        // By the number of ranks barred to a kind.
        let counts = [far, far % (1 << RANK), 0, 0].map(|far| near.count_ones() + far.count_ones());
        for kind in self.board.hand(us).without(Kind::PAWN).held() {
            add_drops_of(sink, kind, squares, counts[usize::from(kind.dead_ranks())]);
        }
    }

    /// Which of the first `count` of `squares` are empty.
    #[inline(always)]
    fn empty(&self, squares: &[u8; 64], count: u32) -> u64 {
        let flags = self.cpu.bytes(squares).look_up(self.flags);
        flags.bytes_without(self.cpu.all_bytes(OCCUPIED)) % (1 << count)
    }
}

#[inline(always)]
fn add(sink: &mut Sink, (moves, count): Found) {
    sink.add(&moves.to_words(), 0, count as usize);
}

#[inline(always)]
fn add_drops_of(sink: &mut Sink, kind: Kind, squares: Vector, count: u32) {
    let [first, second] = squares.widened();
    let words = [first.to_words(), second.to_words()];
    sink.add::<64>(words.as_flattened().try_into().unwrap(), drops::base(kind), count as usize);
}
