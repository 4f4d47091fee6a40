//! The AVX-512 instructions that the kernels use, as safe functions.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::Words;
use super::cpu::Avx512;

/// 64 bytes or 32 words of 16 bits. Only an [`Avx512`] makes one, so it is the same proof.
///
/// A mask has a bit for each byte if it is a `u64`, and for each word if it is a `u32`.
#[derive(Clone, Copy)]
pub struct Vector(__m512i);

macro_rules! operations {
    ($(
        $(#[$doc:meta])*
        fn $name:ident $(<$flag:ident>)? ($self:ident $(, $argument:ident: $type:ty)*) -> $output:ty
        $body:block
    )*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name $(<const $flag: bool>)? ($self $(, $argument: $type)*) -> $output {
            // SAFETY: `self` proves that the CPU has these instructions. Memory is read only through
            // references of the size read, and transmuted only between plain numbers.
            unsafe { $body }
        }
    )*};
}

impl Avx512 {
    operations! {
        fn bytes(self, bytes: &[u8; 64]) -> Vector { Vector(transmute::<[u8; 64], __m512i>(*bytes)) }
        fn words(self, words: &[u16; 32]) -> Vector { Vector(transmute::<[u16; 32], __m512i>(*words)) }
        /// As many as there are, and then zeros.
        fn first_words(self, words: &[u16]) -> Vector {
            Vector(_mm512_maskz_loadu_epi16(_bzhi_u32(!0, words.len().min(32) as u32), words.as_ptr().cast()))
        }
        /// Each word eight times.
        fn eight_times(self, words: [u16; 4]) -> Vector {
            let all = _mm512_set1_epi64(transmute::<[u16; 4], i64>(words));
            let choice = [[0x0100u16; 8], [0x0302; 8], [0x0504; 8], [0x0706; 8]];
            Vector(_mm512_shuffle_epi8(all, transmute::<[[u16; 8]; 4], __m512i>(choice)))
        }
        /// Two vectors. Each has its word of `low` sixteen times, and then its word of `high`.
        fn halves(self, low: [u16; 2], high: [u16; 2]) -> [Vector; 2] {
            let [low, high] = transmute::<[[u16; 2]; 2], [i32; 2]>([low, high]);
            let both = _mm512_mask_set1_epi32(_mm512_set1_epi32(low), 0xff00, high);
            let (first, second) = (_mm512_set1_epi16(0x0100), _mm512_set1_epi16(0x0302));
            [Vector(_mm512_shuffle_epi8(both, first)), Vector(_mm512_shuffle_epi8(both, second))]
        }
        /// The first eight words twice, and then the last eight twice.
        fn eights_twice(self, words: &[u16; 16]) -> Vector {
            let both = _mm512_castsi256_si512(_mm256_loadu_epi16(words.as_ptr().cast()));
            Vector(_mm512_shuffle_i64x2::<0b01_01_00_00>(both, both))
        }
        fn lanes(self, lanes: [Words; 4]) -> Vector {
            let [a, b, c, d] = transmute::<[Words; 4], [__m128i; 4]>(lanes);
            let low = _mm512_castsi256_si512(_mm256_set_m128i(b, a));
            Vector(_mm512_inserti64x4::<1>(low, _mm256_set_m128i(d, c)))
        }
        /// For [`Vector::shift_lanes`]. Each is below 64.
        fn shifts(self, counts: [u64; 4]) -> Vector {
            Vector(transmute::<[[u64; 2]; 4], __m512i>(counts.map(|count| [count; 2])))
        }
        fn all_bytes(self, byte: u8) -> Vector { Vector(_mm512_set1_epi8(byte as i8)) }
        fn all_words(self, word: u16) -> Vector { Vector(_mm512_set1_epi16(word as i16)) }
        /// Each bit as 0.0 or 1.0.
        fn floats(self, bits: u16) -> [f32; 16] {
            transmute::<__m512, [f32; 16]>(_mm512_maskz_mov_ps(bits, _mm512_set1_ps(1.0)))
        }
        /// The places at which `tests` has no bit in common with a byte of `bits`: the first byte for
        /// the first sixteen places, and the third for the others.
        fn clear_in_halves(self, bits: u32, tests: &[u8; 32]) -> u32 {
            let choice = _mm256_set_m128i(_mm_set1_epi8(2), _mm_set1_epi8(0));
            let bytes = _mm256_shuffle_epi8(_mm256_set1_epi32(bits as i32), choice);
            _mm256_testn_epi8_mask(bytes, _mm256_loadu_epi8(tests.as_ptr().cast()))
        }
    }
}

impl Vector {
    operations! {
        fn to_bytes(self) -> [u8; 64] { transmute::<__m512i, [u8; 64]>(self.0) }
        fn to_words(self) -> [u16; 32] { transmute::<__m512i, [u16; 32]>(self.0) }
        fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
        fn plus_words(self, other: Self) -> Self { Self(_mm512_add_epi16(self.0, other.0)) }
        fn times_words(self, other: Self) -> Self { Self(_mm512_mullo_epi16(self.0, other.0)) }
        /// The bytes in `mask`, and zeros elsewhere.
        fn only_bytes(self, mask: u64) -> Self { Self(_mm512_maskz_mov_epi8(mask, self.0)) }
        /// The bytes that share no bit with those of `other`.
        fn bytes_without(self, other: Self) -> u64 { _mm512_testn_epi8_mask(self.0, other.0) }
        /// The words that share a bit with those of `other`.
        fn words_with(self, other: Self) -> u32 { _mm512_test_epi16_mask(self.0, other.0) }
        /// Each byte replaced by the byte of `table` that its low seven bits index.
        fn look_up(self, table: [Self; 2]) -> Self {
            Self(_mm512_permutex2var_epi8(table[0].0, self.0, table[1].0))
        }
        /// The bytes in `mask`, moved to the front of `rest`.
        fn pack_bytes(self, mask: u64, rest: Self) -> Self {
            Self(_mm512_mask_compress_epi8(rest.0, mask, self.0))
        }
        /// The words in `mask`, moved to the front.
        fn pack_words(self, mask: u32) -> Self {
            Self(_mm512_mask_compress_epi16(self.0, mask, self.0))
        }
        /// The first `count` bytes, fewer than 64, and then those of `other`.
        fn followed_by(self, count: u32, other: Self) -> Self {
            Self(_mm512_mask_expand_epi8(self.0, u64::MAX.wrapping_shl(count), other.0))
        }
        /// Each lane of 128 bits, towards its high end if `UP`.
        fn shift_lanes<UP>(self, counts: Self) -> Self {
            Self(if UP {
                _mm512_shldv_epi64(self.0, _mm512_bslli_epi128::<8>(self.0), counts.0)
            } else {
                _mm512_shrdv_epi64(self.0, _mm512_bsrli_epi128::<8>(self.0), counts.0)
            })
        }
        fn union_of_lanes(self) -> Words {
            let [low, high] = transmute::<__m512i, [__m256i; 2]>(self.0);
            let half = _mm256_or_si256(low, high);
            let lane = _mm_or_si128(_mm256_castsi256_si128(half), _mm256_extracti128_si256::<1>(half));
            transmute::<__m128i, Words>(lane)
        }
        /// Each word's low and high byte, multiplied by these and added.
        fn weigh_bytes(self, weights: [u8; 2]) -> Self {
            Self(_mm512_maddubs_epi16(self.0, _mm512_set1_epi16(i16::from_le_bytes(weights))))
        }
        /// Each word with that of `upper` above it.
        fn under(self, upper: Self) -> [u32; 32] {
            let [low, high] = [self, upper].map(|words| transmute::<__m512i, [__m256i; 2]>(words.0));
            transmute::<[__m512i; 2], [u32; 32]>([
                _mm512_or_si512(_mm512_cvtepu16_epi32(low[0]), _mm512_slli_epi32::<16>(_mm512_cvtepu16_epi32(high[0]))),
                _mm512_or_si512(_mm512_cvtepu16_epi32(low[1]), _mm512_slli_epi32::<16>(_mm512_cvtepu16_epi32(high[1]))),
            ])
        }
        /// Each byte as a word.
        fn widened(self) -> [Self; 2] {
            let [low, high] = transmute::<__m512i, [__m256i; 2]>(self.0);
            [Self(_mm512_cvtepu8_epi16(low)), Self(_mm512_cvtepu8_epi16(high))]
        }
    }
}
