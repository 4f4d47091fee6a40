//! The numbers that a position starts with, before it is searched.
//!
//! A linear model scores a move by the odds that the attacker mates after it. Each feature is a few
//! small counts taken together, with a weight for each of its values. Weights change only speed.

use super::value::Numbers;
use super::weights::WEIGHTS;
use crate::board::{Board, Change, Net, attacks};
use crate::support::const_for;
use crate::types::{Bitboard, Color, Hand, Kind, Move, Piece, Square};

const OF_HAND: usize = 3;
const OF_KING: usize = 6;
const OF_MOVE: usize = 7;
pub const FEATURES: usize = OF_HAND + OF_KING + OF_MOVE;
pub const VALUES: usize = 32;

/// In sixteenths of the logarithm of the odds.
pub type Weights = [[i8; VALUES]; FEATURES];

/// The number of an outcome of chance `p`, which is `2 - 12 ln p`, for each quarter step of the
/// logarithm of the odds against it. Numbers then add up as chances multiply.
const COST: [u8; 64] = [
    2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 8, 9,
    11, 12, 14, 16, 18, 21, 23, 26, 28, 31, 34, 37, 40, 42, 45, 48, 51, 54, 57, 60, 63, 66, 69, 72,
    75, 78, 81, 84, 87, 90, 93, 96,
];

/// The squares within two steps of each.
static NEAR: [Bitboard; Square::TABLE] = {
    let mut table = [Bitboard::EMPTY; _];
    const_for!(square in 0..Square::COUNT => {
        let around = attacks::neighbours(Square::at(square));
        table[square] = attacks::reach_of_all(Piece::new(Color::Black, Kind::KING), around);
    });
    table
};

/// By the attacker and a square: its rank as the attacker sees it, and how far it is from an edge file.
static REGIONS: [[u8; Square::TABLE]; 2] = {
    let mut table = [[0; _]; _];
    const_for!(index in 0..Square::COUNT => {
        let square = Square::at(index);
        table[0][index] = 3 * (square.rank() - 1) + [0, 1, 2, 2, 2, 2, 2, 1, 0][index / 9];
        table[1][80 - index] = table[0][index];
    });
    table
};

/// Kinds that move much alike, from 0 to 7.
const CLASSES: [u8; Kind::TABLE] = [0, 1, 2, 3, 4, 6, 7, 5, 0, 5, 5, 5, 5, 6, 7, 0];

/// The seven files around the king, as one word.
#[derive(Clone, Copy)]
struct Window(u32);

impl Window {
    #[inline(always)]
    fn of(self, set: Bitboard) -> u64 {
        let [low, high] = set.words().get();
        ((u128::from(high) << 64 | u128::from(low)) >> (self.0 % 64)) as u64
    }
}

#[inline(always)]
fn count(set: u64, most: u32) -> u8 {
    set.count_ones().min(most) as u8
}

/// What the moves of one position share. The sets are in its window.
pub struct Estimator {
    weights: &'static Weights,
    attacker: Color,
    king: Square,
    window: Window,
    attackers: u64,
    defenders: u64,
    generals: u64,
    majors: u64,
    guarded: u64,
    slid_over: u64,
    defended: u64,
    /// The same on the whole board.
    all_defended: Bitboard,
    /// Of the attacker: its golds, silvers, bishops and rooks in hand.
    strength: u8,
    hand_score: i32,
    king_score: i32,
}

impl Estimator {
    #[inline(always)]
    pub fn new(board: &Board, attacker: Color, net: &Net) -> Self {
        let (placement, hand) = (board.placement(), board.hand(attacker));
        let window = Window((net.king.index() as u32).saturating_sub(30));
        let strong =
            [Kind::GOLD, Kind::SILVER, Kind::BISHOP, Kind::ROOK].map(|kind| hand.count(kind));
        let mut new = Self {
            weights: &WEIGHTS[usize::from(board.turn() == attacker)],
            attacker,
            king: net.king,
            window,
            attackers: window.of(placement.of_color(attacker)),
            defenders: window.of(placement.of_color(!attacker).without(net.king)),
            generals: window
                .of(placement.moving_as(Kind::GOLD) | placement.moving_as(Kind::SILVER)),
            majors: window.of(placement.bishops() | placement.rooks()),
            guarded: window.of(net.guarded()),
            slid_over: window.of(net.slid_over),
            defended: window.of(net.defended),
            all_defended: net.defended,
            strength: strong.iter().sum::<u8>().min(5),
            hand_score: 0,
            king_score: 0,
        };
        new.hand_score = new.score(0, new.of_hand(board, hand));
        new.king_score = new.score(OF_HAND, new.of_king(net.king));
        new
    }

    #[inline(always)]
    fn of_hand(&self, board: &Board, hand: Hand) -> [u8; OF_HAND] {
        let held = |kind| hand.count(kind).min(2);
        let placement = board.placement();
        let majors = (placement.bishops() | placement.rooks()) & placement.of_color(self.attacker);
        [
            held(Kind::GOLD) + 3 * held(Kind::SILVER) + 9 * held(Kind::ROOK),
            held(Kind::BISHOP) + 3 * held(Kind::KNIGHT) + 9 * held(Kind::LANCE),
            hand.count(Kind::PAWN).min(5) + 6 * majors.count() as u8,
        ]
    }

    /// For the king where it stands, or one step from there.
    #[inline(always)]
    fn of_king(&self, king: Square) -> [u8; OF_KING] {
        let Self { attackers, defenders, generals, majors, guarded, defended, .. } = *self;
        let (around, near) =
            (self.window.of(attacks::neighbours(king)), self.window.of(NEAR[king.index()]));
        [
            count(around & guarded, 5) + 6 * count(around & guarded & !defended, 4),
            count(near & attackers, 4) + 5 * self.strength,
            count(near & defenders & generals, 3) + 4 * count(around & defended, 7),
            REGIONS[self.attacker][king.index()],
            count(near & !(defenders | guarded), 15) + 16 * count(near & attackers & majors, 1),
            count(near & self.slid_over, 7) + 8 * count(near & attackers & generals, 3),
        ]
    }

    /// `king` is where the king stands after the move.
    #[inline(always)]
    fn of_move(&self, board: &Board, change: &Change, king: Square) -> [u8; OF_MOVE] {
        let Change { from, to, before, after, captured, .. } = *change;
        let (class, taken) = (CLASSES[after.kind().index()], CLASSES[captured.kind().index()]);
        let (is_drop, is_check) = (from == Square::NONE, board.turn() == self.attacker);
        let (there, around) =
            (self.window.of(Bitboard::of(to)), self.window.of(attacks::neighbours(king)));
        let steppers = board.placement().step_attackers(self.attacker, to).without(from);
        let has_slid = is_check & !is_drop & before.kind().slides();
        let support =
            steppers.count().min(2) as u8 + u8::from((self.slid_over & there != 0) & !has_slid);
        let (is_defended, is_adjacent) = (self.all_defended.has(to), around & there != 0);
        let is_lost = is_defended | (is_adjacent & (support == 0));
        let covered = self.window.of(attacks::reach(after, to).only_if(is_check));
        let flights = around & !(self.defenders | self.guarded | covered | there);
        let ahead = self.window.of(attacks::steps(Piece::new(!self.attacker, Kind::SILVER), king));
        let rank = |square: Square| REGIONS[self.attacker][square.index()] / 3;
        let place = (rank(to) + 2).saturating_sub(rank(self.king)).min(4);
        let aside = (to.file().abs_diff(self.king.file())).min(2);
        [
            class + 8 * u8::from(is_drop) + 16 * u8::from(is_adjacent),
            taken + 8 * u8::from(is_defended) + 16 * u8::from(support > 0),
            support
                + 4 * u8::from(is_defended)
                + 8 * u8::from(is_adjacent)
                + 16 * u8::from(is_drop),
            class + 8 * u8::from(is_lost) + 16 * u8::from(before != after),
            count(flights, 4) + 5 * self.strength,
            count(flights & ahead, 3)
                + 4 * count(covered & around & !self.guarded, 3)
                + 16 * u8::from(is_lost),
            place + 5 * aside + 16 * u8::from(is_drop | (from == self.king)),
        ]
    }

    #[inline(always)]
    fn score<const N: usize>(&self, first: usize, features: [u8; N]) -> i32 {
        let mut sum = 0;
        for (index, value) in features.into_iter().enumerate() {
            sum += i32::from(self.weights[first + index][usize::from(value) % VALUES]);
        }
        sum
    }

    #[cfg(test)]
    pub fn features(&self, board: &Board, mv: Move) -> Vec<u8> {
        let king = if mv.origin() == self.king { mv.to() } else { self.king };
        let of_hand = self.of_hand(board, board.hand(self.attacker));
        [&of_hand[..], &self.of_king(king), &self.of_move(board, &board.change(mv), king)].concat()
    }

    /// For the side that makes the move. `noise` is added to the score.
    #[inline(always)]
    pub fn estimate(&self, board: &Board, mv: Move, noise: i32) -> Numbers {
        let (change, is_check) = (board.change(mv), board.turn() == self.attacker);
        let (king, king_score) = match change.from == self.king {
            true => (change.to, self.score(OF_HAND, self.of_king(change.to))),
            false => (self.king, self.king_score),
        };
        let move_score = self.score(OF_HAND + OF_KING, self.of_move(board, &change, king));
        let score = self.hand_score + king_score + move_score + noise;
        let step = ((score >> 2).clamp(-32, 31) + 32) as usize;
        let numbers = Numbers { win: COST[63 - step].into(), loss: COST[step].into() };
        if is_check { numbers } else { numbers.swapped() }
    }
}
