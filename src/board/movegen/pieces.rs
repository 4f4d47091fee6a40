//! The moves of pieces on the board, when there are many.

use std::hint::select_unpredictable;

use super::rows::{self, Steps, Windows};
use super::sink::Sink;
use crate::board::lines::{Axis, Crossing};
use crate::board::{Board, attacks};
use crate::types::{Bitboard, Color, Kind, Move, Piece, Square};

/// Masks of places on a file or a diagonal, by colour.
const ALL_PLACES: usize = 0x1ff;
const FAR_ZONE: [usize; 2] = [0o007, 0o700];
const LAST_RANK: [usize; 2] = [0o001, 0o400];
const LAST_TWO_RANKS: [usize; 2] = [0o003, 0o600];

pub struct PieceMoves<'a> {
    pub board: &'a Board,
    /// Leave out the non-promotions that engines never search.
    pub prune: bool,
}

impl PieceMoves<'_> {
    /// The moves of `movers`, the king not among them, to `targets`.
    #[inline(always)]
    pub fn add_all(&self, sink: &mut Sink, movers: Bitboard, targets: Bitboard) {
        let (us, placement) = (self.board.turn(), self.board.placement());
        let zone = Bitboard::far_zone(us);
        let pawns = movers & placement.moving_as(Kind::PAWN);
        let rear_pawns = pawns.except(zone | zone.forward(!us));
        add_pawn_pushes(sink, us, rear_pawns & targets.forward(!us));

        let lances = movers & placement.moving_as(Kind::LANCE);
        let unpromoted = placement.moving_as(Kind::BISHOP) | placement.moving_as(Kind::ROOK);
        let windows = Windows::of(targets);
        for from in movers.except(rear_pawns | lances | unpromoted) {
            self.add_steps(sink, from, &windows);
        }
        for from in lances {
            self.add_lance(sink, from, targets);
        }
        for from in movers & (placement.bishops() | placement.rooks()) {
            self.add_slides(sink, from, targets);
        }
    }

    /// The moves of one piece of any kind.
    #[inline(always)]
    pub fn add_one(&self, sink: &mut Sink, from: Square, targets: Bitboard) {
        self.add_steps(sink, from, &Windows::of(targets));
        match self.board.piece_at(from).kind() {
            Kind::LANCE => self.add_lance(sink, from, targets),
            kind if kind.slides() => self.add_slides(sink, from, targets),
            _ => {}
        }
    }

    /// Nothing, if `king` is `Square::NONE`.
    #[inline(always)]
    pub fn add_king(sink: &mut Sink, king: Square, targets: Bitboard) {
        let steps = Steps::of(Piece::new(Color::Black, Kind::KING), king);
        let mask = Windows::of(targets).mask(steps) & usize::from(steps.plain);
        sink.add(&rows::window_squares(mask).0, steps.base, rows::count(mask));
    }

    #[inline(always)]
    fn add_steps(&self, sink: &mut Sink, from: Square, targets: &Windows) {
        let piece = self.board.piece_at(from);
        let steps = Steps::of(piece, from);
        let open = targets.mask(steps);
        let promoting = open & usize::from(steps.promoting);
        let pruned = select_unpredictable(self.prune & (piece.kind() == Kind::PAWN), promoting, 0);
        let plain = open & usize::from(steps.plain) & !pruned;
        sink.add(&rows::window_squares(plain).0, steps.base, rows::count(plain));
        let base = steps.base ^ Move::PROMOTION;
        sink.add(&rows::window_squares(promoting).0, base, rows::count(promoting));
    }

    #[inline(always)]
    fn add_lance(&self, sink: &mut Sink, from: Square, targets: Bitboard) {
        let us = self.board.turn();
        let ahead = attacks::reach(Piece::new(us, Kind::LANCE), from);
        let skipped = if self.prune { LAST_TWO_RANKS[us] } else { LAST_RANK[us] };
        let file = Crossing::of(from, Axis::File);
        self.add_line(sink, from, file, targets & ahead, !skipped, FAR_ZONE[us]);
    }

    /// Along both lines of a bishop, rook, horse or dragon.
    #[inline(always)]
    fn add_slides(&self, sink: &mut Sink, from: Square, targets: Bitboard) {
        let (us, kind) = (self.board.turn(), self.board.piece_at(from).kind());
        let diagonal = kind.in_hand() == Kind::BISHOP;
        let may_promote = select_unpredictable(kind.is_promoted(), 0, ALL_PLACES);
        let from_zone = select_unpredictable(Bitboard::far_zone(us).has(from), may_promote, 0);
        let into_zone = from_zone | (may_promote & FAR_ZONE[us]);
        // A rook's second line is its rank, along which it cannot enter the zone.
        let promoting = [into_zone, select_unpredictable(diagonal, into_zone, from_zone)];
        for (crossing, promoting) in Crossing::pair(from, diagonal).into_iter().zip(promoting) {
            let plain = if self.prune { !promoting } else { ALL_PLACES };
            self.add_line(sink, from, crossing, targets, plain, promoting);
        }
    }

    /// `plain` and `promoting` are the places on which each sort of move may end.
    #[inline(always)]
    fn add_line(
        &self,
        sink: &mut Sink,
        from: Square,
        crossing: Crossing,
        targets: Bitboard,
        plain: usize,
        promoting: usize,
    ) {
        let line = crossing.line();
        let open = crossing.reach(self.board.placement().occupied()) & line.gather(targets);
        let base = ((from.index() as u16) << Move::ORIGIN_SHIFT).wrapping_add(line.start);
        for (mask, base) in [(open & plain, base), (open & promoting, base ^ Move::PROMOTION)] {
            sink.add(&rows::places(mask).times(line.stride).0, base, rows::count(mask));
        }
    }
}

/// One step for each of `pawns`, none of which can promote.
#[inline(always)]
fn add_pawn_pushes(sink: &mut Sink, us: Color, pawns: Bitboard) {
    /// A square times this is the move from it to itself.
    const STAY: u16 = (1 << Move::ORIGIN_SHIFT) + 1;
    let forward = select_unpredictable(us.is_white(), 1, u16::MAX);
    for (first_file, files) in [(0, 5), (5, 4)] {
        let mut left = (pawns.bits() >> (9 * first_file)) as u64 & ((1 << (9 * files)) - 1);
        // One round for each file, used or not. Only a diagram with doubled pawns needs more.
        loop {
            for _ in 0..files {
                let from = (left | 1 << 63).trailing_zeros() as u16 + 9 * first_file;
                sink.add(&[from * STAY], forward, usize::from(left != 0));
                left &= left.wrapping_sub(1);
            }
            if left == 0 {
                break;
            }
        }
    }
}
