//! Lists of 16-bit words, filled from sets of squares with as few branches as the tier allows.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;

use std::mem::MaybeUninit;

use super::Buffer;
use super::rows::{ORIGINS, PROMOTION, choices};
use crate::board::attacks;
use crate::support::cpu::Cpu;
use crate::types::{Bitboard, Color, Mailbox, Piece, Square};

pub struct List<'a, C> {
    cpu: C,
    words: &'a mut [MaybeUninit<u16>],
    len: usize,
}

impl<'a, C: Cpu> List<'a, C> {
    #[inline(always)]
    pub fn new(cpu: C, words: &'a mut [MaybeUninit<u16>]) -> Self {
        Self { cpu, words, len: 0 }
    }

    #[inline(always)]
    pub fn is_wide(&self) -> bool {
        self.cpu.avx2().is_some()
    }

    #[inline(always)]
    pub fn words(&self) -> &[u16] {
        // SAFETY: the length only advances over words that have been written.
        unsafe { std::slice::from_raw_parts(self.words.as_ptr().cast(), self.len) }
    }

    /// Where so many more words may be written.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn room(&mut self, count: usize) -> *mut u16 {
        self.words[self.len..][..count].as_mut_ptr().cast()
    }

    /// Stores all of `row`, and keeps the first `count`.
    #[inline(always)]
    pub fn add<const N: usize>(&mut self, row: [u16; N], count: usize) {
        self.words[self.len..][..N].copy_from_slice(&row.map(MaybeUninit::new));
        self.len += count.min(N);
    }

    /// Adds `first + stride * square` for each square, in rising order.
    #[inline(always)]
    pub fn add_squares(&mut self, squares: Bitboard, first: u16, stride: u16) {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = self.cpu.avx512() {
            return avx512::add_squares(cpu, self, squares, first, stride);
        } else if let Some(cpu) = self.cpu.avx2() {
            return avx2::add_squares(cpu, self, squares, first, stride);
        }
        each(squares, |square| self.add([first.wrapping_add(stride * square)], 1));
    }

    /// Adds the drops in each of the [`zones`], of the kinds that have a bit for it.
    #[inline(always)]
    pub fn add_drops(&mut self, us: Color, targets: Bitboard, kinds: [u8; 3]) {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = self.cpu.avx512() {
            return avx512::add_drops(cpu, self, zones(us, targets), kinds);
        } else if let Some(cpu) = self.cpu.avx2() {
            return avx2::add_drops(cpu, self, us, targets, kinds);
        }
        for (zone, kinds) in zones(us, targets).into_iter().zip(kinds) {
            let (row, count) = (ORIGINS[usize::from(kinds) % 64], kinds.count_ones() as usize);
            each(zone, |to| self.add(row.map(|origin| origin | to), count));
        }
    }

    /// Adds the moves to `targets` that a piece would have on an empty board.
    #[inline(always)]
    pub fn add_piece(&mut self, piece: Piece, from: Square, targets: Bitboard) {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = self.cpu.avx512() {
            return avx512::add_piece(cpu, self, piece, from, targets);
        } else if let Some(cpu) = self.cpu.avx2() {
            return avx2::add_piece(cpu, self, piece, from, targets);
        }
        let (open, origin) = (attacks::reach(piece, from) & targets, (from.index() as u16) << 7);
        let [promoting, plain] = choices(piece, from).map(Bitboard::from_bits);
        if (open & promoting).is_empty() && piece.kind().slides() {
            return self.add_squares(open, origin, 1);
        } else if (open & promoting).is_empty() {
            // No step goes farther than a knight's. All eight are taken, so that no branch guesses.
            let first = from.index().saturating_sub(11) as u16;
            let mut word = (open.bits() >> first) as u32;
            let count = word.count_ones() as usize;
            let mut row = [0; 8];
            for mv in &mut row {
                *mv = origin + first + word.trailing_zeros() as u16;
                word &= word.wrapping_sub(1);
            }
            return self.add(row, count);
        }
        for to in open {
            self.add([origin | to.index() as u16 | PROMOTION], promoting.has(to).into());
            self.add([origin | to.index() as u16], plain.has(to).into());
        }
    }

    /// Of the moves from `first` on, the last takes the place of each one that `keep` refuses.
    #[inline(always)]
    pub fn sift(&mut self, first: usize, keep: impl Fn(Square, Square) -> bool) {
        let mut at = first;
        while at < self.len {
            let mv = self.words()[at];
            let is_kept = keep(field(mv >> 7), field(mv));
            self.len -= usize::from(!is_kept);
            self.words[at] = self.words[std::hint::select_unpredictable(is_kept, at, self.len)];
            at += usize::from(is_kept);
        }
    }

    /// Writes each move with the kinds on its two squares. A drop's origin is in the empty padding.
    #[inline(always)]
    pub fn widen(&mut self, squares: &Mailbox, out: &mut Buffer) {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = self.cpu.avx512() {
            return avx512::widen(cpu, self, squares, out);
        } else if let Some(cpu) = self.cpu.avx2() {
            return avx2::widen(cpu, self, squares, out);
        }
        for (slot, &mv) in out.iter_mut().zip(self.words()) {
            let kind = |square: Square| squares[square].kind().index() as u32;
            let Some(piece) = squares.pieces().get(field(mv >> 7).index()) else {
                slot.write(mv.into());
                continue;
            };
            slot.write(u32::from(mv) | (piece.kind().index() as u32) << 16 | kind(field(mv)) << 20);
        }
    }
}

/// The squares on the last rank, on the one before it, and on the rest.
#[inline(always)]
fn zones(us: Color, squares: Bitboard) -> [Bitboard; 3] {
    let (last, last_two) = (Bitboard::last_ranks(us, 1), Bitboard::last_ranks(us, 2));
    [squares & last, squares & last_two.except(last), squares.except(last_two)]
}

/// Calls `visit` with the number of each square, in rising order.
#[inline(always)]
fn each(squares: Bitboard, mut visit: impl FnMut(u16)) {
    for (mut word, first) in [(squares.bits() as u64, 0), ((squares.bits() >> 64) as u64, 64)] {
        while word != 0 {
            visit(first + word.trailing_zeros() as u16);
            word &= word - 1;
        }
    }
}

#[inline(always)]
fn field(bits: u16) -> Square {
    Square::at(usize::from(bits & 0x7f))
}
