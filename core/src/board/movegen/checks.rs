//! The moves that give check.

use std::hint::select_unpredictable;

use super::rows::{self, Steps, Windows};
use super::sink::Sink;
use super::{drops, endings};
use crate::board::{Board, CheckSquares, attacks};
use crate::support::const_for;
use crate::support::cpu::Cpu;
use crate::types::{Bitboard, Color, Hand, Kind, Move, Piece, Square};

/// By the enemy king's square and a stepper: from where it could give check in one move.
static CHECK_ORIGINS: [[[Bitboard; 4]; 2]; Square::TABLE] = {
    let mut table = [[[Bitboard::EMPTY; 4]; 2]; Square::TABLE];
    const_for!(king in 0..Square::COUNT => {
        const_for!(us in 0..2 => {
            let (them, at) = (Color::white_if(us == 0), Square::at(king));
            const_for!(stepper in 0..STEPPERS.len() => {
                let reversed = Piece::new(them, STEPPERS[stepper]);
                let promoted = Piece::new(them, STEPPERS[stepper].promoted());
                let checks = attacks::steps(reversed, at).bits() | attacks::steps(promoted, at).bits();
                table[king][us][stepper] = attacks::reach_of_all(reversed, Bitboard::from_bits(checks));
            });
        });
    });
    table
};
const STEPPERS: [Kind; 4] = [Kind::PAWN, Kind::KNIGHT, Kind::SILVER, Kind::GOLD];

impl Board {
    /// Out of check.
    #[inline(always)]
    pub(super) fn add_checks(&self, cpu: impl Cpu, sink: &mut Sink, prune: bool) {
        let (us, placement) = (self.turn(), &self.placement);
        let (ours, squares) = (placement.of_color(us), CheckSquares::of(cpu, self));
        let CheckSquares { king, discoverers, slid_to, .. } = squares;
        if king == Square::NONE {
            return;
        }
        let checks = |kind: Kind| squares.of_kind(kind).except(ours);
        let lance_targets = checks(Kind::LANCE) | checks(Kind::GOLD);
        // Most rooks and bishops have no check. A horse or a dragon may also step into one.
        let idle = |kinds: [Kind; 2], slid_to: Bitboard| {
            let promoted = placement.moving_as(kinds[1]) & ours;
            let beside = promoted | promoted.beside();
            let stepped_to = beside | beside.forward(Color::Black) | beside.forward(Color::White);
            let is_idle = (checks(kinds[1]) & (slid_to | stepped_to)).is_empty();
            (placement.moving_as(kinds[0]) | promoted).only_if(is_idle)
        };
        let idle = match slid_to {
            Some([straight, diagonal]) => {
                idle([Kind::ROOK, Kind::DRAGON], straight)
                    | idle([Kind::BISHOP, Kind::HORSE], diagonal)
            }
            None => Bitboard::EMPTY,
        };
        let movers = self.would_be_checkers(king, lance_targets).except(idle);
        for from in movers.except(discoverers | self.threats) {
            let kind = self.piece_at(from).kind();
            self.add_moves_onto(sink, from, checks(kind), checks(kind.promoted()), prune);
        }
        for from in discoverers | (movers & self.threats) {
            let kind = self.piece_at(from).kind();
            let uncovering =
                (!attacks::ray(king, from)).except(ours).only_if(discoverers.has(from));
            let safe = if kind == Kind::KING {
                placement.king_moves(us, from)
            } else {
                self.pin_line(from)
            };
            let [plain, promoting] =
                [kind, kind.promoted()].map(|kind| (checks(kind) | uncovering) & safe);
            self.add_moves_onto(sink, from, plain, promoting, prune);
        }
        self.add_checking_drops(sink, &squares);
    }

    /// Our pieces that may be able to attack the enemy `king` after one move. A lance must be able to
    /// reach one of `lance_targets`.
    #[inline(always)]
    pub(in crate::board) fn would_be_checkers(
        &self,
        king: Square,
        lance_targets: Bitboard,
    ) -> Bitboard {
        let (us, placement) = (self.turn(), &self.placement);
        let lances = placement.pieces(us, Kind::LANCE);
        let mut movers =
            lances & lances.facing(us, lance_targets, placement.occupied() | lance_targets);
        movers |= placement.bishops() | placement.rooks();
        for (&kind, &origins) in STEPPERS.iter().zip(&CHECK_ORIGINS[king.index()][us]) {
            movers |= placement.moving_as(kind) & origins;
        }
        movers & placement.of_color(us)
    }

    /// The moves of the piece on `from` that end unpromoted on `plain`, or promoted on `promoting`.
    #[inline(always)]
    fn add_moves_onto(
        &self,
        sink: &mut Sink,
        from: Square,
        plain: Bitboard,
        promoting: Bitboard,
        prune: bool,
    ) {
        let piece = self.piece_at(from);
        let targets = attacks::of(piece, from, self.placement.occupied());
        if (targets & (plain | promoting)).is_empty() {
            return;
        }
        let (may_stay, may_promote) = endings(piece, from, prune);
        let (plain, promoting) = (targets & plain & may_stay, targets & promoting & may_promote);
        let mut squares = (plain | promoting).into_iter();
        let mut add = |to| {
            sink.add_if(Move::normal(from, to, false), plain.has(to));
            sink.add_if(Move::normal(from, to, true), promoting.has(to));
        };
        add(squares.next_or_none());
        squares.for_each(add);
    }

    #[inline(always)]
    fn add_checking_drops(&self, sink: &mut Sink, squares: &CheckSquares) {
        let king = squares.king;
        let (us, hand, occupied) = (self.turn(), self.hand(self.turn()), self.placement.occupied());
        let held = |kind| usize::from(hand.has(kind)).wrapping_neg();
        let pawn = self.pawn_drop_targets(squares.of_kind(Kind::PAWN));
        sink.add_if(Move::drop(Kind::PAWN, pawn.first()), pawn.any());
        if hand.has_any(const { Hand::mask(&[Kind::KNIGHT, Kind::SILVER, Kind::GOLD]) }) {
            // A piece checks from where the other side's like piece could go from the king's square.
            let windows = Windows::of(!occupied);
            for kind in [Kind::KNIGHT, Kind::SILVER, Kind::GOLD] {
                let steps = Steps::of(Piece::new(!us, kind), king);
                let mask =
                    windows.mask(steps) & usize::from(steps.plain | steps.promoting) & held(kind);
                let corner = steps.base.wrapping_sub((king.index() as u16) << Move::ORIGIN_SHIFT);
                let first = corner.wrapping_add(drops::base(kind));
                sink.add(&rows::window_squares(mask, false).0, first, rows::count(mask));
            }
        }
        // Few hands have a slider and few kings see far, so a loop beats fetching rows.
        if hand.has_any(const { Hand::mask(&[Kind::LANCE, Kind::BISHOP, Kind::ROOK]) }) {
            let of = |kind| squares.of_kind(kind).except(occupied).only_if(hand.has(kind));
            let (lance, rook) = (of(Kind::LANCE), of(Kind::ROOK));
            for to in lance {
                sink.add_if(Move::drop(Kind::LANCE, to), true);
            }
            for to in rook | of(Kind::BISHOP) {
                let kind = select_unpredictable(rook.has(to), Kind::ROOK, Kind::BISHOP);
                sink.add_if(Move::drop(kind, to), true);
            }
        }
    }
}
