//! Two 64-bit words that are operated on together: an SSE2 register on x86-64, which spares the few
//! general registers, and a plain pair elsewhere.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;
use std::mem::transmute;

#[cfg(target_arch = "x86_64")]
type Register = __m128i;
#[cfg(not(target_arch = "x86_64"))]
type Register = [u64; 2];

#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub struct Words(Register);

macro_rules! operations {
    ($($(#[$doc:meta])* fn $name:ident $(<$n:ident>)? ($a:ident $(, $b:ident)?) = $sse2:expr, $plain:expr;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name $(<const $n: i32>)? (self $(, $b: Self)?) -> Self {
            let $a = self.0;
            $(let $b = $b.0;)?
            #[cfg(target_arch = "x86_64")]
            // SAFETY: every x86-64 CPU has SSE2.
            return Self(unsafe { $sse2 });
            #[cfg(not(target_arch = "x86_64"))]
            return Self([0, 1].map($plain));
        }
    )*};
}

impl Words {
    /// The low word first.
    #[inline(always)]
    #[allow(clippy::useless_transmute)]
    pub const fn new(words: [u64; 2]) -> Self {
        // SAFETY: both types are 16 bytes with no invalid value.
        Self(unsafe { transmute::<[u64; 2], Register>(words) })
    }

    #[inline(always)]
    #[allow(clippy::useless_transmute)]
    pub const fn get(self) -> [u64; 2] {
        // SAFETY: as in `new`.
        unsafe { transmute::<Register, [u64; 2]>(self.0) }
    }

    #[inline(always)]
    pub const fn is_zero(self) -> bool {
        // SAFETY: as in `new`. Seen whole, it compiles to one vector test.
        unsafe { transmute::<Register, u128>(self.0) == 0 }
    }

    operations! {
        fn and(a, b) = _mm_and_si128(a, b), |i| a[i] & b[i];
        fn or(a, b) = _mm_or_si128(a, b), |i| a[i] | b[i];
        fn xor(a, b) = _mm_xor_si128(a, b), |i| a[i] ^ b[i];
        fn and_not(a, b) = _mm_andnot_si128(b, a), |i| a[i] & !b[i];
        /// Wrapping, with no carry between the words; so are the next three.
        fn plus(a, b) = _mm_add_epi64(a, b), |i| a[i].wrapping_add(b[i]);
        fn minus(a, b) = _mm_sub_epi64(a, b), |i| a[i].wrapping_sub(b[i]);
        fn left<N>(a) = _mm_slli_epi64::<N>(a), |i| a[i] << N;
        fn right<N>(a) = _mm_srli_epi64::<N>(a), |i| a[i] >> N;
        fn swapped(a) = _mm_shuffle_epi32::<0b01_00_11_10>(a), |i| a[1 - i];
    }
}
