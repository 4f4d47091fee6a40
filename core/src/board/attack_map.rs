//! All the attacks on a board, with no table and no branch.
//!
//! The pieces of a kind move together, one direction at a time. A square is attacked at most once
//! from each direction, so counting the directions counts the attackers.

use super::attacks::{DIRECTIONS, movement};
use super::planes;
use crate::support::cpu::Cpu;
use crate::support::unrolled;
use crate::types::{Bitboard, Color, Kind, Mailbox};

/// One side's share. The kinds are in order, from the pawn.
pub struct AttackMap {
    pub pieces: [Bitboard; Self::KINDS],
    pub attacks: [Bitboard; Self::KINDS],
    /// The squares attacked at least once, twice and three times.
    pub at_least: [Bitboard; 3],
}

impl AttackMap {
    pub const KINDS: usize = 14;

    #[inline(always)]
    pub fn of(cpu: impl Cpu, mailbox: &Mailbox, color: Color) -> Self {
        let [one, two, four, eight, white] = planes::of(cpu, mailbox);
        let empty = !(one | two | four | eight);
        let (own, sign) = if color.is_white() { (white, -1) } else { (!white, 1) };
        let mut pieces = [own; Self::KINDS];
        unrolled!(KIND in [1 2 3 4 5 6 7 8 9 10 11 12 13 14] {
            let bit = |value, set: Bitboard| if KIND & value != 0 { set } else { !set };
            pieces[KIND - 1] &= bit(1, one) & bit(2, two) & bit(4, four) & bit(8, eight);
        });

        let mut attacks = [Bitboard::EMPTY; Self::KINDS];
        let [mut once, mut twice, mut thrice] = [Bitboard::EMPTY; 3];
        unrolled!(DIRECTION in [0 1 2 3 4 5 6 7 8 9] {
            let (files, ranks) = DIRECTIONS[DIRECTION];
            let (step, mut by_any) = (Step::new(sign * files, sign * ranks), Bitboard::EMPTY);
            unrolled!(KIND in [1 2 3 4 5 6 7 8 9 10 11 12 13 14] {
                let attacked = if const { movement(Kind::at(KIND)).0 >> DIRECTION & 1 != 0 } {
                    step.once(pieces[KIND - 1])
                } else if const { movement(Kind::at(KIND)).1 >> DIRECTION & 1 != 0 } {
                    step.until_blocked(pieces[KIND - 1], empty)
                } else {
                    Bitboard::EMPTY
                };
                attacks[KIND - 1] |= attacked;
                by_any |= attacked;
            });
            thrice |= twice & by_any;
            twice |= once & by_any;
            once |= by_any;
        });
        Self { pieces, attacks, at_least: [once, twice, thrice] }
    }
}

#[derive(Clone, Copy)]
struct Step {
    squares: i32,
    /// Where a step can end. Any other has gone round the edge of the board.
    ends: Bitboard,
}

impl Step {
    #[inline(always)]
    fn new(files: i8, ranks: i8) -> Self {
        let behind = Bitboard::last_ranks(Color::white_if(ranks < 0), ranks.unsigned_abs());
        Self { squares: i32::from(9 * files + ranks), ends: !behind }
    }

    /// May leave bits outside the board.
    #[inline(always)]
    fn times(self, count: i32, set: Bitboard) -> Bitboard {
        Bitboard::from_words(set.words().shifted(count * self.squares))
    }

    #[inline(always)]
    fn once(self, set: Bitboard) -> Bitboard {
        self.times(1, set) & self.ends
    }

    /// A Kogge-Stone fill: each round doubles the distance.
    #[inline(always)]
    fn until_blocked(self, mut set: Bitboard, empty: Bitboard) -> Bitboard {
        let mut open = empty & self.ends;
        for distance in [1, 2, 4] {
            set |= self.times(distance, set) & open;
            open &= self.times(distance, open);
        }
        self.once(set)
    }
}
