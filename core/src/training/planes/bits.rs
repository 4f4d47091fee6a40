//! The planes as the bits that dlshogi sends to the GPU.

use std::mem::MaybeUninit;

use super::{PLANES_1, Planes, SIDE_PLANES, Sets, find_sets, seen_by_mover};
use crate::support::cpu::tiered;
use crate::types::{Bitboard, Position, Square};

pub const BYTES_1: usize = (PLANES_1 * Square::COUNT).div_ceil(8);

tiered! {
    up_to Avx512;
    /// features1 has 81 bits for each plane, with no gaps. features2 has one for each.
    pub fn pack(
        cpu: impl Cpu,
        position: &Position,
        entering_king: bool,
        features1: &mut [MaybeUninit<u8>; BYTES_1],
        features2: &mut [MaybeUninit<u8>],
    ) {
        let mut sets = [[Bitboard::EMPTY; SIDE_PLANES]; 2];
        let filled = find_sets(cpu, position, &seen_by_mover(position), entering_king, &mut sets);
        write(features2, filled);
        pack_sets(&sets, features1);
    }
}

/// [`pack`], for planes that have been found.
pub fn write_bits(
    planes: &Planes,
    features1: &mut [MaybeUninit<u8>],
    features2: &mut [MaybeUninit<u8>],
) {
    write(features2, planes.filled);
    pack_sets(&planes.sets, features1.first_chunk_mut().expect("a whole row"));
}

#[inline(always)]
fn pack_sets(sets: &Sets, out: &mut [MaybeUninit<u8>; BYTES_1]) {
    let (groups, rest) = sets.as_flattened().as_chunks::<8>();
    for (index, sets) in groups.iter().enumerate() {
        pack_group(sets, &mut out[Square::COUNT * index..][..Square::COUNT + 8]);
    }
    pack_group(rest, &mut out[Square::COUNT * groups.len()..]);
}

/// Eight planes end on a whole byte. Each store runs over into the place of the next.
#[inline(always)]
fn pack_group(sets: &[Bitboard], out: &mut [MaybeUninit<u8>]) {
    let mut carry = 0;
    for (index, set) in sets.iter().enumerate() {
        let bits = set.bits() << index | carry;
        write(&mut out[10 * index..], bits);
        carry = bits >> 80;
    }
}

/// As many bytes as fit.
#[inline(always)]
fn write(out: &mut [MaybeUninit<u8>], bits: u128) {
    let count = out.len().min(16);
    out[..count].copy_from_slice(&bits.to_le_bytes().map(MaybeUninit::new)[..count]);
}
