//! Lists of 16-bit words, filled from sets of squares with as few branches as the tier allows.
#![allow(unsafe_code)]

use std::mem::MaybeUninit;
#[cfg(target_arch = "x86_64")]
use {
    super::rows::{ROW, candidates},
    std::array::from_fn,
};

use super::Buffer;
use super::rows::{ORIGINS, PROMOTION, choices};
use crate::board::attacks;
use crate::support::cpu::Cpu;
use crate::types::{Bitboard, Mailbox, Piece, Square};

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
        self.cpu.avx512().is_some()
    }

    #[inline(always)]
    pub fn words(&self) -> &[u16] {
        // SAFETY: the length only advances over words that have been written.
        unsafe { std::slice::from_raw_parts(self.words.as_ptr().cast(), self.len) }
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
            for start in [0, ROW, 2 * ROW] {
                let all = cpu.words(&from_fn(|lane| (start + lane) as u16 * stride));
                let kept = (squares.bits() >> start) as u32;
                let words = all.plus_words(cpu.all_words(first)).pack_words(kept);
                self.add(words.to_words(), kept.count_ones() as usize);
            }
            return;
        }
        each(squares, |square| self.add([first.wrapping_add(stride * square)], 1));
    }

    /// Adds the drops in each zone, of the kinds that have a bit for it.
    #[inline(always)]
    pub fn add_drops(&mut self, zones: [Bitboard; 3], kinds: [u8; 3]) {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = self.cpu.avx512() {
            // Each square with its kinds above it. Four at a time then fill a vector with drops.
            let room = &mut [MaybeUninit::uninit(); Square::COUNT + ROW];
            let mut squares = List::new(cpu, room);
            for (zone, kinds) in zones.into_iter().zip(kinds) {
                squares.add_squares(zone, u16::from(kinds) << 8, 1);
            }
            squares.add([0; 3], 3);
            let origins = cpu.words(&from_fn(|lane| ORIGINS[63][lane % 8]));
            let bits = cpu.words(&from_fn(|lane| 0x100 << (lane % 8)));
            for &four in squares.words().as_chunks().0 {
                let spread = cpu.eight_times(four);
                let (drops, held) =
                    (spread.and(cpu.all_words(0xff)).or(origins), spread.words_with(bits));
                self.add(drops.pack_words(held).to_words(), held.count_ones() as usize);
            }
            return;
        }
        for (zone, kinds) in zones.into_iter().zip(kinds) {
            let (row, count) = (ORIGINS[usize::from(kinds) % 64], kinds.count_ones() as usize);
            each(zone, |to| self.add(row.map(|origin| origin | to), count));
        }
    }

    /// Adds the moves to `targets` that a piece would have on an empty board.
    #[inline(always)]
    pub fn add_piece(&mut self, piece: Piece, from: Square, targets: Bitboard) {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = self.cpu.avx512() {
            let moves = cpu.words(candidates(piece, from));
            let (ones, targets) = (cpu.all_bytes(1), targets.bits());
            let flags = [ones.only_bytes(targets as u64), ones.only_bytes((targets >> 64) as u64)];
            let open = moves.look_up(flags).words_with(cpu.all_words(1));
            return self.add(moves.pack_words(open).to_words(), open.count_ones() as usize);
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
    pub fn widen(&self, squares: &Mailbox, out: &mut Buffer) {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = self.cpu.avx512() {
            let pieces = [cpu.bytes(&squares.bytes(0)), cpu.bytes(&squares.bytes(64))];
            let rows = &mut out.as_chunks_mut::<ROW>().0[..self.len.div_ceil(ROW)];
            for (index, out) in rows.iter_mut().enumerate() {
                let moves = cpu.first_words(&self.words()[ROW * index..]);
                // The destination in each word's low byte, and the origin in its high one.
                let (low, high) = (cpu.all_words(0x00ff), cpu.all_words(0xff00));
                let both = moves.and(low).or(moves.plus_words(moves).and(high));
                let upper = both.look_up(pieces).and(cpu.all_bytes(15)).weigh_bytes([16, 1]);
                *out = moves.under(upper).map(MaybeUninit::new);
            }
            return;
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
