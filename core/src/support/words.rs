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

    /// As one number, by less than 64 bits: towards the high end if `by` is positive.
    #[inline(always)]
    pub fn shifted(self, by: i32) -> Self {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 CPU has SSE2.
        return Self(unsafe {
            let (within, across) = (_mm_cvtsi32_si128(by.abs()), _mm_cvtsi32_si128(64 - by.abs()));
            if by > 0 {
                let carried = _mm_srl_epi64(_mm_bslli_si128::<8>(self.0), across);
                _mm_or_si128(_mm_sll_epi64(self.0, within), carried)
            } else {
                let carried = _mm_sll_epi64(_mm_bsrli_si128::<8>(self.0), across);
                _mm_or_si128(_mm_srl_epi64(self.0, within), carried)
            }
        });
        #[cfg(not(target_arch = "x86_64"))]
        {
            let whole = u128::from(self.0[1]) << 64 | u128::from(self.0[0]);
            let moved = if by > 0 { whole << by } else { whole >> -by };
            Self([moved as u64, (moved >> 64) as u64])
        }
    }

    operations! {
        fn and(a, b) = _mm_and_si128(a, b), |i| a[i] & b[i];
        fn or(a, b) = _mm_or_si128(a, b), |i| a[i] | b[i];
        fn xor(a, b) = _mm_xor_si128(a, b), |i| a[i] ^ b[i];
        fn and_not(a, b) = _mm_andnot_si128(b, a), |i| a[i] & !b[i];
        /// Sums, differences and shifts wrap, and carry nothing between the words.
        fn plus(a, b) = _mm_add_epi64(a, b), |i| a[i].wrapping_add(b[i]);
        fn minus(a, b) = _mm_sub_epi64(a, b), |i| a[i].wrapping_sub(b[i]);
        fn left<N>(a) = _mm_slli_epi64::<N>(a), |i| a[i] << N;
        fn right<N>(a) = _mm_srli_epi64::<N>(a), |i| a[i] >> N;
        fn swapped(a) = _mm_shuffle_epi32::<0b01_00_11_10>(a), |i| a[1 - i];
    }
}
