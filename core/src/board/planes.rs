//! The mailbox as five bitboards, one for each bit of a piece's number.

#![allow(unsafe_code)]

use crate::support::cpu::Cpu;
use crate::types::{Bitboard, Mailbox};

const BITS: usize = 5;

#[inline(always)]
pub fn of(cpu: impl Cpu, mailbox: &Mailbox) -> [Bitboard; BITS] {
    let mut planes = [Bitboard::EMPTY; BITS];
    for (bit, plane) in planes.iter_mut().enumerate() {
        *plane = Bitboard::from_bits(self::plane(cpu, mailbox, bit as u32));
    }
    planes
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn plane(cpu: impl Cpu, mailbox: &Mailbox, bit: u32) -> u128 {
    use std::arch::x86_64::*;

    let cells = mailbox.0.as_ptr();
    let mut plane = 0;
    // SAFETY: every load ends within the mailbox's 128 bytes, and AVX2 is used only with its proof.
    unsafe {
        let to_sign = _mm_cvtsi32_si128(7 - bit as i32);
        if cpu.avx2().is_some() {
            for start in [0, 32, 64] {
                let pieces = _mm256_loadu_si256(cells.add(start).cast());
                let bits = _mm256_movemask_epi8(_mm256_sll_epi16(pieces, to_sign));
                plane |= u128::from(bits as u32) << start;
            }
        } else {
            for start in [0, 16, 32, 48, 64, 80] {
                let pieces = _mm_loadu_si128(cells.add(start).cast());
                let bits = _mm_movemask_epi8(_mm_sll_epi16(pieces, to_sign));
                plane |= u128::from(bits as u32) << start;
            }
        }
    }
    plane
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn plane(_: impl Cpu, mailbox: &Mailbox, bit: u32) -> u128 {
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    const GATHER_LOW_BITS: u64 = 0x0102_0408_1020_4080;
    (0..11).fold(0, |plane, word| {
        let bits = u64::from_le_bytes(mailbox.bytes(8 * word)) >> bit & LOW_BITS;
        plane | u128::from(bits.wrapping_mul(GATHER_LOW_BITS) >> 56) << (8 * word)
    })
}
