//! A row of 32 words is tested and packed at once.

use std::array::from_fn;
use std::mem::MaybeUninit;

use super::{Buffer, List};
use crate::board::apery_order::rows::{ORIGINS, ROW, candidates};
use crate::support::cpu::{Avx512, Cpu};
use crate::types::{Bitboard, Mailbox, Piece, Square};

#[inline(always)]
pub fn add_squares(cpu: Avx512, list: &mut List<impl Cpu>, set: Bitboard, first: u16, stride: u16) {
    for start in [0, ROW, 2 * ROW] {
        let all = cpu.words(&from_fn(|lane| (start + lane) as u16 * stride));
        let kept = (set.bits() >> start) as u32;
        let words = all.plus_words(cpu.all_words(first)).pack_words(kept);
        list.add(words.to_words(), kept.count_ones() as usize);
    }
}

#[inline(always)]
pub fn add_drops(cpu: Avx512, list: &mut List<impl Cpu>, zones: [Bitboard; 3], kinds: [u8; 3]) {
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
        let (drops, held) = (spread.and(cpu.all_words(0xff)).or(origins), spread.words_with(bits));
        list.add(drops.pack_words(held).to_words(), held.count_ones() as usize);
    }
}

#[inline(always)]
pub fn add_piece(cpu: Avx512, list: &mut List<impl Cpu>, piece: Piece, from: Square, to: Bitboard) {
    let moves = cpu.words(candidates(piece, from));
    let (ones, targets) = (cpu.all_bytes(1), to.bits());
    let flags = [ones.only_bytes(targets as u64), ones.only_bytes((targets >> 64) as u64)];
    let open = moves.look_up(flags).words_with(cpu.all_words(1));
    list.add(moves.pack_words(open).to_words(), open.count_ones() as usize);
}

#[inline(always)]
pub fn widen(cpu: Avx512, list: &List<impl Cpu>, squares: &Mailbox, out: &mut Buffer) {
    let pieces = [cpu.bytes(&squares.bytes(0)), cpu.bytes(&squares.bytes(64))];
    let rows = &mut out.as_chunks_mut::<ROW>().0[..list.len.div_ceil(ROW)];
    for (index, out) in rows.iter_mut().enumerate() {
        let moves = cpu.first_words(&list.words()[ROW * index..]);
        // The destination in each word's low byte, and the origin in its high one.
        let (low, high) = (cpu.all_words(0x00ff), cpu.all_words(0xff00));
        let both = moves.and(low).or(moves.plus_words(moves).and(high));
        let upper = both.look_up(pieces).and(cpu.all_bytes(15)).weigh_bytes([16, 1]);
        *out = moves.under(upper).map(MaybeUninit::new);
    }
}
