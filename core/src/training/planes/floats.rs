//! The planes as the floats that a network takes.

use std::mem::MaybeUninit;

use super::{KINDS, PLANES_1, Planes, SIDE_PLANES};
use crate::support::const_for;
use crate::support::cpu::tiered;
use crate::types::{Bitboard, Square};

pub type Plane = [MaybeUninit<f32>; Square::COUNT];

/// The bits of a byte as floats.
#[repr(align(32))]
struct Spread([[MaybeUninit<f32>; 8]; 256]);

static SPREAD: Spread = {
    let mut table = [[MaybeUninit::new(0.0); 8]; 256];
    const_for!(byte in 0..256 => {
        const_for!(bit in 0..8 => { table[byte][bit] = MaybeUninit::new((byte >> bit & 1) as f32) });
    });
    Spread(table)
};

tiered! {
    up_to Avx512;
    /// Fills all of `features1` and `features2`.
    pub fn write(_cpu: impl Cpu, planes: &Planes, features1: &mut [Plane], features2: &mut [Plane]) {
        features2.as_flattened_mut().fill(MaybeUninit::new(0.0));
        let mut filled = planes.filled;
        while filled != 0 {
            features2[filled.trailing_zeros() as usize].fill(MaybeUninit::new(1.0));
            filled &= filled - 1;
        }
        let features1 = &mut features1[..PLANES_1];
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = _cpu.avx512() {
            let floats_of = |bytes| cpu.floats(u16::from_le_bytes(bytes)).map(MaybeUninit::new);
            for (&set, plane) in planes.sets.as_flattened().iter().zip(features1) {
                spread(set, plane, floats_of);
            }
            return;
        }
        write_sparsely(planes, features1);
    }
}

/// Most planes are empty or nearly so, and stores of less than 64 bytes lose to `memset`.
#[inline(always)]
fn write_sparsely(planes: &Planes, out: &mut [Plane]) {
    /// A side's pawns, their attacks, and the three counts.
    const ALWAYS_DENSE: u64 = 1 | 1 << KINDS | 0b111 << (2 * KINDS);
    out.as_flattened_mut().fill(MaybeUninit::new(0.0));
    let mut dense = ALWAYS_DENSE | ALWAYS_DENSE << SIDE_PLANES;
    for square in planes.all_but_pawns {
        let piece = planes.squares[square];
        let index = SIDE_PLANES * piece.color() as usize + piece.kind().index() - 1;
        out[index][square.index()].write(1.0);
        dense |= 1 << (KINDS + index);
    }
    while dense != 0 {
        let index = dense.trailing_zeros() as usize;
        let set = planes.sets.as_flattened()[index];
        spread(set, &mut out[index], |[byte]| SPREAD.0[usize::from(byte)]);
        dense &= dense - 1;
    }
}

/// Writes a set as floats, which `floats_of` makes from a few of its bytes at a time.
#[inline(always)]
fn spread<const BYTES: usize, const FLOATS: usize>(
    set: Bitboard,
    plane: &mut Plane,
    floats_of: impl Fn([u8; BYTES]) -> [MaybeUninit<f32>; FLOATS],
) {
    let bytes = set.bits().to_le_bytes();
    for (floats, &bits) in plane.as_chunks_mut().0.iter_mut().zip(bytes.as_chunks().0) {
        *floats = floats_of(bits);
    }
    plane[80].write(f32::from(bytes[10]));
}
