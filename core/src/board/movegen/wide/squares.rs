//! Sets of squares as lists, by compression.

use crate::support::cpu::Avx512;
use crate::support::{Vector, const_for};
use crate::types::{Bitboard, Color, Square};

/// The longest list.
pub const MOST: u32 = 64;
const NONE: u8 = Square::NONE.index() as u8;

/// Two vectors of squares.
#[repr(align(64))]
pub struct Order(pub [[u8; 64]; 2]);

/// The square of each bit in the two words of a bitboard.
static BY_BIT: Order = {
    let mut table = [[NONE; _]; _];
    const_for!(square in 0..Square::COUNT => {
        table[(square + 1) / 64][(square + 1) % 64] = square as u8;
    });
    Order(table)
};

/// By colour, the order of drops: the seven nearer ranks file by file, and then the last two in turn.
pub static BY_DROP: [Order; 2] = {
    let mut table = [const { Order([[NONE; _]; _]) }; _];
    const_for!(color in 0..2 => {
        let mut near = 0;
        const_for!(square in 0..Square::COUNT => {
            match Square::at(square).relative_rank(Color::ALL[color]) as usize {
                rank @ ..=2 => table[color].0[1][9 * (2 - rank) + square / 9] = square as u8,
                _ => (table[color].0[0][near], near) = (square as u8, near + 1),
            }
        });
    });
    table
};

/// A byte for each square, and `Square::NONE` in the rest.
#[derive(Clone, Copy)]
pub struct Squares {
    pub bytes: Vector,
    pub count: u32,
}

impl Squares {
    /// In rising order.
    #[inline(always)]
    pub fn of(cpu: Avx512, set: Bitboard) -> Self {
        Self::among(cpu, &BY_BIT, set.words().get())
    }

    #[inline(always)]
    pub fn among(cpu: Avx512, order: &Order, masks: [u64; 2]) -> Self {
        Self::half(cpu, &order.0[0], masks[0]).and_then(Self::half(cpu, &order.0[1], masks[1]))
    }

    #[inline(always)]
    pub fn and_then(self, other: Self) -> Self {
        Self {
            bytes: self.bytes.followed_by(self.count, other.bytes),
            count: self.count + other.count,
        }
    }

    #[inline(always)]
    fn half(cpu: Avx512, squares: &[u8; 64], mask: u64) -> Self {
        Self {
            bytes: cpu.bytes(squares).pack_bytes(mask, cpu.all_bytes(NONE)),
            count: mask.count_ones(),
        }
    }
}
