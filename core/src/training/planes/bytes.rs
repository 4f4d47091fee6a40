//! The planes as bytes of 0 and 1, a quarter of the floats to send to a GPU.

use std::mem::MaybeUninit;

use super::Planes;
use crate::support::const_for;
use crate::types::Square;

/// The bits of a byte as bytes.
static SPREAD: [[MaybeUninit<u8>; 8]; 256] = {
    let mut table = [[MaybeUninit::new(0); 8]; 256];
    const_for!(byte in 0..256 => {
        const_for!(bit in 0..8 => { table[byte][bit] = MaybeUninit::new((byte >> bit & 1) as u8) });
    });
    table
};

pub fn write_bytes(
    planes: &Planes,
    features1: &mut [MaybeUninit<u8>],
    features2: &mut [MaybeUninit<u8>],
) {
    let (first, _) = features1.as_chunks_mut::<{ Square::COUNT }>();
    for (set, plane) in planes.sets.as_flattened().iter().zip(first) {
        let bits = set.bits().to_le_bytes();
        for (bytes, bits) in plane.as_chunks_mut().0.iter_mut().zip(bits) {
            *bytes = SPREAD[usize::from(bits)];
        }
        plane[80].write(bits[10]);
    }
    for (index, plane) in features2.as_chunks_mut::<{ Square::COUNT }>().0.iter_mut().enumerate() {
        *plane = [MaybeUninit::new((planes.filled >> index) as u8 & 1); _];
    }
}
