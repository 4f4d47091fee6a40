//! The moves of pieces on the board, when there are many.

use std::hint::select_unpredictable;

use super::rows::{self, Steps, Windows};
use super::sink::Sink;
use crate::board::Board;
use crate::board::lines::{Line, Parts};
use crate::types::{Bitboard, Color, Kind, Move, Piece, Square};

/// Places on a file, by colour.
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
        let [pawns, steppers, lances, sliders] = self.groups(movers, targets);
        add_pawn_pushes(sink, self.board.turn(), pawns);
        self.add_each(sink, [steppers, lances, sliders], targets);
    }

    /// `movers` in the order of listing: the pawns with a plain push to a target, the other pieces
    /// that step, the lances, and the other sliders.
    #[inline(always)]
    pub fn groups(&self, movers: Bitboard, targets: Bitboard) -> [Bitboard; 4] {
        let (us, placement) = (self.board.turn(), self.board.placement());
        let pawns = (movers & placement.moving_as(Kind::PAWN)).except(Bitboard::last_ranks(us, 4));
        let lone_pawns = pawns.except(pawns.doubled());
        let [lances, bishops, rooks] =
            [Kind::LANCE, Kind::BISHOP, Kind::ROOK].map(|kind| placement.moving_as(kind));
        let steppers = movers.except(lone_pawns | lances | bishops | rooks);
        let sliders = placement.bishops() | placement.rooks();
        [lone_pawns & targets.forward(!us), steppers, movers & lances, movers & sliders]
    }

    /// [`add_all`](Self::add_all) for enemy pieces as the targets, which few of `movers` can take.
    #[inline(always)]
    pub fn add_captures(&self, sink: &mut Sink, movers: Bitboard, targets: Bitboard) {
        let (us, placement) = (self.board.turn(), self.board.placement());
        let (behind, ahead) = (targets.forward(!us), targets.forward(us));
        let (beside, flanks) = (targets.beside(), behind.beside());
        let (as_gold, as_silver) =
            (behind | flanks | beside | ahead, behind | flanks | beside.forward(us));
        let steppers = (placement.moving_as(Kind::PAWN) & behind)
            | (placement.moving_as(Kind::KNIGHT) & flanks.forward(!us))
            | (placement.moving_as(Kind::SILVER) & as_silver)
            | (placement.moving_as(Kind::GOLD) & as_gold)
            | (placement.king_like() & (as_gold | as_silver));

        let lances = movers & placement.moving_as(Kind::LANCE);
        let files = lances.facing(us, targets, placement.occupied());
        let sliders = placement.bishops() | placement.rooks();
        self.add_each(sink, [movers & steppers, lances & files, movers & sliders], targets);
    }

    /// The steps of the first set, the moves of the lances in the second, and the slides of the
    /// bishops, rooks, horses and dragons in the third.
    #[inline(always)]
    fn add_each(
        &self,
        sink: &mut Sink,
        [steppers, lances, sliders]: [Bitboard; 3],
        targets: Bitboard,
    ) {
        let (placement, windows) = (self.board.placement(), Windows::of(targets));
        for from in steppers {
            self.add_steps(sink, from, &windows);
        }
        let (occupied, targets) = (Parts::of(placement.occupied()), Parts::of(targets));
        for from in lances {
            self.add_lance(sink, from, occupied, targets);
        }
        for from in sliders {
            self.add_slides(sink, from, occupied, targets);
        }
    }

    /// The moves of one piece of any kind.
    #[inline(always)]
    pub fn add_one(&self, sink: &mut Sink, from: Square, targets: Bitboard) {
        self.add_steps(sink, from, &Windows::of(targets));
        let (occupied, targets) =
            (Parts::of(self.board.placement().occupied()), Parts::of(targets));
        match self.board.piece_at(from).kind() {
            Kind::LANCE => self.add_lance(sink, from, occupied, targets),
            kind if kind.slides() => self.add_slides(sink, from, occupied, targets),
            _ => {}
        }
    }

    /// Nothing, if `king` is `Square::NONE`.
    #[inline(always)]
    pub fn add_king(sink: &mut Sink, king: Square, targets: Bitboard) {
        let steps = Steps::of(Piece::new(Color::Black, Kind::KING), king);
        let mask = Windows::of(targets).mask(steps) & usize::from(steps.plain);
        sink.add(&rows::window_squares(mask, false).0, steps.base, rows::count(mask));
    }

    #[inline(always)]
    fn add_steps(&self, sink: &mut Sink, from: Square, targets: &Windows) {
        let piece = self.board.piece_at(from);
        let steps = Steps::of(piece, from);
        let open = targets.mask(steps);
        let promoting = open & usize::from(steps.promoting);
        let pruned = select_unpredictable(self.prune & (piece.kind() == Kind::PAWN), promoting, 0);
        let plain = open & usize::from(steps.plain) & !pruned;
        sink.add(&rows::window_squares(plain, false).0, steps.base, rows::count(plain));
        sink.add(&rows::window_squares(promoting, true).0, steps.base, rows::count(promoting));
    }

    #[inline(always)]
    fn add_lance(&self, sink: &mut Sink, from: Square, occupied: Parts, targets: Parts) {
        let (us, [file, _]) = (self.board.turn(), Line::pair(from, false));
        let open = file.reach(occupied) & file.gather(targets) & file.ahead_of(from, us);
        let skipped = if self.prune { LAST_TWO_RANKS[us] } else { LAST_RANK[us] };
        let (base, promoting) = (line_base(from, file), open & usize::from(file.promoting[us]));
        sink.add(&rows::places(open & !skipped).0, base, rows::count(open & !skipped));
        sink.add(&rows::places(promoting).0, base ^ Move::PROMOTION, rows::count(promoting));
    }

    /// Along both lines of a bishop, rook, horse or dragon.
    #[inline(always)]
    fn add_slides(&self, sink: &mut Sink, from: Square, occupied: Parts, targets: Parts) {
        let (us, kind) = (self.board.turn(), self.board.piece_at(from).kind());
        let may_promote = select_unpredictable(kind.is_promoted(), 0, usize::MAX);
        for line in Line::pair(from, kind.slides_diagonally()) {
            let open = line.reach(occupied) & line.gather(targets);
            let promoting = open & usize::from(line.promoting[us]) & may_promote;
            let plain = if self.prune { open & !promoting } else { open };
            let base = line_base(from, line);
            sink.add(&rows::places(plain).times(line.stride).0, base, rows::count(plain));
            let row = rows::places(promoting).times(line.stride).plus(Move::PROMOTION);
            sink.add(&row.0, base, rows::count(promoting));
        }
    }
}

/// The move from `from` to place 0 of its line.
#[inline(always)]
fn line_base(from: Square, line: &Line) -> u16 {
    ((from.index() as u16) << Move::ORIGIN_SHIFT).wrapping_add(line.start)
}

/// One step for each of `pawns`, which stand on different files and cannot promote.
#[inline(always)]
fn add_pawn_pushes(sink: &mut Sink, us: Color, pawns: Bitboard) {
    /// One round for each file, whether or not it has a pawn.
    #[inline(always)]
    fn add<const FILES: usize>(sink: &mut Sink, mut left: u64, base: u16) {
        let (mut moves, count) = ([0; FILES], left.count_ones());
        for mv in &mut moves {
            *mv = left.trailing_zeros() as u16 * Move::STAY;
            left &= left.wrapping_sub(1);
        }
        sink.add(&moves, base, count as usize);
    }
    let forward = us.forward_step();
    add::<7>(sink, pawns.files_from(0), forward);
    add::<2>(sink, pawns.files_from(7), forward.wrapping_add(63 * Move::STAY));
}
